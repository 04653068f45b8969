//! Battlesnake with spawning off, on 11×11 unless a name says otherwise.
//!
//! `search` copies a position and plays one of its clear joint moves: from a pinwheel of four
//! snakes of length 8, and under `search/real` from games, with their meals, deaths and hazards.
//! `playout` plays random clear moves from the pinwheel, and starts over when the first snake is
//! dead or alone.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use benches::real_positions;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use snake_core::search::{CellSets, Flood, JointMoves};
use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{
    Direction, FoodId, Position, Preset, Rules, RulesBuilder, Setup, Size, SnakeId, World,
};

const PLAYOUT_STEPS: u64 = 1000;

/// A pinwheel, in which each head has three free cells that no other can reach.
fn position() -> World {
    let mut body =
        [(3, 2), (2, 2), (1, 2), (1, 1), (1, 0), (2, 0), (3, 0), (4, 0)].map(Position::from);
    let mut setup = Setup::new(Rules::battlesnake());
    for _ in 0..4 {
        setup.snakes.push(SnakeSetup::new(body));
        body = body.map(|at| Position::new(10 - at.y, at.x));
    }
    setup.food = [(5, 5), (0, 0), (10, 10)]
        .map(|at| FoodSetup::new(Position::from(at), FoodId::FIRST))
        .into();
    setup.spawning = false;
    setup.try_into().expect("a valid position")
}

fn search(criterion: &mut Criterion) {
    let root = position();
    let joint_moves = Vec::from_iter(JointMoves::new(&root));
    let mut group = criterion.benchmark_group("search");
    group.throughput(Throughput::Elements(joint_moves.len() as u64));
    group.bench_function("snake-core", |bencher| {
        let mut child = root.clone();
        bencher.iter(|| {
            for &input in black_box(&joint_moves) {
                child.clone_from(black_box(&root));
                child.step(input);
                black_box(&child);
            }
        });
        assert_eq!(child.living().count(), 4);
    });
    #[cfg(feature = "peers")]
    group.bench_function("bgt", |bencher| {
        let root = peer::board(&root);
        let inputs: Vec<_> = joint_moves.iter().map(peer::joint_move).collect();
        bencher.iter(|| {
            for &input in black_box(&inputs) {
                black_box(peer::after(black_box(&root), input));
            }
        });
    });
}

/// Times a copy, a joint move and `look`, over every clear joint move of real positions.
fn real(criterion: &mut Criterion, name: &str, positions: &[World], mut look: impl FnMut(&World)) {
    let cases =
        Vec::from_iter(positions.iter().map(|root| (root, Vec::from_iter(JointMoves::new(root)))));
    let mut group = criterion.benchmark_group("search/real");
    group.throughput(Throughput::Elements(
        cases.iter().map(|(_, inputs)| inputs.len() as u64).sum(),
    ));
    let mut child = positions[0].clone();
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            for (root, inputs) in &cases {
                for &input in inputs {
                    child.clone_from(black_box(root));
                    black_box(child.step(input));
                    look(&child);
                }
            }
        });
    });
}

/// As [`real`], with the hash and every snake's territory.
fn territory(criterion: &mut Criterion, name: &str, positions: &[World]) {
    let mut flood = Flood::new(&positions[0]);
    real(criterion, name, positions, |world| {
        black_box(world.position_hash());
        flood.spread(world);
        world.living().for_each(|snake| _ = black_box(flood.territory(snake).len()));
    });
}

fn search_real_positions(criterion: &mut Criterion) {
    let of = |rules: RulesBuilder| real_positions(&rules.build().expect("valid rules"));
    let four_in = |preset: Preset| preset.rules().to_builder().snakes(4);
    let standard = || four_in(Preset::Battlesnake);
    let (four, two) = (of(standard()), of(standard().snakes(2)));
    real(criterion, "four", &four, |_| ());
    real(criterion, "two", &two, |_| ());
    let royale = of(four_in(Preset::Royale));
    real(criterion, "royale", &royale, |_| ());
    real(criterion, "snail", &of(four_in(Preset::Snail)), |_| ());
    for (name, positions) in [("hash", &four), ("hash-two", &two), ("hash-royale", &royale)] {
        real(criterion, name, positions, |world| _ = black_box(world.position_hash()));
    }
    territory(criterion, "territory", &four);
    territory(criterion, "territory-two", &two);
    territory(criterion, "territory-wrapped", &of(standard().wrap(true)));
    for side in [19, 25] {
        let large = || standard().size(Size::new(side, side));
        territory(criterion, &format!("territory-{side}"), &of(large()));
        territory(criterion, &format!("territory-{side}-wrapped"), &of(large().wrap(true)));
    }
    territory(criterion, "territory-27", &of(standard().size(Size::new(27, 27))));
    let mut sets = CellSets::new(&four[0]);
    real(criterion, "sets", &four, |world| black_box(&mut sets).update(world));
}

