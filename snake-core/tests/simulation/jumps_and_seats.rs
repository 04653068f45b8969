//! Jumps, props and vacant seats, beyond what the model's small fields reach.

use snake_core::batch::{Batch, Config, Lineup, Turn, View};
use snake_core::twist::{Editor, Game, Twist, Twists};
use snake_core::{
    Direction, Edit, EditError, Input, Look, Prop, Rgb, Rules, Size, Start, Status, Supply, Tag,
    World,
};

use crate::common::{FIRST, SECOND, at, body};

const PROP: Prop = Prop::new(Tag::new("it"), Look::new('?', Rgb(1, 2, 3)));

/// Each move ends in a jump to the next row, and the body keeps them all.
fn with_jumps(count: i32) -> World {
    let rules = Rules::builder().size(Size::new(300, 300)).supply(Supply::none());
    let mut world = World::new(rules.build().unwrap(), 0);
    world.apply(Edit::Lengthen { snake: FIRST, by: count as u32 }).unwrap();
    for y in 0..count {
        world.step(Input::default());
        world.apply(Edit::Jump { snake: FIRST, to: at(y % 7, y) }).unwrap();
    }
    world
}

fn jumps(world: &World) -> usize {
    world.snake(FIRST).segments().filter(|segment| segment.jumps_out).count()
}

#[test]
fn a_body_keeps_100_jumps_through_a_reversal_and_a_setup_until_its_tail_has_passed() {
    let mut world = with_jumps(100);
    let mut cells = body(&world, FIRST);
    world.apply(Edit::Reverse { snake: FIRST }).unwrap();
    cells.reverse();
    assert_eq!((jumps(&world), &body(&world, FIRST)), (100, &cells));
    let mut loaded = World::try_from(world.to_setup()).unwrap();
    for left in (0..100).rev() {
        assert_eq!(world.step(Input::turn(Direction::Up)), loaded.step(Input::turn(Direction::Up)));
        assert_eq!(
            (world.snake(FIRST).vacated().map(|it| it.at), jumps(&world)),
            (cells.pop(), left)
        );
        assert_eq!(loaded.checksum(), world.checksum());
    }
}

#[test]
fn jumps_and_props_stop_at_their_limits() {
    let mut world = with_jumps(Edit::MAX_JUMPS as i32);
    world.step(Input::default());
    let jump = Edit::Jump { snake: FIRST, to: at(99, 0) };
    assert_eq!(world.apply(jump), Err(EditError::TooManyJumps(FIRST)));
    let edits: [fn(_) -> _; 2] =
        [|at| Edit::PlaceWall { at, prop: PROP }, |at| Edit::PlaceMark { at, prop: PROP }];
    for edit in edits {
        (0..1024).for_each(|n| world.apply(edit(at(20 + 2 * (n % 32), 2 * (n / 32)))).unwrap());
        assert_eq!(world.apply(edit(at(99, 99))), Err(EditError::TooManyProps));
    }
    let mut setup = world.to_setup();
    assert_eq!(World::try_from(setup.clone()).as_ref(), Ok(&world));
    setup.snakes[0].jumps.swap(0, 1);
    assert!(World::try_from(setup).is_err());
}

#[test]
fn a_game_starts_without_snakes_and_goes_on_while_empty() {
    let lives = Twists::built_in().only(|tag| tag.as_str() == "lives");
    let mut game = Game::from_world(World::vacant(Rules::duel(), 1), &lives).unwrap();
    for _ in 0..3 {
        assert_eq!(game.step(Input::default()).status(), Status::Running);
        assert_eq!((game.world().living().count(), game.world().food_count()), (0, 1));
        let start = game.world().fair_start(game.world().tick()).unwrap();
        game.apply(Edit::TakeSeat { snake: SECOND, start, length: 3 }).unwrap();
        assert_eq!((game.world().snake(SECOND).score(), &*game.figures()[1].value), (0, "3"));
        game.apply(Edit::AddScore { snake: SECOND, points: 9 }).unwrap();
        while !game.step(Input::default()).died(SECOND) {}
        assert_eq!(game.figures()[1].value, "2");
        game.apply(Edit::RemoveSnake { snake: SECOND }).unwrap();
    }
    assert_eq!(game.replay().verify().as_ref(), Ok(game.world()));
}

#[test]
fn every_twist_plays_on_as_seats_empty_and_fill() {
    for id in Twists::built_in().ids() {
        let twist = Twists::built_in().only(|tag| tag == id.tag());
        for world in [World::vacant(Rules::duel(), 1), World::new(Rules::duel(), 1)] {
            let mut game = Game::from_world(world, &twist).unwrap();
            for (tick, snake) in (0..60).zip([FIRST, SECOND].into_iter().cycle()) {
                let start = game.world().fair_start(tick).unwrap();
                let edits =
                    [Edit::RemoveSnake { snake }, Edit::TakeSeat { snake, start, length: 2 }];
                _ = game.apply(edits[usize::from(tick % 8 > 3)]);
                game.step(Input::default());
            }
            assert!(game.world().tick() > 30, "{id}");
            assert_eq!(game.replay().verify().as_ref(), Ok(game.world()));
        }
    }
}

/// Takes the second snake out on the first tick, and seats another on the third.
#[derive(Clone)]
struct Substitution;

impl Twist for Substitution {
    fn tag(&self) -> Tag {
        Tag::new("substitution")
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let (snake, start) = (SECOND, Start::new(at(3, 3), Direction::Right));
        match game.world().tick() {
            1 => game.edit(Edit::RemoveSnake { snake }),
            _ => game.world().tick() == 3 && game.edit(Edit::TakeSeat { snake, start, length: 1 }),
        };
    }
}

#[test]
fn a_removal_is_no_death_and_every_view_can_show_a_vacant_seat() {
    let twists = Twists::new().with(Substitution);
    let outcome = Game::new(Rules::duel(), 0, &twists).unwrap().step(Input::default());
    assert_eq!((outcome.died(SECOND), outcome.status()), (false, Status::Running));
    for view in [View::window(5), View::rich_window(5), View::planes(), View::rich_planes()] {
        let config = Config::new(Rules::duel())
            .view(view)
            .lineup(Lineup::new().twists(twists.clone()))
            .unwrap();
        let mut batch = Batch::<Turn>::new(config, 1);
        let mut out = batch.outputs();
        for is_alive in [false, false, true] {
            batch.step(&[Turn::Straight; 2], out.buffers()).unwrap();
            assert_eq!(out.alive(), [true, is_alive]);
        }
    }
}

#[test]
fn a_fair_start_keeps_off_hazards_and_away_from_heads() {
    let mut world = World::new(Rules::duel(), 0);
    for at in world.rules().size().positions().filter(|at| at.y % 2 == 0) {
        world.apply(Edit::SetHazard { at, layers: 1 }).unwrap();
    }
    for start in (0..100).map(|seed| world.fair_start(seed).unwrap()) {
        assert!(world.distance_to_heads(start.head()) >= 5 && world.runway(start, 8) == 8);
        assert_eq!(world.hazard_layers(start.head()), 0);
    }
}
