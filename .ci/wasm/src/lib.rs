//! Hands the golden checksums to `check.js`, with the names of their presets.

#[path = "../../../snake-core/tests/common/golden.rs"]
mod golden;

use snake_core::Preset;

#[unsafe(no_mangle)]
pub extern "C" fn preset_count() -> usize {
    Preset::all().len()
}

/// One letter of a preset's name, or 0 past its end.
#[unsafe(no_mangle)]
pub extern "C" fn letter(preset: usize, index: usize) -> u8 {
    Preset::all()[preset].name().as_bytes().get(index).copied().unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "C" fn checksum(preset: usize, seed: usize) -> u64 {
    golden::checksum(Preset::all()[preset], golden::SEEDS[seed])
}
