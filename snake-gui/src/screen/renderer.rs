use snake_core::app::{App, Board, Content, Frame, Message, Skin};
use snake_core::{Direction, Position, Size};

use super::ui::{Align, Style, Ui};
use super::{page, scene};
use crate::board::{BoardPainter, Viewport};
use crate::paint::{Area, Canvas, FontError, Fonts, Picture};
use crate::pointer::{Clicks, Fingers, Hit, Hotspots, Mouse, Pointer};

/// In a window with a shorter side than this, there is nothing to play by.
const SHORTEST_SIDE: u16 = 48;
/// How far text and buttons shrink in a small window: for a mouse, and for a finger.
const LEAST_SCALE: [f32; 2] = [0.72, 0.9];

/// Draws the game into a buffer, and passes on what a mouse or a finger does to that picture.
///
/// It needs no display and no files. [The crate's page](crate) has an example.
pub struct Renderer {
    canvas: Canvas,
    fonts: Fonts,
    board: BoardPainter,
    page: page::Memory,
    density: f32,
    is_export: bool,
    pub(super) hotspots: Hotspots,
    lacks_room: bool,
    clicks: Clicks,
    mouse: Mouse,
    fingers: Fingers,
    /// What to light up as being under the mouse.
    hovered: Option<Hit>,
    /// The revision and the size of the last picture, unless it is out of date for another reason.
    drawn: Option<(u64, Size)>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self::new()
    }
}

impl Renderer {
    /// The most pixels along a side of a picture.
    pub const LONGEST_SIDE: u16 = 8192;

    /// A renderer that has drawn nothing yet.
    pub fn new() -> Self {
        Self {
            canvas: Canvas::new(1, 1),
            fonts: Fonts::new(),
            board: BoardPainter::new(),
            page: page::Memory::default(),
            density: 1.0,
            is_export: false,
            hotspots: Hotspots::default(),
            lacks_room: false,
            clicks: Clicks::default(),
            mouse: Mouse::default(),
            fingers: Fingers::default(),
            hovered: None,
            drawn: None,
        }
    }

    /// A renderer that leaves no room for buttons.
    #[cfg(feature = "desktop")]
    pub(crate) fn for_export() -> Self {
        Self { is_export: true, ..Self::new() }
    }

    /// Whether a picture of this many pixels shows the game, and not just a message.
    #[cfg(feature = "desktop")]
    pub(crate) fn fits(size: Size) -> bool {
        size.width().min(size.height()) >= SHORTEST_SIDE
    }

