use core::{fmt, str::FromStr, time::Duration};

use crate::app::text::Text;
use crate::app::text::names::{UnknownName, find_named, serde_by_name};
use crate::bot::{BotKind, Budget, NamedBot, modest_hunter};

/// What a rival may search on a tick at normal difficulty: enough to be careful, not to be cunning.
const MODEST_POSITIONS: u32 = 6_000;

/// How fast a game runs, and how well the rivals play. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A tick takes half as long again.
    Easy,
    /// A tick takes what the rules say.
    #[default]
    Normal,
    /// A tick takes two thirds as long.
    Hard,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub(crate) fn scale(self, tick: Duration) -> Duration {
        match self {
            Self::Easy => tick * 3 / 2,
            Self::Normal => tick,
            Self::Hard => tick * 2 / 3,
        }
    }

    /// [`scale`](Self::scale) to the nearest hundredth.
    pub(crate) fn tick_percent(self) -> u16 {
        (self.scale(Duration::from_secs(100)).as_secs_f32() + 0.5) as u16
    }

    /// The bot of a computer snake.
    pub(crate) fn rival(self) -> NamedBot {
        match self {
            Self::Easy => BotKind::Greedy.into(),
            Self::Normal => NamedBot::new("hunter", modest_hunter),
            Self::Hard => BotKind::Hunter.into(),
        }
    }

    /// What so many rivals may search on a tick, together.
    pub(crate) fn budget(self, rivals: usize) -> Budget {
        match self {
            Self::Normal => Budget::new(MODEST_POSITIONS * rivals as u32),
            Self::Easy | Self::Hard => Budget::default(),
        }
    }

    pub(crate) fn text(self) -> Text {
        match self {
            Self::Easy => Text::Easy,
            Self::Normal => Text::Normal,
            Self::Hard => Text::Hard,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        find_named("difficulty", name, Self::ALL.map(|choice| (choice, choice.name())))
    }
}

serde_by_name!(Difficulty);