fn playout(criterion: &mut Criterion) {
    let root = position();
    let mut group = criterion.benchmark_group("playout");
    group.throughput(Throughput::Elements(PLAYOUT_STEPS));
    group.bench_function("snake-core", |bencher| {
        let (mut world, mut rng) = (root.clone(), SmallRng::seed_from_u64(1));
        bencher.iter(|| {
            for _ in 0..PLAYOUT_STEPS {
                let random_move = |id| {
                    let moves = world.clear_moves(id);
                    (
                        id,
                        moves
                            .get(rng.random_range(0..moves.len().max(1) as u32) as usize)
                            .unwrap_or(Direction::Up),
                    )
                };
                let outcome = black_box(world.step(world.living().map(random_move).collect()));
                if outcome.is_over() || outcome.died(SnakeId::FIRST) {
                    world.clone_from(black_box(&root));
                }
            }
        });
    });
    #[cfg(feature = "peers")]
    group.bench_function("bgt", |bencher| {
        use battlesnake_game_types::types::{RandomReasonableMovesGame, VictorDeterminableGame};
        let root = peer::board(&root);
        let (mut board, mut rng) =
            (root, <rand08::rngs::SmallRng as rand08::SeedableRng>::seed_from_u64(1));
        bencher.iter(|| {
            for _ in 0..PLAYOUT_STEPS {
                let moves = board
                    .random_reasonable_move_for_each_snake(&mut rng)
                    .map(|(id, turn)| (id, [turn]));
                board = black_box(peer::after(&board, moves));
                if board.is_over() {
                    board = *black_box(&root);
                }
            }
        });
    });
}

#[cfg(feature = "peers")]
mod peer {
    use battlesnake_game_types::compact_representation::{StandardCellBoard, dimensions::Fixed};
    use battlesnake_game_types::types::{
        Move, SimulableGame, SimulatorInstruments, SnakeId, build_snake_id_map,
    };
    use battlesnake_game_types::wire_representation::Game;
    use serde_json::{Value, json};
    use snake_core::{Input, Position, World};

    pub(super) type Board = StandardCellBoard<u8, Fixed<11, 11>, 121, 4>;

    #[derive(Debug)]
    struct Unobserved;

    impl SimulatorInstruments for Unobserved {
        fn observe_simulation(&self, _: std::time::Duration) {}
    }

    pub(super) fn board(world: &World) -> Board {
        let point = |at: Position| json!({"x": at.x, "y": 10 - at.y});
        let snakes = Vec::from_iter(world.snakes().map(|snake| {
            let (id, body) = (snake.id().to_string(), Value::from_iter(snake.body().map(point)));
            json!({"id": id, "name": id, "head": point(snake.head()), "body": body, "health": snake.health()})
        }));
        let food = Value::from_iter(world.food().map(|(at, _)| point(at)));
        let game: Game = serde_json::from_value(json!({
            "game": {"id": "", "ruleset": {"name": "standard", "version": ""}, "timeout": 500},
            "turn": 0,
            "you": snakes[0],
            "board": {"width": 11, "height": 11, "snakes": snakes, "food": food, "hazards": []},
        }))
        .expect("a valid request");
        let ids = build_snake_id_map(&game);
        Board::convert_from_game(game, &ids).expect("a board that fits")
    }

    pub(super) fn joint_move(input: &Input) -> [(SnakeId, [Move; 1]); 4] {
        let moves = [Move::Up, Move::Down, Move::Left, Move::Right];
        let turn = |index| input.turn_of(snake_core::SnakeId::new(index)?);
        std::array::from_fn(|index| {
            (SnakeId(index as u8), [moves[turn(index).expect("a turn") as usize]])
        })
    }

    #[inline]
    pub(super) fn after(
        board: &Board,
        moves: impl IntoIterator<Item = (SnakeId, [Move; 1])>,
    ) -> Board {
        board.simulate_with_moves(&Unobserved, moves).next().expect("one joint move").1
    }
}

criterion_group!(benches, search, search_real_positions, playout);
criterion_main!(benches);
