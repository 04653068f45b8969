//! A game's inputs as text: a letter for each snake, then how many ticks they last if that is
//! more than one. `R12U.3` is twelve ticks to the right, one up and three straight on.

use alloc::string::String;
use core::fmt::Write;

use crate::geometry::Direction;
use crate::input::{Input, SpeedChange};
use crate::snake_id::SnakeId;

/// No turn, up, down, left and right. The first snake's letter also tells the change of speed,
/// so that no tick of a lone snake takes more than a byte.
const LETTERS: [(Option<SpeedChange>, [u8; 5]); 3] = [
    (None, *b".UDLR"),
    (Some(SpeedChange::Faster), *b"+udlr"),
    (Some(SpeedChange::Slower), *b"-nswe"),
];

#[derive(Clone, Debug, Eq)]
pub(crate) struct InputLog {
    text: String,
    snake_count: usize,
    ticks: u64,
    /// The run that an equal input would lengthen.
    last: Option<Run>,
}

/// Equal inputs in a row. `end` is where its letters stop and its count begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    input: Input,
    ticks: u64,
    end: usize,
}

/// A place in a log.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    input: Input,
    ticks_left: u64,
    next_run: usize,
}

impl InputLog {
    pub(crate) fn new(snake_count: usize) -> Self {
        Self { text: String::new(), snake_count, ticks: 0, last: None }
    }

    /// Checks a text. Fails with the index of the first byte that makes no sense.
    #[cfg(feature = "serde")]
    pub(crate) fn count_ticks(text: &str, snake_count: usize) -> Result<u64, usize> {
        let (mut at, mut ticks) = (0, 0_u64);
        while at < text.len() {
            let run = read_run(text, at, snake_count)?;
            (at, ticks) = (run.next_run, ticks.saturating_add(run.ticks_left));
        }
        Ok(ticks)
    }

    /// A log of a text that [`Self::count_ticks`] has passed.
    #[cfg(feature = "serde")]
    pub(crate) fn checked(text: String, snake_count: usize, ticks: u64) -> Self {
        Self { text, snake_count, ticks, last: None }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(crate) fn push(&mut self, input: Input) {
        let input = input.for_first(self.snake_count);
        if let Some(last) = self.last.as_mut().filter(|last| last.input == input) {
            last.ticks += 1;
            self.text.truncate(last.end);
            write!(self.text, "{}", last.ticks).expect("a String takes any text");
        } else {
            for index in 0..self.snake_count {
                let speed = input
                    .speed_change()
                    .filter(|_| index == 0)
                    .map_or(0, |change| change as usize + 1);
                let turn =
                    input.turn_of(SnakeId::wrapping(index)).map_or(0, |turn| turn as usize + 1);
                self.text.push(LETTERS[speed].1[turn].into());
            }
            self.last = Some(Run { input, ticks: 1, end: self.text.len() });
        }
        self.ticks += 1;
    }

    #[inline]
    pub(crate) fn next(&self, cursor: &mut Cursor) -> Option<Input> {
        if cursor.ticks_left == 0 {
            *cursor = read_run(&self.text, cursor.next_run, self.snake_count).ok()?;
        }
        cursor.ticks_left -= 1;
        Some(cursor.input)
    }
}

impl PartialEq for InputLog {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.snake_count) == (&other.text, other.snake_count)
    }
}

/// What each byte says: a change of speed and a turn, unless it is no letter.
static MEANINGS: [Option<(Option<SpeedChange>, Option<Direction>)>; 256] = {
    let (mut meanings, mut entry) = ([None; 256], 0);
    while entry < 15 {
        let ((speed, letters), turn) = (LETTERS[entry / 5], entry % 5);
        meanings[letters[turn] as usize] =
            Some((speed, if turn == 0 { None } else { Some(Direction::ALL[turn - 1]) }));
        entry += 1;
    }
    meanings
};

#[inline]
fn read_run(text: &str, start: usize, snake_count: usize) -> Result<Cursor, usize> {
    let (bytes, mut input) = (text.as_bytes(), Input::default());
    for index in 0..snake_count {
        let meaning = bytes.get(start + index).and_then(|&letter| MEANINGS[usize::from(letter)]);
        let (speed, turn) =
            meaning.filter(|(speed, _)| index == 0 || speed.is_none()).ok_or(start + index)?;
        input = speed.map_or(input, |change| input.with_speed(change));
        input = turn.map_or(input, |turn| input.with_turn(SnakeId::wrapping(index), turn));
    }
    let end = start + snake_count;
    let next_run = end + bytes[end..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let count = if next_run == end { Ok(1) } else { text[end..next_run].parse() };
    Ok(Cursor { input, ticks_left: count.ok().filter(|&count| count > 0).ok_or(end)?, next_run })
}
