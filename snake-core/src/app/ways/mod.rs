//! The ways to play that the game puts together by itself.

pub(super) mod arcade;
pub(super) mod campaign;
pub(super) mod daily;
pub(super) mod goal;
pub(super) mod matches;
#[cfg(test)]
mod whole_campaign;

use crate::twist::Twists;

/// The built-in twists with these tags.
fn built_in(tags: &[&str]) -> Twists {
    Twists::built_in().only(|tag| tags.contains(&tag.as_str()))
}
