use alloc::boxed::Box;
use core::{array, fmt};

use super::bit_flood::BitFlood;
use super::bitboard::{Bitboard, Shape};
use super::cell_set::CellSet;
use super::outline::Outline;
use super::queue_flood::{QueueFlood, neighbors};
use crate::grid::Spot;
use crate::rules::HeadOn;
use crate::snake_id::{MAX_SNAKES, SnakeSet};
use crate::{Position, SnakeId, World};

/// Flood fill, distances and territories.
///
/// [`spread`](Self::spread) floods the field from the heads, a cell a move, and the other methods
/// read the result. It minds time, supposing that nobody eats or dies: a body's cell opens on the
/// move on which the tail leaves it. A hazard too deep for a snake at full health is closed until
/// it has faded, and any other is open, however little health the snake has left. The flood cannot
/// wait, so it passes by a cell that is not open yet.
///
/// A field without portals is flooded as a bitboard if it has up to 638 cells, as 25×25 does, and
/// is at most 127 wide. Count one more column if its width is even. Any other field is flooded a
/// cell at a time, with the same results but far more slowly.
///
/// It reserves a bitboard for each move that a flood could take, so that it never allocates. That
/// is about 100 KiB on 25×25, most of which stays untouched.
///
/// ```
/// use snake_core::{Position, Rules, SnakeId, World, search::Flood};
///
/// let world = World::new(Rules::duel(), 0);
/// let mut flood = Flood::new(&world);
/// flood.spread(&world);
/// assert_eq!(flood.territory(SnakeId::FIRST).len(), flood.territory(SnakeId::SECOND).len());
///
/// flood.spread_from(&world, SnakeId::FIRST);
/// let (head, corner) = (world.snake(SnakeId::FIRST).head(), Position::new(19, 0));
/// assert_eq!(flood.distance(corner), Some(head.distance(corner)));
/// ```
#[derive(Clone)]
pub struct Flood {
    method: Method,
    has_portals: bool,
    territories: [CellSet; MAX_SNAKES],
    /// The snakes that last spread, and those of them that the limit stopped.
    snakes: SnakeSet,
    stopped: SnakeSet,
    filled: CellSet,
    limit: usize,
}

/// The bitboards fit the official fields: 11×11, 19×19 and 25×25.
#[derive(Clone)]
enum Method {
    Small(Box<BitFlood<1>>),
    Medium(Box<BitFlood<3>>),
    Large(Box<BitFlood<5>>),
    Queue(Box<QueueFlood>),
}

/// A `match` on a [`Method`], whose first arm serves the bitboards of every size.
macro_rules! by_method {
    ($method:expr, $bits:ident => $by_bits:expr, $queue:pat => $by_queue:expr $(,)?) => {
        match $method {
            Method::Small($bits) => $by_bits,
            Method::Medium($bits) => $by_bits,
            Method::Large($bits) => $by_bits,
            Method::Queue($queue) => $by_queue,
        }
    };
}

impl Flood {
    /// Sets up for the field of this world. Nothing is flooded yet.
    pub fn new(world: &World) -> Self {
        let (size, has_portals) = (world.rules().size(), has_portals(world));
        let empty = || CellSet::new(size);
        let method = match () {
            _ if has_portals => Method::Queue(Box::new(QueueFlood::new(world))),
            _ if Shape::<1>::fits(size) => Method::Small(BitFlood::new(world)),
            _ if Shape::<3>::fits(size) => Method::Medium(BitFlood::new(world)),
            _ if Shape::<5>::fits(size) => Method::Large(BitFlood::new(world)),
            _ => Method::Queue(Box::new(QueueFlood::new(world))),
        };
        Self {
            method,
            has_portals,
            territories: array::from_fn(|_| empty()),
            snakes: SnakeSet::EMPTY,
            stopped: SnakeSet::EMPTY,
            filled: empty(),
            limit: usize::MAX,
        }
    }

