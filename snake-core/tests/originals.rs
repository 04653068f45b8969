//! Games recorded from the tutorials' own logic. `SNAKE_GAMES=FILE` replays another file.

mod common;

use common::{FIRST, body, cells, input, recorded_games};
use serde::Deserialize;
use snake_core::setup::FoodSetup;
use snake_core::{Cause, Edit, FoodId, Preset, Status, World};

#[derive(Deserialize)]
struct Game {
    preset: String,
    start: Vec<(i32, i32)>,
    /// In order: each appears after the move that eats the one before.
    food: Vec<(i32, i32)>,
    /// A letter a tick, `.` for no key. The last tick is fatal.
    keys: String,
    last_body: Vec<(i32, i32)>,
    eaten: usize,
    score: Option<u32>,
    death: String,
}

#[test]
fn recorded_games_replay_exactly() {
    for (line, game) in recorded_games::<Game>(include_str!("data/originals.jsonl"), 36) {
        let mut setup = World::new(game.preset.parse::<Preset>().unwrap().rules(), 0).to_setup();
        let mut food = cells(&game.food).into_iter();
        setup.food = Vec::from_iter(food.next().map(|at| FoodSetup::new(at, FoodId::FIRST)));
        setup.spawning = false;
        let mut world = World::try_from(setup).unwrap();
        assert_eq!(body(&world, FIRST), cells(&game.start), "line {line}");

        let (mut eaten, mut before_last_tick) = (0, Vec::new());
        for key in game.keys.chars() {
            assert!(!world.is_over(), "line {line} ends early, on tick {}", world.tick());
            before_last_tick = body(&world, FIRST);
            if world.step(input(&key.to_string())).ate(FIRST) {
                eaten += 1;
                food.next().into_iter().for_each(|at| {
                    world.apply(Edit::PlaceFood { at, kind: FoodId::FIRST }).unwrap()
                });
            }
        }

        let snake = world.snake(FIRST);
        assert_eq!(world.status(), Status::AllDead, "line {line}");
        assert_eq!(before_last_tick, cells(&game.last_body), "line {line}");
        assert_eq!(body(&world, FIRST), before_last_tick, "line {line}");
        assert_eq!((eaten, food.len()), (game.eaten, 0), "line {line}");
        assert_eq!(snake.score(), game.score.unwrap_or(eaten as u32), "line {line}");
        let cause = match snake.death().unwrap().cause() {
            Cause::Wall => "wall",
            Cause::OwnBody => "self",
            _ => "another cause",
        };
        assert_eq!(cause, game.death, "line {line}");
    }
}
