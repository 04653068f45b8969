//! A Battlesnake log in the viewer, and the key that writes its turns.

use snake_core::app::{App, Content, Date, HostRequest, Key, Options, Profile};
use snake_core::battlesnake::{Request, read_log};

#[test]
fn a_log_shows_its_names_and_a_key_writes_the_turn_for_the_chosen_snake() {
    let mut app = App::new(Options::new(0, Date::new(2027, 1, 1).unwrap()), Profile::default());
    app.watch(read_log(include_str!("../data/cli-output.jsonl")).unwrap());
    app.seek(2);
    let Content::Scene(scene) = app.view().content else { panic!("the log did not open") };
    assert!(scene.stats.iter().any(|stat| stat.label == "2 straight"));

    [Key::Char('x'), Key::Char('s'), Key::Enter].into_iter().for_each(|key| app.press(key));
    let Some(HostRequest::Download { name, text, .. }) = app.take_request() else {
        panic!("no file")
    };
    let request = Request::from_json(text).unwrap();
    assert_eq!(
        (&*name, request.turn, &*request.you.name),
        ("request-turn-2-snake-2.json", 2, "straight")
    );
    assert!(matches!(app.view().content, Content::Scene(_)));
}
