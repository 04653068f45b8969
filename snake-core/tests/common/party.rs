//! Several apps in one room, on a virtual network.
#![allow(dead_code, reason = "each test uses a part")]

#[path = "wires.rs"]
pub(crate) mod wires;

use std::sync::{Arc, Mutex};

use snake_core::app::{
    App, Content, Date, HostSettings, Hosting, Key, Language, Network, Options, Order, Profile,
    QrCode, Recipe, Scene,
};
use snake_core::net::{Address, Format, Plan, Socket};
use snake_core::twist::Twists;
use snake_core::{Direction, Preset, Replay};
use wires::{Wire, Wires, ms};

#[derive(Default)]
pub(crate) struct Net {
    /// There are none until someone hosts.
    pub(crate) wires: Option<Wires>,
    pub(crate) sockets: Vec<Wire>,
    pub(crate) settings: HostSettings,
}

#[derive(Clone, Default)]
pub(crate) struct SharedNet(pub(crate) Arc<Mutex<Net>>);

impl SharedNet {
    pub(crate) fn with<T>(&self, deed: impl FnOnce(&mut Wires) -> T) -> T {
        deed(self.0.lock().unwrap().wires.as_mut().expect("someone hosts"))
    }
}

impl Network for SharedNet {
    fn socket(&mut self) -> Box<dyn Socket> {
        let wire = self.with(|wires| wires.wire(ms(150), ms(0)));
        self.0.lock().unwrap().sockets.push(wire.clone());
        Box::new(wire)
    }

    fn host(&mut self, plan: Plan, settings: &HostSettings) -> Result<Box<dyn Hosting>, String> {
        let mut net = self.0.lock().unwrap();
        (net.wires, net.settings) = (Some(Wires::new(plan, 1)), settings.clone());
        Ok(Box::new(self.clone()))
    }
}

impl Hosting for SharedNet {
    fn order(&self, order: Order) -> Option<Replay> {
        self.with(|wires| order.give_to(&mut wires.host))
    }

    fn address(&self) -> Address {
        Address::new(([192, 168, 178, 123], 7420).into(), self.with(|wires| wires.host.code()))
    }

    fn own_address(&self) -> Address {
        self.with(|wires| wires.address())
    }

    fn qr_code(&self) -> Option<QrCode> {
        let has_page = self.0.lock().unwrap().settings.page.is_some();
        has_page.then(|| QrCode::from_fn(25, |at| (at.x * at.y + at.x) % 3 == 0))
    }
}

#[derive(Default)]
pub(crate) struct Party {
    pub(crate) net: SharedNet,
    pub(crate) apps: Vec<App>,
}

impl Party {
    /// Adds an app that shows its menu, and returns its index.
    pub(crate) fn add(&mut self, adjust: impl FnOnce(&mut Options)) -> usize {
        let mut options = Options::new(self.apps.len() as u64, Date::new(2027, 1, 1).unwrap());
        adjust(&mut options);
        let mut app = App::new(options, Profile::default());
        app.set_network(self.net.clone());
        app.offer_copying();
        self.apps.push(app);
        self.apps.len() - 1
    }

    pub(crate) fn join(&mut self, name: &str, language: Language) -> usize {
        let guest = self.add(|it| (it.name, it.language) = (Some(name.into()), Some(language)));
        self.apps[guest].join(self.net.address()).unwrap();
        guest
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        for _ in 0..millis / 10 {
            self.net.with(|wires| {
                wires.go_to(wires.now + ms(10));
                wires.run_host();
            });
            self.apps.iter_mut().for_each(|app| app.advance(ms(10)));
        }
    }

    #[track_caller]
    pub(crate) fn until(&mut self, app: usize, holds: impl Fn(&App) -> bool) {
        for _ in 0..6000 {
            if holds(&self.apps[app]) {
                return;
            }
            self.wait(10);
        }
        panic!("it never came to that: {}", words(&self.apps[app]));
    }

    pub(crate) fn keys(&mut self, app: usize, names: &str) {
        names.split_whitespace().for_each(|name| self.apps[app].press(name.parse().unwrap()));
    }
}

