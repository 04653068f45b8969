//! Floods of a field that fits a bitboard and has no portals: all cells move at once.

use alloc::{boxed::Box, vec};
use core::array;

use super::bitboard::{Bitboard, Half, Shape};
use super::cell_set::{BLOCK_CELLS, Block, CellSet, bit, or, place};
use super::obstacles::{for_each_obstacle, may_outlast_tails};
use super::outline::Outline;
use crate::grid::{Grid, Spot};
use crate::snake_id::{MAX_SNAKES, SnakeSet};
use crate::{SnakeId, World};

/// More than the spots of any field of one block.
const SPOTS: usize = 256;

/// For a field of up to `B` blocks.
#[derive(Clone)]
pub(super) struct BitFlood<const B: usize> {
    shape: Shape<B>,
    field_key: Option<u64>,
    floor: Bitboard<B>,
    /// Only for a field of one block.
    cell_of_spot: [Block; SPOTS],
    /// The cells that open on each move. None is marked past `last_opening`.
    opening: ByMove<B>,
    last_opening: usize,
    /// The cells that some snake gets to on each move, up to `moves`.
    waves: ByMove<B>,
    moves: usize,
    /// The cells that the flood may still take, if that could stop it.
    cells_left: Option<usize>,
    /// For each snake, the cells that no other gets to sooner.
    reached: [Bitboard<B>; MAX_SNAKES],
}

/// A bitboard for each move. They start as untouched zeroes, of which most floods need few.
#[derive(Clone)]
struct ByMove<const B: usize>(Box<[[Block; B]]>);

impl<const B: usize> ByMove<B> {
    #[inline]
    fn add(&mut self, moves: usize, (block, cells): (usize, Block)) {
        self.0[moves][block] = or(self.0[moves][block], cells);
    }

    /// The first move, up to `last`, that has any of `cells`.
    #[inline]
    fn first_with(&self, last: usize, cells: Bitboard<B>) -> Option<u32> {
        let found = self.0.iter().take(last + 1).position(|&it| Bitboard(it).and(cells).any());
        found.map(|moves| moves as u32)
    }
}

impl<const B: usize> BitFlood<B> {
    /// Every move adds a cell, so no flood takes this many.
    const LAST_MOVE: usize = B * BLOCK_CELLS - 1;

    pub(super) fn blocks(&self) -> u32 {
        B as u32
    }

    pub(super) fn new(world: &World) -> Box<Self> {
        let size = world.rules().size();
        let by_move = || ByMove(vec![[[0; 2]; B]; Self::LAST_MOVE + 1].into());
        let mut flood = Box::new(Self {
            shape: Shape::new(size, false),
            field_key: None,
            floor: Bitboard::EMPTY,
            cell_of_spot: [[0; 2]; SPOTS],
            opening: by_move(),
            last_opening: 0,
            waves: by_move(),
            moves: 0,
            cells_left: None,
            reached: [Bitboard::EMPTY; MAX_SNAKES],
        });
        for at in size.positions().filter(|_| B == 1) {
            flood.cell_of_spot[world.grid().spot(at).index()] = bit(place(size, at));
        }
        flood
    }

    /// The block of a spot, and its cell there.
    #[inline]
    fn locate(&self, grid: &Grid, spot: Spot) -> (usize, Block) {
        if B == 1 {
            return (0, self.cell_of_spot[spot.index() % SPOTS]);
        }
        let place = place(grid.size(), grid.position(spot));
        (place / BLOCK_CELLS, bit(place))
    }

    #[inline]
    fn read_field(&mut self, world: &World) {
        if self.field_key != Some(world.field_key()) {
            self.read_new_field(world);
        }
    }

    #[cold]
    fn read_new_field(&mut self, world: &World) {
        let (rules, grid) = (world.rules(), world.grid());
        self.floor = Bitboard::EMPTY;
        for spot in grid.spots().filter(|&spot| grid[spot].is_floor()) {
            self.floor.add(self.locate(grid, spot));
        }
        if self.shape.wraps() != rules.wraps() {
            self.shape = Shape::new(rules.size(), rules.wraps());
        }
        self.field_key = Some(world.field_key());
    }

    /// `from` is a place.
    pub(super) fn fill(&mut self, world: &World, from: usize, through: &CellSet) -> Bitboard<B> {
        self.read_field(world);
        let (from, open) = (Bitboard::only(from), Bitboard::of(through).and(self.floor));
        let (mut front, mut unreached) = (from.and(self.floor), open.without(from));
        while front.any() {
            front = self.shape.around(front).and(unreached);
            unreached = unreached.without(front);
        }
        open.without(unreached)
    }

