//! How a game comes onto the screen, and how the next one follows it.

use alloc::{string::String, sync::Arc};
use core::time::Duration;

use super::phase::Phase;
use super::result::GameResult;
use super::round::Round;
use super::state::Play;
use crate::app::context::Context;
use crate::app::profile::earnings;
use crate::app::profile::progress::{Hands, Progress};
use crate::app::profile::saves::SavedGame;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::screen::{Ghost, Opening};
use crate::app::text::Text;
use crate::app::ways::{campaign, daily};
use crate::play::Clock;
use crate::twist::Game;

/// The screen of a game, or why there is none.
pub(crate) fn open(opening: Opening, context: &mut Context) -> Result<Play, String> {
    // A round on its own is no match, and a friend's stage unlocks nothing.
    let reached = earnings::reached(&context.profile);
    let alone = |recipe: Recipe| match recipe.way {
        Way::Match => Recipe { way: Way::Free, ..recipe },
        Way::Stage(index) if index > reached => Recipe { way: Way::Free, ..recipe },
        _ => recipe,
    };
    let (recipe, ghost, seed) = match opening {
        Opening::New(recipe) => (recipe, None, None),
        Opening::Linked(recipe, seed) => (alone(recipe), None, seed),
        Opening::Race(recipe, ghost) => (alone(recipe), Some(ghost), None),
        Opening::Saved(save) => return continued(save, context),
        Opening::TakeOver(recipe, replay, tick) => {
            let game = Game::resume_at(&replay, &context.profile.known_twists, tick);
            let game = game.map_err(|error| context.language().resume_error(&error))?;
            let progress =
                Progress { recipe: alone(recipe), hands: Hands::Mixed, ..Progress::default() };
            return Ok(Play::paused(Round::new(game, progress, None)));
        }
    };
    let recipe = recipe.built().map_err(|error| recipe.explain(&error, context.language()))?;
    let mut play =
        Play::paused(new_round(Progress { recipe, ..Progress::default() }, ghost, seed, context));
    play.show_intro(0);
    Ok(play)
}

fn continued(save: Arc<SavedGame>, context: &mut Context) -> Result<Play, String> {
    let profile = &mut context.profile;
    let Some(game) = save.game.clone().filter(|_| !profile.has_gone_on(&save)) else {
        return Err(context.text(Text::GoneOn));
    };
    let ghost = save.progress.ghost.as_ref().and_then(|id| {
        let (replay, record) = (profile.replay(id).ok()?, profile.record(id)?);
        Some(Ghost { replay, record: Some((id.clone(), record.name().into())) })
    });
    let round = Round::new(game, save.progress.clone(), ghost);
    Ok(Play { save: Some(save), ..Play::paused(round) })
}

fn new_round(
    mut progress: Progress,
    ghost: Option<Ghost>,
    linked: Option<u64>,
    context: &mut Context,
) -> Round {
    let fixed = ghost.as_ref().map(|ghost| ghost.replay.seed());
    let fixed = fixed.or(linked).or(progress.recipe.daily().map(daily::seed));
    let game = progress.recipe.start(fixed.unwrap_or_else(|| context.seeds.for_game()));
    progress.ghost = ghost.as_ref().and_then(|ghost| Some(ghost.record.as_ref()?.0.clone()));
    let game = game.expect("its twists have accepted these rules");
    // A replay may begin from a position of its own. A race from there is fair, but sets no record.
    let own_start = ghost.as_ref().map(|ghost| ghost.replay.start());
    let own_start = own_start.filter(|start| start.checksum() != game.replay().start().checksum());
    let own_game =
        own_start.and_then(|start| Game::from_world(start.clone(), &progress.recipe.twists).ok());
    if progress.recipe.seats().has_outsider() || own_game.is_some() {
        progress.hands = Hands::Mixed;
    }
    let mut round = Round::new(own_game.unwrap_or(game), progress, ghost);
    round.is_linked = linked.is_some();
    round
}

impl Play {
    /// Shows that page of the introduction, or the board once they have all been read.
    pub(super) fn show_intro(&mut self, page: usize) {
        self.phase = match page < self.round.flow.intro.len() {
            true => Phase::Intro(page),
            false if self.round.pilots.autopilot().is_some() => Phase::Running(Clock::new()),
            false => Phase::Ready,
        };
    }

    /// Goes on from a result: to the next stage or round if there is one, or else to a new game.
    pub(super) fn go_on(&mut self, result: GameResult, context: &mut Context) {
        if let Some(next) = self.next_round.take() {
            self.lay_out(next);
            return self.count_down(context);
        }
        match (self.round.recipe().way, result.stars) {
            (Way::Stage(index), Some(_)) => {
                let difficulty = self.round.recipe().difficulty;
                match campaign::recipe(index.saturating_add(1), difficulty) {
                    Some(next) => self.switch_to(&next, context),
                    None => return self.phase = Phase::Ending,
                }
            }
            _ => self.play_again(context),
        }
        self.show_intro(0);
    }

    pub(super) fn play_again(&mut self, context: &mut Context) {
        let round = self.successor(Progress::default(), context);
        self.lay_out(round);
    }

    /// Puts today's challenge in the place of an earlier day's that has not begun.
    pub(super) fn keep_daily_current(&mut self, context: &mut Context) {
        let is_old = self.round.recipe().daily().is_some_and(|date| date != context.today);
        let is_chosen = self.round.race.is_some() || self.round.is_linked;
        if is_old && !is_chosen && matches!(self.phase, Phase::Ready) {
            self.switch_to(&daily::recipe(context.today), context);
        }
    }

    /// A game like this one, at its speed, that has come as far as `progress` says.
    pub(super) fn successor(&self, progress: Progress, context: &mut Context) -> Round {
        let round = &self.round;
        let recipe =
            Recipe { autopilot: round.pilots.autopilot().cloned(), ..round.recipe().clone() };
        let progress = Progress { recipe, speed: Some(round.speed.level()), ..progress };
        let linked = round.is_linked.then(|| round.world().seed());
        new_round(progress, round.race.as_ref().map(|race| race.ghost.clone()), linked, context)
    }

    fn switch_to(&mut self, recipe: &Recipe, context: &mut Context) {
        let recipe = recipe.built().expect("every stage and daily challenge fits its level");
        let progress =
            Progress { recipe, speed: Some(self.round.speed.level()), ..Progress::default() };
        self.lay_out(new_round(progress, None, None, context));
        self.is_briefed = false;
    }

    fn lay_out(&mut self, round: Round) {
        (self.round, self.unsaved) = (round, Duration::ZERO);
        (self.phase, self.lost_life, self.remark) = (Phase::Ready, None, None);
    }
}
