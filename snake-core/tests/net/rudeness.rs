//! A client that is slow, silent or rude, and a host that is hostile.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::net::{
    Connection, Format, MAX_BYTES_TO_CLIENT, MAX_BYTES_TO_HOST, Outgoing, Parting, Socket,
};
use snake_core::{Direction, Rules};

use crate::table::{Table, calm_rules, plan};
use crate::wires::{machine, ms};

fn game(people: usize) -> Table {
    let mut table = Table::with_people(plan(&calm_rules(2), "zen", Format::Match), people);
    table.play();
    table
}

#[test]
fn a_client_that_never_reads_has_a_bounded_queue() {
    let mut table = game(1);
    let [hello, ping] = [0, 2].map(|index| table.guests[0].wire.line().sent[index].clone());
    let peer = table.net.host.connect(machine(2));
    table.net.host.receive(peer, &hello);
    let mut seconds = 0;
    while table.net.host.is_open(peer) {
        table.wait(ms(1000));
        table.net.host.receive(peer, &ping);
        seconds += 1;
    }
    assert!((40..60).contains(&seconds), "{seconds}");
    assert_eq!(table.net.host.take_outgoing(peer), Some(Outgoing::Close));
    assert!(table.guests[0].round().confirmed().tick() > 8 * seconds);
}

#[test]
fn a_flood_a_long_message_and_nonsense_each_cost_the_connection() {
    for (message, count) in
        [(None, 302), (Some(vec![0; MAX_BYTES_TO_HOST + 1]), 1), (Some(vec![99]), 1)]
    {
        let mut table = game(2);
        let (ping, peer) = {
            let line = table.guests[1].wire.line();
            (line.sent[2].clone(), line.peer.unwrap())
        };
        for _ in 0..count {
            table.net.host.receive(peer, message.as_ref().unwrap_or(&ping));
        }
        assert!(!table.net.host.is_open(peer));
        let before = table.tick();
        table.wait(ms(1200));
        assert_eq!(
            (table.tick(), table.guests[0].client.connection()),
            (before + 10, Connection::Joined)
        );
    }
}

#[test]
fn idle_connections_are_few_and_brief_and_keep_nobody_out() {
    let mut table = game(1);
    let idle = Vec::from_iter((0..500).map(|_| table.net.host.connect(machine(2))));
    let open = |table: &Table| idle.iter().filter(|&&peer| table.net.host.is_open(peer)).count();
    assert_eq!(open(&table), 64);
    let guest = table.join("", ms(40), ms(0));
    table.wait(ms(4900));
    assert_eq!((open(&table), table.guests[guest].client.connection()), (63, Connection::Joined));
    table.wait(ms(200));
    assert_eq!(open(&table), 0);
}

#[test]
fn a_client_that_keeps_asking_gets_one_snapshot_a_second() {
    const MEND: u8 = 4;
    const SNAPSHOT: u8 = 6;
    let mut table = game(2);
    table.guests[1].wire.line().overheard.clear();
    for _ in 0..100 {
        table.guests[1].wire.send(vec![MEND]);
        table.wait(ms(30));
    }
    let overheard = &table.guests[1].wire.line().overheard;
    assert_eq!(overheard.iter().filter(|message| message[0] == SNAPSHOT).count(), 3);
}

#[test]
fn a_client_that_keeps_changing_its_mind_costs_the_others_little() {
    let mut table = Table::with_people(plan(&calm_rules(2), "", Format::Match), 8);
    table.guests[7].wire.line().overheard.clear();
    for step in 0..150 {
        table.guests[0].client.set_playing(step % 2 == 1);
        table.wait(ms(20));
    }
    assert!(table.guests[7].wire.line().overheard.concat().len() < 3 * 2000);
    table.wait(ms(300));
    assert_eq!(table.guests[7].client.members(), table.net.host.members());
}

#[test]
fn a_watcher_who_repeats_a_players_turn_steers_nothing() {
    let mut table = game(1);
    let watcher = table.join("", ms(40), ms(0));
    table.wait(ms(200));
    table.guests[0].wire.line().stalled_until = table.net.now + ms(900);
    assert!(table.guests[0].client.steer(Direction::Up));
    let turn = table.guests[0].wire.line().sent.last().unwrap().clone();
    table.guests[watcher].wire.send(turn);
    let heading =
        |table: &Table| table.net.host.game().unwrap().world().snakes().next().unwrap().heading();
    table.wait(ms(800));
    assert_eq!(heading(&table), Direction::Right);
    table.wait(ms(400));
    assert_eq!(heading(&table), Direction::Up);
}

#[test]
fn a_damaged_tick_is_mended_by_a_snapshot_and_counted() {
    let (mut table, mut is_first) = (game(2), true);
    table.guests[1].wire.line().tamper =
        Some(Box::new(move |bytes| bytes[0] != 0 || !std::mem::take(&mut is_first)));
    table.wait(ms(1000));
    assert_eq!([0, 1].map(|it| table.guests[it].client.mends()), [0, 1]);
    assert_eq!(table.net.host.mends(), 1);
    assert_eq!(table.guests[0].round().confirmed(), table.guests[1].round().confirmed());
}

#[test]
fn a_client_leaves_a_host_that_sends_too_much() {
    for size in [MAX_BYTES_TO_CLIENT + 1, 0] {
        let mut table = game(1);
        table.guests[0].wire.line().tamper = Some(Box::new(move |bytes| {
            bytes.resize(size, 0);
            true
        }));
        table.wait(ms(300));
        assert_eq!(table.guests[0].parting(), Some(Parting::Broken));
    }
    let mut table = game(1);
    for _ in 0..100 {
        table.net.host.stop();
        table.net.host.start();
        table.net.run_host();
    }
    table.wait(ms(100));
    assert_eq!(table.guests[0].parting(), Some(Parting::Broken));
}

#[test]
fn no_changed_byte_of_a_host_makes_a_client_panic() {
    let mut survivors = 0;
    for seed in 0..300 {
        let plan = plan(&Rules::battlesnake(), "lives power portal", Format::OpenField);
        let (mut table, mut random) = (Table::new(plan, seed), ChaCha8Rng::seed_from_u64(seed));
        table.join("", ms(200), ms(0));
        table.guests[0].wire.line().tamper = Some(Box::new(move |bytes| {
            let place = random.random_range(0..bytes.len().max(400));
            bytes
                .get_mut(place)
                .into_iter()
                .for_each(|byte| *byte ^= 1 << random.random_range(0..8));
            true
        }));
        table.wait(ms(500));
        table.play();
        for to in Direction::ALL.repeat(3) {
            table.guests[0].client.steer(to);
            table.wait(ms(200));
        }
        assert!(table.guests[0].client.unfinished_replay().is_none_or(|it| it.verify().is_ok()));
        survivors += u32::from(table.guests[0].client.round().is_some());
    }
    assert!((30..270).contains(&survivors), "{survivors}");
}
