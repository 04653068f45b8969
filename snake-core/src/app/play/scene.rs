//! What a game looks like in each phase.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::phase::{self, Phase};
use super::result::GameResult;
use super::screen::Play;
use crate::app::choices::flow::{AfterDeath, Intro};
use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::text::Text;
use crate::app::text::names::printable;
use crate::app::view::board::{Board, Motion};
use crate::app::view::stats;
use crate::app::view::{Banner, Content, Page, Scene, Stat};
use crate::app::ways::{campaign, daily};
use crate::snake_id::SnakeId;
use crate::twist::{Figure, Ranking};

impl Play {
    pub(in crate::app) fn content(&self, context: &Context) -> Content<'_> {
        let round = &self.round;
        let motion = match self.phase {
            Phase::Intro(page) => return Content::Page(self.intro(self.flow.intro[page], context)),
            Phase::Ending => return Content::Page(ending(context)),
            Phase::Running(since) if context.profile.settings.motion => {
                Motion::Sliding(since.div_duration_f32(round.tick_duration()))
            }
            Phase::Ready | Phase::Running(_) | Phase::Grace(_) => Motion::Waiting,
            Phase::Paused | Phase::Countdown(_) => Motion::Paused,
            Phase::Dying(..) | Phase::Naming(_) | Phase::Over(_) => Motion::Ended,
        };
        let ghost = round.ghost.as_ref().filter(|ghost| ghost.tick() == round.world().tick());
        let ghost =
            ghost.map(|ghost| ghost.world()).filter(|ghost| ghost.snake(SnakeId::FIRST).is_alive());
        Content::Scene(Scene {
            board: Board::new(round.world(), &round.traces, motion).with_ghost(ghost),
            heading: round.terms.title(round.world().rules(), context.language()),
            stats: self.stats(context),
            banner: self.banner(context),
            seek_bar: None,
        })
    }

    fn stats(&self, context: &Context) -> Vec<Stat> {
        let (round, world) = (&self.round, self.round.world());
        let stat = |text, value: String| Stat::new(context.text(text), value);
        let mut stats = stats::scores(world, &round.names(context), context.language());
        if self.is_match() {
            for (stat, name) in stats.iter_mut().zip(round.names(context)) {
                stat.label = name;
                stat.value =
                    stat.snake.map_or(0, |snake| round.terms.rounds_won(snake)).to_string();
            }
        }
        let figure = |Figure { label, value }| {
            Stat::new(context.language().phrase(&label), printable(&value))
        };
        stats.extend(round.game.figures().into_iter().map(figure));
        stats.extend(
            round.terms.daily.map(|date| stat(Text::Target, daily::target(date).to_string())),
        );
        if round.terms.ranking == Ranking::Time {
            stats.push(stat(Text::Time, stats::clock(round.time)));
        }
        if let Some(ghost) = &round.ghost {
            stats.push(stat(Text::Ghost, ghost.world().snake(SnakeId::FIRST).score().to_string()));
        }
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
        stats.extend(best.map(|best| stat(Text::Best, best.result())));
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
                let how = match self.flow.any_key_starts {
                    true => Text::AnyKeyStarts,
                    false if self.is_match() => Text::KeyStartsRound,
                    false => Text::SteerToStart,
                };
                let twists =
                    self.plan.twists.ids().filter_map(|id| self.plan.twists.explanation(id.tag()));
                let explanations =
                    twists.map(|words| language.phrase(&words)).filter(|line| !line.is_empty());
                let keys = |player: usize| {
                    let name = self.round.names(context).swap_remove(player);
                    format!("{name}: {}", context.keys().steering_names(player, language))
                };
                let seats = (0..2).filter(|_| self.round.players() == 2).map(keys);
                (
                    language.text(Text::Ready),
                    [language.text(how)].into_iter().chain(seats).chain(explanations).collect(),
                )
            }
            Phase::Paused => (
                language.text(Text::Paused),
                vec![language.text(if self.is_match() {
                    Text::KeyStartsRound
                } else {
                    Text::SteerToResume
                })],
            ),
            Phase::Countdown(left) => {
                let text = if self.round.world().tick() == 0 {
                    Text::RoundStarts
                } else {
                    Text::Countdown
                };
                (language.fill(text, &[&phase::count(left)]), Vec::new())
            }
            Phase::Dying(result, _) if self.restart_wait(result).is_some() => {
                (result.heading(&self.round, context), result.sentences(&self.round, context))
            }
            Phase::Naming(result) => {
                let mut text = result.sentences(&self.round, context);
                text.push(language.fill(Text::AskName, &[&self.name.as_str()]));
                (result.heading(&self.round, context), text)
            }
            Phase::Over(result) => {
                let mut text = result.sentences(&self.round, context);
                text.extend(self.question(result).map(|question| language.text(question)));
                (result.heading(&self.round, context), text)
            }
            _ => return None,
        };
        let celebrates = matches!(self.phase, Phase::Naming(result) | Phase::Over(result) if result.celebrates(&self.round));
        Some(Banner { heading, text, is_final: self.phase.has_ended(), celebrates })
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
