use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use crate::twist::{Editor, Figure, Phrase, Ranking, Twist};
use crate::{Edit, SnakeId, Status, Tag, World};

/// The first snake wins once it has this score. Only the campaign uses it, so no menu offers it.
#[derive(Clone, Debug)]
pub(crate) struct Goal(pub(crate) u32);

impl Twist for Goal {
    fn tag(&self) -> Tag {
        Tag::new("stage-goal")
    }

    fn settings(&self) -> String {
        self.0.to_string()
    }

    fn with_settings(&self, settings: &str) -> Option<Self> {
        settings.parse().ok().map(Self)
    }

    fn title(&self) -> Phrase {
        Phrase::new("Target").with_chinese("目标")
    }

    fn explanation(&self) -> Phrase {
        let target = self.0;
        Phrase::new(format!("Reach {target} points. Each life that you keep is a star."))
            .with_chinese(format!("得到 {target} 分即可过关，每剩一条命得一颗星。"))
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let player = game.world().snake(SnakeId::FIRST);
        if player.is_alive() && player.score() >= self.0 {
            game.edit(Edit::End(Status::Won(SnakeId::FIRST)));
        }
    }

    fn figures(&self, _: &World) -> Vec<Figure> {
        Vec::from([Figure::new(self.title(), self.0)])
    }

    fn ranking(&self) -> Ranking {
        Ranking::Time
    }
}
