//! Values give back what they were made of, and errors say what is at fault.

use std::time::Duration;

use snake_core::batch::Rewards;
use snake_core::rules::{Pace, SpeedLevel};
use snake_core::{Cause, Death, Item, Look, Rgb, Rules, Status, Supply, Tag, World};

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
