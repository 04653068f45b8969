use alloc::vec::Vec;

use crate::digest::Digest;
use crate::geometry::Position;
use crate::prop::Prop;

/// Props by their cells, in reading order. Unlike a map, it can be copied without allocating.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Props(pub(crate) Vec<(Position, Prop)>);

impl Props {
    pub(crate) fn at(&self, at: Position) -> Option<Prop> {
        self.index(at).ok().map(|index| self.0[index].1)
    }

    /// Returns the prop that was there.
    pub(crate) fn replace(&mut self, at: Position, prop: Option<Prop>) -> Option<Prop> {
        let (found @ (Ok(index) | Err(index)), entry) = (self.index(at), prop.map(|it| (at, it)));
        let old = found.is_ok().then(|| self.0.remove(index).1);
        entry.into_iter().for_each(|entry| self.0.insert(index, entry));
        old
    }

    /// Adds nothing if there are none, so that games without props keep their checksums.
    pub(crate) fn add_to(&self, list: u8, digest: &mut Digest) {
        for &(at, prop) in &self.0 {
            digest.add(list);
            digest.add_position(at);
            prop.add_to(digest);
        }
    }

    fn index(&self, at: Position) -> Result<usize, usize> {
        self.0.binary_search_by_key(&at, |&(cell, _)| cell)
    }
}
