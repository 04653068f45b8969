//! Matches and open fields, with people who come, drop out and go.

use snake_core::bot::{Bot, Budget, NamedBot};
use snake_core::net::{Connection, Format, News, Parting, Plan, PlanError};
use snake_core::twist::{Game, Twists};
use snake_core::{Cause, Direction, Playback, Rules, Size, SnakeId, World};

use crate::table::{Table, calm_rules, plan};
use crate::wires::ms;

const SECOND: SnakeId = SnakeId::SECOND;

fn has_verdict(table: &Table) -> bool {
    table.guests[0].client.round().is_some_and(|round| round.verdict().is_some())
}

#[test]
fn the_lobby_shows_everyone_their_seat_and_their_ping_and_fills_spare_seats_with_bots() {
    let mut table = Table::with_people(plan(&Rules::battlesnake(), "", Format::Match), 2);
    table.join("far", ms(200), ms(0));
    table.guests[1].client.set_playing(false);
    table.wait(ms(3000));
    let rows = table.guests[0].client.members().iter().map(|member| {
        (member.name(), member.snake().map(SnakeId::index), member.ping().map(|it| it.as_millis()))
    });
    let mut rows = Vec::from_iter(rows);
    rows.sort();
    let people = [("far", Some(1), Some(200)), ("p0", Some(0), Some(40)), ("p1", None, Some(40))];
    assert_eq!(rows, [[("", Some(2), None), ("", Some(3), None)].as_slice(), &people].concat());
}

#[test]
fn a_match_starts_with_enough_players_and_ends_after_three_wins() {
    let mut plan = plan(&Rules::duel(), "bonus", Format::Match);
    plan.starts_with = Some(2);
    let mut table = Table::with_people(plan, 1);
    assert!(table.guests[0].client.round().is_none());
    table.join("loser", ms(40), ms(0));
    for round in 1..=3 {
        table.until(|it| it.guests[1].client.round().is_some_and(|it| it.number() == round));
        table.wait(ms(100));
        let world = table.guests[1].round().world();
        let is_low = world.snake(SECOND).head().y > 10;
        table.guests[1].client.steer(if is_low { Direction::Down } else { Direction::Up });
        table.until(has_verdict);
        table.wait(ms(100));
        let (winner, verdict) =
            (table.guests[0].client.you().unwrap(), table.guests[1].round().verdict());
        assert_eq!((verdict.unwrap().winner, winner.points()), (Some(winner.id()), round));
        assert_eq!(verdict.unwrap().ends_match, round == 3);
        let replay = table.guests[1].client.replay().unwrap();
        assert_eq!(Some(replay), table.net.host.take_replay().as_ref());
        assert_eq!(replay.label("name 2"), Some("loser"));
        assert!(Game::resume(replay, &Twists::built_in()).is_ok());
        let news = table.guests[1].client.take_news();
        assert!(
            matches!(news, Some(News::Died { snake: SECOND, death, .. }) if death.cause() == Cause::Wall)
        );
    }
    table.until(|table| table.guests[0].client.round().is_some_and(|it| it.number() == 4));
    assert_eq!(table.guests[0].client.you().unwrap().points(), 0);
}

#[test]
fn a_match_that_was_stopped_starts_by_itself_only_once_its_players_change() {
    let mut plan = plan(&calm_rules(2), "", Format::Match);
    plan.starts_with = Some(2);
    let mut table = Table::with_people(plan, 2);
    assert!(table.net.host.game().is_some());
    table.net.host.stop();
    table.wait(ms(5000));
    assert!(table.net.host.game().is_none() && table.guests[0].client.round().is_none());
    table.join("third", ms(40), ms(0));
    table.wait(ms(500));
    assert_eq!(table.guests[0].round().number(), 2);
}

#[test]
fn a_replay_names_those_who_have_left() {
    let mut table = Table::with_people(plan(&calm_rules(3), "", Format::OpenField), 2);
    table.play();
    for guest in 0..2 {
        table.guests[guest].client.leave();
        table.wait(ms(1000));
    }
    let replay = table.net.host.take_replay().unwrap();
    assert_eq!(["name 1", "name 2"].map(|label| replay.label(label)), [Some("p0"), Some("p1")]);
    assert!(replay.label("name 3").is_some());
}