    /// With several blocks, it stops after the move on which it has got to `limit` cells. Returns
    /// the snakes that this stopped.
    #[inline]
    pub(super) fn spread(&mut self, world: &World, snakes: SnakeSet, limit: usize) -> SnakeSet {
        self.read_field(world);
        let open = self.note_obstacles(world);
        let mut heads = [Bitboard::EMPTY; MAX_SNAKES];
        for id in snakes {
            heads[id.index()].add(self.locate(world.grid(), world.head_spot(id)));
        }
        if B > 1 {
            self.cells_left = Some(limit).filter(|&limit| limit < Self::LAST_MOVE);
        }
        // The snakes of an official game all start on one colour, and so stay together.
        let colours = heads[..4].iter().map(|head| head.folded()).fold([0; 2], or);
        match (self.shape.wraps(), snakes.bits(), colours) {
            (false, ..4, [_, 0]) => self.spread_by_colour::<2, 0, 1>(&heads, open),
            (false, ..4, [0, _]) => self.spread_by_colour::<2, 1, 0>(&heads, open),
            (false, ..16, [_, 0]) => self.spread_by_colour::<4, 0, 1>(&heads, open),
            (false, ..16, [0, _]) => self.spread_by_colour::<4, 1, 0>(&heads, open),
            (_, ..4, _) => self.spread_on_both_colours(|| 0..2, heads, open),
            _ => self.spread_on_both_colours(|| snakes.map(SnakeId::index), heads, open),
        }
        if B == 1 || self.cells_left != Some(0) {
            return SnakeSet::EMPTY;
        }
        let last_wave = Bitboard(self.waves.0[self.moves]);
        let stopped = snakes.filter(|id| self.reached[id.index()].and(last_wave).any());
        stopped.map(SnakeSet::only).fold(SnakeSet::EMPTY, SnakeSet::union)
    }

    /// Returns the cells that are open now.
    #[inline]
    fn note_obstacles(&mut self, world: &World) -> Bitboard<B> {
        self.opening.0[..=self.last_opening].fill([[0; 2]; B]);
        let longest = world.living().map(|id| world.snake(id).length()).fold(0, u32::max) as usize;
        if longest >= Self::LAST_MOVE || may_outlast_tails(world) {
            return self.note_any_obstacles(world);
        }
        let mut closed = Bitboard::EMPTY;
        for id in world.living() {
            let mut opens = world.snake(id).stacked() as usize;
            world.for_each_spot_from_tail(
                id,
                #[inline]
                |spot| {
                    opens += 1;
                    let cell = self.locate(world.grid(), spot);
                    self.opening.add(opens, cell);
                    closed.add(cell);
                },
            );
        }
        self.last_opening = longest;
        self.floor.without(closed)
    }

    #[inline(never)]
    fn note_any_obstacles(&mut self, world: &World) -> Bitboard<B> {
        let mut closed = Bitboard::EMPTY;
        self.last_opening = 0;
        for_each_obstacle(world, |spot, opens| {
            let (cell, opens) = (self.locate(world.grid(), spot), opens as usize);
            if opens < Self::LAST_MOVE {
                self.opening.add(opens, cell);
                self.last_opening = self.last_opening.max(opens);
            }
            closed.add(cell);
        });
        self.floor.without(closed)
    }

    /// For `N` snakes whose heads all have the colour `FIRST`.
    #[inline(never)]
    fn spread_by_colour<const N: usize, const FIRST: usize, const SECOND: usize>(
        &mut self,
        heads: &[Bitboard<B>; MAX_SNAKES],
        open: Bitboard<B>,
    ) {
        let mut fronts: [Half<B>; N] = array::from_fn(|snake| heads[snake].colour::<FIRST>());
        let (mut on_first, mut on_second) = ([[0; B]; N], [[0; B]; N]);
        let mut run = Run::new(open, &self.opening, &mut self.waves, &mut self.cells_left);
        while run.advance::<N, FIRST, SECOND>(&self.shape, &mut fronts, &mut on_second)
            && run.advance::<N, SECOND, FIRST>(&self.shape, &mut fronts, &mut on_first)
        {}
        self.moves = run.moves;
        for snake in 0..N {
            self.reached[snake] = Bitboard::of_colour::<FIRST>(on_first[snake])
                .or(Bitboard::of_colour::<SECOND>(on_second[snake]));
        }
    }

    /// A closure gives the snakes' indices, so that the compiler can unroll a known range.
    #[inline(never)]
    fn spread_on_both_colours<I: Iterator<Item = usize>>(
        &mut self,
        snakes: impl Fn() -> I,
        mut fronts: [Bitboard<B>; MAX_SNAKES],
        open: Bitboard<B>,
    ) {
        let (shape, mut reached) = (self.shape, [Bitboard::EMPTY; MAX_SNAKES]);
        let mut run = Run::new(open, &self.opening, &mut self.waves, &mut self.cells_left);
        loop {
            let (open, mut wave) = (run.begin_move(), Bitboard::EMPTY);
            for snake in snakes() {
                // On a large field some snakes are done long before others.
                if B > 1 && !fronts[snake].any() {
                    continue;
                }
                fronts[snake] = shape.around(fronts[snake]).and(open);
                reached[snake] = reached[snake].or(fronts[snake]);
                wave = wave.or(fronts[snake]);
            }
            if !run.end_move(wave) {
                break;
            }
        }
        self.moves = run.moves;
        snakes().for_each(|snake| self.reached[snake] = reached[snake]);
    }

