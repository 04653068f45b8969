use core::{fmt, str::FromStr};

use chrono::{DateTime, NaiveDate};

use crate::app::text::names::serde_by_name;

/// A day in UTC. It prints and parses as `2026-12-25`; the default is 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    /// The day that holds this Unix time.
    ///
    /// ```
    /// # use snake_core::app::Date;
    /// assert_eq!(Date::from_unix_seconds(1_000_000_000).to_string(), "2001-09-09");
    /// ```
    pub fn from_unix_seconds(seconds: u64) -> Self {
        let time = i64::try_from(seconds).ok().and_then(DateTime::from_timestamp_secs);
        Self(time.map_or(NaiveDate::MAX, |time| time.date_naive()))
    }

    pub(in crate::app) fn days_since_1970(self) -> u32 {
        self.0.to_epoch_days().unsigned_abs()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Self, ParseDateError> {
        text.parse().map(Self).map_err(|_| ParseDateError)
    }
}

serde_by_name!(Date);

/// A text that is no [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a date as YEAR-MONTH-DAY, such as 2026-12-25")]
#[non_exhaustive]
pub struct ParseDateError;
