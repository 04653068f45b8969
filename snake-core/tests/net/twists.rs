//! What a client learns of twists whose code it lacks.

use snake_core::net::{Format, News, Plan};
use snake_core::twist::{Cue, Editor, Figure};
use snake_core::{
    Direction, Edit, Event, Item, Look, Position, Preset, Prop, Rgb, Rules, Size, SnakeId, Start,
    Tag, World,
};

use crate::script::{SCRIPT, Script, kill, table_with};
use crate::table::{Table, calm_rules};
use crate::wires::ms;

const FIRST: SnakeId = SnakeId::FIRST;
const SECOND: SnakeId = SnakeId::SECOND;

fn news(table: &mut Table) -> Vec<News> {
    table.until(|table| table.guests[0].round().confirmed().tick() > 30);
    std::iter::from_fn(|| table.guests[0].client.take_news()).collect()
}

fn ahead(world: &World, snake: SnakeId, cells: usize) -> Position {
    let snake = world.snake(snake);
    (0..cells).fold(snake.head(), |at, _| at.step(snake.heading()))
}

#[test]
fn the_lobby_says_what_will_be_played() {
    let mut plan = Plan::new(&calm_rules(2), &SCRIPT.twists(), Format::OpenField).unwrap();
    (plan.preset, plan.starts_with) = (Some("duel".parse().unwrap()), Some(99));
    let table = Table::with_people(plan, 1);
    let info = table.guests[0].client.info().unwrap();
    assert_eq!(info.preset(), "duel".parse::<Preset>().ok());
    assert_eq!((info.starts_with(), info.most_players()), (Some(8), 8));
    let twist = &info.twists()[0];
    assert_eq!(
        [twist.title().english(), twist.explanation().english()],
        ["script", "It is written."]
    );
}

#[test]
fn figures_come_change_and_go() {
    let mut table = table_with(SCRIPT, 2, 40);
    for (tick, count) in [(5, 2), (9, 2), (10, 1), (19, 1), (20, 3), (21, 3)] {
        table.until(|table| table.guests[0].round().confirmed().tick() == tick);
        let real: Vec<Figure> = table.net.host.game().unwrap().figures();
        assert_eq!((table.guests[0].round().figures(), real.len()), (&real[..], count));
    }
}

#[test]
fn each_death_comes_with_its_own_sentence_and_a_sound_is_passed_on() {
    let script = Script {
        after: |game, tick| match tick {
            8 => game.cue(Cue::Bonus),
            9 => [2, 3].into_iter().for_each(|index| kill(game, SnakeId::new(index).unwrap())),
            _ => {}
        },
        ..SCRIPT
    };
    let news = news(&mut table_with(script, 4, 40));
    assert_eq!((news.len(), &news[0]), (3, &News::Cue(Cue::Bonus)));
    for news in &news[1..] {
        let News::Died { death, explanation: Some(words), .. } = news else { panic!("{news:?}") };
        assert_eq!(words.english(), death.cell().to_string());
    }
}

#[test]
fn a_snake_that_is_only_moved_before_a_tick_has_not_died() {
    fn move_away(game: &mut Editor<'_>, snake: SnakeId) {
        kill(game, snake);
        let start = Start::new(ahead(game.world(), snake, 5), Direction::Right);
        assert!(game.edit(Edit::Revive { snake, start, length: 1 }));
    }
    let script = Script {
        before: |game, tick| match tick {
            8 => move_away(game, FIRST),
            12 => kill(game, SnakeId::new(2).unwrap()),
            _ => {}
        },
        after: |game, tick| {
            if tick == 8 {
                move_away(game, SECOND);
            }
        },
    };
    let dead = news(&mut table_with(script, 3, 40)).into_iter().map(|news| match news {
        News::Died { snake, .. } => snake.index(),
        _ => panic!("{news:?}"),
    });
    assert_eq!(Vec::from_iter(dead), [1, 2]);
}

