/// The effort that a move may take, counted in positions so that every machine plays alike.
///
/// A position is one cell that a search looks at; work of other kinds is priced to match. The
/// default is what all bots of a game share on one tick, whatever the size of the field.
///
/// ```
/// use snake_core::bot::Budget;
///
/// let mut budget = Budget::new(100);
/// assert!(budget.spend(60));
/// assert!(!budget.spend(60));
/// assert_eq!(budget.positions(), 40);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Budget(u32);

impl Budget {
    /// A budget of this many positions.
    pub const fn new(positions: u32) -> Self {
        Self(positions)
    }

    /// The positions that are left.
    pub const fn positions(self) -> u32 {
        self.0
    }

    /// Takes `positions` if that many are left, and says whether it did.
    #[inline]
    #[must_use = "work that the budget refuses should not be done"]
    pub const fn spend(&mut self, positions: u32) -> bool {
        let is_affordable = positions <= self.0;
        if is_affordable {
            self.0 -= positions;
        }
        is_affordable
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self(300_000)
    }
}
