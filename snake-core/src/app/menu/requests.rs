//! Writes a tick of a replay as a Battlesnake request, to a snake that the player picks.

use alloc::{format, string::String, vec::Vec};

use super::screen::open;
use super::sheet::{Entry, Sheet};
use crate::app::context::Context;
use crate::app::request::HostRequest;
use crate::app::screen::Route;
use crate::app::text::Text;
use crate::battlesnake::{Request, RequestError};
use crate::{Playback, SnakeId};

/// `names` has one for each snake. A lone survivor needs no picking.
pub(in crate::app) fn offer(
    playback: &Playback,
    names: &[String],
    context: &mut Context,
) -> Option<Route> {
    let file = |(snake, label): (SnakeId, &String)| {
        let request = Request::from_playback(playback, snake)?;
        let name = format!("request-turn-{}-snake-{}.json", request.turn, snake.index() + 1);
        let text = serde_json::to_string(&request).expect("it holds only texts and numbers") + "\n";
        Ok((label.clone(), HostRequest::Download { name, text }))
    };
    let living =
        SnakeId::all().zip(names).filter(|&(snake, _)| playback.world().snake(snake).is_alive());
    let mut files: Vec<_> = match living.map(file).collect::<Result<_, RequestError>>() {
        Ok(files) => files,
        Err(error) => {
            context.notices.add(&format!("{}{}", context.text(Text::Warning), error.problem()));
            return None;
        }
    };
    if files.len() < 2 {
        context.requests.extend(files.pop().map(|(_, file)| file));
        return None;
    }
    let entry = |(label, file): (String, HostRequest)| {
        Entry::new(label, move |context| {
            context.requests.push_back(file.clone());
            Some(Route::Back)
        })
    };
    open(context, move |_| Sheet::new(Text::RequestFor, files.iter().cloned().map(entry)))
}
