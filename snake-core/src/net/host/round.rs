//! One round as the host plays it: the only real game.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::time::Duration;

use rand::Rng;
use rand_chacha::ChaCha20Rng;

use super::roster::Roster;
use super::twist_news;
use crate::bot::{BotKind, Budget, Crew};
use crate::layouts::List;
use crate::net::info::Format;
use crate::net::limits::{LONGEST_ROUND, LONGEST_TICK, SHORTEST_TICK};
use crate::net::member::{Member, MemberId, Verdict};
use crate::net::message::{RoundNumber, Snapshot, ToClient};
use crate::net::plan::Plan;
use crate::net::tick::{self, Change, HOLDS_AHEAD, MOST_CHANGES, Tick, Timing, WireFigure};
use crate::net::turns::{Turn, Turns};
use crate::twist::Game;
use crate::{BySnake, Edit, Input, Replay, Snake, SnakeId, Status, World};

const COUNTDOWN: Duration = Duration::from_secs(3);
/// A snake that enters an open field stands this long, so that its player can find it.
const TIME_TO_LOOK: Duration = Duration::from_millis(1200);
/// A bot stays off an open field this long after its death.
const BOT_REST: Duration = Duration::from_secs(2);
/// A tick that is later than this follows a stall of the host, and the time is not made up for.
const MOST_LATE: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Seat {
    /// Whose snake is on it.
    owner: Option<MemberId>,
    turns: Turns,
    /// Turns that were made without knowing of this tick are void.
    displaced_on: u64,
    /// The last turn that was played or dropped, until the clients are told.
    settled: Option<u32>,
    /// The last tick for which its snake is held.
    held_until: u64,
    /// On an open field, when a new snake is due.
    enters_at: Option<Duration>,
}

pub(super) struct Round {
    pub(super) number: RoundNumber,
    pub(super) game: Game,
    /// With the time at which it is no longer shown.
    pub(super) verdict: Option<(Verdict, Duration)>,
    /// When the next tick is.
    pub(super) due: Duration,
    pub(super) plan: Plan,
    ends_by: Duration,
    seats: BySnake<Seat>,
    /// For the replay: the last person on each seat, even if they have left, or else its bot.
    names: BySnake<Option<String>>,
    crew: Crew,
    /// The bots think a tick ahead, so that clients need not guess their next move.
    bot_turns: Input,
    /// The figures as the clients know them.
    figures: Vec<WireFigure>,
}

impl Round {
    pub(super) fn new(
        number: RoundNumber,
        plan: &Plan,
        roster: &mut Roster,
        random: &mut ChaCha20Rng,
        now: Duration,
    ) -> Self {
        let rules = plan.rules_for(roster.seat_afresh(plan)).clone();
        let game = Game::new(rules, random.next_u64(), &plan.twists);
        let mut game = game.expect("a plan holds only rules that its twists accept");
        let owner = |snake| roster.on_seat(snake).map(Member::id);
        for snake in seats_of(game.world()).filter(|&snake| owner(snake).is_none()) {
            _ = game.apply(Edit::RemoveSnake { snake });
        }
        let mut round = Self {
            number,
            verdict: None,
            due: now + COUNTDOWN,
            plan: plan.clone(),
            ends_by: now + COUNTDOWN + LONGEST_ROUND,
            seats: BySnake::from_fn(|snake| Seat { owner: owner(snake), ..Seat::default() }),
            names: BySnake::default(),
            crew: Crew::new(),
            bot_turns: Input::default(),
            figures: twist_news::figures_of(&game),
            game,
        };
        roster.members.iter().for_each(|member| round.note_name(member));
        round.ask_bots(roster, random);
        round
    }

    pub(super) fn is_open(&self) -> bool {
        self.plan.format == Format::OpenField
    }

    pub(super) fn snapshot(&self) -> ToClient {
        ToClient::Snapshot(Box::new(Snapshot {
            round: self.number,
            world: tick::visible(self.game.world()),
            timing: self.timing(),
            figures: List(self.figures.clone()),
            verdict: self.verdict.map(|(verdict, _)| verdict),
        }))
    }

    pub(super) fn turn(&mut self, member: MemberId, confirmed: u64, turn: Turn) {
        match self.seat_of(member) {
            Some(seat) if confirmed < seat.displaced_on => seat.settle(turn.number),
            Some(seat) => seat.turns.push(turn),
            None => {}
        }
    }

    /// Asks for a new snake on an open field.
    pub(super) fn enter(&mut self, member: MemberId, now: Duration) {
        self.seat_of(member).into_iter().for_each(|seat| seat.enters_at = Some(now));
    }

