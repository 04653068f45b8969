//! Small twists made for these tests.

use crate::common::{FIRST, input};
use snake_core::twist::{Editor, Figure, Game, Phrase, Ranking, Twist, Twists};
use snake_core::{Edit, Input, Item, Playback, Rules, Tag, World};

/// A twist made of plain functions.
#[derive(Clone)]
pub(crate) struct Hooks {
    pub tag: &'static str,
    pub start: fn(&mut Editor<'_>),
    pub before: fn(&mut Editor<'_>, Input) -> Input,
    pub after: fn(&mut Editor<'_>),
}

pub(crate) const IDLE: Hooks =
    Hooks { tag: "idle", start: |_| (), before: |_, input| input, after: |_| () };

/// Drops an item on a random cell after each tick.
pub(crate) const LITTER: Hooks = Hooks {
    tag: "litter",
    after: |game| {
        let at = game.free_cell(|_, at| at.y < 5).unwrap();
        assert!(game.edit(Edit::PlaceItem { at, item: Item::new().with_ticks_left(4) }));
    },
    ..IDLE
};

impl Twist for Hooks {
    fn tag(&self) -> Tag {
        Tag::new(self.tag)
    }

    fn start(&mut self, game: &mut Editor<'_>) {
        (self.start)(game);
    }

    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        (self.before)(game, input)
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        (self.after)(game);
    }
}

/// Pays more on each tick, so it has both settings and state.
#[derive(Clone)]
pub(crate) struct Interest {
    rate: i32,
    paid: i32,
}

impl Twist for Interest {
    fn tag(&self) -> Tag {
        Tag::new("interest")
    }

    fn settings(&self) -> String {
        self.rate.to_string()
    }

    fn with_settings(&self, settings: &str) -> Option<Self> {
        Some(Self { rate: settings.parse().ok().filter(|&rate| rate < 10)?, paid: 0 })
    }

    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        let fits = rules.snake_count() == 1 && !others.contains(&Tag::new("rival"));
        if fits { Ok(()) } else { Err(Phrase::new("it is for one snake alone")) }
    }

    fn after_tick(&mut self, game: &mut Editor<'_>) {
        self.paid += self.rate;
        pay(game, self.paid);
    }

    fn figures(&self, _: &World) -> Vec<Figure> {
        vec![Figure::new(Phrase::new("Paid"), self.paid)]
    }

    fn explanation(&self) -> Phrase {
        Phrase::new("Waiting pays.")
    }

    fn explain_death(&self, _: snake_core::Death) -> Option<Phrase> {
        Some(Phrase::new("The bank has closed."))
    }

    fn ranking(&self) -> Ranking {
        Ranking::Time
    }
}

pub(crate) fn interest(rate: i32) -> Twists {
    Twists::new().with(Interest { rate, paid: 0 })
}

pub(crate) fn pay(game: &mut Editor<'_>, points: i32) {
    assert!(game.edit(Edit::AddScore { snake: FIRST, points }));
}

pub(crate) fn payments(game: &Game) -> Vec<i32> {
    let points = |(_, edit)| if let Edit::AddScore { points, .. } = edit { points } else { 0 };
    game.replay().edits().map(points).collect()
}

/// A lone twist takes a shorter way through a tick, so each test of one also tries it in company.
pub(crate) fn alone_and_in_company(twist: Hooks) -> [Twists; 2] {
    [Twists::new().with(twist.clone()), Twists::new().with(twist).with(Hooks { tag: "b", ..IDLE })]
}

/// Plays `classic`, and holds the replay against each tick, with the twists' code and without.
pub(crate) fn play(twists: &Twists, seed: u64, keys: &[&str]) -> Game {
    let mut game = Game::new(Rules::classic(), seed, twists).unwrap();
    let mut ticks = Vec::new();
    for keys in keys {
        let (tick, outcome) = (game.world().tick(), game.step(input(keys)));
        assert_eq!(outcome.status(), game.world().status());
        ticks.extend((game.world().tick() > tick).then(|| (outcome, game.world().clone())));
    }
    let replay = game.replay();
    #[cfg(feature = "files")]
    assert_eq!(snake_core::Replay::from_json(&replay.to_json().unwrap()).as_ref(), Ok(&replay));
    assert_eq!(replay.verify().as_ref(), Ok(game.world()));
    assert_eq!(Game::resume(&replay, twists).unwrap().world(), game.world());
    let mut playback = Playback::new(replay.clone());
    for (outcome, world) in ticks {
        assert_eq!(Game::resume_at(&replay, twists, world.tick()).unwrap().world(), &world);
        let played = playback.step();
        // The last tick also shows the edits that prepared one which was never played.
        if playback.tick() < replay.ticks() || world == *game.world() {
            assert_eq!((played, playback.world()), (Some(outcome), &world));
            assert!(playback.world().events().eq(world.events()));
        }
    }
    game
}
