//! What holds for every bot, and how the rivals play.

use std::collections::{BTreeSet, HashSet};
use std::sync::mpsc::{Sender, channel};

use snake_core::bot::{Bot, BotKind, Budget, Crew, modest_hunter, seed_for_bots};
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::twist::{Editor, Game, Twist, Twists, built_in::Bonus};
use snake_core::{
    Direction, Edit, FoodId, Input, Position, Preset, Rules, Setup, Size, SnakeId, Status, Tag,
    World,
};

const SMALL: Budget = Budget::new(12_000);

fn crew_of(kinds: impl IntoIterator<Item = BotKind>, world: &World, seed: u64) -> Crew {
    let mut crew = Crew::new().with_budget(SMALL);
    world.living().zip(kinds).for_each(|(snake, kind)| crew.seat(snake, kind.build(seed)));
    crew
}

fn position(rules: Rules, bodies: &[&[(i32, i32)]], food: &[(i32, i32)]) -> World {
    let mut setup = Setup::new(rules);
    let snake = |body: &&[(i32, i32)]| SnakeSetup::new(body.iter().copied().map(Position::from));
    setup.snakes.extend(bodies.iter().map(snake));
    setup.food.extend(food.iter().map(|&at| FoodSetup::new(at.into(), FoodId::FIRST)));
    World::try_from(setup).unwrap()
}

fn choice(kind: BotKind, world: &World, seed: u64) -> Direction {
    kind.build(seed).choose(world, SnakeId::FIRST, &mut Budget::default())
}

#[test]
fn reseeding_the_world_changes_no_move() {
    for &kind in BotKind::all() {
        for preset in [Preset::Classic, Preset::Duel, Preset::Turbo, Preset::Royale] {
            let mut world = World::new(preset.rules(), 1);
            let [mut crew, mut twin] = [(); 2].map(|()| crew_of([kind; 4], &world, 9));
            while !world.is_over() && world.tick() < 120 {
                let mut reseeded = world.clone();
                reseeded.reseed(world.tick() + 100);
                let input = crew.steer(&world, Input::default());
                assert_eq!(input, twin.steer(&reseeded, Input::default()), "{kind} in {preset}");
                world.step(input);
            }
        }
    }
}

#[test]
fn every_move_is_safe_if_any_is_on_any_budget() {
    for &kind in BotKind::all() {
        for (seed, preset) in (0..).zip(Preset::all()) {
            for budget in [Budget::new(0), Budget::new(700), SMALL] {
                let mut world = World::new(preset.rules(), seed);
                let mut crew = crew_of([kind; 4], &world, seed).with_budget(budget);
                while !world.is_over() && world.tick() < 200 {
                    let input = crew.steer(&world, Input::default());
                    for snake in world.living() {
                        let (safe, turn) = (world.safe_moves(snake), input.turn_of(snake).unwrap());
                        assert!(safe.contains(turn) || safe.is_empty(), "{kind}: {turn}\n{world}");
                    }
                    world.step(input);
                }
            }
        }
    }
}

#[test]
fn a_bot_that_is_asked_after_its_death_goes_straight_on() {
    let mut world = World::new(Rules::classic(), 0);
    while !world.step(Input::turn(Direction::Up)).is_over() {}
    for &kind in BotKind::all() {
        assert_eq!(choice(kind, &world, 0), Direction::Up, "{kind}");
    }
}

#[test]
fn random_takes_each_safe_move_for_some_seed() {
    let world = World::new(Rules::classic(), 0);
    let taken = (0..30).map(|seed| choice(BotKind::Random, &world, seed)).collect();
    assert_eq!(world.safe_moves(SnakeId::FIRST), taken);
}

