//! The engine. It knows seats only: no names, clock, files or printing.
//!
//! A move is judged in `legal`, which changes nothing, and then made in `moves` or `claims`,
//! which cannot fail.

mod action;
mod calls;
mod claims;
mod deal;
mod dealer;
mod effects;
mod ending;
mod event;
mod join;
mod legal;
mod moves;
mod multiples;
mod options;
mod position;
#[cfg(feature = "cli")]
mod possible;
mod refusal;
mod rules;
mod sample;
mod seat;
#[cfg(feature = "cli")]
mod snapshot;
mod span;
mod teams;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod view;

pub use action::{Action, Play};
pub use calls::Uno;
pub use deal::SetupError;
pub(crate) use deal::{Arrangement, Misdeal, Rest, Seating};
pub(crate) use ending::KNOCK_OUT_POINTS;
pub use event::{Cause, Event};
pub(crate) use join::CannotJoin;
#[cfg(feature = "cli")]
pub(crate) use options::Setting;
pub(crate) use options::{OPTIONS, RuleOption};
pub use position::Game;
pub use refusal::Refusal;
pub(crate) use rules::{AfterDraw, DrawFour, Finish, RULES_VERSION, Stacking};
pub use rules::{Preset, Rules};
pub use seat::{Direction, Seat};
pub(crate) use seat::{MAX_PLAYERS, MIN_PLAYERS, Seats};
#[cfg(feature = "cli")]
pub(crate) use snapshot::Snapshot;
pub(crate) use span::Span;
pub use view::View;
