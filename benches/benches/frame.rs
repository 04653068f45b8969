//! One 800×600 frame of the window, in each skin, with a snake of 200 cells halfway through a move.
#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use snake_core::app::{App, Content, Date, Options, Profile, Recipe, Skin};
use snake_core::bot::BotKind;
use snake_core::{Size, SnakeId};
use snake_gui::Renderer;

const LENGTH: u32 = 200;

/// A game of `classic` on autopilot, so that the snake has real bends and bulges.
fn long_game() -> App {
    let mut options = Options::new(0, Date::new(2027, 1, 1).unwrap());
    options.seed = Some(1);
    let mut recipe = Recipe::default();
    recipe.autopilot = Some(BotKind::Solver.into());
    let mut app = App::new(options, Profile::default());
    app.play(&recipe).expect("classic plays");
    loop {
        let tick = app.next_wake().expect("the solver lives that long");
        let Content::Scene(scene) = app.view().content else { unreachable!("a game is on") };
        if scene.board.world().snake(SnakeId::FIRST).length() == LENGTH {
            app.advance(tick / 2);
            return app;
        }
        app.advance(tick);
    }
}

fn frame(criterion: &mut Criterion) {
    let app = long_game();
    let mut group = criterion.benchmark_group("frame");
    for skin in Skin::all() {
        let mut renderer = Renderer::default();
        group.bench_function(skin.name(), |bencher| {
            bencher.iter(|| {
                let mut view = app.view();
                view.skin = skin;
                black_box(renderer.draw(&view, Size::new(800, 600)));
            });
        });
    }
}

criterion_group!(benches, frame);
criterion_main!(benches);
