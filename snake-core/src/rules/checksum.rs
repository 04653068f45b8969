use super::food::SupplyRule;
use super::starts::Starts;
use super::{Options, Shared, SpeedLevel};
use crate::digest::Digest;

impl Shared {
    /// A later rule may add to this only when it is in use, so that older games keep their sums.
    pub(super) fn digest(&self) -> u64 {
        let mut digest = Digest::new();
        self.digest_field(&mut digest);
        self.digest_food_and_pace(&mut digest);
        let Options {
            reversal,
            growth,
            max_length,
            supply: _,
            food_avoids_heads,
            food_avoids_hazards,
            head_on,
            removal,
            ending,
            full_field_wins,
            optional,
        } = self.options;
        let choices = [
            reversal as u8,
            growth as u8,
            head_on as u8,
            removal as u8,
            ending as u8,
            food_avoids_heads.into(),
            full_field_wins.into(),
            optional.constriction.is_some().into(),
        ];
        digest.add(u64::from_le_bytes(choices));
        digest.add(max_length.unwrap_or(0));
        optional.add_to(&mut digest);
        if food_avoids_hazards {
            digest.add(u64::from_le_bytes(*b"no-hazrd"));
        }
        digest.finish()
    }

    fn digest_field(&self, digest: &mut Digest) {
        let terrain = &self.terrain;
        digest.add(terrain.grid.size().width());
        digest.add(terrain.grid.size().height());
        digest.add(terrain.wraps);
        digest.add(terrain.portals().len() as u64);
        digest.add(terrain.walls().count() as u64);
        terrain.portals().flatten().chain(terrain.walls()).for_each(|at| digest.add_position(at));
        digest.add(self.starts.count() as u64);
        digest.add(self.start_length);
        digest.add(self.stacked_start);
        if let Starts::Listed(starts) = &self.starts {
            for start in starts {
                digest.add_position(start.head());
                digest.add(start.heading() as u8);
            }
        }
    }

    fn digest_food_and_pace(&self, digest: &mut Digest) {
        let supply = match self.options.supply.0 {
            SupplyRule::Steady { count, extra_percent } => [0, count, extra_percent.into()],
            SupplyRule::Batches { min, max } => [1, min, max],
        };
        supply.into_iter().for_each(|word| digest.add(word));
        digest.add(self.kinds.len() as u64);
        for kind in &self.kinds {
            digest.add(kind.odds());
            digest.add(kind.growth());
            digest.add(kind.points());
        }
        digest.add(self.pace.start as u64);
        digest.add(self.pace.levels.len() as u64);
        for &SpeedLevel { tick, points_factor } in &self.pace.levels {
            digest.add(tick.as_millis() as u64);
            digest.add(points_factor);
        }
        digest.add(self.pace.stages.len() as u64);
        for stage in &self.pace.stages {
            digest.add(stage.score);
            digest.add(stage.tick.as_millis() as u64);
        }
    }
}
