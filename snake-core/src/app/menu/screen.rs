//! Moving through the pages of the menu.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use unicode_segmentation::UnicodeSegmentation;

use super::item::{Effect, PageId, Sheet};
use super::{front, new_game, preferences, tables};
use crate::app::choices::recipe::Plan;
use crate::app::context::{Context, Route};
use crate::app::keys::action::{Action, Step};
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::text::Text;
use crate::app::view::{Button, Page, Row, Target};
use crate::geometry::Direction;
use crate::text::is_control_code;

/// In graphemes, which are what a reader takes for one letter.
const LONGEST_NAME: usize = 16;
/// A grapheme can take any number of marks.
const MOST_NAME_BYTES: usize = 256;

/// A row that has taken over the keyboard.
enum Prompt {
    Name(String),
    Key(Command),
}

pub(in crate::app) struct Menu {
    page: PageId,
    selected: usize,
    /// The pages that led here, each with its selected row.
    trail: Vec<(PageId, usize)>,
    prompt: Option<Prompt>,
}

impl Menu {
    pub(in crate::app) fn new() -> Self {
        Self { page: PageId::Front, selected: 0, trail: Vec::new(), prompt: None }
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
        let rows = self.sheet(context).items.len();
        match (direction, key) {
            (Some(Direction::Up), _) => self.selected = Step::Back.around(self.selected, rows),
            (Some(Direction::Down), _) | (_, Key::Tab) => {
                self.selected = Step::On.around(self.selected, rows)
            }
            (Some(Direction::Left), _) => {
                return self.act(Action::Adjust(self.selected, Step::Back), context);
            }
            (Some(Direction::Right), _) => {
                return self.act(Action::Adjust(self.selected, Step::On), context);
            }
            (_, Key::Home | Key::PageUp) => self.selected = 0,
            (_, Key::End | Key::PageDown) => self.selected = rows.saturating_sub(1),
            (_, Key::Enter | Key::SPACE) => return self.act(Action::Confirm, context),
            (_, Key::Escape | Key::Backspace) => return self.act(Action::Back, context),
            _ if context.keys().quit_key() == Some(key) => return Some(Route::Quit),
            _ => {}
        }
        None
    }

