//! A GIF, written as it is drawn. Each frame holds only what differs from the one before.

use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use indicatif::ProgressBar;
use snake_core::app::{Reel, Shapes};

use super::colors::{Census, Colors, UNCHANGED};
use super::film::Film;
use crate::board;

// In hundredths of a second, as a GIF counts.
const FRAME: u16 = 4;
const LAST_FRAME: u16 = 120;
/// The colours are chosen from this many frames, evenly spread.
const SAMPLES: u64 = 8;

pub(super) fn write(
    film: &mut Film,
    ticks: RangeInclusive<u64>,
    speed: f64,
    out: impl Write,
    progress: &ProgressBar,
) -> anyhow::Result<()> {
    let (from, to) = ticks.into_inner();
    let mut census = Census::default();
    for sample in 0..SAMPLES {
        film.reel.seek(from + (to - from) * sample / (SAMPLES - 1));
        census.count(film.shoot(1.0));
    }
    // What edits bring may come and go between two samples.
    board::swatches(film.skin, &film.looks).iter().for_each(|swatch| census.count(swatch.pixmap()));
    let mut colors = Colors::choose(census, film.skin.window_palette());
    let (width, height) = (film.size.width(), film.size.height());
    let mut encoder = Encoder::new(out, width, height, &colors.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;

    film.reel.seek(from);
    let mut shown = colors.indices(film.shoot(1.0));
    // A frame waits here until the next change tells how long it lasts.
    let mut waiting = Frame { width, height, buffer: shown.clone().into(), ..blank() };
    let mut clock = Clock::new(Duration::from_millis(10 * u64::from(FRAME)).mul_f64(speed));
    while let Some((has_stepped, slid)) = clock.next_frame(&mut film.reel, to) {
        waiting.delay = waiting.delay.saturating_add(FRAME);
        let slides = film.skin.shapes() == Shapes::Rounded && film.reel.slides();
        if has_stepped || slides {
            let next = colors.indices(film.shoot(if slides { slid } else { 1.0 }));
            if let Some(frame) = difference(&shown, &next, width.into()) {
                encoder.write_frame(&std::mem::replace(&mut waiting, frame))?;
            }
            shown = next;
        }
        progress.set_position(film.reel.tick() - from);
    }
    encoder.write_frame(&Frame { delay: LAST_FRAME, ..waiting })?;
    encoder.into_inner()?.flush()?;
    progress.finish_and_clear();
    Ok(())
}

/// Plays a reel by the game's own time.
struct Clock {
    per_frame: Duration,
    /// How much of the last move is still to be shown.
    left: Duration,
}

impl Clock {
    fn new(per_frame: Duration) -> Self {
        Self { per_frame, left: Duration::ZERO }
    }

    /// Whether a tick has passed and how far its move has come, unless `end` was shown in full.
    fn next_frame(&mut self, reel: &mut Reel, end: u64) -> Option<(bool, f32)> {
        let start = reel.tick();
        if start == end && self.left.is_zero() {
            return None;
        }
        while self.left < self.per_frame && reel.tick() < end {
            reel.step();
            self.left += reel.tick_duration();
        }
        self.left = self.left.saturating_sub(self.per_frame);
        Some((reel.tick() > start, 1.0 - self.left.div_duration_f32(reel.tick_duration())))
    }
}

fn blank() -> Frame<'static> {
    Frame { delay: 0, dispose: DisposalMethod::Keep, ..Frame::default() }
}

/// The smallest frame that turns `before` into `after`, if they differ.
fn difference(before: &[u8], after: &[u8], width: usize) -> Option<Frame<'static>> {
    let rows = before.chunks(width).zip(after.chunks(width));
    let changes = rows.clone().enumerate().filter(|(_, (old, new))| old != new);
    let spans = changes.filter_map(|(y, (old, new))| {
        let differs = |x: &usize| old[*x] != new[*x];
        Some([(0..width).find(differs)?, y, (0..width).rfind(differs)?, y])
    });
    let [left, top, right, bottom] =
        spans.reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])?;
    let pixels = rows.take(bottom + 1).skip(top).flat_map(|(old, new)| {
        (left..=right).map(move |x| if old[x] == new[x] { UNCHANGED } else { new[x] })
    });
    Some(Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(UNCHANGED),
        buffer: pixels.collect(),
        ..blank()
    })
}
