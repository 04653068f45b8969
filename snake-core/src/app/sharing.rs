//! What the player takes away: lines to copy, and replays.

use alloc::{format, string::String};

use crate::Replay;
use crate::app::context::{Clipboard, Context};
use crate::app::link;
use crate::app::profile::earnings;
use crate::app::recipe::date::Date;
use crate::app::recipe::description::Recipe;
use crate::app::request::HostRequest;
use crate::app::text::Text;
use crate::app::ways::daily;

impl Context {
    /// Has the host copy `line`, with a link to the game if there is a page to open it in.
    pub(crate) fn share(&mut self, line: String, recipe: &Recipe, seed: u64) {
        let address = self.options.address.as_ref();
        let link = address.and_then(|address| Some((address, link::write(recipe, seed)?)));
        let text = match link {
            Some((address, link)) => format!("{line} {address}#{link}"),
            None => line,
        };
        self.copy(text);
    }

    pub(crate) fn copy(&mut self, text: String) {
        if let Some(clipboard) = &mut self.clipboard {
            *clipboard = Clipboard { waiting: Some(text), has_result: false };
        }
    }

    pub(crate) fn download(&mut self, replay: &Replay) {
        let name = format!("snake-{}-{}.json", replay.seed(), replay.ticks());
        match replay.to_json() {
            Ok(text) => self.requests.push_back(HostRequest::Download { name, text }),
            Err(error) => {
                self.notices.add(&format!("{}{name}: {error}", self.text(Text::CannotRecord)))
            }
        }
    }

    /// The label of a button that copies: its `usual` one until that is done. `None` without a clipboard.
    pub(crate) fn copy_label(&self, usual: Text) -> Option<Text> {
        Some(if self.clipboard.as_ref()?.has_result { Text::Copied } else { usual })
    }

    /// Says that there is something new to copy.
    pub(crate) fn forget_copy(&mut self) {
        self.clipboard.iter_mut().for_each(|clipboard| clipboard.has_result = false);
    }

    pub(crate) fn daily_line(&self, date: Date, score: u32) -> String {
        let (title, target) = (daily::recipe(date).title(self.language()), daily::target(date));
        let streak = earnings::streak(&self.profile, date);
        self.fill(Text::SharedResult, &[&title, &score, &target, &streak])
    }

    /// The line of today's best. It comes from the records, so it outlasts the program.
    pub(crate) fn best_daily_line(&self) -> Option<String> {
        let mut in_time = self.profile.tables().iter().filter(|table| !table.key.is_late);
        let table = in_time.find(|table| table.daily() == Some(self.today))?;
        Some(self.daily_line(self.today, table.records()[0].score()))
    }
}
