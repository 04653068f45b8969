//! The whole game under any keys, clicks, swipes and times. All that it stores must load again.
#![no_main]

use std::{collections::HashMap, time::Duration};

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::SnakeId;
use snake_core::app::{App, Audio, Content, Host, Key, Options, Profile, Request, Slot, Target};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut data, mut options) = (Unstructured::new(bytes), Options::default());
    options.host = *data.choose(&[Host::Desktop, Host::Browser]).unwrap();
    let mut app = App::new(options, Profile::default());
    app.set_audio(Audio::Speaker);
    let (mut targets, mut stored) = (Vec::new(), HashMap::new());
    while !data.is_empty() && act(&mut app, &mut targets, &mut data).is_ok() {}
    app.quit();
    while let Some(request) = app.take_request() {
        match request {
            Request::Store(slot, text) => _ = stored.insert(slot, text),
            Request::Remove(slot) => _ = stored.remove(&slot),
            Request::Played(replay) => _ = replay.verify().unwrap(),
            Request::Download { name, text, .. } => {
                app.open_replay(&name, &text);
                assert_eq!(app.view().notice, None);
            }
            _ => {}
        }
    }
    let mut profile = Profile::default();
    for (slot, text) in &stored {
        match slot {
            Slot::Settings => profile.load_settings(text).unwrap(),
            Slot::SavedGame => profile.load_saved_game(text).unwrap(),
            Slot::OlderGame(id) => profile.load_older_game(id, text).unwrap(),
            Slot::Record(id) => {
                profile.load_record(id, text, &stored[&Slot::RecordReplay(id.clone())]).unwrap()
            }
            _ => {}
        }
    }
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
    match data.int_in_range(0..=18)? {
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
        12 => {
            let snake = SnakeId::new(data.int_in_range(0..=2)?).unwrap();
            app.steer(snake, *data.choose(&[Up, Down, Left, Right])?)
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