pub(crate) fn scene(app: &App) -> Option<Scene<'_>> {
    if let Content::Scene(scene) = app.view().content { Some(scene) } else { None }
}

pub(crate) fn has_result(app: &App) -> bool {
    scene(app).and_then(|scene| scene.banner).is_some_and(|banner| banner.is_final)
}

/// All that the screen says, a line for each thing.
pub(crate) fn words(app: &App) -> String {
    let view = app.view();
    let mut lines = match view.content {
        Content::Page(page) => {
            let rows = page.rows.iter().map(|row| row.cells.join(": "));
            [page.heading].into_iter().chain(page.text).chain(rows).chain(page.hint).collect()
        }
        Content::Scene(scene) => {
            let stats =
                scene.stats.iter().map(|it| format!("{}: {} {:?}", it.label, it.value, it.others));
            let banner =
                scene.banner.into_iter().flat_map(|it| [vec![it.heading], it.text].concat());
            Vec::from_iter([scene.heading].into_iter().chain(stats).chain(banner))
        }
    };
    lines.extend(view.notice);
    lines.join("\n")
}

/// Shows `visit` each screen of a room.
pub(crate) fn walk(language: Language, mut visit: impl FnMut(&str, &mut App)) {
    let mut party = Party::default();
    let host = party.add(|options| options.language = Some(language));
    let mut visit = |name: &str, party: &mut Party, app: usize| {
        visit(&format!("room-{name}"), &mut party.apps[app])
    };
    party.keys(host, "End Up Up Up Up Up Enter");
    visit("start", &mut party, host);
    party.keys(host, "Down Enter");
    party.apps[host].type_name("192.168.178.123:7420/K7M2");
    party.keys(host, "Enter");
    visit("typing", &mut party, host);
    party.keys(host, "Esc Up Enter");
    visit("joining", &mut party, host);
    party.wait(1500);
    visit("alone", &mut party, host);
    party.keys(host, "Down Enter");
    visit("game", &mut party, host);
    party.keys(host, "Esc Esc End Enter p Enter");

    for format in [Format::Match, Format::OpenField] {
        let mut recipe = Recipe::from(Preset::Battlesnake);
        recipe.twists = Twists::built_in().only(|tag| ["poison", "sprint"].contains(&tag.as_str()));
        party.apps.truncate(1);
        party.apps[host].host(Some(recipe.plan(format).unwrap())).unwrap();
        let named = |screen| format!("{format:?}-{screen}").to_lowercase();
        let guest = party.join("guest", language);
        party.wait(1500);
        visit(&named("host"), &mut party, host);
        for name in
            ["", "小蛇", "a name that is far longer than any table", "f", "g", "h", "watcher"]
        {
            party.join(name, language);
        }
        party.wait(1500);
        visit(&named("guest"), &mut party, guest);
        party.keys(host, "End");
        visit(&named("full"), &mut party, host);
        party.keys(host, "Enter");
        visit(&named("remove"), &mut party, host);
        party.keys(host, "Esc Home Enter");
        party.wait(500);
        visit(&named("countdown"), &mut party, guest);
        party.wait(2800);
        visit(&named("playing"), &mut party, guest);
        visit(&named("watching"), &mut party, 8);
        party.apps[guest].press(Key::Arrow(Direction::Left));
        party.until(guest, |app| scene(app).unwrap().banner.is_some());
        visit(&named("out"), &mut party, guest);
        if format == Format::Match {
            party.until(guest, has_result);
            party.wait(200);
            visit("result", &mut party, guest);
        }
        party.net.0.lock().unwrap().sockets.last().unwrap().cut(ms(5000), false);
        party.keys(host, "Esc");
        party.wait(300);
        visit(&named("returning"), &mut party, 8);
        visit(&named("behind"), &mut party, host);
        party.keys(host, "q");
        visit(&named("closing"), &mut party, host);
        party.keys(host, "Down Enter");
        party.wait(300);
        visit(&named("closed"), &mut party, guest);
    }
}
