use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use super::common::{Waits, gap_to_heads, phrase, runway};
use crate::twist::{Editor, Figure, Phrase, Twist};
use crate::{BySnake, Direction, Edit, Input, SnakeId, Start, Tag, World};

const TICKS_TO_LOOK: u8 = 10;

/// Every snake has three lives. It comes back at a safe place with its score, and waits a moment.
#[derive(Clone, Debug)]
pub struct Lives {
    count: u8,
    deaths: BySnake<u8>,
    waits: Waits,
}

impl Twist for Lives {
    fn tag(&self) -> Tag {
        Tag::new("lives")
    }

    fn title(&self) -> Phrase {
        phrase("Lives", "生命")
    }

    fn explanation(&self) -> Phrase {
        let count = self.count;
        Phrase::new(format!("You have {count} lives, and keep your score."))
            .with_chinese(format!("你有 {count} 条命，得分会保留。"))
    }

    fn settings(&self) -> String {
        self.count.to_string()
    }

    fn with_settings(&self, settings: &str) -> Option<Self> {
        settings.parse().ok().map(Self::new)
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        self.waits.hold(game.world(), input)
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for snake in SnakeId::all().take(game.world().snake_count()) {
            if game.world().snake(snake).is_alive() || self.left(snake) == 0 {
                continue;
            }
            self.deaths[snake] += 1;
            let length = game.world().rules().start_length();
            if self.left(snake) > 0
                && let Some(start) = safe_start(game)
            {
                game.edit(Edit::Revive { snake, start, length });
                game.drop_turns(snake);
                self.waits.begin(snake, TICKS_TO_LOOK);
            } else {
                self.deaths[snake] = self.count;
            }
        }
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        let snakes = world.snakes().take(world.rules().snake_count());
        let left = Vec::from_iter(snakes.map(|snake| self.left(snake.id()).to_string()));
        Vec::from([Figure::new(self.title(), left.join(" "))])
    }
}

impl Default for Lives {
    fn default() -> Self {
        Self::new(3)
    }
}

impl Lives {
    /// This many lives, and at least one.
    pub fn new(count: u8) -> Self {
        Self { count: count.max(1), deaths: BySnake::default(), waits: Waits::default() }
    }

    fn left(&self, snake: SnakeId) -> u8 {
        self.count - self.deaths[snake]
    }
}

/// A cell far from other heads with a clear way ahead, or the best that a crowded field has.
fn safe_start(game: &mut Editor<'_>) -> Option<Start> {
    let clearest = |world: &World, at| {
        let starts = Direction::ALL.map(|heading| Start::new(at, heading));
        starts.into_iter().map(|start| (runway(world, start, 12), start)).max_by_key(|pair| pair.0)
    };
    let at = [(8, 5), (4, 3), (1, 2), (0, 0)].into_iter().find_map(|(ahead, gap)| {
        game.free_cell(|world, at| {
            gap_to_heads(world, at) >= gap
                && (ahead == 0 || world.hazard_layers(at) == 0)
                && clearest(world, at).is_some_and(|(clear, _)| clear >= ahead)
        })
    })?;
    clearest(game.world(), at).map(|(_, start)| start)
}
