//! A file that the player has chosen or dropped, or a link that they have followed.

use alloc::string::String;

use super::stack::App;
use crate::app::link;
use crate::app::profile::backup::Backup;
use crate::app::recipe::description::Recipe;
use crate::app::screen::Opening;
use crate::app::text::Text;
use crate::app::together::opening;

impl App {
    /// Shows the replay in the `text` of a file, keeps and plays the level in it, restores the
    /// backup in it, or says what is wrong with it. Going back then leads to the menu.
    ///
    /// Of a larger file, one byte more than [`Replay::MAX_BYTES`](crate::Replay::MAX_BYTES) is enough to have it refused.
    pub fn open_file(&mut self, name: &str, text: &str) {
        self.open(name, |app| app.take_in(name, text));
    }

    /// Plays the game of a link that was copied with a result, joins the room of `join=ADDRESS`, or
    /// says what is wrong with it.
    /// `link` is the part after `#`.
    pub fn open_link(&mut self, link: &str) {
        self.open(&self.context.text(Text::Link), |app| {
            if let Some(address) = link::room(link) {
                let address = opening::read_address(&address, &app.context)?;
                return app.enter_room(|context| opening::join(address, context));
            }
            let (recipe, seed) = link::read(link, &app.context.profile.known_twists)?;
            app.follow(Some(Opening::Linked(recipe, seed).into()));
            Ok(())
        });
    }

    fn open(&mut self, name: &str, take_in: impl FnOnce(&mut Self) -> Result<(), String>) {
        self.pause();
        // What was said of an earlier file must not seem to be about this one.
        self.context.notices = Default::default();
        match take_in(self) {
            Ok(()) => self.knows_menu = true,
            Err(reason) => self.context.tell(Text::CannotOpen, &[&name, &reason]),
        }
        self.follow(None);
    }

    fn take_in(&mut self, name: &str, text: &str) -> Result<(), String> {
        let is_json = text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']).starts_with('{');
        if let Some(backup) = Backup::from_json(text) {
            self.context.profile.restore(&backup?);
            self.context.tell(Text::Restored, &[&name]);
        } else if is_json || name.ends_with(".json") {
            self.watch(link::read_replay(text)?);
        } else {
            let level = Some(self.context.profile.import_level(name, text)?);
            let difficulty = self.context.profile.settings().game.difficulty;
            let recipe = Recipe { level, difficulty, ..Recipe::default() };
            self.follow(Some(Opening::New(recipe).into()));
        }
        Ok(())
    }
}
