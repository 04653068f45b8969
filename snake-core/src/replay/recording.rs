//! The inputs and edits of a game, as they are made.

use alloc::vec::Vec;

use super::Replay;
use super::log::LogWriter;
use super::script::{FIRST_REVISION, Moment, Script, TwistId};
use crate::arc::Arc;
use crate::edit::{Edit, EditError};
use crate::input::Input;
use crate::world::World;

// Upper bounds on what an edit takes in a file.
const ITEM_BYTES: usize = 300;
const EDIT_BYTES: usize = 140;

/// Its methods take the world that it follows.
#[derive(Debug)]
pub(crate) struct Recording {
    /// The first world, and each twist with its revision.
    start: Arc<(World, Vec<(TwistId, u32)>)>,
    log: LogWriter,
    /// The inputs before twists changed them, from the first time that one did.
    asked: Option<LogWriter>,
    edits: Vec<(Moment, Edit)>,
    /// The bytes of inputs that a file has room for.
    room: usize,
    cells_visited: u64,
    /// The checksum at the tick where the recording stopped, once it has.
    stopped_on: Option<u64>,
}

impl Recording {
    pub(crate) fn new(world: &World, twists: Vec<(TwistId, u32)>) -> Self {
        let named: usize = twists.iter().map(|(id, _)| EDIT_BYTES + 6 * id.settings.len()).sum();
        Self {
            start: Arc::new((world.clone(), twists)),
            log: LogWriter::new(world.snake_count()),
            asked: None,
            edits: Vec::new(),
            room: Replay::MAX_BYTES.saturating_sub(most_other_bytes(world) + named),
            cells_visited: 0,
            stopped_on: None,
        }
    }