#[test]
fn a_late_arrival_watches_at_once_and_plays_from_the_next_round() {
    let mut table = Table::with_people(plan(&Rules::duel(), "", Format::Match), 2);
    table.play();
    let late = table.join("late", ms(40), ms(0));
    table.wait(ms(200));
    assert!(table.guests[late].round().confirmed().tick() > 0);
    assert!(
        table.guests[late].client.snake().is_none()
            && !table.guests[late].client.steer(Direction::Up)
    );
    table.until(|table| table.guests[late].round().number() == 2);
    assert_eq!(table.guests[late].client.snake(), SnakeId::new(2));
    assert_eq!(table.guests[late].client.replay(), table.guests[0].client.replay());
}

#[test]
fn a_bot_keeps_the_snake_of_someone_who_drops_out_until_they_return_unasked() {
    for is_silent in [false, true] {
        let rules = Rules::builder().size(Size::new(60, 60)).build().unwrap();
        let mut table = Table::with_people(plan(&rules, "", Format::Match), 1);
        table.play();
        table.guests[0].wire.cut(ms(29_900), is_silent);
        table.wait(ms(10_000));
        assert!(table.net.host.members()[0].is_away());
        assert!(matches!(table.guests[0].client.connection(), Connection::Returning(_)));
        table.until(|table| table.guests[0].client.connection() == Connection::Joined);
        table.wait(ms(100));
        let (round, client) = (table.guests[0].round(), &table.guests[0].client);
        assert_eq!((round.number(), client.snake()), (1, Some(SnakeId::FIRST)));
        assert!(round.confirmed().tick() > 230 && !round.confirmed().is_over());
        assert!(!client.you().unwrap().is_away());
    }
}

#[test]
fn after_30_s_the_seat_is_given_up_and_the_one_who_stays_takes_the_round() {
    let mut table = Table::with_people(plan(&calm_rules(2), "zen", Format::Match), 2);
    table.play();
    table.guests[1].wire.cut(ms(60_000), false);
    let waited = table.until(has_verdict);
    assert!((ms(30_000)..ms(33_500)).contains(&waited), "{waited:?}");
    let stayer = table.guests[0].client.you().unwrap().id();
    assert_eq!(table.guests[0].round().verdict().unwrap().winner, Some(stayer));
    table.wait(ms(1000));
    assert_eq!(table.guests[1].parting(), Some(Parting::Lost));
}

#[test]
fn when_the_host_closes_everyone_is_told_and_has_the_replay() {
    let mut table = Table::with_people(plan(&calm_rules(3), "lives", Format::Match), 3);
    table.play();
    table.net.host.close();
    let late = table.join("", ms(10), ms(0));
    table.wait(ms(100));
    let replay = table.net.host.take_replay().unwrap();
    assert!(replay.ticks() > 0 && replay.verify().is_ok());
    assert!(table.guests.iter().all(|guest| guest.parting() == Some(Parting::Closed)));
    assert!(table.guests[..late].iter().all(|guest| guest.client.replay() == Some(&replay)));
}

#[test]
fn people_enter_and_leave_an_open_field_at_will() {
    let mut table = Table::with_people(plan(&Rules::duel(), "", Format::OpenField), 1);
    table.play();
    let is_on_field = |table: &Table, guest: usize| {
        let guest = &table.guests[guest];
        guest.client.snake().is_some_and(|own| guest.round().confirmed().snake(own).is_alive())
    };
    table.until(|table| !is_on_field(table, 0));
    let late = table.join("late", ms(40), ms(0));
    table.wait(ms(3000));
    assert!(!is_on_field(&table, 0) && !is_on_field(&table, late));
    assert!(
        table.net.host.members().iter().all(|member| !member.is_bot()),
        "the bot has given way"
    );

    table.guests.iter_mut().for_each(|guest| guest.client.enter());
    table.wait(ms(300));
    let head = |table: &Table| table.guests[0].round().world().snake(SnakeId::FIRST).head();
    let start = head(&table);
    table.wait(ms(600));
    assert!(is_on_field(&table, 0) && is_on_field(&table, late) && head(&table) == start);
    table.guests[late].client.leave();
    table.wait(ms(700));
    assert_ne!(head(&table), start);
    assert_eq!(table.guests[0].round().confirmed().living().count(), 1);
    table.until(|table| table.guests[0].round().confirmed().snake(SECOND).is_alive());
    assert_eq!(table.guests[0].round().number(), 1);
}

