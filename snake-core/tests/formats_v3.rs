//! The stored forms of jumps, props and vacant seats. Never regenerate `fixtures/v3`.
#![cfg(feature = "files")]

mod common;

use common::{FIRST, SECOND, at, load_fixture};
use snake_core::{
    Direction, Edit, Input, Item, Look, Prop, Recorder, Replay, Rgb, Rules, Shape, Start, Tag,
    World,
};

fn every_edit() -> [Edit; 9] {
    let look = Look::new('B', Rgb(215, 135, 55)).with_shape(Shape::Crate);
    let (prop, start) = (Prop::new(Tag::new("box"), look), Start::new(at(3, 9), Direction::Down));
    [
        Edit::Jump { snake: FIRST, to: at(1, 1) },
        Edit::PlaceWall { at: at(4, 2), prop },
        Edit::MoveWall { from: at(4, 2), to: at(5, 2) },
        Edit::PlaceMark { at: at(6, 2), prop },
        Edit::PlaceMark { at: at(7, 2), prop },
        Edit::RemoveMark { at: at(6, 2) },
        Edit::PlaceItem { at: at(8, 2), item: Item::new().with_look(look.with_shape(Shape::Bone)) },
        Edit::RemoveSnake { snake: SECOND },
        Edit::TakeSeat { snake: SECOND, start, length: 2 },
    ]
}

fn recorded(edits: &[Edit]) -> Recorder {
    let mut recorder = Recorder::new(Rules::duel(), 5);
    edits.iter().for_each(|&edit| recorder.apply(edit).unwrap());
    recorder
}

#[test]
fn the_fixtures_load() {
    let mut recorder = recorded(&every_edit());
    recorder.apply(Edit::RemoveSnake { snake: SECOND }).unwrap();
    recorder.step(Input::default());
    let replay: Replay = load_fixture("v3/edited-replay");
    assert_eq!((&replay, replay.verify().as_ref()), (&recorder.replay(), Ok(recorder.world())));
    assert_eq!(&load_fixture::<World>("v3/world"), recorder.world());
}

#[test]
fn each_new_thing_asks_for_version_3_and_only_while_it_is_there() {
    let version =
        |json: String| json.strip_prefix(r#"{"format_version":"#).unwrap()[..1].to_string();
    for index in [0, 1, 3, 6, 7] {
        let recorder = recorded(&every_edit()[index..=index]);
        let texts = [recorder.replay().to_json(), recorder.world().to_json()];
        assert_eq!(texts.map(|text| version(text.unwrap())), ["3"; 2], "{index}");
    }
    let mut passed = recorded(&every_edit()[..1]);
    (0..3).for_each(|_| _ = passed.step(Input::default()));
    assert_eq!(version(passed.world().to_json().unwrap()), "1");
}
