//! Works out what happened between two turns of a log.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use crate::battlesnake::terms::flipped;
use crate::battlesnake::wire::{Point, Request, SnakeState};
use crate::battlesnake::write::body_of;
use crate::rules::Start;
use crate::{Direction, Edit, FoodId, Input, Position, Recorder, Replay, SnakeId, Status, World};

/// The official program allows 25. The work of a turn grows with the board.
const LONGEST_SIDE: i32 = 100;

/// Plays along with a log.
pub(super) struct Follower {
    game: Recorder,
    /// The id and the name that the log has for each snake.
    snakes: Vec<(String, String)>,
    /// The cells that may have hazards.
    hazards: BTreeSet<Position>,
}

impl Follower {
    pub(super) fn new(first: &Request) -> Result<Self, String> {
        if first.board.width.max(first.board.height) > LONGEST_SIDE {
            return Err(format!("the board of a log may have at most {LONGEST_SIDE} cells a side"));
        }
        let mut fixed = first.clone();
        // The log says where the field shrinks.
        if first.shrinks() {
            fixed.game.map = "standard".into();
        }
        if first.game.ruleset.name == "royale" {
            (fixed.game.ruleset.name, fixed.game.map) = ("standard".into(), "standard".into());
        }
        let world = fixed.to_world_on_any_map().map_err(|error| error.to_string())?;
        let snakes =
            Vec::from_iter(first.board.snakes.iter().map(|it| (it.id.clone(), it.name.clone())));
        if BTreeSet::from_iter(snakes.iter().map(|(id, _)| id)).len() < snakes.len() {
            return Err("two snakes have the same id".into());
        }
        let hazards = layers(&world, first).into_keys().collect();
        Ok(Self { game: Recorder::from_world(world), snakes, hazards })
    }

    pub(super) fn replay(&self) -> Replay {
        self.game.replay()
    }

    pub(super) fn check_winner(&self, id: &str) -> Result<(), String> {
        match self.game.world().status() {
            Status::Won(winner) if self.snakes[winner.index()].0 == id => Ok(()),
            Status::Won(winner) => {
                Err(format!("{} has won, but the result says otherwise", self.name(winner)))
            }
            _ if id.is_empty() => Ok(()),
            _ => Err(format!(
                "the result names a winner, but on turn {} there is none",
                self.game.world().tick()
            )),
        }
    }

    pub(super) fn follow(&mut self, next: &Request) -> Result<(), String> {
        let world = self.game.world();
        if world.tick().checked_add(1) != Some(next.turn) {
            return Err(format!(
                "it follows turn {}; a log has each turn of one game, in order",
                world.tick()
            ));
        }
        if (next.board.width, next.board.height) != world.rules().size().signed() {
            return Err("the board has changed its size".into());
        }
        if world.living().filter_map(|snake| self.listed(snake, next)).count()
            < next.board.snakes.len()
        {
            return Err("it has a snake that was not alive on the turn before".into());
        }
        if world.is_over() {
            // The referee notices the end one turn late.
            return Ok(());
        }
        next.unread().refuse_any().map_err(|error| error.to_string())?;
        // A snail's trail begins where its tail was.
        self.hazards.extend(world.living().map(|snake| world.snake(snake).tail()));
        match self.input(next) {
            Ok(input) => {
                self.game.step(input);
                self.copy_food(next);
            }
            Err(problem) => self.enter_next_maze(next).ok_or(problem)?,
        }
        self.copy_hazards(next);
        if self.game.is_recording_full() {
            return Err("the game is too long for a replay".into());
        }
        Ok(())
    }

    fn name(&self, snake: SnakeId) -> String {
        format!("snake {} ({:?})", snake.index() + 1, self.snakes[snake.index()].1)
    }

