//! Every screen, in every skin, language and size of window.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use snake_core::app::{App, Content, Frame, Key, Language, Skin, Target};
use snake_core::{Direction, Position, Size};
use snake_gui::{Hit, Pointer, Renderer, natural_size};

use crate::picture::Picture;
use crate::tour::{self, new_app};

pub(crate) fn hits(renderer: &Renderer, size: Size) -> Vec<Hit> {
    let rows = (0..size.height()).step_by(6);
    let pixels = rows.flat_map(|y| (0..size.width()).step_by(6).map(move |x| (x, y)));
    let mut hits: Vec<_> =
        pixels.filter_map(|(x, y)| renderer.hit(Position::new(x.into(), y.into()))).collect();
    hits.dedup();
    hits
}

/// During play the orchard shows no text, and has only a click to pause.
fn is_wordless(view: &Frame) -> bool {
    matches!(&view.content, Content::Scene(scene) if scene.banner.is_none())
        && view.skin.name() == "orchard"
        && view.field == Some(Size::new(18, 18))
}

/// The buttons, and the selected row with its arrows.
fn wanted(view: &Frame) -> Vec<Target> {
    let mut targets: Vec<_> = view.buttons.iter().map(|button| button.target).collect();
    if is_wordless(view) {
        targets.truncate(1);
    }
    if let Content::Page(page) = &view.content {
        let rows = page.rows.iter().filter(|row| row.selected);
        targets.extend(rows.flat_map(|row| row.arrows.into_iter().flatten().chain(row.target)));
    }
    targets
}

/// With `SNAKE_SCREENSHOTS` set to a folder, a run leaves its pictures there to be looked at.
pub(crate) fn keep(picture: &tiny_skia::Pixmap, name: &str) {
    if let Some(folder) = std::env::var_os("SNAKE_SCREENSHOTS") {
        picture.save_png(Path::new(&folder).join(format!("{name}.png"))).unwrap();
    }
}

#[test]
fn each_screen_looks_its_own_and_offers_the_mouse_all_its_buttons() {
    let (mut renderer, hasher) = (Renderer::default(), RandomState::new());
    for skin in Skin::all() {
        let mut seen = HashSet::new();
        for &language in Language::all() {
            tour::walk(skin, language, |screen, app| {
                let (name, view) = (format!("{skin}-{language}-{screen}"), app.view());
                let size = natural_size(&view);
                let Picture(picture) = renderer.draw(&view, size).into();
                keep(&picture, &name);
                assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()), "{name}");
                let is_new = seen.insert(hasher.hash_one(picture.data()));
                assert!(is_new || is_wordless(&view), "{name} looks like another");
                let hits = hits(&renderer, size);
                for target in wanted(&view) {
                    assert!(hits.contains(&Hit::Target(target)), "{name} lacks {target:?}");
                }
            });
        }
    }
}

#[test]
fn any_size_of_window_is_filled() {
    let sizes =
        [(1, 1), (3, 900), (900, 3), (48, 48), (130, 90), (200, 170), (360, 640), (500, 260)];
    let mut renderer = Renderer::default();
    for skin in Skin::all() {
        tour::walk(skin, Language::English, |screen, app| {
            for (width, height) in sizes {
                let Picture(picture) = renderer.draw(&app.view(), Size::new(width, height)).into();
                assert_eq!((picture.width(), picture.height()), (width.into(), height.into()));
                assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()), "{skin} {screen}");
                if skin == Skin::default() && width.min(height) >= 48 {
                    keep(&picture, &format!("small-{width}x{height}-{screen}"));
                }
            }
        });
    }
}

#[test]
fn cells_are_square_in_any_window() {
    let mut app = new_app(None, Language::English);
    app.press(Key::Enter);
    app.press(Key::Enter);
    for (width, height) in [(800, 600), (333, 777), (1500, 400), (150, 100), (1920, 1080)] {
        let picture = Picture::of_view(&app.view(), Size::new(width, height));
        let field = picture.bounds(&[Skin::default().window_palette().field[1]]).unwrap();
        let (across, down) = (field.right + 1 - field.left, field.bottom + 1 - field.top);
        assert!(across == down && across % 20 == 0, "{width}x{height}: {across}x{down}");
    }
}

#[test]
fn a_list_too_long_for_the_window_scrolls_to_the_selected_row() {
    let (mut app, mut renderer) = (new_app(None, Language::English), Renderer::default());
    let size = Size::new(300, 100);
    for _ in 0..14 {
        renderer.draw(&app.view(), size);
        let Content::Page(page) = app.view().content else { panic!("the menu is open") };
        let selected = page.rows.iter().find(|row| row.selected).and_then(|row| row.target);
        assert!(hits(&renderer, size).contains(&Hit::Target(selected.unwrap())));
        app.press(Key::Arrow(Direction::Down));
    }
}

