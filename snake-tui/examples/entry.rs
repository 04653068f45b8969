//! A whole Battlesnake tournament entry: an evaluation, on the hunter's search.
//!
//! `cargo run --release -p snake-tui --example entry -- serve`

use std::process::ExitCode;

use snake_core::bot::{AlphaBeta, Bots, Evaluation, Score};
use snake_core::search::Flood;
use snake_core::{SnakeId, World};

/// Wants more room and more length than its rivals, and food before it starves.
#[derive(Clone, Default)]
struct Landlord {
    flood: Option<Flood>,
}

impl Evaluation for Landlord {
    fn worth(&mut self, world: &World, me: SnakeId) -> Score {
        let flood = self.flood.get_or_insert_with(|| Flood::new(world));
        flood.spread(world);
        let strength = |snake| {
            flood.territory(snake).len() as Score + 8 * world.snake(snake).length() as Score
        };
        let rivals: Score =
            world.living().filter(|&snake| snake != me).map(|snake| 100 + strength(snake)).sum();

        let head = world.snake(me).head();
        let to_food = world.food().map(|(at, _)| at.distance(head)).min().unwrap_or(0) as Score;
        let is_hungry = world.snake(me).health().is_some_and(|health| health < 30);
        strength(me) - rivals - to_food * if is_hungry { 6 } else { 1 } / 2
    }
}

fn main() -> ExitCode {
    snake_tui::run(&Bots::new().with("landlord", |seed| AlphaBeta::new(Landlord::default(), seed)))
}