    pub(in crate::app) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        if self.prompt.is_some() {
            if action == Action::Confirm {
                self.type_into_prompt(Key::Enter, context);
            }
            self.prompt = None;
            return None;
        }
        self.hover(action, context);
        let effect = self
            .sheet(context)
            .items
            .get(self.selected)
            .map_or(Effect::Nothing, |item| item.effect);
        match (action, effect) {
            (Action::Adjust(_, step), Effect::Choose(change)) => {
                change(context, step);
                context.store_settings();
            }
            // Enter starts the game from any of its choices, so that nobody has to walk back up.
            (Action::Confirm, _) if self.page == PageId::NewGame => {
                return self.carry_out(Effect::Play, context);
            }
            (Action::Confirm | Action::Row(_), _) => return self.carry_out(effect, context),
            (Action::Back, _) => (self.page, self.selected) = self.trail.pop()?,
            (Action::Quit, _) => return Some(Route::Quit),
            _ => {}
        }
        None
    }

    pub(in crate::app) fn hover(&mut self, action: Action, context: &Context) {
        if let Action::Row(row) | Action::Adjust(row, _) = action
            && self.prompt.is_none()
            && row < self.sheet(context).items.len()
        {
            self.selected = row;
        }
    }

    pub(in crate::app) fn is_typing(&self) -> bool {
        matches!(self.prompt, Some(Prompt::Name(_)))
    }

    fn carry_out(&mut self, effect: Effect, context: &mut Context) -> Option<Route> {
        match effect {
            Effect::Nothing => {}
            Effect::Open(page) => {
                self.trail.push((self.page, self.selected));
                (self.page, self.selected) = (page, 0);
            }
            Effect::Choose(_) => return self.act(Action::Adjust(self.selected, Step::On), context),
            Effect::Continue(index) => return Some(Route::Continue(index)),
            Effect::Play => match new_game::plan(context) {
                Ok(plan) => return Some(Route::Play(plan)),
                Err(error) => {
                    context.tell(Text::DoesNotFit, &[&error]);
                    if self.page != PageId::NewGame {
                        return self.carry_out(Effect::Open(PageId::NewGame), context);
                    }
                    self.selected = 0;
                }
            },
            Effect::Daily => return Some(Route::Play(Plan::daily(context.options.date))),
            Effect::Watch { table, place } => {
                let record = &context.profile.records()[table].records()[place];
                return Some(Route::watch(record.replay.clone(), record.claim.terms.clone()));
            }
            Effect::Rename => self.prompt = Some(Prompt::Name(String::new())),
            Effect::Rebind(command) => self.prompt = Some(Prompt::Key(command)),
            Effect::ResetKeys => {
                context.profile.settings.keys.clear();
                context.store_settings();
            }
            Effect::Quit => return Some(Route::Quit),
        }
        None
    }

    fn type_into_prompt(&mut self, key: Key, context: &mut Context) {
        let settings = &mut context.profile.settings;
        match (&mut self.prompt, key) {
            (Some(Prompt::Name(name)), Key::Char(typed)) => {
                name.extend(Some(typed).filter(|&typed| !is_control_code(typed)));
                if name.graphemes(true).count() > LONGEST_NAME || name.len() > MOST_NAME_BYTES {
                    name.pop();
                }
                return;
            }
            (Some(Prompt::Name(name)), Key::Backspace) => {
                name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(last, _)| last));
                return;
            }
            (Some(Prompt::Name(name)), Key::Enter) if name.trim().is_empty() => {}
            (Some(Prompt::Name(name)), Key::Enter) => settings.name = Some(name.trim().into()),
            (Some(Prompt::Key(command)), key) if key != Key::Enter => {
                settings.keys = settings.bindings().with_binding(*command, key.plain())
            }
            _ => return,
        }
        self.prompt = None;
        context.store_settings();
    }

    fn sheet(&self, context: &Context) -> Sheet {
        match self.page {
            PageId::Front => front::front(context),
            PageId::Saves => tables::saves(context),
            PageId::Help => front::help(context),
            PageId::NewGame => new_game::sheet(context),
            PageId::Records => tables::overview(context),
            PageId::Table(index) => tables::table(context, index),
            PageId::Settings => preferences::settings(context),
            PageId::Keys => preferences::keys(context),
        }
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page {
        let Sheet { heading, text, columns, mut items } = self.sheet(context);
        if let (Some(prompt), Some(item)) = (&self.prompt, items.get_mut(self.selected)) {
            let (value, hint) = match prompt {
                Prompt::Name(name) => (format!("{name}_"), Text::TypeName),
                Prompt::Key(_) => ("?".into(), Text::PressKey),
            };
            (item.cells[1], item.hint) = (value, Some(context.text(hint)));
        }
        let hint = items.get_mut(self.selected).and_then(|item| item.hint.take());
        let header = (!columns.is_empty()).then(|| Row { cells: columns, ..Row::default() });
        let rows = items.into_iter().enumerate().map(|(index, item)| Row {
            cells: item.cells,
            selected: index == self.selected,
            target: Some(Target(Action::Row(index))),
            arrows: matches!(item.effect, Effect::Choose(_))
                .then(|| [Step::Back, Step::On].map(|step| Target(Action::Adjust(index, step)))),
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
            (Some(Prompt::Name(_)), _) => vec![enter(Text::Done), escape(Text::Cancel)],
            (Some(Prompt::Key(_)), _) => vec![escape(Text::Cancel)],
            (None, PageId::Front) => {
                let key = context.keys().quit_key_name();
                vec![enter(Text::Select), Button::new(context.text(Text::Quit), key, Action::Quit)]
            }
            (None, PageId::NewGame) => vec![enter(Text::Start), escape(Text::Back)],
            (None, PageId::Help) => vec![escape(Text::Back)],
            (None, PageId::Records) if context.profile.records().is_empty() => {
                vec![escape(Text::Back)]
            }
            (None, _) => vec![enter(Text::Select), escape(Text::Back)],
        }
    }
}
