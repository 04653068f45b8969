//! Shades that are worked out from a skin's few colours.

use snake_core::Rgb;

pub(super) const BLACK: Rgb = Rgb(0, 0, 0);
pub(super) const WHITE: Rgb = Rgb(255, 255, 255);

pub(super) fn brightness(Rgb(red, green, blue): Rgb) -> u32 {
    (21 * u32::from(red) + 72 * u32::from(green) + 7 * u32::from(blue)) / 100
}

/// Black or white, whichever reads better on `paper`.
pub(super) fn ink_for(paper: Rgb) -> Rgb {
    if brightness(paper) > 110 { BLACK } else { WHITE }
}

/// `from`, moved `percent` of the way to `to`.
pub(super) fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    let mix = |from: u8, to: u8| {
        ((u16::from(from) * (100 - percent) + u16::from(to) * percent) / 100) as u8
    };
    Rgb(mix(from.0, to.0), mix(from.1, to.1), mix(from.2, to.2))
}
