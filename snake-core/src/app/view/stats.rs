//! The figures that games and replays share.

use alloc::{string::String, vec, vec::Vec};

use super::scene::Stat;
use crate::app::skin::{Skin, StatusPlace};
use crate::app::text::{Language, Text};
use crate::twist::Figure;
use crate::{Snake, SnakeId, World, printable};

/// The score of each snake that has one of the `names`, and its health if it has any.
///
/// Under constrictor rules neither means anything, and the ticks survived take their place.
pub(crate) fn scores(world: &World, names: &[String], skin: Skin, language: Language) -> Vec<Stat> {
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
        let label = if has_caption(skin) { Text::CaptionScore } else { Text::Score };
        let mut stats = vec![Stat::new(language.text(label), snake.score())];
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

/// The name of the column that [`scores`] gives several snakes.
pub(crate) fn columns(world: &World, names: &[String], language: Language) -> Vec<String> {
    let has_scores = names.len() > 1 && !world.rules().is_constrictor();
    Vec::from_iter(has_scores.then(|| language.text(Text::Score)))
}

/// Adds what the twists count. A figure that each of several snakes has is a column, and any other
/// stands alone.
pub(crate) fn add_figures(
    (stats, columns): (&mut Vec<Stat>, &mut Vec<String>),
    figures: &[Figure],
    names: &[String],
    language: Language,
) {
    let is_alike = |one: &Figure, next: &Figure| one.label == next.label;
    for alike in figures.chunk_by(is_alike) {
        let label = language.phrase(&alike[0].label);
        let snakes = stats.iter().filter_map(|stat| stat.snake).map(Some);
        if !columns.is_empty() && snakes.eq(alike.iter().map(|figure| figure.snake)) {
            let rows = stats.iter_mut().filter(|stat| stat.snake.is_some());
            rows.zip(alike).for_each(|(row, figure)| row.others.push(printable(&figure.value)));
            columns.push(label);
            continue;
        }
        for Figure { value, snake, .. } in alike {
            let owner = snake.filter(|_| names.len() > 1).and_then(|it| names.get(it.index()));
            let named = owner.map(|name| language.fill(Text::Comma, &[name, &label]));
            stats.push(Stat::new(named.unwrap_or_else(|| label.clone()), printable(value)));
        }
    }
}

/// What stands above the board: the game's `title`, or an original's own words.
pub(crate) fn heading(title: String, skin: Skin, language: Language) -> String {
    if has_caption(skin) { language.text(Text::Caption) } else { title }
}

fn has_caption(skin: Skin) -> bool {
    skin.status_place() == StatusPlace::Top
}

fn label(snake: Snake, name: &str, language: Language) -> String {
    if snake.is_alive() { name.into() } else { language.fill(Text::Out, &[&name]) }
}
