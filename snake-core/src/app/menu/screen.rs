//! The screen that shows any page of the menu.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, vec, vec::Vec};

use super::prompt::{Answer, Prompt};
use super::sheet::{Effect, Entry, Sheet};
use crate::app::context::Context;
use crate::app::keys::action::{Action, Step};
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::profile::tables::TableKey;
use crate::app::screen::{Route, Screen, Signal};
use crate::app::skin::Skin;
use crate::app::text::Text;
use crate::app::view::board::Board;
use crate::app::view::controls::{Button, Target};
use crate::app::view::frame::{Content, Frame, Preview};
use crate::app::view::page::{Page, Row};
use crate::{Direction, World};

/// Rules for a larger field take too long to build on a key, so a misfit shows only at the start.
pub(super) const MOST_CELLS_TRIED: u32 = 2400;

pub(super) struct Menu {
    describe: Box<dyn Fn(&Context) -> Sheet + Send>,
    sheet: Sheet,
    selected: usize,
    prompt: Option<Prompt>,
    /// What the last change did to another row. It stands in for the hint until the player moves on.
    side_effect: Option<String>,
    /// What the preview borrows, with its skin and its caption.
    sample: Option<(World, Skin, String)>,
}

/// The way to the page that `describe` gives.
pub(super) fn open(
    context: &Context,
    describe: impl Fn(&Context) -> Sheet + Send + 'static,
) -> Option<Route> {
    Some(Route::Open(Menu::boxed(context, describe)))
}

impl Menu {
    pub(super) fn boxed(
        context: &Context,
        describe: impl Fn(&Context) -> Sheet + Send + 'static,
    ) -> Box<dyn Screen> {
        let sheet = describe(context);
        let first = sheet.entries.iter().position(Entry::is_available);
        let (selected, describe) = (sheet.current.or(first).unwrap_or(0), Box::new(describe));
        Box::new(Self { describe, sheet, selected, prompt: None, side_effect: None, sample: None })
    }

    fn entry(&self) -> Option<&Entry> {
        self.sheet.entries.get(self.selected).filter(|entry| entry.is_available())
    }

    /// Tells whether that row can be selected.
    fn select(&mut self, row: usize) -> bool {
        let is_available = self.sheet.entries.get(row).is_some_and(Entry::is_available);
        if is_available && row != self.selected {
            (self.selected, self.side_effect) = (row, None);
        }
        is_available
    }

    /// Selects the next row that is available, after the row `from` or else from either end.
    fn select_next(&mut self, from: Option<usize>, step: Step) -> Option<Route> {
        let count = self.sheet.entries.len();
        let from = from.unwrap_or(if step == Step::On { count.checked_sub(1)? } else { 0 });
        let rows = core::iter::successors(Some(from), |&row| Some(step.around(row, count)));
        _ = rows.skip(1).take(count).any(|row| self.select(row));
        None
    }

    fn confirm(&mut self, is_by_click: bool, context: &mut Context) -> Option<Route> {
        let Entry { effect, adjust, .. } = self.entry()?.clone();
        match (effect, &self.sheet.usual) {
            (Effect::Run(deed), _) => return deed(context),
            (Effect::Rename(person), _) => {
                self.prompt = Some(Prompt::Name(person, TypedName::default()))
            }
            (Effect::Rebind(command), _) => self.prompt = Some(Prompt::Key(command)),
            (Effect::Ask(question), _) => {
                let typed = TypedName::line(&question.start);
                self.prompt = Some(Prompt::Line(question, typed, None));
            }
            (_, Some((_, deed))) if !is_by_click => return deed(context),
            _ => adjust?(context, Step::On),
        }
        None
    }

    fn type_into_prompt(&mut self, key: Key, context: &mut Context) -> Option<Route> {
        match self.prompt.as_mut()?.press(key, context) {
            Answer::Open => {}
            Answer::Given(effect) => (self.prompt, self.side_effect) = (None, effect),
            Answer::LeadsTo(route) => {
                self.prompt = None;
                return route;
            }
        }
        None
    }

