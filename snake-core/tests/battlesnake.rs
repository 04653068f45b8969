//! Games recorded from the official referee. `SNAKE_GAMES=FILE` replays another file, which
//! may hold Snail Mode games, others or both.

mod common;

use std::collections::BTreeMap;

use common::{body, id, input, recorded_games};
use serde::Deserialize;
use snake_core::rules::Ending;
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{Cause, Edit, Event, FoodId, Health, Position, Rules, Setup, Size, Status, World};

/// `[x, y]` from the bottom left.
type Point = (i32, i32);

#[derive(Deserialize)]
struct Game {
    ruleset: String,
    width: u16,
    height: u16,
    hazard_damage: i16,
    #[serde(default)]
    meta: Meta,
    start: Board,
    turns: Vec<Turn>,
    end: Board,
}

#[derive(Default, Deserialize)]
struct Meta {
    #[serde(default)]
    map: String,
}

#[derive(Deserialize)]
struct Board {
    snakes: Vec<Option<Snake>>,
    food: Vec<Point>,
    #[serde(default)]
    hazards: Vec<Point>,
}

#[derive(Deserialize)]
struct Snake {
    body: Vec<Point>,
    health: u16,
}

#[derive(Deserialize)]
struct Turn {
    /// A letter for each snake; `?` is a move that the referee did not recognise.
    moves: String,
    /// Head `x` and `y`, length and health after the turn.
    snakes: Vec<Option<(i32, i32, u32, u16)>>,
    #[serde(default)]
    eliminated: Vec<Elimination>,
    #[serde(default)]
    food_added: Vec<Point>,
    /// The whole new list, if it changes.
    hazards: Option<Vec<Point>>,
    /// In Snail Mode, `[x, y, layers]` for every cell that has any after the turn.
    #[serde(default)]
    layers: Vec<(i32, i32, u16)>,
    #[serde(default)]
    over: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Elimination {
    snake: usize,
    cause: String,
    by: Option<usize>,
}

impl Game {
    fn cell(&self, (x, y): Point) -> Position {
        Position::new(x, i32::from(self.height) - 1 - y)
    }

    fn cells(&self, points: &[Point]) -> Vec<Position> {
        points.iter().map(|&point| self.cell(point)).collect()
    }

    fn is_snail_mode(&self) -> bool {
        self.meta.map == "snail_mode"
    }

    fn world(&self) -> World {
        let rules = Rules::battlesnake()
            .to_builder()
            .size(Size::new(self.width, self.height))
            .snakes(1)
            .wrap(self.ruleset.starts_with("wrapped"))
            .constrictor(self.ruleset.ends_with("constrictor"))
            .snail_trails(self.is_snail_mode())
            .ending(if self.ruleset == "solo" { Ending::AllDead } else { Ending::LastAlive })
            .health(Some(Health::new(100).with_hazard_damage(self.hazard_damage)));
        let mut setup = Setup::new(rules.build().unwrap());
        for snake in self.start.snakes.iter().flatten() {
            let mut placed = SnakeSetup::new(self.cells(&snake.body));
            placed.health = Some(snake.health);
            setup.snakes.push(placed);
        }
        setup.food = self
            .start
            .food
            .iter()
            .map(|&point| FoodSetup::new(self.cell(point), FoodId::FIRST))
            .collect();
        setup.hazards = self.cells(&self.start.hazards);
        setup.spawning = false;
        setup.try_into().unwrap()
    }

