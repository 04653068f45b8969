//! Every view, drawn cell by cell from the public getters, as the docs describe it.

use snake_core::batch::{Feature, Plane, Sight, View};
use snake_core::rules::HeadOn;
use snake_core::{Cell, Direction, Position, Size, Snake, SnakeId, World};

const RICH: [Plane; 16] = [
    Plane::Wall,
    Plane::Portal,
    Plane::Food,
    Plane::Hazard,
    Plane::Item,
    Plane::HarmfulItem,
    Plane::Head,
    Plane::Ahead,
    Plane::Body,
    Plane::RivalHead,
    Plane::LongerHead,
    Plane::RivalBody,
    Plane::RivalHealth,
    Plane::Health,
    Plane::Length,
    Plane::RivalLength,
];

const FEATURES: [Feature; 14] = [
    Feature::Wall,
    Feature::Portal,
    Feature::Hazard,
    Feature::Body,
    Feature::Rival,
    Feature::RivalHead,
    Feature::Food,
    Feature::Harm,
    Feature::DeadlyHead,
    Feature::Tail,
    Feature::FoodWay,
    Feature::BonusWay,
    Feature::RivalWay,
    Feature::Hunger,
];

/// A [`View`] whose parts a test can read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Naive {
    /// `None` for the whole field.
    pub(super) radius: Option<u8>,
    /// With a radius, the features take the place of the rich planes or the sights.
    pub(super) has_features: bool,
    pub(super) is_rich: bool,
    pub(super) is_rotated: bool,
}

impl Naive {
    pub(super) fn view(self) -> View {
        let view = match self.is_rich {
            false => self.radius.map_or(View::planes(), View::window),
            true => self.radius.map_or(View::rich_planes(), View::rich_window),
        };
        let view = self.radius.filter(|_| self.has_features).map_or(view, View::features);
        if self.is_rotated { view.rotated() } else { view }
    }

    pub(super) fn draw(self, world: &World, viewer: SnakeId, steers_by_turns: bool) -> Vec<u8> {
        let viewer = world.snake(viewer);
        let places = self.places(world, viewer, steers_by_turns);
        if self.has_features && self.radius.is_some() {
            return FEATURES.map(|of| feature_plane(world, viewer, of, &places)).concat();
        }
        let cells = Vec::from_iter(places.into_iter().map(|at| wrapped(world, at)));
        let plane =
            |byte: &dyn Fn(Position) -> u8| Vec::from_iter(cells.iter().map(|&at| byte(at)));
        let is_marked = |index, at| match index {
            7 => world.hazard_layers(at) > 0,
            9 => ahead(world, viewer) == Some(at),
            _ => sight(world, viewer, at) as u8 == index,
        };
        match (self.is_rich, self.radius) {
            (true, _) => RICH.map(|of| plane(&|at| rich(world, viewer, of, at))).concat(),
            (false, Some(_)) => plane(&|at| sight(world, viewer, at) as u8),
            (false, None) => {
                (0..10).flat_map(|index| plane(&|at| is_marked(index, at).into())).collect()
            }
        }
    }

    /// The place that each byte of a plane shows, before any wrapping.
    fn places(self, world: &World, viewer: Snake<'_>, steers_by_turns: bool) -> Vec<Position> {
        let (field, head) = (world.rules().size(), viewer.head());
        let rotates = self.is_rotated || steers_by_turns && self.radius.is_some();
        let (left, top, side) = match self.radius.map(i32::from) {
            Some(radius) => (head.x - radius, head.y - radius, 2 * radius as u16 + 1),
            None if rotates => (0, 0, field.width().max(field.height())),
            None => return field.positions().collect(),
        };
        let last = i32::from(side) - 1;
        let shown = Size::new(side, side).positions().map(|Position { x, y }| {
            let (x, y) = match if rotates { viewer.heading() } else { Direction::Up } {
                Direction::Up => (x, y),
                Direction::Down => (last - x, last - y),
                Direction::Left => (y, last - x),
                Direction::Right => (last - y, x),
            };
            Position::new(left + x, top + y)
        });
        shown.collect()
    }
}

fn wrapped(world: &World, at: Position) -> Position {
    let field = world.rules().size();
    let (x, y) = (at.x.rem_euclid(field.width().into()), at.y.rem_euclid(field.height().into()));
    if world.rules().wraps() { Position::new(x, y) } else { at }
}

/// The nearest food, bonus or rival, which across a wrapped edge lies off the field.
fn nearest(world: &World, viewer: Snake<'_>, of: Feature) -> Position {
    let (head, is_bonus) = (viewer.head(), of == Feature::BonusWay);
    let (field, laps) = (world.rules().size(), i32::from(world.rules().wraps()));
    let suits = |&at: &Position| {
        world.item_at(at).map_or(!is_bonus, |it| !it.is_harmful() && it.is_in_supply() != is_bonus)
    };
    let closest = |line: i32, side: u16, to: i32| {
        let images = [0, laps, -laps].map(|lap| line + lap * i32::from(side));
        images.into_iter().min_by_key(|image| image.abs_diff(to)).unwrap()
    };
    let rivals = world.living().filter(|&id| id != viewer.id()).map(|id| world.snake(id).head());
    let cells = match of {
        Feature::RivalWay => Vec::from_iter(rivals),
        _ => {
            let marks = world.marks().filter(|_| is_bonus).map(|(at, _)| at);
            world.food().map(|(at, _)| at).filter(suits).chain(marks).collect()
        }
    };
    let images = cells.into_iter().map(|at| {
        Position::new(closest(at.x, field.width(), head.x), closest(at.y, field.height(), head.y))
    });
    images.min_by_key(|at| at.distance(head)).unwrap_or(head)
}

