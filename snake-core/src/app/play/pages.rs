//! The pages that a game shows in place of its board.

use alloc::{string::String, vec, vec::Vec};

use super::phase::Phase;
use super::screen::Play;
use crate::app::choices::flow::{AfterDeath, Intro};
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::text::Text;
use crate::app::view::Page;
use crate::app::ways::campaign;

impl Play {
    pub(super) fn page(&self, context: &Context) -> Option<Page> {
        let alone = |heading, text: Vec<String>| Page { heading, text, ..Page::default() };
        Some(match self.phase {
            Phase::Intro(page) => self.intro(self.flow.intro[page], context),
            Phase::Ready if self.flow.any_key_starts => {
                alone(context.text(Text::AnyKeyStarts), self.briefing(context))
            }
            Phase::Over(result) if self.flow.after_death == AfterDeath::AnyKey => Page {
                hint: Some(context.text(Text::AnyKeyAgain)),
                ..alone(
                    result.heading(&self.round, context),
                    result.sentences(&self.round, context),
                )
            },
            Phase::Ending => ending(context),
            _ => return None,
        })
    }

    fn intro(&self, intro: Intro, context: &Context) -> Page {
        let (language, keys) = (context.language(), context.keys());
        let [faster, slower] = self.speed_key_names(context);
        let [first, second] = [0, 1].map(|player| keys.steering_names(player, language));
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
    let (won, all) = (
        campaign::all_stars(&context.profile.records),
        campaign::STAGES.len() * usize::from(campaign::MOST_STARS),
    );
    Page {
        heading: context.text(Text::EndingHeading),
        text: vec![
            context.text(Text::EndingStory),
            context.language().fill(Text::EndingStars, &[&won, &all]),
        ],
        hint: Some(context.text(Text::AnyKeyGoesOn)),
        ..Page::default()
    }
}
