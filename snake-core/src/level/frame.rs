//! The ring of walls around a picture, which is no part of the field.

use alloc::{collections::BTreeMap, vec::Vec};

use crate::text::{Line, Place};

/// A row that ends up to this many cells early is taken for a slip, and not for an open side.
const MOST_MISSING: usize = 2;

/// Whether the rows that are not blank have a complete outer ring of walls, indented or not.
pub(super) fn has_frame(rows: &[Line<'_>], indent: usize, width: usize) -> bool {
    let [top, middle @ .., bottom] = rows else { return false };
    let has_sides = |row: &Line<'_>| is_closed(row) && span(row) == (indent, width);
    let mut sides = middle.iter().filter(|row| !row.text.is_empty()).peekable();
    [top, bottom].into_iter().all(|row| has_sides(row) && is_solid(row))
        && sides.peek().is_some()
        && sides.all(has_sides)
}

/// In a picture without a frame, the first of the few rows that keep it from having one.
///
/// A maze with gaps in its outer wall has none, and neither has a field that is no rectangle.
pub(super) fn slip_in_frame(rows: &[Line<'_>]) -> Option<Place> {
    let rows: Vec<_> = rows.iter().filter(|row| !row.text.is_empty()).collect();
    let mut counts = BTreeMap::new();
    rows.iter().for_each(|row| *counts.entry(span(row)).or_insert(0) += 1);
    let (&(indent, width), &in_line) = counts.iter().max_by_key(|&(_, count)| count)?;
    let is_in_line = |row: &Line<'_>| span(row) == (indent, width);
    let is_slip = |row: &Line<'_>| {
        let (start, end) = span(row);
        let is_rounded_corner = start > indent && end < width;
        // Spaces at the end of a row do not count, so an open side looks like a short row.
        let may_be_open = end + MOST_MISSING < width
            && row.text.trim_start().contains(' ')
            && !row.text.contains('.');
        !is_rounded_corner && !may_be_open
    };
    let mut ring = rows.iter().filter(|row| is_in_line(row) || is_solid(row));
    let is_ring = ring.next().is_some_and(|top| is_solid(top))
        && ring.next_back().is_some_and(|bottom| is_solid(bottom))
        && rows.iter().all(|row| is_closed(row));
    let odd = rows.len() - in_line;
    let are_few = odd < in_line && odd <= 2.max(rows.len() / 8);
    let first = rows.iter().find(|row| !is_in_line(row) && is_slip(row))?;
    (is_ring && are_few).then(|| first.place(first.indent()))
}

/// The columns in which a row begins and ends.
fn span(row: &Line<'_>) -> (usize, usize) {
    (row.indent(), row.text.chars().count())
}

fn is_closed(row: &Line<'_>) -> bool {
    row.text[row.indent()..].starts_with('#') && row.text.ends_with('#')
}

fn is_solid(row: &Line<'_>) -> bool {
    let drawn = &row.text[row.indent()..];
    drawn.len() > 2 && drawn.bytes().all(|symbol| symbol == b'#')
}
