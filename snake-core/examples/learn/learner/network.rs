//! One hidden layer, which gives the probability of each turn and the value of the position.

use std::array;

use rand::{Rng, RngExt};

const HIDDEN: usize = 32;
const TURNS: usize = 3;
/// The output after those of the turns.
const VALUE: usize = TURNS;
const OUTPUTS: usize = TURNS + 1;
const BIAS: usize = OUTPUTS;

/// How much it is paid for staying undecided, which keeps it exploring.
const ENTROPY_BONUS: f32 = 0.01;

type Row = [f32; HIDDEN];

/// A row for each output, one for the bias, and then one for each byte of an observation.
/// Gradients have the same shape.
pub(crate) struct Network(Vec<Row>);

/// What the network made of one position.
pub(crate) struct Judgement {
    active: Vec<usize>,
    hidden: Row,
    probabilities: [f32; TURNS],
    pub(crate) value: f32,
}

impl Network {
    pub(crate) fn zero(inputs: usize) -> Self {
        Self(vec![[0.0; HIDDEN]; BIAS + 1 + inputs])
    }

    pub(crate) fn random(inputs: usize, rng: &mut impl Rng) -> Self {
        let mut network = Self::zero(inputs);
        network.0.as_flattened_mut().fill_with(|| rng.random_range(-0.05..0.05));
        network
    }

    pub(crate) fn judge(&self, observation: &[u8], mask: &[bool]) -> Judgement {
        let active = active_rows(observation);
        let mut hidden = [0.0; HIDDEN];
        active.iter().for_each(|&input| add(&mut hidden, 1.0, &self.0[input]));
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let outputs: [f32; OUTPUTS] = array::from_fn(|output| {
            hidden.iter().zip(&self.0[output]).map(|(unit, weight)| unit * weight).sum()
        });
        let best = (0..TURNS)
            .filter(|&turn| mask[turn])
            .map(|turn| outputs[turn])
            .fold(f32::MIN, f32::max);
        let odds: [f32; TURNS] =
            array::from_fn(|turn| if mask[turn] { (outputs[turn] - best).exp() } else { 0.0 });
        let total: f32 = odds.iter().sum();
        Judgement {
            active,
            hidden,
            probabilities: odds.map(|odds| odds / total),
            value: outputs[VALUE],
        }
    }

    /// Adds the change that would make `turn` likelier, and the position more valuable, in step with
    /// how much better it turned out than expected.
    pub(crate) fn add_gradient(
        &self,
        gradient: &mut Self,
        of: &Judgement,
        turn: usize,
        advantage: f32,
    ) {
        let surprise = of.probabilities.map(|probability| -probability.max(f32::MIN_POSITIVE).ln());
        let entropy: f32 = of
            .probabilities
            .iter()
            .zip(surprise)
            .map(|(probability, surprise)| probability * surprise)
            .sum();
        let at_turns = (0..TURNS).map(|each| {
            advantage * (f32::from(each == turn) - of.probabilities[each])
                + ENTROPY_BONUS * of.probabilities[each] * (surprise[each] - entropy)
        });
        let mut at_hidden = [0.0; HIDDEN];
        for (output, slope) in at_turns.chain([advantage]).enumerate() {
            add(&mut gradient.0[output], slope, &of.hidden);
            add(&mut at_hidden, slope, &self.0[output]);
        }
        at_hidden
            .iter_mut()
            .zip(of.hidden)
            .for_each(|(slope, unit)| *slope *= f32::from(unit > 0.0));
        of.active.iter().for_each(|&input| add(&mut gradient.0[input], 1.0, &at_hidden));
    }

    /// One step of RMSProp, which uses up `gradient` and keeps its mean squares in `squares`.
    pub(crate) fn improve(&mut self, gradient: &mut Self, squares: &mut Self, rate: f32) {
        let slopes = gradient.0.as_flattened_mut().iter_mut().zip(squares.0.as_flattened_mut());
        for (weight, (slope, square)) in self.0.as_flattened_mut().iter_mut().zip(slopes) {
            // The small term keeps an unused weight's square from fading into slow subnormals.
            *square = 0.99 * *square + 0.01 * (*slope * *slope + 1e-6);
            *weight += rate * std::mem::take(slope) / square.sqrt();
        }
    }
}

impl Judgement {
    pub(crate) fn likeliest(&self) -> usize {
        (0..TURNS)
            .max_by(|&a, &b| self.probabilities[a].total_cmp(&self.probabilities[b]))
            .unwrap_or(0)
    }

    pub(crate) fn sample(&self, rng: &mut impl Rng) -> usize {
        let mut left: f32 = rng.random();
        let drawn = self.probabilities.iter().position(|probability| {
            left -= probability;
            left < 0.0
        });
        drawn.unwrap_or_else(|| self.likeliest())
    }
}

/// The bias, and the rows of the bytes that are 1. Most are 0, so blocks of those are skipped.
fn active_rows(observation: &[u8]) -> Vec<usize> {
    const EMPTY: &[u8] = &[0; 16];
    let mut rows = Vec::with_capacity(64);
    rows.push(BIAS);
    for (block, first) in observation.chunks(EMPTY.len()).zip((BIAS + 1..).step_by(EMPTY.len())) {
        if block != EMPTY {
            rows.extend((first..).zip(block).filter(|(_, byte)| **byte == 1).map(|(row, _)| row));
        }
    }
    rows
}

fn add(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
