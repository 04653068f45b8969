//! A request from any JSON that shows a board and "you".
//!
//! Referees of different years disagree on types, and a refused request costs the snake its life.
//! So a field that cannot be read is only noted here, and the conversion decides what follows.

use alloc::{format, string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Deserializer, de::Error};
use serde_json::{Map, Value};

use super::fault::Assumptions;
use super::known::Known;
use super::mend::mended;
use super::terms::{FULL_HEALTH, USUAL_SIDE};
use super::wire::{
    BoardState, Customizations, GameInfo, Move, Point, Request, RoyaleSettings, Ruleset, Settings,
    SnakeState, SquadSettings,
};

impl Request {
    /// Reads the body of a request, as bytes or as text.
    ///
    /// Rivals choose their own names and shouts, so this also takes what `serde_json` refuses:
    /// half an emoji or bytes that are not UTF-8 become U+FFFD, and a number too large for an
    /// `f64` is absent.
    ///
    /// # Errors
    ///
    /// If the body is not JSON, or lacks a `board` or a `you`.
    pub fn from_json(body: impl AsRef<[u8]>) -> Result<Self, serde_json::Error> {
        serde_json::from_str(&mended(body.as_ref()))
    }
}

impl Move {
    /// Reads the reply to `POST /move` as the official program does: the keys may have any letter
    /// case, but the direction only the lower.
    ///
    /// # Errors
    ///
    /// If that program would take it for no move.
    pub fn from_json(body: impl AsRef<[u8]>) -> Result<Self, serde_json::Error> {
        let reply: Map<String, Value> = serde_json::from_str(&mended(body.as_ref()))?;
        let lowered = reply.into_iter().map(|(key, value)| (key.to_lowercase(), value));
        Self::deserialize(Value::Object(lowered.collect()))
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format holds what we wrote ourselves, and may be unable to say what comes next.
        if !deserializer.is_human_readable() {
            #[derive(Deserialize)]
            struct Written {
                game: GameInfo,
                turn: u64,
                board: BoardState,
                you: SnakeState,
            }
            let Written { game, turn, board, you } = Written::deserialize(deserializer)?;
            return Ok(Self { game, turn, board, you, unread: Assumptions::default() });
        }
        request_in(&Known::deserialize(deserializer)?.0)
    }
}

pub(super) fn request_in<E: Error>(json: &Value) -> Result<Request, E> {
    match ["board", "you"].into_iter().find(|&key| !json[key].is_object()) {
        Some(key) => Err(E::missing_field(key)),
        None => Ok(Reader::default().request(json)),
    }
}

/// A value, and the path to it.
struct Field<'json> {
    value: &'json Value,
    path: String,
}

impl<'json> Field<'json> {
    fn get(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { value: &self.value[key], path: format!("{}{dot}{key}", self.path) }
    }

    /// For a field that decides nothing, and so may have any type.
    fn text(&self) -> Option<String> {
        match self.value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        }
    }
}

fn whole<T: TryFrom<u64> + TryFrom<i64>>(value: &Value) -> Option<T> {
    if let Some(positive) = value.as_u64() {
        return positive.try_into().ok();
    }
    // Some languages write every number with a decimal point.
    let real = value.as_f64()?;
    (real as i64 as f64 == real).then(|| (real as i64).try_into().ok())?
}

fn point(value: &Value) -> Option<Point> {
    Some(Point { x: whole(&value["x"])?, y: whole(&value["y"])? })
}

#[derive(Default)]
struct Reader(Assumptions);

impl Reader {
    /// `None` if the field is absent, `null` or not what is `wanted`.
    fn read<'json, T>(
        &mut self,
        field: &Field<'json>,
        wanted: &str,
        read: impl Fn(&'json Value) -> Option<T>,
    ) -> Option<T> {
        let value = read(field.value);
        if value.is_none() && !field.value.is_null() {
            self.0.add(&field.path, format_args!("is not {wanted}"), "taken as absent");
        }
        value
    }

    fn number<T: TryFrom<u64> + TryFrom<i64>>(&mut self, field: &Field<'_>) -> Option<T> {
        self.read(field, "a whole number that fits", whole)
    }

