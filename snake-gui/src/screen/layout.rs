//! Shares a window between a board and what goes around it.
//!
//! Nothing that changes during a game has a say, so the board never moves under the player.

use snake_core::app::{Banner, BannerKind, Scene, Skin, StatusPlace};
use tiny_skia::Point;

use super::ui::Ui;
use super::{button_grid, buttons, seek_bar, standings};
use crate::board::Viewport;
use crate::paint::Area;

const PANEL: f32 = 200.0;
/// The width of a column of buttons for fingers.
const BUTTON_COLUMN: f32 = 116.0;
const MARGIN: f32 = 12.0;
pub(super) const LINE: f32 = 28.0;
/// The least share of its own size at which an original's window is still readable.
const LEAST_ZOOM: f32 = 0.7;
/// The least height of a border that holds text, in pixels of an ordinary screen.
const LEAST_FRAME: f32 = 13.0;

/// Where the heading, the figures and the banner go.
#[derive(Clone, Copy, Debug)]
pub(super) enum Status {
    /// In a panel beside the board.
    Panel(Area),
    /// Above the board. Without an area of their own, the figures are in its frame.
    Above { title: Area, figures: Option<Area> },
    /// On the board, which fills this window of an original.
    Overlay(Area),
    /// There is room for the board alone.
    Nowhere,
}

pub(super) struct Layout {
    pub(super) board: Viewport,
    pub(super) status: Status,
    pub(super) buttons: Area,
    pub(super) seek_bar: Area,
    /// What an original's window has to spare on the right of its field. The buttons go there.
    pub(super) strip: Area,
    /// What is left over below the board.
    pub(super) spare: Area,
    /// What a card may cover: the board and the room around it, but no figure and no button.
    pub(super) stage: Area,
}

impl Layout {
    pub(super) fn new(ui: &Ui, scene: &Scene, mut window: Area) -> Self {
        let (whole, skin) = (window, ui.skin);
        if let Some(original) = Self::original(ui, scene, window) {
            return original;
        }
        let nothing = Area::default();
        if window.width < 200.0 * ui.density || window.height < 170.0 * ui.density {
            let board = Viewport::fit(&scene.board, skin.shapes(), window, 3.0 * ui.density);
            return Self {
                board,
                status: Status::Nowhere,
                buttons: nothing,
                seek_bar: nothing,
                strip: nothing,
                spare: nothing,
                stage: window,
            };
        }
        let margin = ui.px(if ui.is_for_touch { MARGIN / 2.0 } else { MARGIN });
        let buttons = if !ui.is_for_touch {
            let rows = buttons::rows(ui, window.width, scene.seek_bar.is_some());
            let bar = ui.px(buttons::BAR + 32.0 * (rows - 1) as f32);
            window.cut_bottom(if ui.is_export { margin } else { bar })
        } else if window.width > window.height {
            // On its side, a phone has no height to spare.
            let column = window.cut_right(ui.px(BUTTON_COLUMN));
            window.cut_bottom(margin);
            column
        } else {
            window.cut_bottom(ui.px(2.0 * button_grid::ROW + 4.0))
        };
        let seek_bar = window.cut_bottom(scene.seek_bar.map_or(0.0, |_| seek_bar::height(ui)));
        window.cut_top(margin);
        let (board, status) = arrange(ui, scene, skin, window.inset(margin, 0.0));
        // A result has its buttons on its card.
        let has_card = |it: &Banner| it.is_final && it.kind != BannerKind::Passing;
        let mut stage = if scene.banner.as_ref().is_some_and(has_card) { whole } else { window };
        let (mut spare, outline) = (nothing, board.outline());
        match status {
            Status::Panel(panel) => stage.width = panel.x - stage.x,
            Status::Above { title, figures } => {
                let top = figures.map_or(board.area.y + board.cell, Area::bottom);
                stage.cut_top(top - stage.y);
                let below = outline.bottom() + margin;
                spare = Area::new(title.x, below, title.width, window.bottom() - below);
            }
            Status::Overlay(_) | Status::Nowhere => {}
        }
        Self { board, status, buttons, seek_bar, strip: nothing, spare, stage }
    }