    /// Plays the tick that is due, and returns the message that tells of it.
    pub(super) fn step(
        &mut self,
        roster: &mut Roster,
        random: &mut ChaCha20Rng,
        now: Duration,
    ) -> ToClient {
        let tick = self.game.world().tick() + 1;
        self.game.step(self.asked(tick));
        let mut changes = twist_news::explanations(&self.game);
        if self.is_open() {
            self.keep_best_scores(roster);
        }
        if self.is_open() || !self.game.world().is_over() {
            seats_of(self.game.world()).for_each(|it| self.change_over(it, roster, random, now));
        }
        changes.extend(tick::changes_of(self.game.world()));
        self.settle_turns(tick, &mut changes);
        self.ask_bots(roster, random);
        changes.extend(
            Some(self.bot_turns).filter(|it| *it != Input::default()).map(Change::BotTurns),
        );
        twist_news::update_figures(&mut self.figures, &self.game, &mut changes);
        changes.extend(self.game.cues().iter().copied().map(Change::Cue));
        let holds = twist_news::holds(&self.game, |tick| self.with_holds(Input::default(), tick));
        changes.extend(Some(holds).filter(|it| *it != [0; HOLDS_AHEAD]).map(Change::Holds));
        self.due = if now > self.due + MOST_LATE { now } else { self.due } + self.period();
        if changes.len() > MOST_CHANGES {
            return self.snapshot();
        }
        ToClient::Tick(Tick {
            input: self.game.last_input(),
            changes: List(changes),
            timing: self.timing(),
            digest: tick::digest(&tick::visible(self.game.world())),
        })
    }

    /// Bots do not play a round out among themselves, and nobody plays on once all others have left.
    pub(super) fn is_decided(&self, roster: &Roster) -> bool {
        let world = self.game.world();
        let is_person = |snake| roster.on_seat(snake).is_some_and(|member| !member.is_bot);
        let is_left_alone = world.rules().snake_count() > 1 && self.contenders().count() < 2;
        world.is_over()
            || self.game.is_recording_full()
            || self.due >= self.ends_by
            || !self.is_open() && (is_left_alone || !world.living().any(is_person))
    }

    /// Whoever the game has crowned. If it has not: the living first, then by score and by length.
    pub(super) fn winner(&self) -> Option<MemberId> {
        let world = self.game.world();
        let standing = |snake: &Snake| (snake.is_alive(), snake.score(), snake.length());
        let snake = match world.status() {
            // A snake that a twist has added plays for the first.
            Status::Won(snake) if snake.index() >= world.rules().snake_count() => SnakeId::FIRST,
            Status::Won(snake) => snake,
            Status::Draw => return None,
            _ if world.rules().snake_count() == 1 => return None,
            _ => {
                let best = self.contenders().max_by_key(standing)?;
                let equals = self.contenders().filter(|it| standing(it) == standing(&best));
                (equals.count() == 1).then_some(best.id())?
            }
        };
        self.seats[snake].owner
    }

    pub(super) fn replay(&self) -> Replay {
        let names = self.names.iter().filter_map(|(snake, name)| {
            Some((Replay::name_label(snake), name.clone().filter(|it| !it.is_empty())?))
        });
        self.game.replay().with_labels(names.chain(self.plan.labels.iter().take(32).cloned()))
    }

    fn note_name(&mut self, member: &Member) {
        match member.snake.map(|snake| &mut self.names[snake]) {
            Some(name) if member.is_bot => _ = name.get_or_insert(self.plan.bot.name().into()),
            Some(name) => *name = Some(member.name().into()),
            None => {}
        }
    }

    fn seat_of(&mut self, member: MemberId) -> Option<&mut Seat> {
        self.seats.iter_mut().map(|(_, seat)| seat).find(|seat| seat.owner == Some(member))
    }

