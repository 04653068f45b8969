//! What a player sees of their own turns, and what that costs.

use snake_core::net::{Format, Round};
use snake_core::{Direction, Event, Position, Rules, Size, SnakeId, Start};

use crate::table::{Table, calm_rules, plan};
use crate::wires::ms;

const OWN: SnakeId = SnakeId::FIRST;

fn alone(rules: &Rules, twists: &str, round_trip: u64) -> Table {
    let mut table = Table::new(plan(rules, twists, Format::Match), round_trip);
    table.join("", ms(round_trip), ms(0));
    table.wait(ms(4 * round_trip + 500));
    table.play();
    table
}

fn shown_tick(table: &Table) -> u64 {
    table.guests[0].round().world().tick()
}

#[test]
fn two_quick_turns_show_on_the_next_two_ticks_and_count_there_whatever_the_lag() {
    for round_trip in [0, 20, 150, 400, 1000, 2500] {
        let mut table = alone(&calm_rules(1), "", round_trip);
        let mut wanted = Vec::new();
        for (pause, side) in
            [0, 7, 61, 119].into_iter().zip([Direction::Up, Direction::Down].repeat(2))
        {
            table.wait(ms(240 + pause));
            let (tick, heading) =
                (shown_tick(&table), table.guests[0].round().world().snake(OWN).heading());
            let client = &mut table.guests[0].client;
            assert!(!client.steer(heading) && !client.steer(heading.opposite()));
            assert!(client.steer(side) && client.steer(heading));
            for (tick, way) in [(tick + 1, side), (tick + 2, heading)] {
                table.until(|table| shown_tick(table) == tick);
                assert_eq!(table.guests[0].round().world().snake(OWN).heading(), way);
                wanted.push((tick, way));
            }
        }
        table.wait(ms(round_trip + 200));
        let replay = table.net.host.game().unwrap().replay();
        let played =
            (1..).zip(replay.inputs()).filter_map(|(tick, it)| Some((tick, it.turn_of(OWN)?)));
        assert_eq!(Vec::from_iter(played), wanted, "at {round_trip} ms");
    }
}

#[test]
fn turns_that_are_held_up_still_count_one_after_the_other() {
    let mut table = alone(&calm_rules(1), "", 100);
    table.guests[0].wire.line().stalled_until = table.net.now + ms(700);
    assert!([Direction::Up, Direction::Left].iter().all(|&to| table.guests[0].client.steer(to)));
    table.wait(ms(1500));
    let replay = table.net.host.game().unwrap().replay();
    let turns = Vec::from_iter(replay.inputs().filter_map(|input| input.turn_of(OWN)));
    assert_eq!(turns, [Direction::Up, Direction::Left]);
    assert_eq!(table.guests[0].round().world().snake(OWN).heading(), Direction::Left);
}

#[test]
fn the_first_move_can_be_chosen_again_during_the_countdown() {
    let mut table = Table::with_people(plan(&calm_rules(1), "", Format::Match), 1);
    table.net.host.start();
    table.wait(ms(500));
    assert!((ms(2300)..ms(2500)).contains(&table.guests[0].round().countdown().unwrap()));
    for to in [Direction::Up, Direction::Right, Direction::Down, Direction::Up, Direction::Down] {
        assert!(table.guests[0].client.steer(to));
    }
    table.wait(ms(3000));
    let replay = table.net.host.game().unwrap().replay();
    let turns = Vec::from_iter(replay.inputs().map(|input| input.turn_of(OWN)).take(2));
    assert_eq!(turns, [Some(Direction::Down), None]);
}

