//! Helpers that several test files share.
#![allow(dead_code, reason = "each test file uses a few of them")]

pub(crate) mod golden;

use serde::de::DeserializeOwned;
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{Direction, FoodId, Input, Outcome, Position, Rules, Setup, SnakeId, World};

pub(crate) const FIRST: SnakeId = SnakeId::FIRST;
pub(crate) const SECOND: SnakeId = SnakeId::SECOND;

pub(crate) fn at(x: i32, y: i32) -> Position {
    Position::new(x, y)
}

pub(crate) fn id(index: usize) -> SnakeId {
    SnakeId::new(index).unwrap()
}

pub(crate) fn cells(points: &[(i32, i32)]) -> Vec<Position> {
    points.iter().copied().map(Position::from).collect()
}

/// `U`, `D`, `L` or `R`; any other letter is no turn.
pub(crate) fn direction(letter: char) -> Option<Direction> {
    "UDLR".find(letter).map(|index| Direction::ALL[index])
}

/// A letter for each snake.
pub(crate) fn input(letters: &str) -> Input {
    letters
        .chars()
        .enumerate()
        .filter_map(|(index, letter)| Some((id(index), direction(letter)?)))
        .collect()
}

/// A position with spawning off.
pub(crate) fn setup(rules: Rules, bodies: &[&[(i32, i32)]], food: &[(i32, i32)]) -> Setup {
    let mut setup = Setup::new(rules);
    setup.snakes = bodies.iter().map(|body| SnakeSetup::new(cells(body))).collect();
    setup.food = cells(food).into_iter().map(|at| FoodSetup::new(at, FoodId::FIRST)).collect();
    setup.spawning = false;
    setup
}

pub(crate) fn position(rules: Rules, bodies: &[&[(i32, i32)]], food: &[(i32, i32)]) -> World {
    setup(rules, bodies, food).try_into().unwrap()
}

pub(crate) fn body(world: &World, snake: SnakeId) -> Vec<Position> {
    world.snake(snake).body().collect()
}

/// The move along a tour of a field whose height is even: to and fro, then up column 0.
pub(crate) fn along_tour(world: &World) -> Input {
    let (Position { x, y }, size) = (world.snake(FIRST).head(), world.rules().size());
    let (last_x, last_y) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
    Input::turn(match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x < last_x => Direction::Right,
        (_, 1) if x > 1 || y == last_y => Direction::Left,
        _ => Direction::Down,
    })
}

/// Steps until the game ends. It fails where a broken engine would make a plain loop hang.
#[track_caller]
pub(crate) fn play_out(most_ticks: u32, mut step: impl FnMut() -> Outcome) {
    assert!((0..most_ticks).any(|_| step().is_over()), "no end after {most_ticks} ticks");
}

/// The games in the file that `SNAKE_GAMES` names, or else the `expected` ones in `bundled`.
pub(crate) fn recorded_games<Game: DeserializeOwned>(
    bundled: &str,
    expected: usize,
) -> Vec<(usize, Game)> {
    let other = std::env::var("SNAKE_GAMES").ok();
    let other = other.map(|path| {
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
    });
    let lines =
        (1..).zip(other.as_deref().unwrap_or(bundled).trim_start_matches('\u{FEFF}').lines());
    let games: Vec<_> = lines
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| {
            (
                number,
                serde_json::from_str(line).unwrap_or_else(|error| panic!("line {number}: {error}")),
            )
        })
        .collect();
    assert!(!games.is_empty(), "the file holds no games");
    assert!(other.is_some() || games.len() == expected);
    games
}

/// Loads both forms of a fixture, which must agree, and must be written back byte for byte.
pub(crate) fn load_fixture<T>(name: &str) -> T
where
    T: serde::Serialize + DeserializeOwned + PartialEq + std::fmt::Debug,
{
    let path = format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    let json = std::fs::read_to_string(format!("{path}.json")).unwrap();
    let bytes = std::fs::read(format!("{path}.postcard")).unwrap();
    let value: T = serde_json::from_str(&json).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(serde_json::to_string(&value).unwrap(), json.trim_end());
    value
}

/// Fails if counts that should be equally likely lie more than five deviations from that.
#[track_caller]
pub(crate) fn assert_uniform(counts: impl IntoIterator<Item = u32>, categories: usize) {
    let counts: Vec<f64> = counts.into_iter().map(f64::from).collect();
    assert_eq!(counts.len(), categories);
    let mean = counts.iter().sum::<f64>() / categories as f64;
    let chi_square: f64 = counts.iter().map(|count| (count - mean).powi(2) / mean).sum();
    let freedom = categories as f64 - 1.0;
    assert!(
        mean >= 20.0 && chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(),
        "{chi_square} from {counts:?}"
    );
}

pub(crate) fn tally<T: Ord>(
    items: impl IntoIterator<Item = T>,
) -> std::collections::BTreeMap<T, u32> {
    let mut counts = std::collections::BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
