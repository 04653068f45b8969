use alloc::vec::Vec;
use core::{iter::Map, ops::Index, slice};

use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

/// The worlds of a batch, to index or iterate over.
#[derive(Clone, Debug)]
pub struct Worlds(pub(super) Vec<Game<MaybeRecorded>>);

type Iter<'batch> =
    Map<slice::Iter<'batch, Game<MaybeRecorded>>, fn(&Game<MaybeRecorded>) -> &World>;

impl Worlds {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each in turn.
    pub fn iter(&self) -> Iter<'_> {
        self.0.iter().map(Game::world)
    }
}

impl Index<usize> for Worlds {
    type Output = World;

    fn index(&self, index: usize) -> &World {
        self.0[index].world()
    }
}

impl<'batch> IntoIterator for &'batch Worlds {
    type Item = &'batch World;
    type IntoIter = Iter<'batch>;

    fn into_iter(self) -> Iter<'batch> {
        self.iter()
    }
}
