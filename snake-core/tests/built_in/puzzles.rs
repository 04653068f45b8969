//! `portal`, `key`, `sokoban` and `remains`, and what bots and masks know of a twist.

use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::batch::Mask;
use snake_core::twist::{Editor, Twist};

use crate::*;

fn at(x: i32, y: i32) -> Position {
    Position::new(x, y)
}

#[test]
fn a_head_comes_out_at_the_other_fruit_and_a_new_pair_lies_far_away() {
    let (mut game, mut jumps) = (classic("portal", 1), 0);
    let mut before = game.world().clone();
    play(&mut game, BotKind::Hunter, 400, |game| {
        let (world, snake) = (game.world(), game.world().snake(FIRST));
        if meal(game).is_some() {
            jumps += 1;
            let eaten = before.landing(before.snake(FIRST).head(), snake.heading());
            assert!(before.item_at(snake.head()).is_some() && Some(snake.head()) != eaten);
            assert_eq!((snake.score(), snake.length()), (jumps, 3 + jumps));
            assert!(world.food().all(|(at, _)| at.distance(snake.head()) > 3));
        }
        assert_eq!(world.food_count(), 2);
        before.clone_from(world);
    });
    assert!(jumps > 20, "{jumps}");
}

#[test]
fn a_key_turns_the_lock_into_fruit_which_brings_the_next_pair() {
    let mut game = classic("key", 1);
    let mut lock = game.world().wall_props().next().unwrap().0;
    play(&mut game, BotKind::Hunter, 400, |game| {
        let world = game.world();
        match meal(game) {
            Some(Some(_key)) => {
                assert_eq!((world.cell(lock), world.food_count()), (Cell::Food(FoodId::FIRST), 1));
            }
            Some(None) => lock = world.wall_props().next().unwrap().0,
            None => assert_eq!(world.wall_props().count(), world.items().count()),
        }
    });
    assert!(game.world().snake(FIRST).score() > 8);
}

/// The snake is at (10, 10) and heads right.
fn sokoban(box_at: Position, goal: Position) -> Game {
    let mut game = classic("sokoban", 1);
    let (from, (old, prop)) =
        (game.world().wall_props().next().unwrap().0, game.world().marks().next().unwrap());
    for edit in [
        Edit::MoveWall { from, to: box_at },
        Edit::RemoveMark { at: old },
        Edit::PlaceMark { at: goal, prop },
    ] {
        game.apply(edit).unwrap();
    }
    game
}

#[test]
fn a_box_on_its_goal_becomes_fruit() {
    let mut game = sokoban(at(11, 10), at(13, 10));
    assert!(
        game.legal_moves(FIRST).contains(Right) && !game.world().safe_moves(FIRST).contains(Right)
    );
    (0..2).for_each(|_| _ = game.step(Input::default()));
    assert_eq!(
        (game.world().cell(at(13, 10)), game.world().marks().count()),
        (Cell::Food(FoodId::FIRST), 0)
    );
    assert!(game.step(Input::default()).ate(FIRST) && game.world().wall_props().count() == 1);
}

#[test]
fn a_box_that_is_pushed_into_a_wall_kills_and_one_off_the_edge_returns() {
    let mut game = sokoban(at(11, 10), at(3, 3));
    let mut walled = game.clone();
    walled.apply(Edit::AddWall { at: at(12, 10) }).unwrap();
    assert_eq!(Vec::from_iter(walled.legal_moves(FIRST)), [Up, Down]);
    assert!(walled.step(Input::default()).is_over());
    let death = walled.world().snake(FIRST).death().unwrap();
    assert_eq!(walled.explain_death(death).unwrap().english(), "The box would not move.");

    (0..9).for_each(|_| assert!(!game.step(Input::default()).is_over()));
    let (returned, _) = game.world().wall_props().next().unwrap();
    assert!(game.world().snake(FIRST).head() == at(19, 10) && returned.x < 19);
}

#[test]
fn a_box_that_is_stuck_returns_elsewhere() {
    let mut game = sokoban(at(0, 0), at(3, 3));
    for turn in [Up, Left, Down, Right].into_iter().cycle().take(81) {
        assert!(game.world().wall_prop_at(at(0, 0)).is_some());
        game.step(Input::turn(turn));
    }
    assert_eq!((game.world().cell(at(0, 0)), game.world().wall_props().count()), (Cell::Empty, 1));
}

#[test]
fn every_other_segment_of_a_dead_snake_becomes_food_once() {
    let rules = Rules::builder().snakes(3).start_length(5).build().unwrap();
    let mut game = Game::new(rules, 1, &twists("remains")).unwrap();
    let cells = Vec::from_iter(game.world().snake(FIRST).cells());
    game.apply(Edit::Kill { snake: FIRST, reason: None }).unwrap();
    game.step(Input::default());
    assert!(game.world().item_at(cells[3]).is_some() && game.world().items().count() == 2);
    game.apply(Edit::RemoveFood { at: cells[1] }).unwrap();
    game.step(Input::default());
    assert_eq!(game.world().items().count(), 1);
}

