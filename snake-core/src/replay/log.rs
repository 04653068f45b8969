//! A game's inputs as text: a letter for each snake, then how many ticks they last if that is
//! more than one. `R12U.3` is twelve ticks to the right, one up and three straight on.

use alloc::string::String;
use core::fmt::Write;

use crate::geometry::Direction;
use crate::input::{Input, SpeedChange};
use crate::snake_id::SnakeId;

/// No turn, up, down, left, right and held. The first snake's letter also tells the change of
/// speed, so that no tick of a lone snake takes more than a byte.
const LETTERS: [(Option<SpeedChange>, [u8; 6]); 3] = [
    (None, *b".UDLRH"),
    (Some(SpeedChange::Faster), *b"+udlrh"),
    (Some(SpeedChange::Slower), *b"-nsweo"),
];
const HELD: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputLog {
    text: String,
    /// The letters of one tick: the most snakes that the game has.
    width: usize,
    ticks: u64,
}

/// A place in a log.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    input: Input,
    ticks_left: u64,
    next_run: usize,
}

impl InputLog {
    /// Checks a text. Fails with the index of the first byte that makes no sense.
    #[cfg(feature = "serde")]
    pub(crate) fn count_ticks(text: &str, width: usize) -> Result<u64, usize> {
        let (mut at, mut ticks) = (0, 0_u64);
        while at < text.len() {
            let run = read_run(text, at, width)?;
            (at, ticks) = (run.next_run, ticks.saturating_add(run.ticks_left));
        }
        Ok(ticks)
    }

    /// A log of a text that [`Self::count_ticks`] has passed.
    #[cfg(feature = "serde")]
    pub(crate) fn checked(text: String, width: usize, ticks: u64) -> Self {
        Self { text, width, ticks }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn has_holds(&self) -> bool {
        LETTERS.iter().any(|(_, letters)| self.text.contains(char::from(letters[HELD])))
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    #[inline]
    pub(crate) fn next(&self, cursor: &mut Cursor) -> Option<Input> {
        if cursor.ticks_left == 0 {
            *cursor = read_run(&self.text, cursor.next_run, self.width).ok()?;
        }
        cursor.ticks_left -= 1;
        Some(cursor.input)
    }

    pub(crate) fn inputs(&self) -> impl Iterator<Item = Input> + Clone {
        let mut cursor = Cursor::default();
        core::iter::from_fn(move || self.next(&mut cursor))
    }
}

/// A log that grows. An input that equals the last one only counts a tick.
#[derive(Debug)]
pub(super) struct LogWriter {
    /// It lacks the count of the last run.
    log: InputLog,
    last: Input,
    /// The letters of the last run, a byte for each, and the tick on which it began.
    run: (u64, u64),
    repeats_until: u64,
}

impl Clone for LogWriter {
    fn clone(&self) -> Self {
        Self { log: self.log.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut text = core::mem::take(&mut self.log.text);
        text.clone_from(&source.log.text);
        *self = Self { log: InputLog { text, ..source.log }, ..*source };
    }
}

impl LogWriter {
    pub(super) fn new(width: usize) -> Self {
        let log = InputLog { text: String::new(), width, ticks: 0 };
        Self { log, last: Input::default(), run: (0, 0), repeats_until: 0 }
    }

    #[inline]
    pub(super) fn ticks(&self) -> u64 {
        self.log.ticks
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        self.log.text.len()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, input: Input) {
        // With a width that the compiler knows, a lone snake's turn needs no loops.
        if self.log.width == 1 { self.push_letters(input, 1) } else { self.push_wide(input) }
    }

    #[inline(never)]
    fn push_wide(&mut self, input: Input) {
        self.push_letters(input, self.log.width);
    }

    #[inline(always)]
    fn push_letters(&mut self, input: Input, width: usize) {
        let letters = (0..width).rfold(0, |letters, index| {
            letters << 8 | u64::from(letter(input, SnakeId::wrapping(index)))
        });
        // Inputs that differ only for snakes which are held or absent are the same run.
        if letters != self.run.0 {
            write_count(&mut self.log.text, self.log.ticks - self.run.1);
            self.run = (letters, self.log.ticks);
            for index in 0..width {
                self.log.text.push(char::from((letters >> (8 * index)) as u8 & 0x7F));
            }
        }
        self.last = input;
        self.log.ticks += 1;
    }

    /// Lets [`Self::repeat`] count ticks until the log has this many.
    pub(super) fn allow_repeats_until(&mut self, ticks: u64) {
        self.repeats_until = ticks;
    }

    /// The short way to push the last input again. Returns whether it did.
    #[inline]
    pub(super) fn repeat(&mut self, input: Input) -> bool {
        if input != self.last || self.log.ticks >= self.repeats_until {
            return false;
        }
        self.log.ticks += 1;
        true
    }

    /// The same inputs, with a letter for one more snake.
    pub(super) fn widened(&self) -> Self {
        let mut wider = Self::new(self.log.width + 1);
        self.to_log().inputs().for_each(|input| wider.push(input));
        wider
    }

    pub(super) fn to_log(&self) -> InputLog {
        let mut log = self.log.clone();
        write_count(&mut log.text, self.log.ticks - self.run.1);
        log
    }
}

#[inline(always)]
fn write_count(text: &mut String, ticks: u64) {
    let digit = |number: u8| char::from(b'0' + number % 10);
    match ticks {
        0 | 1 => {}
        // Most runs are short, and formatting takes longer than a tick does.
        2..10 => text.push(digit(ticks as u8)),
        10..100 => {
            [ticks as u8 / 10, ticks as u8].into_iter().for_each(|part| text.push(digit(part)))
        }
        _ => write_long_count(text, ticks),
    }
}

#[cold]
fn write_long_count(text: &mut String, ticks: u64) {
    write!(text, "{ticks}").expect("a String takes any text");
}

#[inline]
fn letter(input: Input, snake: SnakeId) -> u8 {
    let speed = input.speed_change().filter(|_| snake == SnakeId::FIRST);
    let turn = input.turn_of(snake).map_or(0, |turn| turn as usize + 1);
    LETTERS[speed.map_or(0, |change| change as usize + 1)].1
        [if input.is_held(snake) { HELD } else { turn }]
}

/// What each byte says, unless it is no letter: a change of speed, and its place among the letters.
static MEANINGS: [Option<(Option<SpeedChange>, u8)>; 256] = {
    let (mut meanings, mut entry) = ([None; 256], 0);
    while entry < 18 {
        let ((speed, letters), place) = (LETTERS[entry / 6], entry % 6);
        meanings[letters[place] as usize] = Some((speed, place as u8));
        entry += 1;
    }
    meanings
};

#[inline]
fn read_run(text: &str, start: usize, width: usize) -> Result<Cursor, usize> {
    let (bytes, mut input) = (text.as_bytes(), Input::default());
    for index in 0..width {
        let meaning = bytes.get(start + index).and_then(|&letter| MEANINGS[usize::from(letter)]);
        let (speed, place) =
            meaning.filter(|(speed, _)| index == 0 || speed.is_none()).ok_or(start + index)?;
        input = speed.map_or(input, |change| input.with_speed(change));
        input = match usize::from(place) {
            0 => input,
            HELD => input.with_hold(SnakeId::wrapping(index)),
            turn => input.with_turn(SnakeId::wrapping(index), Direction::ALL[turn - 1]),
        };
    }
    let end = start + width;
    let next_run = end + bytes[end..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let count = if next_run == end { Ok(1) } else { text[end..next_run].parse() };
    Ok(Cursor { input, ticks_left: count.ok().filter(|&count| count > 0).ok_or(end)?, next_run })
}
