//! A loop over snakes for the code that searches run most.

use crate::snake_id::{SnakeId, SnakeSet};

/// As `any`. Each of the first four snakes gets code of its own, in which its id is a constant.
#[inline(always)]
pub(crate) fn any_unrolled(snakes: SnakeSet, mut test: impl FnMut(SnakeId) -> bool) -> bool {
    macro_rules! try_snakes {
        ($($index:literal),*) => {$(
            let id = SnakeId::wrapping($index);
            if snakes.contains(id) && test(id) {
                return true;
            }
        )*};
    }
    try_snakes!(0, 1, 2, 3);
    let mut others = snakes.without(SnakeSet::first(4));
    loop {
        let Some(id) = others.next() else { return false };
        if test(id) {
            return true;
        }
    }
}
