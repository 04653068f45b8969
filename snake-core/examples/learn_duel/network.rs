//! One hidden layer, which gives the chance of each turn and the worth of the position.

use std::array;

use rand::{Rng, RngExt};

use crate::features::INPUTS;

const HIDDEN: usize = 64;
const TURNS: usize = 3;
/// The output after those of the turns.
const WORTH: usize = TURNS;
const OUTPUTS: usize = TURNS + 1;

/// How much it is paid for staying undecided, which keeps it exploring.
const ENTROPY_BONUS: f32 = 0.01;

type Row = [f32; HIDDEN];

/// A row for each input, and then one for each output. Gradients have the same shape.
pub(crate) struct Network(Vec<Row>);

/// What the network made of one position.
pub(crate) struct Judgement {
    active: Vec<usize>,
    hidden: Row,
    chances: [f32; TURNS],
    pub(crate) worth: f32,
}

impl Network {
    pub(crate) fn zero() -> Self {
        Self(vec![[0.0; HIDDEN]; INPUTS + OUTPUTS])
    }

    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        let mut network = Self::zero();
        network.0.as_flattened_mut().fill_with(|| rng.random_range(-0.05..0.05));
        network
    }

    pub(crate) fn judge(&self, active: Vec<usize>, mask: &[bool]) -> Judgement {
        let mut hidden = [0.0; HIDDEN];
        active.iter().for_each(|&input| add(&mut hidden, 1.0, &self.0[input]));
        hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let outputs: [f32; OUTPUTS] = array::from_fn(|output| {
            hidden.iter().zip(&self.0[INPUTS + output]).map(|(unit, weight)| unit * weight).sum()
        });
        // A trapped snake's mask allows nothing, and then any turn will do.
        let is_allowed = |&turn: &usize| mask[turn] || !mask.contains(&true);
        let best = (0..TURNS).filter(is_allowed).map(|turn| outputs[turn]).fold(f32::MIN, f32::max);
        let odds: [f32; TURNS] =
            array::from_fn(
                |turn| if is_allowed(&turn) { (outputs[turn] - best).exp() } else { 0.0 },
            );
        let total: f32 = odds.iter().sum();
        Judgement { active, hidden, chances: odds.map(|odds| odds / total), worth: outputs[WORTH] }
    }

    /// Adds the change that would make `turn` likelier, and the position worth more, in step with
    /// how much better it turned out than expected.
    pub(crate) fn add_gradient(
        &self,
        gradient: &mut Self,
        of: &Judgement,
        turn: usize,
        advantage: f32,
    ) {
        let surprise = of.chances.map(|chance| -chance.max(f32::MIN_POSITIVE).ln());
        let entropy: f32 =
            of.chances.iter().zip(surprise).map(|(chance, surprise)| chance * surprise).sum();
        let at_turns = (0..TURNS).map(|each| {
            advantage * (f32::from(each == turn) - of.chances[each])
                + ENTROPY_BONUS * of.chances[each] * (surprise[each] - entropy)
        });
        let mut at_hidden = [0.0; HIDDEN];
        for (output, slope) in at_turns.chain([advantage]).enumerate() {
            add(&mut gradient.0[INPUTS + output], slope, &of.hidden);
            add(&mut at_hidden, slope, &self.0[INPUTS + output]);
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
        (0..TURNS).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(0)
    }

    pub(crate) fn sample(&self, rng: &mut impl Rng) -> usize {
        let mut left: f32 = rng.random();
        let drawn = self.chances.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        drawn.unwrap_or_else(|| self.likeliest())
    }
}

fn add(sum: &mut Row, factor: f32, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
}
