//! A small network that turns features into the odds of winning. Whole numbers make it play alike
//! on every machine.
//!
//! Its weights are a sum of parts: one for all games, and one for each way in which a game can
//! differ from a `standard` duel on 11×11. So every game learns from the others, and any blend of
//! rules has a network.

use super::features::{FEATURES, Features, ONE};
use crate::bot::Score;

pub(crate) const UNITS: usize = 32;
/// A weight of 1.
pub(crate) const WEIGHT_ONE: i32 = 64;
/// A score whose logarithm of the odds is 1.
pub(crate) const SCORE_ONE: Score = 1024;
/// Brings the level of a unit into 16 bits.
const LEVEL_SHIFT: u32 = 3;

/// A row of weights for each feature, then these rows. The last has only one weight.
pub(crate) const BIASES: usize = FEATURES;
pub(crate) const OUTPUTS: usize = FEATURES + 1;
pub(crate) const OFFSET: usize = FEATURES + 2;
pub(crate) const ROWS: usize = FEATURES + 3;

pub(crate) const PARTS: usize = 8;
pub(crate) type Parts = [[[i8; UNITS]; ROWS]; PARTS];

/// Which parts a game takes.
pub(crate) type Variant = [bool; PARTS];

/// The items of a list of parts that a game takes.
pub(crate) fn taken<T>(
    variant: Variant,
    parts: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = T> {
    parts.into_iter().zip(variant).filter_map(|(part, is_taken)| is_taken.then_some(part))
}

/// One hidden layer of rectified units.
#[derive(Clone)]
pub(crate) struct Network {
    /// By pair of features, unit, and feature of the pair. One instruction multiplies and adds pairs.
    inputs: [[[i16; 2]; UNITS]; FEATURES / 2],
    biases: [i16; UNITS],
    outputs: [i16; UNITS],
    offset: i16,
}

impl Network {
    pub(crate) fn new(parts: &Parts, variant: Variant) -> Self {
        let row = |row: usize| {
            taken(variant, parts).fold([0; UNITS], |sum: [i16; UNITS], part| {
                core::array::from_fn(|unit| sum[unit] + i16::from(part[row][unit]))
            })
        };
        let inputs = core::array::from_fn(|pair| {
            let (first, second) = (row(2 * pair), row(2 * pair + 1));
            core::array::from_fn(|unit| [first[unit], second[unit]])
        });
        Self { inputs, biases: row(BIASES), outputs: row(OUTPUTS), offset: row(OFFSET)[0] }
    }

    pub(crate) fn score(&self, features: &Features) -> Score {
        let mut levels = self.biases.map(|bias| ONE * i32::from(bias));
        for (row, &[one, other]) in self.inputs.iter().zip(features.as_chunks().0) {
            for (level, &[first, second]) in levels.iter_mut().zip(row) {
                *level += i32::from(first) * i32::from(one) + i32::from(second) * i32::from(other);
            }
        }
        let active = levels.map(|level| ((level >> LEVEL_SHIFT).clamp(0, i16::MAX.into())) as i16);
        let products = active.iter().zip(self.outputs).map(|(&a, b)| i32::from(a) * i32::from(b));
        let scale = ((ONE * WEIGHT_ONE * WEIGHT_ONE) >> LEVEL_SHIFT) / SCORE_ONE;
        products.sum::<i32>() / scale + Score::from(self.offset) * (SCORE_ONE / WEIGHT_ONE)
    }
}
