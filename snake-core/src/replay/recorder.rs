use super::{InputLog, Replay};
use crate::event::Outcome;
use crate::input::Input;
use crate::rules::Rules;
use crate::world::World;

/// Plays a game and keeps its inputs, to make a [`Replay`] at any time.
///
/// ```
/// use snake_core::{Direction, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 42);
/// recorder.step(Input::turn(Direction::Up));
/// assert!(recorder.replay().inputs().eq([Input::turn(Direction::Up)]));
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    start: World,
    world: World,
    log: InputLog,
    /// The bytes of inputs that a file has room for.
    room: usize,
    /// The checksum at the tick where the recording stopped, once it has.
    stopped_on: Option<u64>,
}

impl Recorder {
    /// Deals a new game.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::from_world(World::new(rules, seed))
    }

    /// Records from any position.
    pub fn from_world(world: World) -> Self {
        let (log, room) = (
            InputLog::new(world.snake_count()),
            Replay::MAX_BYTES.saturating_sub(most_other_bytes(&world)),
        );
        Self { start: world.clone(), world, log, room, stopped_on: None }
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays and records one tick. A finished game does neither.
    pub fn step(&mut self, input: Input) -> Outcome {
        if !self.world.is_over() && self.stopped_on.is_none() {
            if self.log.ticks() < Replay::MAX_TICKS && self.log.text().len() < self.room {
                self.log.push(input);
            } else {
                self.stopped_on = Some(self.world.checksum());
            }
        }
        self.world.step(input)
    }

    /// Whether the recording has stopped at [`Replay::MAX_TICKS`] or [`Replay::MAX_BYTES`].
    /// The game goes on, and the replay holds it up to there.
    pub fn is_full(&self) -> bool {
        self.stopped_on.is_some()
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let checksum = self.stopped_on.unwrap_or_else(|| self.world.checksum());
        Replay { start: self.start.clone(), log: self.log.clone(), checksum }
    }
}

/// An upper bound on what the rules and the starting position take in a file.
fn most_other_bytes(start: &World) -> usize {
    const KEYS_AND_FIGURES: usize = 32 << 10;
    const PER_LISTED_CELL: usize = "[[1023,1023],15],".len();
    let setup = start.to_setup();
    let snake_cells: usize = setup.snakes.iter().map(|snake| snake.cells.len()).sum();
    let listed = snake_cells + setup.food.len() + setup.hazards.len();
    (KEYS_AND_FIGURES + start.rules().size().cell_count() as usize)
        .saturating_add(listed.saturating_mul(PER_LISTED_CELL))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction;

    #[test]
    fn a_recording_stops_where_its_file_would_be_full() {
        let rules = Rules::builder().wrap(true).build().unwrap();
        let mut recorder = Recorder { room: 10, ..Recorder::new(rules, 1) };
        for turn in [Direction::Up, Direction::Right].into_iter().cycle().take(14) {
            assert_eq!(recorder.is_full(), recorder.world().tick() > 10);
            recorder.step(Input::turn(turn));
        }
        assert_eq!(recorder.world().tick(), 14);
        assert_eq!(recorder.replay().verify().unwrap().tick(), 10);
    }
}
