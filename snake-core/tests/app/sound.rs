use std::time::Duration;

use snake_core::app::{Audio, Cue, Recipe};
use snake_core::bot::BotKind;
use snake_core::rules::Pace;
use snake_core::twist::Twists;
use snake_core::{Rules, SnakeId};

use crate::player::{Player, recipe};

fn listening(recipe: &Recipe) -> Player {
    let mut player = Player::playing(recipe);
    player.app.set_audio(Audio::Speaker);
    player
}

fn count(cues: &[Cue], wanted: Cue) -> u32 {
    cues.iter().filter(|&&cue| cue == wanted).count() as u32
}

#[test]
fn a_game_and_its_replay_cue_meals_and_the_death_and_the_game_its_record() {
    let mut player = listening(&recipe("classic"));
    assert_eq!(player.eat(2).crash().cues(), [Cue::Meal, Cue::Meal, Cue::Death, Cue::Record]);
    assert_eq!(player.keys("v").wait(60_000).cues(), [Cue::Meal, Cue::Meal, Cue::Death]);
    assert_eq!(player.keys("Esc Enter Up").crash().cues(), [Cue::Death]);
}

#[test]
fn a_countdown_cues_each_number_and_its_end() {
    let mut player = listening(&recipe("classic"));
    assert_eq!(player.keys("Up Space Space").cues(), [Cue::Countdown]);
    let seconds = [(); 3].map(|()| player.wait(1000).cues());
    assert_eq!(seconds, [[Cue::Countdown], [Cue::Countdown], [Cue::Go]]);
}

#[test]
fn no_cue_is_lost_where_many_ticks_pass_in_a_frame() {
    let mut game = recipe("classic");
    game.rules =
        Some(Rules::builder().pace(Pace::fixed(Duration::from_millis(1))).build().unwrap());
    game.autopilot = Some(BotKind::Solver.into());
    let mut player = listening(&game);
    (0..30).for_each(|_| player.app.advance(Duration::from_millis(30)));
    let score = player.world().snake(SnakeId::FIRST).score();
    assert!(score > 30, "there were more meals than frames");
    assert_eq!(count(&player.cues(), Cue::Meal), score);
}

#[test]
fn extras_have_cues_of_their_own_and_rivals_have_none() {
    let mut game = recipe("classic");
    game.twists = Twists::built_in().only(|tag| ["bonus", "power"].contains(&&*tag.to_string()));
    game.autopilot = Some(BotKind::Solver.into());
    let cues = listening(&game).wait(90_000).cues();
    assert!(
        [Cue::Appear, Cue::Bonus, Cue::PowerUp].iter().all(|cue| cues.contains(cue)),
        "{cues:?}"
    );

    let mut game = recipe("classic");
    (game.rivals, game.food, game.wrap) = (Some(1), Some(60), Some(true));
    let mut player = listening(&game);
    let cues = player.keys("Enter").wait(1500).cues();
    assert!(player.world().snake(SnakeId::SECOND).score() > 0);
    assert_eq!(count(&cues, Cue::Meal), player.world().snake(SnakeId::FIRST).score());
}

#[test]
fn a_cleared_stage_is_a_victory() {
    let mut player = Player::at_menu();
    player.app.set_audio(Audio::Speaker);
    player.open("Campaign").keys("Enter").eat(10).crash();
    assert_eq!(player.cues().last(), Some(&Cue::Victory));
}

#[test]
fn the_mute_key_works_everywhere_but_in_a_name_and_is_remembered() {
    let mut player = listening(&recipe("classic"));
    assert!(player.keys("m").says("Sound off") && player.eat(1).cues().is_empty());
    let mut player = player.next_run();
    player.app.set_audio(Audio::Speaker);
    assert_eq!((player.app.volume(), player.keys("m").app.volume()), (0.0, 0.6));
    assert_eq!(player.open("Settings").open("Name").keys("m Enter").app.volume(), 0.6);
}

#[test]
fn the_volume_is_a_setting_that_sounds_as_it_changes() {
    let mut player = Player::at_menu();
    player.app.set_audio(Audio::Speaker);
    assert_eq!(player.open("Settings").select("Volume").keys("Right").cues(), [Cue::Meal]);
    assert!(player.stored.get("settings.toml").contains("volume = 70"));
    assert_eq!(player.keys(&"Left ".repeat(9)).app.volume(), 0.1);
    for written in ["30", "'30'", "'30 %'"] {
        let mut player = Player::with_settings(&format!("volume = {written}"));
        player.app.set_audio(Audio::Speaker);
        assert_eq!(player.app.volume(), 0.3, "{written}");
    }
    assert!(Player::with_settings("volume = 101").notice().contains("0 to 100"));
}

#[test]
fn a_bell_is_off_until_it_is_turned_on_and_a_silent_frontend_gets_no_cues() {
    let mut player = Player::at("classic");
    assert!(player.keys("m").eat(1).cues().is_empty());
    player.app.set_audio(Audio::Bell);
    assert!(player.eat(2).cues().is_empty());
    assert_eq!(player.keys("Esc").open("Settings").open("Bell").cues(), [Cue::Meal]);
    assert_eq!(player.keys("Esc").open("Continue").eat(3).cues(), [Cue::Meal]);
}
