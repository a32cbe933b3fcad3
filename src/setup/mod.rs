//! From flags, answers and a set-up file to a new game.

mod file;
mod plan;

pub use self::file::MAX_SETUP;
pub use self::plan::{Plan, STOCK_NAMES, bot_count, level, player_count};
