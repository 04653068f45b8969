//! What the host tells of the twists, since a client does not have their code.

use alloc::vec::Vec;

use crate::net::tick::{Change, HOLDS_AHEAD, MOST_FIGURES, WireFigure};
use crate::net::words::Words;
use crate::twist::Game;
use crate::{Event, Input, SnakeId};

/// Why each snake of the last tick died, where a twist knows.
pub(super) fn explanations(game: &Game) -> Vec<Change> {
    let explain = |event| match event {
        Event::Died { snake, death } => {
            Some(Change::Explanation(snake, Words::new(&game.explain_death(death)?)))
        }
        _ => None,
    };
    game.world().events().filter_map(explain).collect()
}

pub(super) fn figures_of(game: &Game) -> Vec<WireFigure> {
    game.figures().iter().take(MOST_FIGURES).map(WireFigure::new).collect()
}

/// Brings the figures that the clients know up to date.
pub(super) fn update_figures(
    figures: &mut Vec<WireFigure>,
    game: &Game,
    changes: &mut Vec<Change>,
) {
    let known = core::mem::replace(figures, figures_of(game));
    let count = figures.len();
    changes.extend((count < known.len()).then_some(Change::FigureCount(count as u8)));
    let new = figures.iter().zip(0..).filter(|&(it, at)| known.get(at) != Some(it));
    changes.extend(new.map(|(figure, at)| Change::Figure(at as u8, figure.clone())));
}

/// Who is sure to stand still on the next ticks. `held_on` gives the host's own holds for a tick.
pub(super) fn holds(game: &Game, held_on: impl Fn(u64) -> Input) -> [u8; HOLDS_AHEAD] {
    let next = game.world().tick() + 1;
    let mut trial = game.has_twists().then(|| game.trial());
    core::array::from_fn(|ahead| {
        let mut input = held_on(next + ahead as u64);
        if let Some(game) = &mut trial {
            let world = game.world();
            for snake in world.living() {
                let moves = game.legal_moves(snake);
                let way_out = moves.iter().next();
                let turn = way_out.filter(|_| !moves.contains(world.snake(snake).heading()));
                input = turn.map_or(input, |turn| input.with_turn(snake, turn));
            }
            game.step(input);
            // From here on the holds would depend on where the players steer.
            let depends = |event| matches!(event, Event::Ate { item: Some(_), .. });
            let is_unsure = SnakeId::all().any(|snake| game.drops_turns(snake))
                || game.world().events().any(depends);
            if is_unsure { trial = None } else { input = game.last_input() }
        }
        input.held().bits()
    })
}
