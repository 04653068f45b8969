//! The rules and hazards of a request, which the exact and the lenient conversion read alike.

use alloc::{vec, vec::Vec};
use core::{iter::repeat_n, num::NonZeroU32};

use super::fault::Assumptions;
use super::wire::{Point, Request};
use crate::geometry::{Area, Position, Size};
use crate::rules::{Ending, Health, MAX_SIDE, Rules, RulesBuilder, Supply};
use crate::setup::Setup;

const RULESETS: [&str; 6] =
    ["standard", "solo", "wrapped", "constrictor", "wrapped_constrictor", "royale"];
/// The maps whose referee puts no food on a hazard. Their larger sizes add to these names.
const MAPS_WITH_FOOD_OFF_HAZARDS: [&str; 5] =
    ["hz_rivers_bridges", "hz_islands_bridges", "hz_castle_wall", "arcade_maze", "solo_maze"];
const SHRINKING: &str = "game.ruleset.settings.royale.shrinkEveryNTurns";
pub(super) const FULL_HEALTH: u16 = 100;
// The defaults of the official command-line program.
pub(super) const USUAL_SIDE: i32 = 11;
const USUAL_DAMAGE: i32 = 14;
const USUAL_FOOD_CHANCE: i32 = 15;
pub(super) const USUAL_SHRINKING: i32 = 25;

/// Our cell for one of theirs.
pub(super) fn flipped(size: Size, point: Point) -> Position {
    Position::new(point.x, (i32::from(size.height()) - 1).saturating_sub(point.y))
}

/// Their cell for one of ours.
pub(super) fn point(size: Size, at: Position) -> Point {
    Point { x: at.x, y: i32::from(size.height()) - 1 - at.y }
}

impl Request {
    /// Referees from before `game.map` name it among the settings.
    pub(super) fn map(&self) -> &str {
        match (self.game.map.as_str(), &self.game.ruleset.settings.hazard_map) {
            ("", Some(map)) => map,
            (map, _) => map,
        }
    }

    pub(super) fn has_known_map(&self) -> bool {
        matches!(self.map(), "" | "standard" | "royale") || self.has_snail_trails()
    }

    /// The `royale` ruleset wipes the trails on every turn, which no rule of ours does.
    fn has_snail_trails(&self) -> bool {
        self.map() == "snail_mode" && self.game.ruleset.name != "royale"
    }

    pub(super) fn shrinks(&self) -> bool {
        self.has_known_map() && (self.map() == "royale" || self.game.ruleset.name == "royale")
    }

    /// What could not be read, of the fields that matter to this game.
    pub(super) fn unread(&self) -> Assumptions {
        let mut unread = self.unread.clone();
        unread.0.retain(|assumption| assumption.field() != SHRINKING || self.shrinks());
        unread
    }

    /// The place of `you` in `board.snakes`. The body tells snakes of one id apart.
    pub(super) fn your_place(&self) -> Option<usize> {
        let namesakes =
            self.board.snakes.iter().enumerate().filter(|(_, snake)| snake.id == self.you.id);
        namesakes.min_by_key(|(_, snake)| snake.body != self.you.body).map(|(place, _)| place)
    }