fn feature_plane(world: &World, viewer: Snake<'_>, of: Feature, places: &[Position]) -> Vec<u8> {
    let (head, rules) = (viewer.head(), world.rules());
    let target = nearest(world, viewer, of);
    let between = |line: i32, from: i32, to: i32| (from.min(to)..=from.max(to)).contains(&line);
    let health = viewer.health().zip(rules.health());
    let filled = health.map_or(0, |(left, rule)| {
        usize::from(rule.max() - left) * places.len() / usize::from(rule.max())
    });
    let is_set = |(index, &place): (usize, &Position)| {
        let at = wrapped(world, place);
        let (seen, mut living) =
            (sight(world, viewer, at), world.living().map(|id| world.snake(id)));
        let is_harmful = world.item_at(at).is_some_and(|item| item.is_harmful());
        let kills = |rival: Snake<'_>| {
            rules.head_on() != HeadOn::LongerWins || rival.length() >= viewer.length()
        };
        u8::from(match of {
            Feature::Wall => seen == Sight::Wall,
            Feature::Portal => seen == Sight::Portal,
            Feature::Hazard => seen == Sight::Hazard,
            Feature::Body => seen == Sight::Body,
            Feature::Rival => matches!(seen, Sight::RivalHead | Sight::RivalBody),
            Feature::RivalHead => seen == Sight::RivalHead,
            Feature::Food => seen == Sight::Food && !is_harmful,
            Feature::Harm => is_harmful,
            Feature::DeadlyHead => {
                seen == Sight::RivalHead && living.any(|rival| rival.head() == at && kills(rival))
            }
            Feature::Tail => living.any(|snake| snake.tail() == at && snake.stacked() == 0),
            Feature::FoodWay | Feature::BonusWay | Feature::RivalWay => {
                (place.x == head.x) != (place.y == head.y)
                    && between(place.x, head.x, target.x)
                    && between(place.y, head.y, target.y)
            }
            _ => index < filled,
        })
    };
    places.iter().enumerate().map(is_set).collect()
}

fn ahead(world: &World, viewer: Snake<'_>) -> Option<Position> {
    world.neighbor(viewer.head(), viewer.heading()).filter(|_| viewer.is_alive())
}

fn sight(world: &World, viewer: Snake<'_>, at: Position) -> Sight {
    match world.cell(at) {
        Cell::Food(_) => Sight::Food,
        Cell::Portal(_) => Sight::Portal,
        Cell::Snake(id) => match (id == viewer.id(), world.snake(id).head() == at) {
            (true, true) => Sight::Head,
            (true, false) => Sight::Body,
            (false, true) => Sight::RivalHead,
            (false, false) => Sight::RivalBody,
        },
        _ if !world.is_free(at) => Sight::Wall,
        _ if world.hazard_layers(at) > 0 => Sight::Hazard,
        _ => Sight::Empty,
    }
}

fn rich(world: &World, viewer: Snake<'_>, plane: Plane, at: Position) -> u8 {
    let is = |wanted| u32::from(sight(world, viewer, at) == wanted);
    let own = Some(viewer).filter(|viewer| viewer.is_alive());
    let mut rivals = world.snakes().filter(|snake| snake.is_alive() && snake.id() != viewer.id());
    let rival_here = rivals.clone().find(|rival| rival.head() == at);
    let own_length = own.map_or(0, Snake::length);
    let moves_left = |snake: Snake<'_>| {
        snake.body().position(|cell| cell == at).map(|index| snake.length() - index as u32)
    };
    let health = |snake: Snake<'_>| {
        let share = snake.health().zip(world.rules().health());
        share.map_or(100, |(left, rule)| {
            (100.0 * f64::from(left) / f64::from(rule.max())).ceil() as u32
        })
    };
    let value = match (plane, world.cell(at)) {
        (Plane::Wall, _) => is(Sight::Wall),
        (Plane::Portal, _) => is(Sight::Portal),
        (Plane::Food, Cell::Food(kind)) => kind.index() as u32 + 1,
        (Plane::Hazard, _) => world.hazard_layers(at).into(),
        (Plane::Item, _) => world.item_at(at).is_some_and(|item| !item.is_harmful()).into(),
        (Plane::HarmfulItem, _) => world.item_at(at).is_some_and(|item| item.is_harmful()).into(),
        (Plane::Head, _) => is(Sight::Head),
        (Plane::Ahead, _) => (ahead(world, viewer) == Some(at)).into(),
        (Plane::Body, Cell::Snake(_)) => own.and_then(moves_left).unwrap_or(0),
        (Plane::RivalHead, _) => is(Sight::RivalHead),
        (Plane::LongerHead, _) => {
            rival_here.is_some_and(|rival| rival.length() >= own_length).into()
        }
        (Plane::RivalBody, Cell::Snake(_)) => rivals.find_map(moves_left).unwrap_or(0),
        (Plane::RivalHealth, _) => rival_here.map_or(0, health),
        (Plane::Health, _) => own.map_or(0, health),
        (Plane::Length, _) => own_length,
        (Plane::RivalLength, _) => rivals.map(Snake::length).max().unwrap_or(0),
        _ => 0,
    };
    value.min(255) as u8
}
