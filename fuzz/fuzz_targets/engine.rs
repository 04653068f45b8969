//! The engine against the reference model, under any rules and inputs.
#![no_main]

#[path = "../../snake-core/tests/simulation/reference/check.rs"]
mod check;
#[path = "../../snake-core/tests/simulation/reference/model.rs"]
mod model;
#[path = "../../snake-core/tests/simulation/reference/spec.rs"]
mod spec;

use std::num::NonZeroU32;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use snake_core::{
    Direction, Ending, FoodKind, Growth, HeadOn, Health, Input, Position, Removal, Reversal, Size,
    SpeedChange, World,
};
use spec::{Food, Spec};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = play(&mut Unstructured::new(bytes));
});

fn play(data: &mut Unstructured<'_>) -> Result<()> {
    let spec = any_spec(data)?;
    let builder =
        spec.builder().snakes(data.int_in_range(1..=8)?).start_length(data.int_in_range(1..=6)?);
    let Ok(rules) = if data.arbitrary()? { builder.battlesnake_starts() } else { builder }.build()
    else {
        return Ok(());
    };
    let mut setup = World::new(rules, data.int_in_range(0..=255)?).to_setup();
    setup.hazards = any_cells(data, spec.size, 8)?;
    let mut world = World::try_from(setup).unwrap();
    let mut model = model::Model::of(&spec, &world);
    while !data.is_empty() && !world.is_over() {
        if world.living().count() <= 2 {
            check::check_safe_moves(&model, &world);
        }
        let input = any_input(data, &world)?;
        check::step_both(&mut model, &mut world, input);
    }
    Ok(())
}

/// Half of all bytes mean a safe move, so that games last.
fn any_input(data: &mut Unstructured<'_>, world: &World) -> Result<Input> {
    let mut input = Input::default();
    for id in world.living() {
        let (choice, safe) = (usize::from(data.arbitrary::<u8>()?), world.safe_moves(id));
        input = match choice {
            0..128 => {
                safe.get(choice % safe.len().max(1)).map_or(input, |turn| input.with_turn(id, turn))
            }
            128..240 => input.with_turn(id, Direction::ALL[choice % 4]),
            240..248 => input.with_speed(SpeedChange::Faster),
            _ => input.with_speed(SpeedChange::Slower),
        };
    }
    Ok(input)
}

fn any_cells(data: &mut Unstructured<'_>, size: Size, most: usize) -> Result<Vec<Position>> {
    let cells = Vec::from_iter(size.positions());
    (0..data.int_in_range(0..=most)?).map(|_| data.choose(&cells).copied()).collect()
}

fn any_spec(data: &mut Unstructured<'_>) -> Result<Spec> {
    let size = Size::new(data.int_in_range(2..=8)?, data.int_in_range(2..=8)?);
    if let Some(plain) = [Spec::classic, Spec::battlesnake].get(data.int_in_range(0..=7)?) {
        return Ok(plain(size));
    }
    let (least, more) = (data.int_in_range(0..=3)?, data.int_in_range(0..=2)?);
    let health = Health::new(data.int_in_range(1..=40)?).with_hunger(data.int_in_range(0..=3)?);
    let health = Some(health.with_hazard_damage(data.int_in_range(-9..=20)?)).filter(|_| more > 0);
    Ok(Spec {
        size,
        wraps: data.arbitrary()?,
        walls: any_cells(data, size, 10)?,
        portals: any_cells(data, size, 6)?.as_chunks().0.to_vec(),
        reversal: *data.choose(&[Reversal::Ignored, Reversal::Fatal, Reversal::Allowed])?,
        growth: *data.choose(&[Growth::AtOnce, Growth::NextMove])?,
        max_length: *data.choose(&[None, Some(6), Some(9)])?,
        kinds: vec![
            FoodKind::default(),
            FoodKind::default().with_growth(data.int_in_range(0..=4)?),
        ],
        food: match data.int_in_range(0..=3)? {
            3 => Food::Batches { min: least, max: least + more },
            halves => Food::Steady { minimum: least, percent: 50 * halves },
        },
        food_avoids_heads: data.arbitrary()?,
        head_on: *data.choose(&[HeadOn::AllDie, HeadOn::LongerWins])?,
        removal: *data.choose(&[Removal::EndOfTick, Removal::BeforeCollisions])?,
        ending: *data.choose(&[Ending::LastAlive, Ending::AllDead])?,
        full_field_wins: data.arbitrary()?,
        constrictor: data.ratio(1, 8)?,
        health,
        shrink_every: health.and(NonZeroU32::new(data.int_in_range(0..=4)?)),
        points_factors: vec![1, 3],
    })
}
