//! A host and eight clients under random blends, through delay, jitter, stalls, drops and returns.
//!
//! Five clients have a steady line with a round trip of 150 ms, where each way takes up to 30 ms more
//! or less. The sixth has a slow one, the seventh stalls and drops, and the eighth also gets
//! damaged ticks. A ninth connection is rude.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::net::{Connection, Format, MemberId, Plan, Socket};
use snake_core::twist::Twists;
use snake_core::{Direction, Edit, Event, Input, Level, Preset, Size, SnakeId, World};

use crate::table::Table;
use crate::wires::{Wire, ms};

const STEADY: usize = 5;
const FLAKY: usize = 6;
const DAMAGED: usize = 7;
const ROUNDS_IN_A_ROOM: u32 = 10;
/// The host ends a round that has lasted for so many ticks.
const LONGEST_ROUND: u64 = 40;

#[derive(Debug, Default)]
struct Tally {
    rounds: u32,
    /// Of the turns on steady lines: all, those that showed on the next tick, and those that the
    /// host played on the tick that the player saw.
    turns: [u32; 3],
    /// Of the second turns of a quick pair: all, and those that counted.
    second_turns: [u32; 2],
    ticks_compared: u32,
    mends: u64,
    returns: u32,
}

/// What the host did on one tick.
struct Played {
    visible: World,
    input: Input,
    time: Duration,
    /// The snakes that it turned round, moved elsewhere, or let a bot steer.
    upset: Vec<SnakeId>,
}

struct Press {
    guest: usize,
    snake: SnakeId,
    confirmed: u64,
    tick: u64,
    direction: Direction,
    is_second: bool,
    has_shown: Option<bool>,
}

#[derive(Default)]
struct Hand {
    /// The last tick that it saw, and when it will press a key.
    seen: u64,
    press_at: Option<Duration>,
    compared: Option<u64>,
    was_returning: bool,
}

struct Room {
    table: Table,
    random: ChaCha8Rng,
    rude: Wire,
    hands: [Hand; 8],
    played: Vec<Played>,
    presses: Vec<Press>,
    ids: Vec<MemberId>,
    seeds: BTreeSet<u64>,
}

fn any_plan(random: &mut ChaCha8Rng) -> Option<Plan> {
    let mut rules = Preset::all().iter().choose(random)?.rules().to_builder();
    rules = match Level::built_in_names().nth(random.random_range(0..40)) {
        Some(level) => rules.level(&Level::built_in(level)?),
        None => rules.size(Size::new(random.random_range(9..24), random.random_range(9..20))),
    };
    let rules = rules.wrap(random.random()).snakes(random.random_range(1..=4)).build().ok()?;
    let all = Twists::built_in();
    let chosen = all.ids().map(|id| id.tag()).filter(|_| random.random_ratio(1, 7));
    let chosen = Vec::from_iter(chosen);
    let format = if random.random_ratio(1, 3) { Format::OpenField } else { Format::Match };
    let mut plan = Plan::new(&rules, &all.only(|tag| chosen.contains(&tag)), format).ok()?;
    // From a slow game to a fast one, whatever the preset.
    let usual = World::new(rules, 0).tick_duration().as_millis() as u16;
    plan.tick_percent = random.random_range(70..=160) * 100 / usual;
    Some(plan)
}

