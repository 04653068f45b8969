use std::io::{self, Write};

use snake_core::app::{Language, Message, Profile, Skin};
use snake_core::desktop::CommonArgs;
use snake_core::{Preset, Tag, printable};
use unicode_width::UnicodeWidthStr;

use crate::locale;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Listing {
    Presets,
    Levels,
    Twists,
    Skins,
}

pub(crate) fn list(
    common: &CommonArgs,
    only: Option<Listing>,
    out: &mut impl Write,
) -> io::Result<()> {
    let language = common.language();
    let wanted = |listing| only.is_none_or(|only| only == listing);
    let mut sections = Vec::new();
    if wanted(Listing::Presets) {
        let about = |&preset: &Preset| {
            format!(
                "{:<6} {}",
                preset.rules().size().to_string(),
                language.message(Message::About(preset))
            )
        };
        sections.push((
            Message::Presets,
            Preset::all().iter().map(|preset| (preset.to_string(), about(preset))).collect(),
        ));
    }
    if wanted(Listing::Levels) {
        let mut profile = common.profile();
        super::problems::warn(common, &mut profile)?;
        for warning in profile.levels().flat_map(|level| level.warnings().to_vec()) {
            writeln!(locale::stderr(), "warning: {warning}")?;
        }
        let levels = profile
            .levels()
            .map(|level| (printable(level.name().unwrap_or_default()), level.size().to_string()));
        sections.push((Message::Levels, levels.collect::<Vec<_>>()));
    }
    if wanted(Listing::Twists) {
        sections.push((Message::Twists, twists(common, language)));
    }
    if wanted(Listing::Skins) {
        sections.push((
            Message::Skins,
            Skin::all().map(|skin| (skin.to_string(), String::new())).collect(),
        ));
    }
    for (heading, entries) in sections {
        writeln!(out, "{}", language.message(heading))?;
        let widest = entries.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        for (name, about) in entries {
            writeln!(
                out,
                "{}",
                format!("  {name}{}  {about}", " ".repeat(widest - name.width())).trim_end()
            )?;
        }
    }
    Ok(())
}

/// The name of each twist, and its title and explanation in two columns.
fn twists(common: &CommonArgs, language: Language) -> Vec<(String, String)> {
    let profile = Profile::with_twists(&common.twists);
    let twists = profile.twists();
    let words = Vec::from_iter(twists.ids().map(|id| {
        let phrases = [twists.title(id.tag()), twists.explanation(id.tag())];
        (id.tag(), phrases.map(|phrase| language.phrase(&phrase.unwrap_or_default())))
    }));
    let widest = words.iter().map(|(_, [title, _])| title.width()).max().unwrap_or(0);
    let entry = |(tag, [title, explanation]): (Tag, [String; 2])| {
        (tag.to_string(), format!("{title}{}  {explanation}", " ".repeat(widest - title.width())))
    };
    words.into_iter().map(entry).collect()
}
