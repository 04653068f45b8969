/// A hash of what is drawn, in its order. Equal ones stand for equal pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub(super) fn of(word: impl Into<u64>) -> Self {
        Self::default().and(word)
    }

    /// The standard library's hash would take longer than much of the drawing that this saves.
    #[must_use]
    pub(super) fn and(self, word: impl Into<u64>) -> Self {
        let mixed = (self.0 ^ word.into()).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        Self(mixed ^ mixed >> 32)
    }
}

impl From<Fingerprint> for u64 {
    fn from(print: Fingerprint) -> Self {
        print.0
    }
}
