use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use super::common::{Waits, phrase};
use super::pair;
use crate::twist::{Editor, Figure, Phrase, Twist};
use crate::{BySnake, Edit, Input, SnakeId, Tag, World};

const TICKS_TO_LOOK: u8 = 10;

/// Every snake has three lives. It comes back at a safe place with its score, and waits a moment.
#[derive(Clone, Debug)]
pub struct Lives {
    count: u8,
    deaths: BySnake<u8>,
    waits: Waits,
    /// The mirror image of the first snake, which shares its lives.
    image: Option<SnakeId>,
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
        self.image = self.image.or_else(|| pair::image(game));
        self.waits.hold(game.world(), input)
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for snake in SnakeId::all().take(game.world().snake_count()) {
            let is_image = Some(snake) == self.image;
            if game.world().snake(snake).death().is_none() || self.left(snake) == 0 || is_image {
                continue;
            }
            self.deaths[snake] += 1;
            let image = self.image.filter(|_| snake == SnakeId::FIRST);
            if self.left(snake) == 0 || !revive(game, snake, image) {
                self.deaths[snake] = self.count;
                continue;
            }
            for snake in [snake].into_iter().chain(image) {
                game.drop_turns(snake);
                self.waits.begin(snake, TICKS_TO_LOOK);
            }
        }
    }

    fn forget(&mut self, snake: SnakeId) {
        self.deaths[snake] = 0;
        self.waits.begin(snake, 0);
        self.image.take_if(|&mut image| snake == SnakeId::FIRST || snake == image);
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        let figure = |snake| Figure::new(self.title(), self.left(snake)).with_snake(snake);
        SnakeId::all().take(world.rules().snake_count()).map(figure).collect()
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
        Self {
            count: count.max(1),
            deaths: BySnake::default(),
            waits: Waits::default(),
            image: None,
        }
    }

    fn left(&self, snake: SnakeId) -> u8 {
        self.count - self.deaths[snake]
    }
}

/// Tells whether there was room.
fn revive(game: &mut Editor<'_>, snake: SnakeId, image: Option<SnakeId>) -> bool {
    if image.is_some() {
        return pair::lay_out(game, image).is_some();
    }
    let length = game.world().rules().start_length();
    game.fair_start().is_some_and(|start| game.edit(Edit::Revive { snake, start, length }))
}
