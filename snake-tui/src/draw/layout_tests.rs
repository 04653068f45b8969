//! Every screen at 80 by 24: nothing that matters is cut, and no briefing lies on the field.

#[path = "../../../snake-gui/tests/frames/crowd.rs"]
mod crowd;
#[path = "../../../snake-core/tests/common/party.rs"]
mod party;
#[path = "../../../snake-gui/tests/frames/tour.rs"]
mod tour;

use std::time::Duration;

use snake_core::Level;
use snake_core::app::{App, BannerKind, Content, Frame, Language, Profile, Recipe, Skin};

use super::{Memory, view};
use crate::canvas::{Canvas, Colors, Traits};

/// The symbol of each cell, row by row, and whether the briefing lacked room.
fn drawn(frame: &Frame) -> (Vec<Vec<String>>, bool) {
    let traits = Traits { ascii: false, colors: Colors::Indexed, wide: false };
    let (mut canvas, mut memory) = (Canvas::new((80, 24), traits), Memory::default());
    view(&mut canvas, frame, frame.language, &mut memory);
    let symbols = canvas.cells().iter().map(|cell| cell.symbol.as_deref().unwrap_or("").to_owned());
    let rows = Vec::from_iter(symbols).chunks(80).map(<[_]>::to_vec).collect();
    (rows, memory.lacks_room_for_briefing)
}

fn on_smallest(frame: &Frame) -> Vec<String> {
    let traits = Traits { ascii: true, colors: Colors::None, wide: false };
    let mut canvas = Canvas::new((super::LEAST.width(), super::LEAST.height()), traits);
    view(&mut canvas, frame, frame.language, &mut Memory::default());
    let rows = canvas.cells().chunks(canvas.width as usize);
    rows.map(|row| String::from_iter(row.iter().flat_map(|it| it.symbol.as_deref()))).collect()
}

fn playing(recipe: &Recipe) -> App {
    let mut app = App::new(crate::test_options(), Profile::default());
    app.play(recipe).unwrap();
    app
}

/// Whether `text` is there to its last letter, in pieces on rows that follow each other.
fn shows(rows: &[String], text: &str) -> bool {
    let (rows, text) =
        (Vec::from_iter(rows.iter().map(|row| row.replace(' ', ""))), text.replace(' ', ""));
    let rest_after = |rest: &str, row: &String| {
        let ends = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
        ends.take_while(|&end| row.contains(&rest[..end])).last()
    };
    (0..rows.len()).any(|first| {
        let mut rest = text.as_str();
        for row in &rows[first..] {
            let Some(end) = rest_after(rest, row) else { break };
            rest = &rest[end..];
        }
        rest.is_empty()
    })
}

fn faults(screen: &str, app: &App) -> Vec<String> {
    let frame = app.view();
    let (cells, lacks_room) = drawn(&frame);
    let rows = Vec::from_iter(cells.iter().map(|row| row.concat()));
    if let Some(folder) = std::env::var_os("SNAKE_SCREENSHOTS") {
        let name = format!("terminal-{}-{}-{screen}.txt", frame.skin, frame.language);
        std::fs::write(std::path::Path::new(&folder).join(name), rows.join("\n")).unwrap();
    }
    let (mut faults, mut wanted) =
        (Vec::new(), Vec::from_iter(frame.buttons.first().map(|it| &it.label)));
    match &frame.content {
        Content::Page(page) => {
            wanted.extend(page.rows.iter().filter(|row| row.selected).flat_map(|row| &row.cells));
            wanted.extend(page.text.iter().chain(&page.hint));
        }
        Content::Scene(scene) => {
            let still = scene.banner.iter().filter(|banner| banner.kind != BannerKind::Passing);
            wanted.extend(still.flat_map(|banner| &banner.text));
            wanted.extend(scene.briefing.iter().filter(|_| !lacks_room).map(|note| &note.text));
            // Each figure shows if changing it changes the picture.
            let changed = |change: &dyn Fn(&mut snake_core::app::Scene)| {
                let mut other = frame.clone();
                let Content::Scene(scene) = &mut other.content else { unreachable!() };
                change(scene);
                drawn(&other).0
            };
            let is_over = scene.banner.as_ref().is_some_and(|banner| banner.is_final);
            for (index, stat) in
                scene.stats.iter().enumerate().filter(|it| it.1.snake.is_some() && !is_over)
            {
                if !stat.value.is_empty()
                    && changed(&|scene| scene.stats[index].value = "#".into()) == cells
                {
                    faults.push(format!("the score of {} is cut", stat.label));
                }
            }
            let bare = changed(&|scene| scene.briefing.clear());
            let is_field = |symbol: &String| symbol.contains(|it| ('─'..='▟').contains(&it));
            let covers = |(with, without): (&String, &String)| with != without && is_field(without);
            // The panel's samples move with the briefing, so only the field's own columns count.
            let mut rows = cells.iter().zip(&bare);
            if rows.any(|(with, without)| with.iter().zip(without).take(40).any(covers)) {
                faults.push("the briefing lies on the field".into());
            }
        }
    }
    faults.extend(
        wanted.into_iter().filter(|it| !shows(&rows, it)).map(|it| format!("{it:?} is cut")),
    );
    let place = format!("{}-{}-{screen}", frame.skin, frame.language);
    faults.into_iter().map(|fault| format!("{place}: {fault}")).collect()
}

