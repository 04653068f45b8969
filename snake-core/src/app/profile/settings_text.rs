//! `settings.toml` as people edit it. A mistake costs one value, and a change touches one key.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeSet, format, vec::Vec};

use toml_edit::{Document, DocumentMut, Item, Key, TableLike, Value};
use toml_parser::lexer::TokenKind;

use super::problem::Fault;
use super::settings::{Catalog, Entry, Settings};
use crate::Rules;

const VERSION_KEY: &str = "format_version";
const NEWEST_VERSION: i64 = 3;
/// Turns a line that is no TOML into a comment for as long as the text is parsed.
const MASK: &str = "#\u{E000}m";
/// The mask's rare character, and what stands for it where the file has it too.
const ESCAPE: (&str, &str) = ("\u{E000}", "\u{E000}e");
/// Each line that is no TOML takes a few. A text that needs more is no settings file at all.
const MOST_PARSES: usize = 200;
const MOST_TOKENS: usize = 10_000;

/// The settings in `text`, and its mistakes with their places.
pub(super) fn read(text: &str, known: &Catalog) -> Result<(Settings, Vec<String>), Fault> {
    let (document, mut mistakes) = parse(text)?;
    let (mut settings, mut seen) = (Settings::default(), BTreeSet::new());
    for (key, value) in pairs(document.as_table()) {
        let name = key.get().to_lowercase();
        let taken = match value.as_integer() {
            _ if !seen.insert(name.clone()) => Err(format!("`{name}` is set twice; keep one")),
            _ if value.as_str().is_some_and(|text| text.contains(char::REPLACEMENT_CHARACTER)) => {
                Err("this is not UTF-8 text; save the file as UTF-8".into())
            }
            Some(1..) if name == VERSION_KEY => Ok(()),
            _ if name == VERSION_KEY => Err(format!("write {NEWEST_VERSION}, without quotes")),
            _ => settings.set(&name, value, known),
        };
        if let Err(cure) = taken {
            let line = line_at(document.raw(), key.span().unwrap_or_default().start);
            mistakes.push(format!("line {}: {cure}", line + 1));
        }
    }
    Ok((settings, mistakes))
}

/// `text` with these entries changed. Its comments, its mistakes and all its other keys stay.
pub(super) fn edited(text: &str, changes: &[Entry]) -> Result<String, Fault> {
    let mut document = parse(&text.replace(ESCAPE.0, ESCAPE.1))?.0.into_mut();
    // The file may hold a later key of another run, so its version never goes down.
    let needed = changes.iter().filter(|entry| entry.value.is_some()).map(|entry| entry.version);
    let (needed, found) = (needed.max().unwrap_or(1), version(document.as_table()));
    let value = Some(needed.into());
    let raise = Entry { table: None, key: VERSION_KEY, version: 1, value };
    let mut comments = String::new();
    for entry in (found < Some(needed)).then_some(&raise).into_iter().chain(changes) {
        change(&mut document, entry, &mut comments);
    }
    let edited = (document.to_string() + &comments).replace(MASK, "").replace(ESCAPE.1, ESCAPE.0);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    Ok(edited.lines().flat_map(|line| [line, line_end]).collect())
}

/// The `comments` on a key that goes away are collected, to be kept at the end of the file.
fn change(document: &mut DocumentMut, entry: &Entry, comments: &mut String) {
    let spelling = |table: &dyn TableLike, key: &str| {
        table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).map(String::from)
    };
    let has_key =
        |item: &Item| item.as_table_like().is_some_and(|it| spelling(it, entry.key).is_some());
    // A key counts under any heading, so it is changed wherever it stands.
    let heading = match document.iter().find(|(_, item)| has_key(item)) {
        _ if has_key(document.as_item()) => None,
        Some((heading, _)) => Some(heading.into()),
        None if entry.value.is_none() => return,
        None => entry.table.map(|name| spelling(document.as_table(), name).unwrap_or(name.into())),
    };
    let item = match heading {
        Some(heading) => document.entry(&heading).or_insert_with(toml_edit::table),
        None => document.as_item_mut(),
    };
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    let table = item.as_table_like_mut().expect("it has just been made a table");
    let key = spelling(table, entry.key).unwrap_or(entry.key.into());
    match (table.get_mut(&key), entry.value.clone()) {
        (Some(Item::Value(old)), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (_, Some(new)) => _ = table.insert(&key, new.into()),
        (_, None) => {
            let above = table.key(&key).and_then(|key| key.leaf_decor().prefix()).cloned();
            let removed = table.remove(&key);
            let beside = removed.as_ref().and_then(|item| item.as_value()?.decor().suffix());
            let texts = [above.as_ref(), beside].into_iter().flatten().filter_map(|it| it.as_str());
            let lines = texts.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty());
            comments.extend(lines.flat_map(|line| [line, "\n"]));
        }
    }
}

