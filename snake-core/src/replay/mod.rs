//! Whole games, kept as their start and their inputs.

mod log;
mod playback;
mod recorder;

pub(crate) use log::InputLog;
pub use playback::Playback;
pub use recorder::Recorder;

use crate::input::Input;
use crate::rules::Rules;
use crate::world::World;
use log::Cursor;

/// A game as its starting position, its inputs and the checksum of its end.
///
/// A [`Recorder`] makes one, and a [`Playback`] steps and seeks through it.
///
/// ```
/// use snake_core::{Direction, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 42);
/// while !recorder.step(Input::turn(Direction::Up)).is_over() {}
/// let replay = recorder.replay();
/// assert_eq!(replay.ticks(), 11);
/// assert_eq!(replay.verify().as_ref(), Ok(recorder.world()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) start: World,
    pub(crate) log: InputLog,
    pub(crate) checksum: u64,
}

impl Replay {
    /// The most ticks that a replay holds.
    pub const MAX_TICKS: u64 = 100_000_000;
    /// The largest replay or saved game as JSON, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// The rules.
    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.start.seed()
    }

    /// The world before the first input.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The number of ticks recorded.
    pub fn ticks(&self) -> u64 {
        self.log.ticks()
    }

    /// The checksum that the world had after the last tick.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + Clone {
        let mut cursor = Cursor::default();
        core::iter::from_fn(move || self.log.next(&mut cursor))
    }

    /// Plays the whole game, and returns the world at its end.
    ///
    /// # Errors
    ///
    /// If the game ends before its inputs do, or on another checksum than the recorded one.
    pub fn verify(&self) -> Result<World, VerifyError> {
        let (mut world, seed) = (self.start.clone(), self.seed());
        for (input, played) in self.inputs().zip(0..) {
            if world.is_over() {
                return Err(VerifyError::EndsEarly { played, recorded: self.ticks(), seed });
            }
            world.step(input);
        }
        match world.checksum() {
            found if found == self.checksum => Ok(world),
            found => Err(VerifyError::Checksum { found, recorded: self.checksum, seed }),
        }
    }
}

/// A replay whose inputs do not give the game that it claims.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The game is over while inputs are left.
    #[error(
        "the game ends after {played} of {recorded} ticks, {}", suspect(*.seed)
    )]
    #[non_exhaustive]
    EndsEarly {
        /// The ticks that the game lasts.
        played: u64,
        /// The ticks that the replay holds.
        recorded: u64,
        /// The seed that the replay holds.
        seed: u64,
    },
    /// The game ends in another position.
    #[error(
        "the game ends on checksum {found:016x}, not {recorded:016x}, {}", suspect(*.seed)
    )]
    #[non_exhaustive]
    Checksum {
        /// The checksum that the inputs lead to.
        found: u64,
        /// The checksum that the replay holds.
        recorded: u64,
        /// The seed that the replay holds.
        seed: u64,
    },
}

/// The bits of a whole number that JavaScript and most JSON tools keep.
pub(crate) const EXACT_SEED_BITS: u32 = 53;

fn suspect(seed: u64) -> &'static str {
    if seed >> EXACT_SEED_BITS == 0 {
        return "so the replay was changed or damaged";
    }
    "so the replay was changed or damaged; a tool such as jq may have rounded its seed, so use the original file, or put the exact seed in quotes"
}
