//! The view of a 0 or 1 for each [`Feature`] and cell.

use core::hint::select_unpredictable;

use super::frame::Frame;
use super::lens::Lens;
use super::sights::draw_sights;
use super::span::{derive, span_of};
use crate::batch::view::{Feature, Sight};
use crate::geometry::Position;
use crate::grid::{Code, ROW_SPAN, Spot};
use crate::rules::HeadOn;
use crate::snake_id::SnakeSet;
use crate::world::{Snake, World};

/// This many planes follow from the sights, which the next plane holds until they are made.
const DERIVED: usize = Feature::Harm as usize;
/// The cells that are searched for food at once.
const BLOCK: usize = 128;

pub(super) fn draw<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    world: &World,
    viewers: SnakeSet,
    mut out: &mut [u8],
) {
    let start_of_marked = DERIVED * frame.cells;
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

/// Makes all planes of a span at once, so that each sight is read only once.
#[inline(never)]
fn split_sights(sights: &[u8], planes: &mut [u8]) {
    let cells = sights.len();
    let planes = &mut planes[..DERIVED * cells];
    if cells < ROW_SPAN {
        for (feature, plane) in planes.chunks_exact_mut(cells).enumerate() {
            derive(sights, plane, |sight| shows(feature, sight));
        }
        return;
    }
    // The last span overlaps the one before it.
    for start in (0..cells.div_ceil(ROW_SPAN)).map(|span| (span * ROW_SPAN).min(cells - ROW_SPAN)) {
        let span = span_of(|lane| sights[start..][..ROW_SPAN][lane]);
        for feature in 0..DERIVED {
            let flags = span_of(|lane| shows(feature, span[lane]));
            planes[feature * cells + start..][..ROW_SPAN].copy_from_slice(&flags);
        }
    }
}

/// The byte of one of the [`DERIVED`] planes for a cell with this sight.
#[inline(always)]
fn shows(feature: usize, sight: u8) -> u8 {
    const SIGHTS: [[Sight; 2]; DERIVED] = {
        let mut sights = [[Sight::Wall; 2]; DERIVED];
        sights[Feature::Portal as usize] = [Sight::Portal; 2];
        sights[Feature::Hazard as usize] = [Sight::Hazard; 2];
        sights[Feature::Body as usize] = [Sight::Body; 2];
        sights[Feature::Rival as usize] = [Sight::RivalHead, Sight::RivalBody];
        sights[Feature::RivalHead as usize] = [Sight::RivalHead; 2];
        sights[Feature::Food as usize] = [Sight::Food; 2];
        sights
    };
    let [one, other] = SIGHTS[feature];
    u8::from((sight == one as u8) | (sight == other as u8))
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
    for (way, nearest) in ways {
        if nearest.distance == Nearest::NONE.distance {
            continue;
        }
        let (plane, (x, y)) = (&mut out[start(way)..], nearest.offset);
        let centre = frame.cells / 2;
        let pace = |x: i32, y: i32| lens.index(radius + x, radius + y).wrapping_sub(centre);
        let (across, down) = (pace(x.signum(), 0), pace(0, y.signum()));
        // A bar's length is a toss-up, so the loop always goes to the window's edge.
        let (mut in_row, mut in_column) = (centre, centre);
        for step in 1..radius + 1 {
            (in_row, in_column) = (in_row.wrapping_add(across), in_column.wrapping_add(down));
            plane[in_row] = (step <= x.abs()).into();
            plane[in_column] = (step <= y.abs()).into();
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
    let mut visit = |at| match world.item_at(at) {
        Some(item) if item.is_harmful() => {}
        Some(item) if !item.is_in_supply() => bonus.consider(world, head, at),
        _ => food.consider(world, head, at),
    };
    match only_food(world) {
        Some(at) => visit(at),
        None => for_each_food(world, visit),
    }
    world.marks().for_each(|(at, _)| bonus.consider(world, head, at));
    [food, bonus]
}

/// The food of a world that has just one piece, on a field of a usual size. Where that lies is a
/// toss-up, so reading the whole field is quicker than stopping there.
#[inline]
fn only_food(world: &World) -> Option<Position> {
    let (grid, codes) = (world.grid(), world.grid().codes());
    if world.food_count() != 1 || !(BLOCK..=8 * BLOCK).contains(&codes.len()) {
        return None;
    }
    // The last block overlaps the one before it.
    let starts = (0..codes.len().div_ceil(BLOCK)).map(|at| (at * BLOCK).min(codes.len() - BLOCK));
    let mut index = 0;
    for start in starts {
        let number = usize::from(number_of_food(codes[start..].first_chunk()?));
        index = select_unpredictable(number > 0, (start + number).wrapping_sub(1), index);
    }
    Some(grid.position(Spot::nth(index)))
}

/// The place of a block's only food, counted from 1, or else 0. As a sum it becomes vector code.
#[inline(never)]
fn number_of_food(block: &[Code; BLOCK]) -> u8 {
    let mut sum = 0_u8;
    for (index, code) in block.iter().enumerate() {
        sum = sum.wrapping_add(if code.is_food() { index as u8 + 1 } else { 0 });
    }
    sum
}

/// As [`World::food`], but quicker: it tests a block of cells at once, and then reads
/// the answers a word at a time.
#[inline]
fn for_each_food(world: &World, mut visit: impl FnMut(Position)) {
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
