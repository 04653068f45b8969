//! The engine against a naive model, and properties of both, over random games.

mod check;
mod choices;
mod edits;
mod generate;
mod milestones;
mod model;
mod perft;
mod player;
mod properties;
mod spec;
mod toolkit;
mod tools;

use std::{cell::RefCell, collections::HashSet};

use generate::Case;
use model::Model;
use player::Action;
use properties::{
    copies_go_on_identically, play, the_model_agrees, the_replay_holds_every_tick,
    twists_play_again,
};
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::rules::HeadOn;
use snake_core::{Input, Rules, SnakeId, Status, World};

const USUAL_CASES: u32 = 256;

/// The first bytes choose the rules, and shrink. The many that play the game follow from a seed.
fn cases() -> impl Strategy<Value = Case> {
    let parts = (proptest::collection::vec(any::<u8>(), 64), any::<u64>().no_shrink());
    parts.prop_filter_map("no room", |(mut bytes, seed)| {
        bytes.resize(4096, 0);
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut bytes[64..]);
        Case::from_bytes(bytes)
    })
}

/// Runs a seeded property. `PROPTEST_CASES` scales the number of games.
fn for_all(games: u32, property: impl Fn(&Case)) {
    let usual = Config::default();
    let config = Config {
        cases: games.saturating_mul(usual.cases).div_ceil(USUAL_CASES),
        max_local_rejects: u32::MAX,
        rng_seed: RngSeed::Fixed(games.into()),
        failure_persistence: None,
        ..usual
    };
    let result = TestRunner::new(config).run(&cases(), |case| {
        property(&case);
        Ok(())
    });
    result.unwrap_or_else(|error| panic!("{error}"));
}

#[test]
fn the_model_agrees_on_every_tick_and_edit() {
    let seen = RefCell::new(HashSet::new());
    for_all(3000, |case| {
        let mut before = case.world.clone();
        the_model_agrees(case, |action, refusal, model, world| {
            seen.borrow_mut().extend(milestones::reached(&before, action, refusal, model, world));
            before.clone_from(world);
        });
    });
    // Fewer games need not reach the rare endings.
    if Config::default().cases >= USUAL_CASES {
        let missed = Vec::from_iter(milestones::all().filter(|&it| !seen.borrow().contains(it)));
        assert!(missed.is_empty(), "no game reached {missed:?}");
    }
}

#[test]
fn safe_moves_are_those_that_some_joint_move_survives() {
    for_all(2500, |case| {
        let mut positions = 0;
        play(case, |world| {
            positions += 1;
            if positions <= 12 && world.living().count() <= 3 {
                check::check_safe_moves(&Model::of(&case.spec, world), world);
            }
        });
    });
}

#[test]
fn the_order_of_snakes_does_not_matter() {
    for_all(1500, |case| {
        let (mut world, mut player) = (case.world.clone(), case.player());
        let mut setup = world.to_setup();
        setup.snakes.reverse();
        let mut mirror = World::try_from(setup).unwrap();
        let last = world.snake_count() - 1;
        for _ in 0..60 {
            let input = player.input(&world);
            let turns = world
                .living()
                .filter_map(|id| Some((SnakeId::new(last - id.index())?, input.turn_of(id)?)));
            let held = world.living().filter(|&id| input.is_held(id));
            let swapped = held
                .filter_map(|id| SnakeId::new(last - id.index()))
                .fold(Input::from_iter(turns), Input::with_hold);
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
            if world.is_over() {
                break;
            }
        }
    });
}

#[test]
fn a_clone_goes_on_identically() {
    for_all(500, |case| copies_go_on_identically(case, World::clone));
}

#[test]
fn a_copy_into_any_other_world_goes_on_identically() {
    // Each target is left over from another game, or from another tick of this one.
    let spare = RefCell::new(World::new(Rules::duel(), 0));
    for_all(501, |case| {
        let end = play(case, |_| ());
        copies_go_on_identically(case, |world| {
            let mut target = spare.replace(end.clone());
            target.clone_from(world);
            assert!(target.events().eq(world.events()));
            target
        });
    });
}

#[test]
fn a_world_from_its_setup_goes_on_identically() {
    for_all(1000, |case| {
        copies_go_on_identically(case, |world| world.to_setup().try_into().unwrap());
    });
}

#[test]
fn a_replay_verifies_seeks_and_branches() {
    for_all(506, |case| the_replay_holds_every_tick(case, Clone::clone));
}

#[test]
fn any_blend_of_twists_verifies_and_resumes_under_any_rules() {
    for_all(508, |case| {
        let bits = case.world.checksum();
        twists_play_again(case, (bits & bits >> 16) as u16, Clone::clone);
    });
}

#[test]
fn no_step_allocates_in_a_world_its_clone_or_its_setup() {
    for_all(507, |case| {
        let (mut world, mut player) = (case.world.clone(), case.player());
        while let Some(action) = player.act(&world) {
            match action {
                Action::Step(input) => {
                    let (mut clone, mut loaded) =
                        (world.clone(), World::try_from(world.to_setup()).unwrap());
                    for world in [&mut clone, &mut loaded, &mut world] {
                        let heap = allocation_counter::measure(|| _ = world.step(input));
                        assert_eq!(heap.count_total, 0, "in\n{world}");
                    }
                }
                Action::Apply(edit) => _ = world.apply(edit),
            }
        }
    });
}

#[test]
fn a_restart_is_a_new_world_and_allocates_nothing() {
    for_all(505, |case| {
        let mut world = play(case, |_| ());
        assert_eq!(allocation_counter::measure(|| world.restart(9)).count_total, 0);
        let new = World::new(case.world.rules().clone(), 9);
        assert_eq!((&world, world.checksum()), (&new, new.checksum()));
        assert_eq!(world.events().count(), 0);
    });
}

#[cfg(feature = "files")]
mod files {
    use serde::{Serialize, de::DeserializeOwned};
    use snake_core::{Event, Replay};

    use super::*;

    fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
        postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
    }

    #[test]
    fn a_loaded_world_goes_on_identically() {
        let through_json = |world: &World| World::from_json(&world.to_json().unwrap()).unwrap();
        for_all(502, |case| copies_go_on_identically(case, through_json));
        for_all(503, |case| copies_go_on_identically(case, through_postcard));
    }

    #[test]
    fn any_rules_and_any_game_survive_their_files() {
        for_all(504, |case| {
            let rules = case.world.rules();
            assert_eq!(&Rules::from_toml(&rules.to_toml().unwrap()).unwrap(), rules);
            assert_eq!(&rules.to_builder().build().unwrap(), rules);
            the_replay_holds_every_tick(case, |replay| {
                through_postcard(&Replay::from_json(&replay.to_json().unwrap()).unwrap())
            });
        });
    }

    #[test]
    fn any_events_and_any_edited_start_survive_their_stored_forms() {
        for_all(200, |case| {
            let end = play(case, |world| {
                let events = Vec::from_iter(world.events());
                let json = serde_json::to_string(&through_postcard(&events)).unwrap();
                assert_eq!(serde_json::from_str::<Vec<Event>>(&json).unwrap(), events);
            });
            let json = snake_core::Recorder::from_world(end.clone()).replay().to_json().unwrap();
            assert_eq!(Replay::from_json(&json).unwrap().verify(), Ok(end));
        });
    }
}
