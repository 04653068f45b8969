//! The figures that games, replays and records share.

use alloc::{format, string::String, vec, vec::Vec};
use core::time::Duration;

use super::Stat;
use crate::app::Difficulty;
use crate::app::text::{Language, Text};
use crate::{Playback, Replay, Snake, SnakeId, World};

/// The score of each snake that has one of the `names`, and its health if it has any.
///
/// Under constrictor rules neither means anything, and the ticks survived take their place.
pub(in crate::app) fn scores(world: &World, names: &[String], language: Language) -> Vec<Stat> {
    if world.rules().is_constrictor() {
        let survived = Stat::new(language.text(Text::Survived), world.tick());
        let stat = |(snake, name): (Snake, &String)| Stat {
            snake: Some(snake.id()),
            ..Stat::new(label(snake, name, language), "")
        };
        let snakes = world.snakes().zip(names).filter(|_| names.len() > 1).map(stat);
        return [survived].into_iter().chain(snakes).collect();
    }
    let full_health = world.rules().health().map(|health| f32::from(health.max()));
    let health = |snake: &Snake| snake.health().filter(|_| snake.death().is_none()).unwrap_or(0);
    let share = |snake: &Snake| full_health.map(|full| f32::from(health(snake)) / full);
    if names.len() == 1 {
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
    let stat = |(snake, name): (Snake, &String)| {
        let label = label(snake, name, language);
        Stat { snake: Some(snake.id()), health: share(&snake), ..Stat::new(label, snake.score()) }
    };
    world.snakes().zip(names).map(stat).collect()
}

fn label(snake: Snake, name: &str, language: Language) -> String {
    if snake.is_alive() { name.into() } else { language.fill(Text::Out, &[&name]) }
}

/// What the ticks of a game add up to. A player's haste does not count, since a replay cannot prove it.
pub(in crate::app) fn time_played(replay: &Replay, difficulty: Difficulty) -> Duration {
    let mut playback = Playback::new(replay.clone());
    let next_tick = || {
        let tick = difficulty.scale(playback.world().tick_duration());
        playback.step().map(|_| tick)
    };
    core::iter::from_fn(next_tick).sum()
}

/// Such as `1:07.4`.
pub(in crate::app) fn clock(time: Duration) -> String {
    let tenths = time.as_millis() / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
