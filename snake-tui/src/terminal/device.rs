use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, SetSize, SetTitle};
use crossterm::{cursor, execute, queue};
use snake_core::Size;

use super::events::{self, Event};
use super::painter::Painter;
use super::{modes, platform};
use crate::canvas::{Canvas, Colors, Traits};
use crate::locale;

const PATIENCE: Duration = Duration::from_millis(150);

/// The terminal, taken over until this is dropped.
pub(crate) struct Terminal {
    traits: Traits,
    painter: Painter,
    title: Option<String>,
    events: Receiver<Event>,
    sender: Sender<Event>,
    /// Whether a wake is among the events, so that a flood of messages cannot pile them up.
    is_woken: Arc<AtomicBool>,
    /// The size that the terminal had before it was asked to grow, and the size asked for.
    grown: Option<[(u16, u16); 2]>,
}

impl Terminal {
    pub(crate) fn open(ascii: bool, colors: Colors) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        platform::watch(&sender)?;
        modes::leave_on_panic();
        let traits = Traits { ascii, colors, wide: false };
        let mut terminal = Self {
            traits,
            painter: Painter::default(),
            title: None,
            events,
            sender: sender.clone(),
            is_woken: Arc::default(),
            grown: None,
        };
        modes::enter()?;
        terminal.traits.wide = !ascii && blocks_are_wide()?;
        // This makes crossterm watch for resizes, so that none is missed while the thread starts.
        crossterm::event::poll(Duration::ZERO)?;
        thread::spawn(move || events::forward(&sender));
        Ok(terminal)
    }

    /// An empty canvas of the terminal's size.
    pub(crate) fn canvas(&self) -> io::Result<Canvas> {
        Ok(Canvas::new(platform::size()?, self.traits))
    }

    /// The next event, unless `timeout` passes first.
    pub(crate) fn wait(&self, timeout: Option<Duration>) -> Option<Event> {
        // A job that runs in the background is not told when it comes to the front.
        let event = match modes::is_entered() {
            true => self.events.recv_timeout(timeout.unwrap_or(Duration::MAX)).ok(),
            false => Some(self.events.recv_timeout(PATIENCE).unwrap_or(Event::Continued)),
        };
        self.is_woken.fetch_and(event != Some(Event::Wake), Ordering::SeqCst);
        event
    }

    /// Ends a [`wait`](Self::wait) from another thread.
    pub(crate) fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let (sender, is_woken) = (self.sender.clone(), self.is_woken.clone());
        move || _ = (!is_woken.swap(true, Ordering::SeqCst)).then(|| sender.send(Event::Wake))
    }

    /// Sends what differs from the last canvas, in one write so that nothing flickers.
    pub(crate) fn show(&mut self, canvas: &Canvas, title: Option<&str>) -> io::Result<()> {
        if !modes::is_entered() {
            return Ok(());
        }
        let mut bytes = Vec::new();
        if self.title.as_deref() != title {
            self.title = title.map(String::from);
            match title {
                Some(title) => queue!(bytes, SetTitle(title))?,
                None => modes::restore_title(&mut bytes)?,
            }
        }
        self.painter.paint(canvas, &mut bytes)?;
        let mut out = locale::stdout();
        out.write_all(&bytes)?;
        out.flush()
    }

    pub(crate) fn ring(&self) -> io::Result<()> {
        execute!(io::stdout(), Print('\x07'))
    }

    /// Asks the terminal to put `text` on the clipboard, by OSC 52. It does not answer.
    pub(crate) fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Asks the terminal, once, to grow to `least`. Many will not. `None` gives one that did its
    /// own size back, unless the player has chosen another since.
    pub(crate) fn ask_for(&mut self, least: Option<Size>) -> io::Result<()> {
        if least.is_some() == self.grown.is_some() || !modes::is_entered() {
            return Ok(());
        }
        let now = platform::size()?;
        let (columns, rows) = match (least, self.grown.take()) {
            (Some(least), _) => {
                let asked = (now.0.max(least.width()), now.1.max(least.height()));
                self.grown = Some([now, asked]);
                asked
            }
            (None, Some([before, asked])) if asked == now => before,
            (None, _) => now,
        };
        if (columns, rows) != now {
            // A Windows console may refuse, and the game fits into the size that it has.
            let _ = execute!(io::stdout(), SetSize(columns, rows));
        }
        Ok(())
    }

    /// Makes the next [`show`](Self::show) draw everything.
    pub(crate) fn forget_screen(&mut self) {
        self.painter = Painter::default();
    }

    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        modes::leave();
        platform::stop()
    }

    /// Takes the terminal over afresh, since a shell may have had it in the meantime.
    pub(crate) fn resume(&mut self) -> io::Result<()> {
        if platform::is_in_background() {
            return Ok(());
        }
        modes::leave();
        self.forget_screen();
        self.title = None;
        modes::enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.ask_for(None);
        modes::leave();
    }
}

/// Prints a block and sees how far the cursor moves. Of a silent terminal only the locale tells.
fn blocks_are_wide() -> io::Result<bool> {
    execute!(io::stdout(), cursor::MoveTo(0, 0), Print('█'))?;
    let reported = platform::reports_cursor(PATIENCE)?.then(cursor::position).and_then(Result::ok);
    execute!(io::stdout(), Clear(ClearType::All))?;
    Ok(reported.map_or_else(
        || ["zh", "ja", "ko"].iter().any(|east| locale::name().starts_with(east)),
        |(column, _)| column > 1,
    ))
}