#[test]
fn a_snake_that_is_turned_round_loses_the_turns_that_were_meant_for_it_before() {
    const TURNED_ON: u64 = 20;
    let after = |game: &mut Editor<'_>, tick| {
        assert!(tick != TURNED_ON || game.edit(Edit::Reverse { snake: FIRST }));
    };
    // The turns reach the host before that tick, or after it.
    for (seen, played) in [(TURNED_ON - 1, vec![Direction::Up]), (TURNED_ON + 2, vec![])] {
        let mut table = table_with(Script { after, ..SCRIPT }, 2, 600);
        table.until(|table| table.guests.iter().all(|it| it.round().world().tick() == seen));
        let back = table.guests[1].round().world().snake(SECOND).heading().opposite();
        for (guest, second_turn) in table.guests.iter_mut().zip([Direction::Right, back]) {
            assert!(guest.client.steer(Direction::Up) && guest.client.steer(second_turn));
        }
        table.until(|it| it.guests.iter().all(|it| it.round().confirmed().tick() == TURNED_ON));
        let heading =
            |guest: usize, snake| table.guests[guest].round().world().snake(snake).heading();
        let real = table.net.host.game().unwrap().world().snake(FIRST).heading();
        assert_eq!([heading(0, FIRST), heading(1, SECOND)], [real, back]);

        table.wait(ms(1500));
        let replay = table.net.host.game().unwrap().replay();
        let turns = |snake| Vec::from_iter(replay.inputs().filter_map(|it| it.turn_of(snake)));
        assert_eq!([turns(FIRST), turns(SECOND)], [played, vec![Direction::Up, back]]);
    }
}

#[test]
fn a_twists_wall_is_guessed_to_move_away_and_a_plain_one_to_stop_the_snake() {
    const BOX: Prop = Prop::new(Tag::new("box"), Look::new('B', Rgb(1, 2, 3)));
    let script = Script {
        after: |game, tick| {
            let [own, other] = [FIRST, SECOND].map(|snake| ahead(game.world(), snake, 10));
            let edits = [Edit::PlaceWall { at: own, prop: BOX }, Edit::AddWall { at: other }];
            assert!(tick != 1 || edits.into_iter().all(|edit| game.edit(edit)));
        },
        ..SCRIPT
    };
    let mut table = table_with(script, 2, 400);
    table.until(|table| table.guests.iter().all(|it| it.round().world().tick() == 11));
    let has_moved = |guest: usize, own| {
        let mut events = table.guests[guest].round().world().events();
        events.any(|event| matches!(event, Event::Moved { snake, .. } if snake == own))
    };
    assert_eq!([has_moved(0, FIRST), has_moved(1, SECOND)], [true, false]);
    let world = table.guests[0].round().world();
    assert_eq!(world.wall_prop_at(ahead(world, FIRST, 1)), Some(BOX));
}

#[test]
fn a_tick_with_too_many_edits_comes_as_a_snapshot() {
    let after = |game: &mut Editor<'_>, tick| {
        let count = if tick == 8 { 2000 } else { 0 };
        (0..count).for_each(|_| _ = game.edit(Edit::AddScore { snake: FIRST, points: 1 }));
    };
    let mut table = table_with(Script { after, ..SCRIPT }, 2, 40);
    table.wait(ms(2000));
    let guest = &table.guests[0];
    assert_eq!((guest.round().confirmed().snake(FIRST).score(), guest.client.mends()), (2000, 0));
}

#[test]
fn an_item_that_comes_and_goes_within_a_tick_leaves_no_food_behind() {
    let after = |game: &mut Editor<'_>, tick| {
        let at = ahead(game.world(), FIRST, 9);
        let edits = [Edit::PlaceItem { at, item: Item::new() }, Edit::RemoveFood { at }];
        assert!(tick != 8 || edits.into_iter().all(|edit| game.edit(edit)));
    };
    let mut table = table_with(Script { after, ..SCRIPT }, 2, 40);
    table.wait(ms(2000));
    let guest = &table.guests[0];
    assert_eq!((guest.round().confirmed().food_count(), guest.client.mends()), (0, 0));
}

#[test]
fn a_field_shrinks_on_the_hosts_side_among_edits_too() {
    let before =
        |game: &mut Editor<'_>, _| _ = game.edit(Edit::AddScore { snake: FIRST, points: 1 });
    let twists = Script { before, after: before }.twists();
    let rules = Rules::battlesnake().to_builder().size(Size::new(40, 40)).wrap(true).snakes(2);
    let rules = rules.shrink_every(1.try_into().ok()).build().unwrap();
    let mut table = Table::with_people(Plan::new(&rules, &twists, Format::Match).unwrap(), 2);
    table.play();
    let side = |world: &World| world.events().find(|it| matches!(it, Event::AreaShrank { .. }));
    for tick in 4..10 {
        table.until(|table| table.guests[0].round().confirmed().tick() == tick);
        let real = side(table.net.host.game().unwrap().world()).unwrap();
        assert_eq!(side(table.guests[0].round().confirmed()), Some(real));
    }
}
