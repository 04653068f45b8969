use snake_core::Size;
use snake_core::app::{Content, Language, Message, View};
use tiny_skia::{Pixmap, Point};

use super::ui::{Align, Hit, Hotspots, Style, Ui};
use super::{banner, page, scene, seek_bar};
use crate::board::BoardPainter;
use crate::paint::{Canvas, Fonts};

/// In a window with a shorter side than this, there is nothing to play by.
const SHORTEST_SIDE: u16 = 48;

/// Draws views, with no need of a display.
pub struct Renderer {
    canvas: Canvas,
    fonts: Fonts,
    board: BoardPainter,
    hotspots: Hotspots,
    page: page::Memory,
    is_export: bool,
    /// What to light up as being under the mouse.
    pub hovered: Option<Hit>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self {
            canvas: Canvas::new(1, 1),
            fonts: Fonts::new(),
            board: BoardPainter::new(),
            hotspots: Hotspots::default(),
            page: page::Memory::default(),
            is_export: false,
            hovered: None,
        }
    }
}

impl Renderer {
    /// A renderer that leaves no room for buttons.
    pub fn for_export() -> Self {
        Self { is_export: true, ..Self::default() }
    }

    /// Whether a picture of this many pixels shows the game, and not just a message.
    pub fn fits(size: Size) -> bool {
        size.width().min(size.height()) >= SHORTEST_SIDE
    }

    /// Draws `view` on `size` pixels, all of them opaque.
    pub fn draw(&mut self, view: &View, language: Language, size: Size) -> &Pixmap {
        if self.canvas.resize(size.width().into(), size.height().into()) {
            self.fonts.forget();
        }
        self.hotspots = Hotspots::default();
        self.board.outlines = view.outlines;
        let mut window = self.canvas.area();
        let palette = view.skin.window_palette();
        self.canvas.fill(window, palette.background);
        let ui = &mut Ui {
            canvas: &mut self.canvas,
            fonts: &mut self.fonts,
            hotspots: &mut self.hotspots,
            skin: view.skin,
            palette,
            hovered: self.hovered,
            is_export: self.is_export,
            scale: (window.width / 600.0).min(window.height / 600.0).max(0.72),
        };
        if !Self::fits(size) {
            let message = language.message(Message::WindowTooSmall);
            ui.paragraph(&message, &mut window, Style(13.0, palette.text, Align::Left));
            return self.canvas.pixmap();
        }
        let notice_room = match &view.content {
            Content::Page(content) => {
                page::draw(ui, content, view, &mut self.page, &mut self.board)
            }
            Content::Scene(content) => scene::draw(ui, view, content, &mut self.board),
        };
        if let Some(notice) = &view.notice {
            banner::notice(ui, notice, notice_room);
        }
        self.canvas.pixmap()
    }

    /// What lies at this pixel of the last picture.
    pub fn hit(&self, x: f32, y: f32) -> Option<Hit> {
        let point = Point::from_xy(x, y);
        let target = self.hotspots.targets.iter().rfind(|(area, _)| area.contains(point));
        let on_bar = self.hotspots.seek_bar.filter(|(area, _)| area.contains(point));
        target.map(|&(_, target)| Hit::Target(target)).or(on_bar.and(self.drag(x)))
    }

    /// The tick of the seek bar in this column of pixels, however far the mouse has strayed.
    pub fn drag(&self, x: f32) -> Option<Hit> {
        self.hotspots.seek_bar.map(|(area, bar)| Hit::Tick(seek_bar::tick_at(area, bar, x)))
    }
}
