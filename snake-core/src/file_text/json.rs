use alloc::string::{String, ToString};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::error::Category;

use super::error::FileError;
use super::survey::{Finding, Form, survey};
use crate::layouts::{REPLAY_VERSION, RULES_VERSION, SETUP_VERSION};
use crate::replay::Replay;
use crate::text::{Place, without_byte_order_mark};
use crate::world::World;

const RULES: Form = Form { newest: RULES_VERSION, parts: &[], strangers: &[] };
pub(super) const REPLAY: Form = Form {
    newest: REPLAY_VERSION,
    parts: &[("rules", &RULES)],
    strangers: &[
        ("replay", "this is a saved game, not a replay; choose Continue in the menu to play it"),
        ("position", "this is a stored world, not a replay"),
        ("date", "this is a record; its replay has the same name, in the folder `replays`"),
    ],
};
const WORLD: Form = Form {
    newest: SETUP_VERSION,
    parts: &[("rules", &RULES)],
    strangers: &[("inputs", "this is a replay, not a stored world")],
};

impl Replay {
    /// The text of a replay file.
    ///
    /// # Errors
    ///
    /// If the starting position alone is past [`Replay::MAX_BYTES`]. A recorder stops its inputs
    /// before that.
    pub fn to_json(&self) -> Result<String, FileError> {
        write(self)
    }

    /// Reads a replay file, but does not [`verify`](Self::verify) it.
    ///
    /// # Errors
    ///
    /// If the text is damaged, from a newer release or past a limit.
    pub fn from_json(text: &str) -> Result<Self, FileError> {
        read(text, &REPLAY)
    }
}

impl World {
    /// The text of a stored world: this position and its random numbers, without history or twists.
    /// It is not one of the saved games that the menu continues.
    ///
    /// ```
    /// use snake_core::{Rules, World};
    ///
    /// let world = World::new(Rules::duel(), 3);
    /// assert_eq!(World::from_json(&world.to_json()?)?, world);
    /// # Ok::<(), snake_core::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it would be past [`Replay::MAX_BYTES`].
    pub fn to_json(&self) -> Result<String, FileError> {
        write(self)
    }

    /// Reads a stored world, which goes on exactly as the original would have.
    ///
    /// # Errors
    ///
    /// If the text is damaged, from a newer release, past a limit, or no valid position.
    pub fn from_json(text: &str) -> Result<Self, FileError> {
        read(text, &WORLD)
    }
}

fn write(value: &impl Serialize) -> Result<String, FileError> {
    let text = serde_json::to_string(value).map_err(|error| FileError::new(None, error))? + "\n";
    FileError::check_size(&text, Replay::MAX_BYTES).map(|()| text)
}

pub(super) fn read<T: DeserializeOwned>(text: &str, form: &Form) -> Result<T, FileError> {
    FileError::check_size(text, Replay::MAX_BYTES)?;
    let text = without_byte_order_mark(text);
    let Some((finding, stop)) = survey(text, form) else {
        return serde_json::from_str(text).map_err(|error| explain(&error));
    };
    let place = stop.as_ref().and_then(place);
    Err(match finding {
        Finding::Newer(error) => FileError::of_version(place, error),
        Finding::LongText => FileError::new(place, finding),
        Finding::Stranger(words) => FileError::new(None, words),
    })
}

fn place(error: &serde_json::Error) -> Option<Place> {
    (error.line() > 0).then(|| Place { line: error.line(), column: error.column().max(1) })
}

fn explain(error: &serde_json::Error) -> FileError {
    let place = place(error);
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .filter(|_| place.is_some())
        .map_or(&*message, |(cause, _)| cause);
    match error.classify() {
        Category::Eof => FileError::new(place, "the file is empty or cut short; use a whole copy"),
        Category::Syntax => {
            FileError::new(place, format_args!("the file is damaged, or is no JSON: {cause}"))
        }
        _ => FileError::new(place, cause),
    }
}