#[test]
fn every_bot_that_seeks_food_scores_alone_among_rivals_and_on_every_level() {
    let levels =
        Level::built_in_names().map(|name| Rules::builder().level(&Level::built_in(name).unwrap()));
    let others = [
        Rules::duel().to_builder(),
        Rules::builder().wrap(true),
        Rules::builder().size(Size::new(5, 4)),
    ];
    let bots = [BotKind::Greedy, BotKind::Solver, BotKind::Hunter].into_iter().cycle();
    for (rules, bot) in levels.chain(others).map(|it| it.build().unwrap()).zip(bots) {
        for name in ["portal", "key", "sokoban", "remains lives"] {
            let mut game = Game::new(rules.clone(), 2, &twists(name)).unwrap();
            play(&mut game, bot, 400, |_| {});
            let points: u32 = game.world().snakes().map(|snake| snake.score()).sum();
            assert!(points >= 2, "{bot} has {points} in {game:?}");
        }
    }
}

/// Snakes dig through inner walls.
#[derive(Clone)]
struct Digging;

fn wall_ahead(world: &World, snake: SnakeId, way: Direction) -> Option<Edit> {
    let edit = Edit::RemoveWall { at: world.landing(world.snake(snake).head(), way)? };
    world.check(edit).is_ok().then_some(edit)
}

impl Twist for Digging {
    fn tag(&self) -> Tag {
        Tag::new("digging")
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        // The food stays within reach, but only by a way round that takes too long.
        game.stop_supply();
        (1..20).for_each(|y| _ = game.edit(Edit::AddWall { at: at(11, y) }));
        game.edit(Edit::PlaceFood { at: at(13, 10), kind: FoodId::FIRST });
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        let way = game.world().way_under(FIRST, input);
        way.and_then(|way| wall_ahead(game.world(), FIRST, way)).map(|edit| game.edit(edit));
        input
    }

    fn legal_moves(&self, world: &World, snake: SnakeId, moves: Directions) -> Directions {
        let digs =
            Direction::ALL.into_iter().filter(|&way| wall_ahead(world, snake, way).is_some());
        digs.chain(moves).collect()
    }
}

#[test]
fn bots_and_masks_take_a_move_that_only_a_twist_makes_legal() {
    let twists = Twists::new().with(Digging);
    let mut game = Game::new(Rules::classic(), 0, &twists).unwrap();
    play(&mut game, BotKind::Greedy, 3, |_| {});
    assert_eq!(game.world().snake(FIRST).score(), 1);

    let game = Game::new(Rules::classic(), 0, &twists).unwrap();
    assert_eq!(Mask::default().of::<Direction, _>(&game, FIRST), [true, true, false, true]);
}

#[test]
fn poison_that_a_snake_cannot_pay_for_and_a_crash_of_the_mirror_image_are_not_legal() {
    let short = Rules::builder().start_length(2).build().unwrap();
    for (names, is_legal) in [("poison", false), ("poison zen", true)] {
        let mut game = Game::new(short.clone(), 0, &twists(names)).unwrap();
        let (from, _) = game.world().items().next().unwrap();
        game.apply(Edit::MoveFood { from, to: at(11, 10) }).unwrap();
        assert_eq!(game.legal_moves(FIRST).contains(Right), is_legal);
        assert_eq!(game.step(Input::default()).died(FIRST), !is_legal);
    }
    let mut game = classic("mirror", 0);
    let ahead = game.world().snake(SnakeId::SECOND).head().step(Left);
    game.apply(Edit::AddWall { at: ahead }).unwrap();
    assert_eq!(Vec::from_iter(game.legal_moves(FIRST)), [Up, Down]);
}

#[test]
fn a_legend_has_every_look_that_a_twist_shows() {
    let mut seen = 0;
    for (id, snakes) in Twists::built_in().ids().flat_map(|id| [(id.clone(), 1), (id, 3)]) {
        let (rules, twist) =
            (Rules::builder().snakes(snakes).build().unwrap(), twists(id.tag().as_str()));
        let legend = Vec::from_iter(twist.legend(id.tag(), &rules).into_iter().map(|it| it.look));
        assert!(id.tag().as_str() != "power" || legend.len() == 2 + snakes);
        play(&mut Game::new(rules, 1, &twist).unwrap(), BotKind::Greedy, 300, |game| {
            let props = game.world().wall_props().chain(game.world().marks()).map(|it| it.1.look());
            for look in game.world().items().filter_map(|it| it.1.look()).chain(props) {
                assert!(legend.contains(&look), "{id}: {look:?}");
                seen += 1;
            }
        });
    }
    assert!(seen > 1000, "{seen}");
}
