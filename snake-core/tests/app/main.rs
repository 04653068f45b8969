//! The game layer, driven by keys and elapsed time as a frontend would.

mod browser;
mod clock;
mod computer;
mod keyboards;
mod menus;
mod monkey;
mod originals;
mod player;
mod records;
mod replays;
mod saves;
mod second_profile;
mod skins;
mod slips;
mod sound;
mod storage;
mod stored;
mod turning;
mod twists;
mod ways;
