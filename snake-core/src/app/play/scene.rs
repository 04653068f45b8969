//! What a game looks like in each phase.

use alloc::{string::String, vec, vec::Vec};

use super::flow::AfterDeath;
use super::phase::{self, Phase, Question};
use super::result::GameResult;
use super::state::Play;
use crate::SnakeId;
use crate::app::context::Context;
use crate::app::recipe::title::Audience;
use crate::app::skin::Skin;
use crate::app::text::Text;
use crate::app::view::board::{Board, Motion};
use crate::app::view::scene::{Banner, BannerKind, Scene};
use crate::app::view::stats;
use crate::app::ways::campaign;

impl Play {
    pub(super) fn scene(&self, skin: Skin, context: &Context) -> Scene<'_> {
        let (round, language) = (&self.round, context.language());
        let motion = match self.phase {
            Phase::Running(clock) if !context.profile.settings().is_still => {
                Motion::Sliding(clock.progress(round.tick_duration()))
            }
            phase if phase.is_paused() => Motion::Paused,
            phase if phase.has_ended() => Motion::Ended,
            _ => Motion::Waiting,
        };
        let ghost = round.race.as_ref().and_then(|race| race.at(round.world().tick()));
        let board = Board::new(round.world(), &round.traces, motion).with_ghost(ghost);
        let ((stats, columns), is_ready) =
            (self.figures(skin, context), matches!(self.phase, Phase::Ready));
        Scene {
            board: board.following(round.seats.people().next()),
            heading: stats::heading(
                round.recipe().title_for(Audience::Playing(language)),
                skin,
                language,
            ),
            stats,
            columns,
            banner: self.banner(context),
            seek_bar: None,
            players: self.players(context),
            reminders: if self.round.flow.reminds { self.reminders(context) } else { Vec::new() },
            briefing: if is_ready { self.briefing(context) } else { Vec::new() },
            returned: self.lost_life.map(|lost| lost.snake).filter(|_| !self.phase.has_ended()),
        }
    }

    fn banner(&self, context: &Context) -> Option<Banner> {
        let language = context.language();
        let how =
            |usual| context.text(if self.round.is_match() { Text::KeyStartsRound } else { usual });
        let prompt = |kind, heading, text| Some(Banner::new(kind, language.text(heading), text));
        match self.phase {
            Phase::Ready => {
                let text = vec![how(Text::SteerToStart)];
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
                let kind = BannerKind::Passing;
                Some(Banner { celebrates: false, kind, ..self.result(result, None, context) })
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

    /// The banner of the remark or the lost life if there is one, and else the `usual`.
    fn remarked(&self, usual: Option<Banner>, context: &Context) -> Option<Banner> {
        match self.remark {
            Some((remark, _)) => Some(remark.banner(usual, &self.round, context)),
            None => self.lost_life_banner(&usual, context).or(usual),
        }
    }

    fn result(&self, result: GameResult, question: Option<String>, context: &Context) -> Banner {
        let mut text = result.sentences(&self.round, context);
        text.extend(self.daily_to_share().and(context.shared_result.clone()));
        text.extend(question);
        Banner {
            is_final: true,
            celebrates: result.celebrates(&self.round),
            stars: result.stars.map(campaign::stars),
            ..Banner::new(BannerKind::Calm, result.heading(&self.round, context), text)
        }
    }

    fn players(&self, context: &Context) -> Vec<(SnakeId, String)> {
        let names = self.round.names(context);
        let is_hard_to_find = self.world().snake_count() > 1 || self.lost_life.is_some();
        let marked = self.round.people().filter(|it| it.is_alive() && is_hard_to_find);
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
