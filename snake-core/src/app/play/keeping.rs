//! What is kept of a game: its save while it runs, and its record once it has ended.

use core::time::Duration;

use super::result::GameResult;
use super::screen::Play;
use crate::app::choices::terms::Way;
use crate::app::context::Context;
use crate::app::profile::request::{Request, Slot};
use crate::app::profile::saves::{Hands, SavedGame};
use crate::app::text::Text;
use crate::app::ways::{campaign, daily};
use crate::twist::Ranking;

impl Play {
    /// Saves what has not ended, as the player leaves the screen.
    pub(in crate::app) fn close(mut self, context: &mut Context) {
        if self.phase.has_ended() && self.is_between_rounds() {
            self.deal_again(context);
        }
        if !self.phase.has_ended() {
            self.save(context);
            self.report(context);
        }
        // Only now, so that a game which is played to its end never costs an older one its place.
        context.end_surplus_games();
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        let round = &mut self.round;
        if round.world().tick() > 0 || !round.terms.tally.is_empty() {
            let hands = round.hands.unwrap_or(Hands::People);
            let speed = Some(round.speed.level()).filter(|&it| it != round.world().speed_level());
            let saved = SavedGame::new(
                round.terms.clone(),
                hands,
                speed,
                round.score(),
                round.game.replay(),
            );
            let earlier = round.slot.replace(Slot::SavedGame);
            context.requests.extend(context.profile.saves.store(saved, earlier));
            self.unsaved = Duration::ZERO;
        }
    }

    /// Stores all that is to be kept of a game that has ended.
    pub(super) fn finish(&mut self, by_player: bool, context: &mut Context) -> GameResult {
        self.report(context);
        let round = &mut self.round;
        match round.terms.way {
            Some(Way::Match) if by_player => round.terms.tally.clear(),
            Some(Way::Match) => round.terms.count_round(round.game.world()),
            _ => {}
        }
        let (replay, status) = (round.game.replay(), round.world().status());
        let is_cleared = matches!(round.terms.way, Some(Way::Stage(_)))
            && round.terms.ranking == Ranking::Time
            && round.has_won();
        let stars = (is_cleared && round.is_ranked()).then(|| campaign::stars_of(&replay));
        let counts = round.is_ranked() && round.world().tick() > 0;
        let record = counts
            .then(|| context.store_result(round.score(), status, round.terms.clone(), replay));
        let (place, id) = record.flatten().unzip();
        if let Some(slot) = round.slot.take() {
            context.requests.extend(context.profile.saves.remove(slot));
        }
        if let Some(date) = round.terms.daily.filter(|_| round.is_ranked()) {
            let (language, streak) =
                (context.language(), daily::streak(&context.profile.records, date));
            let title = round.terms.title(round.world().rules(), language);
            let line = language
                .fill(Text::SharedResult, &[&title, &round.score(), &daily::target(date), &streak]);
            context.shared_result = Some(line);
        }
        let is_new_best = place == Some(0);
        self.last_record = id;
        GameResult { place, by_player, stars, is_new_best }
    }

    /// Hands the host the replay. A board that was only dealt must not replace the game before it.
    fn report(&mut self, context: &mut Context) {
        if self.round.world().tick() > 0 || !self.reported {
            let replay = self.round.terms.label(self.round.game.replay());
            context.requests.push_back(Request::Played(replay.into()));
        }
        self.reported = true;
    }
}
