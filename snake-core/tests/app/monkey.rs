use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::app::{Audio, Content, Key};

use crate::player::Player;

const KEYS: &str = "Up Down Down Down Left Right Right Enter Enter Enter Esc Space Tab End Home w a v t y n e m + - 5 [ F1";

/// Whatever a player does, nothing panics, every replay verifies and all that is stored loads.
#[test]
fn random_keys_clicks_and_waits_break_nothing() {
    let keys: Vec<Key> = KEYS.split(' ').map(|name| name.parse().unwrap()).collect();
    let mut games = 0;
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |count: usize| random.next_u32() as usize % count;
        let presets = snake_core::Preset::all();
        let mut player = Player::at(presets[seed as usize % presets.len()].name());
        player.app.set_audio(Audio::Speaker);
        // Targets go stale, as they do when a click lands just after the screen has changed.
        let mut targets = Vec::new();
        for _ in 0..400 {
            let view = player.app.view();
            targets.extend(view.buttons.iter().map(|button| button.target));
            if let Content::Page(page) = view.content {
                targets.extend(
                    page.rows
                        .iter()
                        .flat_map(|row| row.arrows.into_iter().flatten().chain(row.target)),
                );
            }
            match below(12) {
                0 => player.app.click(targets[below(targets.len())]),
                1 => player.app.hover(Some(targets[below(targets.len())])),
                2 => player.app.pause(),
                3..=5 => {
                    (0..below(20)).for_each(|_| player.app.advance(Duration::from_millis(100)))
                }
                _ => player.app.press(keys[below(keys.len())]),
            }
        }
        games += player.sync().played.len();
        assert!(player.played.iter().all(|replay| replay.verify().is_ok()));
        assert!(player.next_run().page().is_front);
    }
    assert!(games > 100, "only {games} games were played");
}