    /// All but the number of snakes.
    pub(super) fn rules(&self, assumed: &mut Assumptions) -> RulesBuilder {
        let (name, settings) = (self.game.ruleset.name.as_str(), &self.game.ruleset.settings);
        let (wraps, constricts) = (name.contains("wrapped"), name.contains("constrictor"));
        if !RULESETS.contains(&name) {
            let nearest = match (wraps, constricts) {
                (true, true) => "wrapped_constrictor",
                (true, false) => "wrapped",
                (false, true) => "constrictor",
                (false, false) => "standard",
            };
            assumed.add(
                "game.ruleset.name",
                format_args!("{name:?} is not one of {}", RULESETS.join(", ")),
                format_args!("taken as {nearest}"),
            );
        }
        let [width, height] =
            [("board.width", self.board.width), ("board.height", self.board.height)]
                .map(|(field, side)| assumed.within(field, side, 2..=MAX_SIDE.into()) as u16);
        let minimum = settings.minimum_food.unwrap_or(1);
        let minimum = assumed.within("game.ruleset.settings.minimumFood", minimum, 0..=1024);
        let chance = settings.food_spawn_chance.unwrap_or(USUAL_FOOD_CHANCE);
        // More than full health makes no further difference, either way.
        let damage = settings.hazard_damage_per_turn.unwrap_or(USUAL_DAMAGE).clamp(-1000, 1000);
        Rules::battlesnake()
            .to_builder()
            .size(Size::new(width, height))
            .wrap(wraps)
            .constrictor(constricts)
            .ending(if name == "solo" { Ending::AllDead } else { Ending::LastAlive })
            .supply(Supply::minimum_and_chance(minimum as u16, (chance.clamp(1, 101) - 1) as u8))
            .health(Some(Health::new(FULL_HEALTH).with_hazard_damage(damage as i16)))
            .shrink_every(self.shrinks().then(|| self.shrink_every(assumed)).flatten())
            .snail_trails(self.has_snail_trails())
            .food_avoids_hazards(
                MAPS_WITH_FOOD_OFF_HAZARDS.iter().any(|map| self.map().starts_with(map)),
            )
    }

    fn shrink_every(&self, assumed: &mut Assumptions) -> Option<NonZeroU32> {
        let turns = self.game.ruleset.settings.royale.shrink_every_n_turns;
        let turns = turns.unwrap_or(USUAL_SHRINKING);
        if turns < 1 {
            assumed.add(
                SHRINKING,
                format_args!("is {turns}, but must be at least 1"),
                format_args!("taken as {USUAL_SHRINKING}"),
            );
        }
        NonZeroU32::new(if turns < 1 { USUAL_SHRINKING } else { turns } as u32)
    }

    /// The board without its snakes and food.
    pub(super) fn ground(&self, rules: Rules, assumed: &mut Assumptions) -> Setup {
        let mut setup = Setup::new(rules);
        setup.tick = self.turn;
        if self.board.hazards.is_empty() {
            return setup;
        }
        let size = setup.rules.size();
        let mut layers = vec![0_usize; size.cell_count() as usize];
        // Snail Mode keeps its next trails off the board. They follow from the bodies.
        let cells = self.board.hazards.iter().map(|&point| flipped(size, point));
        for at in cells.filter(|&at| size.contains(at)) {
            layers[at.y as usize * usize::from(size.width()) + at.x as usize] += 1;
        }
        let cells = || size.positions().zip(&layers);
        let safe_cells = cells().filter(|&(_, &layers)| layers == 0).map(|(at, _)| at);
        setup.safe_area = self.shrinks().then(|| bounds(safe_cells));
        let own_layers = cells().map(|(at, layers)| {
            (at, layers - usize::from(setup.safe_area.is_some_and(|area| !area.contains(at))))
        });
        let own_layers = Vec::from_iter(own_layers.filter(|&(_, layers)| layers > 0));
        if self.shrinks() && !own_layers.is_empty() {
            let problem = "in a royale game they must be the cells around a rectangle, each once";
            assumed.add("board.hazards", problem, "the others are taken to stay");
        }
        let most = u8::MAX.into();
        if own_layers.iter().any(|&(_, layers)| layers > most) {
            let problem = format_args!("a cell is listed more than {most} times");
            assumed.add("board.hazards", problem, "the rest is left out");
        }
        setup.hazards = own_layers
            .into_iter()
            .flat_map(|(at, layers)| repeat_n(at, layers.min(most)))
            .collect();
        setup
    }
}

/// The smallest area that holds all `cells`.
fn bounds(cells: impl Iterator<Item = Position>) -> Area {
    let corners = cells.map(|at| (at, at)).reduce(|(low, high), (at, _)| {
        let low = Position::new(low.x.min(at.x), low.y.min(at.y));
        (low, Position::new(high.x.max(at.x), high.y.max(at.y)))
    });
    corners.map_or(Area::whole(Size::new(0, 0)), |(low, high)| {
        Area::new(low, Size::new((high.x - low.x + 1) as u16, (high.y - low.y + 1) as u16))
    })
}
