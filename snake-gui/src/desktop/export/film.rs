use snake_core::app::{Reel, Skin};
use snake_core::desktop::CommonArgs;
use snake_core::{Edit, Look, Replay, Size};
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
    renderer: Renderer,
}

impl Film {
    /// It looks as the game would open. Without a size, it takes the one that the window would have.
    pub(super) fn new(replay: Replay, common: &CommonArgs, size: Option<Size>) -> Self {
        let looks = looks(&replay);
        let reel = Reel::as_seen_by(replay, &common.options(), &common.profile());
        let view = reel.view(1.0);
        let (skin, size) = (view.skin, size.unwrap_or_else(|| natural_size(&view)));
        Self { reel, skin, size, looks, renderer: Renderer::for_export() }
    }

    /// The frame that is `progress` of the way, from 0 to 1, through the reel's last move.
    pub(super) fn shoot(&mut self, progress: f32) -> &Pixmap {
        self.renderer.draw(&self.reel.view(progress), self.size).0.pixmap()
    }
}

fn looks(replay: &Replay) -> Vec<Look> {
    let placed = replay.edits().filter_map(|(_, edit)| match edit {
        Edit::PlaceItem { item, .. } => item.look(),
        Edit::PlaceWall { prop, .. } | Edit::PlaceMark { prop, .. } => Some(prop.look()),
        _ => None,
    });
    let mut looks = Vec::new();
    let start = replay.start();
    let props = start.wall_props().chain(start.marks()).map(|(_, prop)| prop.look());
    for look in start.items().filter_map(|(_, item)| item.look()).chain(props).chain(placed) {
        if looks.len() < MOST_LOOKS && !looks.contains(&look) {
            looks.push(look);
        }
    }
    looks
}
