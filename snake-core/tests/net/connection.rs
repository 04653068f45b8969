//! What a client says of its connection, and what it sends to keep it.

use snake_core::net::{Connection, Format, Parting};
use snake_core::{Direction, Rules, Supply};

use crate::table::{Table, calm_rules, plan};
use crate::wires::{machine, ms};

fn lobby(people: usize) -> Table {
    Table::with_people(plan(&calm_rules(2), "zen", Format::Match), people)
}

#[test]
fn the_revision_moves_with_each_change_of_the_connection() {
    let mut table = lobby(0);
    table.join("", ms(40), ms(0));
    let state = |table: &Table| {
        let client = &table.guests[0].client;
        (std::mem::discriminant(&client.connection()), client.revision())
    };
    assert_eq!(table.guests[0].client.connection(), Connection::Joining);
    table.wait(ms(2000));
    table.guests[0].wire.cut(ms(5000), false);
    let (mut last, mut changes) = (state(&table), 0);
    while changes < 2 {
        table.step(table.net.now + ms(10));
        let now = state(&table);
        assert!(now.1 >= last.1 + u64::from(now.0 != last.0));
        (changes, last) = (changes + u32::from(now.0 != last.0), now);
    }
}

#[test]
fn a_quiet_lobby_costs_four_pings_and_one_change_a_second() {
    let mut table = lobby(0);
    table.join("", ms(10), ms(0));
    let counts =
        |table: &Table| (table.guests[0].wire.line().sent.len(), table.guests[0].client.revision());
    table.wait(ms(600));
    assert!(counts(&table).0 >= 10, "the first pings come faster");
    table.wait(ms(400));
    let before = counts(&table);
    table.wait(ms(3000));
    assert_eq!(counts(&table), (before.0 + 12, before.1 + 3));
}

#[test]
fn the_time_to_return_counts_down_from_the_loss() {
    let mut table = lobby(1);
    table.guests[0].wire.cut(ms(60_000), false);
    table.wait(ms(10_020));
    assert_eq!(table.guests[0].client.connection(), Connection::Returning(ms(20_000)));
    let sent = table.guests[0].wire.line().sent.len();
    table.guests[0].client.enter();
    assert_eq!(table.guests[0].wire.line().sent.len(), sent);
}

#[test]
fn a_client_that_is_dropped_leaves_at_once() {
    let mut table = lobby(3);
    table.guests[1].client.set_playing(false);
    table.guests.pop();
    table.wait(ms(300));
    let people = table.guests[0].client.members().iter().filter(|member| !member.is_bot());
    let people = people.map(|member| (member.id().to_string(), member.wants_to_play()));
    let ids = Vec::from_iter(people.map(|(id, plays)| (id.parse::<u32>().is_ok(), plays)));
    assert_eq!(ids, [(true, true), (true, false)]);
}

#[test]
fn someone_who_returns_gets_only_a_replay_that_they_have_missed() {
    const REPLAY: u8 = 8;
    let mut table = lobby(2);
    table.play();
    table.guests[1].wire.cut(ms(1000), false);
    table.wait(ms(100));
    table.net.host.stop();
    for expected in [1, 0] {
        table.guests[1].wire.line().overheard.clear();
        table.wait(ms(3000));
        let replays =
            table.guests[1].wire.line().overheard.iter().filter(|it| it[0] == REPLAY).count();
        assert_eq!(replays, expected);
        table.guests[1].wire.cut(ms(100), false);
    }
    assert!(table.guests[1].client.replay().is_some_and(|replay| replay.ticks() > 0));
}

#[test]
fn a_round_that_is_stopped_in_its_countdown_leaves_the_last_replay() {
    let mut table = lobby(2);
    table.play();
    table.net.host.stop();
    table.net.host.start();
    table.wait(ms(500));
    assert_eq!(table.guests[0].client.unfinished_replay(), None);
    table.net.host.stop();
    table.wait(ms(500));
    assert!(table.guests[0].client.replay().unwrap().ticks() > 0);
}

#[test]
fn an_unfinished_replay_has_the_names_and_the_new_food() {
    let rules: Rules =
        calm_rules(2).to_builder().supply(Supply::minimum_and_chance(1, 50)).build().unwrap();
    let mut table = Table::with_people(plan(&rules, "", Format::Match), 2);
    table.play();
    table.wait(ms(2000));
    let (replay, seen) =
        (table.guests[0].client.unfinished_replay().unwrap(), table.guests[0].round());
    assert!(seen.confirmed().food_count() > 3);
    assert!(replay.verify().unwrap().food().eq(seen.confirmed().food()));
    assert_eq!(replay.label("name 2"), Some("p1"));
}

#[test]
fn nothing_is_steered_while_a_snapshot_is_awaited() {
    let mut table = lobby(2);
    table.play();
    table.guests[0].wire.cut(ms(5000), false);
    table.wait(ms(100));
    assert!(!table.guests[0].client.steer(Direction::Up));
}

#[test]
fn the_host_says_when_a_connection_has_something_to_do() {
    let mut table = lobby(1);
    let (hello, host) = (table.guests[0].wire.line().sent[0].clone(), &mut table.net.host);
    let peer = host.connect(machine(2));
    assert!(!host.has_outgoing(peer));
    host.receive(peer, &hello);
    for _ in 0..2 {
        assert!(host.has_outgoing(peer));
        while host.has_outgoing(peer) && host.is_open(peer) {
            assert!(host.take_outgoing(peer).is_some());
        }
        host.close();
    }
    assert!(host.has_outgoing(peer) && !host.is_open(peer));
    table.wait(ms(100));
    assert_eq!(table.guests[0].parting(), Some(Parting::Closed));
}

#[test]
fn debug_output_shows_the_members_and_no_code() {
    let table = lobby(1);
    for text in [format!("{:?}", table.net.host), format!("{:?}", table.guests[0].client)] {
        assert!(text.contains("p0") && !text.contains("Code"), "{text}");
    }
}
