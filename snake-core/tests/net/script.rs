//! A twist that does what a test says, on the ticks that it names.

use snake_core::net::{Format, Plan};
use snake_core::twist::{Editor, Figure, Phrase, Twist, Twists};
use snake_core::{Death, Edit, Input, SnakeId, Tag, World};

use crate::table::{Table, calm_rules};
use crate::wires::ms;

const TAG: Tag = Tag::new("script");

/// Each function gets the number of the tick that it comes before or after.
#[derive(Clone, Copy)]
pub(crate) struct Script {
    pub(crate) before: fn(&mut Editor<'_>, u64),
    pub(crate) after: fn(&mut Editor<'_>, u64),
}

pub(crate) const SCRIPT: Script = Script { before: |_, _| (), after: |_, _| () };

impl Script {
    pub(crate) fn twists(self) -> Twists {
        Twists::new().with(self)
    }
}

impl Twist for Script {
    fn tag(&self) -> Tag {
        TAG
    }

    fn explanation(&self) -> Phrase {
        Phrase::new("It is written.")
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        (self.before)(game, game.world().tick() + 1);
        input
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        (self.after)(game, game.world().tick());
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        let label = || Phrase::new("Tick").with_chinese("步");
        let all = [world.tick(), 7, 8].map(|value| Figure::new(label(), value));
        let count = [2, 1, 3][(world.tick() as usize / 10).min(2)];
        all.into_iter().take(count).map(|figure| figure.with_snake(SnakeId::SECOND)).collect()
    }

    fn explain_death(&self, death: Death) -> Option<Phrase> {
        Some(Phrase::new(death.cell().to_string()))
    }
}

pub(crate) fn kill(game: &mut Editor<'_>, snake: SnakeId) {
    assert!(game.edit(Edit::Kill { snake, reason: Some(TAG) }));
}

/// A match on a calm field that has just begun, with a person on each snake.
pub(crate) fn table_with(script: Script, people: usize, round_trip: u64) -> Table {
    let plan = Plan::new(&calm_rules(people), &script.twists(), Format::Match).unwrap();
    let mut table = Table::new(plan, 1);
    (0..people).for_each(|_| _ = table.join("", ms(round_trip), ms(0)));
    table.wait(ms(4 * round_trip + 500));
    table.play();
    table
}