#[test]
fn greedy_takes_the_shortest_way_round_walls_and_through_portals() {
    let walled = Rules::builder().walls((0..15).map(|y| Position::new(8, y)));
    let with_portal = walled.clone().portals([[(5, 2), (12, 2)].map(Position::from)]);
    for (rules, shortest) in [(walled, 26), (with_portal, 8)] {
        let mut world = position(rules.build().unwrap(), &[&[(5, 5), (4, 5)]], &[(11, 5)]);
        while !world.step(Input::turn(choice(BotKind::Greedy, &world, 0))).ate(SnakeId::FIRST) {
            assert!(world.tick() < shortest);
        }
    }
}

#[test]
fn hunter_cuts_off_a_rival_that_runs_along_the_wall() {
    let hunter = [(6, 1), (5, 1), (4, 1), (3, 1), (2, 1), (1, 1), (0, 1)];
    let mut world =
        position(Rules::duel(), &[&hunter, &[(4, 0), (3, 0), (2, 0), (1, 0)]], &[(6, 9)]);
    let mut crew = crew_of([BotKind::Hunter; 2], &world, 0);
    while !world.step(crew.steer(&world, Input::default())).is_over() {
        assert!(world.tick() < 15, "{world}");
    }
    assert_eq!(world.status(), Status::Won(SnakeId::FIRST));
}

#[test]
fn hunter_leaves_food_that_a_longer_rival_can_contest() {
    let bodies: [&[_]; 2] = [&[(4, 5), (3, 5), (2, 5)], &[(6, 5), (7, 5), (8, 5), (9, 5)]];
    let world = position(Rules::battlesnake(), &bodies, &[(5, 5)]);
    assert_eq!(choice(BotKind::Greedy, &world, 0), Direction::Right);
    assert_ne!(choice(BotKind::Hunter, &world, 0), Direction::Right);
}

#[test]
fn hunter_beats_greedy_from_both_seats() {
    let rules = Rules::battlesnake().to_builder().snakes(2).build().unwrap();
    let hunter_wins = |&seed: &u64| {
        let (mut world, seat) = (World::new(rules.clone(), seed), seed as usize % 2);
        let mut kinds = [BotKind::Greedy; 2];
        kinds[seat] = BotKind::Hunter;
        let mut crew = crew_of(kinds, &world, seed).with_budget(Budget::new(40_000));
        while !world.step(crew.steer(&world, Input::default())).is_over() {}
        world.status() == Status::Won(SnakeId::new(seat).unwrap())
    };
    let wins = (0..20).filter(hunter_wins).count();
    assert!(wins >= 18, "{wins}");
}

#[test]
fn hunter_outlives_greedy_snakes_in_every_tournament_mode() {
    for preset in [Preset::Battlesnake, Preset::Royale, Preset::Snail, Preset::Constrictor] {
        let hunter_wins = |&seed: &u64| {
            let (mut world, seat) = (World::new(preset.rules(), seed), seed as usize % 4);
            let mut kinds = [BotKind::Greedy; 4];
            kinds[seat] = BotKind::Hunter;
            let mut crew = crew_of(kinds, &world, seed).with_budget(Budget::new(40_000));
            while !world.step(crew.steer(&world, Input::default())).is_over() {}
            world.status() == Status::Won(SnakeId::new(seat).unwrap())
        };
        let wins = (0..12).filter(hunter_wins).count();
        assert!(wins >= 8, "{wins} in {preset}");
    }
}

#[test]
fn hunter_beats_its_rules_of_thumb_in_constrictor_on_every_official_field() {
    for (side, wraps) in [(7, false), (7, true), (11, true), (19, false), (25, false)] {
        let rules = Preset::Constrictor.rules().to_builder().size(Size::new(side, side));
        let rules = rules.snakes(2).wrap(wraps).build().unwrap();
        let results = Vec::from_iter((0..6).map(|seed| {
            let (mut world, mut crew) =
                (World::new(rules.clone(), seed), Crew::new().with_budget(SMALL));
            crew.seat(SnakeId::FIRST, BotKind::Hunter.build(seed));
            crew.seat(SnakeId::SECOND, modest_hunter(seed));
            while !world.step(crew.steer(&world, Input::default())).is_over() {}
            world.status()
        }));
        let wins = |snake| results.iter().filter(|&&it| it == Status::Won(snake)).count();
        assert!(wins(SnakeId::FIRST) > 2 * wins(SnakeId::SECOND), "{side}, {wraps}: {results:?}");
    }
}

