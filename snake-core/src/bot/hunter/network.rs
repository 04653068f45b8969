//! A small network that turns features into the odds of winning. Whole numbers make it play alike
//! on every machine.

use super::features::{FEATURES, Features, Measurer, ONE};
use crate::bot::{Evaluation, Score};
use crate::{SnakeId, World};

pub(crate) const UNITS: usize = 32;
/// A weight of 1, and a score whose logarithm of the odds is 1.
pub(crate) const WEIGHT_ONE: i32 = 1024;
/// Brings the level of a unit into 16 bits.
const LEVEL_SHIFT: u32 = 5;
/// The price in positions of judging one snake.
const SNAKE_PRICE: u32 = 12;
const NETWORK_PRICE: u32 = 42;

/// One hidden layer of rectified units.
#[derive(Clone)]
pub(crate) struct Network {
    /// By pair of features, unit, and feature of the pair. One instruction multiplies and adds pairs.
    pub(crate) inputs: [[[i16; 2]; UNITS]; FEATURES / 2],
    pub(crate) biases: [i16; UNITS],
    pub(crate) outputs: [i16; UNITS],
    pub(crate) offset: i16,
}

impl Network {
    pub(crate) fn score(&self, features: &Features) -> Score {
        let mut levels = self.biases.map(|bias| ONE * i32::from(bias));
        for (row, &[one, other]) in self.inputs.iter().zip(features.as_chunks().0) {
            for (level, &[first, second]) in levels.iter_mut().zip(row) {
                *level += i32::from(first) * i32::from(one) + i32::from(second) * i32::from(other);
            }
        }
        let active = levels.map(|level| ((level >> LEVEL_SHIFT).clamp(0, i16::MAX.into())) as i16);
        // Each product is scaled down first, so that the sum cannot overflow.
        let products =
            active.iter().zip(self.outputs).map(|(&a, b)| (i32::from(a) * i32::from(b)) >> 5);
        products.sum::<i32>() / ((ONE * WEIGHT_ONE) >> (LEVEL_SHIFT + 5)) + Score::from(self.offset)
    }
}

/// One network for two snakes, and one for more.
pub(crate) type Networks = [Network; 2];

pub(crate) fn network_for(world: &World) -> usize {
    (world.living().count() > 2).into()
}

pub(crate) struct FittedJudge<'a> {
    pub(crate) measurer: &'a mut Measurer,
    pub(crate) networks: &'a Networks,
}

impl Evaluation for FittedJudge<'_> {
    const HASTE: u8 = 0;

    /// As one chance in ten of winning.
    fn draw(&self, _: &World) -> Score {
        -2200
    }

    fn price(&self, world: &World) -> u32 {
        NETWORK_PRICE + SNAKE_PRICE * world.living().count() as u32
    }

    fn worth(&mut self, world: &World, snake: SnakeId) -> Score {
        self.networks[network_for(world)].score(&self.measurer.measure(world, snake))
    }
}
