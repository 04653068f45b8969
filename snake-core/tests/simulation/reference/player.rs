//! Random inputs and edits. Most make sense, so that games last, and the rest may be anything.

use snake_core::{
    Cell, Direction, Edit, FoodId, Input, Item, Look, Position, Prop, Rgb, Shape, SnakeId,
    SpeedChange, Start, Status, Tag, World,
};

use super::choices::Choices;

const MOST_TICKS: usize = 60;
/// A finished game gets this many steps, between which an edit may resume it.
const STEPS_AFTER_THE_END: usize = 3;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Step(Input),
    Apply(Edit),
}

pub(crate) struct Player {
    choices: Choices,
    /// The chance in 100 of a careless move.
    slips: usize,
    /// The chance in 100 that an action is an edit. At 0 no snake is held either.
    edits: usize,
    builds_walls: bool,
    steps: usize,
    steps_after_the_end: usize,
}

impl Player {
    pub(crate) fn new(mut choices: Choices) -> Self {
        Self {
            slips: choices.pick(&[0, 3, 30]),
            edits: choices.pick(&[0, 0, 10, 40, 60]),
            builds_walls: choices.percent(40),
            steps: 0,
            steps_after_the_end: 0,
            choices,
        }
    }

    /// What to do next, until the game has gone on for long enough.
    pub(crate) fn act(&mut self, world: &World) -> Option<Action> {
        if self.steps == MOST_TICKS
            || self.steps_after_the_end == STEPS_AFTER_THE_END
            || self.choices.is_used_up()
        {
            return None;
        } else if self.choices.percent(self.edits) {
            return Some(Action::Apply(self.edit(world)));
        }
        self.steps += 1;
        self.steps_after_the_end = if world.is_over() { self.steps_after_the_end + 1 } else { 0 };
        Some(Action::Step(self.input(world)))
    }

    /// Mostly hungry and careful moves. The last turn may be for a snake that is absent.
    pub(crate) fn input(&mut self, world: &World) -> Input {
        let mut input = Input::default();
        for id in (0..=world.snake_count()).filter_map(SnakeId::new) {
            let safe = world.safe_moves(id);
            let eats = |&turn: &Direction| {
                let target = world.neighbor(world.snake(id).head(), turn);
                target.is_some_and(|at| matches!(world.cell(at), Cell::Food(_)))
            };
            let turn = match safe.iter().find(eats).or(self.choices.pick_any(safe)) {
                Some(turn) if !self.choices.percent(self.slips) => Some(turn),
                _ => Direction::ALL.get(self.choices.below(5)).copied(),
            };
            input = turn.map_or(input, |turn| input.with_turn(id, turn));
            if self.choices.percent(self.edits / 3) {
                input = input.with_hold(id);
            }
        }
        let changes = [SpeedChange::Faster, SpeedChange::Slower];
        let change = self.choices.maybe(10, |choices| choices.pick(&changes));
        change.map_or(input, |change| input.with_speed(change))
    }

