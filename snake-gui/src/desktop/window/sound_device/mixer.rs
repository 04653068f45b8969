/// Sounds that play at once. A new one never cuts an older one off.
#[derive(Default)]
pub(super) struct Mixer {
    playing: Vec<std::vec::IntoIter<f32>>,
}

impl Mixer {
    pub(super) fn add(&mut self, sound: Vec<f32>) {
        self.playing.push(sound.into_iter());
    }

    /// Fills `out` with the next samples, which stay between -1 and 1 however many sounds play.
    pub(super) fn fill(&mut self, out: &mut [f32]) {
        for sample in out {
            *sample = self.playing.iter_mut().filter_map(Iterator::next).sum::<f32>().tanh();
        }
        self.playing.retain(|sound| sound.len() > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(mixer: &mut Mixer) -> [f32; 2] {
        let mut out = [9.0; 2];
        mixer.fill(&mut out);
        out.map(|sample| (sample * 100.0).round())
    }

    #[test]
    fn sounds_overlap_play_to_their_ends_and_leave_silence() {
        let mut mixer = Mixer::default();
        mixer.add(vec![0.01, 0.02, 0.03]);
        assert_eq!(next(&mut mixer), [1.0, 2.0]);
        mixer.add(vec![0.1, -0.1, 0.05]);
        assert_eq!([(); 3].map(|()| next(&mut mixer)), [[13.0, -10.0], [5.0, 0.0], [0.0, 0.0]]);
        assert!(mixer.playing.is_empty());
    }

    #[test]
    fn a_crowd_of_sounds_does_not_overflow() {
        let mut mixer = Mixer::default();
        (0..50).for_each(|_| mixer.add(vec![0.9, -0.9]));
        assert_eq!(next(&mut mixer), [100.0, -100.0]);
    }
}
