//! What a game looks like in each phase.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::phase::{self, Phase};
use super::result::GameResult;
use super::screen::Play;
use crate::app::choices::flow::AfterDeath;
use crate::app::context::Context;
use crate::app::text::Text;
use crate::app::text::names::printable;
use crate::app::view::board::{Board, Motion};
use crate::app::view::stats;
use crate::app::view::{Banner, BannerKind, Content, Scene, Stat};
use crate::app::ways::daily;
use crate::snake_id::SnakeId;
use crate::twist::{Figure, Ranking};

impl Play {
    pub(in crate::app) fn content(&self, context: &Context) -> Content<'_> {
        if let Some(page) = self.page(context) {
            return Content::Page(page);
        }
        let round = &self.round;
        let motion = match self.phase {
            Phase::Running(since) if context.profile.settings.motion => {
                Motion::Sliding(since.div_duration_f32(round.tick_duration()))
            }
            phase if phase.is_paused() => Motion::Paused,
            phase if phase.has_ended() => Motion::Ended,
            _ => Motion::Waiting,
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
            players: self.players(context),
            reminders: if self.flow.reminds { self.reminders(context) } else { Vec::new() },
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
            let length = match round.full_length() {
                Some(most) => context.language().fill(Text::AtMost, &[&most]),
                None => world.snake(SnakeId::FIRST).length().to_string(),
            };
            stats.push(stat(Text::Length, length));
        }
        stats
    }

    fn banner(&self, context: &Context) -> Option<Banner> {
        let language = context.language();
        let how = |usual| context.text(if self.is_match() { Text::KeyStartsRound } else { usual });
        let prompt = |kind, heading, text| Some(Banner::new(kind, language.text(heading), text));
        match self.phase {
            Phase::Ready => {
                let text = [vec![how(Text::SteerToStart)], self.briefing(context)].concat();
                self.remarked(prompt(BannerKind::Calm, Text::Ready, text), context)
            }
            Phase::Paused => {
                let text = vec![how(Text::SteerToResume)];
                self.remarked(prompt(BannerKind::Alert, Text::Paused, text), context)
            }
            Phase::AskingToQuit => {
                let text = language.fill(Text::QuitSaves, &[&context.keys().quit_key_name()]);
                prompt(BannerKind::Alert, Text::AskQuit, vec![text])
            }
            Phase::Running(_) | Phase::Grace(_) => self.remarked(None, context),
            Phase::Countdown(left) => {
                let text =
                    if self.world().tick() == 0 { Text::RoundStarts } else { Text::Countdown };
                let count = phase::count(left);
                let why = self.remarked(None, context).map(|remark| remark.heading);
                let heading = language.fill(text, &[&count]);
                Some(Banner::new(BannerKind::Countdown(count), heading, Vec::from_iter(why)))
            }
            Phase::Dying(result, _) if self.restart_wait(result).is_some() => {
                Some(Banner { celebrates: false, ..self.result(result, None, context) })
            }
            Phase::Naming(result) => {
                let question = match self.name.as_str() {
                    "" if context.is_by_touch => language.text(Text::TapToType),
                    name => language.fill(Text::AskName, &[&name]),
                };
                Some(self.result(result, Some(question), context))
            }
            Phase::Over(result) => {
                let question = if result.by_player { Text::AnyKeyGoesOn } else { Text::AskAgain };
                let asks = self.flow.after_death == AfterDeath::Ask;
                Some(self.result(result, asks.then(|| context.text(question)), context))
            }
            Phase::Intro(_) | Phase::Dying(..) | Phase::Ending => None,
        }
    }

    fn result(&self, result: GameResult, question: Option<String>, context: &Context) -> Banner {
        let mut text = result.sentences(&self.round, context);
        text.extend(question);
        Banner {
            is_final: true,
            celebrates: result.celebrates(&self.round),
            ..Banner::new(BannerKind::Calm, result.heading(&self.round, context), text)
        }
    }

    /// What to know before the first move: each player's keys, and what each twist does.
    pub(super) fn briefing(&self, context: &Context) -> Vec<String> {
        let (language, twists) = (context.language(), &self.plan.twists);
        let keys = |player: usize| {
            let name = self.round.names(context).swap_remove(player);
            format!("{name}: {}", context.way_to_steer(player))
        };
        let explanations = twists.ids().filter_map(|id| twists.explanation(id.tag()));
        let explanations = explanations.map(|words| language.phrase(&words));
        let seats = (0..2).filter(|_| self.round.players() == 2).map(keys);
        seats.chain(explanations).filter(|line| !line.is_empty()).collect()
    }

    fn players(&self, context: &Context) -> Vec<(SnakeId, String)> {
        let named = self.world().snakes().zip(self.round.names(context)).take(self.round.players());
        let marked = named.filter(|(snake, _)| snake.is_alive() && self.world().snake_count() > 1);
        marked.map(|(snake, name)| (snake.id(), name)).collect()
    }

    fn reminders(&self, context: &Context) -> Vec<String> {
        let language = context.language();
        let [first, second] = [0, 1].map(|player| context.keys().steering_names(player, language));
        let lines = [
            (!self.world().rules().wraps()).then(|| language.text(Text::RuleWalls)),
            Some(language.text(Text::RuleBody)),
            Some(context.fill(Text::SteeringKeys, &[&second, &first])),
        ];
        lines.into_iter().flatten().collect()
    }
}
