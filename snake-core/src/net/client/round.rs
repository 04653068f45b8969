//! One round as a client has it: the world that the host has confirmed, and a guess that runs ahead.

use alloc::vec::Vec;
use core::time::Duration;

use super::guess;
use super::lag::Lag;
use super::witness::Witness;
use crate::net::limits::{LONGEST_TICK, SHORTEST_TICK};
use crate::net::member::Verdict;
use crate::net::message::{RoundNumber, Snapshot};
use crate::net::tick::{self, Change, HOLDS_AHEAD, MOST_FIGURES, Tick, Timing};
use crate::net::turns::{Turn, Turns};
use crate::play::MOST_QUEUED;
use crate::snake_id::SnakeSet;
use crate::twist::{Cue, Figure, Phrase};
use crate::{Death, Direction, Event, Input, Replay, SnakeId, World};

/// When the host has been silent for this long beyond the lag, the board stops.
const LONGEST_GUESS: Duration = Duration::from_secs(1);
const MOST_TICKS_AHEAD: u64 = 128;

/// Something that the host has confirmed, and that the shown world may never tell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// A snake has died, even if a twist has brought it back.
    #[non_exhaustive]
    Died {
        /// The snake.
        snake: SnakeId,
        /// How it died.
        death: Death,
        /// A twist's sentence about it, if that has one.
        explanation: Option<Phrase>,
    },
    /// A twist asks for a sound.
    Cue(Cue),
}

/// The round that a [`Client`](super::Client) plays or watches.
#[derive(Debug)]
pub struct Round {
    pub(super) number: RoundNumber,
    pub(super) verdict: Option<Verdict>,
    /// Whether it waits for a snapshot.
    pub(super) is_stale: bool,
    confirmed: World,
    shown: World,
    /// The snake that the shown world was guessed for, unless it is out of date.
    guessed_for: Option<Option<SnakeId>>,
    /// The tick to show. It goes back only for a result.
    tick: u64,
    since_tick: Duration,
    /// How long until the shown world moves by itself.
    time_to_tick: Option<Duration>,
    /// When the tick after the confirmed one is due on the host's clock.
    due: Duration,
    period: Duration,
    holds: [u8; HOLDS_AHEAD],
    bot_turns: Input,
    /// The turns that the host has not settled, and those of them that the shown world has yet to play.
    turns: Turns,
    unplayed: Turns,
    figures: Vec<Figure>,
    witness: Option<Witness>,
}

impl Round {
    /// Which round of the room it is, from 1.
    pub fn number(&self) -> u32 {
        self.number.0
    }

    /// The world to draw and to steer by. For a player it runs ahead of the host by the lag, with
    /// their own turns and the others going straight on. Nobody dies in it before the host says so.
    pub fn world(&self) -> &World {
        &self.shown
    }

    /// The world as the host last had it, but for its random numbers.
    pub fn confirmed(&self) -> &World {
        &self.confirmed
    }

