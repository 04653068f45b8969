//! The named rule sets. Each is a plain value, with no code path of its own.

use alloc::string::String;
use core::{fmt, num::NonZeroU32, str::FromStr, time::Duration};

use super::{
    FoodKind, Growth, HeadOn, Health, Pace, Removal, Reversal, Rules, RulesBuilder, SpeedLevel,
    Start, Supply,
};
use crate::geometry::{Direction, Position, Size};

/// A named set of rules. It prints as its name, and parses from it in any letter case.
///
/// ```
/// use snake_core::{Preset, Rules};
///
/// let preset: Preset = "Duel".parse()?;
/// assert_eq!(preset.rules(), Rules::duel());
/// assert_eq!(Preset::all()[0].name(), "classic");
/// # Ok::<(), snake_core::rules::UnknownPreset>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 20×20 and walled, with one food at a time.
    #[default]
    Classic,
    /// `Classic` for two snakes.
    Duel,
    /// The ncurses tutorial: 20×20, a start in the corner.
    Curses,
    /// The Turbo C tutorial: 78×22, batches of two kinds of food, speed keys.
    Turbo,
    /// The Win32 console tutorial: 28×26, more points at a higher speed.
    Console,
    /// The EasyX tutorial with sprites: 18×18, where turning back is fatal.
    Orchard,
    /// The EasyX tutorial in flat colours: 13×10, faster by score, with length capped at 50.
    Pastel,
    /// Battlesnake's standard game: 11×11, four snakes with health.
    Battlesnake,
    /// Battlesnake where snakes grow on every move.
    Constrictor,
    /// Battlesnake on a shrinking field.
    Royale,
    /// Battlesnake where tails leave hazards that fade.
    Snail,
}

impl Preset {
    /// Every preset.
    pub const fn all() -> &'static [Self] {
        use Preset::*;
        &[
            Classic,
            Duel,
            Curses,
            Turbo,
            Console,
            Orchard,
            Pastel,
            Battlesnake,
            Constrictor,
            Royale,
            Snail,
        ]
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Duel => "duel",
            Self::Curses => "curses",
            Self::Turbo => "turbo",
            Self::Console => "console",
            Self::Orchard => "orchard",
            Self::Pastel => "pastel",
            Self::Battlesnake => "battlesnake",
            Self::Constrictor => "constrictor",
            Self::Royale => "royale",
            Self::Snail => "snail",
        }
    }

    /// The rules.
    pub fn rules(self) -> Rules {
        let builder = match self {
            Self::Classic => Rules::builder(),
            Self::Duel => Rules::builder().snakes(2),
            Self::Curses => original(Size::new(20, 20), (4, 1), Direction::Right, 4)
                .pace(Pace::fixed(millis(105))),
            Self::Turbo => turbo(),
            Self::Console => console(),
            Self::Orchard => original(Size::new(18, 18), (8, 8), Direction::Up, 3)
                .reversal(Reversal::Fatal)
                .pace(Pace::fixed(millis(200))),
            Self::Pastel => {
                original(Size::new(13, 10), (5, 7), Direction::Right, 5).max_length(Some(50)).pace(
                    Pace::fixed(millis(500))
                        .with_stage(11, millis(250))
                        .with_stage(21, millis(125)),
                )
            }
            Self::Battlesnake => battlesnake(),
            Self::Constrictor => battlesnake().constrictor(true),
            Self::Royale => battlesnake().shrink_every(NonZeroU32::new(25)),
            Self::Snail => battlesnake().snail_trails(true),
        };
        builder.build().expect("every preset is valid")
    }
}

impl Rules {
    /// 20×20 and walled, with one snake of length 3 and one food at a time.
    pub fn classic() -> Self {
        Preset::Classic.rules()
    }

    /// [`Rules::classic`] for two snakes.
    pub fn duel() -> Self {
        Preset::Duel.rules()
    }

    /// Battlesnake's standard game on 11×11 with four snakes.
    pub fn battlesnake() -> Self {
        Preset::Battlesnake.rules()
    }
}

fn millis(count: u32) -> Duration {
    Duration::from_millis(count.into())
}

fn original(size: Size, head: (i32, i32), heading: Direction, length: u32) -> RulesBuilder {
    Rules::builder()
        .size(size)
        .starts([Start::new(Position::from(head), heading)])
        .start_length(length)
}

fn turbo() -> RulesBuilder {
    let ordinary = FoodKind::default();
    let speeds = [640, 320, 160, 80, 40, 20].map(|tick| SpeedLevel::new(millis(tick)));
    original(Size::new(78, 22), (19, 11), Direction::Right, 5)
        .stacked_start(true)
        .food_kinds([ordinary, ordinary.with_growth(2).with_points(2)])
        .supply(Supply::batches(2, 3))
        .growth(Growth::NextMove)
        .pace(Pace::levels(speeds, 2))
}

fn console() -> RulesBuilder {
    let speeds = (0..9)
        .map(|step| SpeedLevel::new(millis(320 - 30 * step)).with_points_factor(2 + 2 * step));
    original(Size::new(28, 26), (15, 4), Direction::Right, 5).pace(Pace::levels(speeds, 4))
}

fn battlesnake() -> RulesBuilder {
    Rules::builder()
        .size(Size::new(11, 11))
        .snakes(4)
        .battlesnake_starts()
        .stacked_start(true)
        .reversal(Reversal::Allowed)
        .growth(Growth::NextMove)
        // The referee's default of 15 comes up 14 times in 100.
        .supply(Supply::minimum_and_chance(1, 14))
        .food_avoids_heads(true)
        .head_on(HeadOn::LongerWins)
        .removal(Removal::BeforeCollisions)
        .full_field_wins(false)
        .health(Some(Health::new(100).with_hazard_damage(14)))
        .pace(Pace::fixed(millis(200)))
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Self, UnknownPreset> {
        let found =
            Self::all().iter().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| UnknownPreset(name.into()))
    }
}

/// A name that no [`Preset`] has. The message lists the known ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownPreset(String);

impl fmt::Display for UnknownPreset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no preset is called {:?}; choose one of {}", self.0, Preset::all()[0])?;
        Preset::all()[1..].iter().try_for_each(|preset| write!(f, ", {preset}"))
    }
}

impl core::error::Error for UnknownPreset {}
