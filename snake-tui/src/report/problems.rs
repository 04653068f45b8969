use std::io::{self, Write};

use snake_core::app::Profile;
use snake_core::desktop::CommonArgs;

use crate::locale;

/// Says what is wrong with any of the player's files.
pub(super) fn warn(common: &CommonArgs, profile: &mut Profile) -> io::Result<()> {
    let mut errors = profile.take_problems().into_iter().map(|problem| common.describe(&problem));
    errors.try_for_each(|error| writeln!(locale::stderr(), "warning: {error}"))
}
