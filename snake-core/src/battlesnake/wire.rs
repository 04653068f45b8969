//! The JSON bodies of the HTTP API. Unknown fields are ignored.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use super::fault::Assumptions;
use crate::geometry::Direction;

/// The body of `POST /start`, `/move` and `/end`.
///
/// [`from_json`](Self::from_json) reads any JSON that has a `board` and a `you`. `null` means absent, and a field that
/// decides nothing may have any type. One that matters and cannot be read is an error of
/// [`to_world`](Self::to_world), and an assumption of [`to_nearest_game`](Self::to_nearest_game).
/// That stays so if you then set the field; to repair a request, change its JSON.
///
/// ```
/// use snake_core::{Position, battlesnake::Request};
///
/// let me = serde_json::json!({"id": "me", "health": 90, "body": [{"x": 0, "y": 0}]});
/// let request: Request = serde_json::from_value(serde_json::json!({
///     "game": {"ruleset": {"name": "solo"}}, "turn": 3, "you": me,
///     "board": {"width": 7, "height": 7, "snakes": [me]},
/// }))?;
/// assert_eq!(request.to_world()?.snake(request.you_id()?).head(), Position::new(0, 6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Request {
    /// The game's settings.
    pub game: GameInfo,
    /// The turn, from 0.
    pub turn: u64,
    /// The board.
    pub board: BoardState,
    /// The snake that is asked.
    pub you: SnakeState,
    #[serde(skip)]
    pub(super) unread: Assumptions,
}

/// What stays the same through a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameInfo {
    /// The referee's name for this game.
    #[serde(default)]
    pub id: String,
    /// The rules.
    pub ruleset: Ruleset,
    /// The map, which places food and hazards. Empty means `standard`.
    #[serde(default)]
    pub map: String,
    /// The time for a reply, in milliseconds, or 0 if the request gives none.
    #[serde(default)]
    pub timeout: u32,
    /// Where the game was started.
    #[serde(default)]
    pub source: String,
}

/// A ruleset and its settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ruleset {
    /// `standard`, `solo`, `wrapped`, `constrictor`, `wrapped_constrictor` or `royale`.
    /// Absent means `standard`.
    pub name: String,
    /// The referee's version.
    #[serde(default)]
    pub version: String,
    /// The figures.
    #[serde(default)]
    pub settings: Settings,
}

/// The figures of a ruleset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    /// One more than the chance of extra food, in percent. Absent means 15.
    pub food_spawn_chance: Option<i32>,
    /// The count to which food is topped up. Absent means 1.
    pub minimum_food: Option<i32>,
    /// The health lost to each hazard layer. Absent means 14.
    pub hazard_damage_per_turn: Option<i32>,
    /// The figures of a shrinking field.
    pub royale: RoyaleSettings,
    /// The map, from referees that send no [`GameInfo::map`].
    pub hazard_map: Option<String>,
    /// Who made that map.
    pub hazard_map_author: Option<String>,
    /// The figures of team games. The engine plays none, but some bots insist on the keys.
    pub squad: SquadSettings,
}

/// The figures of a team game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct SquadSettings {
    /// Whether team mates may cross.
    pub allow_body_collisions: bool,
    /// Whether they die together.
    pub shared_elimination: bool,
    /// Whether they share their health.
    pub shared_health: bool,
    /// Whether they share their length.
    pub shared_length: bool,
}

/// The figures of a shrinking field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoyaleSettings {
    /// The turns between two shrinkings. Absent means 25.
    pub shrink_every_n_turns: Option<i32>,
}

/// What is on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoardState {
    /// The number of rows.
    pub height: i32,
    /// The number of columns.
    pub width: i32,
    /// The living snakes. A snake's place here is its [`SnakeId`](crate::SnakeId).
    pub snakes: Vec<SnakeState>,
    /// The food.
    #[serde(default)]
    pub food: Vec<Point>,
    /// The hazards, each cell once for each of its layers.
    #[serde(default)]
    pub hazards: Vec<Point>,
}

/// A snake, as the referee describes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SnakeState {
    /// The referee's name for it in this game.
    pub id: String,
    /// Its owner's name for it.
    #[serde(default)]
    pub name: String,
    /// Its health, up to 100.
    pub health: i32,
    /// Its segments, head first. The last may repeat.
    pub body: Vec<Point>,
    /// Its first segment once more.
    pub head: Option<Point>,
    /// The number of its segments.
    pub length: Option<u32>,
    /// How long its last reply took, in milliseconds.
    pub latency: Option<String>,
    /// What it said with its last move.
    pub shout: Option<String>,
    /// Its team.
    #[serde(default)]
    pub squad: String,
    /// Its looks.
    #[serde(default)]
    pub customizations: Customizations,
}

/// How a snake looks, as its [`Info`] says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Customizations {
    /// Its colour, such as `#30a050`.
    pub color: String,
    /// The name of its head's picture.
    pub head: String,
    /// The name of its tail's picture.
    pub tail: String,
}

/// A cell, counted from 0 at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing upwards.
    pub y: i32,
}

/// The reply to `POST /move`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The way to go.
    #[serde(rename = "move")]
    pub direction: Direction,
    /// A message to the other snakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shout: Option<String>,
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self { direction, shout: None }
    }
}

/// The reply to `GET /`. The default names version 1 of the API and leaves the rest empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Info {
    /// The version of the API.
    pub apiversion: String,
    /// The owner's user name.
    pub author: String,
    /// The snake's colour, such as `#30a050`.
    pub color: String,
    /// The name of its head's picture.
    pub head: String,
    /// The name of its tail's picture.
    pub tail: String,
    /// The bot's own version.
    pub version: String,
}

impl Default for Info {
    fn default() -> Self {
        let [author, color, head, tail, version] = Default::default();
        Self { apiversion: "1".into(), author, color, head, tail, version }
    }
}
