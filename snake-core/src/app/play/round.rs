//! One game: who steers each snake, and what the next tick will be.

use alloc::{string::String, vec::Vec};
use core::time::Duration;

use super::flow::Flow;
use super::pilots::Pilots;
use super::race::Race;
use super::speed::Speed;
use crate::app::clock::time_played;
use crate::app::context::Context;
use crate::app::profile::progress::{Hands, Progress, people};
use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::seats::{Late, Person, Seat, Seats};
use crate::app::screen::Ghost;
use crate::app::text::Text;
use crate::app::view::board::Traces;
use crate::play::TurnQueue;
use crate::rules::Reversal;
use crate::twist::{Game, Ranking};
use crate::{BySnake, Cause, Direction, Event, Input, Snake, SnakeId, Status, World, printable};

/// The time that a player needs to see a wall coming.
const REACTION: Duration = Duration::from_millis(250);

pub(super) struct Round {
    pub(super) game: Game,
    pub(super) progress: Progress,
    pub(super) seats: Seats,
    pub(super) flow: Flow,
    pub(super) traces: Traces,
    pub(super) speed: Speed,
    pub(super) pilots: Pilots,
    pub(super) race: Option<Race>,
    /// Whether its seed came from a link, and is that of the next try too.
    pub(super) is_linked: bool,
    /// Kept up only where records go by time.
    pub(super) time: Duration,
    pub(super) has_tried_to_reverse: bool,
    turns: TurnQueue,
    /// The moves that outside seats have sent for the next tick.
    answers: BySnake<Option<Direction>>,
}

impl Round {
    pub(super) fn new(game: Game, progress: Progress, ghost: Option<Ghost>) -> Self {
        let (world, recipe) = (game.world(), &progress.recipe);
        let (seats, is_timed) = (recipe.seats_in(world), recipe.twists.ranking() == Ranking::Time);
        let mut pilots = Pilots::new(&seats, recipe.difficulty, world.seed());
        pilots.set_autopilot(recipe.autopilot.clone());
        Self {
            flow: Flow::of(recipe.mode()),
            traces: Traces::default(),
            speed: Speed::at(progress.speed.unwrap_or(world.speed_level()), world),
            race: ghost.map(|ghost| Race::new(ghost, &progress, world.tick())),
            time: if is_timed {
                time_played(&game.replay(), recipe.difficulty)
            } else {
                Duration::ZERO
            },
            is_linked: false,
            has_tried_to_reverse: false,
            turns: TurnQueue::new(),
            answers: BySnake::default(),
            pilots,
            seats,
            game,
            progress,
        }
    }

    pub(super) fn world(&self) -> &World {
        self.game.world()
    }

    pub(super) fn recipe(&self) -> &Recipe {
        &self.progress.recipe
    }