    /// Lets a spread or a fill stop soon after it has got to this many cells, which bounds its
    /// cost on a large field. Where that cost is small anyway, as on 11×11 without portals, the
    /// limit may be ignored.
    pub fn set_limit(&mut self, cells: usize) {
        self.limit = cells;
    }

    /// The blocks of the field's bitboard, or `None` if it is flooded a cell at a time.
    pub(crate) fn blocks(&self) -> Option<u32> {
        by_method!(&self.method, bits => Some(bits.blocks()), _ => None)
    }

    /// Whether it is set up for the field of this world.
    #[inline]
    pub(crate) fn fits(&self, world: &World) -> bool {
        self.filled.size() == world.rules().size() && self.has_portals == has_portals(world)
    }

    #[inline]
    fn fit(&mut self, world: &World) {
        if !self.fits(world) {
            *self = Self { limit: self.limit, ..Self::new(world) };
        }
    }

    /// The cells of `through` that are joined to `from` by others of them. Unlike a spread, it
    /// takes no account of time. `from` may be a head, and is among them only if `through` holds it.
    ///
    /// ```
    /// use snake_core::search::{CellSets, Flood};
    /// use snake_core::{Rules, SnakeId, World};
    ///
    /// let world = World::new(Rules::classic(), 0);
    /// let (sets, head) = (CellSets::new(&world), world.snake(SnakeId::FIRST).head());
    /// assert_eq!(Flood::new(&world).fill(&world, head, sets.open()).len(), 397);
    /// ```
    ///
    /// # Panics
    ///
    /// If `through` belongs to a field of another size.
    #[track_caller]
    pub fn fill(&mut self, world: &World, from: Position, through: &CellSet) -> &CellSet {
        through.check_size(world.rules().size());
        self.fit(world);
        self.filled.clear();
        if let Some(place) = through.place(from) {
            by_method!(&mut self.method,
                bits => bits.fill(world, place, through).write_to(&mut self.filled),
                queue => queue.fill(world, from, through, self.limit, &mut self.filled),
            );
        }
        &self.filled
    }

    /// Floods from all living snakes at once.
    #[inline]
    pub fn spread(&mut self, world: &World) {
        self.spread_snakes(world, world.alive());
    }

    /// Floods from one snake, as if the others' heads were in nobody's way. A dead or absent one
    /// gets nowhere.
    #[inline]
    pub fn spread_from(&mut self, world: &World, snake: SnakeId) {
        self.spread_snakes(
            world,
            if world.is_alive(snake) { SnakeSet::only(snake) } else { SnakeSet::EMPTY },
        );
    }

    fn spread_snakes(&mut self, world: &World, snakes: SnakeSet) {
        self.fit(world);
        let before = core::mem::replace(&mut self.snakes, snakes);
        // A cell that several get to together goes to the one whose might is greater than any other's.
        let mut mights = [0; MAX_SNAKES];
        if world.rules().head_on() == HeadOn::LongerWins {
            snakes.for_each(|id| mights[id.index()] = world.snake(id).length());
        }
        by_method!(&mut self.method,
            bits => {
                self.stopped = bits.spread(world, snakes, self.limit);
                before.without(snakes).for_each(|id| self.territories[id.index()].clear());
                bits.settle_ties(snakes, &mights, &mut self.territories);
            },
            queue => {
                let might = |id: SnakeId| mights[id.index()];
                before.for_each(|id| self.territories[id.index()].clear());
                let was_stopped = queue.spread(world, snakes, self.limit);
                for (spot, arrivals) in queue.reached() {
                    let beats_all = |&id: &SnakeId| {
                        arrivals.without(SnakeSet::only(id)).all(|rival| might(id) > might(rival))
                    };
                    if let Some(owner) = { arrivals }.find(beats_all) {
                        self.territories[owner.index()].insert(world.grid().position(spot));
                    }
                }
                self.stopped = if was_stopped { queue.last_arrivals() } else { SnakeSet::EMPTY };
            },
        );
    }

