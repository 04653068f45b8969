//! Every screen at the sizes of phones and windows: no text is cut, and none lies on anything else.

#[path = "../../tests/frames/crowd.rs"]
mod crowd;
#[path = "../../../snake-core/tests/common/party.rs"]
mod party;
#[path = "../../tests/frames/tour.rs"]
mod tour;

use std::collections::BTreeSet;

use snake_core::app::{App, BannerKind, Content, Frame, Language, Skin};

use super::Renderer;
use crate::paint::Area;
use crate::pointer::Hotspots;

const SIZES: [(f32, f32); 4] = [(320.0, 568.0), (640.0, 360.0), (800.0, 600.0), (1920.0, 1080.0)];

/// What is wrong with the picture of `view` whose `spots` these are.
fn faults(view: &Frame, spots: &Hotspots) -> Vec<String> {
    let mut faults = Vec::new();
    let texts = Vec::from_iter(spots.texts.iter().filter(|(text, ..)| !text.trim().is_empty()));
    let all_text: String = texts.iter().flat_map(|(text, ..)| text.split(' ')).collect();
    let shows = |text: &str| all_text.contains(&text.replace(' ', ""));
    for (index, &(text, area, is_cut)) in texts.iter().enumerate() {
        let area = area.inset(1.0, 1.0);
        let is_outside = area.x.min(area.y) < 0.0
            || area.right() > spots.window.right()
            || area.bottom() > spots.window.bottom();
        if *is_cut || is_outside {
            faults.push(format!("{text:?} is cut"));
        }
        let below = texts[..index].iter().filter(|(_, other, _)| other.overlaps(area));
        faults.extend(below.map(|(other, ..)| format!("{text:?} lies on {other:?}")));
        for button in &view.buttons {
            let is_own = button.label.contains(text.trim()) || button.key.as_ref() == Some(text);
            let is_hit =
                |&(place, target): &(Area, _)| target == button.target && place.overlaps(area);
            // A click anywhere on the orchard pauses.
            let mut plates =
                spots.targets.iter().filter(|(place, _)| place.height < spots.window.height / 2.0);
            if !is_own && plates.any(is_hit) {
                faults.push(format!("{text:?} lies on the button {:?}", button.label));
            }
        }
        if spots.field.overlaps(area) && !may_lie_on_the_field(text, view) {
            faults.push(format!("{text:?} lies on the field"));
        }
    }
    let mut wanted = Vec::new();
    match &view.content {
        Content::Page(page) => {
            let rows = Vec::from_iter(page.rows.iter().map(|row| &row.cells));
            if BTreeSet::from_iter(&rows).len() < rows.len() {
                faults.push("two rows read the same".into());
            }
            wanted.extend(page.rows.iter().filter(|row| row.selected).flat_map(|row| &row.cells));
            wanted.extend(page.text.iter().chain(&page.hint).chain(&view.notice));
        }
        Content::Scene(scene) => {
            let snakes = scene.stats.iter().filter(|stat| stat.snake.is_some());
            wanted.extend(snakes.clone().flat_map(|it| [&it.value].into_iter().chain(&it.others)));
            // A player may choose a name too long for any table.
            wanted.extend(snakes.map(|it| &it.label).filter(|name| name.chars().count() <= 8));
            let still = scene.banner.iter().filter(|banner| banner.kind != BannerKind::Passing);
            wanted.extend(still.flat_map(|banner| banner.text.iter().chain(&view.notice)));
        }
    }
    faults.extend(
        wanted.into_iter().filter(|text| !shows(text)).map(|it| format!("{it:?} is missing")),
    );
    faults
}

/// A result, the names of the players, and the card of a pause or a countdown stand on a still field.
fn may_lie_on_the_field(text: &str, view: &Frame) -> bool {
    let Content::Scene(scene) = &view.content else { return false };
    scene.banner.as_ref().is_some_and(|banner| {
        let is_name = scene.players.iter().any(|(_, name)| name == text);
        let is_own = banner.text.iter().chain([&banner.heading]).any(|it| it.contains(text));
        match banner.kind {
            _ if banner.is_final => true,
            BannerKind::Calm => is_name,
            BannerKind::Passing => false,
            _ => is_name || is_own,
        }
    })
}

fn checker(all: &mut BTreeSet<String>, densities: &'static [f32]) -> impl FnMut(&str, &mut App) {
    // Its canvas is one pixel, so that nothing has to be painted.
    let mut renderer = Renderer::new();
    move |screen, app| {
        for is_by_touch in [true, false] {
            app.set_touch(is_by_touch);
            let view = app.view();
            for ((width, height), &density) in
                SIZES.into_iter().flat_map(|it| densities.iter().map(move |by| (it, by)))
            {
                renderer.set_density(density);
                renderer.compose(&view, Area::new(0.0, 0.0, width * density, height * density));
                let mut found = faults(&view, &renderer.hotspots);
                if let Content::Scene(scene) = &view.content {
                    let shown =
                        |text: &str| renderer.hotspots.texts.iter().any(|it| text.ends_with(&it.0));
                    let is_whole = scene.briefing.iter().all(|note| shown(&note.text));
                    found.extend(
                        (!is_whole && !renderer.lacks_room_for_briefing())
                            .then(|| "the briefing is cut".into()),
                    );
                }
                let hands = if is_by_touch { "touch" } else { "mouse" };
                let place = format!(
                    "{}-{}-{screen} at {width}x{height} by {hands}",
                    view.skin, view.language
                );
                all.extend(found.into_iter().map(|fault| format!("{place}: {fault}")));
            }
        }
    }
}

fn assert_none(faults: BTreeSet<String>) {
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_fullest_screens_fit() {
    let mut faults = BTreeSet::new();
    for &language in Language::all() {
        crowd::walk(language, checker(&mut faults, &[1.0, 2.0, 3.0]));
        party::walk(language, checker(&mut faults, &[1.0, 3.0]));
    }
    assert_none(faults);
}

#[test]
fn every_screen_fits_in_every_skin() {
    let mut faults = BTreeSet::new();
    for skin in Skin::all() {
        let densities: &[f32] = if skin == Skin::default() { &[1.0, 2.0, 3.0] } else { &[2.0] };
        for &language in Language::all() {
            tour::walk(skin, language, checker(&mut faults, densities));
        }
    }
    assert_none(faults);
}

#[test]
fn a_field_too_wide_for_a_phone_scrolls_with_cells_that_can_be_seen() {
    for preset in snake_core::Preset::all() {
        let mut app = tour::new_app(None, Language::English);
        app.set_touch(true);
        app.play(&(*preset).into()).unwrap();
        while matches!(app.view().content, Content::Page(_)) {
            app.press(snake_core::app::Key::Enter);
        }
        let mut renderer = Renderer::new();
        renderer.set_density(3.0);
        renderer.compose(&app.view(), Area::new(0.0, 0.0, 960.0, 1704.0));
        let cell = renderer.hotspots.cell / 3.0;
        assert!(cell >= 7.0, "{preset} has cells of {cell}");
    }
}
