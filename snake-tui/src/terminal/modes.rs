//! Taking the terminal over, and giving it back as it was.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, event, execute};

// crossterm's mouse capture also reports every motion, which would wake a paused game.
#[cfg(unix)]
const CLICKS: (Print<&str>, Print<&str>) =
    (Print("\x1b[?1000h\x1b[?1006h"), Print("\x1b[?1006l\x1b[?1000l"));
// A Windows console reports the mouse only after a call of its own.
#[cfg(not(unix))]
const CLICKS: (event::EnableMouseCapture, event::DisableMouseCapture) =
    (event::EnableMouseCapture, event::DisableMouseCapture);
const PUSH_TITLE: &str = "\x1b[22;0t";
const POP_TITLE: &str = "\x1b[23;0t";

static ENTERED: AtomicBool = AtomicBool::new(false);

pub(super) fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub(super) fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        cursor::Hide,
        DisableLineWrap,
        event::EnableFocusChange,
        CLICKS.0,
        Print(PUSH_TITLE)
    )
}

/// Undoes [`enter`] as far as it can: the terminal may be gone.
pub(super) fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(
            io::stdout(),
            SetAttribute(Attribute::Reset),
            Print(POP_TITLE),
            CLICKS.1,
            event::DisableFocusChange,
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// Puts the player's own title back, for a screen that has none.
pub(super) fn restore_title(out: &mut impl Write) -> io::Result<()> {
    write!(out, "{POP_TITLE}{PUSH_TITLE}")
}

/// Leaves before a panic's message is printed, or it would vanish with the alternate screen.
pub(super) fn leave_on_panic() {
    let print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        print(panic);
    }));
}
