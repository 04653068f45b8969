//! What a game looks like in each phase.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::phase::{self, Phase};
use super::result::GameResult;
use super::screen::Play;
use crate::app::choices::flow::{AfterDeath, Intro};
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::text::Text;
use crate::app::view::board::{Board, Motion};
use crate::app::view::stats;
use crate::app::view::{Banner, Content, Page, Scene, Stat};
use crate::snake_id::SnakeId;

impl Play {
    pub(in crate::app) fn content(&self, context: &Context) -> Content<'_> {
        let round = &self.round;
        let motion = match self.phase {
            Phase::Intro(page) => return Content::Page(self.intro(self.flow.intro[page], context)),
            Phase::Running(since) if context.profile.settings.motion => {
                Motion::Sliding(since.div_duration_f32(round.tick_duration()))
            }
            Phase::Ready | Phase::Running(_) | Phase::Grace(_) => Motion::Waiting,
            Phase::Paused | Phase::Countdown(_) => Motion::Paused,
            Phase::Dying(..) | Phase::Over(_) => Motion::Ended,
        };
        Content::Scene(Scene {
            board: Board::new(round.world(), &round.traces, motion),
            heading: round.terms.title(round.world().rules(), context.language()),
            stats: self.stats(context),
            banner: self.banner(context),
            seek_bar: None,
        })
    }

    fn stats(&self, context: &Context) -> Vec<Stat> {
        let (round, world) = (&self.round, self.round.world());
        let stat = |text, value: String| Stat::new(context.text(text), value);
        let mut stats = stats::scores(world, round.players(), context.language());
        if let AfterDeath::Restart(_) = self.flow.after_death {
            stats.push(stat(Text::Deaths, self.deaths.to_string()));
        }
        stats.extend(
            round.speed.points(world).map(|points| stat(Text::FoodWorth, points.to_string())),
        );
        if round.pilots.autopilot_is_on() {
            stats.push(stat(Text::Autopilot, context.text(Text::On)));
        }
        let best = context.profile.records.best(world.rules(), &round.terms);
        stats.extend(best.map(|best| stat(Text::Best, best.to_string())));
        let (speed, fastest) = round.speed.place(world);
        stats.push(stat(Text::Speed, format!("{speed}/{fastest}")));
        if world.rules().snake_count() == 1 {
            stats.push(stat(Text::Length, world.snake(SnakeId::FIRST).length().to_string()));
        }
        stats
    }

    fn banner(&self, context: &Context) -> Option<Banner> {
        let language = context.language();
        let (heading, text) = match self.phase {
            Phase::Ready => {
                let how =
                    if self.flow.any_key_starts { Text::AnyKeyStarts } else { Text::SteerToStart };
                let keys = |player: usize| {
                    let name = language.fill(Text::PlayerNumber, &[&(player + 1)]);
                    format!("{name}: {}", context.keys().steering_names(player, language))
                };
                let seats = (0..2).filter(|_| self.round.players() == 2).map(keys);
                (
                    language.text(Text::Ready),
                    [language.text(how)].into_iter().chain(seats).collect(),
                )
            }
            Phase::Paused => {
                (language.text(Text::Paused), vec![language.text(Text::SteerToResume)])
            }
            Phase::Countdown(left) => {
                (language.fill(Text::Countdown, &[&phase::count(left)]), Vec::new())
            }
            Phase::Dying(result, _) if self.restart_wait(result).is_some() => (
                GameResult::heading(&self.round, language),
                result.sentences(&self.round, language),
            ),
            Phase::Over(result) => {
                let mut text = result.sentences(&self.round, language);
                text.extend(self.question(result).map(|question| language.text(question)));
                (GameResult::heading(&self.round, language), text)
            }
            _ => return None,
        };
        Some(Banner { heading, text, is_final: self.phase.has_ended() })
    }

    fn question(&self, result: GameResult) -> Option<Text> {
        match self.flow.after_death {
            AfterDeath::Ask if result.by_player => Some(Text::AnyKeyGoesOn),
            AfterDeath::Ask => Some(Text::AskAgain),
            AfterDeath::AnyKey => Some(Text::AnyKeyAgain),
            AfterDeath::Offer | AfterDeath::Restart(_) => None,
        }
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
                    language.fill(Text::SteerWith, &[&second, &first]),
                    language.fill(Text::SpeedPays, &[&faster, &slower]),
                    language.fill(Text::PauseAndLeave, &[&keys.first_name(Command::Pause)]),
                ],
            ),
        };
        Page {
            heading: language.text(heading),
            text,
            hint: Some(language.text(Text::AnyKeyGoesOn)),
            ..Page::default()
        }
    }
}