    /// Draws `app` on `size` pixels, unless it would look as it did at the last call.
    /// It paints only what has [changed](Picture::changes). Keep to one app for each renderer.
    pub fn update(&mut self, app: &App, size: Size) -> Option<Picture<'_>> {
        let state = Some((app.revision(), size));
        if self.drawn == state {
            return None;
        }
        self.resize(size);
        self.canvas.defer();
        self.cover(&app.view());
        self.canvas.paint_changes();
        self.drawn = state;
        Some(Picture(&self.canvas))
    }

    /// Draws any `view`, such as that of a [`Reel`](snake_core::app::Reel), on `size` pixels.
    pub fn draw(&mut self, view: &Frame, size: Size) -> Picture<'_> {
        self.resize(size);
        self.cover(view);
        Picture(&self.canvas)
    }

    fn resize(&mut self, size: Size) {
        let side = |pixels: u16| u32::from(pixels.min(Self::LONGEST_SIDE));
        if self.canvas.resize(side(size.width()), side(size.height())) {
            self.fonts.forget();
        }
    }

    fn cover(&mut self, view: &Frame) {
        let window = self.canvas.area();
        self.canvas.fill(window, view.skin.window_palette().background);
        self.compose(view, window);
    }

    /// Draws a board alone, with cells of `cell` pixels and half a cell around it. They are smaller
    /// if the picture would be past [`LONGEST_SIDE`](Self::LONGEST_SIDE).
    ///
    /// ```
    /// use snake_core::app::{Board, Skin};
    /// use snake_core::{Rules, Size, World};
    ///
    /// let (world, mut renderer) = (World::new(Rules::classic(), 1), snake_gui::Renderer::new());
    /// let picture = renderer.draw_board(&Board::of(&world), Skin::default(), 10);
    /// assert_eq!(picture.size(), Size::new(210, 210));
    /// assert!(picture.pixels().min() < picture.pixels().max());
    /// ```
    pub fn draw_board(&mut self, board: &Board, skin: Skin, cell: u16) -> Picture<'_> {
        let field = board.world().rules().size();
        let border = 1 + 2 * Viewport::ring(skin.shapes()) as u16;
        let [columns, rows] = [field.width() + border, field.height() + border];
        let cell = cell.clamp(1, Self::LONGEST_SIDE / columns.max(rows));
        self.resize(Size::new(columns * cell, rows * cell));
        let room = self.canvas.area();
        self.canvas.fill(room, skin.window_palette().background);
        (self.drawn, self.hotspots, self.board.outlines) = (None, Hotspots::default(), false);
        let viewport = Viewport::with_cell(field, skin.shapes(), room, cell.into());
        self.board.draw(&mut self.canvas, &mut self.fonts, board, &[], skin, viewport);
        Picture(&self.canvas)
    }

    /// Lays `view` out in `window`, and draws as much of that as lies on the canvas.
    pub(super) fn compose(&mut self, view: &Frame, mut window: Area) {
        (self.drawn, self.fonts.has_lacked, self.lacks_room) = (None, false, false);
        self.hotspots = Hotspots { window, ..Hotspots::default() };
        self.board.outlines = view.outlines;
        let palette = view.skin.window_palette();
        let least_scale = LEAST_SCALE[usize::from(view.is_for_touch)] * self.density;
        let ui = &mut Ui {
            canvas: &mut self.canvas,
            fonts: &mut self.fonts,
            hotspots: &mut self.hotspots,
            window,
            skin: view.skin,
            palette,
            hovered: self.hovered,
            is_export: self.is_export,
            is_for_touch: view.is_for_touch,
            density: self.density,
            scale: (window.width.min(window.height) / 600.0).max(least_scale),
        };
        match &view.content {
            _ if window.width.min(window.height) < SHORTEST_SIDE.into() => {
                let message = view.language.message(Message::WindowTooSmall);
                ui.paragraph(&message, &mut window, Style(13.0, palette.text, Align::Left));
            }
            Content::Page(content) => {
                page::draw(ui, content, view, &mut self.page, &mut self.board)
            }
            Content::Scene(content) => {
                self.lacks_room = !scene::draw(ui, view, content, &mut self.board)
            }
        }
    }

    /// Tells `app` what `pointer` means on the last picture: a click, a swipe, a seek or a scroll.
    ///
    /// A finger turns [`App::set_touch`] on, and a click turns it off.
    pub fn point(&mut self, app: &mut App, pointer: Pointer) {
        let (spots, before) = (&self.hotspots, self.hovered);
        match pointer {
            Pointer::MouseAt(at) => self.hovered = self.mouse.go_to(at, app, spots),
            Pointer::MouseDown(at) => {
                app.set_touch(false);
                self.hovered = self.mouse.press(at, app, spots);
                if let Some(Hit::Target(target)) = self.hovered {
                    self.clicks.click((target, at), self.density, app);
                }
            }
            Pointer::MouseUp => self.mouse.release(),
            Pointer::MouseGone => {
                app.hover(None);
                self.hovered = None;
            }
            Pointer::WheelUp => Mouse::turn_wheel(Direction::Up, app),
            Pointer::WheelDown => Mouse::turn_wheel(Direction::Down, app),
            Pointer::FingerDown(finger, at) => {
                app.set_touch(true);
                self.hovered = None;
                self.fingers.press(finger, at, app, spots);
            }
            Pointer::FingerAt(finger, at) => {
                let rows = self.fingers.go_to((finger, at), self.density, app, spots);
                self.page.list.scroll(rows);
                self.drawn.take_if(|_| rows != 0);
            }
            Pointer::FingerUp(finger) => {
                if let Some(tap) = self.fingers.lift(finger, app, spots) {
                    self.clicks.click(tap, self.density, app);
                }
            }
            Pointer::FingerLost(finger) => self.fingers.lose(finger, app),
        }
        self.drawn.take_if(|_| self.hovered != before);
    }

    /// Whether the mouse is on something that it can click, and so should be a hand.
    pub fn is_mouse_on_control(&self) -> bool {
        self.hovered.is_some()
    }

    /// Sets how many pixels the screen has for each of an ordinary screen's, as a browser's
    /// `devicePixelRatio` tells. Text then stays readable on a phone. It is held between 0.25 and 8.
    pub fn set_density(&mut self, density: f32) {
        let density = if density.is_nan() { 1.0 } else { density.clamp(0.25, 8.0) };
        if self.density != density {
            (self.density, self.drawn) = (density, None);
        }
    }

    /// Whether the last picture had a character that no font has, and shows `□` for it.
    pub fn lacks_characters(&self) -> bool {
        self.fonts.has_lacked
    }

    /// Whether the last picture had no room for its briefing. Call [`App::open_briefing`] then.
    pub fn lacks_room_for_briefing(&self) -> bool {
        self.lacks_room
    }

    /// Adds a font for the characters that the others lack. Without the feature `chinese-font`,
    /// Chinese needs this crate's `fonts/hanzi.otf`.
    ///
    /// # Errors
    ///
    /// If `file` is no font.
    pub fn add_font(&mut self, file: Vec<u8>) -> Result<(), FontError> {
        self.drawn = None;
        self.fonts.add(file)
    }

    /// What lies at this pixel of the last picture.
    pub fn hit(&self, at: Position) -> Option<Hit> {
        self.hotspots.hit(at)
    }
}

impl std::fmt::Debug for Renderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Renderer").field("density", &self.density).finish_non_exhaustive()
    }
}