    fn required(&mut self, field: &Field<'_>, usual: i32) -> i32 {
        whole(field.value).unwrap_or_else(|| {
            self.0.add(&field.path, "must be a whole number", format_args!("taken as {usual}"));
            usual
        })
    }

    fn name(&mut self, field: &Field<'_>) -> Option<String> {
        self.read(field, "a text", Value::as_str).map(String::from)
    }

    fn object<'json>(&mut self, field: Field<'json>) -> Field<'json> {
        self.read(&field, "an object", Value::as_object);
        field
    }

    fn list<'json>(&mut self, field: &Field<'json>) -> &'json [Value] {
        self.read(field, "a list", Value::as_array).map_or(&[], |items| items)
    }

    fn points(&mut self, field: &Field<'_>) -> Vec<Point> {
        let items = self.list(field);
        let points = Vec::from_iter(items.iter().filter_map(point));
        if points.len() < items.len() {
            self.0.add(&field.path, "holds something that is no cell", "that is left out");
        }
        points
    }

    fn request(mut self, json: &Value) -> Request {
        let top = Field { value: json, path: String::new() };
        let (game, board) = (self.object(top.get("game")), top.get("board"));
        Request {
            game: self.game(&game),
            turn: self.number(&top.get("turn")).unwrap_or(0),
            board: self.board(&board),
            // The board's entry is the one that counts.
            you: Self::default().snake(&top.get("you")),
            unread: self.0,
        }
    }

    fn game(&mut self, game: &Field<'_>) -> GameInfo {
        let ruleset = self.object(game.get("ruleset"));
        let settings = self.object(ruleset.get("settings"));
        let timeout = game.get("timeout").text().and_then(|text| text.parse::<f64>().ok());
        GameInfo {
            id: game.get("id").text().unwrap_or_default(),
            ruleset: Ruleset {
                name: self.name(&ruleset.get("name")).unwrap_or("standard".into()),
                version: ruleset.get("version").text().unwrap_or_default(),
                settings: self.settings(&settings),
            },
            map: self.name(&game.get("map")).unwrap_or_default(),
            timeout: timeout.unwrap_or_default() as u32,
            source: game.get("source").text().unwrap_or_default(),
        }
    }

    fn settings(&mut self, settings: &Field<'_>) -> Settings {
        let shrinking = settings.get("royale").get("shrinkEveryNTurns");
        Settings {
            food_spawn_chance: self.number(&settings.get("foodSpawnChance")),
            minimum_food: self.number(&settings.get("minimumFood")),
            hazard_damage_per_turn: self.number(&settings.get("hazardDamagePerTurn")),
            royale: RoyaleSettings { shrink_every_n_turns: self.number(&shrinking) },
            hazard_map: settings.get("hazardMap").text(),
            hazard_map_author: settings.get("hazardMapAuthor").text(),
            squad: SquadSettings::deserialize(&settings.value["squad"]).unwrap_or_default(),
        }
    }

    fn board(&mut self, board: &Field<'_>) -> BoardState {
        let snakes = self.list(&board.get("snakes")).iter().enumerate();
        let snakes =
            snakes.map(|(index, value)| Field { value, path: format!("board.snakes[{index}]") });
        BoardState {
            height: self.required(&board.get("height"), USUAL_SIDE),
            width: self.required(&board.get("width"), USUAL_SIDE),
            snakes: snakes.map(|snake| self.snake(&snake)).collect(),
            food: self.points(&board.get("food")),
            hazards: self.points(&board.get("hazards")),
        }
    }

    fn snake(&mut self, snake: &Field<'_>) -> SnakeState {
        SnakeState {
            id: snake.get("id").text().unwrap_or_default(),
            name: snake.get("name").text().unwrap_or_default(),
            health: self.required(&snake.get("health"), FULL_HEALTH.into()),
            body: self.points(&snake.get("body")),
            head: point(&snake.value["head"]),
            length: whole(&snake.value["length"]),
            latency: snake.get("latency").text(),
            shout: snake.get("shout").text(),
            squad: snake.get("squad").text().unwrap_or_default(),
            customizations: Customizations::deserialize(&snake.value["customizations"])
                .unwrap_or_default(),
        }
    }
}
