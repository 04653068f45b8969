use core::fmt::{self, Write};

/// The stars of a stage. It prints as `★★☆`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stars {
    /// How many the player has earned.
    pub earned: u8,
    /// How many there are to earn.
    pub most: u8,
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.most)
            .try_for_each(|star| f.write_char(if star < self.earned { '★' } else { '☆' }))
    }
}
