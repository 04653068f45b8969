//! Twists in the whole game: the menu, saves, records and replays.

use snake_core::app::RecipeError;
use snake_core::twist::{Editor, Phrase, Twist, Twists};
use snake_core::{Direction, Edit, Position, SnakeId, Tag};

use crate::memory::Memory;
use crate::player::{NAMED, Player, recipe, with_twists};

/// Gives a tip with every meal, which it forgets to name among its settings, and has a revision.
#[derive(Clone)]
struct Tip(i32, u32);

impl Twist for Tip {
    fn tag(&self) -> Tag {
        Tag::new("tip")
    }

    fn revision(&self) -> u32 {
        self.1
    }

    fn title(&self) -> Phrase {
        Phrase::new("Tip\x1b").with_chinese("小费")
    }

    fn explanation(&self) -> Phrase {
        Phrase::new("Meals pay more.")
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        for meal in game.meals() {
            game.edit(Edit::AddScore { snake: meal.snake, points: self.0 });
        }
    }
}

fn with_tip(stored: &Memory, tip: Tip) -> Player {
    Player::opening(stored, &Twists::new().with(tip), |_| {}).rested()
}

/// A program with its own twist, in which the player has just switched that on and started.
fn tipped() -> Player {
    let mut player = with_tip(&Memory::with([("settings.toml", NAMED)]), Tip(9, 1));
    player.open("New game").open("Twists").open("Tip").keys("Esc").open("Start");
    player
}

fn with_built_in(names: &[&str]) -> Player {
    Player::playing(&with_twists("classic", names))
}

#[test]
fn a_programs_own_twist_is_offered_explained_continued_and_ranked() {
    let mut player = tipped();
    assert!(player.says("Meals pay more.") && player.scene().heading == "Classic, Tip?");
    let world = player.eat(10).world().clone();
    let mut player = player.next_run();
    assert_eq!(*player.keys("Enter").world(), world);
    player.eat(20).keys("End");
    player.app.play(&recipe("classic")).unwrap();
    player.eat(1).keys("End");
    let mut tables = player.tables();
    tables.sort();
    assert_eq!(tables, [[1], [20]]);
}

/// A record of 10 with a tip, a game in progress with 20, and one that has had no meal yet.
fn tipped_files() -> Memory {
    let mut player = tipped();
    player.eat(10).keys("End Enter").eat(20).keys("Esc").open("Play").keys("Enter Esc");
    player.stored.snapshot()
}

#[test]
fn files_whose_twist_is_absent_or_changed_without_a_word_are_left_alone() {
    let stored = tipped_files();
    stored.set("settings.toml", NAMED);
    let kept = |stored: &Memory| ["game", "re"].map(|start| stored.under(start));
    let before = kept(&stored);
    let (mut absent, mut changed) = (Player::on(&stored), with_tip(&stored, Tip(8, 1)));
    stored.state().texts.remove("checked.json");
    assert!(
        absent.notice().contains("lacks the twist \"tip\"")
            && absent.open("Records").rows().is_empty()
    );
    assert!(changed.notice().contains("A twist has changed") && changed.keys("Enter").tick() == 1);
    assert!(with_tip(&stored, Tip(8, 1)).open("Records").rows().is_empty());
    assert_eq!(kept(&stored), before);
}

#[test]
fn after_a_correction_a_record_stays_listed_and_a_save_goes_on_or_ends_with_its_result() {
    let mut player = with_tip(&tipped_files(), Tip(8, 2));
    assert!(player.notice().contains("has ended with its result: Classic, Tip?, score 20"));
    for _ in 0..2 {
        player.open("Records").keys("Enter");
        assert!(player.rows().iter().map(|row| &row[1]).eq(["20 (old rules)", "10 (old rules)"]));
        assert_eq!(player.keys("Enter End").stat("Score").unwrap(), "20");
        player = player.next_run();
    }
    assert_eq!(player.open("Continue").eat(1).stat("Score").unwrap(), "9");
    assert!(
        player.keys("End").records()[0]
            .records()
            .iter()
            .map(|it| it.is_proved())
            .eq([false, false, true])
    );
}

