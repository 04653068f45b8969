//! Floods of a field that fits one block and has no portals: all cells move at once.

use core::array;

use super::cell_set::{BLOCK_CELLS, Block, CellSet, and, any, bit, or, stride, without};
use super::obstacles::{for_each_obstacle, may_outlast_tails};
use crate::snake_id::{MAX_SNAKES, SnakeSet};
use crate::{Direction, Position, World};

/// More than the spots of any field that fits.
const SPOTS: usize = 256;
/// Every move adds a cell, so no flood takes this many. Whatever opens later is kept here.
const LAST_MOVE: usize = BLOCK_CELLS - 1;

#[derive(Clone)]
pub(super) struct BitFlood {
    shape: Shape,
    field_key: Option<u64>,
    floor: Block,
    cell_of_spot: [Block; SPOTS],
    /// The cells that open on each move. None is marked past `last_opening`.
    opening: [Block; BLOCK_CELLS],
    last_opening: usize,
    /// The cells that some snake gets to on each move, up to `moves`.
    waves: [Block; BLOCK_CELLS],
    moves: usize,
    /// For each snake, the cells that no other gets to sooner.
    pub(super) reached: [Block; MAX_SNAKES],
}

#[derive(Clone, Copy)]
struct Shape {
    /// The cells that have a neighbour within the field, by [`Direction`].
    has_neighbor: [Block; 4],
    /// A row has twice this many places, and one more.
    half_row: u32,
    /// Where edges join: the places between the ends of a column, and of a row.
    wraps: Option<[u32; 2]>,
}

impl Shape {
    /// The cells beside `cells`, which all have the colour `FROM`, on the other colour.
    #[inline]
    fn beside<const FROM: usize>(&self, cells: u64) -> u64 {
        let left = cells & self.has_neighbor[Direction::Left as usize][FROM];
        let right = cells & self.has_neighbor[Direction::Right as usize][FROM];
        if FROM == 0 {
            right | cells << self.half_row | (left | cells >> self.half_row) >> 1
        } else {
            left | cells >> self.half_row | (right | cells << self.half_row) << 1
        }
    }

    /// The cells one move from `cells`, and some places that are no cells.
    #[inline]
    fn around(&self, cells: Block) -> Block {
        let inside = [self.beside::<1>(cells[1]), self.beside::<0>(cells[0])];
        let Some([column, row]) = self.wraps else { return inside };
        let [top, bottom, left, right] = self.has_neighbor.map(|inner| without(cells, inner));
        let across = or(
            or(later(top, column), earlier(bottom, column)),
            or(later(left, row), earlier(right, row)),
        );
        or(inside, across)
    }
}

#[inline]
fn later([even, odd]: Block, places: u32) -> Block {
    let half = places / 2;
    if places.is_multiple_of(2) {
        [even << half, odd << half]
    } else {
        [odd << half << 1, even << half]
    }
}

#[inline]
fn earlier([even, odd]: Block, places: u32) -> Block {
    let half = places / 2;
    if places.is_multiple_of(2) {
        [even >> half, odd >> half]
    } else {
        [odd >> half, even >> half >> 1]
    }
}

impl BitFlood {
    #[inline]
    pub(super) fn suits(world: &World) -> bool {
        let (rules, size) = (world.rules(), world.rules().size());
        stride(size) * usize::from(size.height()) < LAST_MOVE && rules.portals().len() == 0
    }

    pub(super) fn new(world: &World) -> Self {
        let (size, grid) = (world.rules().size(), world.grid());
        let cell = |at: Position| bit(at.y as usize * stride(size) + at.x as usize);
        let (mut cell_of_spot, mut has_neighbor) = ([[0; 2]; SPOTS], [[0; 2]; 4]);
        for at in size.positions() {
            cell_of_spot[grid.spot(at).index()] = cell(at);
            for to in Direction::ALL.into_iter().filter(|&to| size.contains(at.step(to))) {
                has_neighbor[to as usize] = or(has_neighbor[to as usize], cell(at));
            }
        }
        Self {
            shape: Shape { has_neighbor, half_row: stride(size) as u32 / 2, wraps: None },
            field_key: None,
            floor: [0; 2],
            cell_of_spot,
            opening: [[0; 2]; BLOCK_CELLS],
            last_opening: 0,
            waves: [[0; 2]; BLOCK_CELLS],
            moves: 0,
            reached: [[0; 2]; MAX_SNAKES],
        }
    }

    #[inline]
    fn read_field(&mut self, world: &World) {
        if self.field_key != Some(world.field_key()) {
            self.read_new_field(world);
        }
    }

    #[cold]
    fn read_new_field(&mut self, world: &World) {
        let (size, grid) = (world.rules().size(), world.grid());
        let floor = grid.spots().filter(|&spot| grid[spot].is_floor());
        self.floor = floor.map(|spot| self.cell_of_spot[spot.index()]).fold([0; 2], or);
        let spans =
            [(u32::from(size.height()) - 1) * stride(size) as u32, u32::from(size.width()) - 1];
        self.shape.wraps = world.rules().wraps().then_some(spans);
        self.field_key = Some(world.field_key());
    }

    pub(super) fn fill(&mut self, world: &World, from: Block, through: &CellSet) -> Block {
        self.read_field(world);
        let open = and(through.first, self.floor);
        let (mut front, mut unreached) = (and(from, self.floor), without(open, from));
        while any(front) {
            front = and(self.shape.around(front), unreached);
            unreached = without(unreached, front);
        }
        without(open, unreached)
    }

