//! What a Battlesnake position is worth to the hunter, by the fitted network.

use alloc::boxed::Box;

use super::features::{Features, Measurer};
use super::network::{Network, Parts, Variant};
use crate::bot::{Evaluation, Score};
use crate::{SnakeId, World};

/// The price in positions of judging one snake, for every 128 cells of the field.
const SNAKE_PRICE: u32 = 16;
const NETWORK_PRICE: u32 = 52;
/// Fields with fewer and more cells than these have parts of their own.
const USUAL_CELLS: [u32; 2] = [80, 200];

#[derive(Clone)]
pub(crate) struct FittedJudge {
    measurer: Measurer,
    /// For two snakes, and for more.
    variants: [Variant; 2],
    networks: Box<[Network; 2]>,
    snake_price: u32,
}

impl FittedJudge {
    pub(crate) fn new(world: &World, parts: &Parts) -> Self {
        let (variants, cells) = (variants(world), world.rules().size().cell_count());
        Self {
            measurer: Measurer::new(world),
            variants,
            networks: Box::new(variants.map(|variant| Network::new(parts, variant))),
            snake_price: SNAKE_PRICE * cells.div_ceil(128),
        }
    }

    /// Call it before judging `world` and the positions that follow from it.
    pub(crate) fn prepare(&mut self, world: &World, parts: &Parts) {
        if self.variants != variants(world) || self.measurer.size() != world.rules().size() {
            *self = Self::new(world, parts);
        }
        self.measurer.prepare(world);
    }

    /// What the network reads of a position.
    pub(crate) fn measure(&mut self, world: &World, snake: SnakeId) -> Features {
        self.measurer.measure(world, snake)
    }
}

/// The parts for two snakes under these rules, and for more.
pub(crate) fn variants(world: &World) -> [Variant; 2] {
    let (rules, cells) = (world.rules(), world.rules().size().cell_count());
    [false, true].map(|is_crowd| {
        [
            true,
            is_crowd,
            cells < USUAL_CELLS[0],
            cells > USUAL_CELLS[1],
            rules.wraps(),
            rules.is_constrictor(),
            rules.shrink_every().is_some(),
            rules.has_snail_trails(),
        ]
    })
}

pub(crate) fn is_crowd(world: &World) -> bool {
    world.living().count() > 2
}

impl Evaluation for FittedJudge {
    const HASTE: u8 = 0;

    /// As one chance in ten of winning. In constrictor a head-on is always a draw, and a snake
    /// that fled every one would give up the field, so there it is four in ten.
    fn draw(&self, world: &World) -> Score {
        if world.rules().is_constrictor() { -400 } else { -2200 }
    }

    fn price(&self, world: &World) -> u32 {
        NETWORK_PRICE + self.snake_price * world.living().count() as u32
    }

    fn worth(&mut self, world: &World, snake: SnakeId) -> Score {
        let features = self.measure(world, snake);
        self.networks[usize::from(is_crowd(world))].score(&features)
    }
}