/// A duel whose result can be proved, but only by a long search, and the budget that this takes.
fn decided_position() -> (World, Budget) {
    let rules = Preset::Constrictor.rules().to_builder().size(Size::new(7, 7)).snakes(2);
    let rules = rules.build().unwrap();
    for seed in 0..20 {
        let mut world = World::new(rules.clone(), seed);
        let mut crew = crew_of([BotKind::Hunter, BotKind::Random], &world, seed);
        while !world.step(crew.steer(&world, Input::default())).is_over() {
            let mut budget = Budget::new(2_000_000);
            BotKind::Hunter.build(0).choose(&world, SnakeId::FIRST, &mut budget);
            let spent = 2_000_000 - budget.positions();
            if (200_000..1_000_000).contains(&spent) {
                return (world, Budget::new(spent));
            }
        }
    }
    panic!("no game had such a position");
}

#[test]
fn a_hunter_with_a_helper_goes_on_where_either_stopped() {
    let (world, whole) = decided_position();
    let slice = whole.positions() / 10;
    let is_done = |bot: &mut Box<dyn Bot>| {
        let mut budget = Budget::new(slice);
        let to = bot.choose(&world, SnakeId::FIRST, &mut budget);
        assert!(world.safe_moves(SnakeId::FIRST).contains(to));
        budget.positions() > slice / 2
    };
    let mut hunter = BotKind::Hunter.build(0);
    assert!(!(0..30).any(|_| is_done(&mut hunter)), "without a helper, each search starts afresh");

    let mut helper = hunter.helper().unwrap();
    let slices = |bot: &mut Box<dyn Bot>| (1..30).find(|_| is_done(bot));
    let by_helper = std::thread::scope(|scope| scope.spawn(|| slices(&mut helper)).join()).unwrap();
    assert!(by_helper > Some(3), "{by_helper:?}");
    assert!(!is_done(&mut hunter.clone()), "a copy shares nothing");
    assert!(slices(&mut hunter).unwrap() < by_helper.unwrap() / 2);
    assert!(BotKind::Greedy.build(0).helper().is_none());
}

#[test]
fn hunters_find_food_on_a_large_field() {
    let rules = Rules::builder().size(Size::new(200, 200)).snakes(2).build().unwrap();
    let mut world = World::new(rules, 0);
    let mut crew = crew_of([BotKind::Hunter; 2], &world, 0).with_budget(Budget::new(40_000));
    while world.snakes().map(|snake| snake.score()).sum::<u32>() < 3 {
        assert!(!world.step(crew.steer(&world, Input::default())).is_over() && world.tick() < 900);
    }
}

/// Reports the budget that it is given.
#[derive(Clone)]
struct Auditor(Sender<u32>);

impl Bot for Auditor {
    fn choose(&mut self, _: &World, _: SnakeId, budget: &mut Budget) -> Direction {
        self.0.send(budget.positions()).unwrap();
        Direction::Up
    }
}

