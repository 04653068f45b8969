//! A tick for a world that follows another, whose random numbers it does not know.

use super::state::World;
use crate::event::Event;
use crate::geometry::Direction;
use crate::input::Input;

impl World {
    /// As [`step`](Self::step), but no food appears, and the safe area shrinks only at `side`.
    pub(crate) fn step_without_randomness(&mut self, input: Input, side: Option<Direction>) {
        if self.is_over() {
            return;
        }
        let (spawning, area) = (self.is_spawning(), self.rule_states.safe_area);
        let stream = (self.random.seed(), self.random.words_drawn());
        self.set_spawning(false);
        self.step(input);
        self.random.move_to(stream.0, stream.1);
        if self.rule_states.safe_area != area {
            let field = self.grid.size();
            self.rule_states.safe_area = side.map_or(area, |side| area.without(side, field));
            self.state.report.shrank = side;
            let log = self.extras.iter_mut().map(|extras| &mut extras.log);
            log.for_each(|log| {
                log.retain_mut(|event| match event {
                    Event::AreaShrank { side: drawn } => side.map(|side| *drawn = side).is_some(),
                    _ => true,
                })
            });
        }
        self.set_spawning(spawning);
    }
}
