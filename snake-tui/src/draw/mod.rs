//! From a view to characters on a canvas.

mod bars;
mod field;
mod fit;
mod line;
mod page;
mod panel;
mod parts;
mod scene;

use snake_core::Size;
use snake_core::app::{Content, Language, Message, View};

use crate::canvas::{Canvas, Style};
pub(crate) use fit::Camera;
use parts::Kit;

const LEAST: Size = Size::new(24, 8);

/// Whether the canvas is large enough to play on.
pub(crate) fn fits(canvas: &Canvas) -> bool {
    canvas.width >= LEAST.width().into() && canvas.height >= LEAST.height().into()
}

pub(crate) fn view(canvas: &mut Canvas, view: &View, language: Language, camera: &mut Camera) {
    if !fits(canvas) {
        let lines = line::wrap(
            &language.message(Message::TerminalTooSmall(LEAST)),
            canvas.width,
            Style::default(),
        );
        for (y, line) in (0..).zip(lines) {
            line.draw(canvas, 0, y, canvas.width);
        }
        return;
    }
    let kit = Kit::new(view.skin, canvas.traits);
    canvas.fill(kit.palette.background);
    match &view.content {
        Content::Page(content) => page::draw(canvas, &kit, content, view),
        Content::Scene(content) => scene::draw(canvas, &kit, content, view, camera),
    }
}
