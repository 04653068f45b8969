//! Game-tree counts, from a data file.

use snake_core::setup::{FoodSetup, SnakeSetup};
use snake_core::{FoodId, Position, Setup, Status, World};

use super::{model::Model, spec::Spec};

struct Entry {
    spec: Spec,
    world: World,
    counts: Vec<u64>,
}

fn entries() -> impl Iterator<Item = Entry> {
    let cells = |text: &str| -> Vec<Position> {
        let pairs = text.split_whitespace().map(|cell| cell.split_once(',').unwrap());
        pairs.map(|(x, y)| Position::new(x.parse().unwrap(), y.parse().unwrap())).collect()
    };
    include_str!("../../data/perft.txt").lines().filter(|line| !line.starts_with('#')).map(
        move |line| {
            let [rules, size, snakes, food, counts] = Vec::from_iter(line.split(" | "))[..] else {
                panic!("{line}")
            };
            let base = if rules == "classic" { Spec::classic } else { Spec::battlesnake };
            let spec = Spec {
                wraps: rules == "wrapped",
                constrictor: rules == "constrictor",
                ..base(size.parse().unwrap())
            };
            let mut setup = Setup::new(spec.builder().build().unwrap());
            for snake in snakes.split(';') {
                let (body, health) = snake.split_once('@').unwrap_or((snake, ""));
                let mut snake = SnakeSetup::new(cells(body));
                snake.health = health.parse().ok();
                setup.snakes.push(snake);
            }
            setup.food =
                cells(food).into_iter().map(|at| FoodSetup::new(at, FoodId::FIRST)).collect();
            setup.spawning = false;
            Entry {
                spec,
                world: setup.try_into().unwrap(),
                counts: counts.split(' ').map(|count| count.parse().unwrap()).collect(),
            }
        },
    )
}

/// Adds the running games below `node` to the count of each depth.
fn count<Node>(node: &Node, counts: &mut [u64], running_children: &impl Fn(&Node) -> Vec<Node>) {
    if let [here, deeper @ ..] = counts {
        for child in running_children(node) {
            *here += 1;
            count(&child, deeper, running_children);
        }
    }
}

#[test]
fn the_engine_reaches_every_count() {
    for Entry { spec, world, counts } in entries() {
        let mut found = vec![0; counts.len()];
        count(&world, &mut found, &|world| {
            let child = |input| {
                let mut child = world.clone();
                (!child.step(input).is_over()).then_some(child)
            };
            Model::of(&spec, world).joint_moves().into_iter().filter_map(child).collect()
        });
        assert_eq!(found, counts, "from\n{world}");
    }
}

#[test]
fn the_model_confirms_every_count() {
    for Entry { spec, world, counts } in entries() {
        let mut found = vec![0; counts.len()];
        count(&Model::of(&spec, &world), &mut found, &|model| {
            let child = |input| {
                let mut child = model.clone();
                child.step(input);
                (child.status() == Status::Running).then_some(child)
            };
            model.joint_moves().into_iter().filter_map(child).collect()
        });
        assert_eq!(found, counts, "from\n{world}");
    }
}
