use alloc::vec::Vec;

use super::common::{Waits, crossing_ticks, owner, phrase};
use crate::twist::{Cue, Editor, Figure, LegendEntry, Meal, Phrase, Twist};
use crate::{BySnake, Edit, Input, Item, Look, Rgb, Rules, SnakeId, Tag, World};

#[derive(Clone, Copy, Debug)]
enum Effect {
    Halve,
    Double,
    Slow,
    Burst,
    TurnOthers,
}

const EFFECTS: [Effect; 5] =
    [Effect::Halve, Effect::Double, Effect::Slow, Effect::Burst, Effect::TurnOthers];

impl Effect {
    /// The last two need a rival.
    fn under(rules: &Rules) -> &'static [Self] {
        if rules.snake_count() > 1 { &EFFECTS } else { &EFFECTS[..3] }
    }

    fn tag_and_look(self) -> (Tag, Look) {
        let (tag, symbol, color) = match self {
            Self::Halve => ("power-halve", '/', Rgb(0, 175, 215)),
            Self::Double => ("power-double", '2', Rgb(215, 175, 0)),
            Self::Slow => ("power-slow", 'Z', Rgb(95, 135, 255)),
            Self::Burst => ("power-burst", 'F', Rgb(255, 135, 0)),
            Self::TurnOthers => ("power-turn", 'U', Rgb(215, 95, 215)),
        };
        (Tag::new(tag), Look::new(symbol, color))
    }

    fn item(self) -> Item {
        let (tag, look) = self.tag_and_look();
        Item::new().with_tag(tag).with_look(look)
    }

    fn legend(self) -> LegendEntry {
        let meaning = match self {
            Self::Halve => phrase("Halves your length", "长度减半"),
            Self::Double => phrase("Doubles points", "双倍得分"),
            Self::Slow => phrase("Slows time", "时间变慢"),
            Self::Burst => phrase("Makes you faster", "加速"),
            Self::TurnOthers => phrase("Turns rivals round", "让对手掉头"),
        };
        LegendEntry::new(self.tag_and_look().1, meaning)
    }
}

/// Now and then a passing item appears: half the length, double points or slow time. Among rivals
/// there are two more: a burst of speed, and one that turns the others round.
#[derive(Clone, Debug, Default)]
pub struct Power {
    next_item: u64,
    /// The effect that is at work, for whom, and until which tick.
    active: Option<(Effect, SnakeId, u64)>,
    waits: Waits,
}

impl Twist for Power {
    fn tag(&self) -> Tag {
        Tag::new("power")
    }

    fn title(&self) -> Phrase {
        phrase("Power-ups", "道具")
    }

    fn explanation(&self) -> Phrase {
        phrase("Helpful items appear for a short time.", "道具会不时出现，过一会儿就消失。")
    }

    fn legend(&self, rules: &Rules) -> Vec<LegendEntry> {
        Effect::under(rules).iter().map(|effect| effect.legend()).collect()
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        self.plan_item(game);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        let (world, input) = (game.world(), self.waits.hold(game.world(), input));
        match self.active {
            Some((Effect::Burst, user, _)) if world.tick().is_multiple_of(2) => {
                others(world, user).fold(input, Input::with_hold)
            }
            _ => input,
        }
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let tick = game.world().tick();
        for Meal { snake, kind, item, .. } in game.meals() {
            let taken =
                EFFECTS.into_iter().find(|effect| item.and_then(Item::tag) == effect.item().tag());
            let user = owner(game.world(), snake);
            if let Some(effect) = taken {
                self.take_effect(game, effect, snake);
            } else if matches!(self.active, Some((Effect::Double, doubled, _)) if doubled == user) {
                let usual = i32::try_from(game.world().points_for(kind)).unwrap_or(i32::MAX);
                game.edit(Edit::AddScore {
                    snake,
                    points: item.map_or(usual, Item::points).max(0),
                });
            }
        }
        if self.active.is_some_and(|(.., until)| tick >= until) {
            self.set_active(game, None);
        }
        if tick >= self.next_item {
            release_item(game);
            self.plan_item(game);
        }
    }

    fn forget(&mut self, snake: SnakeId) {
        self.waits.begin(snake, 0);
        // The next tick ends the effect, and sets the pace back.
        self.active
            .iter_mut()
            .filter(|(_, user, _)| *user == snake)
            .for_each(|it| *it = (Effect::Slow, snake, 0));
    }

    fn figures(&self, world: &World) -> Vec<Figure> {
        Vec::from_iter(self.active.map(|(effect, _, until)| {
            let label = match effect {
                Effect::Double => phrase("Double", "双倍"),
                Effect::Slow => phrase("Slow", "减速"),
                _ => phrase("Burst", "加速"),
            };
            Figure::new(label, until.saturating_sub(world.tick()))
        }))
    }
}

impl Power {
    fn plan_item(&mut self, game: &mut Editor<'_>) {
        self.next_item = game.world().tick() + 70 + u64::from(game.below(60));
    }

    fn take_effect(&mut self, game: &mut Editor<'_>, effect: Effect, snake: SnakeId) {
        let (world, user) = (game.world(), owner(game.world(), snake));
        let lasting = |ticks| Some((effect, user, world.tick() + ticks));
        match effect {
            Effect::Halve => {
                _ = game.edit(Edit::Shorten { snake, by: world.snake(snake).length() / 2 })
            }
            Effect::Double => self.set_active(game, lasting(80)),
            Effect::Slow | Effect::Burst => self.set_active(game, lasting(40)),
            Effect::TurnOthers => {
                for snake in others(world, user) {
                    game.edit(Edit::Reverse { snake });
                    game.drop_turns(snake);
                    self.waits.begin(snake, 2);
                }
            }
        }
    }

    /// In a burst the ticks are shorter, and the others sit out every second one.
    fn set_active(&mut self, game: &mut Editor<'_>, active: Option<(Effect, SnakeId, u64)>) {
        self.active = active;
        let percent = match active {
            Some((Effect::Slow, ..)) => 160,
            Some((Effect::Burst, ..)) => 70,
            _ => 100,
        };
        game.edit(Edit::ScaleTick { percent });
    }
}

fn others(world: &World, user: SnakeId) -> impl Iterator<Item = SnakeId> + use<> {
    let owners = BySnake::from_fn(|snake| owner(world, snake));
    world.living().filter(move |&snake| owners[snake] != user)
}

fn release_item(game: &mut Editor<'_>) {
    let lifetime = crossing_ticks(game.world());
    let choices = Effect::under(game.world().rules());
    let item = choices[game.below(choices.len() as u32) as usize].item().with_ticks_left(lifetime);
    if let Some(at) =
        game.free_cell(|world, at| (2..=lifetime / 2).contains(&world.distance_to_heads(at)))
    {
        game.edit(Edit::PlaceItem { at, item });
        game.cue(Cue::Appear);
    }
}
