//! What stands on the board near a player's head, since that is where they are looking.

use snake_core::app::{Banner, BannerKind, Scene, Tile};
use snake_core::{Direction, Snake, SnakeId};
use tiny_skia::Point;

use super::banner;
use super::layout::Layout;
use super::ui::{Align, Style, Ui};
use crate::board::Viewport;
use crate::paint::{Area, Canvas, Tint};

/// The height of a player's name.
const TAG: f32 = 22.0;

/// Names each player's snake while the board stands still, and puts an alert or a countdown by the
/// first. Tells whether that has shown all of the `prompt`.
pub(super) fn draw(ui: &mut Ui, scene: &Scene, prompt: &Banner, layout: &Layout) -> bool {
    let (world, board, stage) = (scene.board.world(), layout.board, layout.stage);
    if prompt.kind == BannerKind::Passing {
        return false;
    }
    let head = |&(id, _): &(SnakeId, String)| {
        let Point { x, y } = board.centre_of(world.snake(id).head());
        Area::new(x, y, 0.0, 0.0).centred(board.cell, board.cell)
    };
    let mut taken = Vec::from_iter(scene.players.iter().map(head));
    for (id, name) in &scene.players {
        taken.push(tag(ui, world.snake(*id), name, &taken, layout));
    }
    let player = scene.players.first().map(|&(id, _)| world.snake(id));
    let Some(snake) = player.or_else(|| scene.board.snakes().next()) else { return false };
    let reach = board.cell + ui.px(if scene.players.is_empty() { 10.0 } else { TAG + 16.0 });
    let place = |size: (f32, f32)| {
        // Two players share the middle, unless a head is there.
        let middle = board.area.centred(size.0, size.1);
        let is_clear = |&(id, _): &(SnakeId, String)| {
            !middle.inset(-reach, -reach).contains(board.centre_of(world.snake(id).head()))
        };
        let is_shared = scene.players.len() > 1 && scene.players.iter().all(is_clear);
        clear_of(
            &taken,
            if is_shared { middle } else { beside(snake, size, reach, layout).0 },
            stage,
        )
    };
    let palette = ui.palette;
    match prompt.kind {
        BannerKind::Countdown(count) => {
            let side = ui.px(76.0);
            let disc = place((side, side));
            glass(ui, disc, side);
            ui.write(&count.to_string(), disc, Style(48.0, palette.text, Align::Centre));
            false
        }
        BannerKind::Alert => {
            let padding = ui.px(8.0);
            let widths = prompt.text.iter().map(|sentence| ui.width(sentence, 14.0));
            let width = widths.fold(ui.width(&prompt.heading, 24.0), f32::max) + 4.0 * padding;
            let width = width.min(stage.width - padding);
            let text = banner::text_height(ui, &prompt.text, 14.0, width - 2.0 * padding);
            let card = place((width, ui.px(32.0) + text + 2.0 * padding));
            glass(ui, card, ui.px(12.0));
            let mut room = card.inset(padding, padding);
            let heading = room.cut_top(ui.px(32.0));
            ui.block(&prompt.heading, heading, Style(24.0, palette.accent, Align::Centre));
            banner::sentences(ui, &prompt.text, 14.0, &mut room);
            true
        }
        _ => false,
    }
}

/// A wide ring around the head of a snake that has come back, which catches the eye from afar.
pub(super) fn mark_return(ui: &mut Ui, scene: &Scene, board: Viewport) {
    let Some(snake) = scene.returned.map(|id| scene.board.world().snake(id)) else { return };
    let (head, unit) = (board.centre_of(snake.head()), board.cell.max(ui.px(16.0)));
    if board.area.contains(head) {
        ui.canvas.pen(head, unit).ring(1.5, 0.14, ui.palette.text);
    }
}

/// A card through which the board shows, since the next key may set the snake off under it.
fn glass(ui: &mut Ui, area: Area, radius: f32) {
    let (mut card, line) = (Canvas::new(area.width as u32, area.height as u32), ui.px(2.0));
    card.plate(card.area(), radius, ui.palette.accent);
    card.plate(card.area().inset(line, line), radius - line, ui.palette.background);
    card.fade(0.8);
    ui.canvas.stamp(&card, Point::from_xy(area.x, area.y));
}

/// `area` within `stage`, moved up or down by as little as takes it off all that is `taken`.
fn clear_of(taken: &[Area], area: Area, stage: Area) -> Area {
    let steps = (0..stage.height as u16).flat_map(|step| [f32::from(step), -f32::from(step)]);
    let mut places = steps.map(|down| Area { y: area.y + down, ..area }.moved_into(stage));
    let is_clear = |place: &Area| !taken.iter().any(|other| other.overlaps(*place));
    places.find(is_clear).unwrap_or(area.moved_into(stage))
}

/// Returns the area of its plate.
fn tag(ui: &mut Ui, snake: Snake, name: &str, taken: &[Area], layout: &Layout) -> Area {
    let board = layout.board;
    let (size, tip) = ((ui.width(name, 14.0) + ui.px(16.0), ui.px(TAG)), ui.px(6.0));
    let (plate, is_above) = beside(snake, size, board.cell / 2.0 + tip + 2.0, layout);
    let plate = clear_of(taken, plate, layout.stage);
    let color = ui.palette.of(Tile::Head(snake.id(), snake.heading()));
    let x = board.centre_of(snake.head()).x.clamp(plate.x + tip, plate.right() - tip);
    let (y, turn) = if is_above { (plate.bottom() - 1.0, 0.0) } else { (plate.y + 1.0, 180.0) };
    let mut pen = ui.canvas.pen(Point::from_xy(x, y), tip);
    pen.at((0.0, 0.0), turn, 1.0).polygon(&[(-1.0, 0.0), (1.0, 0.0), (0.0, 1.2)], color);
    ui.plate(plate, color);
    ui.write(name, plate, Style(14.0, color.ink(), Align::Centre));
    plate
}

/// An area of this size, `reach` from the head and off the way ahead, and whether it is above it.
fn beside(snake: Snake, (width, height): (f32, f32), reach: f32, layout: &Layout) -> (Area, bool) {
    let (head, window, field) =
        (layout.board.centre_of(snake.head()), layout.stage, layout.board.outline());
    let (fits_above, fits_below) =
        (head.y - reach - height >= field.y, head.y + reach + height <= field.bottom());
    let is_above = fits_above && !(snake.heading() == Direction::Up && fits_below);
    let bounds = if width <= field.width { field } else { window };
    let x = (head.x - width / 2.0).min(bounds.right() - width).max(bounds.x);
    let y = if is_above { head.y - reach - height } else { head.y + reach };
    (Area::new(x, y, width, height).moved_into(window), is_above)
}
