//! Who gets in.

use snake_core::net::{
    Address, Client, Connection, Format, MAX_PEOPLE, PROTOCOL_VERSION, Parting, Socket,
};

use crate::table::{Table, calm_rules, plan};
use crate::wires::{machine, ms};

fn lobby(people: usize) -> Table {
    Table::with_people(plan(&calm_rules(2), "", Format::Match), people)
}

fn join_at(table: &mut Table, address: Address) -> usize {
    let wire = table.net.wire(ms(10), ms(0));
    table.seat(Client::new(address, "guest", wire.clone()), wire)
}

#[test]
fn a_wrong_code_gets_one_refusal_and_nothing_of_the_game() {
    let mut table = lobby(1);
    table.play();
    let guest = join_at(&mut table, "host/00000000".parse().unwrap());
    table.wait(ms(2000));
    assert_eq!(table.guests[guest].parting(), Some(Parting::WrongCode));
    assert_eq!(table.guests[guest].wire.line().overheard.concat().len(), 8);
    assert_eq!(table.net.host.members().len(), 2);
}

#[test]
fn guessing_is_slow_and_keeps_nobody_from_returning() {
    let mut table = lobby(1);
    let wrong: Address = "host/00000000".parse().unwrap();
    for step in 0..40 {
        if step == 20 {
            table.guests[0].wire.cut(ms(0), false);
        }
        for number in 0..10 {
            let guest = join_at(&mut table, wrong.clone());
            table.guests[guest].wire.line().machine = machine(number);
        }
        table.wait(ms(50));
    }
    let count = |parting: Parting| {
        table.guests.iter().filter(|guest| guest.parting() == Some(parting.clone())).count()
    };
    // A hundred at once, and twenty in each of two seconds.
    assert!((135..=142).contains(&count(Parting::WrongCode)), "{}", count(Parting::WrongCode));
    assert_eq!(count(Parting::WrongCode) + count(Parting::Busy), 400);
    assert_eq!(table.guests[0].client.connection(), Connection::Joined);
}

#[test]
fn one_machine_that_keeps_guessing_keeps_no_other_out() {
    let (mut table, wrong) = (lobby(0), "host/00000000".parse::<Address>().unwrap());
    for step in 0..100 {
        (0..10).for_each(|_| _ = join_at(&mut table, wrong.clone()));
        if step % 10 == 5 {
            let friend = table.join("", ms(40), ms(0));
            table.guests[friend].wire.line().machine = machine(2);
        }
        table.wait(ms(50));
    }
    assert_eq!(table.net.host.members().iter().filter(|it| !it.is_bot()).count(), 10);
}

#[test]
fn eight_play_and_32_watch_and_no_more_get_in() {
    let mut table = lobby(MAX_PEOPLE + 1);
    table.play();
    let playing = table.guests.iter().filter(|guest| guest.client.snake().is_some());
    assert_eq!(playing.count(), 8);
    assert!(table.guests[..MAX_PEOPLE].iter().all(|guest| guest.round().confirmed().tick() > 0));
    assert_eq!(table.guests[MAX_PEOPLE].parting(), Some(Parting::Full));
}

#[test]
fn someone_who_is_removed_stays_out_and_the_others_can_still_return() {
    let mut table = lobby(3);
    table.play();
    let (old, rude) = (table.net.address(), table.guests[1].client.you().unwrap().id());
    table.net.host.remove(rude);
    table.guests[2].wire.cut(ms(100), false);
    let again = join_at(&mut table, old);
    let new = table.join("new", ms(10), ms(0));
    table.wait(ms(1500));
    assert_eq!(table.guests[1].parting(), Some(Parting::Removed));
    assert_eq!(table.guests[again].parting(), Some(Parting::WrongCode));
    assert!([2, new].iter().all(|&it| table.guests[it].client.connection() == Connection::Joined));
    assert!(table.guests[0].round().confirmed().snakes().nth(1).unwrap().is_vacant());
}

#[test]
fn another_version_is_told_both_on_either_side() {
    let mut table = lobby(0);
    let mut later = table.net.wire(ms(10), ms(0));
    later.open("");
    later.send(b"SNAK\x09\x00 whatever a later version says".into());
    let client = table.join("old", ms(10), ms(0));
    table.guests[client].wire.line().tamper = Some(Box::new(|bytes| {
        *bytes = b"SNAK\x07\x00 something new".into();
        true
    }));
    table.wait(ms(100));
    let answer = String::from_utf8_lossy(&later.line().overheard[0]).into_owned();
    let parting = table.guests[client].parting().unwrap().to_string();
    let own = format!("version {PROTOCOL_VERSION}");
    assert!(answer.contains(&own) && answer.contains("version 9"), "{answer}");
    assert!(parting.contains(&own) && parting.contains("version 7"), "{parting}");
}

#[test]
fn names_stay_short_printable_and_distinct() {
    let mut table = lobby(0);
    let long = "蛇".repeat(100);
    for name in ["a", " a ", "\x1b[2Jb\n\u{202E}", "", "", &long, &long] {
        table.join(name, ms(10), ms(0));
    }
    table.wait(ms(300));
    let people = table.guests[0].client.members().iter().filter(|member| !member.is_bot());
    let cut = ["蛇".repeat(21), "蛇".repeat(20) + " 2"];
    let names = ["a", "a 2", "?[2Jb??", "", "", &cut[0], &cut[1]];
    assert_eq!(Vec::from_iter(people.map(|member| member.name())), names);
}

#[test]
fn a_host_that_is_not_there_is_given_up() {
    let mut table = lobby(0);
    let wire = table.net.wire(ms(10), ms(0));
    wire.line().dead_until = ms(60_000);
    table.seat(Client::new(table.net.address(), "", wire.clone()), wire);
    let waited = table.until(|table| table.guests[0].parting().is_some());
    assert!(matches!(table.guests[0].parting(), Some(Parting::Unreachable(_))));
    assert!((ms(10_000)..=ms(10_500)).contains(&waited));
}
