//! Changes to the settings, made in place, so that comments and another run's changes stay.

use std::string::{String, ToString};
use std::{format, vec::Vec};

use toml_edit::{Decor, DocumentMut, Item, Table, TableLike, TomlError};

use crate::layouts::VERSION_KEY;
use crate::text::without_byte_order_mark;

/// `current` with the keys changed that differ between the settings `before` and `after`.
pub(super) fn edited(current: &str, before: &str, after: &str) -> Result<String, TomlError> {
    let mut document: DocumentMut = without_byte_order_mark(current).parse()?;
    let (mut before, mut after) = (before.parse::<DocumentMut>()?, after.parse::<DocumentMut>()?);
    // The file may hold a later key of another run, so its version never goes down.
    let own_version = spelling(document.as_table(), VERSION_KEY);
    let version = |table: &DocumentMut, key: &str| table.get(key).and_then(Item::as_integer);
    before.remove(VERSION_KEY);
    if version(&after, VERSION_KEY) <= version(&document, &own_version) {
        after.remove(VERSION_KEY);
    }
    let mut comments = String::new();
    apply(document.as_table_mut(), before.as_table(), after.as_table(), &mut comments);
    let text = document.to_string() + &comments;
    Ok(if current.contains("\r\n") {
        text.lines().map(|line| format!("{line}\r\n")).collect()
    } else {
        text
    })
}

/// The `comments` on keys that go away are collected, to be kept at the end of the file.
fn apply(table: &mut dyn TableLike, before: &Table, after: &Table, comments: &mut String) {
    for (key, _) in before.iter().filter(|(key, _)| !after.contains_key(key)) {
        let key = spelling(table, key);
        let above = table.key(&key).and_then(|key| key.leaf_decor().prefix()).cloned();
        let removed = table.remove(&key);
        let beside = removed.as_ref().and_then(Item::as_value).map(|value| value.decor());
        let texts = [above.as_ref(), beside.and_then(Decor::suffix)].into_iter().flatten();
        let lines: Vec<_> = texts.filter_map(|text| text.as_str()).flat_map(str::lines).collect();
        comments.extend(
            lines
                .iter()
                .map(|line| line.trim())
                .filter(|line| !line.is_empty())
                .map(|line| format!("{line}\n")),
        );
    }
    for (key, new) in after {
        let old = before.get(key);
        if old.is_some_and(|old| old.to_string() == new.to_string()) {
            continue;
        }
        let key = spelling(table, key);
        match (table.get_mut(&key), new) {
            (Some(item), Item::Table(new)) if item.is_table_like() => {
                let inner = item.as_table_like_mut().expect("it is a table");
                apply(inner, old.and_then(Item::as_table).unwrap_or(&Table::new()), new, comments);
            }
            (Some(Item::Value(value)), Item::Value(new)) => {
                let decor = value.decor().clone();
                *value = new.clone();
                *value.decor_mut() = decor;
            }
            (_, Item::Table(new)) => {
                _ = table.insert(
                    &key,
                    Item::Table(new.iter().map(|(key, value)| (key, value.clone())).collect()),
                )
            }
            _ => _ = table.insert(&key, new.clone()),
        }
    }
}

/// `key` in the letter case that the file has for it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key)).unwrap_or(key).into()
}