#[test]
fn a_round_in_which_nobody_can_die_ends_after_ten_minutes() {
    let mut table = Table::with_people(plan(&calm_rules(1), "", Format::OpenField), 1);
    table.play();
    assert!((ms(599_000)..ms(601_000)).contains(&table.until(has_verdict)));
    table.until(|table| table.guests[0].round().number() == 2);
    assert_eq!(table.guests[0].client.replay().unwrap().ticks(), 5000);
}

#[test]
fn someone_who_leaves_early_keeps_what_they_saw_but_not_the_seed() {
    let royale = Rules::battlesnake().to_builder().wrap(true).shrink_every(3.try_into().ok());
    let rules = royale.size(Size::new(19, 19)).build().unwrap();
    let mut table = Table::with_people(plan(&rules, "zen winged walls", Format::Match), 1);
    table.play();
    table.wait(ms(4000));
    table.until(|table| table.guests[0].round().confirmed().tick() == table.tick());
    let (seen, real) =
        (table.guests[0].client.unfinished_replay().unwrap(), table.net.host.game().unwrap());
    assert!(
        seen.seed() == 0 && seen.ticks() > 20 && real.world().safe_area().size() != rules.size()
    );
    let [mut seen, mut real] = [seen, real.replay()].map(Playback::new);
    while seen.step().and(real.step()).is_some() {
        let [seen, real] = [seen.world(), real.world()];
        assert!(seen.snakes().map(|it| it.score()).eq(real.snakes().map(|it| it.score())));
        let cell = |world: &World, at| (world.cell(at), world.hazard_layers(at));
        assert!(rules.size().positions().all(|at| cell(seen, at) == cell(real, at)));
    }
    assert_eq!(seen.tick(), real.replay().ticks());
}

#[test]
fn a_plan_says_why_it_cannot_be_played_together() {
    let mirror = Twists::built_in().only(|tag| tag.as_str() == "mirror");
    let open = Plan::new(&Rules::duel(), &mirror, Format::OpenField);
    assert_eq!(open.err(), Some(PlanError::TwistAddsSnake));
    assert_eq!(Plan::new(&Rules::duel(), &mirror, Format::Match).unwrap().most_players(), 7);
    let huge = Rules::builder().size(Size::new(300, 300)).build().unwrap();
    let refusal = Plan::new(&huge, &Twists::new(), Format::Match).err();
    assert_eq!(refusal, Some(PlanError::TooLarge(huge.size())));
    let largest = Rules::builder().size(Size::new(256, 256)).build().unwrap();
    assert!(Plan::new(&largest, &Twists::new(), Format::Match).is_ok());
}

#[test]
fn asking_to_enter_does_not_hold_a_snake_that_is_on_the_field() {
    let mut table = Table::with_people(plan(&calm_rules(1), "", Format::OpenField), 1);
    table.play();
    table.guests[0].client.enter();
    table.wait(ms(1000));
    let replay = table.net.host.game().unwrap().replay();
    assert!(replay.ticks() > 9 && replay.inputs().all(|input| !input.is_held(SnakeId::FIRST)));
}

#[derive(Clone)]
struct Downwards;

impl Bot for Downwards {
    fn choose(&mut self, _: &World, _: SnakeId, _: &mut Budget) -> Direction {
        Direction::Down
    }
}

#[test]
fn the_plans_bot_takes_spare_seats_and_another_stands_in_for_people() {
    let mut plan = plan(&calm_rules(2), "", Format::Match);
    plan.bot = NamedBot::new("downwards", |_| Box::new(Downwards));
    let mut table = Table::with_people(plan, 1);
    table.guests[0].wire.cut(ms(9000), false);
    table.play();
    table.wait(ms(2000));
    let replay = table.net.host.game().unwrap().replay();
    let goes_down = |snake| replay.inputs().all(|it| it.turn_of(snake) == Some(Direction::Down));
    assert_eq!([SnakeId::FIRST, SECOND].map(goes_down), [false, true]);
}
