//! Playing a replay's inputs and edits on a world.

use super::log::Cursor;
use super::script::Moment;
use super::{Replay, VerifyError};
use crate::snake_id::SnakeSet;
use crate::status::Outcome;
use crate::world::World;

/// A place in a replay, and the world as it stands there.
#[derive(Clone, Debug)]
pub(super) struct Reader {
    pub(super) world: World,
    pub(super) tick: u64,
    pub(super) edits_made: usize,
    /// The snakes that edits have killed since this was last emptied.
    pub(super) killed: SnakeSet,
    cursor: Cursor,
    cells_visited: u64,
}

impl Reader {
    /// Stands before the edits at the start.
    pub(super) fn new(replay: &Replay) -> Self {
        let world = World::clone(&replay.start);
        let (killed, cursor) = (SnakeSet::EMPTY, Cursor::default());
        Self { world, tick: 0, edits_made: 0, killed, cursor, cells_visited: 0 }
    }

    /// Makes the edits that belong to the last tick, and at the end all that are left.
    #[inline]
    pub(super) fn finish_tick(&mut self, replay: &Replay) -> Result<(), VerifyError> {
        self.edit(replay, self.tick == replay.ticks())
    }

    /// Makes the edits that prepare the next tick.
    #[inline]
    pub(super) fn prepare_tick(&mut self, replay: &Replay) -> Result<(), VerifyError> {
        self.edit(replay, true)
    }

    /// Plays the next input, unless there is none.
    #[inline]
    pub(super) fn play_input(&mut self, replay: &Replay) -> Option<Outcome> {
        let outcome = self.world.step(replay.log.next(&mut self.cursor)?);
        self.tick += 1;
        Some(outcome)
    }

    #[inline]
    fn edit(&mut self, replay: &Replay, leads_next: bool) -> Result<(), VerifyError> {
        let (now, tick) = (Moment { ticks_played: self.tick, leads_next }, self.tick);
        while let Some(&(moment, edit)) =
            replay.script.edits.get(self.edits_made).filter(|(at, _)| *at <= now)
        {
            if self.cells_visited > Replay::MAX_EDIT_CELLS {
                return Err(VerifyError::TooCostly { tick });
            }
            let alive = self.world.alive();
            // Edits that prepared a tick which was never played show with the last one.
            let is_preparing = moment.leads_next && tick < replay.ticks();
            let visited = self.world.apply_counting(edit, is_preparing);
            self.killed = self.world.killed_since(alive, self.killed, is_preparing);
            self.cells_visited +=
                u64::from(visited.map_err(|error| VerifyError::Edit { tick, error })?);
            self.edits_made += 1;
        }
        Ok(())
    }
}

impl Replay {
    /// Plays the whole game, and returns the world at its end.
    ///
    /// # Errors
    ///
    /// If the game ends before its inputs do, or on another checksum than the recorded one, or
    /// if an edit is refused or past the limit.
    pub fn verify(&self) -> Result<World, VerifyError> {
        let (mut reader, seed) = (Reader::new(self), self.seed());
        while reader.tick < self.ticks() {
            reader.prepare_tick(self)?;
            if reader.world.is_over() {
                return Err(VerifyError::EndsEarly {
                    played: reader.tick,
                    recorded: self.ticks(),
                    seed,
                });
            }
            reader.play_input(self);
        }
        reader.finish_tick(self)?;
        let world = reader.world;
        match world.checksum() {
            found if found == self.checksum => Ok(world),
            found => Err(VerifyError::Checksum { found, recorded: self.checksum, seed }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Edit, Recorder, Rules};

    #[test]
    fn an_edit_is_refused_only_once_the_limit_is_passed() {
        let mut recorder = Recorder::new(Rules::classic(), 0);
        (0..2).for_each(|_| recorder.apply(Edit::SetSpawning(false)).unwrap());
        let replay = recorder.replay();
        let mut reader = Reader { cells_visited: Replay::MAX_EDIT_CELLS, ..Reader::new(&replay) };
        assert_eq!(reader.finish_tick(&replay), Err(VerifyError::TooCostly { tick: 0 }));
        assert_eq!(reader.edits_made, 1);
    }
}