#[test]
fn nobody_is_shown_dead_before_the_host_says_so_and_a_wait_is_foreseen() {
    let mut table = alone(&Rules::classic(), "lives", 300);
    let mut stood = 0;
    for tick in shown_tick(&table) + 1..30 {
        table.until(|table| shown_tick(table) == tick);
        let (shown, confirmed) =
            (table.guests[0].round().world(), table.guests[0].round().confirmed());
        assert!(shown.snake(OWN).is_alive() && shown.tick() > confirmed.tick() + 1);
        let has_moved = shown.events().any(|event| matches!(event, Event::Moved { .. }));
        stood += u64::from(!has_moved);
        // It hits the wall on tick 10, and then waits for ten ticks.
        assert_eq!(has_moved, !(10..=20).contains(&tick), "tick {tick}");
    }
    assert_eq!(stood, 11);
}

#[test]
fn a_bot_needs_no_correction_while_the_lag_is_less_than_a_tick() {
    let rules = calm_rules(3).to_builder().supply(snake_core::Supply::minimum_and_chance(9, 0));
    let mut table = alone(&rules.build().unwrap(), "zen", 60);
    let mut headings = std::collections::BTreeSet::new();
    for tick in shown_tick(&table) + 1..60 {
        table.until(|table| shown_tick(table) == tick);
        assert_eq!(table.guests[0].round().confirmed().tick(), tick - 1);
        let guessed = table.guests[0].round().world().snake(SnakeId::SECOND);
        let guessed = (guessed.head(), guessed.heading());
        table.until(|table| table.tick() == tick);
        assert_eq!(table.net.host.game().unwrap().world().snake(SnakeId::SECOND).head(), guessed.0);
        headings.insert(guessed.1 as u8);
    }
    assert!(headings.len() > 2);
}

#[test]
fn the_board_stops_when_the_host_falls_silent() {
    let mut table = alone(&calm_rules(1), "", 100);
    let before = shown_tick(&table);
    table.guests[0].wire.line().stalled_until = table.net.now + ms(3500);
    table.wait(ms(3000));
    assert!((7..=10).contains(&(shown_tick(&table) - before)));
}

#[test]
fn a_full_room_on_40x30_sends_each_client_less_than_2_kb_a_second() {
    let rules = Rules::builder().size(Size::new(40, 30)).wrap(true).build().unwrap();
    for twists in ["", "bonus poison power winged lives sprint"] {
        let mut table = Table::with_people(plan(&rules, twists, Format::OpenField), 40);
        table.net.host.start();
        for step in 0..200 {
            table.wait(ms(150));
            for (index, guest) in table.guests.iter_mut().enumerate().take(8) {
                guest.client.steer(Direction::ALL[(step * 7 / (index + 2) + index) % 4]);
                guest.client.enter();
            }
        }
        table.net.host.stop();
        table.wait(ms(100));
        let line = table.guests[0].wire.line();
        // A WebSocket adds two bytes to a short message of the host, and six to one of a client.
        let bytes =
            |messages: &[Vec<u8>], frame| messages.iter().map(|it| it.len() + frame).sum::<usize>();
        let each_second = (bytes(&line.overheard, 2) + bytes(&line.sent, 6)) / 30;
        println!("{each_second} bytes a second under {twists:?}");
        assert!(each_second < 2000 && table.guests[0].client.replay().unwrap().ticks() > 200);
    }
}

#[test]
fn progress_runs_evenly_from_one_shown_tick_to_the_next() {
    let mut table = alone(&calm_rules(1), "", 100);
    let next = shown_tick(&table) + 1;
    table.until(|table| shown_tick(table) == next);
    for (pause, percent) in [(0, 0), (30, 25), (60, 75), (60, 25)] {
        table.wait(ms(pause));
        assert_eq!((100.0 * table.guests[0].round().progress()).round() as u32, percent);
    }
    table.guests[0].wire.line().stalled_until = table.net.now + ms(3500);
    table.wait(ms(3000));
    assert_eq!(table.guests[0].round().progress(), 1.0);
}