    /// The snakes of the people here.
    pub(super) fn people(&self) -> impl Iterator<Item = Snake<'_>> {
        people(&self.seats, self.world())
    }

    pub(super) fn score(&self) -> u32 {
        self.progress.score(self.world())
    }

    pub(super) fn is_match(&self) -> bool {
        self.recipe().way == Way::Match
    }

    pub(super) fn is_timed(&self) -> bool {
        self.recipe().twists.ranking() == Ranking::Time
    }

    /// Whether it can set a record.
    pub(super) fn is_ranked(&self) -> bool {
        self.progress.hands == Hands::People
    }

    /// Whether anything has been played, if only in an earlier round of its match.
    pub(super) fn has_begun(&self) -> bool {
        self.world().tick() > 0 || !self.progress.tally.is_empty()
    }

    pub(super) fn has_won(&self) -> bool {
        matches!(self.world().status(), Status::Won(winner) if self.seats.is_person(winner))
    }

    /// What to call the snake of each seat.
    pub(super) fn names(&self, context: &Context) -> Vec<String> {
        let (people, is_match) = (self.people().count(), self.is_match());
        let rivals = [Text::FirstRival, Text::SecondRival, Text::ThirdRival];
        let name = |(snake, seat)| match (seat, self.seats.number(snake)) {
            (Seat::Person, _) if people == 1 && !is_match => context.text(Text::You),
            (Seat::Person, number) => printable(&context.name_of(Person(number), people)),
            (_, number) if is_match && number < rivals.len() => context.text(rivals[number]),
            (_, number) => context.fill(Text::RivalNumber, &[&(number + 1)]),
        };
        self.seats.iter().map(name).collect()
    }

    pub(super) fn tick_duration(&self) -> Duration {
        self.recipe().difficulty.scale(self.speed.tick(self.world()))
    }

    /// Bots do not play on among themselves once the people are out.
    pub(super) fn is_over(&self) -> bool {
        let mut others = self.seats.iter().filter(|&(_, seat)| seat != Seat::Bot).peekable();
        self.world().is_over()
            || self.game.is_recording_full()
            || others.peek().is_some() && others.all(|(it, _)| !self.world().snake(it).is_alive())
    }

    /// The cap on length, if a person's snake has reached it.
    pub(super) fn full_length(&self) -> Option<u32> {
        let most = self.world().rules().max_length();
        most.filter(|&most| self.people().any(|snake| snake.length() >= most))
    }

    /// The snake that `person` steers by hand just now. Someone who plays alone is every person.
    pub(super) fn steered_by(&self, Person(number): Person) -> Option<SnakeId> {
        let snake = self.seats.lone_person().or_else(|| self.seats.people().nth(number))?;
        self.by_hand().find(|&other| other == snake)
    }

    /// Queues a turn, unless it would turn the snake round and may not.
    pub(super) fn steer(&mut self, snake: SnakeId, to: Direction) -> bool {
        let (can_reverse, snake) = (self.can_reverse(snake), self.game.world().snake(snake));
        if can_reverse {
            self.turns.push_even_if_back(snake, to);
        }
        can_reverse || self.turns.push(snake, to)
    }

    /// Puts `to` in place of a fatal move, if it is safe.
    pub(super) fn rescue(&mut self, snake: SnakeId, to: Direction) {
        if self.is_doomed(snake) && self.game.legal_moves(snake).contains(to) {
            self.forget_turns_of(snake);
        }
        self.steer(snake, to);
    }

    /// Whether a person is about to die, and another turn would save them.
    pub(super) fn needs_rescue(&self) -> bool {
        self.by_hand().any(|snake| self.is_doomed(snake))
    }

    /// The first snake that [would crash](Self::would_crash).
    pub(super) fn doomed(&self) -> Option<SnakeId> {
        self.by_hand().find(|&snake| self.would_crash(snake))
    }

    /// Whether its next move is fatal where another is not. The first move of a game also is if it
    /// leaves no time to see the next wall.
    pub(super) fn would_crash(&self, snake: SnakeId) -> bool {
        let has_runway = |to| self.has_runway(snake, to);
        self.is_doomed(snake)
            || self.world().tick() == 0
                && !has_runway(self.next_move(snake))
                && self.ways_out(snake).any(has_runway)
    }

    pub(super) fn forget_turns_of(&mut self, snake: SnakeId) {
        self.turns.clear(snake);
    }

    pub(super) fn forget_turns(&mut self) {
        self.turns = TurnQueue::new();
    }

    /// The living snakes on outside seats that have not answered, each with its seat's terms.
    pub(super) fn awaited(&self) -> impl Iterator<Item = (SnakeId, Duration, Late)> {
        let is_awaited =
            |snake| self.answers[snake].is_none() && self.world().snake(snake).is_alive();
        self.seats.iter().filter_map(move |(snake, seat)| match seat {
            Seat::Outside { patience, when_late } if is_awaited(snake) => {
                Some((snake, patience, when_late))
            }
            _ => None,
        })
    }

    /// How long a tick that is due waits for the moves that are missing.
    pub(super) fn patience(&self) -> Duration {
        self.awaited().map(|(_, patience, _)| patience).max().unwrap_or_default()
    }

    pub(super) fn answer(&mut self, snake: SnakeId, tick: u64, to: Direction) {
        if tick == self.world().tick() && self.awaited().any(|(awaited, ..)| awaited == snake) {
            self.answers[snake] = Some(to);
        }
    }

    /// Whether a twist holds `snake` still on the next tick.
    pub(super) fn will_stand(&self, snake: SnakeId) -> bool {
        let mut trial = self.game.trial();
        trial.step(self.asked());
        trial.last_input().is_held(snake)
    }

    pub(super) fn step(&mut self) {
        let input = self.pilots.steer(&self.game, self.asked());
        let world = self.game.world();
        let input = self.speed.input(world).map_or(input, |change| input.with_speed(change));
        self.time += self.recipe().difficulty.scale(world.tick_duration());
        let now = if self.pilots.autopilot().is_some() { Hands::Bot } else { Hands::People };
        let is_first_move = !self.has_begun() && self.is_ranked();
        let hands = &mut self.progress.hands;
        *hands = if is_first_move || *hands == now { now } else { Hands::Mixed };
        self.game.step(input);
        self.turns.follow(&self.game);
        self.answers = BySnake::default();
        self.traces.observe(self.game.world());
        self.race.iter_mut().for_each(Race::step);
    }

    /// What the people and the outside seats want of the next tick.
    fn asked(&self) -> Input {
        let turn =
            |snake| Some((snake, self.turns.input().turn_of(snake).or(self.answers[snake])?));
        let standing = self.awaited().filter(|&(.., when_late)| when_late == Late::Stands);
        let input: Input = SnakeId::all().filter_map(turn).collect();
        standing.fold(input, |input, (snake, ..)| input.with_hold(snake))
    }

    fn by_hand(&self) -> impl Iterator<Item = SnakeId> {
        let living = self.people().filter(|snake| snake.is_alive()).map(|snake| snake.id());
        living.filter(|_| self.pilots.autopilot().is_none())
    }

    fn next_move(&self, snake: SnakeId) -> Direction {
        self.turns.input().turn_of(snake).unwrap_or(self.world().snake(snake).heading())
    }

    fn can_reverse(&self, snake: SnakeId) -> bool {
        // Before its first move, a snake on one cell has no neck to bite.
        let is_harmless = self.world().tick() == 0 && self.world().snake(snake).cells().len() == 1;
        self.world().rules().reversal() != Reversal::Ignored
            && (is_harmless || self.flow.is_original)
    }

    /// The safe moves that a key can ask for.
    fn ways_out(&self, snake: SnakeId) -> impl Iterator<Item = Direction> + use<> {
        let back = self.world().snake(snake).heading().opposite();
        let barred = (!self.can_reverse(snake)).then_some(back);
        self.game.legal_moves(snake).iter().filter(move |&to| Some(to) != barred)
    }

    /// Whether `snake` can go straight on towards `to` for as long as its player needs to react.
    fn has_runway(&self, snake: SnakeId, to: Direction) -> bool {
        let (mut trial, input) = (self.game.trial(), Input::from_iter([(snake, to)]));
        let moves = 1 + REACTION.as_millis() / self.tick_duration().as_millis().max(1);
        (0..moves).all(|_| {
            trial.step(input);
            // What rivals will do is not known, so only walls count.
            !trial.world().events().any(|event| {
                matches!(event, Event::Died { snake: dead, death, .. } if dead == snake && death.cause() == Cause::Wall)
            })
        })
    }

    pub(super) fn is_doomed(&self, snake: SnakeId) -> bool {
        self.ways_out(snake).next().is_some()
            && !self.game.legal_moves(snake).contains(self.next_move(snake))
            // A twist may hold the snake back.
            && (!self.game.has_twists() || self.game.trial().step(self.asked()).died(snake))
    }
}
