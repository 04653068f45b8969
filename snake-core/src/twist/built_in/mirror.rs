use core::cmp::Reverse;

use super::common::{heading_under, phrase, runway};
use crate::twist::{Editor, Phrase, Twist};
use crate::{
    Death, Direction, Edit, Ending, Event, Input, Position, Rules, SnakeId, Start, Status, Tag,
    World,
};

const TAG: Tag = Tag::new("mirror");
const FIRST: SnakeId = SnakeId::FIRST;

/// A second snake mirrors the first through the centre. Both eat for the first, and the death of
/// either is that of both.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    image: Option<SnakeId>,
    /// The length that both had after the last tick.
    length: u32,
}

impl Twist for Mirror {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Mirror", "镜像")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "A second snake mirrors your moves. Both eat, and both must live.",
            "另一条蛇与你镜像移动。两条都能吃，哪条都不能死。",
        )
    }

    fn check(&self, rules: &Rules, _: &[Tag]) -> Result<(), Phrase> {
        let has_room =
            SnakeId::new(rules.snake_count()).is_some() && rules.size().cell_count() >= 16;
        if has_room {
            Ok(())
        } else {
            Err(phrase("there is no room for one more snake", "没有位置再放一条蛇"))
        }
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        self.lay_out(game);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        let Some(image) = self.image else { return input };
        let is_back = |event| matches!(event, Event::Edited { edit: Edit::Revive { snake, .. }, .. } if snake == image);
        if game.world().tick() > 0 && after_preparation(game.world()).any(is_back) {
            self.lay_out(game);
        }
        let world = game.world();
        let has_beaten_all = world.rules().snake_count() > 1
            && world.rules().ending() == Ending::LastAlive
            && world.living().eq([FIRST, image]);
        let input = input.with_turn(image, heading_under(world, FIRST, input).opposite());
        if has_beaten_all {
            game.edit(Edit::End(Status::Won(FIRST)));
        }
        if input.is_held(FIRST) || input.is_held(image) {
            input.with_hold(FIRST).with_hold(image)
        } else {
            input
        }
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let Some(image) = self.image else { return };
        if let points @ 1.. = game.world().snake(image).score() as i32 {
            game.edit(Edit::AddScore { snake: FIRST, points });
            game.edit(Edit::AddScore { snake: image, points: -points });
        }
        match [FIRST, image].map(|snake| game.world().snake(snake).is_alive()) {
            [true, true] => self.keep_alike(game, image),
            [true, false] => _ = game.edit(Edit::Kill { snake: FIRST, reason: Some(TAG) }),
            [false, true] => _ = game.edit(Edit::Kill { snake: image, reason: Some(TAG) }),
            [false, false] => {}
        }
    }

    fn explain_death(&self, death: Death) -> Option<Phrase> {
        if death.by().is_some() && death.by() == self.image {
            return Some(phrase("You ran into your mirror image.", "你撞到了自己的镜像。"));
        }
        (death.reason() == Some(TAG)).then(|| phrase("The mirror image crashed.", "镜像蛇撞上了。"))
    }
}

impl Mirror {
    /// Puts the pair on twin cells well apart, since the usual start lies next to its own image.
    fn lay_out(&mut self, game: &mut Editor<'_>) {
        let Some(start) = best_start(game.world()) else { return };
        let (length, twin) = (game.world().rules().start_length(), mirrored(game.world(), start));
        self.length = length;
        for snake in self.image.into_iter().chain([FIRST]) {
            game.edit(Edit::Kill { snake, reason: None });
        }
        game.edit(Edit::Revive { snake: FIRST, start, length });
        match self.image {
            Some(snake) => _ = game.edit(Edit::Revive { snake, start: twin, length }),
            None if game.edit(Edit::AddSnake { start: twin, length }) => {
                self.image = game.world().snakes().next_back().map(|snake| snake.id());
            }
            None => {}
        }
    }

    /// Whatever has fed, shortened or turned round one of the pair does so to the other.
    fn keep_alike(&mut self, game: &mut Editor<'_>, image: SnakeId) {
        let (world, pair) = (game.world(), [FIRST, image]);
        let is_turned = |id| {
            after_preparation(world).any(|event| matches!(event, Event::Edited { edit: Edit::Reverse { snake }, .. } if snake == id))
        };
        let turned = pair
            .into_iter()
            .find(|&snake| is_turned(snake))
            .filter(|_| !pair.into_iter().all(is_turned));
        let [own, twin] =
            pair.map(|snake| i64::from(world.snake(snake).length()) - i64::from(self.length));
        let change = if own == twin { own } else { own + twin };
        self.length = (i64::from(self.length) + change).clamp(1, u32::MAX.into()) as u32;
        let cells = pair
            .into_iter()
            .map(|snake| world.snake(snake).cells().len() as u32)
            .fold(self.length, u32::min);
        let health_of = |world: &World, snake| world.snake(snake).health().map_or(0, i32::from);
        let most_health = health_of(world, FIRST).max(health_of(world, image));

        // The two tails must match before they can become heads.
        if let Some(snake) = turned {
            game.edit(Edit::Reverse { snake });
        }
        for snake in pair {
            reshape(game, snake, cells, self.length);
            if let health @ 1.. = most_health - health_of(game.world(), snake) {
                game.edit(Edit::AddHealth { snake, health });
            }
            if turned.is_some() {
                game.edit(Edit::Reverse { snake });
                game.drop_turns(snake);
            }
        }
    }
}

/// The last tick's events, without those of the edits before it.
fn after_preparation(world: &World) -> impl Iterator<Item = Event> {
    let preparation = world.events().position(|event| event == Event::Prepared);
    world.events().skip(preparation.unwrap_or(0))
}

/// Leaves a snake on this many cells, with the rest of its length stacked on the last.
fn reshape(game: &mut Editor<'_>, snake: SnakeId, cells: u32, length: u32) {
    let now = game.world().snake(snake);
    let kept = if now.cells().len() as u32 > cells { cells } else { now.length().min(length) };
    if let by @ 1.. = now.length() - kept {
        game.edit(Edit::Shorten { snake, by });
    }
    if let by @ 1.. = length - kept {
        game.edit(Edit::Lengthen { snake, by });
    }
}

fn mirrored(world: &World, start: Start) -> Start {
    let (size, Position { x, y }) = (world.rules().size(), start.head());
    let head = Position::new(i32::from(size.width()) - 1 - x, i32::from(size.height()) - 1 - y);
    Start::new(head, start.heading().opposite())
}

/// The start in the lower half with the clearest way ahead for both, and then nearest to its corner.
fn best_start(world: &World) -> Option<Start> {
    let (width, height) =
        (i32::from(world.rules().size().width()), i32::from(world.rules().size().height()));
    let wanted = Position::new(width / 4, height * 3 / 4);
    let cells =
        (-8..=8).flat_map(|dy| (-8..=8).map(move |dx| Position::new(wanted.x + dx, wanted.y + dy)));
    let starts = cells.filter(|at| 2 * at.y >= height).map(|at| Start::new(at, Direction::Right));
    let pairs = starts.map(|start| [start, mirrored(world, start)]);
    let open = pairs.filter(|pair| pair.iter().all(|start| world.is_free(start.head())));
    let clear = |pair: &[Start; 2]| pair.iter().map(|&start| runway(world, start, 5)).min();
    open.min_by_key(|pair| (Reverse(clear(pair)), pair[0].head().distance(wanted)))
        .map(|[start, _]| start)
}
