//! What stands on the board near a player's head, since that is where they are looking.

use snake_core::app::{Banner, BannerKind, Scene, Tile};
use snake_core::{Direction, Snake, SnakeId};
use tiny_skia::Point;

use super::ui::{Align, Style, Ui};
use crate::board::Viewport;
use crate::paint::{Area, Canvas, Tint};

/// The height of a player's name.
const TAG: f32 = 22.0;

/// Names each player's snake while the board stands still, and puts an alert or a countdown by the
/// first. Tells whether that has shown the `prompt`'s heading and first sentence.
pub(super) fn draw(ui: &mut Ui, scene: &Scene, prompt: &Banner, board: Viewport) -> bool {
    let world = scene.board.world();
    if prompt.kind == BannerKind::Passing {
        return false;
    }
    for (id, name) in &scene.players {
        tag(ui, world.snake(*id), name, board);
    }
    let Some(snake) = scene.board.snakes().next() else { return false };
    let reach = board.cell + ui.px(if scene.players.is_empty() { 10.0 } else { TAG + 16.0 });
    let place = |ui: &Ui, size: (f32, f32)| {
        // Two players share the middle, unless a head is there.
        let middle = board.area.centred(size.0, size.1);
        let is_clear = |&(id, _): &(SnakeId, String)| {
            !middle.inset(-reach, -reach).contains(board.centre_of(world.snake(id).head()))
        };
        let is_shared = scene.players.len() > 1 && scene.players.iter().all(is_clear);
        if is_shared { middle } else { beside(ui, snake, size, reach, board).0 }
    };
    let palette = ui.palette;
    match prompt.kind {
        BannerKind::Countdown(count) => {
            let side = ui.px(76.0);
            let disc = place(ui, (side, side));
            glass(ui, disc, side);
            ui.write(&count.to_string(), disc, Style(48.0, palette.text, Align::Centre));
            false
        }
        BannerKind::Alert => {
            let (padding, sentence) = (ui.px(8.0), prompt.text.first().map_or("", String::as_str));
            let width =
                ui.width(&prompt.heading, 24.0).max(ui.width(sentence, 14.0)) + 4.0 * padding;
            let card = place(ui, (width.min(ui.canvas.area().width), ui.px(54.0) + 2.0 * padding));
            glass(ui, card, ui.px(12.0));
            let mut room = card.inset(padding, padding);
            ui.write(
                &prompt.heading,
                room.cut_top(ui.px(32.0)),
                Style(24.0, palette.accent, Align::Centre),
            );
            ui.write(sentence, room, Style(14.0, palette.text, Align::Centre));
            true
        }
        _ => false,
    }
}

/// A card through which the board shows, since the next key may set the snake off under it.
fn glass(ui: &mut Ui, area: Area, radius: f32) {
    let (mut card, line) = (Canvas::new(area.width as u32, area.height as u32), ui.px(2.0));
    card.plate(card.area(), radius, ui.palette.accent);
    card.plate(card.area().inset(line, line), radius - line, ui.palette.background);
    card.fade(0.7);
    ui.canvas.stamp(&card, Point::from_xy(area.x, area.y));
}

fn tag(ui: &mut Ui, snake: Snake, name: &str, board: Viewport) {
    let (size, tip) = ((ui.width(name, 14.0) + ui.px(16.0), ui.px(TAG)), ui.px(6.0));
    let (plate, is_above) = beside(ui, snake, size, board.cell / 2.0 + tip + 2.0, board);
    let color = ui.palette.of(Tile::Head(snake.id(), snake.heading()));
    let x = board.centre_of(snake.head()).x.clamp(plate.x + tip, plate.right() - tip);
    let (y, turn) = if is_above { (plate.bottom() - 1.0, 0.0) } else { (plate.y + 1.0, 180.0) };
    let mut pen = ui.canvas.pen(Point::from_xy(x, y), tip);
    pen.at((0.0, 0.0), turn, 1.0).polygon(&[(-1.0, 0.0), (1.0, 0.0), (0.0, 1.2)], color);
    ui.plate(plate, color);
    ui.write(name, plate, Style(14.0, color.ink(), Align::Centre));
}

/// An area of this size, `reach` from the head and off the way ahead, and whether it is above it.
fn beside(
    ui: &Ui,
    snake: Snake,
    (width, height): (f32, f32),
    reach: f32,
    board: Viewport,
) -> (Area, bool) {
    let (head, window, field) = (board.centre_of(snake.head()), ui.canvas.area(), board.outline());
    let (fits_above, fits_below) =
        (head.y - reach - height >= field.y, head.y + reach + height <= field.bottom());
    let is_above = fits_above && !(snake.heading() == Direction::Up && fits_below);
    let bounds = if width <= field.width { field } else { window };
    let x = (head.x - width / 2.0).min(bounds.right() - width).max(bounds.x);
    let y = if is_above { head.y - reach - height } else { head.y + reach };
    (Area::new(x.round(), y.min(window.bottom() - height).round(), width, height), is_above)
}
