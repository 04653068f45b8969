//! Hands the golden checksums to `check.js`.

#[path = "../../../snake-core/tests/common/golden.rs"]
mod golden;

#[unsafe(no_mangle)]
pub extern "C" fn checksum(preset: usize, seed: usize) -> u64 {
    golden::checksum(snake_core::Preset::all()[preset], golden::SEEDS[seed])
}
