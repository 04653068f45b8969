//! The engine against a naive model, and properties of both, over random games.

mod check;
mod generate;
mod model;
mod perft;
mod spec;

use std::{cell::RefCell, collections::HashSet};

use generate::Case;
use model::Model;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use snake_core::{Event, HeadOn, Input, SnakeId, Status, World};

const TICKS: usize = 60;
const USUAL_CASES: u32 = 256;

/// Runs a seeded property. `PROPTEST_CASES` scales the number of games.
fn for_all(games: u32, property: impl Fn(Case)) {
    let usual = Config::default();
    let config = Config {
        cases: games.saturating_mul(usual.cases).div_ceil(USUAL_CASES),
        max_local_rejects: u32::MAX,
        rng_seed: RngSeed::Fixed(games.into()),
        failure_persistence: None,
        ..usual
    };
    let result = TestRunner::new(config).run(&generate::cases(), |case| {
        property(case);
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn the_model_agrees_on_every_tick() {
    let seen = RefCell::new(HashSet::new());
    for_all(3000, |case| {
        let (mut world, mut play) = (case.world.clone(), case.player());
        let mut model = Model::of(&case.spec, &world);
        assert_eq!(world.status(), model.status());
        for _ in 0..TICKS {
            let (was_over, input) = (world.is_over(), play(&world));
            check::step_both(&mut model, &mut world, input);
            if was_over {
                break;
            }
            seen.borrow_mut().extend(milestones(&model, &world));
        }
    });
    if Config::default().cases < USUAL_CASES {
        // So few games need not reach the rare endings.
        return;
    }
    let seen = seen.into_inner();
    let causes = ["Wall", "OwnBody", "OtherBody", "HeadOn", "Starvation", "Hazard"];
    for milestone in causes.into_iter().chain(["long", "full and won", "full and drawn", "portal"])
    {
        assert!(seen.contains(milestone), "no game reached {milestone}");
    }
}

fn milestones(model: &Model<'_>, world: &World) -> Vec<String> {
    let is_full =
        world.is_over() && model.spec.size.cell_count() >= 12 && model.uncovered().is_empty();
    let jumps =
        |event| matches!(event, Event::Moved { from, to, .. } if from.x != to.x && from.y != to.y);
    let flags = [
        ("long", world.snakes().any(|snake| snake.cells().len() >= 40)),
        ("full and won", is_full && matches!(world.status(), Status::Won(_))),
        ("full and drawn", is_full && world.status() == Status::Draw),
        ("portal", world.events().any(jumps)),
    ];
    let causes = world.snakes().filter_map(|snake| Some(format!("{:?}", snake.death()?.cause())));
    causes.chain(flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0.into())).collect()
}

#[test]
fn safe_moves_are_those_that_some_joint_move_survives() {
    for_all(2500, |case| {
        let (mut world, mut play) = (case.world.clone(), case.player());
        for _ in 0..12 {
            if world.living().count() <= 3 {
                check::check_safe_moves(&Model::of(&case.spec, &world), &world);
            }
            world.step(play(&world));
        }
    });
}

#[test]
fn the_order_of_snakes_does_not_matter() {
    for_all(1500, |case| {
        let (mut world, mut play) = (case.world.clone(), case.player());
        let mut setup = world.to_setup();
        setup.snakes.reverse();
        let mut mirror = World::try_from(setup).unwrap();
        let last = world.snake_count() - 1;
        for _ in 0..TICKS {
            let input = play(&world);
            let turns = world
                .living()
                .filter_map(|id| Some((SnakeId::new(last - id.index())?, input.turn_of(id)?)));
            let swapped = Input::from_iter(turns);
            world.step(input);
            mirror.step(input.speed_change().map_or(swapped, |change| swapped.with_speed(change)));

            let (expected, mut found) =
                (Model::of(&case.spec, &world), Model::of(&case.spec, &mirror));
            found.snakes.reverse();
            for (ours, theirs) in found.snakes.iter_mut().zip(&expected.snakes) {
                if let (Some((cause, _, Some(by))), Some((_, _, Some(credited)))) =
                    (&mut ours.death, theirs.death)
                {
                    // Battlesnake's credit for a tied head-on is the one exception.
                    let may_be_tie = case.spec.head_on == HeadOn::LongerWins
                        && *cause == snake_core::Cause::HeadOn;
                    *by = if may_be_tie { credited } else { last - *by };
                }
            }
            assert_eq!(found, expected);
            assert_eq!(
                mirror.status(),
                match world.status() {
                    Status::Won(id) => Status::Won(SnakeId::new(last - id.index()).unwrap()),
                    status => status,
                }
            );
        }
    });
}

/// Makes a copy on some tick, and plays both on.
fn copies_go_on_identically(games: u32, copy: impl Fn(&World) -> World) {
    for_all(games, |case| {
        let (mut world, mut play) = (case.world.clone(), case.player());
        let mut twin = copy(&case.world);
        assert_eq!(twin, case.world);
        for tick in 1..=TICKS {
            let input = play(&world);
            assert_eq!(twin.step(input), world.step(input));
            assert_eq!(
                (&twin, twin.checksum(), twin.position_hash()),
                (&world, world.checksum(), world.position_hash())
            );
            if world.is_over() {
                return assert_eq!(copy(&world), world);
            }
            assert!(twin.events().eq(world.events()));
            if tick % 7 == 0 {
                twin = copy(&world);
            }
        }
    });
}

#[test]
fn a_clone_goes_on_identically() {
    copies_go_on_identically(500, World::clone);
}

#[test]
fn a_copy_into_any_other_world_goes_on_identically() {
    let scratch = RefCell::new(World::new(snake_core::Rules::duel(), 0));
    copies_go_on_identically(501, |world| {
        scratch.borrow_mut().clone_from(world);
        assert!(scratch.borrow().events().eq(world.events()));
        let kept = scratch.borrow().clone();
        scratch.replace(kept)
    });
}

#[test]
fn a_world_from_its_setup_goes_on_identically() {
    copies_go_on_identically(1000, |world| world.to_setup().try_into().unwrap());
}

#[cfg(feature = "files")]
#[test]
fn a_loaded_world_goes_on_identically() {
    copies_go_on_identically(502, |world| World::from_json(&world.to_json().unwrap()).unwrap());
    copies_go_on_identically(503, |world| {
        postcard::from_bytes(&postcard::to_allocvec(world).unwrap()).unwrap()
    });
}

#[cfg(feature = "files")]
#[test]
fn any_rules_and_any_game_survive_their_files() {
    use snake_core::{Recorder, Replay, Rules};
    for_all(504, |case| {
        let rules = case.world.rules();
        assert_eq!(&Rules::from_toml(&rules.to_toml().unwrap()).unwrap(), rules);
        assert_eq!(&rules.to_builder().build().unwrap(), rules);

        let (mut recorder, mut play) = (Recorder::from_world(case.world.clone()), case.player());
        for _ in 0..TICKS {
            recorder.step(play(recorder.world()));
        }
        let loaded = Replay::from_json(&recorder.replay().to_json().unwrap()).unwrap();
        assert_eq!(loaded, recorder.replay());
        assert_eq!(&loaded.verify().unwrap(), recorder.world());
    });
}

#[test]
fn a_restart_is_a_new_world() {
    for_all(505, |case| {
        let (mut world, mut play) = (case.world.clone(), case.player());
        for _ in 0..TICKS {
            world.step(play(&world));
        }
        world.restart(9);
        assert_eq!(world, World::new(case.world.rules().clone(), 9));
        assert_eq!(world.events().count(), 0);
    });
}