#[test]
fn a_crew_shares_its_budget_among_the_bots_that_play() {
    let world = World::new(Rules::battlesnake(), 0);
    let (mut crew, (sender, shares)) = (Crew::new().with_budget(Budget::new(900)), channel());
    for index in [0, 1, 3, 7] {
        crew.seat(SnakeId::new(index).unwrap(), Box::new(Auditor(sender.clone())));
    }
    let input = crew.steer(&world, Input::default());
    assert_eq!(Vec::from_iter(shares.try_iter()), [300; 3]);
    assert_eq!(world.living().filter(|&snake| input.turn_of(snake).is_some()).count(), 3);

    crew.unseat(SnakeId::FIRST);
    assert_eq!(crew.steer(&world, Input::default()).turn_of(SnakeId::FIRST), None);
    assert_eq!(Vec::from_iter(shares.try_iter()), [450; 2]);
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let error = "hnter".parse::<BotKind>().unwrap_err().to_string();
    assert_eq!(error, r#"no bot is called "hnter"; choose one of random, greedy, solver, hunter"#);
    assert_eq!(" SOLVER ".parse(), Ok(BotKind::Solver));
}

/// Reports the seed that it sees, and the food that a copy of its world has after a meal.
#[derive(Clone)]
struct Seer(Sender<(u64, Vec<Position>)>);

fn food_after_next_meal(world: &World) -> Vec<Position> {
    let mut copy = world.clone();
    assert!(copy.step(Input::default()).ate(SnakeId::FIRST));
    copy.food().map(|(at, _)| at).collect()
}

impl Bot for Seer {
    fn choose(&mut self, world: &World, _: SnakeId, _: &mut Budget) -> Direction {
        self.0.send((world.seed(), food_after_next_meal(world))).unwrap();
        Direction::Right
    }
}

#[test]
fn a_seated_bot_sees_the_same_whatever_the_games_random_numbers() {
    let mut world = position(Rules::classic(), &[&[(5, 5), (4, 5)]], &[(6, 5)]);
    let (mut crew, (sender, seen)) = (Crew::new(), channel());
    crew.seat(SnakeId::FIRST, Box::new(Seer(sender)));
    let mut real = BTreeSet::new();
    for seed in 0..20 {
        world.reseed(seed);
        real.insert(food_after_next_meal(&world));
        let game = Game::from_world(world.clone(), &Twists::new().with(Bonus::default())).unwrap();
        assert_eq!(crew.steer(&world, Input::default()), crew.steer_game(&game, Input::default()));
    }
    let seen = Vec::from_iter(seen.try_iter());
    assert!(real.len() > 15 && seen.len() == 40 && seen.iter().all(|sight| *sight == seen[0]));
}

/// Kills a snake on half of all ticks, unless it goes up.
#[derive(Clone)]
struct Lightning;

impl Twist for Lightning {
    fn tag(&self) -> Tag {
        Tag::new("lightning")
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        if game.below(2) == 0 && input != Input::turn(Direction::Up) {
            game.edit(Edit::Kill { snake: SnakeId::FIRST, reason: None });
        }
        input
    }
}

#[test]
fn the_lookahead_does_not_foresee_a_twists_random_numbers() {
    let mut world = position(Rules::classic(), &[&[(5, 15), (4, 15)]], &[(15, 15)]);
    let (mut moves, mut fates) = (HashSet::new(), HashSet::new());
    for seed in 0..20 {
        world.reseed(seed);
        let mut game = Game::from_world(world.clone(), &Twists::new().with(Lightning)).unwrap();
        moves.insert(crew_of([BotKind::Greedy], &world, 0).steer_game(&game, Input::default()));
        fates.insert(game.step(Input::default()).is_over());
    }
    assert_eq!((moves.len(), fates.len()), (1, 2));
}

#[test]
fn a_cloned_crew_plays_on_alike() {
    let mut world = World::new(Rules::duel(), 4);
    let mut crew = crew_of([BotKind::Solver; 2], &world, seed_for_bots(4));
    crew.seat(SnakeId::SECOND, modest_hunter(4));
    for _ in 0..40 {
        let mut copy = crew.clone();
        let input = crew.steer(&world, Input::default());
        assert_eq!(input, copy.steer(&world, Input::default()));
        world.step(input);
    }
    assert!(!world.is_over() && (0..1000).all(|seed| seed_for_bots(seed) >= 1000));
}
