//! A whole frontend: menus, every mode, records, replays, settings and both languages.
//!
//! It knows no rule, menu or text. It passes keys and time to the game, and prints each view as
//! plain lines. Try `cargo run -p snake-core --features desktop --example frontend`.

use std::error::Error;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use clap::Parser;
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use snake_core::app::{Content, Frame, Glyphs, Key, Page, Scene};
use snake_core::desktop::{CommonArgs, PlayArgs, Session};
use snake_core::{Direction, Position};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    common: CommonArgs,
}

fn main() -> Result<(), Box<dyn Error>> {
    let flags = Flags::parse();
    let mut session = Session::play(&flags.common, &flags.play)?;
    terminal::enable_raw_mode()?;
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        terminal::DisableLineWrap,
        cursor::Hide
    )?;
    let played = play(&mut session);
    execute!(io::stdout(), terminal::LeaveAlternateScreen, terminal::EnableLineWrap, cursor::Show)?;
    terminal::disable_raw_mode()?;
    session.close()?;
    Ok(played?)
}

fn play(session: &mut Session) -> io::Result<()> {
    let mut clock = Instant::now();
    while session.sync() {
        let app = session.app_mut();
        print(&app.view())?;
        let wake = app.next_wake().unwrap_or(Duration::from_secs(3600));
        let has_event = event::poll(wake.saturating_sub(clock.elapsed()))?;
        app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
        let event = has_event.then(event::read).transpose()?;
        match event.as_ref().and_then(Event::as_key_press_event) {
            Some(press) if press.modifiers == KeyModifiers::CONTROL => app.quit(),
            Some(press) => key(press.code).into_iter().for_each(|key| app.press(key)),
            None => {}
        }
    }
    Ok(())
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(typed) => Key::Char(typed),
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::End => Key::End,
        KeyCode::F(number) => Key::Function(number),
        _ => return None,
    })
}

fn print(view: &Frame) -> io::Result<()> {
    let mut lines = match &view.content {
        Content::Page(content) => page(content),
        Content::Scene(content) => scene(content, view.skin.ascii_glyphs()),
    };
    let keys = view
        .buttons
        .iter()
        .filter_map(|button| Some(format!("[{}] {}  ", button.key.as_ref()?, button.label)));
    lines.push(keys.collect());
    lines.extend(view.notice.clone());
    let mut out = Vec::new();
    for (row, line) in (0..terminal::size()?.1).zip(lines) {
        queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        out.extend(line.bytes());
    }
    queue!(out, Clear(ClearType::FromCursorDown))?;
    io::stdout().write_all(&out)?;
    io::stdout().flush()
}

fn page(page: &Page) -> Vec<String> {
    let mut lines = vec![page.heading.clone(), String::new()];
    lines.extend(page.text.clone());
    for row in &page.rows {
        let cells: String = row.cells.iter().map(|cell| format!("{cell:18} ")).collect();
        let stars = row.stars.map(|stars| stars.to_string()).unwrap_or_default();
        lines.push(format!("{} {cells}{stars}", if row.selected { '>' } else { ' ' }));
    }
    lines.extend([String::new(), page.hint.clone().unwrap_or_default()]);
    lines
}

fn scene(scene: &Scene, glyphs: &Glyphs) -> Vec<String> {
    let stats = scene.stats.iter().map(|stat| format!("  {} {}", stat.label, stat.value));
    let mut lines = vec![scene.heading.clone() + &stats.collect::<String>()];
    if let Some(banner) = &scene.banner {
        lines[0] = format!("{}  {}", banner.heading, banner.text.join("  "));
    }
    let size = scene.board.world().rules().size();
    for y in -1..=i32::from(size.height()) {
        let cell = |x| glyphs.of(scene.board.tile(Position::new(x, y))).text;
        lines.push((-1..=i32::from(size.width())).map(cell).collect());
    }
    lines.extend(scene.briefing.iter().map(|note| note.text.clone()));
    lines
}