#[test]
fn a_replay_plays_without_its_twist_and_is_taken_over_only_with_it() {
    let mut player = tipped();
    let replay = player.eat(20).keys("Esc").played[0].clone();
    let mut stranger = Player::at_menu();
    stranger.app.watch(replay.clone());
    assert_eq!(stranger.keys("End").stat("Score").unwrap(), "20");
    assert!(stranger.keys("t").scene().seek_bar.is_some());
    assert!(stranger.app.view().notice.unwrap().contains("lacks the twist \"tip\""));

    player.app.watch(replay);
    assert_eq!(player.keys("0 t").eat(1).stat("Score").unwrap(), "10");
}

#[test]
fn a_contradictory_blend_is_refused_with_the_reason() {
    let mut player = Player::at_menu();
    player.open("New game").open("Twists").open("Zen").open("Lives");
    assert!(player.page().hint.unwrap().starts_with("Zen does not fit: nothing kills"));
    assert!(player.keys("Esc").open("Start").page().hint.unwrap().contains("nothing kills"));

    let mut recipe = recipe("classic");
    recipe.twists = Twists::built_in();
    assert!(matches!(player.app.play(&recipe), Err(RecipeError::Twist(_))));
}

#[test]
fn a_turn_that_is_made_while_the_snake_waits_is_kept_for_its_next_move() {
    let mut player = with_built_in(&["lives"]);
    player.keys("Up");
    while player.stat("Lives").unwrap() == "3" {
        player.wake();
    }
    let (head, turn) =
        (player.head(), player.world().snake(SnakeId::FIRST).heading().turned_left());
    let turn = if player.world().is_free(head.step(turn)) { turn } else { turn.opposite() };
    assert_eq!(player.ticks(8).keys(&format!("{turn:?}")).ticks(2).head(), head);
    assert_eq!(player.ticks(1).head(), head.step(turn));
}

#[test]
fn a_snake_that_a_twist_holds_back_gets_no_grace_and_no_stuck_turn() {
    let mut player = with_built_in(&["zen"]);
    assert_eq!(player.keys("Up").wait(120 * 20).tick(), 21);
    assert_eq!(player.keys("Left Up").ticks(4).head(), Position::new(7, 0));
    assert_eq!(player.world().snake(SnakeId::FIRST).heading(), Direction::Left);
}

#[test]
fn a_sprint_counts_only_if_it_is_finished_and_ranks_by_time() {
    let mut recipe = recipe("classic");
    (recipe.twists, recipe.wrap) =
        (Twists::built_in().only(|tag| tag.as_str() == "sprint"), Some(true));
    let mut player = Player::playing(&recipe);
    assert!(
        player.eat(3).keys("End").says("End the game?") && player.keys("y").tables().is_empty()
    );
    let ticks = [(); 2].map(|()| player.keys("Enter").eat(25).crash().tick());
    let records = player.records();
    let times = records[0].records().iter().map(|record| record.time().unwrap().as_millis() as u64);
    assert!(times.eq([ticks[0].min(ticks[1]) * 120, ticks[0].max(ticks[1]) * 120]), "{ticks:?}");
}

#[test]
fn the_mirror_is_neither_a_rival_nor_a_draw() {
    let mut player = with_built_in(&["mirror"]);
    assert!(player.stat("Score").is_some() && player.stat("Rival 1").is_none());
    assert_eq!(player.keys("Down").crash().banner().unwrap().heading, "Game over!");
}

#[test]
fn a_twist_may_put_any_death_in_its_own_words() {
    let mut player = with_built_in(&["mirror"]);
    player.keys("Enter").ticks(3).keys("Up").ticks(5).keys("Right").ticks(1).keys("Up");
    assert!(player.crash().says("You ran into your mirror image."), "{:?}", player.banner());
}
