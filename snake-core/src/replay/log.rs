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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputLog {
    text: String,
    snake_count: usize,
    ticks: u64,
    last: Run,
}

/// Equal inputs in a row. `end` is where its letters stop and its count begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
        Self { text: String::new(), snake_count, ticks: 0, last: Run::default() }
    }

    /// Fails with the index of the first byte that makes no sense.
    #[cfg(feature = "serde")]
    pub(crate) fn parse(text: String, snake_count: usize) -> Result<Self, usize> {
        let mut log = Self { text, ..Self::new(snake_count) };
        let mut at = 0;
        while at < log.text.len() {
            let run = log.read_run(at)?;
            log.last = Run { input: run.input, ticks: run.ticks_left, end: at + snake_count };
            log.ticks = log.ticks.saturating_add(run.ticks_left);
            at = run.next_run;
        }
        Ok(log)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    pub(crate) fn push(&mut self, input: Input) {
        let input = input.for_first(self.snake_count);
        if self.ticks > 0 && input == self.last.input {
            self.last.ticks += 1;
            self.text.truncate(self.last.end);
            write!(self.text, "{}", self.last.ticks).expect("a String takes any text");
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
            self.last = Run { input, ticks: 1, end: self.text.len() };
        }
        self.ticks += 1;
    }

    #[inline]
    pub(crate) fn next(&self, cursor: &mut Cursor) -> Option<Input> {
        if cursor.ticks_left == 0 {
            *cursor = self.read_run(cursor.next_run).ok()?;
        }
        cursor.ticks_left -= 1;
        Some(cursor.input)
    }

    fn read_run(&self, start: usize) -> Result<Cursor, usize> {
        let bytes = self.text.as_bytes();
        let mut input = Input::default();
        for index in 0..self.snake_count {
            let letter = bytes.get(start + index);
            let mut rows = LETTERS.iter().take(if index == 0 { LETTERS.len() } else { 1 });
            let found = rows.find_map(|(speed, row)| {
                Some((speed, row.iter().position(|known| Some(known) == letter)?))
            });
            let (speed, turn) = found.ok_or(start + index)?;
            input = speed.map_or(input, |change| input.with_speed(change));
            input = turn.checked_sub(1).map_or(input, |turn| {
                input.with_turn(SnakeId::wrapping(index), Direction::ALL[turn])
            });
        }
        let end = start + self.snake_count;
        let next_run = end + bytes[end..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let count = if next_run == end { Ok(1) } else { self.text[end..next_run].parse() };
        Ok(Cursor {
            input,
            ticks_left: count.ok().filter(|&count| count > 0).ok_or(end)?,
            next_run,
        })
    }
}
