//! The two text formats: which lines are comments, keys and picture.

use alloc::string::String;
#[cfg(feature = "serde")]
use alloc::vec::Vec;
use core::str::FromStr;

use super::Level;
use super::error::{LevelError, LevelFault};
use super::picture::{Dialect, Picture};
use super::warning::{LevelWarning, Slip};
use crate::text::{self, Line, Place};

const LONGEST_NAME: usize = 100;

impl FromStr for Level {
    type Err = LevelError;

    /// Reads our format or nsnake's, which it knows by a line `start`.
    fn from_str(text: &str) -> Result<Self, LevelError> {
        if text.len() > Self::MAX_BYTES {
            return Err(LevelFault::TooLarge.at(Place::START));
        }
        let lines = uncommented(text);
        let Some(start) = lines.clone().find(|line| is_word(line, "start")) else {
            let rows = lines.clone().map(without_comment).filter(|line| !line.text.contains('='));
            return Self::assemble(lines, rows, Dialect::Ours);
        };
        let rest = lines.clone().skip_while(move |line| line.number <= start.number);
        let end = rest.clone().find(|line| is_word(line, "end"));
        let end = end.ok_or(LevelFault::NoEnd.at(start.place(0)))?;
        let drawn = rest.take_while(move |line| line.number < end.number);
        let rows = drawn.clone().map(Line::trim_start);
        let rows = rows.filter(|row| !row.text.is_empty() && !is_key(row));
        // A picture whose spaces are its only width does not survive trimming, and is read as drawn.
        let mut level = Self::assemble(lines.clone(), rows, Dialect::Nsnake).or_else(|error| {
            Self::assemble(lines.clone(), drawn, Dialect::Nsnake).map_err(|_| error)
        })?;
        let outside = lines.filter(|line| !(start.number..end.number).contains(&line.number));
        level.warnings.extend(outside.map(without_comment).find_map(full_width_key));
        Ok(level)
    }
}

impl Level {
    fn assemble<'text>(
        header: impl Iterator<Item = Line<'text>>,
        rows: impl Iterator<Item = Line<'text>> + Clone,
        dialect: Dialect,
    ) -> Result<Self, LevelError> {
        let (mut name, mut author, mut preset) = (None, None, None);
        for line in header.map(without_comment) {
            let Some((key, value)) = line.text.split_once('=') else { continue };
            let value_place =
                line.place(line.text.chars().count() - value.trim_start().chars().count());
            let key = key.trim().to_lowercase();
            let is_repeat = match key.as_str() {
                "name" if name.is_some() && dialect == Dialect::Nsnake => false,
                "author" if author.is_some() && dialect == Dialect::Nsnake => false,
                "name" => name.replace(printable(value)).is_some(),
                "author" => author.replace(printable(value)).is_some(),
                _ if dialect == Dialect::Nsnake => false,
                "rules" => {
                    let named = value
                        .trim()
                        .parse()
                        .map_err(|error| LevelFault::Preset(error).at(value_place))?;
                    preset.replace(named).is_some()
                }
                _ => {
                    return Err(LevelFault::UnknownKey(key.chars().take(40).collect())
                        .at(line.place(line.indent())));
                }
            };
            if is_repeat {
                return Err(LevelFault::RepeatedKey(key).at(line.place(line.indent())));
            }
        }
        let (mut picture, warnings) = Picture::read(rows.clone(), dialect)?;
        if dialect == Dialect::Nsnake {
            picture.add_nsnakes_default_start();
        }
        if picture.starts.is_empty() {
            let top = rows
                .into_iter()
                .find(|row| !row.text.is_empty())
                .map_or(Place::START, |row| row.place(0));
            return Err(if dialect == Dialect::Ours {
                LevelFault::NoStart
            } else {
                LevelFault::NoNsnakeStart
            }
            .at(top));
        }
        Ok(Self { name: name.flatten(), author: author.flatten(), preset, picture, warnings })
    }
}

#[cfg(feature = "serde")]
impl Picture {
    /// Reads the picture of a rules file.
    pub(crate) fn parse(text: &str) -> Result<(Self, Vec<LevelWarning>), LevelError> {
        Self::read(uncommented(text).map(without_comment), Dialect::Ours)
    }
}

fn uncommented(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text::lines(text).filter(|line| !line.text.trim_start().starts_with(';'))
}

fn without_comment(line: Line<'_>) -> Line<'_> {
    line.before(';')
}

fn is_key(line: &Line<'_>) -> bool {
    let key = line.text.split_once('=').map_or("", |(key, _)| key.trim());
    !key.is_empty() && key.bytes().all(|letter| letter.is_ascii_alphabetic())
}

fn full_width_key(line: Line<'_>) -> Option<LevelWarning> {
    let index = line.text.chars().take_while(|&sign| sign != '=').position(|sign| sign == '＝')?;
    Some(Slip::FullWidthEquals.at(line.place(index)))
}

fn is_word(line: &Line<'_>, word: &str) -> bool {
    without_comment(*line).text.trim_start().eq_ignore_ascii_case(word)
}

/// Names end up on screens, so they are short and hold no control codes.
pub(super) fn printable(value: &str) -> Option<String> {
    let clean = value.replace(text::is_control_code, " ");
    let short: String = clean.trim().chars().take(LONGEST_NAME).collect();
    Some(short.trim_end().into()).filter(|text: &String| !text.is_empty())
}
