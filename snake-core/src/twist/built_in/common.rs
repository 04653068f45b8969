//! What several twists need.

use crate::twist::{Editor, Phrase};
use crate::{BySnake, Cell, Edit, FoodId, Input, Position, Rules, SnakeId, Tag, World};

pub(super) fn phrase(english: &'static str, chinese: &'static str) -> Phrase {
    Phrase::new(english).with_chinese(chinese)
}

/// Refuses with `reason` if one of the `others` has one of these `names`.
pub(super) fn refuse_any(others: &[Tag], names: &[&str], reason: Phrase) -> Result<(), Phrase> {
    if others.iter().any(|other| names.contains(&other.as_str())) { Err(reason) } else { Ok(()) }
}

/// For the twists that hand out the fruit themselves, of which a game can have only one.
pub(super) fn check_own_fruit(rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
    if rules.is_constrictor() {
        return Err(phrase("these rules have no meals", "这种规则没有食物可吃"));
    }
    let reason =
        phrase("another twist decides what there is to eat", "另一种玩法已经决定了食物怎样出现");
    refuse_any(others, &["portal", "key", "sokoban", "cycles"], reason)
}

/// Whether there is any [supplied food](Editor::supplied_food). It needs no search of the field.
pub(super) fn has_fruit(world: &World) -> bool {
    world.food_count() > world.items().filter(|(_, item)| !item.is_in_supply()).count()
}

pub(super) fn place_fruit(game: &mut Editor<'_>, at: Position) {
    game.edit(Edit::PlaceFood { at, kind: FoodId::FIRST });
}

/// Keeps a game going on a field that has no room for a twist's own things.
pub(super) fn place_fruit_anywhere(game: &mut Editor<'_>) {
    game.free_cell(|_, _| true).into_iter().for_each(|at| place_fruit(game, at));
}

/// Whether the box from `one` to `other`, and a ring of cells around it, has no wall, portal or edge.
pub(super) fn is_open_around(world: &World, one: Position, other: Position) -> bool {
    let span = |one: i32, other: i32| one.min(other) - 1..=one.max(other) + 1;
    let rows = span(one.y, other.y);
    let mut cells = rows.flat_map(|y| span(one.x, other.x).map(move |x| Position::new(x, y)));
    cells.all(|at| at == one || !matches!(world.cell(at), Cell::Wall | Cell::Portal(_)))
}

/// Whom a snake plays for. One that a twist has added plays for the first.
pub(super) fn owner(world: &World, snake: SnakeId) -> SnakeId {
    if snake.index() < world.rules().snake_count() { snake } else { SnakeId::FIRST }
}

/// The ticks that it takes to cross the field, within what a player keeps in mind.
pub(super) fn crossing_ticks(world: &World) -> u32 {
    let size = world.rules().size();
    (u32::from(size.width()) + u32::from(size.height())).clamp(16, 60)
}

/// Restores full health to a snake that has lost half of it.
pub(super) fn stave_off_hunger(game: &mut Editor<'_>, snake: SnakeId) {
    let world = game.world();
    if let (Some(left), Some(health)) = (world.snake(snake).health(), world.rules().health())
        && left <= health.max() / 2
    {
        game.edit(Edit::AddHealth { snake, health: health.max().into() });
    }
}

/// For each snake, the ticks that it still has to stand.
#[derive(Clone, Debug, Default)]
pub(super) struct Waits(BySnake<u8>);

impl Waits {
    pub(super) fn begin(&mut self, snake: SnakeId, ticks: u8) {
        self.0[snake] = ticks;
    }

    /// Holds the snakes that wait, for one tick.
    pub(super) fn hold(&mut self, world: &World, input: Input) -> Input {
        world.living().fold(input, |input, snake| match &mut self.0[snake] {
            0 => input,
            ticks => {
                *ticks -= 1;
                input.with_hold(snake)
            }
        })
    }
}
