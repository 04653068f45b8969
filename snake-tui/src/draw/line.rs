use snake_core::app::Target;
use unicode_segmentation::UnicodeSegmentation;

use crate::canvas::{Canvas, Hit, Style};

#[derive(Clone)]
struct Span {
    text: String,
    style: Style,
    hit: Option<Hit>,
}

/// A row of text in several styles, parts of which may be clicked.
#[derive(Clone, Default)]
pub(super) struct Line(Vec<Span>);

impl Line {
    pub(super) fn new(text: impl Into<String>, style: Style) -> Self {
        Self::default().then(text, style)
    }

    pub(super) fn then(mut self, text: impl Into<String>, style: Style) -> Self {
        self.0.push(Span { text: text.into(), style, hit: None });
        self
    }

    pub(super) fn space(self, columns: i32) -> Self {
        self.then(" ".repeat(columns.max(0) as usize), Style::default())
    }

    pub(super) fn join(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Makes a click mean `hit`, wherever it does not mean something yet.
    pub(super) fn hitting(mut self, hit: Hit) -> Self {
        self.0.iter_mut().for_each(|span| span.hit = span.hit.or(Some(hit)));
        self
    }

    pub(super) fn targeting(self, target: Option<Target>) -> Self {
        match target {
            Some(target) => self.hitting(Hit::Target(target)),
            None => self,
        }
    }

    /// Its first span alone.
    pub(super) fn first_span(mut self) -> Self {
        self.0.truncate(1);
        self
    }

    pub(super) fn restyled(mut self, style: Style) -> Self {
        self.0.iter_mut().for_each(|span| span.style = style);
        self
    }

    pub(super) fn columns(&self, canvas: &Canvas) -> i32 {
        self.0.iter().map(|span| canvas.columns(&span.text)).sum()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut x: i32, y: i32, room: i32) {
        let end = x + room;
        for span in &self.0 {
            let taken = canvas.write(x, y, end - x, &span.text, span.style);
            if let Some(hit) = span.hit {
                canvas.add_hit(x, y, taken, hit);
            }
            x += taken;
        }
    }

    pub(super) fn draw_centred(&self, canvas: &mut Canvas, x: i32, y: i32, room: i32) {
        let indent = (room - self.columns(canvas)).max(0) / 2;
        self.draw(canvas, x + indent, y, room - indent);
    }
}

/// `text` in lines of at most `room` columns.
pub(super) fn wrap(canvas: &Canvas, text: &str, room: i32, style: Style) -> Vec<Line> {
    let mut start = 0;
    let words = unicode_linebreak::linebreaks(text)
        .map(|(end, _)| &text[std::mem::replace(&mut start, end)..end]);
    wrap_words(canvas, words, room, style)
}

/// Each word ends with its spaces. One that is wider than a line breaks between graphemes.
pub(super) fn wrap_words<'a>(
    canvas: &Canvas,
    words: impl Iterator<Item = &'a str>,
    room: i32,
    style: Style,
) -> Vec<Line> {
    let pieces = words.flat_map(|word| match canvas.columns(word.trim_end()) > room {
        true => word.graphemes(true).collect(),
        false => vec![word],
    });
    let (mut lines, mut line) = (Vec::new(), String::new());
    for piece in pieces {
        if !line.is_empty() && canvas.columns(format!("{line}{piece}").trim_end()) > room {
            lines.push(std::mem::take(&mut line));
        }
        line += piece;
    }
    lines.iter().chain([&line]).map(|line| Line::new(line.trim_end(), style)).collect()
}

/// Those of `pieces` that fit whole into `room`, side by side and up to the first that does not.
pub(super) fn fill(canvas: &Canvas, pieces: impl IntoIterator<Item = Line>, room: i32) -> Line {
    let mut pieces = pieces.into_iter();
    let mut line = pieces.next().unwrap_or_default();
    for piece in pieces {
        if line.columns(canvas) + 2 + piece.columns(canvas) > room {
            break;
        }
        line = line.space(2).join(piece);
    }
    line
}

/// All of `pieces`, side by side on as many lines as they need.
pub(super) fn flow(canvas: &Canvas, pieces: Vec<Line>, room: i32) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.columns(canvas) + 2 + piece.columns(canvas) <= room => {
                *line = std::mem::take(line).space(2).join(piece);
            }
            _ => lines.push(piece),
        }
    }
    lines
}

/// `text`, cut short or padded to just `columns`.
pub(super) fn fitted(canvas: &Canvas, text: &str, columns: i32) -> String {
    let mut taken = 0;
    let fits = |symbol: &&str| {
        taken += canvas.columns(symbol);
        taken <= columns
    };
    let fitted: String = text.graphemes(true).take_while(fits).collect();
    let padding = " ".repeat((columns - canvas.columns(&fitted)).max(0) as usize);
    fitted + &padding
}