impl Room {
    fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let plan = std::iter::repeat_with(|| any_plan(&mut random)).flatten().next().unwrap();
        let mut table = Table::new(plan, seed);
        for index in 0..8 {
            let round_trip = if index == STEADY { random.random_range(200..700) } else { 150 };
            table.join(&format!("p{index}"), ms(round_trip), ms(30));
        }
        table.wait(ms(3000));
        let mut damage = ChaCha8Rng::seed_from_u64(seed);
        // A tick's message begins with 0. It loses one, or changes its digest.
        table.guests[DAMAGED].wire.line().tamper = Some(Box::new(move |bytes| {
            let is_hit = bytes[0] == 0 && damage.random_ratio(1, 25);
            *bytes.last_mut().unwrap() ^= u8::from(is_hit);
            !is_hit || damage.random()
        }));
        let ids = table.guests.iter().map(|guest| guest.client.you().unwrap().id()).collect();
        let (rude, hands) = (table.net.wire(ms(10), ms(0)), Default::default());
        Self { table, random, rude, hands, played: vec![], presses: vec![], ids, seeds: [].into() }
    }

    fn play_round(&mut self, tally: &mut Tally) {
        // Whoever still has the last round must not be compared with this one.
        self.table.until(|it| it.guests.iter().all(|guest| guest.client.round().is_none()));
        self.table.guests.iter().for_each(|guest| guest.wire.line().overheard.clear());
        (self.hands, self.played, self.presses) = Default::default();
        self.table.net.host.start();
        self.table.net.run_host();
        self.watch_host();
        let start = self.table.net.host.game().unwrap().world().clone();
        assert!(self.seeds.insert(start.seed()), "each round has a seed of its own");
        while self.table.net.host.verdict().is_none() && self.table.tick() < LONGEST_ROUND {
            let presses = self.hands.iter().filter_map(|hand| hand.press_at);
            if self.table.step(presses.min().unwrap_or(Duration::MAX)) {
                self.watch_host();
            }
            (0..8).for_each(|guest| self.watch_guest(guest, tally));
        }
        self.table.net.host.stop();
        let replay = self.table.net.host.take_replay().unwrap();
        self.judge_turns(tally);
        self.judge_secrets(&start);
        self.table.until(|table| {
            let has_it = |it: &crate::table::Guest| it.client.replay() == Some(&replay);
            table.guests.iter().all(|guest| has_it(guest) && guest.client.round().is_none())
        });
        tally.rounds += 1;
    }

    fn watch_host(&mut self) {
        let (host, time) = (&self.table.net.host, self.table.net.now);
        let game = host.game().unwrap();
        let is_new = game.world().tick() == self.played.len() as u64;
        // A twist may end the game before its tick.
        if !is_new && (!game.world().is_over() || self.played.last().unwrap().visible.is_over()) {
            return;
        }
        let mut visible = game.world().clone();
        visible.reseed(0);
        let moved = game.world().events().filter_map(|event| match event {
            Event::Edited {
                edit: Edit::Reverse { snake } | Edit::Revive { snake, .. }, ..
            } => Some(snake),
            Event::Died { snake, .. } => Some(snake),
            _ => None,
        });
        let stood_in = host.members().iter().filter(|it| it.is_away() || it.is_bot());
        let upset = moved.chain(stood_in.filter_map(|member| member.snake())).collect();
        if let Some(last) = self.played.last().filter(|last| last.visible.tick() > 0 && is_new) {
            let longest = 3 * last.visible.tick_duration().max(ms(160));
            assert!(time - last.time <= longest, "nobody holds the host up");
        }
        self.played.truncate(game.world().tick() as usize);
        self.played.push(Played { visible, input: game.last_input(), time, upset });
        self.misbehave();
    }

    fn misbehave(&mut self) {
        let (random, now) = (&mut self.random, self.table.net.now);
        let wire = &self.table.guests[random.random_range(FLAKY..=DAMAGED)].wire;
        match random.random_range(0..60) {
            0 => wire.line().stalled_until = now + ms(random.random_range(100..2500)),
            1 => wire.cut(ms(random.random_range(0..2000)), random.random_ratio(1, 4)),
            2..6 => {
                // It says what a member has said, without having been let in.
                let said = self.table.guests[0].wire.line().sent.last().unwrap().clone();
                self.rude.open("");
                (0..20).for_each(|_| self.rude.send(said.clone()));
                assert!(self.rude.line().overheard.is_empty(), "a stranger hears nothing");
            }
            _ => {}
        }
    }

    fn watch_guest(&mut self, index: usize, tally: &mut Tally) {
        let (now, hand) = (self.table.net.now, &mut self.hands[index]);
        let client = &mut self.table.guests[index].client;
        let is_returning = matches!(client.connection(), Connection::Returning(_));
        tally.returns +=
            u32::from(std::mem::replace(&mut hand.was_returning, is_returning) && !is_returning);
        assert!(index >= FLAKY || client.connection() == Connection::Joined);
        let Some(round) = client.round() else { return };
        let confirmed = round.confirmed();
        if hand.compared.replace(confirmed.tick()) != Some(confirmed.tick()) {
            let real = &self.played[confirmed.tick() as usize].visible;
            assert!(confirmed == real || real.is_over(), "client {index} agrees with the host");
            tally.ticks_compared += 1;
        }
        let (shown, own) = (round.world(), client.snake());
        if std::mem::replace(&mut hand.seen, shown.tick()) != shown.tick() {
            let due =
                self.presses.iter_mut().filter(|it| it.guest == index && it.tick <= shown.tick());
            for press in due.filter(|press| press.has_shown.is_none()) {
                let has_moved =
                    |it| matches!(it, Event::Moved { snake, .. } if snake == press.snake);
                let has_turned = shown.snake(press.snake).heading() == press.direction;
                press.has_shown = Some(has_turned || !shown.events().any(has_moved));
            }
            // Any moment of a tick is as likely as any other.
            hand.press_at = Some(now + ms(self.random.random_range(0..160)));
        }
        if hand.press_at.take_if(|time| *time <= now).is_some() {
            match own {
                Some(own) if confirmed.snake(own).is_alive() => self.press(index, own),
                _ => client.enter(),
            }
        }
    }

    fn press(&mut self, index: usize, snake: SnakeId) {
        let (guest, random) = (&mut self.table.guests[index], &mut self.random);
        guest.catch_up(self.table.net.now);
        let Some(round) = guest.client.round() else { return };
        let (world, confirmed) = (round.world().clone(), round.confirmed().tick());
        let (ways, heading) = (world.clear_moves(snake), world.snake(snake).heading());
        let is_waiting = self.presses.iter().any(|it| it.guest == index && it.tick > world.tick());
        if is_waiting || world.tick() == 0 || ways.contains(heading) && random.random_ratio(3, 5) {
            return;
        }
        let Some(first) = ways.iter().filter(|&way| way != heading).choose(random) else { return };
        let second = random.random_ratio(1, 4).then_some(heading);
        for (direction, tick) in [first].into_iter().chain(second).zip(world.tick() + 1..) {
            if !guest.client.steer(direction) {
                break;
            }
            let is_second = direction != first;
            let press = Press {
                guest: index,
                snake,
                confirmed,
                tick,
                direction,
                is_second,
                has_shown: None,
            };
            self.presses.push(press);
        }
    }

    fn judge_turns(&self, tally: &mut Tally) {
        for press in self.presses.iter().filter(|press| press.guest <= STEADY) {
            let Some(span) = self.played.get(press.confirmed as usize..=press.tick as usize + 1)
            else {
                continue;
            };
            // A turn is meant for the snake as the player saw it.
            let snake = press.snake;
            if span.iter().any(|it| it.upset.contains(&snake) || it.input.is_held(snake)) {
                continue;
            }
            let counts_on = |late: usize| {
                let played = self.played.get(press.tick as usize + late);
                played.is_some_and(|it| it.input.turn_of(snake) == Some(press.direction))
            };
            tally.turns[0] += 1;
            tally.turns[1] += u32::from(press.has_shown == Some(true));
            tally.turns[2] += u32::from(counts_on(0));
            tally.second_turns[0] += u32::from(press.is_second);
            // When the game suddenly speeds up, a far player's turns are late by several ticks.
            tally.second_turns[1] += u32::from(press.is_second && (0..=3).any(counts_on));
        }
        // A person's snake turns only where that person has asked for it.
        for (tick, played) in self.played.iter().enumerate().skip(1) {
            for (guest, own) in (0..=STEADY).filter_map(|it| Some((it, self.seat_of(it)?))) {
                let is_asked = |way| {
                    let mut own_presses = self.presses.iter().filter(|it| it.guest == guest);
                    own_presses.any(|it| it.direction == way && it.tick <= tick as u64)
                };
                assert!(played.input.turn_of(own).is_none_or(is_asked), "tick {tick}");
            }
        }
    }

    fn seat_of(&self, guest: usize) -> Option<SnakeId> {
        self.table.guests[guest].client.snake()
    }

    /// The replay and the verdict come in one go, and nothing before them tells the seed.
    fn judge_secrets(&self, start: &World) {
        let secrets = [start.seed(), start.checksum()];
        let forms =
            secrets.map(|it| [postcard::to_allocvec(&it).unwrap(), it.to_le_bytes().into()]);
        let overheard = &self.table.guests[0].wire.line().overheard;
        let before_replay = overheard.iter().take_while(|it| it[0] != VERDICT);
        for message in before_replay {
            let holds = |form: &Vec<u8>| message.windows(form.len()).any(|it| it == form);
            assert!(!forms.iter().flatten().any(holds));
        }
    }
}

