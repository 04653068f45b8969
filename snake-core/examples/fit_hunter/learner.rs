//! The network's parts in floating point, and Adam's descent on their cross-entropy.

use std::array::from_fn;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::hunter::features::{Features, ONE};
use crate::hunter::network::{
    BIASES, OFFSET, OUTPUTS, PARTS, Parts, ROWS, UNITS, Variant, WEIGHT_ONE, taken,
};

/// A step learns from several groups, each of one variant.
const GROUP: usize = 64;
const GROUPS_A_STEP: usize = 8;
/// The size of a step in the first round and in the last.
const RATES: [f32; 2] = [2e-3, 5e-5];
/// Keeps the means of unused weights from becoming so small that they are slow to work with.
const TINY: f32 = 1e-20;
/// The largest weight that a byte holds.
const LARGEST: f32 = i8::MAX as f32 / WEIGHT_ONE as f32;

type Rows = [[f32; UNITS]; ROWS];
const ZEROES: Rows = [[0.0; UNITS]; ROWS];

#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) variant: Variant,
    pub(crate) features: Features,
    /// That the snake wins.
    pub(crate) chance: f32,
}

pub(crate) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub(crate) struct Learner {
    weights: [Rows; PARTS],
    /// Running means of the gradient and of its square.
    means: [Rows; PARTS],
    squares: [Rows; PARTS],
}

impl Learner {
    pub(crate) fn new(rng: &mut ChaCha8Rng) -> Self {
        let mut weights = [ZEROES; PARTS];
        weights[0] = from_fn(|_| from_fn(|_| rng.random_range(-0.15..0.15)));
        Self { weights, means: [ZEROES; PARTS], squares: [[[1e-4; UNITS]; ROWS]; PARTS] }
    }

    /// Learns from each sample once, and returns their mean loss.
    pub(crate) fn learn(
        &mut self,
        samples: &mut [Sample],
        progress: f32,
        rng: &mut ChaCha8Rng,
    ) -> f32 {
        let (rate, mut loss) = (RATES[0] + progress * (RATES[1] - RATES[0]), 0.0);
        samples.sort_by_key(|sample| sample.variant);
        let by_variant = samples.chunk_by(|one, other| one.variant == other.variant);
        let mut groups: Vec<_> = by_variant.flat_map(|alike| alike.chunks(GROUP)).collect();
        groups.shuffle(rng);
        for groups in groups.chunks(GROUPS_A_STEP) {
            // It learns with the rounded weights, since those are what will play.
            let (parts, mut gradients) = (self.parts(), [ZEROES; PARTS]);
            for group in groups {
                let (variant, mut weights, mut gradient) = (group[0].variant, ZEROES, ZEROES);
                for part in taken(variant, &parts) {
                    add(
                        &mut weights,
                        &part.map(|row| row.map(|it| f32::from(it) / WEIGHT_ONE as f32)),
                    );
                }
                loss +=
                    group.iter().map(|it| add_gradient(&weights, it, &mut gradient)).sum::<f32>();
                taken(variant, &mut gradients).for_each(|sum| add(sum, &gradient));
            }
            self.step(&mut gradients, rate);
        }
        loss / samples.len() as f32
    }

    fn step(&mut self, gradients: &mut [Rows; PARTS], rate: f32) {
        let [weights, means, squares, sums] =
            [&mut self.weights, &mut self.means, &mut self.squares, gradients]
                .map(|parts| parts.as_flattened_mut().as_flattened_mut().iter_mut());
        for ((weight, sum), (mean, square)) in weights.zip(sums).zip(means.zip(squares)) {
            let slope = *sum / (GROUP * GROUPS_A_STEP) as f32;
            *mean += 0.1 * (slope - *mean) + TINY;
            *square += 0.002 * (slope * slope - *square) + TINY;
            *weight = (*weight - rate * *mean / (square.sqrt() + 1e-6)).clamp(-LARGEST, LARGEST);
        }
    }

    /// The weights in whole numbers.
    pub(crate) fn parts(&self) -> Parts {
        let whole = |weight: f32| (weight * WEIGHT_ONE as f32).round() as i8;
        self.weights.map(|part| part.map(|row| row.map(whole)))
    }
}

fn add(sums: &mut Rows, rows: &Rows) {
    sums.as_flattened_mut().iter_mut().zip(rows.as_flattened()).for_each(|(sum, it)| *sum += it);
}

/// Returns the loss.
fn add_gradient(weights: &Rows, sample: &Sample, gradient: &mut Rows) -> f32 {
    let inputs = sample.features.map(|feature| f32::from(feature) / ONE as f32);
    let mut levels = weights[BIASES];
    for (row, input) in weights.iter().zip(inputs) {
        levels = from_fn(|unit| levels[unit] + input * row[unit]);
    }
    let (levels, outputs) = (levels.map(|level| level.max(0.0)), weights[OUTPUTS]);
    let total: f32 = levels.iter().zip(outputs).map(|(level, output)| level * output).sum();
    let guess = chance(total + weights[OFFSET][0]).clamp(1e-6, 1.0 - 1e-6);
    let error = guess - sample.chance;
    let blame: [f32; UNITS] =
        from_fn(|unit| if levels[unit] > 0.0 { error * outputs[unit] } else { 0.0 });
    for (row, input) in gradient.iter_mut().zip(inputs) {
        *row = from_fn(|unit| row[unit] + input * blame[unit]);
    }
    gradient[BIASES] = from_fn(|unit| gradient[BIASES][unit] + blame[unit]);
    gradient[OUTPUTS] = from_fn(|unit| gradient[OUTPUTS][unit] + error * levels[unit]);
    gradient[OFFSET][0] += error;
    -sample.chance * guess.ln() - (1.0 - sample.chance) * (1.0 - guess).ln()
}
