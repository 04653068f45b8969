//! What differs with the place where the game runs, and with how it is steered.

use alloc::{format, string::String, string::ToString};

use crate::app::context::Context;
use crate::app::profile::request::Request;
use crate::app::text::Text;
use crate::replay::Replay;

/// The kind of program that the game runs in. The menus offer what suits it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Host {
    /// A program of its own, which the player quits, with flags and a folder of files.
    #[default]
    Desktop,
    /// A page. It cannot be quit, and replays come and go through [`Request::ChooseReplay`] and
    /// [`Request::Download`]. Keys go by position, under the names that a US keyboard has there.
    Browser,
}

impl Context {
    pub(super) fn is_in_browser(&self) -> bool {
        self.options.host == Host::Browser
    }

    /// How one of two players steers: their keys, or their half of a touch screen.
    pub(super) fn way_to_steer(&self, player: usize) -> String {
        match self.is_by_touch {
            true => self.text([Text::SwipeLeftHalf, Text::SwipeRightHalf][player]),
            false => self.keys().steering_names(player, self.language()),
        }
    }

    pub(super) fn download(&mut self, replay: &Replay) {
        let name = format!("snake-{}-{}.json", replay.seed(), replay.ticks());
        match replay.to_json() {
            Ok(text) => self.requests.push_back(Request::Download { name, text }),
            Err(error) => self.tell(Text::CannotRecord, &[&format!("{name}: {error}")]),
        }
    }

    /// The replay in the `text` of the file called `name`, or else a notice of what is wrong.
    pub(super) fn read_replay(&mut self, name: &str, text: &str) -> Option<Replay> {
        // What was said of an earlier file must not seem to be about this one.
        self.notices = Default::default();
        let read = Replay::from_json(text).map_err(|error| error.to_string());
        let verified = read.and_then(|replay| match replay.verify() {
            Ok(_) => Ok(replay),
            Err(error) => Err(error.to_string()),
        });
        verified.map_err(|reason| self.tell(Text::CannotOpen, &[&name, &reason])).ok()
    }
}
