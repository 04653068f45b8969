//! What games at home and in a room both say of twists and of deaths.

use alloc::{vec, vec::Vec};

use super::scene::Note;
use crate::app::text::{Language, Text};
use crate::twist::{LegendEntry, Phrase};
use crate::{Cause, Death, World};

/// A twist with one item is one line with its picture. Further items get a line each.
pub(crate) fn of_twist(
    title: &Phrase,
    explanation: &Phrase,
    legend: &[LegendEntry],
    language: Language,
) -> Vec<Note> {
    let [title, explanation] = [title, explanation].map(|words| language.phrase(words));
    let text =
        (!explanation.is_empty()).then(|| language.fill(Text::PlayHint, &[&title, &explanation]));
    let item = |entry: &LegendEntry| Note {
        look: Some(entry.look),
        text: language.phrase(&entry.meaning),
    };
    match (text, legend) {
        (Some(text), [only]) => vec![Note { look: Some(only.look), text }],
        (text, items) => {
            let twist = text.map(|text| Note { look: None, text });
            twist.into_iter().chain(items.iter().map(item)).collect()
        }
    }
}

/// The usual sentence for a player who has died so.
pub(crate) fn cause_of(death: Death, world: &World) -> Option<Text> {
    Some(match death.cause() {
        Cause::Wall => Text::HitWall,
        Cause::OwnBody => Text::BitItself,
        Cause::OtherBody => Text::HitOther,
        Cause::HeadOn if world.living().any(|snake| Some(snake) == death.by()) => Text::HeadOn,
        Cause::HeadOn => Text::EvenHeadOn,
        Cause::Starvation => Text::Starved,
        Cause::Hazard => Text::Worn,
        _ => return None,
    })
}
