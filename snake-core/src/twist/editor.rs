//! What a twist may do to a game.

use alloc::vec::Vec;

use super::cue::Cue;
use super::state::GameState;
use crate::{BySnake, Edit, Event, FoodId, Item, Position, SnakeId, Start, Tag, World};

/// What one snake ate on the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meal {
    /// The snake, which may have died on the same move.
    pub snake: SnakeId,
    /// Where the food was.
    pub at: Position,
    /// What it was.
    pub kind: FoodId,
    /// Its own values if it was an item, with the time that was left before the move.
    pub item: Option<Item>,
}

impl Meal {
    /// Whether it came from the supply, and was no extra such as a bonus.
    pub fn is_ordinary(self) -> bool {
        self.item.is_none_or(Item::is_in_supply)
    }
}

/// A twist's hold on a game: the world to read, edits to make, and random numbers of its own.
///
/// Those follow from the game's seed and the twist's tag. It never draws from the world's stream,
/// nor from another twist's.
#[derive(Debug)]
pub struct Editor<'game> {
    pub(super) state: &'game mut GameState,
    /// The twist's place in the game's list.
    index: usize,
}

impl<'game> Editor<'game> {
    #[inline]
    pub(super) fn new(state: &'game mut GameState, index: usize) -> Self {
        Self { state, index }
    }

    /// The world, with the events of the last tick and of the edits since.
    #[inline]
    pub fn world(&self) -> &World {
        &self.state.world
    }

    /// Makes an edit, and tells whether the world took it. If not, [`World::check`] says why.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let is_applied = self.state.apply(edit).is_ok();
        if is_applied && let Edit::AddSnake { .. } = edit {
            let added = SnakeId::wrapping(self.world().snake_count() - 1);
            self.state.added_by[added] = self.index.try_into().ok();
        }
        is_applied
    }

    /// Whether the game has the twist with this tag, for a twist that gives way to it.
    pub fn has_twist(&self, tag: Tag) -> bool {
        self.state.streams.iter().any(|(other, _)| *other == tag)
    }

    /// The meals of the last tick. The iterator does not borrow the editor.
    #[inline]
    pub fn meals(&self) -> impl Iterator<Item = Meal> + use<> {
        let mut eaters = self.world().possible_eaters();
        let meals = (!eaters.is_empty()).then(|| self.meal_of_each());
        core::iter::from_fn(move || eaters.find_map(|snake| meals.as_ref()?[snake]))
    }

    fn meal_of_each(&self) -> BySnake<Option<Meal>> {
        let mut meals = BySnake::default();
        for event in self.world().events() {
            if let Event::Ate { snake, at, kind, item } = event {
                meals[snake] = Some(Meal { snake, at, kind, item });
            }
        }
        meals
    }

    /// A uniform number below `bound`, or 0 if there is none.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.state.streams[self.index].1.below(bound)
    }

    /// A uniform choice among the cells that are [free](World::is_free) and that `suits` accepts.
    pub fn free_cell(&mut self, suits: impl Fn(&World, Position) -> bool) -> Option<Position> {
        let (world, random) = (&self.state.world, &mut self.state.streams[self.index].1);
        world.draw_suitable_cell(random, |at| suits(world, at))
    }

    /// As [`World::fair_start`], by the twist's random numbers.
    pub fn fair_start(&mut self) -> Option<Start> {
        self.state.world.draw_fair_start(&mut self.state.streams[self.index].1)
    }

    /// Switches new food off and takes all food away, but for items outside the supply. From
    /// [`start`](super::Twist::start), that begins a game without the rules' food.
    pub fn stop_supply(&mut self) {
        self.edit(Edit::SetSpawning(false));
        let food = Vec::from_iter(self.supplied_food());
        food.into_iter().for_each(|at| _ = self.edit(Edit::RemoveFood { at }));
    }

    /// The cells of the food that makes an [ordinary](Meal::is_ordinary) meal.
    pub fn supplied_food(&self) -> impl Iterator<Item = Position> {
        let cells = self.world().food().map(|(at, _)| at);
        cells.filter(|&at| self.world().item_at(at).is_none_or(Item::is_in_supply))
    }

    /// Asks a frontend to forget the turns that a player has queued for `snake`.
    pub fn drop_turns(&mut self, snake: SnakeId) {
        self.state.notes.dropped_turns.insert(snake);
    }

    /// Asks a frontend for a sound. The games play it whichever snake it is about, and once a tick
    /// however often it is asked for.
    ///
    /// A player's meals and deaths get theirs without being asked. An item sounds as [`Cue::Harm`]
    /// if it is [harmful](Item::is_harmful), or else as [`Cue::Meal`] if it is in the supply,
    /// [`Cue::Bonus`] if it pays points, and [`Cue::PowerUp`] if not.
    pub fn cue(&mut self, cue: Cue) {
        self.state.cues.push(cue);
    }
}