    fn make_sample(&self, context: &Context) -> Option<(World, Skin, String)> {
        let recipe = self.entry()?.sample.as_ref().or(self.sheet.sample.as_ref())?(context)?;
        let recipe =
            (recipe.size().cell_count() <= MOST_CELLS_TRIED).then(|| recipe.built())?.ok()?;
        let caption = match context.profile.tables().best(&TableKey::of(&recipe, false)) {
            Some(best) => context.fill(Text::BestResult, &[&best.shown_result()]),
            None => context.text(Text::NoResult),
        };
        let world = recipe.start(0).ok()?.world().clone();
        Some((world, context.skin().unwrap_or(recipe.skin()), caption))
    }

    fn page(&self, context: &Context) -> Page {
        let Sheet { heading, text, columns, entries, .. } = &self.sheet;
        let header = (!columns.is_empty()).then(|| Row {
            cells: columns.clone(),
            is_heading: true,
            ..Row::default()
        });
        let prompt = self.prompt.as_ref().map(|prompt| prompt.words(context));
        let rows = entries.iter().enumerate().map(|(index, entry)| Row {
            cells: match &prompt {
                Some((value, _)) if index == self.selected => {
                    vec![entry.cells[0].clone(), value.clone()]
                }
                _ => entry.cells.clone(),
            },
            selected: index == self.selected,
            target: entry.is_available().then_some(Target(Action::Row(index))),
            arrows: (entry.adjust.is_some())
                .then(|| [Step::Back, Step::On].map(|step| Target(Action::Adjust(index, step)))),
            is_heading: matches!(entry.effect, Effect::Heading),
            look: entry.look,
            stars: entry.stars,
        });
        let hint = prompt.as_ref().map(|(_, hint)| hint.clone());
        Page {
            heading: context.text(*heading),
            is_front: self.sheet.is_front(),
            text: text.clone(),
            qr_code: self.sheet.qr_code.clone(),
            rows: header.into_iter().chain(rows).collect(),
            hint: hint
                .or(self.side_effect.clone())
                .or(self.sheet.misfit.clone())
                .or_else(|| self.entry()?.hint.clone()),
        }
    }

    fn buttons(&self, context: &Context) -> Vec<Button> {
        let button =
            |text, key: Key, action| Button::new(context.text(text), key.to_string(), action);
        let enter = |text| button(text, Key::Enter, Action::Confirm);
        let escape = |text| button(text, Key::Escape, Action::Back);
        let (sheet, is_by_touch) = (&self.sheet, context.options.is_by_touch);
        let is_usual = self.entry().is_some_and(|entry| matches!(entry.effect, Effect::Usual));
        let usual = sheet.usual.as_ref().filter(|_| is_usual).map(|&(text, _)| text);
        let last = match (&self.prompt, sheet.is_front()) {
            (Some(Prompt::Key(_)), _) => return vec![escape(Text::Cancel)],
            (Some(_), _) => return vec![enter(Text::Done), escape(Text::Cancel)],
            (None, true) => (context.keys().quit_key().filter(|_| !is_by_touch))
                .map(|key| button(Text::Quit, key, Action::Quit)),
            (None, false) if sheet.enter == Some(Text::Done) => return vec![enter(Text::Done)],
            (None, false) => Some(escape(Text::Back)),
        };
        // A finger taps the row itself.
        let first = usual.or(sheet.enter).filter(|_| !is_by_touch || sheet.selects_by_click());
        let extra = sheet.extra.as_ref().map(|&(text, key, _)| button(text, key, Action::Extra));
        let buttons = if sheet.is_front() { [last, extra] } else { [extra, last] };
        first.map(enter).into_iter().chain(buttons.into_iter().flatten()).collect()
    }
}