#[test]
fn whatever_the_mouse_is_on_lights_up() {
    let check = |screen: &str, app: &mut App| {
        let (mut renderer, size) = (Renderer::default(), Size::new(800, 600));
        let plain = Picture::from(renderer.draw(&app.view(), size));
        let is_wanted = |&at: &Position| match renderer.hit(at) {
            Some(Hit::Target(_)) => screen != "replay",
            hit => hit.is_some(),
        };
        let last = size.positions().filter(is_wanted).last().unwrap();
        renderer.point(app, Pointer::MouseAt(last));
        assert!(Picture::from(renderer.draw(&app.view(), size)) != plain, "{screen}");
        renderer.point(app, Pointer::MouseGone);
    };
    tour::walk(Skin::default(), Language::English, check);
}

#[test]
fn the_seek_bar_spans_the_replay() {
    let mut ticks = Vec::new();
    tour::walk(Skin::default(), Language::English, |_, app| {
        let Content::Scene(scene) = app.view().content else { return };
        let Some(bar) = scene.seek_bar else { return };
        let mut renderer = Renderer::default();
        renderer.draw(&app.view(), Size::new(800, 600));
        let found = [5, 795].map(|x| renderer.hit(Position::new(x, 513)));
        ticks.push((found, [0, bar.ticks].map(|tick| Some(Hit::Tick(tick)))));
    });
    let [(found, expected)] = ticks[..] else { panic!("the tour has one replay") };
    assert_eq!(found, expected);
}

#[test]
fn a_still_game_is_drawn_once_and_a_picture_tells_what_its_fonts_lack() {
    let (mut app, mut renderer) = (new_app(None, Language::Chinese), Renderer::default());
    let mut is_drawn = |app: &App, side| renderer.update(app, Size::new(side, side)).is_some();
    assert_eq!([500, 500, 501].map(|side| is_drawn(&app, side)), [true, false, true]);
    assert!(!renderer.lacks_characters());
    app.notify("สวัสดี");
    assert!(renderer.update(&app, Size::new(501, 501)).is_some() && renderer.lacks_characters());
    assert!(renderer.add_font(b"no font".into()).is_err());
}

#[test]
fn a_long_notice_shows_to_its_last_letter_on_every_still_screen() {
    let notices =
        ["Many short words. ".repeat(22), "无法保存记录".repeat(22), "A_FOLDER_".repeat(44)];
    let mut renderer = Renderer::default();
    for (skin, notice) in Skin::all().zip(notices.iter().cycle()) {
        tour::walk(skin, Language::English, |screen, app| {
            let mut view = app.view();
            // In motion it waits for room, and hides no cell.
            if matches!(&view.content, Content::Scene(scene) if scene.banner.is_none()) {
                return;
            }
            let [one, other] = ["1", "2"].map(|last| {
                view.notice = Some(format!("{notice}{last}"));
                Picture::from(renderer.draw(&view, natural_size(&view))).0
            });
            keep(&one, &format!("notice-{skin}-{screen}"));
            assert!(one != other, "{skin} {screen}");
        });
    }
}

#[test]
fn pause_and_countdown_show_by_the_head_and_never_on_it() {
    let mut app = new_app(None, Language::English);
    app.press(Key::Enter);
    app.press(Key::Enter);
    for _ in ["pause", "countdown"] {
        app.press(Key::SPACE);
        let (mut view, size) = (app.view(), Size::new(800, 600));
        let shown = Picture::of_view(&view, size);
        let Content::Scene(scene) = &mut view.content else { panic!("a game is on") };
        scene.banner = None;
        let bare = Picture::of_view(&view, size);
        let eyes = bare.bounds(&[snake_core::Rgb(255, 255, 255)]).unwrap();
        let differs_within = |reach: u32| {
            let rows = || eyes.top - reach..eyes.bottom + reach;
            (eyes.left - reach..eyes.right + reach)
                .any(|x| rows().any(|y| shown.at(x, y) != bare.at(x, y)))
        };
        assert!(differs_within(60) && !differs_within(20));
    }
}

