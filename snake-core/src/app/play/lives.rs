//! A life that is lost in a game that goes on.

use alloc::{string::String, vec::Vec};

use super::result::cause_of;
use super::state::{LostLife, Play};
use crate::app::context::Context;
use crate::app::keys::late::LateKeys;
use crate::app::text::Text;
use crate::app::view::scene::{Banner, BannerKind};
use crate::{Death, Event, SnakeId};

impl Play {
    /// Takes note of a life that the last tick has cost, and forgets one once its snake moves again.
    pub(super) fn count_lives(&mut self, context: &Context) {
        let (round, game) = (&self.round, &self.round.game);
        self.lost_life.take_if(|lost| !game.last_input().is_held(lost.snake));
        if let Some((snake, death)) = self.survived_death().filter(|_| !round.is_over()) {
            let is_alone = round.seats.lone_person().is_some() && !round.seats.has_outsider();
            let waits = is_alone && round.pilots.autopilot().is_none();
            self.lost_life = Some(LostLife { snake, death, waits });
            if waits {
                self.late_keys = LateKeys::after_crash(context.now);
            }
        }
    }

    /// Whether the next tick would set off a snake that has come back, and whose player is not ready.
    /// Until then its twist holds it, so the wait costs no time after the player has steered.
    pub(super) fn must_wait_for_player(&self) -> bool {
        self.lost_life.is_some_and(|lost| lost.waits && !self.round.will_stand(lost.snake))
    }

    pub(super) fn stop_waiting_for_player(&mut self) {
        self.lost_life.iter_mut().for_each(|lost| lost.waits = false);
    }

    /// Says what has happened, and then the sentences of the `usual` banner.
    pub(super) fn lost_life_banner(
        &self,
        usual: &Option<Banner>,
        context: &Context,
    ) -> Option<Banner> {
        let (LostLife { snake, death, .. }, round) = (self.lost_life?, &self.round);
        let (heading, cause) = match round.seats.lone_person() {
            Some(_) => (context.text(Text::LifeLost), cause_of(death, round, context.language())),
            None => (context.fill(Text::LosesLife, &[&round.names(context)[snake.index()]]), None),
        };
        let sentences = usual.iter().flat_map(|usual| usual.text.clone());
        let text: Vec<String> = cause.into_iter().chain(sentences).collect();
        let kind = usual.as_ref().map_or(BannerKind::Passing, |usual| usual.kind);
        Some(Banner::new(kind, heading, text))
    }

    /// A person who died in the last tick and lives all the same.
    fn survived_death(&self) -> Option<(SnakeId, Death)> {
        let (world, seats) = (self.world(), &self.round.seats);
        // Before the tick, a twist may kill a snake and revive it only to move it.
        let prepared = world.events().position(|event| event == Event::Prepared).unwrap_or(0);
        world.events().skip(prepared).find_map(|event| match event {
            Event::Died { snake, death, .. } if seats.is_person(snake) => {
                let is_back = world.snake(snake).is_alive();
                is_back.then(|| (seats.owner(snake), death))
            }
            _ => None,
        })
    }
}