    fn edit(&mut self, world: &World) -> Edit {
        let is_empty = |cell| cell == Cell::Empty;
        let is_food = |cell| matches!(cell, Cell::Food(_));
        let kind = match self.choices.below(10) {
            0..6 if world.is_over() => 27,
            0..4 if world.snakes().all(|snake| snake.is_vacant()) => 42,
            0..7 if self.builds_walls => self.choices.within(7, 11),
            _ => self.choices.below(44),
        };
        let snake = self.snake(
            world,
            !matches!(kind, 27 | 42 | 43) && (kind != 41 || world.tick().is_multiple_of(2)),
        );
        match kind {
            0 => Edit::PlaceFood {
                at: self.cell(world, is_empty),
                kind: FoodId::new(self.choices.below(3)).unwrap(),
            },
            1..5 | 28 => Edit::PlaceItem { at: self.cell(world, is_empty), item: self.item() },
            5 => Edit::MoveFood { from: self.cell(world, is_food), to: self.cell(world, is_empty) },
            6 => Edit::RemoveFood { at: self.cell(world, is_food) },
            7..10 => Edit::AddWall { at: self.cell(world, is_empty) },
            10..12 => Edit::RemoveWall { at: self.cell(world, |cell| cell == Cell::Wall) },
            12 => Edit::SetHazard {
                at: self.cell(world, |_| true),
                layers: self.choices.pick(&[0, 0, 1, 1, 2, 3, 255]),
            },
            13 => Edit::Lengthen { snake, by: self.choices.pick(&[1, 0, 2, 5, u32::MAX]) },
            14 | 15 => Edit::Shorten { snake, by: self.choices.pick(&[1, 0, 2, 5, u32::MAX]) },
            16 => Edit::AddScore { snake, points: self.amount() },
            17 => Edit::AddHealth { snake, health: self.amount() },
            18..21 => Edit::Reverse { snake },
            21 | 22 => Edit::Kill { snake, reason: self.tag() },
            23 | 29 => Edit::AddSnake { start: self.start(world), length: self.length() },
            24 | 30 => Edit::SetSpawning(self.choices.percent(70)),
            25 => Edit::ScaleTick { percent: self.choices.pick(&[100, 0, 1, 50, 10_000, 10_001]) },
            26 if self.choices.percent(40) => {
                let results = [Status::Running, Status::Won(snake), Status::Draw, Status::AllDead];
                Edit::End(self.choices.pick(&results))
            }
            32..37 => Edit::Jump { snake, to: self.cell(world, is_empty) },
            37 => Edit::PlaceWall { at: self.cell(world, is_empty), prop: self.prop() },
            38 => Edit::MoveWall {
                from: self.cell(world, |cell| cell == Cell::Wall),
                to: self.cell(world, is_empty),
            },
            39 => Edit::PlaceMark { at: self.cell(world, |_| true), prop: self.prop() },
            40 => {
                Edit::RemoveMark { at: world.marks().next().map_or(Position::new(0, 0), |it| it.0) }
            }
            41 => Edit::RemoveSnake { snake },
            42 | 43 => Edit::TakeSeat { snake, start: self.start(world), length: self.length() },
            _ => Edit::Revive { snake, start: self.start(world), length: self.length() },
        }
    }

    fn cell(&mut self, world: &World, suits: impl Fn(Cell) -> bool) -> Position {
        let size = world.rules().size();
        let suitable = size.positions().filter(|&at| suits(world.cell(at)));
        match self.choices.pick_any(suitable) {
            Some(at) if !self.choices.percent(12) => at,
            _ if self.choices.percent(10) => Position::new(i32::MIN, i32::MAX),
            _ => Position::new(
                self.choices.within(-1, size.width().into()),
                self.choices.within(-1, size.height().into()),
            ),
        }
    }

    fn snake(&mut self, world: &World, is_alive: bool) -> SnakeId {
        match self.choices.pick_any(world.snakes().filter(|snake| snake.is_alive() == is_alive)) {
            Some(snake) if !self.choices.percent(12) => snake.id(),
            _ => SnakeId::new(self.choices.below(8.min(world.snake_count() + 1))).unwrap(),
        }
    }

    fn start(&mut self, world: &World) -> Start {
        Start::new(self.cell(world, |cell| cell == Cell::Empty), self.choices.pick(&Direction::ALL))
    }

    fn length(&mut self) -> u32 {
        self.choices.pick(&[1, 1, 2, 2, 3, 3, 4, 7, 12, 0])
    }

    fn amount(&mut self) -> i32 {
        self.choices.pick(&[1, 0, -1, 4, -4, i32::MAX, i32::MAX, i32::MIN])
    }

    fn tag(&mut self) -> Option<Tag> {
        self.choices.pick(&[None, Some("a"), Some("sixteen-letters_")]).map(Tag::new)
    }

    fn prop(&mut self) -> Prop {
        let look = Look::new('B', Rgb(1, 2, 3))
            .with_shape(self.choices.pick(&[Shape::Token, Shape::Crate]));
        Prop::new(self.tag().unwrap_or(Tag::new("b")), look)
    }

    fn item(&mut self) -> Item {
        let item = Item::new()
            .with_points(self.amount())
            .with_growth(self.choices.pick(&[0, 1, 3, -1, -2, i16::MIN]))
            .with_ticks_left(self.choices.pick(&[0, 0, 1, 2, 5, u32::MAX]))
            .with_in_supply(self.choices.percent(30));
        let look = Look::new('\u{1b}', Rgb(255, 0, 9)).with_shape(Shape::WingedFruit);
        self.tag().map_or(item, |tag| item.with_tag(tag).with_look(look))
    }
}
