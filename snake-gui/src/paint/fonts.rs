//! The bundled fonts: measuring, wrapping and drawing text.

use std::collections::HashMap;
use std::sync::Arc;

use ab_glyph::{Font, FontVec, GlyphId, OutlineCurve as Curve};
use snake_core::Rgb;
use tiny_skia::{PathBuilder, Point, Transform};
use unicode_normalization::char::compose;
use unicode_segmentation::UnicodeSegmentation;

use super::outline::{self, Shape};
use super::{Area, Canvas};

/// Stands for any character that the fonts lack.
const PLACEHOLDER: char = '□';
/// Letters start on quarters of a pixel, which keeps small text evenly spaced.
const PHASES: f32 = 4.0;
/// The baseline lies this far below the middle of a line, in ems.
const BASELINE: f32 = 0.37;

/// Where to start looking for a character. The faces after it fill its gaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Mono,
    Sans,
}

/// The bytes are no TrueType or OpenType font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is no TrueType or OpenType font")]
#[non_exhaustive]
pub struct FontError;

pub(crate) struct Fonts {
    faces: Vec<FontVec>,
    /// The advance of each ASCII character in [`Face::Sans`]. A layout asks for them all the time.
    ascii: Vec<f32>,
    /// By face, character, bits of the size, and phase. Each lies as from its start on the baseline.
    letters: HashMap<(Face, char, u32, u8), Option<Arc<Shape>>>,
    /// Whether the placeholder has stood in for a character since this was last cleared.
    pub(crate) has_lacked: bool,
}

impl Fonts {
    pub(crate) fn new() -> Self {
        let files: &[&[u8]] = &[
            include_bytes!("../../fonts/mono.ttf"),
            include_bytes!("../../fonts/sans.ttf"),
            include_bytes!("../../fonts/symbols.otf"),
            #[cfg(feature = "chinese-font")]
            include_bytes!("../../fonts/hanzi.otf"),
        ];
        let load =
            |file: &&[u8]| FontVec::try_from_vec(file.to_vec()).expect("a bundled font loads");
        let faces = files.iter().map(load).collect();
        let fonts = Self { faces, ascii: Vec::new(), letters: HashMap::new(), has_lacked: false };
        Self {
            ascii: ('\0'..='\x7f').map(|letter| fonts.advance(Face::Sans, letter)).collect(),
            ..fonts
        }
    }

    pub(crate) fn add(&mut self, file: Vec<u8>) -> Result<(), FontError> {
        self.faces.push(FontVec::try_from_vec(file).map_err(|_| FontError)?);
        Ok(())
    }

    /// Frees the letters drawn so far, for when their sizes have gone out of use.
    pub(crate) fn forget(&mut self) {
        self.letters.clear();
    }

