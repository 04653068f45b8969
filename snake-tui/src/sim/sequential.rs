//! Decides a match as early as the evidence allows, by two sequential probability ratio tests.
//!
//! One asks whether the first bot is level or ahead by the margin, and the other the same for
//! behind. A sample is its mean points on one seed. As in the testers of chess engines, a hypothesis
//! fixes only the mean, and takes the distribution that fits the samples best.

use serde::Serialize;

use super::odds::share_at;

/// For each test, how often it may take level bots for different.
const FALSE_ALARMS: f64 = 0.025;
/// How often it may take a difference of the whole margin for none.
const MISSES: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Stronger,
    Weaker,
    Level,
    Undecided,
}

pub(super) struct SequentialTest {
    pub(super) margin: u16,
    /// Each result so far, and how often it came.
    samples: Vec<(f64, f64)>,
    /// The verdicts that may still come, with the mean that each stands for.
    open: Vec<(Verdict, f64)>,
    pub(super) verdict: Verdict,
}

impl SequentialTest {
    pub(super) fn new(margin: u16) -> Self {
        let ahead = share_at(margin.into());
        let open = vec![(Verdict::Stronger, ahead), (Verdict::Weaker, 1.0 - ahead)];
        Self { margin, samples: Vec::new(), open, verdict: Verdict::Undecided }
    }

    /// Takes the points on one more seed, and returns the verdict once there is one.
    pub(super) fn add(&mut self, points: f64) -> Option<Verdict> {
        match self.samples.iter_mut().find(|(known, _)| (known - points).abs() < 1e-9) {
            Some((_, count)) => *count += 1.0,
            None => self.samples.push((points, 1.0)),
        }
        let (accepts, rejects) =
            (((1.0 - MISSES) / FALSE_ALARMS).ln(), (MISSES / (1.0 - FALSE_ALARMS)).ln());
        let level = misfit(&self.samples, 0.5);
        self.open.retain(|&(verdict, mean)| {
            let log_ratio = level - misfit(&self.samples, mean);
            if log_ratio >= accepts {
                self.verdict = verdict;
            }
            log_ratio > rejects
        });
        if self.open.is_empty() {
            self.verdict = Verdict::Level;
        }
        (self.verdict != Verdict::Undecided).then_some(self.verdict)
    }
}

/// The log-likelihood that the samples lose if their distribution must have this mean.
///
/// The best such distribution divides each sample's frequency by `1 + tilt * (sample - mean)`.
fn misfit(samples: &[(f64, f64)], mean: f64) -> f64 {
    let sum = |term: &dyn Fn(f64) -> f64| {
        samples.iter().map(|(points, count)| count * term(points - mean)).sum::<f64>()
    };
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..32 {
        let tilt = f64::midpoint(low, high);
        if sum(&|gap| gap / (1.0 + tilt * gap)) > 0.0 { low = tilt } else { high = tilt }
    }
    sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const MATCHES: u32 = 1000;

    /// Of many matches at this difference, the share that ends in `verdict`. `draws` of the games are
    /// drawn, and a seed favours one seat by up to `luck`.
    fn rate(verdict: Verdict, elo: f64, draws: f64, luck: f64) -> f64 {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut decide = || {
            let mut test = SequentialTest::new(50);
            loop {
                let favour = luck * rng.random::<f64>();
                let pair = [favour, -favour].map(|favour| match rng.random::<f64>() {
                    roll if roll < draws => 0.5,
                    roll => f64::from(roll < draws / 2.0 + share_at(elo) + favour),
                });
                if let Some(verdict) = test.add(f64::midpoint(pair[0], pair[1])) {
                    return verdict;
                }
            }
        };
        (0..MATCHES).filter(|_| decide() == verdict).count() as f64 / f64::from(MATCHES)
    }

    #[test]
    fn simulated_matches_err_no_more_often_than_promised() {
        for (draws, luck) in [(0.0, 0.0), (0.3, 0.25), (0.8, 0.0)] {
            let cases =
                [(Verdict::Level, 0.0), (Verdict::Stronger, 50.0), (Verdict::Weaker, -50.0)];
            for (verdict, elo) in cases {
                let errors = 1.0 - rate(verdict, elo, draws, luck);
                println!("{elo} Elo, {draws} drawn: {errors:.3} wrong");
                // Two standard errors of the simulation itself.
                assert!(errors < 0.05 + 0.014, "{elo} Elo, {draws} drawn: {errors}");
            }
        }
    }

    #[test]
    fn a_sweep_and_a_mirror_match_end_soon() {
        let seeds_until = |points, verdict| {
            let mut test = SequentialTest::new(50);
            let seeds = 1 + (0..100).take_while(|_| test.add(points).is_none()).count();
            assert_eq!(test.verdict, verdict);
            seeds
        };
        let seeds = [(1.0, Verdict::Stronger), (0.0, Verdict::Weaker), (0.5, Verdict::Level)];
        assert_eq!(seeds.map(|(points, verdict)| seeds_until(points, verdict)), [28, 28, 20]);
    }
}
