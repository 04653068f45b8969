//! Moving through the pages of the menu.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use super::item::{Effect, Item, PageId, Sheet};
use super::preview::Sample;
use super::{front, lists, new_game, preferences, tables, ways};
use crate::app::choices::plan::{Misfit, Plan};
use crate::app::context::{Context, Route};
use crate::app::keys::action::{Action, Step};
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::profile::request::Request;
use crate::app::text::Text;
use crate::app::view::{Button, Page, Preview, Row, Target};
use crate::app::ways::{arcade, campaign, daily};
use crate::geometry::Direction;

const RACE_KEY: Key = Key::Char('r');

/// A row that has taken over the keyboard.
enum Prompt {
    /// For the player with this index.
    Name(usize, TypedName),
    Key(Command),
}

pub(in crate::app) struct Menu {
    page: PageId,
    selected: usize,
    /// The pages that led here, each with its selected row.
    trail: Vec<(PageId, usize)>,
    prompt: Option<Prompt>,
    /// What the last change did to another row. It stands in for the hint until the player moves on.
    side_effect: Option<String>,
    sample: Option<Sample>,
}

impl Menu {
    pub(in crate::app) fn new(context: &Context) -> Self {
        let mut menu = Self {
            page: PageId::Front,
            selected: 0,
            trail: Vec::new(),
            prompt: None,
            side_effect: None,
            sample: None,
        };
        menu.select_first(context);
        menu
    }

    /// Takes `key` as it was typed, since a name keeps its case and its alphabet.
    pub(in crate::app) fn press(&mut self, key: Key, context: &mut Context) -> Option<Route> {
        if self.prompt.is_some() && key != Key::Escape {
            self.type_into_prompt(key, context);
            return None;
        }
        let key = key.plain();
        let steering = context.keys().command(key).and_then(Command::steering).map(|(_, to)| to);
        let direction = if let Key::Arrow(direction) = key { Some(direction) } else { steering };
        let action = match (direction, key) {
            (_, RACE_KEY) if matches!(self.page, PageId::Table(_)) => Action::Race,
            (Some(Direction::Up), _) => {
                return self.select(Some(self.selected), Step::Back, context);
            }
            (Some(Direction::Down), _) | (_, Key::Tab) => {
                return self.select(Some(self.selected), Step::On, context);
            }
            (Some(Direction::Left), _) => Action::Adjust(self.selected, Step::Back),
            (Some(Direction::Right), _) => Action::Adjust(self.selected, Step::On),
            (_, Key::Home | Key::PageUp) => return self.select(None, Step::On, context),
            (_, Key::End | Key::PageDown) => return self.select(None, Step::Back, context),
            (_, Key::Enter | Key::SPACE) => Action::Confirm,
            (_, Key::Escape | Key::Backspace) => Action::Back,
            _ if context.keys().quit_key() == Some(key) => Action::Quit,
            _ => return None,
        };
        self.act(action, context)
    }