#[test]
fn every_screen_fits_the_usual_terminal() {
    let mut all = Vec::new();
    for &language in Language::all() {
        crowd::walk(language, |screen, app| all.extend(faults(screen, app)));
        party::walk(language, |screen, app| all.extend(faults(screen, app)));
        for skin in Skin::all() {
            tour::walk(skin, language, |screen, app| all.extend(faults(screen, app)));
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_room_fits_the_smallest_terminal_and_its_code_the_usual_one() {
    let mut codes = 0;
    party::walk(Language::English, |screen, app| {
        let frame = app.view();
        let rows = on_smallest(&frame);
        let Content::Page(page) = &frame.content else { return };
        assert!(page.rows.is_empty() || rows.iter().any(|row| row.contains('>')), "{screen}");
        let address = page.text.iter().find(|text| text.starts_with("http"));
        assert!(address.is_none_or(|it| shows(&rows, it)), "{screen}: {rows:#?}");
        if let Some(code) = &page.qr_code {
            // Below two dots of margin, each row of blocks holds two rows of dots.
            let cells = drawn(&frame).0;
            let top = cells.iter().position(|row| row.concat().contains("█████")).unwrap() + 1;
            let left = cells[top - 1].iter().position(|symbol| symbol == "█").unwrap() + 2;
            for at in snake_core::Size::new(25, 25).positions() {
                let symbol = &cells[top + at.y as usize / 2][left + at.x as usize];
                let is_light = symbol == "█" || symbol == ["▀", "▄"][at.y as usize % 2];
                assert_ne!(is_light, code.is_dark(at), "{screen} at {at}");
            }
            codes += 1;
        }
    });
    assert!(codes > 0);
}

#[test]
fn a_result_keeps_its_keys_and_its_frame_on_the_smallest_terminal() {
    let mut app = playing(&Recipe::default());
    app.press("Up".parse().unwrap());
    (0..99).for_each(|_| app.advance(Duration::from_millis(100)));
    let mut frame = app.view();
    let Content::Scene(scene) = &mut frame.content else { panic!() };
    scene.banner.as_mut().unwrap().text.push("and so on ".repeat(20));
    let rows = on_smallest(&frame);
    assert!(shows(&rows, &frame.buttons[0].label) && rows[7].contains("--+"), "{rows:#?}");
}

#[test]
fn a_long_explanation_shows_whole_on_the_smallest_terminal() {
    let mut recipe = Recipe::default();
    recipe.twists = snake_core::twist::Twists::built_in().only(|tag| tag.as_str() == "poison");
    let mut app = playing(&recipe);
    app.press("i".parse().unwrap());
    let frame = app.view();
    let Content::Page(page) = &frame.content else { panic!() };
    let rows = on_smallest(&frame);
    assert!(shows(&rows, &page.rows[0].cells[0]), "{rows:#?}");
}

#[test]
fn names_that_would_overlap_become_numbers() {
    for (level, label) in
        [("...>.<....\n..........", "^ 1"), ("..>.......\n.......<..", "^ Player 1")]
    {
        let mut recipe = Recipe::from("duel".parse::<snake_core::Preset>().unwrap());
        recipe.level = Some(level.parse::<Level>().unwrap());
        let text = drawn(&playing(&recipe).view()).0.concat().concat();
        assert!(text.contains(label), "{text}");
    }
}
