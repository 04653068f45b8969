use super::common::phrase;
use super::pair::{self, MIRROR as TAG, opposite};
use crate::rules::Ending;
use crate::twist::{Editor, Phrase, Twist};
use crate::{Death, Direction, Directions, Edit, Event, Input, Rules, SnakeId, Status, Tag, World};

const FIRST: SnakeId = SnakeId::FIRST;

/// A second snake mirrors the first through the centre. Both eat for the first, and the death of
/// either is that of both.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    image: Option<SnakeId>,
    /// The length that both had after the last tick.
    length: u32,
}

impl Twist for Mirror {
    fn tag(&self) -> Tag {
        TAG
    }

    fn title(&self) -> Phrase {
        phrase("Mirror", "镜像")
    }

    fn explanation(&self) -> Phrase {
        phrase(
            "A second snake mirrors your moves. Both eat, and both must live.",
            "另一条蛇与你镜像移动。两条都能吃，哪条都不能死。",
        )
    }

    /// 2: the pair stays mirrored under `zen` and `lives` and on any level that it accepts, and wins
    /// by filling the field.
    fn revision(&self) -> u32 {
        2
    }

    fn check(&self, rules: &Rules, _: &[Tag]) -> Result<(), Phrase> {
        let size = rules.size();
        if SnakeId::new(rules.snake_count()).is_none() || size.cell_count() < 16 {
            return Err(phrase("there is no room for one more snake", "没有位置再放一条蛇"));
        }
        let has_twin = |portal: [_; 2]| {
            let [one, other] = portal.map(|at| opposite(size, at));
            rules.portals().any(|twin| twin == [one, other] || twin == [other, one])
        };
        if !rules.portals().all(has_twin) {
            return Err(phrase("the portals do not mirror each other", "传送门的位置不对称"));
        }
        // Rivals that start at random may each take one of the places.
        let taken = if rules.starts().is_some() { 0 } else { rules.snake_count() - 1 };
        match pair::usable_cells(&World::new(rules.clone(), 0), None).nth(taken) {
            Some(_) => Ok(()),
            None => Err(phrase("no two open cells mirror each other", "场地上没有对称的空位")),
        }
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        self.length = game.world().rules().start_length();
        if !game.world().snake(FIRST).is_vacant() {
            self.image = pair::lay_out(game, None);
        }
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        let Some(image) = self.image else { return input };
        let is_back = |event| matches!(event, Event::Edited { edit: Edit::Revive { snake, .. }, .. } if snake == image);
        if game.world().tick() > 0 && after_preparation(game.world()).any(is_back) {
            // Someone else's twist may have brought the pair back anywhere.
            if pair::image(game) != Some(image) {
                pair::lay_out(game, Some(image));
            }
            self.length = game.world().snake(FIRST).length();
        }
        let world = game.world();
        let has_beaten_all = world.rules().snake_count() > 1
            && world.rules().ending() == Ending::LastAlive
            && world.living().eq([FIRST, image]);
        let asked = Input::from_iter(input.turn_of(FIRST).map(|turn| (FIRST, turn)));
        let way = world.way_under(FIRST, asked).unwrap_or(world.snake(FIRST).heading());
        let input = input.with_turn(image, way.opposite());
        if has_beaten_all {
            declare_win(game);
        }
        if input.is_held(FIRST) || input.is_held(image) {
            input.with_hold(FIRST).with_hold(image)
        } else {
            input
        }
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        let Some(image) = self.image else { return };
        if let points @ 1.. = game.world().snake(image).score() as i32 {
            game.edit(Edit::AddScore { snake: FIRST, points });
            game.edit(Edit::AddScore { snake: image, points: -points });
        }
        match [FIRST, image].map(|snake| game.world().snake(snake).is_alive()) {
            [true, true] => self.keep_alike(game, image),
            [true, false] => _ = game.edit(Edit::Kill { snake: FIRST, reason: Some(TAG) }),
            [false, true] => _ = game.edit(Edit::Kill { snake: image, reason: Some(TAG) }),
            [false, false] => {}
        }
        if has_filled_field(game.world(), image) {
            declare_win(game);
        }
    }

    fn forget(&mut self, snake: SnakeId) {
        self.image.take_if(|&mut image| snake == FIRST || snake == image);
    }

    fn legal_moves(&self, world: &World, snake: SnakeId, moves: Directions) -> Directions {
        let Some(image) = self.image.filter(|_| snake == FIRST) else { return moves };
        // A wall with a prop is another twist's to judge.
        let is_spared = |&to: &Direction| {
            let ahead = world.landing(world.snake(image).head(), to.opposite());
            world.safe_moves(image).contains(to.opposite())
                || ahead.and_then(|at| world.wall_prop_at(at)).is_some()
        };
        moves.iter().filter(is_spared).collect()
    }

    fn explain_death(&self, death: Death) -> Option<Phrase> {
        Some(match death.reason() {
            Some(_) => phrase("The mirror image crashed.", "镜像蛇撞上了。"),
            None => phrase("You ran into your mirror image.", "你撞到了自己的镜像。"),
        })
    }
}

impl Mirror {
    /// Whatever has fed, shortened or turned round one of the pair does so to the other.
    fn keep_alike(&mut self, game: &mut Editor<'_>, image: SnakeId) {
        let (world, pair) = (game.world(), [FIRST, image]);
        let is_turned = pair.map(|id| {
            let turn = |event: &Event| matches!(*event, Event::Edited { edit: Edit::Reverse { snake }, .. } if snake == id);
            after_preparation(world).filter(turn).count() % 2 == 1
        });
        let [own, twin] =
            pair.map(|snake| i64::from(world.snake(snake).length()) - i64::from(self.length));
        let change = if own == twin { own } else { own + twin };
        self.length = (i64::from(self.length) + change).clamp(1, u32::MAX.into()) as u32;
        let cells = pair::fewest_cells(world, pair, self.length);
        let health_of = |world: &World, snake| world.snake(snake).health().map_or(0, i32::from);
        let most_health = health_of(world, FIRST).max(health_of(world, image));

        // The two tails must match before they can become heads.
        let is_settled = is_turned[0] == is_turned[1]
            && pair.iter().all(|&snake| world.snake(snake).cells().len() as u32 == cells);
        let must_turn = is_turned.contains(&true) && !is_settled;
        for (snake, _) in pair.into_iter().zip(is_turned).filter(|&(_, was)| must_turn && was) {
            game.edit(Edit::Reverse { snake });
        }
        for snake in pair {
            pair::reshape_one(game, snake, cells, self.length);
            if let health @ 1.. = most_health - health_of(game.world(), snake) {
                game.edit(Edit::AddHealth { snake, health });
            }
            if must_turn {
                game.edit(Edit::Reverse { snake });
                game.drop_turns(snake);
            }
        }
    }
}

/// The last tick's events, without those of the edits before it.
fn after_preparation(world: &World) -> impl Iterator<Item = Event> {
    let preparation = world.events().position(|event| event == Event::Prepared);
    world.events().skip(preparation.unwrap_or(0))
}

/// Whether the rules call a full field a draw only because the pair are equally long.
fn has_filled_field(world: &World, image: SnakeId) -> bool {
    let longest = |&snake: &SnakeId| world.snake(snake).length() >= world.snake(FIRST).length();
    world.status() == Status::Draw && world.living().filter(longest).eq([FIRST, image])
}

/// The rules never crown one of two equal snakes. A sprint is only won by its meals.
fn declare_win(game: &mut Editor<'_>) {
    if !game.has_twist(Tag::new("sprint")) {
        game.edit(Edit::End(Status::Won(FIRST)));
    }
}
