use alloc::vec::Vec;

use super::common::{
    check_own_fruit, crossing_ticks, has_fruit, is_open_around, phrase, place_fruit,
    place_fruit_anywhere,
};
use crate::rules::Reversal;
use crate::twist::{Cue, Editor, LegendEntry, Phrase, Twist};
use crate::{
    Cell, Death, Direction, Directions, Edit, Input, Look, Position, Prop, Rgb, Rules, Shape,
    SnakeId, Tag, World,
};

const TAG: Tag = Tag::new("sokoban");
const BOX: Prop = Prop::new(TAG, Look::new('B', Rgb(215, 135, 55)).with_shape(Shape::Crate));
const GOAL: Prop = Prop::new(TAG, Look::new('+', Rgb(255, 175, 55)).with_shape(Shape::Target));

/// Push a box onto its goal, and it becomes fruit. Pushing it into a wall, a portal or a snake kills.
/// It returns elsewhere if it is pushed off the edge, or left for long without an open way to its goal.
#[derive(Clone, Debug, Default)]
pub struct Sokoban {
    stuck_ticks: u32,
}

impl Twist for Sokoban {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Sokoban", "推箱子")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "Push the box onto its goal, and it turns into fruit.",
            "把箱子推到目标上，它就会变成果子。",
        )
    }

    fn legend(&self, _: &Rules) -> Vec<LegendEntry> {
        Vec::from([
            LegendEntry::new(
                BOX.look(),
                phrase("Push it, but not into anything", "可以推，但不能推到障碍上"),
            ),
            LegendEntry::new(GOAL.look(), phrase("Its goal", "箱子的目标")),
        ])
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        check_own_fruit(rules, others)
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        game.stop_supply();
        place_puzzle(game);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        for snake in game.world().living() {
            let (world, way) = (game.world(), game.world().way_under(snake, input));
            let Some(((from, goal), to)) =
                puzzle(world).zip(way.and_then(|way| push(world, snake, way)))
            else {
                continue;
            };
            self.stuck_ticks = 0;
            game.edit(Edit::RemoveFood { at: to });
            if to == goal || !game.edit(Edit::MoveWall { from, to }) {
                clear_puzzle(game, from, goal);
            }
            if to == goal {
                place_fruit(game, goal);
                game.cue(Cue::Appear);
            }
        }
        input
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        if let Some((at, goal)) = puzzle(game.world()) {
            self.stuck_ticks =
                if is_open_around(game.world(), at, goal) { 0 } else { self.stuck_ticks + 1 };
            if self.stuck_ticks > 2 * crossing_ticks(game.world()) {
                clear_puzzle(game, at, goal);
            }
        }
        if puzzle(game.world()).is_none() && !has_fruit(game.world()) {
            self.stuck_ticks = 0;
            place_puzzle(game);
        }
    }

    fn legal_moves(&self, world: &World, snake: SnakeId, moves: Directions) -> Directions {
        let is_legal = |&way: &Direction| moves.contains(way) || push(world, snake, way).is_some();
        Direction::ALL.into_iter().filter(is_legal).collect()
    }

    /// Behind the box, and from there onto it.
    fn target(&self, world: &World, snake: SnakeId) -> Option<Position> {
        let ((at, goal), head) = (puzzle(world)?, world.snake(snake).head());
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| at.step(way).distance(goal) < at.distance(goal));
        let behind =
            ways.map(|way| at.step(way.opposite())).filter(|&it| world.cell(it) != Cell::Wall);
        behind
            .min_by_key(|it| it.distance(head))
            .map(|behind| if behind == head { at } else { behind })
    }

    fn explain_death(&self, _: Death) -> Option<Phrase> {
        Some(phrase("The box would not move.", "箱子推不动。"))
    }
}

/// The box and its goal.
fn puzzle(world: &World) -> Option<(Position, Position)> {
    Some((world.wall_props().find(|it| it.1 == BOX)?.0, world.marks().find(|it| it.1 == GOAL)?.0))
}

/// Where the box goes if this move pushes it and it gives way. It crushes any food there.
fn push(world: &World, snake: SnakeId, way: Direction) -> Option<Position> {
    let (snake, rules) = (world.snake(snake), world.rules());
    let is_barred = way == snake.heading().opposite() && rules.reversal() != Reversal::Allowed;
    let at = world.landing(snake.head(), way).filter(|&at| world.wall_prop_at(at) == Some(BOX))?;
    let to = at.step(way);
    let gives_way =
        !rules.size().contains(to) || matches!(world.cell(to), Cell::Empty | Cell::Food(_));
    (gives_way && !is_barred).then_some(to)
}

fn clear_puzzle(game: &mut Editor<'_>, at: Position, goal: Position) {
    game.edit(Edit::RemoveWall { at });
    game.edit(Edit::RemoveMark { at: goal });
}

/// With open floor around the two, a snake can get behind the box for every push that it needs.
fn place_puzzle(game: &mut Editor<'_>) {
    for _ in 0..8 {
        let is_fair =
            |world: &World, at| world.distance_to_heads(at) > 2 && is_open_around(world, at, at);
        let Some(at) = game.free_cell(is_fair) else { break };
        let suits = |world: &World, goal: Position| {
            (2..=6).contains(&goal.distance(at)) && is_open_around(world, at, goal)
        };
        if let Some(goal) = game.free_cell(suits) {
            game.edit(Edit::PlaceWall { at, prop: BOX });
            game.edit(Edit::PlaceMark { at: goal, prop: GOAL });
            return;
        }
    }
    place_fruit_anywhere(game);
}
