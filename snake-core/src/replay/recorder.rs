use alloc::vec::Vec;

use super::Replay;
use super::log::LogWriter;
use super::script::{Moment, Script, TwistId};
use crate::arc::Arc;
use crate::edit::{Edit, EditError};
use crate::input::Input;
use crate::rules::Rules;
use crate::status::Outcome;
use crate::world::World;

// Upper bounds on what an edit takes in a file.
const ITEM_BYTES: usize = 300;
const EDIT_BYTES: usize = 140;

/// Plays a game and keeps its inputs and edits, to make a [`Replay`] at any time.
///
/// ```
/// use snake_core::{Direction, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 42);
/// recorder.step(Input::turn(Direction::Up));
/// assert!(recorder.replay().inputs().eq([Input::turn(Direction::Up)]));
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    world: World,
    start: Arc<World>,
    log: LogWriter,
    /// The inputs before twists changed them, from the first time that one did.
    asked: Option<LogWriter>,
    edits: Vec<(Moment, Edit)>,
    twists: Vec<TwistId>,
    /// The bytes of inputs that a file has room for.
    room: usize,
    cells_visited: u64,
    /// The checksum at the tick where the recording stopped, once it has.
    stopped_on: Option<u64>,
}

impl Recorder {
    /// Deals a new game.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::from_world(World::new(rules, seed))
    }

    /// Records from any position.
    pub fn from_world(world: World) -> Self {
        Self::with_twists(world, Vec::new())
    }

    pub(crate) fn with_twists(world: World, twists: Vec<TwistId>) -> Self {
        let named: usize = twists.iter().map(|twist| EDIT_BYTES + 6 * twist.settings.len()).sum();
        Self {
            start: Arc::new(world.clone()),
            log: LogWriter::new(world.snake_count()),
            asked: None,
            edits: Vec::new(),
            twists,
            room: Replay::MAX_BYTES.saturating_sub(most_other_bytes(&world) + named),
            cells_visited: 0,
            stopped_on: None,
            world,
        }
    }

    /// The world as it is now.
    #[inline]
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays and records one tick. A finished game does neither.
    #[inline]
    pub fn step(&mut self, input: Input) -> Outcome {
        if self.world.is_over() { self.world.step(input) } else { self.step_twisted(input, input) }
    }

    /// Applies and records an edit; see [`World::apply`].
    ///
    /// # Errors
    ///
    /// If the world refuses it. Nothing is recorded then.
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.apply_at(edit, false)
    }

    pub(crate) fn apply_at(&mut self, edit: Edit, leads_next: bool) -> Result<(), EditError> {
        let bytes = match edit {
            Edit::PlaceItem { .. } => ITEM_BYTES,
            // Every run of the inputs so far gains a letter.
            Edit::AddSnake { .. } => EDIT_BYTES + self.log.bytes() + self.asked_bytes(),
            _ => EDIT_BYTES,
        };
        let fits = self.log.bytes() + bytes < self.room
            && self.cells_visited + u64::from(self.world.most_visits()) <= Replay::MAX_EDIT_CELLS;
        if !fits && self.stopped_on.is_none() {
            self.world.check(edit)?;
            self.stop();
        }
        self.cells_visited += u64::from(self.world.apply_counting(edit)?);
        if self.stopped_on.is_none() {
            let moment = Moment { ticks_played: self.log.ticks(), leads_next };
            // Edits keep their order, even where a game goes on from before a tick that it had prepared.
            self.edits
                .push((self.edits.last().map_or(moment, |&(last, _)| last.max(moment)), edit));
            self.room -= bytes;
            if let Edit::AddSnake { .. } = edit {
                (self.log, self.asked) =
                    (self.log.widened(), self.asked.as_ref().map(LogWriter::widened));
            }
        }
        Ok(())
    }

    /// Plays a tick whose input twists may have changed from the one that was `asked` for.
    #[inline]
    pub(crate) fn step_twisted(&mut self, asked: Input, input: Input) -> Outcome {
        if asked != input || self.world.is_over() || !self.log.repeat(input) {
            return self.record_and_step(asked, input);
        }
        self.world.step(input)
    }

    /// Whether the recording has stopped at one of the limits of a [`Replay`]. The game goes on,
    /// and the replay holds it up to there.
    pub fn is_full(&self) -> bool {
        self.stopped_on.is_some()
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let log = self.log.to_log();
        let asked = self.asked.as_ref().map(LogWriter::to_log).filter(|asked| *asked != log);
        Replay {
            start: World::clone(&self.start),
            script: Script {
                edits: self.edits.clone(),
                twists: self.twists.clone(),
                asked,
                labels: Vec::new(),
            },
            log,
            checksum: self.stopped_on.unwrap_or_else(|| self.world.checksum()),
        }
    }

    /// A copy of the game that records nothing, so that it costs no more than its world.
    pub(crate) fn unrecorded(&self) -> Self {
        Self {
            world: self.world.clone(),
            start: self.start.clone(),
            log: LogWriter::new(1),
            asked: None,
            edits: Vec::new(),
            twists: self.twists.clone(),
            room: 0,
            cells_visited: 0,
            stopped_on: Some(0),
        }
    }

    pub(crate) fn twists(&self) -> &[TwistId] {
        &self.twists
    }

    /// Changes with every edit that is applied.
    #[inline]
    pub(crate) fn edit_stamp(&self) -> u64 {
        self.cells_visited
    }

    #[inline(always)]
    fn record(&mut self, input: Input) {
        if self.world.is_over() || self.stopped_on.is_some() {
            return;
        } else if self.log.ticks() == Replay::MAX_TICKS || self.log.bytes() >= self.room {
            return self.stop();
        }
        self.log.push(input);
        let is_plain = self.asked.is_none() && self.log.bytes() < self.room;
        self.log.allow_repeats_until(if is_plain { Replay::MAX_TICKS } else { 0 });
    }

    #[inline(never)]
    fn record_and_step(&mut self, asked: Input, input: Input) -> Outcome {
        if asked != input || self.asked.is_some() || self.world.is_over() {
            self.note_asked(asked);
        }
        self.record(input);
        self.world.step(input)
    }

    #[inline(never)]
    fn note_asked(&mut self, asked: Input) {
        if self.stopped_on.is_none() {
            let before = self.asked_bytes();
            self.asked.get_or_insert_with(|| self.log.clone()).push(asked);
            self.room = self.room.saturating_sub(self.asked_bytes() - before);
        }
    }

    fn asked_bytes(&self) -> usize {
        self.asked.as_ref().map_or(0, LogWriter::bytes)
    }

    #[cold]
    fn stop(&mut self) {
        self.stopped_on = Some(self.world.checksum());
        self.log.allow_repeats_until(0);
    }
}

