//! What every game keeps to, over random blends of twists, presets, levels, players and fields.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::bot::Bot;
use snake_core::twist::{Editor, Twist};

use crate::*;

/// A legal game for this seed, if its choices come to one.
fn any_game(seed: u64, extra: &Twists) -> Option<(Game, ChaCha8Rng)> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let tags = Twists::built_in().ids().map(|id| id.tag()).collect::<Vec<_>>();
    let odds = |tag: &Tag| if ["mirror", "zen", "sprint"].contains(&tag.as_str()) { 4 } else { 2 };
    let chosen = Vec::from_iter(tags.into_iter().filter(|tag| rng.random_ratio(odds(tag), 10)));
    let builder = Preset::all()[rng.random_range(0..Preset::all().len())].rules().to_builder();
    let size = Size::new(rng.random_range(3..11), rng.random_range(3..11));
    let builder = match Level::built_in_names().nth(rng.random_range(0..60)) {
        Some(level) => builder.level(&Level::built_in(level).unwrap()),
        None if rng.random_ratio(1, 4) => {
            let mut cell = || size.positions().nth(rng.random_range(0..size.cell_count() as usize));
            let builder = builder.size(size).walls([cell()?, cell()?, cell()?]);
            builder.portals([[cell()?, cell()?]].into_iter().take(seed as usize % 2))
        }
        None => builder.size(size),
    };
    let snakes = [1, 1, 2, 2, 3, 4][rng.random_range(0..6)];
    let rules = builder.snakes(snakes).wrap(rng.random_ratio(1, 3)).build().ok()?;
    let blend = Twists::built_in().only(|tag| chosen.contains(&tag)).with_all(extra);
    Some((Game::new(rules, seed, &blend).ok()?, rng))
}

/// Plays many games with a mix of sensible and wild moves. `watch` gets each step with the world
/// before it, and tells whether it had something to check. Returns the number of such steps.
fn watch_games(mut watch: impl FnMut(&World, &Game, Outcome) -> bool) -> usize {
    let mut checked = 0;
    for (mut game, mut rng) in (0..GAMES).filter_map(|seed| any_game(seed, &Twists::new())) {
        let wildness = [0, 2, 30][rng.random_range(0..3)];
        while !game.world().is_over() && game.world().tick() < 250 {
            let before = game.world().clone();
            let input = before.living().fold(blends::greedily(&before), |input, snake| {
                let turn = Direction::ALL[rng.random_range(0..4)];
                if rng.random_ratio(wildness, 100) { input.with_turn(snake, turn) } else { input }
            });
            let outcome = game.step(input);
            checked += usize::from(watch(&before, &game, outcome));
        }
    }
    checked
}

const GAMES: u64 = 4000;

fn has(game: &Game, name: &str) -> bool {
    game.twists().ids().any(|id| id.tag().as_str() == name)
}

fn story(game: &Game) -> String {
    let (world, events) = (game.world(), Vec::from_iter(game.world().events()));
    format!("{:?}, seed {}, tick {}\n{world}{events:?}", game.twists(), world.seed(), world.tick())
}

/// Steps a world without random numbers by what a game reports.
fn follow(world: &World, game: &Game) -> World {
    let events = Vec::from_iter(game.world().events());
    let prepared = events.iter().position(|&event| event == Event::Prepared).unwrap_or(0);
    let (mut world, mut area) = (world.trial(), world.safe_area());
    for event in &events[..prepared] {
        if let &Event::Edited { edit, .. } = event {
            world.apply(edit).unwrap();
        }
    }
    let is_spawning = world.is_spawning();
    world.set_spawning(false);
    world.step(game.last_input());
    world.set_spawning(is_spawning);
    let mut is_editing = false;
    for &event in &events[prepared..] {
        is_editing |= matches!(event, Event::Edited { .. });
        match event {
            Event::Edited { edit, .. } => world.apply(edit).unwrap(),
            Event::Spawned { at, kind, .. } if !is_editing => {
                world.apply(Edit::PlaceFood { at, kind }).unwrap();
            }
            Event::AreaShrank { .. } => area = game.world().safe_area(),
            _ => {}
        }
    }
    let mut setup = world.to_setup();
    setup.safe_area = Some(area);
    setup.try_into().unwrap()
}

#[test]
fn a_world_that_is_fed_the_events_and_the_input_stays_equal() {
    let prepared = watch_games(|before, game, _| {
        assert!(follow(before, game).trial() == game.world().trial(), "{}", story(game));
        game.world().events().any(|event| event == Event::Prepared)
    });
    assert!(prepared > 200, "{prepared}");
}

