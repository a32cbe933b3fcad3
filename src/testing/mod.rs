//! What the unit tests share, and the tests that span several floors.

mod checker;
mod fuzz;
mod properties;
mod random;
mod scenario;

pub use fuzz::{any_game, any_line, rounds};
pub use random::{Dice, any_rules, for_all, random_move, seeded};
pub use scenario::{Scenario, game};
