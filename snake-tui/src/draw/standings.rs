//! The figures of several snakes: a table in a panel, or pieces for a bar.

use snake_core::app::{Scene, Stat};

use super::field::Field;
use super::line::Line;
use crate::canvas::Canvas;

/// Enough for "Rival 7", after a sample of its body.
const NAME_COLUMNS: i32 = 10;

fn rows<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Stat> + Clone {
    scene.stats.iter().filter(|stat| stat.snake.is_some())
}

fn values(stat: &Stat) -> impl Iterator<Item = &String> {
    [&stat.value].into_iter().chain(&stat.others)
}

/// A heading and a line for each snake. Where the columns do not fit side by side, the last ones
/// are left out, and the players' values of them follow on lines of their own.
pub(super) fn table(canvas: &Canvas, field: &Field, scene: &Scene, room: i32) -> Vec<Line> {
    let width = |(index, name): (usize, &String)| {
        let values = rows(scene).filter_map(|stat| values(stat).nth(index));
        values.chain([name]).map(|text| canvas.columns(text)).max().unwrap_or(0) + 1
    };
    let mut widths = Vec::from_iter(scene.columns.iter().enumerate().map(width));
    while widths.len() > 1 && widths.iter().sum::<i32>() + NAME_COLUMNS > room {
        widths.pop();
    }
    let aligned = |texts: &mut dyn Iterator<Item = &String>| {
        let pad = |(text, &width): (&String, &i32)| {
            " ".repeat((width - canvas.columns(text)) as usize) + text
        };
        String::from_iter(texts.zip(&widths).map(pad))
    };
    let names = aligned(&mut scene.columns.iter());
    let indent = room - canvas.columns(&names);
    let heading = Line::default().space(indent).then(names, field.kit.muted);
    let row = |stat: &Stat| {
        let mut row = stat.clone();
        row.value = aligned(&mut values(stat)).trim_start().into();
        row.health.take_if(|_| widths.len() > 1);
        field.stat(canvas, &row, Some(room))
    };
    let mut lines = Vec::from_iter((!widths.is_empty()).then_some(heading));
    lines.extend(rows(scene).map(row));
    for stat in rows(scene).filter(|stat| is_player(scene, stat)) {
        for (name, value) in scene.columns.iter().zip(values(stat)).skip(widths.len()) {
            let mut own = stat.clone();
            (own.label, own.value, own.health) = (name.clone(), value.clone(), None);
            lines.push(field.stat(canvas, &own, Some(room)));
        }
    }
    lines
}

/// A piece for each snake, as wordy as lets them all fit into `room`.
pub(super) fn pieces(canvas: &Canvas, field: &Field, scene: &Scene, room: i32) -> Vec<Line> {
    let whole = |stat: &Stat| {
        let mut named = stat.clone();
        if scene.columns.len() > 1 {
            let pairs = scene.columns.iter().zip(values(stat));
            named.value =
                Vec::from_iter(pairs.map(|(name, value)| format!("{name} {value}"))).join(" ");
        }
        field.stat(canvas, &named, None)
    };
    // The sample of its body stands for its name.
    let bare = |stat: &Stat| {
        field.stat(canvas, stat, None).first_span().then(&stat.value, field.kit.text.bold())
    };
    let styles: [&dyn Fn(&Stat) -> Line; 4] = [
        &whole,
        &|stat| if is_player(scene, stat) { whole(stat) } else { field.stat(canvas, stat, None) },
        &|stat| if is_player(scene, stat) { whole(stat) } else { bare(stat) },
        &bare,
    ];
    let mut all = styles.map(|style| Vec::from_iter(rows(scene).map(style))).into_iter();
    let fits = |pieces: &Vec<Line>| {
        pieces.iter().map(|it| it.columns(canvas) + 2).sum::<i32>() <= room + 2
    };
    all.clone().find(fits).or(all.next_back()).unwrap_or_default()
}

fn is_player(scene: &Scene, stat: &Stat) -> bool {
    scene.players.iter().any(|&(snake, _)| stat.snake == Some(snake))
}
