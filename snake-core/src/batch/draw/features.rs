//! The view of a 0 or 1 for each [`Feature`] and cell.

use super::frame::Frame;
use super::lens::Lens;
use super::sights::draw_sights;
use super::span::derive;
use crate::batch::view::{Feature, Sight};
use crate::geometry::Position;
use crate::grid::Spot;
use crate::rules::HeadOn;
use crate::snake_id::SnakeSet;
use crate::twist::{Game, MaybeRecorded};
use crate::world::{Snake, World};

/// The planes before this one follow from the sights, which it holds until they are made.
const FIRST_MARKED: Feature = Feature::Harm;

pub(super) fn draw<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    games: &[Game<MaybeRecorded>],
    viewers: SnakeSet,
    mut out: &mut [u8],
) {
    let start_of_marked = FIRST_MARKED as usize * frame.cells;
    for world in games.iter().map(Game::world) {
        draw_sights::<LAPS, ROTATES>(frame, world, viewers, &mut out[start_of_marked..]);
        for viewer in viewers {
            let observation = &mut out[..frame.observation_len];
            let (derived, marked) = observation.split_at_mut(start_of_marked);
            split_sights(&marked[..frame.cells], derived);
            marked.fill(0);
            mark::<LAPS, ROTATES>(frame, world, world.snake(viewer), observation);
            out = &mut out[frame.observation_len..];
        }
    }
}

#[inline(never)]
fn split_sights(sights: &[u8], planes: &mut [u8]) {
    fill_where(sights, planes, Feature::Wall, |sight| sight == Sight::Wall as u8);
    fill_where(sights, planes, Feature::Portal, |sight| sight == Sight::Portal as u8);
    fill_where(sights, planes, Feature::Hazard, |sight| sight == Sight::Hazard as u8);
    fill_where(sights, planes, Feature::Body, |sight| sight == Sight::Body as u8);
    let rivals = Sight::RivalHead as u8..=Sight::RivalBody as u8;
    fill_where(sights, planes, Feature::Rival, |sight| rivals.contains(&sight));
    fill_where(sights, planes, Feature::RivalHead, |sight| sight == Sight::RivalHead as u8);
    fill_where(sights, planes, Feature::Food, |sight| sight == Sight::Food as u8);
}

#[inline]
fn fill_where(sights: &[u8], planes: &mut [u8], feature: Feature, test: impl Fn(u8) -> bool) {
    derive(sights, &mut planes[feature as usize * sights.len()..], |sight| test(sight).into());
}

/// Adds what the sights do not tell.
fn mark<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    world: &World,
    viewer: Snake<'_>,
    out: &mut [u8],
) {
    let (head, start) = (viewer.head(), |feature: Feature| feature as usize * frame.cells);
    let lens = Lens::<LAPS, ROTATES>::new(frame, head, viewer.heading());
    for (at, _) in world.items().filter(|(_, item)| item.is_harmful()) {
        lens.mark(at, 0, &mut out[start(Feature::Food)..]);
        lens.mark(at, 1, &mut out[start(Feature::Harm)..]);
    }
    let longer_wins = world.rules().head_on() == HeadOn::LongerWins;
    let mut rival = Nearest::NONE;
    for snake in world.living().map(|id| world.snake(id)) {
        if snake.id() != viewer.id() {
            let is_deadly = !longer_wins || snake.length() >= viewer.length();
            lens.mark(snake.head(), is_deadly.into(), &mut out[start(Feature::DeadlyHead)..]);
            rival.consider(world, head, snake.head());
        }
        if snake.stacked() == 0 {
            lens.mark(snake.tail(), 1, &mut out[start(Feature::Tail)..]);
        }
    }
    let radius = frame.columns as i32 / 2;
    let [food, bonus] = nearest_meals(world, head);
    let ways = [(Feature::FoodWay, food), (Feature::BonusWay, bonus), (Feature::RivalWay, rival)];
    for (way, Nearest { offset: (x, y), .. }) in ways {
        let plane = &mut out[start(way)..];
        for step in 1..=x.abs().min(radius) {
            plane[lens.index(radius + step * x.signum(), radius)] = 1;
        }
        for step in 1..=y.abs().min(radius) {
            plane[lens.index(radius, radius + step * y.signum())] = 1;
        }
    }
    if let Some(health) = viewer.health() {
        let full = u64::from(world.rules().full_health());
        let filled = (full - u64::from(health)) * frame.cells as u64 / full;
        out[start(Feature::Hunger)..][..filled as usize].fill(1);
    }
}

/// The nearest of some cells to a head. Of two that are equally near, the first counts.
#[derive(Clone, Copy)]
struct Nearest {
    distance: i32,
    offset: (i32, i32),
}

impl Nearest {
    const NONE: Self = Self { distance: i32::MAX, offset: (0, 0) };

    #[inline]
    fn consider(&mut self, world: &World, head: Position, at: Position) {
        let (wraps, (width, height)) = (world.rules().wraps(), world.rules().size().signed());
        let shortest = |gap: i32, side: i32| {
            if wraps && 2 * gap.abs() > side { gap - side * gap.signum() } else { gap }
        };
        let (x, y) = (shortest(at.x - head.x, width), shortest(at.y - head.y, height));
        if x.abs() + y.abs() < self.distance {
            *self = Self { distance: x.abs() + y.abs(), offset: (x, y) };
        }
    }
}

/// The nearest food and the nearest bonus or mark.
fn nearest_meals(world: &World, head: Position) -> [Nearest; 2] {
    let [mut food, mut bonus] = [Nearest::NONE; 2];
    for_each_food(world, |at| match world.item_at(at) {
        Some(item) if item.is_harmful() => {}
        Some(item) if !item.is_in_supply() => bonus.consider(world, head, at),
        _ => food.consider(world, head, at),
    });
    world.marks().for_each(|(at, _)| bonus.consider(world, head, at));
    [food, bonus]
}

/// As [`World::food`], but quicker: it tests a block of cells at once, and then reads
/// the answers a word at a time.
#[inline]
fn for_each_food(world: &World, mut visit: impl FnMut(Position)) {
    const BLOCK: usize = 128;
    const WORD: usize = size_of::<u128>();
    let (grid, mut left) = (world.grid(), world.food_count());
    for (block, codes) in grid.codes().chunks(BLOCK).enumerate() {
        if left == 0 {
            return;
        }
        let mut is_food = [0; BLOCK];
        is_food.iter_mut().zip(codes).for_each(|(flag, code)| *flag = code.is_food().into());
        for (word, &flags) in is_food.as_chunks::<WORD>().0.iter().enumerate() {
            let mut flags = u128::from_le_bytes(flags);
            while flags != 0 {
                let index = block * BLOCK + word * WORD + flags.trailing_zeros() as usize / 8;
                visit(grid.position(Spot::nth(index)));
                (flags, left) = (flags & (flags - 1), left - 1);
            }
        }
    }
}
