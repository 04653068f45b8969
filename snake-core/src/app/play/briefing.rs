//! What to know before the first move.

use alloc::{string::String, vec, vec::Vec};

use super::state::Play;
use crate::app::context::Context;
use crate::app::menu;
use crate::app::recipe::seats::Person;
use crate::app::screen::Route;
use crate::app::text::Text;
use crate::app::view::scene::Note;
use crate::twist::LegendEntry;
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
        menu::briefing::of(notes, context)
    }

    /// A twist with one item is one line with its picture. Further items get a line each.
    fn notes(&self, tag: Tag, context: &Context) -> Vec<Note> {
        let (language, twists) = (context.language(), &self.round.recipe().twists);
        let [title, explanation]: [String; 2] = [twists.title(tag), twists.explanation(tag)]
            .map(|words| language.phrase(&words.unwrap_or_default()));
        let text = (!explanation.is_empty())
            .then(|| language.fill(Text::PlayHint, &[&title, &explanation]));
        let item = |entry: &LegendEntry| Note {
            look: Some(entry.look),
            text: language.phrase(&entry.meaning),
        };
        match (text, &twists.legend(tag, self.world().rules())[..]) {
            (Some(text), [only]) => vec![Note { look: Some(only.look), text }],
            (text, items) => {
                let twist = text.map(|text| Note { look: None, text });
                twist.into_iter().chain(items.iter().map(item)).collect()
            }
        }
    }
}
