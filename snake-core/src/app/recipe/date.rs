use core::{fmt, str::FromStr};

use chrono::NaiveDate;

use crate::app::text::names::serde_by_name;

/// A day of the player's calendar. It prints and parses as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(NaiveDate);

impl Date {
    /// The day with this month, from 1 to 12, and this day of the month, if there is one.
    ///
    /// ```
    /// # use snake_core::app::Date;
    /// assert_eq!(Date::new(2001, 9, 9), "2001-09-09".parse().ok());
    /// assert_eq!(Date::new(2001, 2, 29), None);
    /// ```
    pub fn new(year: i32, month: u32, day: u32) -> Option<Self> {
        NaiveDate::from_ymd_opt(year, month, day).map(Self)
    }

    pub(crate) fn from_days_since_1970(days: u64) -> Option<Self> {
        NaiveDate::from_epoch_days(days.try_into().ok()?).map(Self)
    }

    pub(crate) fn days_since_1970(self) -> u32 {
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
