//! The pages that a game shows in place of its board.

use alloc::{string::String, vec, vec::Vec};

use super::flow::{AfterDeath, Intro};
use super::phase::Phase;
use super::state::Play;
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::profile::earnings;
use crate::app::text::Text;
use crate::app::view::page::Page;
use crate::app::ways::campaign;

/// A longer briefing is left to its own page, which scrolls.
const MOST_NOTES: usize = 4;

impl Play {
    pub(super) fn page(&self, context: &Context) -> Option<Page> {
        let alone = |heading, text: Vec<String>| Page { heading, text, ..Page::default() };
        Some(match self.phase {
            Phase::Intro(page) => self.intro(self.round.flow.intro[page], context),
            Phase::Ready if self.round.flow.any_key_starts => {
                let notes = self.briefing(context).into_iter().map(|note| note.text);
                alone(
                    context.text(Text::AnyKeyStarts),
                    if notes.len() <= MOST_NOTES { notes.collect() } else { Vec::new() },
                )
            }
            Phase::Over(result) if self.round.flow.after_death == AfterDeath::AnyKey => Page {
                hint: Some(context.text(Text::AnyKeyAgain)),
                ..alone(
                    result.heading(&self.round, context),
                    result.sentences(&self.round, context),
                )
            },
            Phase::Ending => ending(context),
            Phase::Elsewhere => alone(
                self.round.recipe().title(context.language()),
                vec![context.text(Text::GoneOn)],
            ),
            _ => return None,
        })
    }

    fn intro(&self, intro: Intro, context: &Context) -> Page {
        let (language, keys) = (context.language(), context.keys());
        let [faster, slower] = self.speed_key_names(context);
        let [first, second] = keys.steering_names(language);
        let (heading, text) = match intro {
            Intro::Welcome => (Text::Welcome, Vec::new()),
            Intro::Instructions => (
                Text::Instructions,
                vec![
                    language.text(Text::HelpGoal),
                    context.fill(Text::SteerWith, &[&second, &first]),
                    context.fill(Text::SpeedPays, &[&faster, &slower]),
                    context.fill(Text::PauseAndLeave, &[&keys.first_name(Command::Pause)]),
                ],
            ),
        };
        Page {
            heading: language.text(heading),
            text,
            hint: Some(context.text(Text::AnyKeyGoesOn)),
            ..Page::default()
        }
    }
}

fn ending(context: &Context) -> Page {
    let won: u8 = earnings::stars(&context.profile).iter().sum();
    Page {
        heading: context.text(Text::EndingHeading),
        text: vec![
            context.text(Text::EndingStory),
            context.language().fill(Text::EndingStars, &[&won, &campaign::ALL_STARS]),
        ],
        hint: Some(context.text(Text::AnyKeyGoesOn)),
        ..Page::default()
    }
}