/// The text with a mask on each line that is no TOML, and what is wrong with those.
fn parse(text: &str) -> Result<(Document<String>, Vec<String>), Fault> {
    let text = text.trim_start_matches('\u{FEFF}');
    let is_blank =
        |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment);
    let mut tokens = toml_parser::Source::new(text).lex().filter(|token| !is_blank(token.kind()));
    if text.len() > Rules::MAX_TOML_BYTES || tokens.nth(MOST_TOKENS).is_some() {
        let limit = format!("1 MiB, and {MOST_TOKENS} keys, values and signs");
        return Err(Fault::Unusable(format!("the file is past the limit of {limit}; shorten it")));
    }
    let mut lines = Vec::from_iter(text.split_inclusive('\n').map(String::from));
    let (mut mistakes, mut parses) = (Vec::new(), 0..MOST_PARSES);
    while parses.next().is_some() {
        let error = match Document::parse(lines.concat()) {
            Ok(found) if version(found.as_table()) > Some(NEWEST_VERSION) => {
                return Err(Fault::Newer);
            }
            Ok(found) => return Ok((found, mistakes)),
            Err(error) => error,
        };
        // A list or a text that is left open shows only further down, so go back to its start.
        let last = line_at(&lines.concat(), error.span().unwrap_or_default().start);
        let mut earlier = (0..=last.min(lines.len() - 1)).rev().zip(&mut parses).map(|(it, _)| it);
        match earlier.find(|&line| Document::parse(lines[..line].concat()).is_ok()) {
            Some(line) if !lines[line].starts_with(MASK) => {
                // The whole text's first error may be that of a later line.
                let error = Document::parse(lines[..=line].concat()).err().unwrap_or(error);
                let cure = cure(&lines[line], error.message());
                mistakes.push(format!("line {}: {cure}", line + 1));
                lines[line].insert_str(0, MASK);
            }
            _ => break,
        }
    }
    let first = mistakes.into_iter().next().unwrap_or_default();
    Err(Fault::Unusable(format!("this is no settings file ({first})")))
}

fn cure(line: &str, cause: &str) -> String {
    let signs = line.chars().take_while(|&sign| !matches!(sign, '#' | '"' | '\''));
    match signs.into_iter().find(|sign| !sign.is_ascii() && !sign.is_alphanumeric()) {
        Some(sign) => format!(
            "it has `{sign}` (U+{:04X}); type spaces, quotes and other signs in plain ASCII",
            u32::from(sign)
        ),
        None => format!("{cause}; write `key = value`, text in quotes, and `#` before a comment"),
    }
}

/// Every key with its value: those on top, and those under any heading.
fn pairs(top: &dyn TableLike) -> Vec<(&Key, &Value)> {
    let tables = top.iter().filter_map(|(_, item)| item.as_table_like());
    let values = [top].into_iter().chain(tables).flat_map(|table| {
        table.iter().filter_map(|(name, item)| Some((table.key(name)?, item.as_value()?)))
    });
    values.filter(|(_, value)| !value.is_inline_table()).collect()
}

fn version(top: &dyn TableLike) -> Option<i64> {
    pairs(top).iter().find(|(key, _)| key.eq_ignore_ascii_case(VERSION_KEY))?.1.as_integer()
}

/// The index of the line that holds the byte at `offset`.
fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
