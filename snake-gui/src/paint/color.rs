use snake_core::Rgb;

pub(crate) const BLACK: Rgb = Rgb(0, 0, 0);
pub(crate) const WHITE: Rgb = Rgb(255, 255, 255);

/// Shades that are worked out from a skin's few colours.
pub(crate) trait Tint {
    /// This colour, moved `share` of the way to `other`.
    fn mix(self, other: Rgb, share: f32) -> Rgb;
    /// Black or white, whichever reads better on this colour.
    fn ink(self) -> Rgb;
}

impl Tint for Rgb {
    fn mix(self, other: Rgb, share: f32) -> Rgb {
        let mix = |from: u8, to: u8| {
            (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u8
        };
        Rgb(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    fn ink(self) -> Rgb {
        let luma = 0.3 * f32::from(self.0) + 0.59 * f32::from(self.1) + 0.11 * f32::from(self.2);
        if luma > 120.0 { BLACK } else { WHITE }
    }
}