impl Screen for Menu {
    fn frame(&self, context: &Context) -> Frame<'_> {
        let (page, skin) = (Content::Page(self.page(context)), context.skin().unwrap_or_default());
        let preview = self.sample.as_ref().map(|(world, skin, caption)| Preview {
            board: Board::of(world),
            skin: *skin,
            caption: caption.clone(),
        });
        Frame {
            buttons: self.buttons(context),
            preview,
            ..Frame::new(page, skin, context.language())
        }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<Route> {
        if self.prompt.is_some() && key != Key::Escape {
            return self.type_into_prompt(key, context);
        }
        let key = key.plain();
        let steering = context.keys().command(key).and_then(Command::steering).map(|(_, to)| to);
        let direction = if let Key::Arrow(direction) = key { Some(direction) } else { steering };
        let action = match (direction, key) {
            _ if self.sheet.extra.as_ref().is_some_and(|extra| extra.1 == key) => Action::Extra,
            (Some(Direction::Up), _) => return self.select_next(Some(self.selected), Step::Back),
            (Some(Direction::Down), _) | (_, Key::Tab) => {
                return self.select_next(Some(self.selected), Step::On);
            }
            (Some(Direction::Left), _) => Action::Adjust(self.selected, Step::Back),
            (Some(Direction::Right), _) => Action::Adjust(self.selected, Step::On),
            (_, Key::Home | Key::PageUp) => return self.select_next(None, Step::On),
            (_, Key::End | Key::PageDown) => return self.select_next(None, Step::Back),
            (_, Key::Enter | Key::SPACE) => Action::Confirm,
            (_, Key::Escape | Key::Backspace) => Action::Back,
            _ if context.keys().quit_key() == Some(key) => Action::Quit,
            _ => return None,
        };
        self.act(action, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let row = if let Action::Row(row) | Action::Adjust(row, _) = action {
            row
        } else {
            self.selected
        };
        let is_another_row = row != self.selected;
        if self.prompt.is_some() {
            // Only Cancel drops a name. A click on another row keeps it, and goes on to that row.
            let is_line = matches!(self.prompt, Some(Prompt::Line(..)));
            if is_line && action == Action::Confirm {
                return self.type_into_prompt(Key::Enter, context);
            } else if is_line && action == Action::Row(self.selected) {
                // A phone brings up its keyboard for this tap.
                return None;
            } else if !is_line && action != Action::Back {
                self.type_into_prompt(Key::Enter, context);
            }
            self.prompt = None;
            is_another_row.then_some(())?;
        }
        self.side_effect = None;
        (self.select(row) || !is_another_row).then_some(())?;
        match action {
            Action::Row(_) if is_another_row && self.sheet.selects_by_click() => None,
            Action::Row(_) | Action::Confirm => self.confirm(action != Action::Confirm, context),
            Action::Adjust(_, step) => {
                self.entry()?.adjust.as_ref()?(context, step);
                None
            }
            Action::Extra => {
                let own = self.sheet.extra.as_ref()?.2.as_ref();
                own.or_else(|| self.entry()?.extra.as_ref())?(context)
            }
            Action::Back if !self.sheet.is_front() => Some(Route::Back),
            Action::Quit => Some(Route::Quit),
            _ => None,
        }
    }

    fn signal(&mut self, signal: Signal, _: &mut Context) {
        if let Signal::Hover(Action::Row(row) | Action::Adjust(row, _)) = signal
            && self.prompt.is_none()
            && !self.sheet.selects_by_click()
        {
            self.select(row);
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.sheet = (self.describe)(context);
        self.selected = self.selected.min(self.sheet.entries.len().saturating_sub(1));
        if self.entry().is_none() {
            self.select_next(Some(self.selected), Step::On);
        }
        self.sample = self.make_sample(context);
    }

    fn is_prompting(&self) -> bool {
        self.prompt.is_some()
    }

    fn typed_name(&self) -> Option<&TypedName> {
        self.prompt.as_ref()?.typed()
    }

    fn is_front(&self) -> bool {
        self.sheet.is_front()
    }

    fn type_name(&mut self, text: &str, _: &Context) {
        if let Some(Prompt::Name(_, name) | Prompt::Line(_, name, _)) = &mut self.prompt {
            name.replace(text);
        }
    }
}
