//! The whole game under any keys, clicks, swipes and times. All that it stores must load again.
#![no_main]

use std::time::Duration;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::app::{App, Audio, Content, Host, HostRequest, Key, Person, Target};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut data, mut options) = (Unstructured::new(bytes), fuzz::options());
    options.host = *data.choose(&[Host::Desktop, Host::Browser]).unwrap();
    options.address = Some("page".into());
    let (stored, mut targets) = (fuzz::Shared::default(), Vec::new());
    let mut app = App::new(options, stored.profile());
    app.set_audio(Audio::Speaker);
    app.offer_copying();
    while !data.is_empty() && act(&mut app, &mut targets, &mut data).is_ok() {}
    app.quit();
    while let Some(request) = app.take_request() {
        match request {
            HostRequest::Played(replay) => _ = replay.verify().unwrap(),
            HostRequest::Download { name, text, .. } => {
                app.open_file(&name, &text);
                assert!(app.view().notice.is_none_or(|notice| !notice.contains("Cannot")));
            }
            _ => {}
        }
    }
    assert_eq!(stored.problems(), [""; 0]);
});

/// Old targets stay in play, as when a click lands just after the screen has changed.
fn act(app: &mut App, targets: &mut Vec<Target>, data: &mut Unstructured<'_>) -> Result<()> {
    let view = app.view();
    targets.extend(view.buttons.iter().map(|button| button.target));
    if let Content::Page(page) = view.content {
        targets.extend(
            page.rows.iter().flat_map(|row| row.arrows.into_iter().flatten().chain(row.target)),
        );
    }
    targets.drain(..targets.len().saturating_sub(64));
    match data.int_in_range(0..=22)? {
        0..=1 => app.click(*data.choose(targets)?),
        2 => app.hover(data.choose(targets).ok().copied()),
        3 => app.pause(),
        4 => app.seek(data.arbitrary()?),
        5 => app.advance(data.arbitrary()?),
        6..=8 => {
            (0..data.int_in_range(1..=12)?).for_each(|_| app.advance(Duration::from_millis(90)))
        }
        9 => app.repeat(any_key(data)?),
        10 => app.set_touch(data.arbitrary()?),
        11 => app.type_name(data.arbitrary()?),
        12 => app.steer(Person(data.int_in_range(0..=2)?), *data.choose(&[Up, Down, Left, Right])?),
        13 => app.go_back(),
        14 => app.open_briefing(),
        15 => app.open_link(data.arbitrary()?),
        16 => {
            if let Some(text) = app.take_text_to_copy() {
                app.open_link(text.rsplit_once('#').unwrap().1);
                assert!(app.view().notice.is_none_or(|notice| !notice.contains("Cannot")));
            }
        }
        _ => app.press(any_key(data)?),
    }
    Ok(())
}

fn any_key(data: &mut Unstructured<'_>) -> Result<Key> {
    let named = [
        Key::Enter,
        Key::Escape,
        Key::SPACE,
        Key::Tab,
        Key::Backspace,
        Key::Delete,
        Key::PageUp,
        Key::PageDown,
        Key::Home,
        Key::End,
    ];
    Ok(match data.int_in_range(0..=7)? {
        0..=2 => Key::Arrow(*data.choose(&[Up, Down, Left, Right])?),
        3..=4 => *data.choose(&named)?,
        5 => Key::Char(data.int_in_range(b' '..=b'~')?.into()),
        6 => Key::Char(data.arbitrary()?),
        _ => Key::Function(data.int_in_range(0..=13)?),
    })
}
