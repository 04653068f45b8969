//! From any request to the nearest game that our engine can hold.

use alloc::collections::BTreeSet;
use alloc::{format, vec, vec::Vec};
use core::cmp::Reverse;

use super::fault::{Assumption, Assumptions};
use super::terms::flipped;
use super::wire::{Request, SnakeState};
use crate::edit::Edit;
use crate::geometry::{Direction, Position};
use crate::rules::{FoodId, Rules};
use crate::setup::{FoodSetup, SnakeSetup};
use crate::snake_id::{MAX_SNAKES, SnakeId};
use crate::world::World;

/// What [`Request::to_nearest_game`] gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NearestGame {
    /// The position, with seed 0 and spawning on.
    pub world: World,
    /// The snake that is asked. It is always alive.
    pub you: SnakeId,
    /// How `world` differs from the request. Without any, it is what
    /// [`Request::to_world`] gives.
    pub assumptions: Vec<Assumption>,
}

/// A snake, and its place in `board.snakes`.
type Entry = (usize, SnakeSetup);

impl Request {
    /// The nearest game that the engine can hold, for a server, which must always answer.
    ///
    /// A rival that cannot be alive is left out, so ids may differ from the places in
    /// `board.snakes`. Of more than seven rivals, the farthest become walls.
    ///
    /// | The request has | It assumes |
    /// |---|---|
    /// | An unknown ruleset | `standard`; wrapped or constrictor if the name says so |
    /// | An unknown map | that its hazards stay |
    /// | A rival with no health, a broken body, or cells of another snake | that it is dead |
    /// | A `you` that is broken, or not on the board | that it lives, with the sound part of its body |
    /// | Royale hazards that are no plain frame | that those beyond the frame stay |
    /// | Food that no snake can get to | that it is not there |
    /// | A figure that is out of range, or no number | the nearest one, or the default |
    ///
    /// ```
    /// use snake_core::battlesnake::Request;
    ///
    /// let me = serde_json::json!({"id": "me", "health": 90, "body": [{"x": 0, "y": 0}]});
    /// let request: Request = serde_json::from_value(serde_json::json!({
    ///     "game": {"ruleset": {"name": "squad"}}, "you": me,
    ///     "board": {"width": 7, "height": 7, "snakes": [me]},
    /// }))?;
    /// let game = request.to_nearest_game();
    /// assert_eq!(game.world.clear_moves(game.you).len(), 2);
    /// assert_eq!(game.assumptions[0].field(), "game.ruleset.name");
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    pub fn to_nearest_game(&self) -> NearestGame {
        let mut assumed = self.unread();
        if !self.has_known_map() {
            let problem = format_args!("{:?} is not simulated", self.map());
            assumed.add("game.map", problem, "its hazards are taken to stay");
        }
        let builder = self.rules(&mut assumed);
        let field = builder.clone().snakes(1).build().expect("every figure is within its limits");
        let (your_place, you) = self.your_snake(&field, &mut assumed);
        let mut snakes = self.living_rivals(&field, your_place, &you, &mut assumed);
        let walls = leave_out_farthest(&mut snakes, you.cells[0], &mut assumed);
        snakes.push((your_place, you));
        snakes.sort_unstable_by_key(|&(place, _)| place);
        let you = SnakeId::wrapping(snakes.partition_point(|&(place, _)| place < your_place));

        // A tiny board may hold more snakes than it has starts for.
        let rules = builder.snakes(snakes.len()).build().unwrap_or_else(|error| {
            assumed.add("board.snakes", error, "the position is taken as it is");
            field
        });
        let mut setup = self.ground(rules, &mut assumed);
        setup.snakes = snakes.into_iter().map(|(_, snake)| snake).collect();
        setup.added_walls = walls;
        let load = |setup| World::try_from(setup).expect("the bodies are whole, and lie apart");
        let (size, kind, mut trial) = (setup.rules.size(), FoodId::FIRST, load(setup.clone()));
        let cells = self.board.food.iter().map(|&point| flipped(size, point));
        let open = cells.filter(|&at| trial.apply(Edit::PlaceFood { at, kind }).is_ok());
        setup.food = open.map(|at| FoodSetup::new(at, kind)).collect();
        let refused = self.board.food.len() - setup.food.len();
        if refused > 0 {
            let problem = format_args!("no snake can get to {refused} of them");
            assumed.add("board.food", problem, "those are left out");
        }
        NearestGame { world: load(setup), you, assumptions: assumed.0 }
    }

