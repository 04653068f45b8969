//! A file that the player has chosen or dropped.

use alloc::string::{String, ToString};

use super::stack::App;
use crate::Replay;
use crate::app::profile::backup::Backup;
use crate::app::text::Text;
use crate::battlesnake::{is_log, read_log};

impl App {
    /// Shows the replay or Battlesnake log in the `text` of a file, restores the backup in it, or says what is wrong
    /// with it. Going back from a replay leads to the menu.
    ///
    /// Of a larger file, one byte more than [`Replay::MAX_BYTES`] is enough to have it refused.
    pub fn open_file(&mut self, name: &str, text: &str) {
        self.pause();
        // What was said of an earlier file must not seem to be about this one.
        self.context.notices = Default::default();
        if let Err(reason) = self.take_in(name, text) {
            self.context.tell(Text::CannotOpen, &[&name, &reason]);
        }
        self.follow(None);
    }

    fn take_in(&mut self, name: &str, text: &str) -> Result<(), String> {
        if let Some(backup) = Backup::from_json(text) {
            self.context.profile.restore(&backup?);
            self.context.tell(Text::Restored, &[&name]);
        } else {
            let replay = match is_log(text) {
                true => read_log(text).map_err(|error| error.to_string())?,
                false => Replay::from_json(text).map_err(|error| error.to_string())?,
            };
            replay.verify().map_err(|error| error.to_string())?;
            self.watch(replay);
            self.knows_menu = true;
        }
        Ok(())
    }
}
