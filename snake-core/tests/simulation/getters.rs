//! Values give back what they were made of, and errors say what is at fault.

use std::{num::NonZeroU32, time::Duration};

use snake_core::batch::Rewards;
use snake_core::geometry::Area;
use snake_core::rules::{Pace, RulesErrorKind, SpeedLevel};
use snake_core::setup::FoodSetup;
use snake_core::setup::SetupErrorKind;
use snake_core::{
    Cause, Death, EditError, Item, Look, Rgb, Rules, Setup, Size, Status, Supply, Tag, World,
};

use crate::common::{FIRST, SECOND, at, setup};

#[test]
fn supplies_paces_rewards_and_seeds_can_be_read() {
    let parts = |supply: Supply| (supply.minimum(), supply.chance_percent(), supply.batch());
    assert_eq!(parts(Supply::minimum_and_chance(2, 15)), (2, 15, None));
    assert_eq!(parts(Supply::batches(3, 5)), (0, 0, Some(3..=5)));

    let ms = Duration::from_millis;
    let pace = Pace::levels([ms(90), ms(60)].map(SpeedLevel::new), 1).with_stage(10, ms(50));
    assert_eq!((pace.start_level(), Vec::from_iter(pace.stages())), (1, vec![(10, ms(50))]));

    let rewards = Rewards::default().with_food(2.0).with_point(3.0).with_win(4.0).with_step(5.0);
    assert_eq!(
        [
            rewards.food(&Rules::duel()),
            rewards.point(),
            rewards.death(),
            rewards.win(),
            rewards.step()
        ],
        [2.0, 3.0, -1.0, 4.0, 5.0]
    );

    let mut world = World::new(Rules::classic(), 7);
    assert_eq!((world.seed(), world.to_setup().seed()), (7, 7));
    world.reseed(8);
    assert_eq!(world.seed(), 8);
}

#[test]
fn a_death_made_by_hand_reaches_the_world() {
    let mut setup = setup(Rules::duel(), &[&[(1, 1), (0, 1)], &[(5, 5)]], &[]);
    let death = Death::new(Cause::Other, at(1, 1)).with_killer(SECOND).with_reason(Tag::new("bet"));
    setup.snakes[0].death = Some(death);
    let world = World::try_from(setup).unwrap();
    assert_eq!((world.snake(FIRST).death(), world.status()), (Some(death), Status::Won(SECOND)));
    assert_eq!((death.by(), death.reason()), (Some(SECOND), Some(Tag::new("bet"))));
}

#[test]
fn a_rules_error_has_a_kind_and_a_position() {
    use RulesErrorKind as Kind;
    let (rules, pair) = (Rules::builder, [at(1, 1), at(2, 2)]);
    let faults = [
        (rules().snakes(9), Kind::OutOfRange, None),
        (rules().walls([at(20, 0)]), Kind::OffField, Some(at(20, 0))),
        (rules().walls([at(2, 2)]).portals([pair]), Kind::CellTaken, Some(at(2, 2))),
        (rules().portals([[at(1, 1), at(2, 1)]]), Kind::EndlessPortal, Some(at(1, 1))),
        (rules().size(Size::new(2, 2)).snakes(8), Kind::NoRoomForSnakes, None),
        (rules().pace(Pace::fixed(Duration::from_micros(50_500))), Kind::Pace, None),
        (rules().shrink_every(NonZeroU32::new(5)), Kind::MissingRule, None),
        (rules().snail_trails(true), Kind::MissingRule, None),
    ];
    for (builder, kind, position) in faults {
        let error = builder.build().unwrap_err();
        assert_eq!((error.kind(), error.position()), (kind, position), "{error}");
    }
}

#[test]
fn a_setup_error_has_a_kind_and_a_position() {
    use SetupErrorKind as Kind;
    let fault = |spoil: fn(&mut Setup)| {
        let mut setup = setup(Rules::classic(), &[&[(1, 1), (0, 1)]], &[(5, 5)]);
        spoil(&mut setup);
        let error = World::try_from(setup).unwrap_err();
        (error.kind(), error.position().map(|at| (at.x, at.y)))
    };
    assert_eq!(fault(|it| it.snakes.clear()), (Kind::SnakeCount, None));
    assert_eq!(fault(|it| it.snakes[0].cells.push(at(9, 9))), (Kind::Snake(FIRST), Some((9, 9))));
    assert_eq!(fault(|it| it.added_walls.push(at(0, 1))), (Kind::Snake(FIRST), Some((0, 1))));
    assert_eq!(fault(|it| it.food[0].at = at(1, 1)), (Kind::Food, Some((1, 1))));
    assert_eq!(
        fault(|it| it.food.push(FoodSetup::of_item(at(5, 5), Item::new()))),
        (Kind::Food, Some((5, 5)))
    );
    assert_eq!(fault(|it| it.hazards.push(at(-1, 0))), (Kind::Hazard, Some((-1, 0))));
    assert_eq!(
        fault(|it| it.safe_area = Some(Area::new(at(1, 1), Size::new(20, 20)))),
        (Kind::SafeArea, None)
    );
    assert_eq!(fault(|it| it.speed_level = Some(99)), (Kind::Speed, None));
    assert_eq!(fault(|it| it.tick_percent = 0), (Kind::Speed, None));
    assert_eq!(fault(|it| it.removed_walls.push(at(7, 7))), (Kind::Wall, Some((7, 7))));
    assert_eq!(fault(|it| it.result = Some(Status::Won(SECOND))), (Kind::Result, None));
}

#[test]
fn an_edit_error_has_a_position_if_a_cell_is_at_fault() {
    use EditError::{NoFood, NoWall, OffField, Taken, Unreachable};
    for error in [OffField, Taken, Unreachable, NoFood, NoWall].map(|error| error(at(3, 4))) {
        assert_eq!(error.position(), Some(at(3, 4)));
        assert!(error.to_string().contains(&at(3, 4).to_string()), "{error}");
    }
    assert_eq!(EditError::Dead(FIRST).position(), None);
}

#[test]
fn a_crews_budget_can_be_changed() {
    use snake_core::bot::{Budget, Crew};
    let (mut crew, budget) = (Crew::new(), Budget::new(12_345));
    assert_ne!(crew.budget(), budget);
    crew.set_budget(budget);
    assert_eq!(crew.budget(), budget);
}

#[test]
fn an_item_keeps_its_values_and_is_harmful_if_it_costs_more_than_it_pays() {
    let look = Look::new('$', Rgb(1, 2, 3));
    let tag = Tag::new("gold");
    let values = |item: Item| {
        (
            item.tag(),
            item.look(),
            item.ticks_left(),
            item.points(),
            item.growth(),
            item.is_in_supply(),
        )
    };
    let item = Item::new().with_tag(tag).with_look(look).with_ticks_left(7).with_points(8);
    assert_eq!(values(Item::new()), (None, None, None, 0, 0, false));
    assert_eq!(
        values(item.with_growth(9).with_in_supply(true)),
        (Some(tag), Some(look), Some(7), 8, 9, true)
    );
    let harms = |points| {
        [-1, 0, 1].map(|growth| Item::new().with_points(points).with_growth(growth).is_harmful())
    };
    assert_eq!([-1, 0, 1].map(harms), [[true; 3], [true, false, false], [false; 3]]);
}
