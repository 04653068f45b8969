use crate::snake_id::{MAX_SNAKES, SnakeSet};
use crate::{Direction, Directions, Input, SnakeId, World};

/// Every way in which the living snakes can move together, as inputs.
///
/// Each snake takes its [clear moves](World::clear_moves). One without any takes its
/// [safe moves](World::safe_moves), or else goes straight on. A finished game has no joint moves.
/// The iterator does not borrow the world.
///
/// ```
/// use snake_core::{Direction, Rules, SnakeId, World, search::JointMoves};
///
/// let moves = JointMoves::new(&World::new(Rules::duel(), 0));
/// assert_eq!(moves.len(), 9);
/// assert_eq!(moves.with_turn(SnakeId::FIRST, Direction::Up).len(), 3);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct JointMoves {
    movers: SnakeSet,
    choices: [Directions; MAX_SNAKES],
    next: Input,
    left: u32,
}

impl JointMoves {
    /// The joint moves of this world. There are none if it is over, or has no living snake.
    #[inline]
    pub fn new(world: &World) -> Self {
        let mut choices = [Directions::default(); MAX_SNAKES];
        let movers = if world.is_over() { SnakeSet::EMPTY } else { world.alive() };
        for id in movers {
            let mut moves = world.clear_moves(id);
            if moves.is_empty() {
                moves = world.safe_moves(id);
            }
            choices[id.index()] = if moves.is_empty() { only(world.heading_of(id)) } else { moves };
        }
        Self::first_of(movers, choices)
    }

    /// Starts again, with only this move for `snake`: the replies to it.
    #[inline]
    pub fn with_turn(mut self, snake: SnakeId, direction: Direction) -> Self {
        self.choices[snake.index()] = only(direction);
        Self::first_of(self.movers, self.choices)
    }

    /// The moves that one snake takes in them.
    #[inline]
    pub fn of(&self, snake: SnakeId) -> Directions {
        if self.movers.contains(snake) {
            self.choices[snake.index()]
        } else {
            Directions::default()
        }
    }

    #[inline]
    fn first_of(movers: SnakeSet, choices: [Directions; MAX_SNAKES]) -> Self {
        let next = movers.filter_map(|id| Some((id, choices[id.index()].get(0)?))).collect();
        let count: u32 = movers.map(|id| choices[id.index()].len() as u32).product();
        Self { movers, choices, next, left: if movers.is_empty() { 0 } else { count } }
    }
}

#[inline]
fn only(direction: Direction) -> Directions {
    Directions::default().with(direction, true)
}

impl Iterator for JointMoves {
    type Item = Input;

    /// Counts like an odometer, with a wheel for each snake.
    #[inline]
    fn next(&mut self) -> Option<Input> {
        self.left = self.left.checked_sub(1)?;
        let input = self.next;
        for id in self.movers {
            let choices = self.choices[id.index()];
            let later = choices.iter().find(|&to| Some(to) > input.turn_of(id));
            self.next = self.next.with_turn(id, later.or(choices.get(0))?);
            if later.is_some() {
                break;
            }
        }
        Some(input)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left as usize, Some(self.left as usize))
    }
}

impl ExactSizeIterator for JointMoves {}