    pub(crate) fn width(&self, face: Face, text: &str, size: f32) -> f32 {
        self.spell(face, text).into_iter().map(|letter| self.advance(face, letter) * size).sum()
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub(crate) fn shorten(&self, text: &str, size: f32, width: f32) -> String {
        if self.width(Face::Sans, text, size) <= width + 0.5 {
            return text.into();
        }
        let mut left = width - self.width(Face::Sans, "…", size);
        let ellipsis = (left >= 0.0).then_some("…");
        let fits = |grapheme: &&str| {
            left -= self.width(Face::Sans, grapheme, size);
            left >= 0.0
        };
        text.graphemes(true).take_while(fits).chain(ellipsis).collect()
    }

    /// `text` in lines of at most `width`. A word that is wider breaks between graphemes.
    pub(crate) fn wrap<'a>(&self, text: &'a str, size: f32, width: f32) -> Vec<&'a str> {
        if self.width(Face::Sans, text, size) <= width {
            return vec![text];
        }
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        let is_too_wide = |part: &str| self.width(Face::Sans, part.trim_end(), size) > width;
        for (word_end, _) in unicode_linebreak::linebreaks(text) {
            let word = &text[end..word_end];
            let pieces =
                if is_too_wide(word) { word.graphemes(true).collect() } else { vec![word] };
            for piece in pieces {
                if end > start && is_too_wide(&text[start..end + piece.len()]) {
                    lines.push(text[start..end].trim_end());
                    start = end;
                }
                end += piece.len();
            }
        }
        lines.push(&text[start..]);
        lines
    }

    /// Draws a line that starts at `start`, halfway up its capitals.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        face: Face,
        text: &str,
        start: Point,
        size: f32,
        color: Rgb,
    ) {
        let (mut x, baseline) = (start.x, (start.y + size * BASELINE).round());
        for character in self.spell(face, text) {
            self.has_lacked |= character == PLACEHOLDER && !text.contains(PLACEHOLDER);
            let phase = ((x - x.floor()) * PHASES) as u8;
            let key = (face, character, size.to_bits(), phase);
            if !self.letters.contains_key(&key) {
                let letter = self.rasterise(face, character, size, f32::from(phase) / PHASES);
                self.letters.insert(key, letter);
            }
            self.letters[&key].iter().for_each(|it| canvas.shape(it, (x.floor(), baseline), color));
            x += self.advance(face, character) * size;
        }
    }

    /// The characters to draw. The fonts have accented letters but no marks, so those are composed.
    /// What is still missing of a grapheme becomes one placeholder.
    fn spell(&self, face: Face, text: &str) -> Vec<char> {
        if text.is_ascii() {
            return text.chars().collect();
        }
        let mut letters = Vec::new();
        for grapheme in text.graphemes(true) {
            // Full normalisation would add its large tables to the page in a browser.
            let mut characters = grapheme.chars().peekable();
            while let Some(mut character) = characters.next() {
                while let Some(both) = characters.peek().and_then(|&mark| compose(character, mark))
                {
                    character = both;
                    characters.next();
                }
                let is_known = self.find(face, character).is_some();
                letters.push(if is_known { character } else { PLACEHOLDER });
                if !is_known {
                    break;
                }
            }
        }
        letters
    }

    fn find(&self, face: Face, character: char) -> Option<(&FontVec, GlyphId)> {
        let faces = self.faces[face as usize..].iter();
        faces.map(|font| (font, font.glyph_id(character))).find(|&(_, id)| id != GlyphId(0))
    }

    fn glyph(&self, face: Face, character: char) -> Option<(&FontVec, GlyphId)> {
        self.find(face, character).or_else(|| self.find(face, PLACEHOLDER))
    }

    /// In ems.
    fn advance(&self, face: Face, character: char) -> f32 {
        if let (Face::Sans, Some(&ems)) = (face, self.ascii.get(character as usize)) {
            return ems;
        }
        let glyph = self.glyph(face, character);
        let ems =
            glyph.and_then(|(font, id)| Some(font.h_advance_unscaled(id) / font.units_per_em()?));
        ems.unwrap_or_default()
    }

    fn rasterise(&self, face: Face, character: char, size: f32, shift: f32) -> Option<Arc<Shape>> {
        let (font, id) = self.glyph(face, character)?;
        let scale = size / font.units_per_em()?;
        // ab_glyph would draw into the letter's exact bounds. Its rasteriser drops a piece of a line
        // that rounding has put outside them, and then shades all that follows. Ours has a margin.
        let mut path = PathBuilder::new();
        for curve in font.outline(id)?.curves {
            let (Curve::Line(start, _) | Curve::Quad(start, ..) | Curve::Cubic(start, ..)) = curve;
            if path.last_point() != Some(Point::from_xy(start.x, start.y)) {
                path.move_to(start.x, start.y);
            }
            match curve {
                Curve::Line(_, end) => path.line_to(end.x, end.y),
                Curve::Quad(_, by, end) => path.quad_to(by.x, by.y, end.x, end.y),
                Curve::Cubic(_, by, then, end) => {
                    path.cubic_to(by.x, by.y, then.x, then.y, end.x, end.y)
                }
            }
        }
        let path =
            path.finish()?.transform(Transform::from_row(scale, 0.0, 0.0, -scale, shift, 0.0))?;
        Shape::new(outline::polygons(&path), Area::default().inset(-4.0 * size, -4.0 * size))
    }
}

#[cfg(all(test, feature = "chinese-font"))]
mod tests {
    use snake_core::app::{Language, Skin, Tile};
    use snake_core::twist::Twists;
    use snake_core::{FoodId, Level, SnakeId};

    use super::*;
    use crate::paint::WHITE;

    fn missing(characters: impl Iterator<Item = char>) -> String {
        let fonts = Fonts::new();
        characters.filter(|&character| fonts.find(Face::Sans, character).is_none()).collect()
    }

    #[test]
    fn every_character_of_the_game_is_in_the_fonts() {
        let texts = Language::all().iter().flat_map(|language| language.texts());
        let texts = texts.chain(Level::built_in_names());
        assert_eq!(missing(texts.flat_map(str::chars)), "", "run fonts/cut.py");

        let foods = (0..2).filter_map(FoodId::new).map(Tile::Food);
        let bodies = (0..8).filter_map(SnakeId::new).map(Tile::Body);
        let tiles = foods.chain(bodies).chain([Tile::Wall, Tile::Hazard(1), Tile::Hazard(2)]);
        let glyphs = tiles.flat_map(|tile| Skin::all().map(move |skin| skin.glyphs().of(tile)));
        assert_eq!(missing(glyphs.flat_map(|glyph| glyph.text.chars())), "", "run fonts/cut.py");
    }

