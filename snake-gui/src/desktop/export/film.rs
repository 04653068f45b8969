use snake_core::app::{Language, Reel, Skin};
use snake_core::{Edit, Item, Look, Replay, Size};
use tiny_skia::Pixmap;

use crate::screen::{Renderer, natural_size};

/// A GIF has too few colours for more looks than this.
const MOST_LOOKS: usize = 32;

/// A replay, and all that decides how its frames look.
pub(super) struct Film {
    pub(super) reel: Reel,
    pub(super) skin: Skin,
    pub(super) size: Size,
    /// How the items of the replay look.
    pub(super) looks: Vec<Look>,
    language: Language,
    renderer: Renderer,
}

impl Film {
    /// Without a skin or a size, it takes those that the game would be played in.
    pub(super) fn new(
        replay: Replay,
        language: Language,
        skin: Option<Skin>,
        size: Option<Size>,
    ) -> Self {
        let (looks, reel) = (looks(&replay), Reel::new(replay));
        let mut view = reel.view(language, 1.0);
        view.skin = skin.unwrap_or(view.skin);
        let (skin, size) = (view.skin, size.unwrap_or_else(|| natural_size(&view)));
        Self { reel, skin, size, looks, language, renderer: Renderer::for_export() }
    }

    /// The frame that is `progress` of the way, from 0 to 1, through the reel's last move.
    pub(super) fn shoot(&mut self, progress: f32) -> &Pixmap {
        let mut view = self.reel.view(self.language, progress);
        view.skin = self.skin;
        self.renderer.draw(&view, self.size).0
    }
}

fn looks(replay: &Replay) -> Vec<Look> {
    let placed = replay.edits().filter_map(|(_, edit)| match edit {
        Edit::PlaceItem { item, .. } => Some(item),
        _ => None,
    });
    let mut looks = Vec::new();
    for look in replay.start().items().map(|(_, item)| item).chain(placed).filter_map(Item::look) {
        if looks.len() < MOST_LOOKS && !looks.contains(&look) {
            looks.push(look);
        }
    }
    looks
}