    fn listed<'a>(&self, snake: SnakeId, next: &'a Request) -> Option<&'a SnakeState> {
        next.board.snakes.iter().find(|listed| listed.id == self.snakes[snake.index()].0)
    }

    /// The likeliest input that leads to the snakes of `next`.
    fn input(&self, next: &Request) -> Result<Input, String> {
        let world = self.game.world();
        let mut inputs = vec![Input::default()];
        for snake in world.living() {
            let moves = self.moves(snake, next)?;
            let with_each = |input: Input| moves.iter().map(move |&to| input.with_turn(snake, to));
            inputs = inputs.into_iter().flat_map(with_each).collect();
        }
        let mut trial = world.clone();
        let mut faults = |input| {
            trial.clone_from(world);
            trial.set_spawning(false);
            trial.step(input);
            let faults = world.living().filter_map(|snake| self.difference(&trial, snake, next));
            // A dying snake eats too, which may tell where it went.
            let uneaten =
                trial.food().filter(|&(at, _)| !cells(world, &next.board.food).any(|it| it == at));
            (Vec::from_iter(faults), uneaten.count())
        };
        let tried = inputs.into_iter().map(|input| (input, faults(input)));
        let best = tried.min_by_key(|(_, (faults, uneaten))| (faults.len(), *uneaten));
        let (input, (faults, _)) = best.expect("each snake has a move");
        faults.into_iter().next().map_or(Ok(input), Err)
    }

    /// The moves that `snake` may have made, the likeliest first.
    fn moves(&self, id: SnakeId, next: &Request) -> Result<Vec<Direction>, String> {
        let world = self.game.world();
        let (snake, size) = (world.snake(id), world.rules().size());
        let leads_to = |to: Direction, listed: &SnakeState| {
            let target = world.neighbor(snake.head(), to).unwrap_or(snake.head().step(to));
            listed.body.first().is_some_and(|&head| flipped(size, head) == target)
        };
        let mut moves = Vec::from(Direction::ALL);
        if let Some(listed) = self.listed(id, next) {
            moves.retain(|&to| leads_to(to, listed));
            let jumps = || format!("the head of {} does not move by one cell", self.name(id));
            return if moves.is_empty() { Err(jumps()) } else { Ok(moves) };
        }
        // A dead snake is still shown if it is `you`. One that answers too late goes straight on.
        let is_you = next.you.id == self.snakes[id.index()].0;
        moves.sort_by_key(|&to| {
            let is_shown = is_you && leads_to(to, &next.you);
            (
                !is_shown,
                !world.safe_moves(id).contains(to),
                to != snake.heading(),
                to == snake.heading().opposite(),
            )
        });
        Ok(moves)
    }

    /// How a snake of `world` differs from the log.
    fn difference(&self, world: &World, id: SnakeId, next: &Request) -> Option<String> {
        let snake = world.snake(id);
        let problem = match (self.listed(id, next), snake.death()) {
            (None, Some(_)) => return None,
            (None, None) => "is gone, but by the rules it lives".into(),
            (Some(_), Some(death)) => {
                format!("is still there, but by the rules it {}", death.cause())
            }
            (Some(listed), None) if listed.body != body_of(world, snake) => {
                format!(
                    "has a body that its move does not lead to, which is {} long",
                    snake.length()
                )
            }
            (Some(listed), None) => {
                let health =
                    snake.health().map(i32::from).filter(|&health| health != listed.health)?;
                format!("has health {}, but by the rules {health}", listed.health)
            }
        };
        Some(format!("{} {problem}", self.name(id)))
    }

    /// One map moves the snake itself: `solo_maze` puts it at the start of a new maze once it has
    /// eaten, facing up. `None` if that is not what happened.
    fn enter_next_maze(&mut self, next: &Request) -> Option<()> {
        let (world, snake) = (self.game.world(), SnakeId::FIRST);
        let listed = self.listed(snake, next).filter(|_| next.map() == "solo_maze")?;
        let (head, start) = (world.snake(snake).head(), cells(world, &listed.body).next()?);
        let eats = |&to: &Direction| world.food().any(|(at, _)| at == head.step(to));
        self.game.step(Input::turn(Direction::ALL.into_iter().find(eats)?));
        self.game.apply(Edit::Kill { snake, reason: None }).ok()?;
        self.copy_food(next);
        self.game
            .apply(Edit::Revive { snake, start: Start::new(start, Direction::Up), length: 2 })
            .ok()?;
        self.game
            .apply(Edit::Lengthen {
                snake,
                by: u32::try_from(listed.body.len()).ok()?.checked_sub(2)?,
            })
            .ok()?;
        self.difference(self.game.world(), snake, next).is_none().then_some(())
    }

    /// Our own food keeps appearing, so that a take-over has some. It makes way for the log's.
    fn copy_food(&mut self, next: &Request) {
        let world = self.game.world();
        let ours = BTreeSet::from_iter(world.food().map(|(at, _)| at));
        let theirs = BTreeSet::from_iter(cells(world, &next.board.food));
        let removed = ours.difference(&theirs).map(|&at| Edit::RemoveFood { at });
        let placed =
            theirs.difference(&ours).map(|&at| Edit::PlaceFood { at, kind: FoodId::FIRST });
        for edit in removed.chain(placed) {
            // Food under a snake is refused, and is placed once the snake has left.
            _ = self.game.apply(edit);
        }
    }

    fn copy_hazards(&mut self, next: &Request) {
        let theirs = layers(self.game.world(), next);
        self.hazards.extend(theirs.keys());
        for &at in &self.hazards {
            let layers = theirs.get(&at).copied().unwrap_or(0);
            if self.game.world().hazard_layers(at) != u16::from(layers) {
                self.game.apply(Edit::SetHazard { at, layers }).expect("the cell is on the field");
            }
        }
        self.hazards = theirs.into_keys().collect();
    }
}

/// Those of `points` that lie on the field.
fn cells(world: &World, points: &[Point]) -> impl Iterator<Item = Position> {
    let size = world.rules().size();
    points.iter().map(move |&point| flipped(size, point)).filter(move |&at| size.contains(at))
}

fn layers(world: &World, request: &Request) -> BTreeMap<Position, u8> {
    let mut layers = BTreeMap::<_, u8>::new();
    for at in cells(world, &request.board.hazards) {
        let count = layers.entry(at).or_default();
        *count = count.saturating_add(1);
    }
    layers
}
