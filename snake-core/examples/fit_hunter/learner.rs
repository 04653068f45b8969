//! The network in floating point, and Adam's descent on its cross-entropy.

use std::array::from_fn;
use std::collections::VecDeque;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::hunter::features::{FEATURES, Features, ONE};
use crate::hunter::network::{Network, UNITS, WEIGHT_ONE};

const BATCH: usize = 256;
/// The size of a step in the first round and in the last.
const RATES: [f32; 2] = [3e-3, 1e-4];
/// A row of weights for each feature, then the biases, the outputs, and a row for the offset.
const BIASES: usize = FEATURES;
const OUTPUTS: usize = FEATURES + 1;
const OFFSET: usize = FEATURES + 2;

/// Keeps the means of unused weights from becoming so small that they are slow to work with.
const TINY: f32 = 1e-20;

type Rows = [[f32; UNITS]; FEATURES + 3];

pub(crate) struct Sample {
    pub(crate) features: Features,
    /// That the snake wins.
    pub(crate) chance: f32,
}

pub(crate) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub(crate) struct Learner {
    weights: Rows,
    /// Running means of the gradient and of its square.
    moments: [Rows; 2],
}

impl Learner {
    pub(crate) fn new(rng: &mut ChaCha8Rng) -> Self {
        let weights = from_fn(|_| from_fn(|_| rng.random_range(-0.15..0.15)));
        Self { weights, moments: [[[0.0; UNITS]; _], [[1e-4; UNITS]; _]] }
    }

    /// Learns from about `count` samples, and returns their mean loss.
    pub(crate) fn learn(
        &mut self,
        memory: &VecDeque<Sample>,
        count: usize,
        progress: f32,
        rng: &mut ChaCha8Rng,
    ) -> f32 {
        let (rate, mut loss) = (RATES[0] + progress * (RATES[1] - RATES[0]), 0.0);
        let batches = count.div_ceil(BATCH);
        for _ in 0..batches {
            let mut gradient = [[0.0; UNITS]; _];
            for _ in 0..BATCH {
                loss +=
                    self.add_gradient(&memory[rng.random_range(0..memory.len())], &mut gradient);
            }
            let [means, squares] = self.moments.each_mut().map(|rows| rows.as_flattened_mut());
            let weights = self.weights.as_flattened_mut().iter_mut().zip(gradient.as_flattened());
            for ((weight, sum), (mean, square)) in weights.zip(means.iter_mut().zip(squares)) {
                let slope = sum / BATCH as f32;
                *mean += 0.1 * (slope - *mean) + TINY;
                *square += 0.002 * (slope * slope - *square) + TINY;
                *weight -= rate * *mean / (square.sqrt() + 1e-7);
            }
        }
        loss / (batches * BATCH) as f32
    }

    /// Returns the loss.
    fn add_gradient(&self, sample: &Sample, gradient: &mut Rows) -> f32 {
        let inputs = sample.features.map(|feature| f32::from(feature) / ONE as f32);
        let mut levels = self.weights[BIASES];
        for (row, input) in self.weights.iter().zip(inputs) {
            levels = from_fn(|unit| levels[unit] + input * row[unit]);
        }
        let (levels, outputs) = (levels.map(|level| level.max(0.0)), self.weights[OUTPUTS]);
        let total: f32 = levels.iter().zip(outputs).map(|(level, output)| level * output).sum();
        let guess = chance(total + self.weights[OFFSET][0]).clamp(1e-6, 1.0 - 1e-6);
        let error = guess - sample.chance;
        let blame: [f32; UNITS] =
            from_fn(|unit| if levels[unit] > 0.0 { error * outputs[unit] } else { 0.0 });
        for (row, input) in gradient.iter_mut().zip(inputs.into_iter().chain([1.0])) {
            *row = from_fn(|unit| row[unit] + input * blame[unit]);
        }
        gradient[OUTPUTS] = from_fn(|unit| gradient[OUTPUTS][unit] + error * levels[unit]);
        gradient[OFFSET][0] += error;
        -sample.chance * guess.ln() - (1.0 - sample.chance) * (1.0 - guess).ln()
    }

    /// The same network in whole numbers.
    pub(crate) fn network(&self) -> Network {
        let whole = |weight: f32| (weight * WEIGHT_ONE as f32).round() as i16;
        Network {
            inputs: from_fn(|pair| {
                from_fn(|unit| from_fn(|half| whole(self.weights[2 * pair + half][unit])))
            }),
            biases: self.weights[BIASES].map(whole),
            outputs: self.weights[OUTPUTS].map(whole),
            offset: whole(self.weights[OFFSET][0]),
        }
    }
}
