//! What is kept of a game: its save while it runs, and its record once it has ended.

use alloc::{string::String, sync::Arc};
use core::time::Duration;

use super::phase::Phase;
use super::result::GameResult;
use super::state::Play;
use crate::app::context::Context;
use crate::app::profile::player::Ending;
use crate::app::profile::progress::Progress;
use crate::app::profile::record::Facts;
use crate::app::profile::saves::SavedGame;
use crate::app::recipe::date::Date;
use crate::app::request::HostRequest;
use crate::app::results;
use crate::app::text::Text;

impl Play {
    /// Saves what has not ended, as the player leaves the screen.
    pub(super) fn leave(&mut self, context: &mut Context) {
        if !self.phase.has_ended() {
            self.save(context);
            self.report(context);
        }
        // Only now, so that a game which is played to its end never costs an older one its place.
        results::end_surplus_games(context);
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        self.unsaved = Duration::ZERO;
        if self.gives_way(context) {
            return;
        }
        let round = self.next_round.as_ref().unwrap_or(&self.round);
        if round.has_begun() && !round.seats.has_outsider() {
            let speed = Some(round.speed.level()).filter(|&it| it != round.world().speed_level());
            let save = SavedGame::new(Progress { speed, ..round.progress.clone() }, &round.game);
            let save = Arc::new(save);
            context.profile.save(save.clone(), self.save.replace(save).as_deref());
        }
    }

    /// Stops if another run has gone on with this game, so that it is never there twice.
    pub(super) fn gives_way(&mut self, context: &mut Context) -> bool {
        let is_gone = self.save.take_if(|save| context.profile.has_gone_on(save)).is_some();
        if is_gone {
            self.phase = Phase::Elsewhere;
        }
        is_gone
    }

    /// Stores all that is to be kept of a game that has ended, unless it has to give way.
    pub(super) fn finish(&mut self, by_player: bool, context: &mut Context) -> Option<GameResult> {
        self.report(context);
        context.forget_copy();
        (!self.gives_way(context)).then_some(())?;
        let counts_round = self.round.is_match() && !by_player;
        if counts_round {
            self.round.progress.tally.count_round(self.round.game.world());
        }
        let (progress, world) = (&self.round.progress, self.round.world());
        let replay = &self.round.game.replay();
        let facts = self.round.is_timed().then(|| Facts::of(progress, replay, world)).flatten();
        let stars = facts.as_ref().map(|facts| facts.stars).filter(|&stars| stars > 0);
        let result = GameResult {
            by_player,
            place: None,
            stars: stars.filter(|_| self.round.is_ranked()),
            time: facts.and_then(|facts| facts.time),
            race: self.round.race.as_ref().map(|race| race.outcome(progress, replay, world)),
        };
        if counts_round && progress.tally.winner().is_none() {
            (self.next_round, self.placed) =
                (Some(self.successor(progress.clone(), context)), None);
            self.save(context);
            return Some(result);
        }
        let save = self.save.take();
        let ending = Ending { progress, replay, world, save: save.as_deref() };
        self.placed = results::keep(ending, Some(context.seeds.for_record()), context);
        if let Some(date) = self.daily_to_share() {
            context.shared_result = Some(context.daily_line(date, self.round.score()));
        }
        Some(GameResult { place: self.placed.as_ref().map(|placed| placed.index), ..result })
    }

    /// The day of a daily challenge that was played unaided, and on its day.
    pub(super) fn daily_to_share(&self) -> Option<Date> {
        self.round
            .recipe()
            .daily()
            .filter(|_| self.round.is_ranked() && !self.round.progress.is_late)
    }

    pub(super) fn line_to_share(&self, result: GameResult, context: &Context) -> String {
        if let Some(date) = self.daily_to_share() {
            return context.daily_line(date, self.round.score());
        }
        let game =
            context.fill(Text::SharedGame, &[&results::title(&self.round.progress, context)]);
        match result.summary(&self.round, context) {
            Some(summary) => context.fill(Text::PlayHint, &[&game, &summary]),
            None => game,
        }
    }

    /// Hands the host the replay. A board that was only laid out must not replace the game before it.
    fn report(&mut self, context: &mut Context) {
        if self.world().tick() > 0 || !self.reported {
            let replay = self.round.recipe().label(self.round.game.replay());
            context.requests.push_back(HostRequest::Played(replay.into()));
        }
        self.reported = true;
    }
}
