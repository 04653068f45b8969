//! What the terminfo database says of the terminal. One that it does not list counts as modern.

use termini::{NumberCapability, StringCapability, TermInfo};

use crate::canvas::Colors;

/// The colours that the terminal has and the player wants, or `None` if it cannot show the game.
pub(crate) fn colors() -> Option<Colors> {
    let entry = TermInfo::from_env().ok();
    let moves_cursor = |entry: &TermInfo| {
        let code = entry.raw_string_cap(StringCapability::CursorAddress);
        code.is_some_and(|code| code.starts_with(b"\x1b["))
    };
    let count = entry.as_ref().map(|entry| entry.number_cap(NumberCapability::MaxColors));
    entry.as_ref().is_none_or(moves_cursor).then_some(match count {
        _ if anstyle_query::no_color() => Colors::None,
        Some(None | Some(..8)) => Colors::None,
        _ if anstyle_query::truecolor() => Colors::True,
        Some(Some(..256)) => Colors::Basic,
        _ => Colors::Indexed,
    })
}
