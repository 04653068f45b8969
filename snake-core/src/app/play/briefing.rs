//! What to know before the first move.

use alloc::vec::Vec;

use super::state::Play;
use crate::app::context::Context;
use crate::app::menu;
use crate::app::recipe::seats::Person;
use crate::app::screen::Route;
use crate::app::text::Text;
use crate::app::view::notes;
use crate::app::view::scene::Note;
use crate::{SnakeId, Tag};

impl Play {
    /// Each player's keys, and what each twist does.
    pub(super) fn briefing(&self, context: &Context) -> Vec<Note> {
        let (seats, names) = (&self.round.seats, self.round.names(context));
        let keys = |(snake, number): (SnakeId, usize)| {
            let keys = context.way_to_steer(Person(number))?;
            let text = context.fill(Text::PlayHint, &[&names[snake.index()], &keys]);
            Some(Note { look: None, text })
        };
        let people = seats.people().zip(0..).filter(|_| seats.lone_person().is_none());
        let twists = self.round.recipe().twists.ids();
        people.filter_map(keys).chain(twists.flat_map(|id| self.notes(id.tag(), context))).collect()
    }

    pub(super) fn open_briefing(&mut self, context: &mut Context) -> Option<Route> {
        let notes = Some(self.briefing(context)).filter(|notes| !notes.is_empty())?;
        self.pause(context);
        self.is_briefed = true;
        menu::briefing::of(self.round.recipe().title(context.language()), notes, context)
    }

    fn notes(&self, tag: Tag, context: &Context) -> Vec<Note> {
        let twists = &self.round.recipe().twists;
        let [title, explanation] =
            [twists.title(tag), twists.explanation(tag)].map(Option::unwrap_or_default);
        let legend = twists.legend(tag, self.world().rules());
        notes::of_twist(&title, &explanation, &legend, context.language())
    }
}