#[test]
fn among_rivals_the_players_head_has_a_halo() {
    let (mut app, mut recipe) =
        (new_app(None, Language::English), snake_core::app::Recipe::default());
    recipe.rivals = Some(7);
    app.play(&recipe).unwrap();
    app.press(Key::Enter);
    let mut view = app.view();
    let Content::Scene(scene) = &mut view.content else { panic!("a game is on") };
    scene.players.clear();
    assert!(Picture::of(&app) != Picture::of_view(&view, natural_size(&view)));
}

#[test]
fn the_fullest_screens_offer_all_their_buttons() {
    let devices = [(320, 568, true), (640, 360, true), (800, 600, false)];
    let mut renderer = Renderer::default();
    for &language in Language::all() {
        crate::crowd::walk(language, |screen, app| {
            for (width, height, is_by_touch) in devices {
                app.set_touch(is_by_touch);
                let (view, size) = (app.view(), Size::new(width, height));
                let name = format!("crowd-{size}-{language}-{screen}");
                keep(&Picture::from(renderer.draw(&view, size)).0, &name);
                let hits = hits(&renderer, size);
                for target in wanted(&view) {
                    assert!(hits.contains(&Hit::Target(target)), "{name} lacks {target:?}");
                }
            }
        });
    }
}

/// Where each button is, by a grid of pixels.
fn places(app: &App, size: Size) -> Vec<Option<usize>> {
    let (mut renderer, view) = (Renderer::default(), app.view());
    renderer.draw(&view, size);
    let button = |hit| view.buttons.iter().position(|button| Hit::Target(button.target) == hit);
    size.positions().step_by(3).map(|at| renderer.hit(at).and_then(button)).collect()
}

#[test]
fn buttons_stay_where_they_are_through_a_game_and_a_replay() {
    let (mut app, size) = (new_app(None, Language::English), Size::new(800, 600));
    app.press(Key::Enter);
    let ready = places(&app, size);
    for key in [Key::Enter, Key::SPACE, Key::SPACE] {
        app.press(key);
        assert!(places(&app, size) == ready, "after {key}");
    }
    tour::run(&mut app, 30);
    app.press(Key::Char('v'));
    let playing = places(&app, size);
    app.press(Key::End);
    assert!(places(&app, size) == playing);
}

#[test]
fn a_double_click_does_not_fall_through_to_the_next_page() {
    let (mut app, mut renderer) = (new_app(None, Language::English), Renderer::default());
    let mut click = |app: &mut App, millis| {
        app.advance(std::time::Duration::from_millis(millis));
        renderer.update(app, Size::new(800, 600));
        renderer.point(app, Pointer::MouseDown(Position::new(400, 240)));
        renderer.point(app, Pointer::MouseUp);
        let Content::Page(page) = app.view().content else { panic!("a page is open") };
        (page.heading, Vec::from_iter(page.rows.into_iter().map(|row| row.cells)))
    };
    let opened = click(&mut app, 0);
    assert_eq!(opened.0, "New game");
    assert_eq!(click(&mut app, 150), opened);
    assert_ne!(click(&mut app, 400), opened, "a later click acts");
}

#[test]
fn each_screen_of_a_room_offers_its_buttons_and_a_code_that_is_sharp() {
    let (mut renderer, mut codes) = (Renderer::default(), 0);
    for &language in Language::all() {
        crate::party::walk(language, |screen, app| {
            for (size, is_by_touch) in [(Size::new(360, 640), true), (Size::new(800, 600), false)] {
                app.set_touch(is_by_touch);
                let view = app.view();
                let Picture(picture) = renderer.draw(&view, size).into();
                keep(&picture, &format!("{screen}-{language}-{size}"));
                let hits = hits(&renderer, size);
                assert!(
                    wanted(&view).iter().all(|&it| hits.contains(&Hit::Target(it))),
                    "{screen}"
                );
                if let Content::Page(page) = &view.content
                    && let Some(code) = &page.qr_code
                {
                    // Its white margin is three dots wide, and begins with the first long white run.
                    let pixels = Vec::from_iter(picture.data().chunks(4).map(|it| &it[..3]));
                    let is_white = |pixel: &&[u8]| **pixel == [255; 3];
                    let corner = pixels.windows(62).position(|it| it.iter().all(is_white)).unwrap();
                    let dot = pixels[corner..].iter().copied().take_while(is_white).count() / 31;
                    for at in Size::new(25, 25).positions() {
                        let [x, y] = [at.x, at.y].map(|place| (place as usize + 3) * dot);
                        let pixel = pixels[corner + y * usize::from(size.width()) + x];
                        assert_eq!(pixel, [if code.is_dark(at) { 0 } else { 255 }; 3], "{screen}");
                    }
                    codes += 1;
                }
            }
        });
    }
    assert!(codes > 0);
}