    #[inline]
    pub(super) fn spread(&mut self, world: &World, snakes: SnakeSet) {
        self.read_field(world);
        let open = self.note_obstacles(world);
        let mut heads = [[0; 2]; MAX_SNAKES];
        for id in snakes {
            heads[id.index()] = self.cell_of_spot[world.head_spot(id).index() % SPOTS];
        }
        // Dealt snakes of an official game all start on one colour, and so stay together.
        let colours = heads[..4].iter().copied().fold([0; 2], or);
        match (self.shape.wraps, snakes.bits(), colours) {
            (None, ..4, [_, 0]) => self.spread_by_colour::<2, 0, 1>(&heads, open),
            (None, ..4, [0, _]) => self.spread_by_colour::<2, 1, 0>(&heads, open),
            (None, ..16, [_, 0]) => self.spread_by_colour::<4, 0, 1>(&heads, open),
            (None, ..16, [0, _]) => self.spread_by_colour::<4, 1, 0>(&heads, open),
            _ => self.spread_on_both_colours(snakes, heads, open),
        }
    }

    /// Returns the cells that are open now.
    #[inline]
    fn note_obstacles(&mut self, world: &World) -> Block {
        self.opening[..=self.last_opening.min(LAST_MOVE)].fill([0; 2]);
        let longest = world.living().map(|id| world.snake(id).length()).fold(0, u32::max) as usize;
        if longest >= LAST_MOVE || may_outlast_tails(world) {
            return self.note_any_obstacles(world);
        }
        let mut closed = [0; 2];
        for id in world.living() {
            let mut opens = world.snake(id).stacked() as usize;
            world.for_each_spot_from_tail(
                id,
                #[inline]
                |spot| {
                    opens = (opens + 1) % BLOCK_CELLS;
                    let cell = self.cell_of_spot[spot.index() % SPOTS];
                    self.opening[opens] = or(self.opening[opens], cell);
                    closed = or(closed, cell);
                },
            );
        }
        self.last_opening = longest;
        without(self.floor, closed)
    }

    #[inline(never)]
    fn note_any_obstacles(&mut self, world: &World) -> Block {
        let mut open = self.floor;
        self.last_opening = 0;
        for_each_obstacle(world, |spot, opens| {
            let (cell, opens) =
                (self.cell_of_spot[spot.index() % SPOTS], LAST_MOVE.min(opens as usize));
            self.opening[opens] = or(self.opening[opens], cell);
            self.last_opening = self.last_opening.max(opens);
            open = without(open, cell);
        });
        open
    }

    /// For `N` snakes whose heads all have the colour `FIRST`.
    #[inline(never)]
    fn spread_by_colour<const N: usize, const FIRST: usize, const SECOND: usize>(
        &mut self,
        heads: &[Block; MAX_SNAKES],
        mut open: Block,
    ) {
        let mut fronts: [u64; N] = array::from_fn(|snake| heads[snake][FIRST]);
        let (mut on_first, mut on_second) = ([0; N], [0; N]);
        self.moves = 0;
        while self.advance::<N, FIRST, SECOND>(&mut fronts, &mut on_second, &mut open)
            && self.advance::<N, SECOND, FIRST>(&mut fronts, &mut on_first, &mut open)
        {}
        for snake in 0..N {
            (self.reached[snake][FIRST], self.reached[snake][SECOND]) =
                (on_first[snake], on_second[snake]);
        }
    }

    /// One move from the colour `FROM` to `TO`. Returns whether it got anywhere.
    #[inline]
    fn advance<const N: usize, const FROM: usize, const TO: usize>(
        &mut self,
        fronts: &mut [u64; N],
        reached: &mut [u64; N],
        open: &mut Block,
    ) -> bool {
        let next = (self.moves + 1) % BLOCK_CELLS;
        *open = or(*open, self.opening[next]);
        let mut wave = [0; 2];
        for (front, reached) in fronts.iter_mut().zip(reached) {
            *front = self.shape.beside::<FROM>(*front) & open[TO];
            *reached |= *front;
            wave[TO] |= *front;
        }
        open[TO] ^= wave[TO];
        (self.waves[next], self.moves) = (wave, next);
        wave[TO] != 0
    }

    #[inline(never)]
    fn spread_on_both_colours(
        &mut self,
        snakes: SnakeSet,
        mut fronts: [Block; MAX_SNAKES],
        mut open: Block,
    ) {
        self.reached = [[0; 2]; MAX_SNAKES];
        for next in 1..LAST_MOVE {
            open = or(open, self.opening[next]);
            let mut wave = [0; 2];
            for snake in snakes.map(|id| id.index()) {
                fronts[snake] = and(self.shape.around(fronts[snake]), open);
                self.reached[snake] = or(self.reached[snake], fronts[snake]);
                wave = or(wave, fronts[snake]);
            }
            open = without(open, wave);
            (self.waves[next], self.moves) = (wave, next);
            if !any(wave) {
                break;
            }
        }
    }

    /// The first move on which the flood got to any of `cells`.
    #[inline]
    pub(super) fn first_wave_on(&self, cells: Block) -> Option<u32> {
        let waves = any(cells).then(|| self.waves.iter().take(self.moves + 1))?;
        waves.into_iter().position(|&wave| any(and(wave, cells))).map(|moves| moves as u32)
    }

    /// The first move on which a cell opens that lies beside `cells`.
    #[inline]
    pub(super) fn first_opening_beside(&self, cells: Block) -> Option<u32> {
        let edge = self.shape.around(cells);
        let mut openings = self.opening[..LAST_MOVE].iter().take(self.last_opening + 1);
        openings.position(|&opening| any(and(opening, edge))).map(|moves| moves as u32)
    }
}
