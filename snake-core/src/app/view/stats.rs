//! The figures that games and replays share.

use alloc::{string::String, vec, vec::Vec};

use crate::app::text::{Language, Text};
use crate::app::view::Stat;
use crate::snake_id::SnakeId;
use crate::world::{Snake, World};

/// What to call `snake`, where the first `players` are people. A replay does not know of any.
pub(in crate::app) fn snake_name(snake: SnakeId, players: usize, language: Language) -> String {
    let number = snake.index() + 1;
    match players {
        0 => language.fill(Text::SnakeNumber, &[&number]),
        1 if number == 1 => language.text(Text::You),
        _ if number <= players => language.fill(Text::PlayerNumber, &[&number]),
        _ => language.fill(Text::RivalNumber, &[&(number - players)]),
    }
}

/// The score of each snake, and its health if it has any.
pub(in crate::app) fn scores(world: &World, players: usize, language: Language) -> Vec<Stat> {
    let full_health = world.rules().health().map(|health| f32::from(health.max()));
    let health = |snake: &Snake| snake.health().filter(|_| snake.death().is_none()).unwrap_or(0);
    let share = |snake: &Snake| full_health.map(|full| f32::from(health(snake)) / full);
    if world.snake_count() == 1 {
        let snake = world.snake(SnakeId::FIRST);
        let mut stats = vec![Stat::new(language.text(Text::Score), snake.score())];
        if full_health.is_some() {
            stats.push(Stat {
                health: share(&snake),
                ..Stat::new(language.text(Text::Health), health(&snake))
            });
        }
        return stats;
    }
    let stat = |snake: Snake| {
        let name = snake_name(snake.id(), players, language);
        let label = if snake.death().is_some() { language.fill(Text::Out, &[&name]) } else { name };
        Stat { snake: Some(snake.id()), health: share(&snake), ..Stat::new(label, snake.score()) }
    };
    world.snakes().map(stat).collect()
}
