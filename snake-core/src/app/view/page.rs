use alloc::{string::String, vec::Vec};

use super::controls::Target;
use super::qr_code::QrCode;
use super::stars::Stars;
use crate::Look;

/// A menu, a table or a page of text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// What the page is called.
    pub heading: String,
    /// Whether this is the front page, whose heading is the game's name and may become a logo.
    pub is_front: bool,
    /// Paragraphs above the rows, to be wrapped.
    pub text: Vec<String>,
    /// The rows. Where they do not all fit, keep the selected one in sight.
    pub rows: Vec<Row>,
    /// A sentence about the selected row, to be wrapped.
    pub hint: Option<String>,
    /// A code for a phone's camera. Leave it out where there is no room.
    pub qr_code: Option<QrCode>,
}

/// One line of a [`Page`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The columns: a label, then any values. They line up with those of the other rows, and
    /// wrap where room is short.
    pub cells: Vec<String>,
    /// Whether Enter acts on this row. Hovering selects a row too.
    pub selected: bool,
    /// What a click on the row hits. A heading, or a row that is of no use just now, has nothing.
    pub target: Option<Target>,
    /// For a choice: what the arrows before and after its value hit.
    pub arrows: Option<[Target; 2]>,
    /// Whether it names the columns, or a group of rows.
    pub is_heading: bool,
    /// An item to draw before the label.
    pub look: Option<Look>,
    /// Stars to draw in the column after the label.
    pub stars: Option<Stars>,
}
