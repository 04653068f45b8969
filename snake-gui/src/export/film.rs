use snake_core::Size;
use snake_core::app::{Language, Reel, Skin};
use tiny_skia::Pixmap;

use crate::screen::{Renderer, natural_size};

/// A replay, and all that decides how its frames look.
pub(super) struct Film {
    pub(super) reel: Reel,
    pub(super) skin: Skin,
    pub(super) size: Size,
    language: Language,
    renderer: Renderer,
}

impl Film {
    /// Without a skin or a size, it takes those that the game would be played in.
    pub(super) fn new(
        reel: Reel,
        language: Language,
        skin: Option<Skin>,
        size: Option<Size>,
    ) -> Self {
        let mut view = reel.view(language, 1.0);
        view.skin = skin.unwrap_or(view.skin);
        let (skin, size) = (view.skin, size.unwrap_or_else(|| natural_size(&view)));
        Self { reel, skin, size, language, renderer: Renderer::for_export() }
    }

    /// The frame that is `progress` of the way, from 0 to 1, through the reel's last move.
    pub(super) fn shoot(&mut self, progress: f32) -> &Pixmap {
        let mut view = self.reel.view(self.language, progress);
        view.skin = self.skin;
        self.renderer.draw(&view, self.language, self.size)
    }
}