    fn contenders(&self) -> impl Iterator<Item = Snake<'_>> {
        let world = self.game.world();
        seats_of(world).map(|snake| world.snake(snake)).filter(|snake| !snake.is_vacant())
    }

    fn period(&self) -> Duration {
        let tick = self.game.world().tick_duration() * self.plan.tick_percent.into() / 100;
        Duration::from_millis(tick.clamp(SHORTEST_TICK, LONGEST_TICK).as_millis() as u64)
    }

    fn timing(&self) -> Timing {
        Timing { due: self.due.as_millis() as u64, period: self.period().as_millis() as u16 }
    }

    /// A modest bot stands in for whoever is away, so that they have a snake to return to.
    fn ask_bots(&mut self, roster: &Roster, random: &mut ChaCha20Rng) {
        for snake in seats_of(self.game.world()) {
            match roster.on_seat(snake).filter(|member| member.is_bot || member.is_away) {
                None => self.crew.unseat(snake),
                Some(_) if self.crew.is_seated(snake) => {}
                Some(member) if member.is_bot => {
                    self.crew.seat(snake, self.plan.bot.build(random.next_u64()))
                }
                Some(_) => self.crew.seat(snake, BotKind::Greedy.build(random.next_u64())),
            }
        }
        let bots = self.game.world().living().filter(|&it| self.crew.is_seated(it)).count() as u32;
        let positions = self.plan.budget.positions().saturating_mul(bots);
        self.crew.set_budget(Budget::new(positions.min(Budget::default().positions())));
        self.bot_turns = self.crew.steer_game(&self.game, Input::default());
    }

    fn asked(&self, tick: u64) -> Input {
        let world = self.game.world();
        let turn = |snake: SnakeId| {
            let to = self.seats[snake].turns.due(tick)?.direction;
            // A turn that came too late must not lead a snake back into itself.
            let is_back = to == world.snake(snake).heading().opposite();
            (!is_back || world.safe_moves(snake).contains(to)).then_some((snake, to))
        };
        let bot_turn = |snake| Some((snake, self.bot_turns.turn_of(snake)?));
        let turns = world.living().filter_map(|snake| bot_turn(snake).or_else(|| turn(snake)));
        self.with_holds(turns.collect(), tick)
    }

    fn with_holds(&self, input: Input, tick: u64) -> Input {
        let held = self.seats.iter().filter(|(_, seat)| tick <= seat.held_until);
        held.fold(input, |input, (snake, _)| input.with_hold(snake))
    }

    fn keep_best_scores(&self, roster: &mut Roster) {
        for snake in self.contenders() {
            if let Some(member) = self.seats[snake.id()].owner.and_then(|id| roster.member(id)) {
                member.points = member.points.max(snake.score());
            }
        }
    }

    /// Takes away the snake of someone who has left. On an open field it also clears the dead away,
    /// and brings new snakes in.
    fn change_over(
        &mut self,
        snake: SnakeId,
        roster: &Roster,
        random: &mut ChaCha20Rng,
        now: Duration,
    ) {
        let (member, is_open, period) = (roster.on_seat(snake), self.is_open(), self.period());
        let has_changed_hands = self.seats[snake].owner != member.map(Member::id);
        member.filter(|_| has_changed_hands).into_iter().for_each(|it| self.note_name(it));
        let (seat, game) = (&mut self.seats[snake], &mut self.game);
        if has_changed_hands {
            *seat = Seat { owner: member.map(Member::id), ..Seat::default() };
            self.crew.unseat(snake);
            let world = game.world();
            let company = SnakeId::all().take(world.snake_count()).skip(seats_of(world).count());
            for snake in company.filter(|_| snake == SnakeId::FIRST) {
                _ = game.apply(Edit::RemoveSnake { snake });
            }
        }
        if has_changed_hands || is_open && !game.world().snake(snake).is_alive() {
            _ = game.apply(Edit::RemoveSnake { snake });
        }
        if !is_open || !game.world().snake(snake).is_vacant() {
            return seat.enters_at = None;
        }
        if member.is_some_and(Member::is_bot) {
            seat.enters_at.get_or_insert(now + BOT_REST);
        }
        let (world, length) = (game.world(), game.world().rules().start_length());
        if seat.enters_at.is_some_and(|time| time <= now)
            && let Some(start) = world.fair_start(random.next_u64())
        {
            let wait = (TIME_TO_LOOK.as_millis() / period.as_millis()) as u64;
            (seat.enters_at, seat.held_until) = (None, world.tick() + wait);
            _ = game.apply(Edit::TakeSeat { snake, start, length });
        }
    }

    fn settle_turns(&mut self, tick: u64, changes: &mut Vec<Change>) {
        let displaced = Vec::from_iter(changes.iter().filter_map(tick::displaced));
        for (snake, seat) in self.seats.iter_mut() {
            if displaced.contains(&snake) || self.crew.is_seated(snake) {
                seat.displaced_on = self.game.world().tick();
            }
            let is_void = seat.displaced_on == tick || !self.game.world().is_alive(snake);
            // A snake that is held keeps its turn for its next move.
            let is_used = !self.game.last_input().is_held(snake) || self.game.drops_turns(snake);
            let used = if is_void { seat.turns.last() } else { seat.turns.due(tick) };
            used.filter(|_| is_void || is_used).into_iter().for_each(|it| seat.settle(it.number));
            changes.extend(seat.settled.take().map(|number| Change::Settled(snake, number)));
        }
    }
}

impl Seat {
    fn settle(&mut self, number: u32) {
        self.turns.settle(number);
        self.settled = self.settled.max(Some(number));
    }
}

/// The snakes that members steer. A twist may add more.
fn seats_of(world: &World) -> impl Iterator<Item = SnakeId> + use<> {
    SnakeId::all().take(world.rules().snake_count())
}
