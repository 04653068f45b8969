use super::common::{phrase, refuse_any, stave_off_hunger};
use super::pair;
use crate::twist::{Editor, Phrase, Twist};
use crate::{BySnake, Cell, Direction, Edit, Input, Position, Rules, SnakeId, Tag, World};

/// Nothing kills. A blocked snake waits, and a trapped one sheds its tail until it can move.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Zen;

impl Twist for Zen {
    fn tag(&self) -> Tag {
        Tag::new("zen")
    }

    fn title(&self) -> Phrase {
        phrase("Zen", "悠闲")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "Nothing kills. A blocked snake waits. End the game when you like.",
            "不会死，被挡住时会停下等待。想结束时随时结束本局。",
        )
    }

    fn check(&self, _: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        let reason = phrase(
            "nothing kills in it, so it cannot go with lives or light cycles",
            "不会死，不能与生命或光轮同用",
        );
        refuse_any(others, &["lives", "cycles"], reason)
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, mut input: Input) -> Input {
        let (mut claimed, image) = (BySnake::<Option<Position>>::default(), pair::image(game));
        for snake in game.world().living().filter(|&snake| Some(snake) != image) {
            // A snake and its mirror image move or wait together.
            let image = image.filter(|_| snake == SnakeId::FIRST);
            let team = [snake].into_iter().chain(image);
            if team.clone().any(|snake| input.is_held(snake)) {
                continue;
            }
            team.clone().for_each(|snake| stave_off_hunger(game, snake));
            let world = game.world();
            let is_claimed = |at: &Position| claimed.iter().any(|(_, &other)| other == Some(*at));
            let way = world.way_under(snake, input).unwrap_or(world.snake(snake).heading());
            let targets = open_cells(world, snake, image, way);
            if let Some(targets) = targets.filter(|cells| !cells.iter().any(is_claimed)) {
                team.zip(targets).for_each(|(snake, at)| claimed[snake] = Some(at));
                continue;
            }
            let is_trapped =
                Direction::ALL.into_iter().all(|to| open_cells(world, snake, image, to).is_none());
            for snake in team {
                if is_trapped {
                    free_itself(game, snake);
                }
                game.drop_turns(snake);
                input = input.with_hold(snake);
            }
        }
        input
    }
}

/// Where a move ends for a snake and for its image, if both are safe. Without an image, its own
/// cell stands twice.
fn open_cells(
    world: &World,
    snake: SnakeId,
    image: Option<SnakeId>,
    to: Direction,
) -> Option<[Position; 2]> {
    let own = open_cell(world, snake, to)?;
    let Some(image) = image else { return Some([own; 2]) };
    Some([own, open_cell(world, image, to.opposite()).filter(|&at| at != own)?])
}

/// Where a move ends that is sure to be safe. Another snake's tail may stay where it is.
fn open_cell(world: &World, snake: SnakeId, to: Direction) -> Option<Position> {
    let at = world.neighbor(world.snake(snake).head(), to)?;
    let is_anothers = matches!(world.cell(at), Cell::Snake(owner) if owner != snake);
    (world.clear_moves(snake).contains(to) && !is_anothers).then_some(at)
}

/// A snake with no tail left to shed is in a dead end, and turns round.
fn free_itself(game: &mut Editor<'_>, snake: SnakeId) {
    if !game.edit(Edit::Shorten { snake, by: 1 }) {
        game.edit(Edit::Reverse { snake });
    }
}