    /// How much of a tick has passed since the shown one, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if self.since_tick < self.period {
            self.since_tick.div_duration_f32(self.period)
        } else {
            1.0
        }
    }

    /// The time to the first tick, while the round has not begun.
    pub fn countdown(&self) -> Option<Duration> {
        let is_waiting = self.shown.tick() == 0 && self.verdict.is_none();
        is_waiting.then(|| self.time_to_tick.unwrap_or_default())
    }

    /// What the twists count.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    /// How it has ended.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub(super) fn new(snapshot: Snapshot, before: Option<Self>) -> Self {
        let Snapshot { round, mut world, timing, figures, verdict } = snapshot;
        world.reseed(0);
        let before = before.filter(|before| before.number == round);
        let (due, period) = times(timing);
        Self {
            number: round,
            verdict,
            is_stale: false,
            shown: world.clone(),
            guessed_for: None,
            tick: before.as_ref().map_or(0, |before| before.tick),
            since_tick: period,
            time_to_tick: None,
            due,
            period,
            holds: [0; HOLDS_AHEAD],
            bot_turns: Input::default(),
            turns: Turns::default(),
            unplayed: Turns::default(),
            figures: figures.iter().map(|figure| figure.figure()).collect(),
            witness: Witness::new(&world),
            confirmed: world,
        }
    }

    /// Plays a tick of the host, and returns its news and the cells that its edits have visited.
    /// `None` is a world that differs from the host's.
    pub(super) fn confirm(
        &mut self,
        tick: &Tick,
        own: Option<SnakeId>,
    ) -> Option<(Vec<News>, u32)> {
        let mut next = self.confirmed.clone();
        let visits = tick.play_on(&mut next)?;
        self.confirmed = next;
        self.witness.iter_mut().for_each(|witness| witness.follow(tick, &self.confirmed));
        (self.due, self.period) = times(tick.timing);
        (self.holds, self.bot_turns, self.guessed_for) = Default::default();
        let mut news = self.deaths(tick);
        for change in tick.changes.iter() {
            match *change {
                Change::Settled(snake, number) if Some(snake) == own => self.turns.settle(number),
                Change::Holds(holds) => self.holds = holds,
                Change::BotTurns(turns) => self.bot_turns = turns,
                Change::FigureCount(count) => self.figures.truncate(count.into()),
                Change::Figure(at, ref figure) => match self.figures.get_mut(usize::from(at)) {
                    Some(old) => *old = figure.figure(),
                    None => self.figures.push(figure.figure()),
                },
                Change::Cue(cue) => news.push(News::Cue(cue)),
                _ if own.is_some() && tick::displaced(change) == own => self.turns.clear(),
                _ => {}
            }
        }
        self.figures.truncate(MOST_FIGURES);
        Some((news, visits))
    }

    /// Brings the shown world up to `now`, and tells whether it has changed.
    pub(super) fn show(
        &mut self,
        own: Option<SnakeId>,
        lag: &Lag,
        (now, elapsed): (Duration, Duration),
    ) -> bool {
        let confirmed = self.confirmed.tick();
        let is_running = self.verdict.is_none() && !self.confirmed.is_over();
        let own = own.filter(|&own| is_running && self.confirmed.is_alive(own));
        let arrival = lag.arrival(now).filter(|_| is_running);
        // A tick shows at the last moment at which a turn for it would still reach the host in time.
        let (ahead, since) = match arrival.and_then(|arrival| arrival.checked_sub(self.due)) {
            Some(late) if own.is_some() => {
                let (late, period) = (late.as_micros(), self.period.as_micros());
                let ahead = u64::try_from(late / period + 1).unwrap_or(u64::MAX);
                (ahead, Duration::from_micros((late % period) as u64))
            }
            _ => (0, Duration::ZERO),
        };
        let reach = lag.round_trip().unwrap_or_default().saturating_add(LONGEST_GUESS);
        let most = (reach.as_millis() / self.period.as_millis() + 1).min(MOST_TICKS_AHEAD.into());
        let wanted = confirmed + ahead.min(most as u64);
        let tick = match is_running {
            true => self.tick.clamp(wanted, confirmed + MOST_TICKS_AHEAD),
            false => confirmed,
        };
        self.since_tick =
            if tick > self.tick { since } else { self.since_tick.saturating_add(elapsed) };
        let next_due = self.due + self.period * (tick - confirmed) as u32;
        let moves_by_itself = own.is_some() && ahead < most as u64 || tick == 0;
        self.time_to_tick = arrival.and_then(|arrival| next_due.checked_sub(arrival));
        self.time_to_tick.take_if(|time| !moves_by_itself || time.is_zero());

        let has_changed = (tick, Some(own)) != (self.tick, self.guessed_for);
        if has_changed {
            (self.tick, self.guessed_for) = (tick, Some(own));
            self.guess(own);
        }
        has_changed
    }

    pub(super) fn time_to_tick(&self) -> Option<Duration> {
        self.time_to_tick
    }

    /// Queues a turn, and returns it unless it would do nothing, or turn the snake back into itself.
    pub(super) fn steer(&mut self, own: SnakeId, to: Direction, number: u32) -> Option<Turn> {
        (self.guessed_for == Some(Some(own)) && !self.is_stale).then_some(())?;
        // During the countdown a player chooses the first move, and may think again.
        let is_choosing = self.tick == 0;
        let last = self.unplayed.last().filter(|_| !is_choosing);
        let heading = last.map_or(self.shown.snake(own).heading(), |turn| turn.direction);
        let can_go_back = last.is_none() && self.shown.safe_moves(own).contains(to);
        if to == heading && !is_choosing
            || to == heading.opposite() && !can_go_back
            || self.unplayed.len() >= MOST_QUEUED
        {
            return None;
        }
        let tick = self.tick.max(last.map_or(0, |turn| turn.tick)) + 1;
        let turn = Turn { number, tick, direction: to };
        self.turns.push(turn);
        self.unplayed.push(turn);
        Some(turn)
    }

    pub(super) fn witnessed(&self) -> Option<Replay> {
        self.witness.as_ref().map(Witness::replay)
    }

    /// Someone who has just died keeps the tick that they saw last, until the host has come as far.
    fn guess(&mut self, own: Option<SnakeId>) {
        self.shown.clone_from(&self.confirmed);
        self.unplayed.clone_from(&self.turns);
        let (mut room, steered) = (self.confirmed.clone(), own.unwrap_or(SnakeId::FIRST));
        for (tick, ahead) in (self.confirmed.tick() + 1..=self.tick).zip(0..) {
            let held = SnakeSet::from_bits(self.holds.get(ahead).copied().unwrap_or(0));
            let turn = self.unplayed.due(tick).filter(|_| own.is_some() && !held.contains(steered));
            let bots = self.shown.living().filter(|_| ahead == 0);
            let bots = bots.filter_map(|bot| Some((bot, self.bot_turns.turn_of(bot)?)));
            let turns = bots.chain(turn.map(|turn| (steered, turn.direction)));
            let input = held.fold(Input::from_iter(turns), Input::with_hold);
            turn.into_iter().for_each(|turn| self.unplayed.settle(turn.number));
            guess::step(&mut self.shown, &mut room, steered, input);
        }
    }

    fn deaths(&self, tick: &Tick) -> Vec<News> {
        let world = &self.confirmed;
        let explain = |dead| {
            tick.changes.iter().find_map(|change| match change {
                Change::Explanation(snake, words) if *snake == dead => Some(words.phrase()),
                _ => None,
            })
        };
        // Before the tick, a twist may kill a snake and revive it only to move it.
        let prepared = world.events().position(|event| event == Event::Prepared).unwrap_or(0);
        let real = world.events().enumerate().filter_map(|(index, event)| match event {
            Event::Died { snake, death } if index >= prepared || !world.is_alive(snake) => {
                Some(News::Died { snake, death, explanation: explain(snake) })
            }
            _ => None,
        });
        real.collect()
    }
}

fn times(Timing { due, period }: Timing) -> (Duration, Duration) {
    let period = Duration::from_millis(period.into()).clamp(SHORTEST_TICK, LONGEST_TICK);
    (Duration::from_millis(due), period)
}
