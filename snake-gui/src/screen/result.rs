//! The result of a game, and what to do next.

use snake_core::app::{Banner, Button, Scene};

use super::banner::{fitting_size, sentences, text_height};
use super::layout::Layout;
use super::ui::{Align, Style, Ui};
use super::{buttons, confetti, stars};
use crate::paint::Area;

/// A card on the half of the board away from the crash, and clear of the figures.
pub(super) fn draw(
    ui: &mut Ui,
    banner: &Banner,
    scene: &Scene,
    choices: &[Button],
    layout: &Layout,
) {
    let (board, stage) = (layout.board, layout.stage.inset(ui.px(4.0), ui.px(4.0)));
    let padding = ui.px(16.0).min(stage.height / 28.0).round();
    let width = ui.px(if ui.is_for_touch { 370.0 } else { 430.0 }).min(stage.width);
    let inner = width - 2.0 * padding;
    let is_roomy = stage.height >= ui.px(320.0);
    let (heading_size, size) = if is_roomy { (30.0, 18.0) } else { (20.0, 15.0) };
    let heading = ui.px(heading_size * 1.5);
    let for_stars = banner.stars.map_or(0.0, |_| ui.px(heading_size * 1.7));
    let has_choices = !choices.is_empty() && stage.height >= ui.px(140.0);
    let for_choices = if has_choices { buttons::choices_height(ui, choices, inner) } else { 0.0 };
    let around = heading + for_stars + for_choices + 2.5 * padding;
    let size =
        fitting_size(ui, &banner.text, size, Area::new(0.0, 0.0, inner, stage.height - around));
    let height = (around + text_height(ui, &banner.text, size, inner)).ceil().min(stage.height);

    let mut card = board.area.centred(width, height);
    let clear = board.cell * 2.0;
    let crash = scene.board.crashes().next().map(|at| board.centre_of(at));
    if let Some(crash) = crash.filter(|&crash| card.inset(-clear, -clear).contains(crash)) {
        let is_low = crash.y > stage.centre().y;
        card.y = if is_low { crash.y - clear - height } else { crash.y + clear };
    }
    let card = card.moved_into(stage);

    if banner.celebrates {
        confetti::around(ui, card, stage);
    }
    ui.card(card, if banner.celebrates { confetti::GOLD } else { ui.palette.accent });
    if let [only] = choices {
        ui.hotspots.elsewhere = Some(only.target);
    }
    let mut room = card.inset(padding, padding);
    if has_choices {
        buttons::choices(ui, choices, room.cut_bottom(for_choices));
    }
    let title = room.cut_top(heading);
    ui.block(&banner.heading, title, Style(heading_size, ui.palette.accent, Align::Centre));
    if let Some(earned) = banner.stars {
        stars::draw(ui, earned, room.cut_top(for_stars), [ui.surface(0.08), ui.palette.text]);
    }
    sentences(ui, &banner.text, size, &mut room);
}