    pub(in crate::app) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        if self.prompt.is_some() {
            // Only Cancel drops a name. A click on another row keeps it, and goes on to that row.
            if action != Action::Back {
                self.type_into_prompt(Key::Enter, context);
            }
            self.prompt = None;
            if !matches!(action, Action::Row(row) | Action::Adjust(row, _) if row != self.selected)
            {
                return None;
            }
        }
        self.hover(action, context);
        let route = self.answer(action, context);
        self.resample(context);
        route
    }

    pub(in crate::app) fn hover(&mut self, action: Action, context: &Context) {
        if let Action::Row(row) | Action::Adjust(row, _) = action
            && self.prompt.is_none()
            && row != self.selected
            && self.sheet(context).items.get(row).is_some_and(Item::is_available)
        {
            self.selected = row;
            self.resample(context);
        }
    }

    pub(in crate::app) fn is_prompting(&self) -> bool {
        self.prompt.is_some()
    }

    pub(in crate::app) fn typed_name(&self) -> Option<&TypedName> {
        if let Some(Prompt::Name(_, name)) = &self.prompt { Some(name) } else { None }
    }

    pub(in crate::app) fn type_name(&mut self, text: &str) {
        if let Some(Prompt::Name(_, name)) = &mut self.prompt {
            name.replace(text);
        }
    }

    /// Shows a profile that has changed. Tables go by their index, so an open one closes.
    pub(in crate::app) fn refresh(&mut self, context: &mut Context) {
        if let PageId::Table(_) = self.page {
            self.answer(Action::Back, context);
        }
        self.resample(context);
    }

    pub(in crate::app) fn preview(&self) -> Option<Preview<'_>> {
        self.sample.as_ref().map(Sample::preview)
    }

    fn answer(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let (effect, list) =
            self.item(context).map_or((Effect::Nothing, None), |item| (item.effect, item.list));
        match (action, effect) {
            (Action::Adjust(_, step), Effect::Choose(change)) => {
                change(context, step);
                context.store_settings();
            }
            (Action::Confirm | Action::Row(_), _) if let Some(list) = list => {
                self.open(list, context)
            }
            // Enter starts the game from its choices, so that nobody has to walk back up.
            (Action::Confirm, Effect::Choose(_) | Effect::Nothing)
                if self.page == PageId::NewGame =>
            {
                return self.carry_out(Effect::Play, context);
            }
            (Action::Confirm | Action::Row(_), effect)
            | (Action::Adjust(..), effect @ Effect::Toggle(_)) => {
                return self.carry_out(effect, context);
            }
            (Action::Race, Effect::Watch { table, place }) => {
                return Some(tables::race(context, table, place));
            }
            (Action::Back, _) => (self.page, self.selected) = self.trail.pop()?,
            (Action::Quit, _) => return Some(Route::Quit),
            _ => {}
        }
        None
    }

    fn carry_out(&mut self, effect: Effect, context: &mut Context) -> Option<Route> {
        let choices = &mut context.profile.settings.game;
        match effect {
            Effect::Unavailable | Effect::Nothing => {}
            Effect::Open(page) => self.open(page, context),
            Effect::Choose(_) => {
                return self.answer(Action::Adjust(self.selected, Step::On), context);
            }
            Effect::Continue(index) => return Some(Route::Continue(index)),
            Effect::Play => {
                let route = start(new_game::plan(context), context);
                if route.is_none() && self.page != PageId::NewGame {
                    self.open(PageId::NewGame, context);
                }
                return route;
            }
            Effect::Daily => return Some(Route::play(daily::plan(context.options.date))),
            Effect::Arcade => return Some(Route::play(arcade::plan(choices.difficulty))),
            Effect::Stage(index) => {
                return campaign::plan(index, choices.difficulty).map(Route::play);
            }
            Effect::Match(rivals) => return start(ways::match_plan(context, rivals), context),
            Effect::Pick(pick) => {
                *choices = new_game::with_pick(choices, pick);
                context.store_settings();
                return self.answer(Action::Back, context);
            }
            Effect::Toggle(tag) => {
                lists::toggle(&mut choices.twists, tag);
                context.store_settings();
            }
            Effect::Watch { table, place } => {
                let record = &context.profile.records()[table].records()[place];
                return Some(Route::watch(record.replay.clone(), record.claim.terms.clone()));
            }
            Effect::Rename(player) => {
                self.prompt = Some(Prompt::Name(player, TypedName::default()))
            }
            Effect::Rebind(command) => self.prompt = Some(Prompt::Key(command)),
            Effect::ResetKeys => {
                context.profile.settings.keys.clear();
                context.store_settings();
            }
            Effect::ChooseReplay => context.requests.push_back(Request::ChooseReplay),
            Effect::Quit => return Some(Route::Quit),
        }
        None
    }

    fn open(&mut self, page: PageId, context: &Context) {
        self.trail.push((self.page, self.selected));
        self.page = page;
        self.select_first(context);
    }

    fn select_first(&mut self, context: &Context) {
        let Sheet { items, current, .. } = self.sheet(context);
        self.selected = current.or(items.iter().position(Item::is_available)).unwrap_or(0);
    }

    /// Selects the next row that is available, after the row `from` or else from either end.
    fn select(&mut self, from: Option<usize>, step: Step, context: &Context) -> Option<Route> {
        let items = self.sheet(context).items;
        let from = from.unwrap_or(if step == Step::On { items.len().checked_sub(1)? } else { 0 });
        let rows = core::iter::successors(Some(from), |&row| Some(step.around(row, items.len())));
        self.selected = rows.skip(1).take(items.len()).find(|&row| items[row].is_available())?;
        self.resample(context);
        None
    }

    fn resample(&mut self, context: &Context) {
        self.side_effect = None;
        self.sample =
            self.item(context).and_then(|item| Sample::of(self.page, &item.effect, context));
    }

    fn type_into_prompt(&mut self, key: Key, context: &mut Context) {
        let settings = &mut context.profile.settings;
        match (&mut self.prompt, key) {
            (Some(Prompt::Name(player, typed)), Key::Enter) => {
                let name =
                    if *player == 0 { &mut settings.name } else { &mut settings.second_name };
                *name = typed.finished().or(name.take());
            }
            (Some(Prompt::Name(_, typed)), key) => return typed.press(key),
            (Some(Prompt::Key(command)), key) if key != Key::Enter => {
                self.side_effect = preferences::rebind(*command, key.plain(), context)
            }
            _ => return,
        }
        self.prompt = None;
        context.store_settings();
    }

    fn item(&self, context: &Context) -> Option<Item> {
        self.sheet(context).items.into_iter().nth(self.selected)
    }

    fn sheet(&self, context: &Context) -> Sheet {
        match self.page {
            PageId::Front => front::front(context),
            PageId::Saves => tables::saves(context),
            PageId::Help => front::help(context),
            PageId::NewGame => new_game::sheet(context),
            PageId::Modes => lists::modes(context),
            PageId::Levels => lists::levels(context),
            PageId::Twists => lists::twists(context),
            PageId::Campaign => ways::stages(context),
            PageId::Match => ways::match_page(context),
            PageId::Records => tables::overview(context),
            PageId::Table(index) => tables::table(context, index),
            PageId::Settings => preferences::settings(context),
            PageId::Keys => preferences::keys(context),
        }
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page {
        let Sheet { heading, text, columns, mut items, .. } = self.sheet(context);
        if let (Some(prompt), Some(item)) = (&self.prompt, items.get_mut(self.selected)) {
            let (value, hint) = match prompt {
                Prompt::Name(_, name) => (format!("{}_", name.as_str()), Text::TypeName),
                Prompt::Key(_) => ("?".into(), Text::PressKey),
            };
            (item.cells[1], item.hint) = (value, Some(context.text(hint)));
        }
        let hint = items.get_mut(self.selected).and_then(|item| item.hint.take());
        let hint = self.side_effect.clone().or(hint);
        let header = (!columns.is_empty()).then(|| Row { cells: columns, ..Row::default() });
        let rows = items.into_iter().enumerate().map(|(index, item)| Row {
            selected: index == self.selected,
            target: item.is_available().then_some(Target(Action::Row(index))),
            arrows: matches!(item.effect, Effect::Choose(_) | Effect::Toggle(_))
                .then(|| [Step::Back, Step::On].map(|step| Target(Action::Adjust(index, step)))),
            cells: item.cells,
        });
        let rows = header.into_iter().chain(rows).collect();
        Page {
            heading: context.text(heading),
            is_front: self.page == PageId::Front,
            text,
            rows,
            hint,
        }
    }

    pub(in crate::app) fn buttons(&self, context: &Context) -> Vec<Button> {
        let button =
            |text, key: Key, action| Button::new(context.text(text), key.to_string(), action);
        let enter = |text| button(text, Key::Enter, Action::Confirm);
        let escape = |text| button(text, Key::Escape, Action::Back);
        match (&self.prompt, self.page) {
            (Some(Prompt::Name(..)), _) => vec![enter(Text::Done), escape(Text::Cancel)],
            (Some(Prompt::Key(_)), _) => vec![escape(Text::Cancel)],
            // A finger taps the row itself.
            (None, page) if context.is_by_touch && !matches!(page, PageId::Table(_)) => {
                Vec::from_iter((page != PageId::Front).then(|| escape(Text::Back)))
            }
            (None, PageId::Front) => {
                let key = context.keys().quit_key_name();
                let quit = Button::new(context.text(Text::Quit), key, Action::Quit);
                let quit = (!context.is_in_browser()).then_some(quit);
                [enter(Text::Select)].into_iter().chain(quit).collect()
            }
            (None, PageId::NewGame) => {
                let opens = self.item(context).is_some_and(|item| {
                    item.list.is_some() || matches!(item.effect, Effect::Open(_))
                });
                vec![enter(if opens { Text::Select } else { Text::Start }), escape(Text::Back)]
            }
            (None, PageId::Twists) => vec![enter(Text::Change), escape(Text::Back)],
            (None, PageId::Table(_)) => vec![
                enter(Text::Replay),
                button(Text::Race, RACE_KEY, Action::Race),
                escape(Text::Back),
            ],
            (None, PageId::Help) => vec![escape(Text::Back)],
            (None, PageId::Records) if context.profile.records().is_empty() => {
                vec![escape(Text::Back)]
            }
            (None, _) => vec![enter(Text::Select), escape(Text::Back)],
        }
    }
}

/// The way to a game, or a notice of why there is none.
fn start(plan: Result<Plan, Misfit>, context: &mut Context) -> Option<Route> {
    let explain = |misfit: Misfit| misfit.explain(context.profile.twists(), context.language());
    plan.map(Route::play).map_err(explain).map_err(|line| context.notices.add(&line)).ok()
}