    /// A figure or a refusal shows only in some games, so this reads the twists' source. A packaged
    /// crate does not have that.
    #[test]
    fn every_character_of_the_twists_is_in_the_fonts() {
        let twists = Twists::built_in();
        let phrases =
            twists.ids().flat_map(|id| [twists.title(id.tag()), twists.explanation(id.tag())]);
        let mut text: String =
            phrases.flatten().map(|phrase| format!("{phrase}{}", phrase.chinese())).collect();
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../snake-core/src/twist/built_in");
        for file in std::fs::read_dir(folder).into_iter().flatten() {
            text += &std::fs::read_to_string(file.unwrap().path()).unwrap();
        }
        assert_eq!(missing(text.chars().filter(|c| !c.is_control())), "", "run fonts/cut.py");
    }

    #[test]
    fn names_may_use_latin_1_cyrillic_and_the_common_hanzi() {
        assert_eq!(missing((' '..='~').chain('\u{a0}'..='ÿ').chain('Ѐ'..='ӿ')), "");
        // The first and the last of GB 2312's first level, and some family names.
        assert_eq!(missing("啊座赵钱孙李周吴郑王".chars()), "");
        let hanzi = '一'..='龥';
        assert!(hanzi.clone().count() - missing(hanzi).chars().count() >= 3755);
    }

    #[test]
    fn names_may_use_any_latin_alphabet_of_europe_and_kana() {
        let names =
            "Łukasz Şebnem Ștefan Ğİı Őű Řěů Ģķļņ Ėįų Đđ Ħġż Ŋŧ Ǥǩǯʒ Əə Ŵẁŷỳ ẞ Œ さくら サクラー・";
        assert_eq!(
            missing(names.chars().chain('Ā'..='ſ').chain('ぁ'..='ゖ').chain('ァ'..='ヺ')),
            ""
        );
    }

    /// A line that the rasteriser drops shades every later pixel, those of the margin too.
    #[test]
    fn no_letter_is_smudged_at_any_size() {
        let fonts = Fonts::new();
        let samples = ('!'..='~').flat_map(|letter| (6..=72).map(move |size| (letter, size)));
        let all = ('¡'..='ヺ').chain(('一'..='龥').step_by(7));
        let others = all.filter(|&letter| fonts.find(Face::Sans, letter).is_some());
        for (letter, size) in samples.chain(others.zip((9..40).cycle())) {
            for shift in [0.0, 0.25, 0.5, 0.75] {
                let Some(drawn) = fonts.rasterise(Face::Sans, letter, size as f32, shift) else {
                    continue;
                };
                let mut margin = drawn.shares().iter().step_by(drawn.area.width as usize);
                assert!(margin.all(|&share| share == 0), "{letter} at {size}, shifted by {shift}");
                assert!(
                    drawn.shares().iter().any(|&share| share > 0),
                    "{letter} at {size} is blank"
                );
            }
        }
    }

    #[test]
    fn anything_else_shows_as_the_placeholder() {
        let drawn = |text| {
            let mut canvas = Canvas::new(30, 30);
            Fonts::new().draw(&mut canvas, Face::Sans, text, (2.0, 15.0).into(), 20.0, WHITE);
            canvas.pixmap().clone()
        };
        assert!(drawn("🐍") == drawn("□") && drawn("🐍") != drawn(" "));
    }

    #[test]
    fn a_grapheme_is_drawn_and_cut_as_one() {
        let fonts = Fonts::new();
        let spelt = |text| String::from_iter(fonts.spell(Face::Sans, text));
        assert_eq!([spelt("Jose\u{301}"), spelt("สวัสดี")], ["José", "□□□□"]);
        assert_eq!(fonts.shorten("สวัสดีสวัสดี", 10.0, 30.0), "สวั…");
        assert_eq!(fonts.wrap("สวัสดี", 10.0, 20.0), ["สวั", "สดี"]);
    }

    #[test]
    fn a_word_wider_than_a_line_is_broken_and_loses_nothing() {
        let (fonts, path) = (Fonts::new(), "a_folder_".repeat(40));
        let lines = fonts.wrap(&path, 13.0, 180.0);
        assert!(lines.iter().all(|line| fonts.width(Face::Sans, line, 13.0) <= 180.0));
        assert_eq!(lines.concat(), path);
    }

    #[test]
    fn lines_break_between_words_and_between_hanzi_but_not_before_a_comma() {
        let fonts = Fonts::new();
        assert_eq!(fonts.wrap("Eat to grow", 10.0, 35.0), ["Eat to", "grow"]);
        assert_eq!(fonts.wrap("吃食物，变长", 10.0, 30.0), ["吃食", "物，变", "长"]);
        assert_eq!(fonts.shorten("吃食物，变长", 10.0, 30.0), "吃食…");
    }
}
