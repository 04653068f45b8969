//! The page that explains a game's twists.

use alloc::{string::String, vec, vec::Vec};

use super::screen::open;
use super::sheet::{Entry, Sheet};
use crate::app::context::Context;
use crate::app::screen::Route;
use crate::app::text::Text;
use crate::app::view::scene::Note;

/// The way to a page of these notes about the game with this title. They are rows, so that they scroll.
pub(crate) fn of(title: String, notes: Vec<Note>, context: &Context) -> Option<Route> {
    open(context, move |_| {
        let entry = |note: &Note| Entry {
            look: note.look,
            ..Entry::new(note.text.clone(), |_| Some(Route::Back))
        };
        Sheet {
            text: vec![title.clone()],
            enter: Some(Text::Done),
            ..Sheet::new(Text::Instructions, notes.iter().map(entry))
        }
    })
}