    fn ending(&self, turn: &Turn) -> Status {
        match turn.snakes.iter().position(Option::is_some) {
            _ if !turn.over => Status::Running,
            Some(survivor) => Status::Won(id(survivor)),
            None if self.ruleset == "solo" || turn.snakes.len() == 1 => Status::AllDead,
            None => Status::Draw,
        }
    }
}

fn eliminations(world: &World) -> Vec<Elimination> {
    let elimination = |event| {
        let Event::Died { snake, death, .. } = event else { return None };
        let cause = match death.cause() {
            Cause::Wall => "wall-collision",
            Cause::OwnBody => "snake-self-collision",
            Cause::OtherBody => "snake-collision",
            Cause::HeadOn => "head-collision",
            Cause::Starvation => "out-of-health",
            Cause::Hazard => "hazard",
            _ => "another cause",
        };
        Some(Elimination {
            snake: snake.index(),
            cause: cause.into(),
            by: death.by().map(|by| by.index()),
        })
    };
    world.events().filter_map(elimination).collect()
}

/// A log holds neither moves nor deaths, so a reader must find them again.
#[cfg(feature = "battlesnake")]
fn assert_their_log_plays(worlds: &[World], line: usize) {
    use snake_core::battlesnake::{Request, read_log};

    let request = |world: &World| Request::from_world(world, id(0)).unwrap();
    let log: String =
        worlds.iter().map(|world| serde_json::to_string(&request(world)).unwrap() + "\n").collect();
    let replay = read_log(&log).unwrap_or_else(|error| panic!("line {line}: {error}"));
    let mut playback = snake_core::Playback::new(replay);
    for world in worlds {
        assert_eq!(request(playback.world()).board, request(world).board, "line {line}");
        assert_eq!(playback.world().status(), world.status(), "line {line}");
        playback.step();
    }
}

#[test]
fn recorded_games_replay_exactly() {
    let bundled = concat!(include_str!("data/battlesnake.jsonl"), include_str!("data/snail.jsonl"));
    for (line, game) in recorded_games::<Game>(bundled, 172 + 24) {
        let mut world = game.world();
        let mut worlds = vec![world.clone()];
        for (number, turn) in (1..).zip(&game.turns) {
            world.step(input(&turn.moves));
            let place = format!("line {line}, turn {number}");
            let ours = world.snakes().map(|snake| {
                snake.is_alive().then(|| (snake.head(), snake.length(), snake.health()))
            });
            let theirs = turn.snakes.iter().map(|snake| {
                snake.map(|(x, y, length, health)| (game.cell((x, y)), length, Some(health)))
            });
            assert_eq!(Vec::from_iter(ours), Vec::from_iter(theirs), "{place}");
            assert_eq!(eliminations(&world), turn.eliminated, "{place}");
            assert_eq!((world.tick(), world.status()), (number, game.ending(turn)), "{place}");
            if game.is_snail_mode() {
                let ours = world.rules().size().positions().map(|at| (at, world.hazard_layers(at)));
                let theirs = turn.layers.iter().map(|&(x, y, layers)| (game.cell((x, y)), layers));
                let ours = BTreeMap::from_iter(ours.filter(|&(_, layers)| layers > 0));
                assert_eq!(ours, BTreeMap::from_iter(theirs), "{place}");
            }

            for at in game.cells(&turn.food_added) {
                world.apply(Edit::PlaceFood { at, kind: FoodId::FIRST }).unwrap();
            }
            if let Some(hazards) = &turn.hazards {
                let mut setup = world.to_setup();
                setup.hazards = game.cells(hazards);
                world = setup.try_into().unwrap();
            }
            worlds.push(world.clone());
        }
        #[cfg(feature = "battlesnake")]
        assert_their_log_plays(&worlds, line);

        let ours = world
            .snakes()
            .map(|snake| snake.is_alive().then(|| (body(&world, snake.id()), snake.health())));
        let theirs =
            game.end.snakes.iter().map(|snake| {
                snake.as_ref().map(|snake| (game.cells(&snake.body), Some(snake.health)))
            });
        assert_eq!(Vec::from_iter(ours), Vec::from_iter(theirs), "line {line}");
        let mut food = game.cells(&game.end.food);
        food.sort_by_key(|at| (at.y, at.x));
        assert_eq!(Vec::from_iter(world.food().map(|(at, _)| at)), food, "line {line}");
    }
}
