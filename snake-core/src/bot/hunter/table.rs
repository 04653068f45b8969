//! What a search has found out about positions. Searches on several threads can share it.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
use core::{cmp::Ordering, iter};

use crate::bot::Score;
use crate::{Direction, SnakeId, World};

/// What an earlier look at a position found.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    key: u64,
    /// The ticks that were searched, or 0 for none.
    pub(crate) depth: u8,
    pub(crate) score: Score,
    /// How the true score compares with `score`, if they differ.
    pub(crate) bound: Ordering,
    pub(crate) best: Option<Direction>,
    /// The rivals' best reply to each of our moves.
    replies: [Reply; 4],
}

/// The moves of up to three rivals, at two bits each, above a bit that is set if they are known.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Reply(u8);

impl Reply {
    const RIVALS: usize = 3;

    #[inline]
    pub(crate) fn new(moves: impl Iterator<Item = Direction>) -> Self {
        let moves = moves.take(Self::RIVALS).enumerate();
        Self(moves.fold(1, |bits, (rival, to)| bits | (to as u8) << (1 + 2 * rival)))
    }

    /// The move of the rival with this place among the living ones.
    #[inline]
    pub(crate) fn of(self, rival: usize) -> Option<Direction> {
        (self.0 != 0 && rival < Self::RIVALS)
            .then(|| Direction::ALL[usize::from(self.0 >> (1 + 2 * rival) & 3)])
    }
}

impl Entry {
    #[inline]
    pub(crate) fn reply_to(&self, to: Direction) -> Reply {
        self.replies[to as usize]
    }

    /// It also stands in for the replies that are not known yet.
    #[inline]
    pub(crate) fn set_reply(&mut self, to: Direction, reply: Reply) {
        for (place, known) in self.replies.iter_mut().enumerate() {
            if place == to as usize || *known == Reply::default() {
                *known = reply;
            }
        }
    }

    #[inline]
    fn from_words(key: u64, [score, facts, replies]: [u32; 3]) -> Self {
        let [depth, bound, best, _] = facts.to_le_bytes();
        Self {
            key,
            depth,
            score: score.cast_signed(),
            bound: bound.cast_signed().cmp(&0),
            best: Direction::ALL.get(usize::from(best).wrapping_sub(1)).copied(),
            replies: replies.to_le_bytes().map(Reply),
        }
    }

    #[inline]
    fn to_words(self) -> [u32; 3] {
        let facts = [self.depth, self.bound as u8, self.best.map_or(0, |to| to as u8 + 1), 0];
        let replies = self.replies.map(|reply| reply.0);
        [self.score.cast_unsigned(), u32::from_le_bytes(facts), u32::from_le_bytes(replies)]
    }
}

/// A slot is an entry's words, then their check. An entry that two threads have written at once
/// fails its check, so no lock is needed. Small chips have no wider atomic words.
#[derive(Default)]
pub(crate) struct Table(Box<[[AtomicU32; 4]]>);

impl Table {
    /// `slots` must be a power of two.
    pub(crate) fn new(slots: usize) -> Self {
        Self(iter::repeat_with(Default::default).take(slots).collect())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn clear(&self) {
        self.0.as_flattened().iter().for_each(|word| word.store(0, Relaxed));
    }

    /// A blank entry if the position has not been searched for this snake.
    #[inline]
    pub(crate) fn get(&self, world: &World, snake: SnakeId) -> Entry {
        let key = key(world, snake);
        let [words @ .., found] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        Entry::from_words(key, if found == check(key, words) { words } else { [0; 3] })
    }

    /// Keeps it, unless its slot holds a much deeper search.
    #[inline]
    pub(crate) fn keep(&self, entry: Entry) {
        let (slot, words) = (self.slot(entry.key), entry.to_words());
        if slot[1].load(Relaxed) as u8 <= entry.depth + 2 {
            let words = words.into_iter().chain([check(entry.key, words)]);
            slot.iter().zip(words).for_each(|(place, word)| place.store(word, Relaxed));
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> &[AtomicU32; 4] {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}

#[inline]
pub(crate) fn key(world: &World, snake: SnakeId) -> u64 {
    world.position_hash() ^ snake.index() as u64
}

#[inline]
fn check(key: u64, [score, facts, replies]: [u32; 3]) -> u32 {
    (key >> 32) as u32 ^ score ^ facts.rotate_left(11) ^ replies
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn an_entry_comes_back_whole_and_a_torn_one_not_at_all() {
        let (world, table) = (World::new(Rules::battlesnake(), 0), Table::new(4));
        let mut entry = table.get(&world, SnakeId::FIRST);
        (entry.depth, entry.score, entry.bound) = (9, -77, Ordering::Less);
        entry.best = Some(Direction::Right);
        entry.set_reply(Direction::Up, Reply::new(Direction::ALL.into_iter().rev()));
        table.keep(entry);
        table.keep(Entry { depth: 1, ..entry });

        let found = table.get(&world, SnakeId::FIRST);
        assert_eq!((found.depth, found.score, found.bound), (9, -77, Ordering::Less));
        assert_eq!(found.best, entry.best);
        let reply = [0, 1, 2, 3].map(|rival| found.reply_to(Direction::Left).of(rival));
        assert_eq!(
            reply,
            [Some(Direction::Right), Some(Direction::Left), Some(Direction::Down), None]
        );
        assert_eq!(table.get(&world, SnakeId::SECOND).depth, 0);

        table.slot(entry.key)[0].store(5, Relaxed);
        assert_eq!(table.get(&world, SnakeId::FIRST).depth, 0);
    }
}
