//! Who takes a round.

use snake_core::net::{Format, Plan};
use snake_core::twist::Editor;
use snake_core::{Direction, Edit, Position, SnakeId, Start, Status};

use crate::script::{SCRIPT, Script, kill, table_with};
use crate::table::{Table, calm_rules, plan};
use crate::wires::ms;

/// The place in the room of the winner, if the round ends with these edits.
fn winner(people: usize, after: fn(&mut Editor<'_>, u64)) -> Option<usize> {
    let mut table = table_with(Script { after, ..SCRIPT }, people, 40);
    table.until(|table| table.guests[0].round().verdict().is_some());
    let verdict = table.guests[0].round().verdict().unwrap();
    assert_eq!(table.net.host.verdict(), Some(verdict));
    table.net.host.members().iter().position(|member| Some(member.id()) == verdict.winner)
}

/// The first snake leads by score, so only the result itself can speak for another.
fn end(game: &mut Editor<'_>, tick: u64, result: Status) {
    game.edit(Edit::AddScore { snake: SnakeId::FIRST, points: 1 });
    assert!(tick != 8 || game.edit(Edit::End(result)));
}

#[test]
fn the_games_own_result_counts_before_the_scores() {
    assert_eq!(winner(2, |game, tick| end(game, tick, Status::Won(SnakeId::SECOND))), Some(1));
    assert_eq!(winner(2, |game, tick| end(game, tick, Status::Draw)), None);
    assert_eq!(winner(2, |game, tick| end(game, tick, Status::AllDead)), Some(0));
}

#[test]
fn a_lone_snake_that_dies_takes_nothing() {
    let after = |game: &mut Editor<'_>, tick| {
        if tick == 8 {
            kill(game, SnakeId::FIRST);
        }
    };
    assert_eq!(winner(1, after), None);
}

#[test]
fn a_snake_that_a_twist_has_added_wins_for_the_first() {
    let after = |game: &mut Editor<'_>, tick| {
        let start = Start::new(Position::new(0, 0), Direction::Right);
        assert!(tick != 1 || game.edit(Edit::AddSnake { start, length: 1 }));
        end(game, tick, Status::Won(SnakeId::new(2).unwrap()));
    };
    assert_eq!(winner(2, after), Some(0));
}

#[test]
fn the_mirror_snake_leaves_with_its_player() {
    let mut table = Table::with_people(plan(&calm_rules(3), "mirror zen", Format::Match), 3);
    table.play();
    let living = |table: &Table| table.guests[2].round().confirmed().living().count();
    table.guests[1].client.leave();
    table.wait(ms(300));
    assert_eq!(living(&table), 3);
    table.guests[0].client.leave();
    table.wait(ms(300));
    assert_eq!(living(&table), 1);
}

#[test]
fn an_open_field_keeps_each_persons_best_score() {
    let after = |game: &mut Editor<'_>, tick| {
        let points = if tick <= 5 { 3 } else { -1 };
        game.edit(Edit::AddScore { snake: SnakeId::SECOND, points });
    };
    let twists = Script { after, ..SCRIPT }.twists();
    let mut table =
        Table::with_people(Plan::new(&calm_rules(2), &twists, Format::OpenField).unwrap(), 2);
    table.play();
    table.wait(ms(3000));
    assert!(table.guests[0].client.members().iter().map(|member| member.points()).eq([0, 15]));
}
