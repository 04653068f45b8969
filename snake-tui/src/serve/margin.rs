//! How much of a move's time to leave to the network.
//!
//! Each request says how long the referee waited for the last move. Less the time that the move
//! took here, that is the network's delay.

use std::collections::VecDeque;
use std::time::Duration;

use snake_core::battlesnake::Request;

const USUAL_TIMEOUT: Duration = Duration::from_millis(500);
/// Before any delay is known, half of the timeout is left, up to this.
const FIRST_MARGIN: Duration = Duration::from_millis(250);
/// After that, a third of it is left, up to this, and the worst delay with half as much again.
const LEAST_MARGIN: Duration = Duration::from_millis(75);
/// No request holds the cores for longer, whatever its timeout.
const LONGEST_THOUGHT: Duration = Duration::from_secs(2);
/// The snakes whose last move is remembered.
const MOST_SNAKES: usize = 1024;

/// One snake in one game, as a hash of their ids.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Seat(pub(super) u64);

struct LastMove {
    seat: Seat,
    turn: u64,
    took: Duration,
    worst_delay: Option<Duration>,
}

/// The last move of each snake that is served, the latest last.
#[derive(Default)]
pub(super) struct Margins(VecDeque<LastMove>);

impl Margins {
    pub(super) fn time_to_think(&self, seat: Seat, request: &Request) -> Duration {
        let timeout = match request.game.timeout {
            0 => USUAL_TIMEOUT,
            millis => Duration::from_millis(millis.into()),
        };
        let margin = match self.worst_delay(seat, request) {
            None => FIRST_MARGIN.min(timeout / 2),
            Some(delay) => LEAST_MARGIN.min(timeout / 3) + delay + delay / 2,
        };
        timeout.saturating_sub(margin).max(timeout / 10).min(LONGEST_THOUGHT)
    }

    /// Notes how long the answer to a request took.
    pub(super) fn note(&mut self, seat: Seat, request: &Request, took: Duration) {
        let worst_delay = self.worst_delay(seat, request);
        self.0.retain(|last| last.seat != seat);
        if self.0.len() == MOST_SNAKES {
            self.0.pop_front();
        }
        self.0.push_back(LastMove { seat, turn: request.turn, took, worst_delay });
    }

    fn worst_delay(&self, seat: Seat, request: &Request) -> Option<Duration> {
        let last = self.0.iter().rfind(|last| last.seat == seat)?;
        let latency = request.you.latency.as_ref().and_then(|millis| millis.parse::<u32>().ok());
        // Whole milliseconds are rounded down. A referee that measures nothing gives 0.
        let delay = latency
            .filter(|&millis| millis > 0 && request.turn.checked_sub(1) == Some(last.turn))
            .and_then(|millis| Duration::from_millis(u64::from(millis) + 1).checked_sub(last.took));
        delay.max(last.worst_delay)
    }
}

#[cfg(test)]
mod tests {
    use snake_core::{Rules, SnakeId, World};

    use super::*;

    /// The milliseconds to think on each turn, if the referee reports these latencies.
    fn times(timeout: u32, latency: impl Fn(u64, u128) -> String) -> [u128; 4] {
        let world = World::new(Rules::battlesnake(), 0);
        let mut request = Request::from_world(&world, SnakeId::FIRST).unwrap();
        let mut margins = Margins::default();
        request.game.timeout = timeout;
        [0, 1, 2, 3].map(|turn| {
            request.turn = turn;
            let time = margins.time_to_think(Seat(1), &request);
            margins.note(Seat(1), &request, time);
            request.you.latency = Some(latency(turn, time.as_millis()));
            time.as_millis()
        })
    }

    #[test]
    fn the_time_to_think_follows_the_worst_delay() {
        let delayed =
            |delays: [u128; 4]| times(500, |turn, took| (took + delays[turn as usize]).to_string());
        assert_eq!(delayed([1; 4]), [250, 422, 422, 422]);
        assert_eq!(delayed([19, 99, 19, 19]), [250, 395, 275, 275]);
        assert_eq!(delayed([400; 4]), [250, 50, 50, 50]);
    }

    #[test]
    fn without_a_latency_half_of_the_timeout_is_left() {
        for latency in ["0", "", "soon", "3"] {
            let thinks = [40, 0, 500, 2000].map(|timeout| times(timeout, |_, _| latency.into())[3]);
            assert_eq!(thinks, [20, 250, 250, 1750], "{latency:?}");
        }
    }

    #[test]
    fn no_timeout_makes_it_think_for_long() {
        assert_eq!(times(u32::MAX, |_, took| took.to_string()), [2000; 4]);
    }

    #[test]
    fn only_the_latest_snakes_are_remembered() {
        let world = World::new(Rules::battlesnake(), 0);
        let (request, mut margins) =
            (Request::from_world(&world, SnakeId::FIRST).unwrap(), Margins::default());
        (0..2000).for_each(|seat| margins.note(Seat(seat), &request, Duration::ZERO));
        assert!(margins.0.iter().map(|last| last.seat.0).eq(976..2000));
    }
}
