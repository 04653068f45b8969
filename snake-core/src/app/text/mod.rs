//! Everything that the game says, in each language.

pub(super) mod names;
mod table;

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use crate::app::text::names::{UnknownName, find_named};
use crate::twist::{Phrase, ResumeError};
use crate::{Preset, Size, printable};
pub(crate) use table::Text;

/// A language that the game speaks. It prints and parses as `en` or `zh`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// Something that a frontend has to say itself; see [`Language::message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Message {
    /// The game's name, for a window's title.
    Title,
    /// The terminal is smaller than this many columns and rows.
    TerminalTooSmall(Size),
    /// The window is too small to show the game.
    WindowTooSmall,
    /// Input or output is not a terminal.
    NoTerminal,
    /// There is no display to open a window on.
    NoDisplay,
    /// The label of an export's progress bar.
    Exporting,
    /// There is no record to list.
    NoRecords,
    /// The heading of a list of presets.
    Presets,
    /// The heading of a list of levels.
    Levels,
    /// The heading of a list of skins.
    Skins,
    /// One line about a preset.
    About(Preset),
    /// The terminal cannot move its cursor.
    DumbTerminal,
    /// The heading of a list of twists.
    Twists,
    /// A terminal of this many columns and rows would show the `console` skin's own characters.
    SymbolsNeed(Size),
    /// What goes before a warning about a file.
    Warning,
    /// What goes before the file and the reason if a replay cannot be written.
    CannotRecord,
    /// What to say on the way out if the latest progress could not be stored.
    NotStored,
    /// What goes before the name of a file that has been written.
    Written,
    /// A reason for a [`Storage`](crate::app::Storage) to give in English. The game translates it.
    StorageFull,
    /// Another such reason: a browser denies its storage.
    NoStorage,
    /// A text could not be put on the clipboard.
    NoClipboard,
    /// What goes above a text that the player has to copy.
    CopyByHand,
    /// The label of a button that closes something.
    Done,
}

impl Language {
    /// Every language.
    pub const fn all() -> &'static [Self] {
        &[Self::English, Self::Chinese]
    }

    /// The best language for a locale such as `zh_CN.UTF-8` or `en-GB`.
    pub fn from_locale(locale: &str) -> Self {
        locale.parse().unwrap_or_default()
    }

    /// Every text in this language, for checking that a font covers them. `{0}` marks a gap.
    pub fn texts(self) -> impl Iterator<Item = &'static str> {
        Text::ALL.iter().map(move |&text| self.template(text))
    }

    /// A frontend's message in this language.
    pub fn message(self, message: Message) -> String {
        let text = match message {
            Message::TerminalTooSmall(least) => {
                return self.fill(Text::TerminalTooSmall, &[&least]);
            }
            Message::SymbolsNeed(least) => {
                return self.fill(Text::SymbolsNeed, &[&least, &"□ ● ★"]);
            }
            Message::Title => Text::Title,
            Message::Warning => Text::Warning,
            Message::Written => Text::Written,
            Message::CannotRecord => Text::CannotRecord,
            Message::NotStored => Text::NotStored,
            Message::StorageFull => Text::StorageFull,
            Message::NoStorage => Text::NoStorage,
            Message::NoClipboard => Text::NoClipboard,
            Message::CopyByHand => Text::CopyByHand,
            Message::Done => Text::Done,
            Message::WindowTooSmall => Text::WindowTooSmall,
            Message::NoTerminal => Text::NoTerminal,
            Message::DumbTerminal => Text::DumbTerminal,
            Message::NoDisplay => Text::NoDisplay,
            Message::Exporting => Text::Exporting,
            Message::NoRecords => Text::NoRecords,
            Message::Presets => Text::Presets,
            Message::Levels => Text::Levels,
            Message::Twists => Text::Twists,
            Message::Skins => Text::Skins,
            Message::About(preset) => Text::about(preset),
        };
        self.text(text)
    }

    pub(crate) fn text(self, text: Text) -> String {
        self.template(text).into()
    }

    /// `text` with `values` in its gaps. They may come from a player, and are made printable.
    pub(crate) fn fill(self, text: Text, values: &[&dyn fmt::Display]) -> String {
        let mut filled = String::new();
        for (place, piece) in self.template(text).split(['{', '}']).enumerate() {
            match piece.parse().ok().and_then(|gap: usize| values.get(gap)) {
                Some(value) if place % 2 == 1 => filled += &printable(&value.to_string()),
                _ => filled += piece,
            }
        }
        filled
    }

    /// A twist's text in this language, made printable.
    pub fn phrase(self, phrase: &Phrase) -> String {
        printable(match self {
            Self::English => phrase.english(),
            Self::Chinese => phrase.chinese(),
        })
    }

    /// The parts, with this language's comma between them.
    pub(crate) fn list(self, parts: impl Iterator<Item = String>) -> String {
        parts.reduce(|list, part| self.fill(Text::Comma, &[&list, &part])).unwrap_or_default()
    }

    /// A built-in level has a name in each language. Any other keeps its own.
    pub(crate) fn level_name(self, name: &str) -> String {
        self.translate(name, &Text::LEVELS)
    }

    /// Why a storage has failed, in this language if the game knows the reason.
    pub(crate) fn storage_fault(self, reason: &str) -> String {
        self.translate(reason, &Text::STORAGE_FAULTS)
    }

    fn translate(self, english: &str, among: &[Text]) -> String {
        let known = among.iter().find(|text| text.translations()[0] == english);
        known.map_or_else(|| printable(english), |&text| self.text(text))
    }

    pub(crate) fn resume_error(self, error: &ResumeError) -> String {
        match error {
            ResumeError::Missing(twist) => self.fill(Text::TwistMissing, &[twist]),
            _ => self.text(Text::TwistChanged),
        }
    }

    /// The language's name for itself.
    pub(crate) fn own_name(self) -> String {
        self.text(Text::OwnName)
    }

    fn template(self, text: Text) -> &'static str {
        text.translations()[self as usize]
    }

    fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// Reads a language code, and ignores a region or an encoding after it.
impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(locale: &str) -> Result<Self, UnknownName> {
        let code = locale.split(['-', '_', '.']).next().unwrap_or(locale);
        find_named("language", code, Self::all().iter().map(|&choice| (choice, choice.code())))
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;

    fn gaps(template: &str) -> BTreeSet<&str> {
        template.split(['{', '}']).skip(1).step_by(2).collect()
    }

    #[test]
    fn no_text_is_missing_in_either_language() {
        for text in Text::ALL {
            let [english, chinese] = text.translations();
            // A text without words only joins others, and needs none in Chinese either.
            let has_words = english.contains(char::is_alphabetic);
            assert!(english.is_ascii() && (has_words || gaps(english).len() > 1), "{text:?}");
            assert_eq!(chinese.contains(|c| ('一'..='龥').contains(&c)), has_words, "{text:?}");
            assert_eq!(gaps(english), gaps(chinese), "{text:?}");
        }
    }

    #[test]
    fn every_preset_has_its_own_line() {
        let lines =
            Preset::all().iter().map(|&preset| Language::English.message(Message::About(preset)));
        assert_eq!(lines.collect::<BTreeSet<_>>().len(), Preset::all().len());
    }

    #[test]
    fn a_value_is_never_read_as_a_gap_or_a_control_code() {
        let filled = Language::English.fill(Text::SetAside, &[&"{1}\x1b", &"b"]);
        assert!(filled.starts_with("{1}? "), "{filled}");
    }
}
