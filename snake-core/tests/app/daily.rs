//! The daily challenge, its day, and the streak.

use crate::player::Player;

fn streak(player: &mut Player) -> String {
    let hint = player.select("Daily").page().hint.unwrap();
    hint.rsplit("yours is ").next().unwrap().trim_end_matches('.').into()
}

fn reach_target(player: &mut Player) -> &mut Player {
    let target = player.stat("Target").unwrap().parse().unwrap();
    player.play_well(target)
}

#[test]
fn a_daily_challenge_has_twists_a_target_a_streak_and_a_line_to_share() {
    let mut player = Player::at_menu();
    for (date, streak) in [("2026-12-25", 1), ("2026-12-26", 2), ("2026-12-28", 1)] {
        let target = player.set_date(date).open("Daily").stat("Target").unwrap();
        let line = reach_target(&mut player).keys("End").app.shared_result().unwrap().to_owned();
        assert!(
            line.contains(date) && line.ends_with(&format!("/{target}, streak {streak}")),
            "{line}"
        );
        assert!(player.says(&line) && !player.played.last().unwrap().twists().is_empty());
        player.keys("Esc");
    }
}

#[test]
fn a_target_that_was_missed_is_not_made_up_for_on_a_later_day() {
    let mut player = Player::at_menu();
    player.open("Daily").play_well(1).keys("End Enter").play_well(2).keys("Esc");
    player.set_date("2026-12-26");
    reach_target(player.open("Records").keys("Enter r")).keys("End Esc");
    assert_eq!(streak(&mut player), "0");

    let mut player = player.next_run();
    reach_target(player.open("Continue")).keys("Esc");
    let mut player = player.next_run();
    assert_eq!(streak(&mut player), "0");
    assert_eq!(streak(player.open("Continue").keys("End Esc")), "0");
    let titles = Vec::from_iter(
        player.next_run().open("Records").rows().into_iter().map(|it| it[0].clone()),
    );
    assert!(titles[0].ends_with("played later") && titles[0].starts_with(&titles[1]), "{titles:?}");
}

#[test]
fn a_target_reached_on_its_day_counts_whenever_its_game_ends() {
    let mut player = Player::at_menu();
    reach_target(player.open("Daily")).keys("Esc");
    assert_eq!(streak(player.set_date("2026-12-26")), "1");
    let score = player.open("Continue").stat("Score").unwrap().parse::<u32>().unwrap();
    player.play_well(score + 1).keys("End Esc");
    assert_eq!(streak(&mut player.next_run()), "1");
}

#[test]
fn a_game_that_runs_through_midnight_counts_for_its_day() {
    let mut player = Player::at_menu();
    reach_target(player.open("Daily").play_well(1).set_date("2026-12-26")).keys("End Esc");
    assert_eq!(streak(&mut player), "1");
}

#[test]
fn whatever_was_left_open_over_midnight_leads_to_todays_challenge() {
    let on_menu = |player: &mut Player| _ = player.select("Daily");
    let on_board = |player: &mut Player| _ = player.open("Daily");
    let on_result = |player: &mut Player| _ = player.open("Daily").keys("Enter End");
    for leave in [on_menu as fn(&mut Player), on_board, on_result] {
        let mut player = Player::at_menu();
        leave(&mut player);
        let heading = player.set_date("2026-12-26").keys("Enter").scene().heading;
        assert!(heading.starts_with("Daily 2026-12-26"), "{heading}");
        assert_eq!(player.world().seed(), 20_813);
    }
}