    /// Whatever the request says, the snake that it asks must be able to move.
    fn your_snake(&self, field: &Rules, assumed: &mut Assumptions) -> Entry {
        let (snakes, size) = (&self.board.snakes, field.size());
        let lookalike = || snakes.iter().position(|snake| snake.body == self.you.body);
        let place = self.your_place();
        if place.is_none() {
            assumed.add("you.id", "is not in `board.snakes`", "`you` is taken as it is");
        }
        let place = place.or_else(lookalike).unwrap_or(snakes.len());
        if let Some(listed) = snakes.get(place) {
            let (snake, is_whole) = listed.sound_part(field);
            if is_whole {
                listed.check_figures(&format!("board.snakes[{place}]"), assumed);
                return (place, snake);
            }
            assumed.add(format_args!("board.snakes[{place}].body"), BROKEN, "`you` counts");
        }
        self.you.check_figures("you", assumed);
        let (mut snake, is_whole) = self.you.sound_part(field);
        if !is_whole {
            assumed.add("you.body", BROKEN, "the part from the head on is taken");
        }
        if snake.cells.is_empty() {
            let head = self.you.body.first().copied().or(self.you.head);
            let Position { x, y } = head.map_or(Position::new(0, 0), |head| flipped(size, head));
            let (width, height) = size.signed();
            snake.cells = vec![Position::new(x.clamp(0, width - 1), y.clamp(0, height - 1))];
        }
        (place, snake)
    }

    fn living_rivals(
        &self,
        field: &Rules,
        your_place: usize,
        you: &SnakeSetup,
        assumed: &mut Assumptions,
    ) -> Vec<Entry> {
        let mut leave_out = |place, part, problem| {
            assumed.add(format_args!("board.snakes[{place}].{part}"), problem, "it is left out");
        };
        let mut rivals = Vec::new();
        for (place, listed) in self.board.snakes.iter().enumerate() {
            match listed.sound_part(field) {
                _ if place == your_place => {}
                _ if listed.health <= 0 => leave_out(place, "health", "is used up"),
                (snake, true) => rivals.push((place, snake)),
                (_, false) => leave_out(place, "body", BROKEN),
            }
        }
        // Where two overlap, the dead one has its head in a body, or is the shorter.
        let bodies =
            BTreeSet::from_iter(rivals.iter().flat_map(|(_, snake)| &snake.cells[1..]).copied());
        rivals.sort_by_key(|(_, snake)| {
            (bodies.contains(&snake.cells[0]), Reverse(snake.cells.len() + snake.stacked as usize))
        });
        let mut taken = BTreeSet::from_iter(you.cells.iter().copied());
        rivals.retain(|(place, snake)| {
            let has_room = snake.cells.iter().all(|at| !taken.contains(at));
            if has_room {
                taken.extend(&snake.cells);
            } else {
                leave_out(*place, "body", "overlaps another snake");
            }
            has_room
        });
        for &(place, _) in &rivals {
            self.board.snakes[place].check_figures(&format!("board.snakes[{place}]"), assumed);
        }
        rivals
    }
}

const BROKEN: &str = "is no unbroken line of cells on the board";

impl SnakeState {
    /// The snake up to its first cell that cannot be, with the rest stacked there, and whether
    /// that is all of it.
    fn sound_part(&self, field: &Rules) -> (SnakeSetup, bool) {
        let size = field.size();
        let mut snake = self.setup(self.body.iter().map(|&point| flipped(size, point)));
        let (mut seen, mut before) = (BTreeSet::new(), None);
        let is_sound = |&&at: &&Position| {
            let joins =
                |from| Direction::ALL.iter().any(|&to| field.neighbor(from, to) == Some(at));
            size.contains(at) && seen.insert(at) && before.replace(at).is_none_or(joins)
        };
        let sound = snake.cells.iter().take_while(is_sound).count();
        let cut = snake.cells.drain(sound..).len();
        snake.stacked += cut as u32;
        (snake, cut == 0 && sound > 0)
    }
}

/// Keeps the rivals that a world has seats for, and returns the cells of the others.
fn leave_out_farthest(
    rivals: &mut Vec<Entry>,
    from: Position,
    assumed: &mut Assumptions,
) -> Vec<Position> {
    if rivals.len() < MAX_SNAKES {
        return Vec::new();
    }
    assumed.add(
        "board.snakes",
        format_args!("has {} living snakes, but a game holds {MAX_SNAKES}", rivals.len() + 1),
        "the farthest are taken as walls",
    );
    rivals.sort_by_key(|(_, snake)| snake.cells[0].distance(from));
    rivals.drain(MAX_SNAKES - 1..).flat_map(|(_, snake)| snake.cells).collect()
}