#[test]
fn the_outcome_agrees_with_the_events() {
    let deaths = watch_games(|_, game, outcome| {
        let died = |id| {
            game.world().events().any(|it| matches!(it, Event::Died { snake, .. } if snake == id))
        };
        assert!(SnakeId::all().all(|id| outcome.died(id) == died(id)), "{}", story(game));
        SnakeId::all().any(died)
    });
    assert!(deaths > 200, "{deaths}");
}

#[test]
fn the_mirror_stays_symmetric() {
    let mirrored = watch_games(|before, game, _| {
        for world in [before, game.world()].into_iter().filter(|_| has(game, "mirror")) {
            let (size, own, image) =
                (world.rules().size(), world.snake(FIRST), world.snakes().next_back().unwrap());
            let (right, bottom) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
            let across = image.cells().map(|at| Position::new(right - at.x, bottom - at.y));
            assert_eq!(world.snake_count(), world.rules().snake_count() + 1, "{}", story(game));
            assert_eq!(own.is_alive(), image.is_alive(), "{}", story(game));
            let is_alike = own.cells().eq(across) && own.length() == image.length();
            assert!(is_alike || !own.is_alive(), "{}", story(game));
        }
        has(game, "mirror")
    });
    assert!(mirrored > 5000, "{mirrored}");
}

#[test]
fn nothing_dies_in_zen() {
    let calm = watch_games(|_, game, outcome| {
        let has_died = SnakeId::all().any(|snake| outcome.died(snake));
        assert!(!(has(game, "zen") && has_died), "{}", story(game));
        has(game, "zen")
    });
    assert!(calm > 5000, "{calm}");
}

#[test]
fn a_sprint_declares_a_winner_only_with_its_meals() {
    let mut meals = BySnake::<u32>::default();
    let wins = watch_games(|before, game, _| {
        if before.tick() == 0 {
            meals = BySnake::default();
        }
        let mut has_winner = false;
        for event in game.world().events().filter(|_| has(game, "sprint")) {
            match event {
                Event::Ate { snake, item, .. } if item.is_none_or(Item::is_in_supply) => {
                    let is_added = snake.index() >= before.rules().snake_count();
                    meals[if is_added { FIRST } else { snake }] += 1;
                }
                Event::Edited { edit: Edit::End(Status::Won(winner)), .. } => {
                    assert!(meals[winner] >= 25, "{}", story(game));
                    has_winner = true;
                }
                _ => {}
            }
        }
        has_winner
    });
    assert!(wins > 5, "{wins}");
}

/// Counts the ticks that are played in a game and in all of its copies.
#[derive(Clone, Default)]
struct TickCounter(Arc<AtomicU32>);

impl Twist for TickCounter {
    fn tag(&self) -> Tag {
        Tag::new("counter")
    }

    fn before_tick(&mut self, _: &mut Editor<'_>, input: Input) -> Input {
        self.0.fetch_add(1, Relaxed);
        input
    }
}

/// Adds up what a bot is allowed to spend.
#[derive(Clone)]
struct Audited(Box<dyn Bot>, Arc<AtomicU32>);

impl Bot for Audited {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        self.1.fetch_add(budget.positions(), Relaxed);
        self.0.choose(world, snake, budget)
    }
}

#[test]
fn all_thinking_stays_within_the_budget() {
    const LEAST_PRICE_OF_A_TICK: u32 = 72;
    let (counter, allowed, mut all_tried) = (TickCounter::default(), Arc::default(), 0);
    let extra = Twists::new().with(counter.clone());
    for (mut game, mut rng) in (0..GAMES / 4).filter_map(|seed| any_game(seed, &extra)) {
        let budget = [0, 300, 3000, 20_000][rng.random_range(0..4)];
        let mut crew = Crew::new().with_budget(Budget::new(budget));
        for snake in SnakeId::all().take(game.world().rules().snake_count()) {
            let bot = BotKind::all()[rng.random_range(0..4)].build(0);
            let audited = Audited(bot.clone(), Arc::clone(&allowed));
            crew.seat(snake, if rng.random() { Box::new(audited) } else { bot });
        }
        while !game.world().is_over() && game.world().tick() < 40 {
            counter.0.store(0, Relaxed);
            let input = crew.steer_game(&game, Input::default());
            let tried = counter.0.load(Relaxed);
            let spent = tried * LEAST_PRICE_OF_A_TICK + allowed.swap(0, Relaxed);
            assert!(spent <= budget, "{spent} of {budget} under {}", story(&game));
            all_tried += tried;
            game.step(input);
        }
    }
    assert!(all_tried > 10_000, "{all_tried}");
}
