use core::fmt;

use toml_edit::Value;

use crate::app::keys::action::Step;

const FULL: u8 = 100;
const NOTCH: u8 = 10;

/// The loudness of sounds, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Volume(u8);

impl Volume {
    pub(super) fn percent(self) -> u8 {
        self.0
    }

    pub(crate) fn share(self) -> f32 {
        f32::from(self.0) / f32::from(FULL)
    }

    /// The next notch. Only the loudest leads round to the other end, so no step is a shock.
    pub(crate) fn stepped(self, step: Step) -> Self {
        Self(match step {
            Step::On => self.0 % FULL / NOTCH * NOTCH + NOTCH,
            Step::Back => self.0.div_ceil(NOTCH).max(2) * NOTCH - NOTCH,
        })
    }
}

impl Default for Volume {
    fn default() -> Self {
        Self(60)
    }
}

impl TryFrom<&Value> for Volume {
    type Error = &'static str;

    /// People also write it in quotes, or as the menu shows it.
    fn try_from(written: &Value) -> Result<Self, Self::Error> {
        let percent = match written {
            Value::Integer(number) => u8::try_from(*number.value()).ok(),
            Value::String(text) => text.value().trim().trim_end_matches('%').trim().parse().ok(),
            _ => None,
        };
        let percent = percent.filter(|&percent| percent <= FULL);
        percent.map(Self).ok_or("write the volume as a whole number from 0 to 100")
    }
}

impl fmt::Display for Volume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