    /// Gives each snake the cells that it got to, but for those that it shares with one as mighty.
    #[inline]
    pub(super) fn settle_ties(
        &self,
        snakes: SnakeSet,
        mights: &[u32; MAX_SNAKES],
        territories: &mut [CellSet; MAX_SNAKES],
    ) {
        // The compiler unrolls the loops over a known range.
        match snakes.bits() {
            0b11 => self.settle_among(0..2, mights, territories),
            0b1111 => self.settle_among(0..4, mights, territories),
            _ => self.settle_among(snakes.map(SnakeId::index), mights, territories),
        }
    }

    #[inline(always)]
    fn settle_among(
        &self,
        snakes: impl Iterator<Item = usize> + Clone,
        mights: &[u32; MAX_SNAKES],
        territories: &mut [CellSet; MAX_SNAKES],
    ) {
        for snake in snakes.clone() {
            let equals = snakes.clone().filter(|&it| it != snake && mights[it] >= mights[snake]);
            let won = equals.fold(self.reached[snake], |cells, it| cells.without(self.reached[it]));
            won.write_to(&mut territories[snake]);
        }
    }

    /// The first move on which the flood got to any of `cells`.
    #[inline]
    pub(super) fn first_wave_on(&self, cells: Bitboard<B>) -> Option<u32> {
        cells.any().then(|| self.waves.first_with(self.moves, cells))?
    }

    /// The cells that some snake got to within this many moves.
    #[inline]
    pub(super) fn reached_within(&self, moves: usize) -> Bitboard<B> {
        let waves = self.waves.0.iter().take(moves.min(self.moves) + 1);
        waves.map(|&wave| Bitboard(wave)).fold(Bitboard::EMPTY, Bitboard::or)
    }

    /// The outline of a territory in the flood of `snakes`.
    #[inline]
    pub(super) fn outline(&self, cells: Bitboard<B>, snakes: SnakeSet) -> Outline {
        let reached = snakes.map(|id| self.reached[id.index()]).fold(Bitboard::EMPTY, Bitboard::or);
        Outline::of_bits(cells, self.shape.moved(cells), reached)
    }

    /// The first move on which a cell opens that lies beside `cells`.
    #[inline]
    pub(super) fn first_opening_beside(&self, cells: Bitboard<B>) -> Option<u32> {
        self.opening.first_with(self.last_opening, self.shape.around(cells))
    }
}

/// A spread that is under way. It is apart from the flood so that it can stay in registers.
struct Run<'flood, const B: usize> {
    open: Bitboard<B>,
    moves: usize,
    opening: &'flood [[Block; B]],
    waves: &'flood mut [[Block; B]],
    cells_left: &'flood mut Option<usize>,
}

impl<'flood, const B: usize> Run<'flood, B> {
    #[inline(always)]
    fn new(
        open: Bitboard<B>,
        opening: &'flood ByMove<B>,
        waves: &'flood mut ByMove<B>,
        cells_left: &'flood mut Option<usize>,
    ) -> Self {
        let (opening, waves) = (&opening.0[..B * BLOCK_CELLS], &mut waves.0[..B * BLOCK_CELLS]);
        Self { open, moves: 0, opening, waves, cells_left }
    }

    /// Returns the cells that the move may end on.
    #[inline(always)]
    fn begin_move(&mut self) -> Bitboard<B> {
        // The remainder changes nothing, but spares the checks of the bounds.
        self.moves = (self.moves + 1) % (B * BLOCK_CELLS);
        self.open = self.open.or(Bitboard(self.opening[self.moves]));
        self.open
    }

    /// Returns whether the flood goes on.
    #[inline(always)]
    fn end_move(&mut self, wave: Bitboard<B>) -> bool {
        self.open = self.open.xor(wave);
        self.waves[self.moves] = wave.0;
        if B > 1
            && let Some(left) = self.cells_left
        {
            *left = left.saturating_sub(wave.count());
            return *left > 0 && wave.any();
        }
        wave.any()
    }

    /// A whole move from the colour `FROM` to `TO`.
    #[inline(always)]
    fn advance<const N: usize, const FROM: usize, const TO: usize>(
        &mut self,
        shape: &Shape<B>,
        fronts: &mut [Half<B>; N],
        reached: &mut [Half<B>; N],
    ) -> bool {
        let (open, mut wave) = (self.begin_move().colour::<TO>(), [0; B]);
        for (front, reached) in fronts.iter_mut().zip(reached) {
            let beside = shape.beside::<FROM>(*front);
            for word in 0..B {
                front[word] = beside[word] & open[word];
                reached[word] |= front[word];
                wave[word] |= front[word];
            }
        }
        self.end_move(Bitboard::of_colour::<TO>(wave))
    }
}
