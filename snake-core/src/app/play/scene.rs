//! What a game looks like in each phase.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::flow::AfterDeath;
use super::phase::{self, Phase, Question};
use super::result::GameResult;
use super::state::Play;
use crate::app::clock::clock;
use crate::app::context::Context;
use crate::app::profile::tables::TableKey;
use crate::app::recipe::seats::Person;
use crate::app::skin::Skin;
use crate::app::text::Text;
use crate::app::view::board::{Board, Motion};
use crate::app::view::scene::{Banner, BannerKind, Scene, Stat};
use crate::app::view::stats;
use crate::app::ways::daily;
use crate::twist::Figure;
use crate::{SnakeId, printable};

impl Play {
    pub(super) fn scene(&self, skin: Skin, context: &Context) -> Scene<'_> {
        let (round, language) = (&self.round, context.language());
        let motion = match self.phase {
            Phase::Running(since) if !context.profile.settings().is_still => {
                Motion::Sliding(since.div_duration_f32(round.tick_duration()))
            }
            phase if phase.is_paused() => Motion::Paused,
            phase if phase.has_ended() => Motion::Ended,
            _ => Motion::Waiting,
        };
        let ghost = round.race.as_ref().and_then(|race| race.at(round.world().tick()));
        let board = Board::new(round.world(), &round.traces, motion).with_ghost(ghost);
        Scene {
            board: board.following(round.seats.people().next()),
            heading: stats::heading(round.recipe().title(language), skin, language),
            stats: self.stats(skin, context),
            banner: self.banner(context),
            seek_bar: None,
            players: self.players(context),
            reminders: if self.round.flow.reminds { self.reminders(context) } else { Vec::new() },
        }
    }

    fn stats(&self, skin: Skin, context: &Context) -> Vec<Stat> {
        let (round, world) = (&self.round, self.round.world());
        let stat = |text, value: String| Stat::new(context.text(text), value);
        let mut stats = stats::scores(world, &round.names(context), skin, context.language());
        if self.round.is_match() {
            for (stat, name) in stats.iter_mut().zip(round.names(context)) {
                stat.label = name;
                stat.value =
                    stat.snake.map_or(0, |snake| round.progress.tally.won_by(snake)).to_string();
            }
        }
        let figure = |Figure { label, value, .. }| {
            Stat::new(context.language().phrase(&label), printable(&value))
        };
        stats.extend(round.game.figures().into_iter().map(figure));
        stats.extend(
            round.recipe().daily().map(|date| stat(Text::Target, daily::target(date).to_string())),
        );
        if round.is_timed() {
            stats.push(stat(Text::Time, clock(round.time)));
        }
        stats.extend(round.race.as_ref().map(|race| Stat::new(race.name(context), race.score())));
        if let AfterDeath::Restart(_) = self.round.flow.after_death {
            stats.push(stat(Text::Deaths, self.deaths.to_string()));
        }
        stats.extend(
            round.speed.points(world).map(|points| stat(Text::FoodWorth, points.to_string())),
        );
        if round.pilots.autopilot().is_some() {
            stats.push(stat(Text::Autopilot, context.text(Text::On)));
        } else if !round.is_ranked() {
            stats.push(stat(Text::Counts, context.text(Text::No)));
        }
        let best =
            context.profile.tables().best(&TableKey::of(round.recipe(), round.progress.is_late));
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
        let how =
            |usual| context.text(if self.round.is_match() { Text::KeyStartsRound } else { usual });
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
            Phase::Asking { question: Question::Quit, .. } => {
                let text = language.fill(Text::QuitSaves, &[&context.keys().quit_key_name()]);
                prompt(BannerKind::Alert, Text::AskQuit, vec![text])
            }
            Phase::Asking { question: Question::End, .. } => {
                let heading =
                    if self.round.is_match() { Text::AskEndMatch } else { Text::AskEndGame };
                prompt(BannerKind::Alert, heading, vec![language.text(Text::NothingKept)])
            }
            Phase::Asking { question: Question::Autopilot, .. } => prompt(
                BannerKind::Alert,
                Text::AskAutopilot,
                vec![language.text(Text::NoRecordThen)],
            ),
            Phase::Running(_) | Phase::Awaiting(_) | Phase::Grace(_) => {
                self.remarked(None, context)
            }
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
                    "" if context.options.is_by_touch => language.text(Text::TapToType),
                    name => language.fill(Text::AskName, &[&name]),
                };
                Some(self.result(result, Some(question), context))
            }
            Phase::Over(result) => {
                let question = if result.by_player { Text::AnyKeyGoesOn } else { Text::AskAgain };
                let asks = self.round.flow.after_death == AfterDeath::Ask;
                Some(self.result(result, asks.then(|| context.text(question)), context))
            }
            Phase::Intro(_) | Phase::Dying(..) | Phase::Ending | Phase::Elsewhere => None,
        }
    }

    /// The banner of the remark if there is one, and else the `usual`.
    fn remarked(&self, usual: Option<Banner>, context: &Context) -> Option<Banner> {
        match self.remark {
            Some((remark, _)) => Some(remark.banner(usual, &self.round, context)),
            None => usual,
        }
    }

    fn result(&self, result: GameResult, question: Option<String>, context: &Context) -> Banner {
        let mut text = result.sentences(&self.round, context);
        text.extend(self.daily_to_share().and(context.shared_result.clone()));
        text.extend(question);
        Banner {
            is_final: true,
            celebrates: result.celebrates(&self.round),
            ..Banner::new(BannerKind::Calm, result.heading(&self.round, context), text)
        }
    }

    /// What to know before the first move: each player's keys, and what each twist does.
    pub(super) fn briefing(&self, context: &Context) -> Vec<String> {
        let (language, twists) = (context.language(), &self.round.recipe().twists);
        let (people, names) = (self.round.seats.people().zip(0..), self.round.names(context));
        let keys = |(snake, number): (SnakeId, usize)| {
            Some(format!("{}: {}", names[snake.index()], context.way_to_steer(Person(number))?))
        };
        let explanations = twists.ids().filter_map(|id| twists.explanation(id.tag()));
        let explanations = explanations.map(|words| language.phrase(&words));
        let seats = people.filter(|_| self.round.seats.lone_person().is_none()).filter_map(keys);
        seats.chain(explanations).filter(|line| !line.is_empty()).collect()
    }

    fn players(&self, context: &Context) -> Vec<(SnakeId, String)> {
        let names = self.round.names(context);
        let marked =
            self.round.people().filter(|it| it.is_alive() && self.world().snake_count() > 1);
        marked.map(|snake| (snake.id(), names[snake.id().index()].clone())).collect()
    }

    fn reminders(&self, context: &Context) -> Vec<String> {
        let language = context.language();
        let [first, second] = context.keys().steering_names(language);
        let lines = [
            (!self.world().rules().wraps()).then(|| language.text(Text::RuleWalls)),
            Some(language.text(Text::RuleBody)),
            Some(context.fill(Text::SteeringKeys, &[&second, &first])),
        ];
        lines.into_iter().flatten().collect()
    }
}
