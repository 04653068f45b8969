//! A bot plays a twist of our own, and the replay goes to the path in the argument.

mod gold_rush;

use snake_core::bot::{BotKind, Crew};
use snake_core::twist::{Game, Twists};
use snake_core::{Input, Rules, SnakeId};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a file for the replay, such as gold.json")?;
    let mut game = Game::new(Rules::classic(), 1, &Twists::new().with(gold_rush::GoldRush))?;
    let mut crew = Crew::new();
    crew.seat(SnakeId::FIRST, BotKind::Hunter.build(0));
    while !game.world().is_over() && game.world().tick() < 1000 {
        game.step(crew.steer_game(&game, Input::default()));
    }
    std::fs::write(path, game.replay().to_json()?)?;
    println!("{}score {}", game.world(), game.world().snake(SnakeId::FIRST).score());
    Ok(())
}
