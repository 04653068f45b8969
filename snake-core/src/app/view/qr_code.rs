use alloc::vec::Vec;

use crate::Position;

/// A square of dark and light dots for a phone's camera.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    side: i32,
    is_dark: Vec<bool>,
}

impl QrCode {
    /// A code of `side` by `side` dots, without a margin.
    pub fn from_fn(side: u8, is_dark: impl Fn(Position) -> bool) -> Self {
        let side = i32::from(side);
        let dot = |index| is_dark(Position::new(index % side, index / side));
        Self { side, is_dark: (0..side * side).map(dot).collect() }
    }

    /// The dots along each side. Draw a light margin of at least two more around them.
    pub fn side(&self) -> i32 {
        self.side
    }

    /// Whether a dot is dark. All around the code is light.
    pub fn is_dark(&self, at: Position) -> bool {
        [at.x, at.y].iter().all(|place| (0..self.side).contains(place))
            && self.is_dark[(at.y * self.side + at.x) as usize]
    }
}