    /// The cells that a snake gets to before any other. Where several get to one together, it goes
    /// to the snake that would survive the clash, or to none.
    #[inline]
    pub fn territory(&self, snake: SnakeId) -> &CellSet {
        &self.territories[snake.index()]
    }

    /// The moves that the first snake to get to a cell takes, if any gets there. A head's own cell
    /// counts only once it has opened again.
    #[inline]
    pub fn distance(&self, to: Position) -> Option<u32> {
        let place = self.filled.place(to)?;
        by_method!(&self.method,
            bits => bits.first_wave_on(Bitboard::only(place)),
            queue => queue.arrival(Spot::of(self.filled.size(), to)),
        )
    }

    /// The moves that a snake takes to the nearest of `cells` in its territory.
    ///
    /// # Panics
    ///
    /// If `cells` belongs to a field of another size.
    #[inline]
    #[track_caller]
    pub fn moves_to(&self, snake: SnakeId, cells: &CellSet) -> Option<u32> {
        let territory = self.territory(snake);
        cells.check_size(territory.size());
        by_method!(&self.method,
            bits => bits.first_wave_on(Bitboard::of(territory).and(Bitboard::of(cells))),
            _ => territory.iter_in(cells).filter_map(|at| self.distance(at)).min(),
        )
    }

    /// The number of cells in a snake's territory that it gets to within this many moves.
    #[inline]
    pub fn cells_within(&self, snake: SnakeId, moves: u32) -> usize {
        let territory = self.territory(snake);
        by_method!(&self.method,
            bits => bits.reached_within(moves as usize).and(Bitboard::of(territory)).count(),
            _ => territory.iter().filter(|&at| self.distance(at) <= Some(moves)).count(),
        )
    }

    /// How roomy a snake's territory is, and whether it meets another.
    ///
    /// `world` must be the one that was flooded.
    #[inline]
    pub fn outline(&self, world: &World, snake: SnakeId) -> Outline {
        let territory = self.territory(snake);
        by_method!(&self.method,
            bits => bits.outline(Bitboard::of(territory), self.snakes),
            _ => Outline::of_cells(world, territory, |at| self.distance(at).is_some()),
        )
    }

    /// The first move on which a closed cell opens beside a snake's head or territory. A snake
    /// whose territory has fewer cells than that is shut in. It is 0 if the [limit](Self::set_limit)
    /// stopped the snake's flood, and `None` if nothing opens within as many moves as the field has
    /// cells.
    ///
    /// `world` must be the one that was flooded.
    #[inline]
    pub fn way_out(&self, world: &World, snake: SnakeId) -> Option<u32> {
        let (territory, size) = (self.territory(snake), self.filled.size());
        if !self.snakes.contains(snake) || world.rules().size() != size {
            return None;
        }
        if self.stopped.contains(snake) {
            return Some(0);
        }
        let head = world.snake(snake).head();
        let opens = by_method!(&self.method,
            bits => {
                let head = Bitboard::only(territory.place(head)?);
                bits.first_opening_beside(Bitboard::of(territory).or(head))
            },
            queue => {
                let is_ours = |at: Position| at == head || territory.contains(at);
                let is_beside = |&(spot, _): &(Spot, u32)| {
                    neighbors(world, spot).any(|next| is_ours(world.grid().position(next)))
                };
                queue.obstacles().filter(is_beside).map(|(_, opens)| opens).min()
            },
        );
        opens.filter(|&opens| opens <= size.cell_count())
    }
}

#[inline]
fn has_portals(world: &World) -> bool {
    world.rules().portals().len() > 0
}

impl fmt::Debug for Flood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Flood ")?;
        f.debug_map().entries(self.snakes.map(|id| (id.index(), self.territory(id)))).finish()
    }
}
