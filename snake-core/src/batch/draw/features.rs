//! The view of a 0 or 1 for each [`Feature`] and cell.

use super::cache::DrawCache;
use super::frame::Frame;
use super::lens::Lens;
use super::sights::draw_sights;
use super::span::derive;
use crate::batch::view::{FEATURE_PLANES, Feature, Sight};
use crate::geometry::Position;
use crate::rules::HeadOn;
use crate::snake_id::SnakeId;
use crate::world::{Snake, World};

/// This many planes follow from the sights, which the next plane holds until they are made.
const DERIVED: usize = Feature::Harm as usize;

pub(super) fn draw<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    frame: &Frame,
    world: &World,
    cache: &mut DrawCache,
    viewer: SnakeId,
    out: &mut [u8],
) {
    draw_sights::<LAPS, ROTATES, RADIUS>(
        frame,
        world,
        cache,
        viewer,
        &mut out[DERIVED * frame.cells..],
    );
    let viewer = world.snake(viewer);
    let lens = Lens::<LAPS, ROTATES, RADIUS>::new(frame, viewer.head(), viewer.heading());
    // Searching first gives the sights time to be stored.
    let meals = nearest_meals(world, cache, viewer.head());
    let out = &mut out[..FEATURE_PLANES * lens.cells()];
    let (derived, marked) = out.split_at_mut(DERIVED * lens.cells());
    split_sights(&marked[..lens.cells()], derived);
    marked.fill(0);
    mark(lens, world, meals, viewer, out);
    if !cache.lacks_items_and_marks {
        for (at, _) in world.items().filter(|(_, item)| item.is_harmful()) {
            lens.mark(at, 0, &mut out[Feature::Food as usize * lens.cells()..]);
            lens.mark(at, 1, &mut out[Feature::Harm as usize * lens.cells()..]);
        }
    }
}

#[inline(always)]
fn split_sights(sights: &[u8], planes: &mut [u8]) {
    let start = |feature: Feature| feature as usize * sights.len();
    let is = |sight: Sight| move |byte| u8::from(byte == sight as u8);
    let (is_rival_head, is_rival_body) = (is(Sight::RivalHead), is(Sight::RivalBody));
    let is_rival = |byte| is_rival_head(byte) | is_rival_body(byte);
    derive(sights, &mut planes[start(Feature::Wall)..], is(Sight::Wall));
    derive(sights, &mut planes[start(Feature::Portal)..], is(Sight::Portal));
    derive(sights, &mut planes[start(Feature::Hazard)..], is(Sight::Hazard));
    derive(sights, &mut planes[start(Feature::Body)..], is(Sight::Body));
    derive(sights, &mut planes[start(Feature::Rival)..], is_rival);
    derive(sights, &mut planes[start(Feature::RivalHead)..], is_rival_head);
    derive(sights, &mut planes[start(Feature::Food)..], is(Sight::Food));
}

/// Adds what the sights do not tell.
#[inline(always)]
fn mark<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    lens: Lens<'_, LAPS, ROTATES, RADIUS>,
    world: &World,
    [food, bonus]: [Nearest; 2],
    viewer: Snake<'_>,
    out: &mut [u8],
) {
    let (head, start) = (viewer.head(), |feature: Feature| feature as usize * lens.cells());
    let longer_wins = world.rules().head_on() == HeadOn::LongerWins;
    let mut rival = Nearest::NONE;
    for snake in world.living().map(|id| world.snake(id)) {
        if snake.id() != viewer.id() {
            let is_deadly = !longer_wins || snake.length() >= viewer.length();
            lens.mark_without_branch(
                snake.head(),
                is_deadly.into(),
                &mut out[start(Feature::DeadlyHead)..],
            );
            rival.consider(world, head, snake.head());
        }
        if snake.stacked() == 0 {
            lens.mark_without_branch(snake.tail(), 1, &mut out[start(Feature::Tail)..]);
        }
    }
    draw_way(lens, food, &mut out[start(Feature::FoodWay)..]);
    draw_way(lens, bonus, &mut out[start(Feature::BonusWay)..]);
    draw_way(lens, rival, &mut out[start(Feature::RivalWay)..]);
    if let Some(health) = viewer.health() {
        let full = u64::from(world.rules().full_health());
        let filled = (full - u64::from(health)) * lens.cells() as u64 / full;
        out[start(Feature::Hunger)..][..filled as usize].fill(1);
    }
}

#[inline(always)]
fn draw_way<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    lens: Lens<'_, LAPS, ROTATES, RADIUS>,
    nearest: Nearest,
    plane: &mut [u8],
) {
    if nearest.distance == Nearest::NONE.distance {
        return;
    }
    let (radius, centre, (x, y)) = (lens.columns() as i32 / 2, lens.cells() / 2, nearest.offset);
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

/// The nearest of some cells to a head. Of two that are equally near, the first counts.
#[derive(Clone, Copy)]
struct Nearest {
    distance: i32,
    offset: (i32, i32),
}

impl Nearest {
    const NONE: Self = Self { distance: i32::MAX, offset: (0, 0) };

    #[inline(always)]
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
#[inline(always)]
fn nearest_meals(world: &World, cache: &mut DrawCache, head: Position) -> [Nearest; 2] {
    let ([mut food, mut bonus], has_any) = ([Nearest::NONE; 2], !cache.lacks_items_and_marks);
    cache.food.for_each(
        world,
        #[inline(always)]
        |spot| {
            let at = world.grid().position(spot);
            match if has_any { world.item_at(at) } else { None } {
                Some(item) if item.is_harmful() => {}
                Some(item) if !item.is_in_supply() => bonus.consider(world, head, at),
                _ => food.consider(world, head, at),
            }
        },
    );
    if has_any {
        world.marks().for_each(|(at, _)| bonus.consider(world, head, at));
    }
    [food, bonus]
}