/// An upper bound on what the rules and the starting position take in a file.
fn most_other_bytes(start: &World) -> usize {
    const KEYS_AND_FIGURES: usize = 32 << 10;
    const PER_LISTED_CELL: usize = "[[1023,1023],15],".len();
    let setup = start.to_setup();
    let snake_cells: usize = setup.snakes.iter().map(|snake| snake.cells.len()).sum();
    let listed = snake_cells
        + setup.food.len()
        + setup.hazards.len()
        + setup.added_walls.len()
        + setup.removed_walls.len();
    (KEYS_AND_FIGURES
        + start.rules().size().cell_count() as usize
        + ITEM_BYTES * start.items().count())
    .saturating_add(listed.saturating_mul(PER_LISTED_CELL))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction;
    use crate::rules::Supply;

    const HARMLESS: Edit = Edit::SetSpawning(false);

    fn endless() -> Recorder {
        Recorder::new(Rules::builder().wrap(true).supply(Supply::none()).build().unwrap(), 1)
    }

    #[test]
    fn a_recording_stops_where_its_file_would_be_full() {
        let rules = Rules::builder().wrap(true).build().unwrap();
        let mut recorder = Recorder { room: 10, ..Recorder::new(rules, 1) };
        for turn in [Direction::Up, Direction::Right].into_iter().cycle().take(14) {
            assert_eq!(recorder.is_full(), recorder.world().tick() > 10);
            recorder.step(Input::turn(turn));
        }
        assert_eq!(recorder.world().tick(), 14);
        assert_eq!(recorder.replay().verify().unwrap().tick(), 10);
    }

    #[test]
    fn a_recording_stops_before_the_first_edit_that_might_pass_a_limit() {
        // An edit may pass twice over the 400 cells.
        let (last_room, last_visit) = (3 + EDIT_BYTES, Replay::MAX_EDIT_CELLS - 1824);
        for (room, cells_visited, fits) in [
            (last_room, last_visit, true),
            (last_room - 1, last_visit, false),
            (last_room, last_visit + 1, false),
        ] {
            let mut recorder = Recorder { room, cells_visited, ..endless() };
            for turn in [Direction::Up, Direction::Left] {
                recorder.step(Input::turn(turn));
            }
            assert!(recorder.apply(Edit::ScaleTick { percent: 0 }).is_err() && !recorder.is_full());
            recorder.apply(HARMLESS).unwrap();
            assert_eq!((recorder.is_full(), recorder.world().is_spawning()), (!fits, false));
            assert_eq!(recorder.replay().verify().unwrap().is_spawning(), !fits);
        }
    }

    #[test]
    fn a_repeated_input_takes_the_short_way_while_there_is_room() {
        for (room, repeats) in [(2, true), (1, false)] {
            let mut recorder = Recorder { room, ..endless() };
            recorder.step(Input::default());
            assert_eq!(recorder.log.repeat(Input::default()), repeats);
        }
    }

    #[cfg(feature = "files")]
    mod file_size {
        use super::*;
        use crate::{
            FoodId, FoodSetup, Item, Look, Position, Rgb, Setup, Shape, Size, SnakeId, SnakeSetup,
            Start, Tag,
        };

        const LONGEST_TAG: Tag = Tag::new("sixteen-letters_");
        const LONGEST_ITEM: Item = Item::new()
            .with_tag(LONGEST_TAG)
            .with_look(Look::new('\u{1b}', Rgb(255, 255, 255)).with_shape(Shape::RottenFruit))
            .with_ticks_left(u32::MAX)
            .with_points(i32::MIN)
            .with_growth(i16::MIN);

        /// A count that is too low writes a file that does not load. One that is far too high
        /// stops a recording early.
        #[track_caller]
        fn assert_counted(recorder: &Recorder) {
            let counted = Replay::MAX_BYTES - recorder.room + recorder.log.bytes();
            let written = recorder.replay().to_json().unwrap().len();
            assert!((written..3 * written + 80_000).contains(&counted), "{counted}, {written}");
        }

        fn zigzag(recorder: &mut Recorder, asked: fn(Direction) -> Direction) {
            for turn in [Direction::Up, Direction::Right].into_iter().cycle().take(50_000) {
                recorder.step_twisted(Input::turn(asked(turn)), Input::turn(turn));
            }
        }

        #[test]
        fn every_part_of_a_start_is_counted() {
            let size = Size::new(400, 100);
            let row = |y| (0..400).map(move |x| Position::new([x, 399 - x][y as usize % 2], y));
            let many = Vec::from_iter((2..72).flat_map(row));
            let open = Rules::builder().size(size).build().unwrap();
            let walled = open.to_builder().walls(many[..16_000].to_vec()).build().unwrap();
            let assert_start = |rules: &Rules, change: &dyn Fn(&mut Setup)| {
                let mut setup = Setup::new(rules.clone());
                setup.snakes.push(SnakeSetup::new([Position::new(0, 1)]));
                change(&mut setup);
                assert_counted(&Recorder::from_world(setup.try_into().unwrap()));
            };
            let food = |&at| FoodSetup::new(at, FoodId::FIRST);
            let item = |&at| FoodSetup::of_item(at, LONGEST_ITEM);
            assert_start(&Rules::classic(), &|_| ());
            assert_start(&walled, &|_| ());
            assert_start(&open, &|it| it.snakes[0].cells.extend(&many));
            assert_start(&open, &|it| it.food.extend(many.iter().map(food)));
            assert_start(&open, &|it| it.food.extend(many[..Item::MAX_COUNT].iter().map(item)));
            assert_start(&open, &|it| it.hazards.extend(&many));
            assert_start(&open, &|it| it.added_walls.extend(&many));
            assert_start(&walled, &|it| it.removed_walls.extend(&many[..16_000]));
        }

        #[test]
        fn the_settings_of_twists_are_counted() {
            let twist = TwistId { tag: LONGEST_TAG, settings: "\u{1b}".repeat(20_000) };
            assert_counted(&Recorder::with_twists(endless().world, Vec::from([twist])));
        }

        #[test]
        fn the_longest_edits_are_counted() {
            let (snake, at) = (SnakeId::FIRST, Position::new(19, 19));
            let revive = Edit::Revive { snake, start: Start::new(at, Direction::Right), length: 9 };
            for pair in [
                [Edit::PlaceItem { at, item: LONGEST_ITEM }, Edit::RemoveFood { at }],
                [Edit::Kill { snake, reason: Some(LONGEST_TAG) }, revive],
            ] {
                let mut recorder = endless();
                for edit in pair {
                    let (room, before) = (recorder.room, recorder.replay().to_json().unwrap());
                    recorder.apply_at(edit, true).unwrap();
                    let grown = recorder.replay().to_json().unwrap().len() - before.len();
                    assert!((grown..4 * grown).contains(&(room - recorder.room)), "{edit:?}");
                }
            }
        }

        #[test]
        fn changed_inputs_and_the_letters_of_new_snakes_are_counted() {
            for asked in [|turn| turn, Direction::opposite] {
                let mut recorder = endless();
                zigzag(&mut recorder, asked);
                assert_counted(&recorder);
                let start = Start::new(Position::new(0, 5), Direction::Right);
                recorder.apply(Edit::AddSnake { start, length: 1 }).unwrap();
                assert_counted(&recorder);
                // Every tick gains a letter in each of the logs.
                let logs = 1 + usize::from(recorder.asked.is_some());
                let mut short = Recorder { room: 100_000 * logs, ..endless() };
                zigzag(&mut short, asked);
                assert!(!short.is_full());
                short.apply(Edit::AddSnake { start, length: 1 }).unwrap();
                assert!(short.is_full());
            }
        }
    }
}
