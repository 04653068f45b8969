//! A few notes for each cue, as samples for any sound device.

use std::f32::consts::TAU;

use snake_core::app::Cue;

/// Samples a second, on one channel.
pub const SAMPLE_RATE: u32 = 48_000;
/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.004;

// Pitches, in hertz.
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const E6: f32 = 1318.5;
const G6: f32 = 1568.0;

/// The strengths of a tone's first harmonics.
type Timbre = [f32; 5];
const QUIET: Timbre = [0.18, 0.0, 0.02, 0.0, 0.0];
const SOFT: Timbre = [0.45, 0.0, 0.05, 0.0, 0.0];
const BRIGHT: Timbre = [0.36, 0.1, 0.1, 0.0, 0.04];
const HARSH: Timbre = [0.38, 0.19, 0.13, 0.1, 0.08];

/// Its length in milliseconds, and the pitches that it slides from and to.
type Note = (u32, f32, f32);

const fn held(millis: u32, pitch: f32) -> Note {
    (millis, pitch, pitch)
}

/// Good news rises and bad news falls.
fn tune(cue: Cue) -> (Timbre, Vec<Note>) {
    let rising = |pitches: &[f32], millis, last| {
        let length = |index| if index + 1 == pitches.len() { last } else { millis };
        pitches.iter().enumerate().map(|(index, &pitch)| held(length(index), pitch)).collect()
    };
    match cue {
        Cue::Meal => (SOFT, vec![(75, C5, A5)]),
        Cue::Bonus => (BRIGHT, rising(&[C6, E6, G6], 55, 160)),
        Cue::PowerUp => (BRIGHT, vec![(90, 330.0, E5), (170, 440.0, E6)]),
        Cue::Harm => (HARSH, vec![(90, 233.0, 208.0), (140, 185.0, 156.0)]),
        Cue::Death => (HARSH, vec![(380, 330.0, 65.0)]),
        Cue::Appear => (QUIET, rising(&[E6, G6], 45, 70)),
        Cue::Countdown => (SOFT, vec![held(110, C5)]),
        Cue::Go => (SOFT, vec![held(240, C6)]),
        Cue::Victory => (BRIGHT, rising(&[C5, E5, G5, C6], 110, 380)),
        Cue::Record => (BRIGHT, rising(&[G5, G5, C6, G5, C6, E6], 90, 400)),
        _ => (SOFT, vec![(70, G5, C5), (90, C5, G5)]),
    }
}

/// The sound of `cue`, between -1 and 1, at a `volume` from 0 to 1.
///
/// ```
/// use snake_core::app::Cue;
/// use snake_gui::sound::{SAMPLE_RATE, samples};
///
/// assert!(samples(Cue::Meal, 1.0).len() < SAMPLE_RATE as usize);
/// ```
pub fn samples(cue: Cue, volume: f32) -> Vec<f32> {
    let (timbre, notes) = tune(cue);
    // The ear hears even steps of the square as more even than those of the volume itself.
    let gain = volume * volume;
    notes.into_iter().flat_map(|note| play(note, timbre)).map(|sample| sample * gain).collect()
}

fn play((millis, from, to): Note, timbre: Timbre) -> impl Iterator<Item = f32> {
    let (count, rate, mut phase) = (millis * SAMPLE_RATE / 1000, SAMPLE_RATE as f32, 0.0_f32);
    (0..count).map(move |index| {
        let progress = index as f32 / count as f32;
        phase = (phase + from * (to / from).powf(progress) / rate).fract();
        let envelope = (index as f32 / rate / ATTACK_SECONDS).min(1.0) * (1.0 - progress);
        let harmonics = (1_u8..).zip(timbre);
        let tone =
            harmonics.map(|(number, strength)| strength * (TAU * phase * f32::from(number)).sin());
        envelope * tone.sum::<f32>()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CUES: [Cue; 11] = {
        use Cue::*;
        [Meal, Bonus, PowerUp, Harm, Death, Appear, Change, Countdown, Go, Victory, Record]
    };

    fn peak(sound: &[f32]) -> f32 {
        sound.iter().map(|sample| sample.abs()).fold(0.0, f32::max)
    }

    fn hertz(sound: &[f32]) -> f32 {
        let waves = sound.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        waves as f32 * SAMPLE_RATE as f32 / sound.len() as f32
    }

    #[test]
    fn each_cue_has_a_short_sound_of_its_own_that_neither_clips_nor_clicks() {
        let sounds = CUES.map(|cue| samples(cue, 1.0));
        for (index, (cue, sound)) in CUES.iter().zip(&sounds).enumerate() {
            assert!((0.05..1.0).contains(&(sound.len() as f32 / SAMPLE_RATE as f32)), "{cue:?}");
            assert!((0.1..1.0).contains(&peak(sound)), "{cue:?}");
            assert!(peak(&[sound[0], sound[sound.len() - 1]]) < 0.001, "{cue:?}");
            assert!(sound.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.25), "{cue:?}");
            assert!(!sounds[..index].contains(sound), "{cue:?}");
        }
    }

    #[test]
    fn a_meal_rises_a_death_falls_and_a_countdown_ends_an_octave_higher() {
        let halves = |cue| {
            let sound = samples(cue, 1.0);
            (hertz(&sound[..sound.len() / 2]), hertz(&sound[sound.len() / 2..]))
        };
        assert!(matches!(halves(Cue::Meal), (first, last) if last > first * 1.2));
        assert!(matches!(halves(Cue::Death), (first, last) if first > last * 1.2));
        assert!((hertz(&samples(Cue::Countdown, 1.0)) - 523.0).abs() < 12.0);
        assert!((hertz(&samples(Cue::Go, 1.0)) - 1046.0).abs() < 12.0);
    }

    #[test]
    fn the_volume_scales_a_sound_down_to_silence() {
        let [full, half, none] = [1.0, 0.5, 0.0].map(|volume| peak(&samples(Cue::Meal, volume)));
        assert_eq!((half, none), (full / 4.0, 0.0));
    }
}
