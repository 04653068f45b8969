//! Shares with their intervals, and Elo.

/// The standard errors within which 95% of estimates lie.
const Z: f64 = 1.959_963_985;

/// The mean of a value from 0 to 1 that each game has.
#[derive(Clone, Default)]
pub(super) struct Share {
    games: f64,
    pub(super) sum: f64,
    /// The games and their sum on the seed that is being played.
    open: (f64, f64),
    /// The seeds that have ended, and the sum of their means and of those squared.
    seeds: (f64, f64, f64),
}

impl Share {
    pub(super) fn add(&mut self, value: f64) {
        (self.games, self.sum) = (self.games + 1.0, self.sum + value);
        self.open = (self.open.0 + 1.0, self.open.1 + value);
    }

    /// Returns the mean of the games since the last call.
    pub(super) fn end_seed(&mut self) -> f64 {
        let ((games, sum), (seeds, means, squares)) = (std::mem::take(&mut self.open), self.seeds);
        let mean = sum / games;
        self.seeds = (seeds + 1.0, means + mean, squares + mean * mean);
        mean
    }

    pub(super) fn mean(&self) -> f64 {
        self.sum / self.games.max(1.0)
    }

    /// Wilson's interval at 95%. Where the games of a seed go alike, they count for less than their number.
    pub(super) fn interval(&self) -> [f64; 2] {
        if self.games == 0.0 {
            return [0.0, 1.0];
        }
        let (mean, (seeds, means, squares)) = (self.mean(), self.seeds);
        let variance = squares / seeds - (means / seeds).powi(2);
        let worth =
            if variance > 0.0 { seeds * mean * (1.0 - mean) / variance } else { self.games };
        let pull = Z * Z / worth.min(self.games);
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let reach = (pull * mean * (1.0 - mean) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        [
            if mean == 0.0 { 0.0 } else { centre - reach },
            if mean == 1.0 { 1.0 } else { centre + reach },
        ]
    }

    /// A clean sweep would be infinite, so it counts as if one game had been drawn.
    pub(super) fn elo(&self) -> f64 {
        let least = 0.5 / self.games.max(1.0);
        elo(self.mean().clamp(least, 1.0 - least))
    }
}

/// The difference in rating at which a player takes this share of the points.
pub(super) fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

pub(super) fn share_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(seeds: &[(&[f64], usize)]) -> Share {
        let mut share = Share::default();
        for games in seeds.iter().flat_map(|&(games, times)| std::iter::repeat_n(games, times)) {
            games.iter().for_each(|&value| share.add(value));
            share.end_seed();
        }
        share
    }

    fn in_thousandths(share: &Share) -> [f64; 2] {
        share.interval().map(|end| (1000.0 * end).round())
    }

    #[test]
    fn single_games_get_wilsons_interval() {
        let found = share(&[(&[1.0], 75), (&[0.0], 25)]);
        assert_eq!((in_thousandths(&found), found.elo().round()), ([657.0, 825.0], 191.0));
        assert_eq!(in_thousandths(&share(&[(&[1.0], 10)])), [722.0, 1000.0]);
    }

    #[test]
    fn a_pair_that_goes_alike_counts_as_one_game() {
        let twice = share(&[(&[1.0, 1.0], 75), (&[0.0, 0.0], 25)]);
        assert_eq!(in_thousandths(&twice), [657.0, 825.0]);
        assert_eq!(in_thousandths(&share(&[(&[1.0, 0.0], 50)])), [404.0, 596.0]);
    }
}