const VERDICT: u8 = 7;

fn simulate(seeds: std::ops::Range<u64>) {
    let mut tally = Tally::default();
    for seed in seeds {
        println!("seed {seed}");
        let mut room = Room::new(seed);
        (0..ROUNDS_IN_A_ROOM).for_each(|_| room.play_round(&mut tally));
        for (index, guest) in room.table.guests.iter().enumerate() {
            assert_eq!(guest.client.you().unwrap().id(), room.ids[index], "everyone has returned");
            assert!(index == DAMAGED || guest.client.mends() == 0, "client {index}");
        }
        assert!(room.table.net.host.mends() <= room.table.guests[DAMAGED].client.mends());
        tally.mends += room.table.net.host.mends();
    }
    println!("{tally:?}");
    let Tally { rounds, turns: [turns, shown, in_time], second_turns, .. } = tally;
    assert!(turns > 10 * rounds && tally.ticks_compared > 100 * rounds, "{tally:?}");
    assert!(tally.mends > u64::from(rounds / 4) && tally.returns > rounds / 20, "{tally:?}");
    assert!(shown * 1000 >= turns * 998 && in_time * 100 >= turns * 99, "{tally:?}");
    assert!(second_turns[0] > rounds && second_turns[1] == second_turns[0], "{tally:?}");
}

#[test]
fn the_promises_hold_in_a_thousand_games() {
    simulate(0..100);
}

#[test]
fn the_promises_hold_in_a_thousand_more() {
    simulate(100..200);
}
