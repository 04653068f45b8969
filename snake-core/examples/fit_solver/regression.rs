//! Least squares from the features of a body to the moves that the game still took.

use crate::solver::planner::features::{FEATURE_COUNT, ONE};
use crate::solver::planner::{value::Blend, weights::FILL_LEVELS};

/// The features and then the luck.
const INPUTS: usize = FEATURE_COUNT + 2;
const UNKNOWNS: usize = INPUTS * FILL_LEVELS;
/// How much of a target is what really happened, as opposed to the estimate of the next body.
const LAMBDA: f64 = 0.5;
/// The pulls on each weight towards 0 and towards those of the next fill levels.
const SHRINKAGE: f64 = 0.01;
const SMOOTHING: f64 = 0.03;
const PASSES: usize = 6;

/// A body that has just eaten, and its way to the next meal.
pub(crate) struct Sample {
    pub(crate) features: [f64; FEATURE_COUNT],
    /// How much farther than the mean the food appeared, by two measures. It explains most of the
    /// noise in `moves`, and is 0 on average.
    pub(crate) luck: [f64; 2],
    pub(crate) fill: Blend,
    pub(crate) moves: f64,
}

/// A sample's inputs that are not 0, each with the number of its unknown.
type Row = Vec<(usize, f64)>;

/// The moves that a unit of each feature costs, by fill level.
pub(crate) fn fit(games: &[Vec<Sample>]) -> [[f64; FEATURE_COUNT]; FILL_LEVELS] {
    let rows = rows(games);
    let normal = normal_matrix(&rows);
    let mut weights = vec![0.0; UNKNOWNS];
    for _ in 0..PASSES {
        let mut moments = vec![0.0; UNKNOWNS];
        for (game, rows) in games.iter().zip(&rows) {
            let mut future = 0.0;
            for (sample, row) in game.iter().zip(rows).rev() {
                let target = sample.moves + future;
                let (mut estimate, mut luck) = (0.0, 0.0);
                for &(unknown, input) in row {
                    moments[unknown] += input * target;
                    let is_luck = unknown % INPUTS >= FEATURE_COUNT;
                    *(if is_luck { &mut luck } else { &mut estimate }) += input * weights[unknown];
                }
                future = LAMBDA * (target - luck) + (1.0 - LAMBDA) * estimate;
            }
        }
        weights = solve(normal.clone(), moments);
    }
    std::array::from_fn(|level| std::array::from_fn(|feature| weights[level * INPUTS + feature]))
}

/// Only bodies of one length compete, so each input is taken from its mean at that length.
fn rows(games: &[Vec<Sample>]) -> Vec<Vec<Row>> {
    let input = |sample: &Sample, index: usize| match index.checked_sub(FEATURE_COUNT) {
        None => sample.features[index],
        Some(index) => sample.luck[index],
    };
    let mean = |meal: usize, index| {
        games.iter().map(|game| input(&game[meal], index)).sum::<f64>() / games.len() as f64
    };
    let means: Vec<[f64; INPUTS]> =
        (0..games[0].len()).map(|meal| std::array::from_fn(|index| mean(meal, index))).collect();
    let row = |(sample, means): (&Sample, &[f64; INPUTS])| {
        let mut row = Row::new();
        for (level, share) in sample.fill {
            let centred = |index| (input(sample, index) - means[index]) * share as f64 / ONE as f64;
            row.extend((0..INPUTS).map(|index| (level * INPUTS + index, centred(index))));
        }
        row
    };
    games.iter().map(|game| game.iter().zip(&means).map(row).collect()).collect()
}

fn normal_matrix(rows: &[Vec<Row>]) -> Vec<Vec<f64>> {
    let mut matrix = vec![vec![0.0; UNKNOWNS]; UNKNOWNS];
    for row in rows.iter().flatten() {
        for &(i, a) in row {
            row.iter().for_each(|&(j, b)| matrix[i][j] += a * b);
        }
    }
    let diagonal: Vec<f64> = (0..UNKNOWNS).map(|i| matrix[i][i]).collect();
    for i in 0..UNKNOWNS {
        matrix[i][i] += SHRINKAGE * diagonal[i] + 1.0;
        let j = i + INPUTS;
        if j < UNKNOWNS {
            // By the larger, or a feature that hardly varies on a full field gets a wild weight.
            let pull = SMOOTHING * diagonal[i].max(diagonal[j]);
            matrix[i][i] += pull;
            matrix[j][j] += pull;
            matrix[i][j] -= pull;
            matrix[j][i] -= pull;
        }
    }
    matrix
}

/// Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
fn solve(mut matrix: Vec<Vec<f64>>, mut values: Vec<f64>) -> Vec<f64> {
    for i in 0..UNKNOWNS {
        let pivot = matrix[i].clone();
        for other in (0..UNKNOWNS).filter(|&other| other != i) {
            let factor = matrix[other][i] / pivot[i];
            matrix[other].iter_mut().zip(&pivot).for_each(|(a, b)| *a -= factor * b);
            values[other] -= factor * values[i];
        }
    }
    (0..UNKNOWNS).map(|i| values[i] / matrix[i][i]).collect()
}
