//! How often the room's code may be tried.

use alloc::collections::BTreeMap;
use core::{net::IpAddr, time::Duration};

use crate::net::limits::Allowance;

const BY_ALL: Allowance = Allowance::new(20, 100);
/// Less than that, so that one machine cannot keep the others out. It lets a full room join through a proxy.
const BY_ONE: Allowance = Allowance::new(10, 60);

pub(super) struct Guesses {
    by_all: Allowance,
    /// The machines that have tried of late.
    by_machine: BTreeMap<IpAddr, Allowance>,
}

impl Default for Guesses {
    fn default() -> Self {
        Self { by_all: BY_ALL, by_machine: BTreeMap::new() }
    }
}

impl Guesses {
    /// Counts an attempt, unless there have been too many. Tells whether its code may be looked at.
    pub(super) fn allow(&mut self, from: IpAddr, now: Duration) -> bool {
        self.by_machine.retain(|_, allowance| !allowance.is_full(now));
        let own = self.by_machine.entry(from).or_insert(BY_ONE);
        let is_allowed = !own.is_overdrawn(now) && !self.by_all.is_overdrawn(now);
        if is_allowed {
            own.spend(1, now);
            self.by_all.spend(1, now);
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_machine_is_forgotten_once_its_tries_have_come_back() {
        let mut guesses = Guesses::default();
        for second in 0..200 {
            assert!(guesses.allow([10, 0, 0, second].into(), Duration::from_secs(second.into())));
        }
        assert_eq!(guesses.by_machine.len(), 1);
    }
}
