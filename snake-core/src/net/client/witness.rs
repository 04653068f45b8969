//! A recording of what a client has seen, for someone who leaves before the host can give out the seed.

use alloc::vec::Vec;

use crate::net::tick::{Change, Tick};
use crate::twist::{Game, Twists};
use crate::{Edit, Replay, World};

/// A game without random numbers: its food and its shrinking are edits.
#[derive(Debug)]
pub(super) struct Witness(Game);

impl Witness {
    pub(super) fn new(seen: &World) -> Option<Self> {
        let mut setup = seen.to_setup();
        if seen.rules().shrink_every().is_some() {
            setup.rules = seen.rules().to_builder().shrink_every(None).build().ok()?;
        }
        (setup.spawning, setup.safe_area) = (false, None);
        let mut witness =
            Self(Game::from_world(World::try_from(setup).ok()?, &Twists::new()).ok()?);
        witness.copy_hazards(seen);
        Some(witness)
    }

    /// `seen` is the world after `tick`.
    pub(super) fn follow(&mut self, tick: &Tick, seen: &World) {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for change in tick.changes.iter() {
            match *change {
                Change::Before(Edit::SetSpawning(_)) | Change::After(Edit::SetSpawning(_)) => {}
                Change::Before(edit) => before.push(edit),
                Change::Food(at, kind) => after.push(Edit::PlaceFood { at, kind }),
                Change::After(edit) => after.push(edit),
                _ => {}
            }
        }
        before.into_iter().for_each(|edit| _ = self.0.apply(edit));
        self.0.step(tick.input);
        after.into_iter().for_each(|edit| _ = self.0.apply(edit));
        self.copy_hazards(seen);
    }

    pub(super) fn replay(&self) -> Replay {
        self.0.replay()
    }

    fn copy_hazards(&mut self, seen: &World) {
        for at in seen.rules().size().positions().take_while(|_| seen.has_shrunk()) {
            let layers = seen.hazard_layers(at).min(u8::MAX.into());
            if self.0.world().hazard_layers(at) != layers {
                _ = self.0.apply(Edit::SetHazard { at, layers: layers as u8 });
            }
        }
    }
}