    /// The window of an original, for a field of the original's size.
    fn original(ui: &Ui, scene: &Scene, window: Area) -> Option<Self> {
        let skin = ui.skin;
        let (own, world) = (skin.window_size()?, scene.board.world());
        let [width, height, cell] = [own.width, own.height, own.cell].map(|pixels| pixels as f32);
        let size = world.rules().size();
        let exact = Viewport::whole(size, skin.shapes(), Point::zero(), cell).area;
        let fills =
            [width - exact.width, height - exact.height].map(|gap| (0.0..cell).contains(&gap));
        let zoom = (cell * (window.width / width).min(window.height / height)).floor() / cell;
        if fills != [true; 2]
            || zoom < LEAST_ZOOM * ui.density
            || ui.is_for_touch
            || world.snake_count() > 1
            || scene.seek_bar.is_some()
        {
            return None;
        }
        let frame = window.centred((width * zoom).round(), (height * zoom).round());
        let corner = Point::from_xy(frame.x, frame.y);
        Some(Self {
            board: Viewport::whole(size, skin.shapes(), corner, (cell * zoom).round()),
            status: Status::Overlay(frame),
            buttons: { frame }.cut_bottom(ui.px(30.0)),
            seek_bar: Area::default(),
            spare: Area::default(),
            stage: frame,
            strip: { frame }.cut_right(((width - exact.width) * zoom - 1.0).round().max(0.0)),
        })
    }
}

/// A panel where the skin asks for one and it costs the board little; otherwise lines above.
fn arrange(ui: &Ui, scene: &Scene, skin: Skin, room: Area) -> (Viewport, Status) {
    let (world, shapes) = (scene.board.world(), skin.shapes());
    let cell = |room| Viewport::largest_cell(world.rules().size(), shapes, room);
    let (line, gap, panel) = (ui.px(LINE), ui.px(MARGIN + 4.0), ui.px(PANEL));
    let is_upright_phone = ui.is_for_touch && room.width < room.height;
    let has_table = has_table(scene);
    let widest = room.width - if is_upright_phone { gap } else { 0.0 };
    let least_width = ui.px(if has_table { 680.0 } else { 420.0 }).min(widest);
    let mut for_figures = match has_table {
        true => line + standings::height(ui, scene, least_width, standings::LEAST_ROW),
        false => line * f32::from(1 + u8::from(room.width < room.height)),
    };
    let below = |height: f32| Area::new(room.x, room.y + height, room.width, room.height - height);
    let beside = Area::new(room.x, room.y, room.width - panel - gap, room.height);

    let panel_suits =
        room.height >= ui.px(if ui.is_for_touch { 280.0 } else { 400.0 }) && beside.width >= panel;
    if skin.status_place() == StatusPlace::Panel
        && panel_suits
        && cell(beside) >= 0.85 * cell(below(line + for_figures))
    {
        let board = Viewport::fit(&scene.board, shapes, beside, ui.least_cell());
        let outline = board.outline();
        let height = outline.height.max(ui.px(500.0)).min(room.height);
        let Area { y, .. } = room.centred(panel, height);
        return (board, Status::Panel(Area::new(outline.right() + gap, y, panel, height)));
    }

    let in_frame = skin.status_place() == StatusPlace::Frame
        && !has_table
        && !is_upright_phone
        && cell(below(line)) >= LEAST_FRAME * ui.density;
    if in_frame {
        for_figures = 0.0;
    }
    let for_board = below(line + for_figures + ui.px(4.0));
    let mut board = Viewport::fit(&scene.board, shapes, for_board, ui.least_cell());
    if is_upright_phone {
        // Spare room goes below the board, where a thumb swipes without hiding it.
        board.area.y -= ((board.outline().y - for_board.y) * 0.9).floor();
    }
    let outline = board.outline();
    let width = outline.width.max(least_width).min(widest);
    let mut above = room.centred(width, 0.0);
    (above.y, above.height) = (outline.y - line - for_figures - ui.px(4.0), line + for_figures);
    let title = above.cut_top(line);
    (board, Status::Above { title, figures: (!in_frame).then_some(above) })
}

/// Whether the snakes' figures above a board are a table. Two scores alone fit on a line.
pub(super) fn has_table(scene: &Scene) -> bool {
    standings::rows(scene).len() > 2 || scene.columns.len() > 1
}