#[test]
fn three_turns_are_queued_and_no_more() {
    let mut table = alone(&calm_rules(1), "", 100);
    let turns = [Direction::Up, Direction::Right, Direction::Down, Direction::Right];
    assert_eq!(turns.map(|to| table.guests[0].client.steer(to)), [true, true, true, false]);
}

#[test]
fn a_watcher_and_a_dead_player_see_only_what_is_confirmed() {
    let mut table = Table::with_people(plan(&Rules::battlesnake(), "", Format::OpenField), 2);
    table.guests.iter().for_each(|guest| guest.wire.line().delay = ms(300));
    table.guests[1].client.set_playing(false);
    table.wait(ms(9000));
    table.play();
    table.until(|table| !table.guests[0].round().confirmed().snake(OWN).is_alive());
    for _ in 0..2 {
        table.wait(ms(2000));
        let ticks = |round: &Round| round.world().tick() - round.confirmed().tick();
        assert!(table.guests.iter().all(|guest| ticks(guest.round()) == 0));
    }
}

#[test]
fn a_host_makes_up_for_a_short_delay_and_not_for_a_stall() {
    for (late, ticks_after) in [(40, 1), (60, 0), (5000, 0)] {
        let mut table = alone(&calm_rules(1), "", 0);
        let next = table.tick() + 1;
        table.until(|table| table.tick() == next);
        table.net.host.advance(ms(120 + late));
        assert_eq!(table.tick(), next + 1);
        table.net.host.advance(ms(90));
        assert_eq!(table.tick(), next + 1 + ticks_after, "{late}");
    }
}

#[test]
fn a_rival_is_guessed_to_take_its_only_way_and_to_give_way() {
    let rules = |starts: [(i32, i32, Direction); 2]| {
        let starts = starts.map(|(x, y, heading)| Start::new(Position::new(x, y), heading));
        calm_rules(2).to_builder().wrap(false).starts(starts).build().unwrap()
    };
    let shown = |rules: Rules, tick| {
        let mut table = Table::with_people(plan(&rules, "", Format::Match), 2);
        table.guests[0].wire.line().delay = ms(200);
        table.wait(ms(9000));
        table.net.host.start();
        table.until(|table| table.guests[0].client.round().is_some());
        table.until(|table| shown_tick(table) == tick);
        Vec::from_iter(
            table.guests[0].round().world().snakes().map(|it| (it.head().x, it.head().y)),
        )
    };
    let in_corners = rules([(34, 0, Direction::Right), (34, 29, Direction::Right)]);
    assert_eq!(shown(in_corners, 6), [(39, 0), (39, 28)]);
    let crossing = rules([(4, 10, Direction::Right), (10, 4, Direction::Down)]);
    assert_eq!(shown(crossing, 6), [(10, 10), (10, 9)]);
}

#[test]
fn the_revision_moves_with_each_guessed_tick() {
    let mut table = alone(&calm_rules(1), "", 100);
    table.guests[0].wire.line().stalled_until = table.net.now + ms(3500);
    let before = table.guests[0].client.revision();
    table.wait(ms(600));
    assert_eq!(table.guests[0].client.revision(), before + 5);
}

#[test]
fn a_turn_may_lead_into_a_wall_but_never_back_into_the_neck() {
    let start = Start::new(Position::new(3, 0), Direction::Right);
    let rules = calm_rules(1).to_builder().wrap(false).starts([start]).build().unwrap();
    let mut table = alone(&rules, "", 100);
    table.guests[0].wire.line().dead_until = table.net.now + ms(1);
    assert!(table.guests[0].client.steer(Direction::Down));
    table.wait(ms(1));
    assert!(table.guests[0].client.steer(Direction::Left));
    table.wait(ms(1000));
    assert!(table.guests[0].client.steer(Direction::Up));
    table.wait(ms(1000));
    let replay = table.net.host.take_replay().unwrap();
    assert!(replay.inputs().filter_map(|input| input.turn_of(OWN)).eq([Direction::Up]));
}
