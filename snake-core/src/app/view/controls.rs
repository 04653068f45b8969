use alloc::string::String;

use crate::app::keys::action::Action;

/// Something to do, by key or by mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Button {
    /// What it does.
    pub label: String,
    /// The name of its key, if it has one just now.
    pub key: Option<String>,
    /// What a click on it hits.
    pub target: Target,
    /// Whether the mouse is over it.
    pub hovered: bool,
    /// If not, it does nothing just now, and is there only so that the others keep their places.
    pub is_enabled: bool,
}

/// Names a row or a button for [`App::click`](crate::app::App::click) and
/// [`App::hover`](crate::app::App::hover).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target(pub(crate) Action);

impl Button {
    pub(crate) fn new(label: String, key: String, action: Action) -> Self {
        let key = Some(key).filter(|key| !key.is_empty());
        Self { label, key, target: Target(action), hovered: false, is_enabled: true }
    }
}