    /// Applies an edit, and records it unless the world refuses.
    pub(crate) fn apply(
        &mut self,
        world: &mut World,
        edit: Edit,
        leads_next: bool,
    ) -> Result<(), EditError> {
        let bytes = match edit {
            Edit::PlaceItem { .. } | Edit::PlaceWall { .. } | Edit::PlaceMark { .. } => ITEM_BYTES,
            // Every run of the inputs so far gains a letter.
            Edit::AddSnake { .. } => EDIT_BYTES + self.log.bytes() + self.asked_bytes(),
            _ => EDIT_BYTES,
        };
        let fits = self.log.bytes() + bytes < self.room
            && self.cells_visited + u64::from(world.most_visits()) <= Replay::MAX_EDIT_CELLS;
        if !fits && self.stopped_on.is_none() {
            world.check(edit)?;
            self.stop(world);
        }
        self.cells_visited += u64::from(world.apply_counting(edit, leads_next)?);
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

    /// Records the tick that a running `world` is about to play. Twists may have changed its
    /// `input` from the one that was `asked` for.
    #[inline]
    pub(crate) fn add_tick(&mut self, world: &World, asked: Input, input: Input) {
        if !self.repeats(asked, input) {
            self.add_new_input(world, asked, input);
        }
    }

    /// Records the tick if its input is that of the last, and tells whether it did.
    #[inline]
    pub(crate) fn repeats(&mut self, asked: Input, input: Input) -> bool {
        asked == input && self.log.repeat(input)
    }

    pub(crate) fn is_full(&self) -> bool {
        self.stopped_on.is_some()
    }

    pub(crate) fn replay(&self, world: &World) -> Replay {
        let (log, (start, twists)) = (self.log.to_log(), &*self.start);
        let revised = twists.iter().filter(|(_, revision)| *revision != FIRST_REVISION);
        let script = Script {
            edits: self.edits.clone(),
            twists: twists.iter().map(|(id, _)| id.clone()).collect(),
            revisions: revised.map(|(id, revision)| (id.tag, *revision)).collect(),
            asked: self.asked.as_ref().map(LogWriter::to_log).filter(|asked| *asked != log),
            labels: Vec::new(),
        };
        let checksum = self.stopped_on.unwrap_or_else(|| world.checksum());
        Replay { start: start.clone(), script, log, checksum }
    }

    #[inline(never)]
    pub(crate) fn add_new_input(&mut self, world: &World, asked: Input, input: Input) {
        if asked != input || self.asked.is_some() {
            self.add_asked(asked);
        }
        if self.stopped_on.is_some() {
            return;
        } else if self.log.ticks() == Replay::MAX_TICKS || self.log.bytes() >= self.room {
            return self.stop(world);
        }
        self.log.push(input);
        let is_plain = self.asked.is_none() && self.log.bytes() < self.room;
        self.log.allow_repeats_until(if is_plain { Replay::MAX_TICKS } else { 0 });
    }

    /// Called alone, it records an input on which a twist ended the game before the tick.
    #[inline(never)]
    pub(crate) fn add_asked(&mut self, asked: Input) {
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
    fn stop(&mut self, world: &World) {
        self.stopped_on = Some(world.checksum());
        self.log.allow_repeats_until(0);
    }
}

impl Clone for Recording {
    fn clone(&self) -> Self {
        let (log, asked, edits) = (self.log.clone(), self.asked.clone(), self.edits.clone());
        Self { start: self.start.clone(), log, asked, edits, ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { start, log, asked, edits, room, cells_visited, stopped_on } = source;
        self.start.clone_from(start);
        self.log.clone_from(log);
        self.asked.clone_from(asked);
        self.edits.clone_from(edits);
        (self.room, self.cells_visited, self.stopped_on) = (*room, *cells_visited, *stopped_on);
    }
}

/// An upper bound on what the rules and the starting position take in a file.
fn most_other_bytes(start: &World) -> usize {
    const KEYS_AND_FIGURES: usize = 32 << 10;
    const PER_LISTED_CELL: usize = "[[1023,1023],15],".len();
    let setup = start.to_setup();
    let snake_cells: usize =
        setup.snakes.iter().map(|snake| snake.cells.len() + 2 * snake.jumps.len()).sum();
    let listed = snake_cells
        + setup.food.len()
        + setup.hazards.len()
        + setup.added_walls.len()
        + setup.removed_walls.len();
    (KEYS_AND_FIGURES
        + start.rules().size().cell_count() as usize
        + ITEM_BYTES * (start.items().count() + setup.wall_props.len() + setup.marks.len()))
    .saturating_add(listed.saturating_mul(PER_LISTED_CELL))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction;
    use crate::rules::{Rules, Supply};

    struct Recorder {
        world: World,
        recording: Recording,
    }

    impl Recorder {
        fn from_world(world: World) -> Self {
            Self { recording: Recording::new(&world, Vec::new()), world }
        }

        fn with_room(mut self, room: usize) -> Self {
            self.recording.room = room;
            self
        }

        fn step(&mut self, asked: Input, input: Input) {
            self.recording.add_tick(&self.world, asked, input);
            self.world.step(input);
        }

        fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
            self.recording.apply(&mut self.world, edit, true)
        }

        fn is_full(&self) -> bool {
            self.recording.is_full()
        }

        fn replay(&self) -> Replay {
            self.recording.replay(&self.world)
        }
    }

    const HARMLESS: Edit = Edit::SetSpawning(false);

    fn endless() -> Recorder {
        let rules = Rules::builder().wrap(true).supply(Supply::none()).build().unwrap();
        Recorder::from_world(World::new(rules, 1))
    }

    #[test]
    fn a_recording_stops_where_its_file_would_be_full() {
        let mut recorder = endless().with_room(10);
        for turn in [Direction::Up, Direction::Right].into_iter().cycle().take(14) {
            assert_eq!(recorder.is_full(), recorder.world.tick() > 10);
            recorder.step(Input::turn(turn), Input::turn(turn));
        }
        assert_eq!(recorder.world.tick(), 14);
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
            let mut recorder = endless().with_room(room);
            recorder.recording.cells_visited = cells_visited;
            for turn in [Direction::Up, Direction::Left] {
                recorder.step(Input::turn(turn), Input::turn(turn));
            }
            assert!(recorder.apply(Edit::ScaleTick { percent: 0 }).is_err() && !recorder.is_full());
            recorder.apply(HARMLESS).unwrap();
            assert_eq!((recorder.is_full(), recorder.world.is_spawning()), (!fits, false));
            assert_eq!(recorder.replay().verify().unwrap().is_spawning(), !fits);
        }
    }

    #[test]
    fn a_repeated_input_takes_the_short_way_while_there_is_room() {
        for (room, repeats) in [(2, true), (1, false)] {
            let mut recorder = endless().with_room(room);
            recorder.step(Input::default(), Input::default());
            assert_eq!(recorder.recording.log.repeat(Input::default()), repeats);
        }
    }

    #[cfg(feature = "files")]
    mod file_size {
        use super::*;
        use crate::setup::{FoodSetup, SnakeSetup};
        use crate::{FoodId, Item, Look, Position, Rgb, Setup, Shape, Size, SnakeId, Start, Tag};

        const LONGEST_TAG: Tag = Tag::new("sixteen-letters_");
        const LONGEST_ITEM: Item = Item::new()
            .with_tag(LONGEST_TAG)
            .with_look(Look::new('\u{1b}', Rgb(255, 255, 255)).with_shape(Shape::WhirlingFruit))
            .with_ticks_left(u32::MAX)
            .with_points(i32::MIN)
            .with_growth(i16::MIN);

        /// A count that is too low writes a file that does not load. One that is far too high
        /// stops a recording early.
        #[track_caller]
        fn assert_counted(recorder: &Recorder) {
            let counted =
                Replay::MAX_BYTES - recorder.recording.room + recorder.recording.log.bytes();
            let written = recorder.replay().to_json().unwrap().len();
            assert!((written..3 * written + 80_000).contains(&counted), "{counted}, {written}");
        }

        fn zigzag(recorder: &mut Recorder, asked: fn(Direction) -> Direction) {
            for turn in [Direction::Up, Direction::Right].into_iter().cycle().take(50_000) {
                recorder.step(Input::turn(asked(turn)), Input::turn(turn));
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
            let world = endless().world;
            let recording = Recording::new(&world, Vec::from([(twist, u32::MAX)]));
            assert_counted(&Recorder { world, recording });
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
                    let (room, before) =
                        (recorder.recording.room, recorder.replay().to_json().unwrap());
                    recorder.apply(edit).unwrap();
                    let grown = recorder.replay().to_json().unwrap().len() - before.len();
                    assert!(
                        (grown..4 * grown).contains(&(room - recorder.recording.room)),
                        "{edit:?}"
                    );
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
                let logs = 1 + usize::from(recorder.recording.asked.is_some());
                let mut short = endless().with_room(100_000 * logs);
                zigzag(&mut short, asked);
                assert!(!short.is_full());
                short.apply(Edit::AddSnake { start, length: 1 }).unwrap();
                assert!(short.is_full());
            }
        }
    }
}
