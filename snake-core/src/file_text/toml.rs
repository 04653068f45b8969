//! Rules as a file that a person edits.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use toml::de::DeTable;

use super::error::FileError;
use super::source::{self, Source};
use crate::layouts::{RULES_VERSION, RulesFormError, RulesKeys, RulesV1, VERSION_KEY};
use crate::level::{Level, LevelWarning, Picture};
use crate::rules::{Preset, Rules, RulesBuilder};
use crate::text::Place;

impl Rules {
    /// The longest TOML text that loads, in bytes: 1 MiB.
    pub const MAX_TOML_BYTES: usize = source::MAX_BYTES;

    /// These rules in full, as a file to edit.
    ///
    /// # Errors
    ///
    /// If the picture of their walls would take the text past [`Rules::MAX_TOML_BYTES`].
    pub fn to_toml(&self) -> Result<String, FileError> {
        let text =
            toml::to_string(&RulesKeys::from(self)).map_err(|error| FileError::new(None, error))?;
        FileError::check_size(&text, Self::MAX_TOML_BYTES).map(|()| text)
    }

    /// Reads rules that may start from a `preset` and a built-in `level`, and change any keys.
    /// Letter case does not matter.
    ///
    /// ```
    /// use snake_core::Rules;
    ///
    /// let rules = Rules::from_toml("preset = 'duel'\nwrap = true")?;
    /// assert!(rules.wraps() && rules.snake_count() == 2);
    /// # Ok::<(), snake_core::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has a mistake, is from a newer release or is past the limit.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        RulesFile::parse(text, Preset::Classic).map(|file| file.rules)
    }
}

/// All that a rules file says.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RulesFile {
    /// Its rules.
    pub rules: Rules,
    /// The preset that the file itself names.
    pub preset: Option<Preset>,
    /// The likely slips in its picture.
    pub warnings: Vec<LevelWarning>,
}

impl RulesFile {
    /// As [`Rules::from_toml`], but unless the file names a preset, its rules start from `base`.
    ///
    /// # Errors
    ///
    /// If the text has a mistake, is from a newer release or is past the limit.
    pub fn parse(text: &str, base: Preset) -> Result<Self, FileError> {
        Self::parse_over(text, base.rules().to_builder())
    }

    /// As [`parse`](Self::parse), from any rules.
    ///
    /// # Errors
    ///
    /// If the text has a mistake, is from a newer release or is past the limit.
    pub fn parse_over(text: &str, base: RulesBuilder) -> Result<Self, FileError> {
        // Spaces in a picture are cells, and its messages quote it as it is.
        let (source, mut table) = Source::parse(text, &["picture"])?;
        source.take_version(&mut table, RULES_VERSION)?;
        let preset = source.preset(&mut table)?;
        let base = preset.map_or(base, |preset| preset.rules().to_builder());
        let mut base = source.with_level(&mut table, base)?;
        if let Some((_, trails)) = source.take(&mut table, "snail_trails")? {
            base = base.snail_trails(trails);
        }
        if let Some((_, avoids)) = source.take(&mut table, "food_avoids_hazards")? {
            base = base.food_avoids_hazards(avoids);
        }
        let rules = source
            .read::<RulesV1>(
                &table,
                &[VERSION_KEY, "preset", "level", "snail_trails", "food_avoids_hazards"],
            )?
            .apply_to(base.clone());
        let rules = rules.map_err(|error| source.blame(&table, &base, &error))?;
        Ok(Self { rules, preset, warnings: source.picture_warnings(&table).unwrap_or_default() })
    }
}

impl<'text> Source<'text> {
    fn preset(self, table: &mut DeTable<'text>) -> Result<Option<Preset>, FileError> {
        let named = self.take::<String>(table, "preset")?;
        named.map(|(span, name)| name.parse().map_err(|error| self.error(span, error))).transpose()
    }

    fn with_level(
        self,
        table: &mut DeTable<'text>,
        builder: RulesBuilder,
    ) -> Result<RulesBuilder, FileError> {
        let Some((span, name)) = self.take::<String>(table, "level")? else { return Ok(builder) };
        Level::built_in(&name).map(|level| builder.level(&level)).ok_or_else(|| {
            let known = Level::built_in_names().collect::<Vec<_>>().join(", ");
            self.error(
                span,
                format_args!("no built-in level is called {name:?}; choose one of {known}"),
            )
        })
    }

    /// Finds the place of a fault in the rules as a whole: the last key without which it goes away.
    fn blame(
        self,
        table: &DeTable<'text>,
        base: &RulesBuilder,
        error: &RulesFormError,
    ) -> FileError {
        if let (RulesFormError::Picture(mistake), Some(picture)) = (error, table.get("picture")) {
            return FileError::new(
                Some(self.place_in_string(picture.span(), mistake.place)),
                &mistake.fault,
            );
        }
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let culprit = entries.into_iter().rfind(|(key, _)| {
            let mut others = table.clone();
            others.remove(key.get_ref().as_ref());
            self.read::<RulesV1>(&others, &[])
                .is_ok_and(|keys| keys.apply_to(base.clone()).err().as_ref() != Some(error))
        });
        FileError::new(culprit.map(|(_, value)| self.place(value.span().start)), error.to_string())
    }

    fn picture_warnings(self, table: &DeTable<'text>) -> Option<Vec<LevelWarning>> {
        let picture = table.get("picture")?;
        let (_, mut warnings) = Picture::parse(picture.get_ref().as_str()?).ok()?;
        for warning in &mut warnings {
            warning.place = self.place_in_string(picture.span(), warning.place);
        }
        Some(warnings)
    }

    /// A picture begins on the line after its opening quotes; any other string is blamed whole.
    fn place_in_string(self, span: Range<usize>, inner: Place) -> Place {
        let start = self.place(span.start);
        let after_quotes = self.0.get(span.start + 3..span.end).unwrap_or_default();
        if after_quotes.starts_with(['\r', '\n']) {
            Place { line: start.line + inner.line, ..inner }
        } else {
            start
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_warning_about_a_picture_has_its_line_in_the_file() {
        let text = "wrap = true\npicture = '''\n#######\n#..>..#\n#....#\n#######\n'''";
        let warnings = RulesFile::parse(text, Preset::Classic).unwrap().warnings;
        assert_eq!(Vec::from_iter(warnings.iter().map(LevelWarning::line)), [5]);
    }
}
