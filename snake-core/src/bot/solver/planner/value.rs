//! How many moves a body will cost from here on, next to others of its length.

use super::body::Body;
use super::features::{ONE, Surveyor};
use super::map::Map;
use super::weights::{FILL_LEVELS, SIDES, WEIGHTS};

/// One move, in the units of [`of`].
pub(crate) const MOVE: i64 = ONE;

/// The two neighbouring rows of a table that a value lies between, each with its share of [`ONE`].
pub(crate) type Blend = [(usize, i64); 2];

pub(crate) fn of(map: &Map, body: &Body, surveyor: &mut Surveyor) -> i64 {
    let features = surveyor.features(map, body);
    let mut sum = 0;
    for (size, size_share) in size_blend(map) {
        for (fill, fill_share) in fill_blend(map, body) {
            let terms = WEIGHTS[size][fill].iter().zip(features);
            let row: i64 = terms.map(|(&weight, feature)| i64::from(weight) * feature).sum();
            sum += row * size_share * fill_share;
        }
    }
    sum / (ONE * ONE * ONE)
}

pub(crate) fn fill_blend(map: &Map, body: &Body) -> Blend {
    blend(body.places.len() as i64, map.len() as i64, FILL_LEVELS)
}

fn size_blend(map: &Map) -> Blend {
    let (least, most) = (i64::from(SIDES[0]), i64::from(SIDES[SIDES.len() - 1]));
    blend(map.side - least, most - least, SIDES.len())
}

/// For `rows` rows that lie evenly from 0 to `whole`.
fn blend(part: i64, whole: i64, rows: usize) -> Blend {
    let at = ONE * (rows as i64 - 1) * part.clamp(0, whole) / whole;
    let row = (at / ONE).min(rows as i64 - 2);
    let share = at - row * ONE;
    [(row as usize, ONE - share), (row as usize + 1, share)]
}
