//! The loop that joins the game to the terminal.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Instant;

use anyhow::bail;
use snake_core::app::{Audio, Message};
use snake_core::desktop::Session;

use crate::canvas::Hit;
use crate::draw::{self, Memory};
use crate::locale;
use crate::terminal::{self, Event, Terminal};

pub(crate) fn run(mut session: Session, ascii: bool) -> anyhow::Result<ExitCode> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(session.app().language().message(Message::NoTerminal));
    }
    let Some(colors) = terminal::colors() else {
        bail!(session.app().language().message(Message::DumbTerminal));
    };
    let ascii = ascii || !locale::is_utf8();
    let ending =
        Terminal::open(ascii, colors).and_then(|mut terminal| play(&mut session, &mut terminal));
    if let Some(result) = session.app().shared_result() {
        // The terminal may be gone, and the game must be saved all the same.
        let _ = writeln!(locale::stdout(), "{result}");
    }
    session.close()?;
    Ok(ending?)
}

fn play(session: &mut Session, terminal: &mut Terminal) -> io::Result<ExitCode> {
    session.app_mut().set_audio(Audio::Bell);
    session.app_mut().offer_copying();
    session.offer_network(terminal.waker());
    let mut last_click: Option<(i32, i32)> = None;
    let mut memory = Memory::default();
    let mut clock = Instant::now();
    loop {
        let mut canvas = terminal.canvas()?;
        let fits = draw::fits(&canvas);
        if !fits {
            session.app_mut().pause();
        }
        if !session.sync() {
            return Ok(ExitCode::SUCCESS);
        }
        let app = session.app_mut();
        if std::iter::from_fn(|| app.take_cue()).count() > 0 {
            terminal.ring()?;
        }
        if let Some(text) = app.take_text_to_copy() {
            match terminal.copy(&text) {
                Ok(()) => app.confirm_copy(),
                Err(_) => app.notify(&app.language().message(Message::NoClipboard)),
            }
        }
        let view = app.view();
        terminal.ask_for(view.field.and(view.skin.terminal_size()))?;
        draw::view(&mut canvas, &view, app.language(), &mut memory);
        let title = view.skin.sets_terminal_title().then_some(view.title);
        // The board must not flash up before its briefing.
        if memory.lacks_room_for_briefing {
            let revision = app.revision();
            app.open_briefing();
            if app.revision() != revision {
                continue;
            }
        }
        terminal.show(&canvas, title.as_deref())?;

        let event = terminal.wait(app.next_wake().map(|wake| wake.saturating_sub(clock.elapsed())));
        let before = std::mem::replace(&mut clock, Instant::now());
        // A game that was stopped from outside must not move before it is paused.
        if event != Some(Event::Continued) {
            app.advance(clock - before);
        }
        match event {
            Some(Event::Key(key)) if fits => app.press(key),
            Some(Event::Key(key)) => app.press_unseen(key),
            None | Some(Event::Wake) => {}
            Some(Event::Click(x, y)) => match canvas.hit(x, y) {
                // The second half of a double click was not meant for what lies there now.
                Some(Hit::Target(_)) if last_click == Some((x, y)) && app.has_just_changed() => {}
                Some(Hit::Target(target)) => {
                    last_click = Some((x, y));
                    app.click(target);
                }
                Some(Hit::Tick(tick)) => app.seek(tick),
                None => {}
            },
            Some(Event::Redraw) => terminal.forget_screen(),
            Some(Event::FocusLost) => app.pause(),
            Some(Event::FocusGained) => app.catch_up(),
            Some(Event::Suspend) => {
                app.pause();
                terminal.suspend()?;
            }
            Some(Event::Continued) => {
                app.pause();
                terminal.resume()?;
            }
            Some(Event::Quit(code)) => return Ok(code.into()),
        }
    }
}
