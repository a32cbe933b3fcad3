//! Bytes on disk: game files, turn files, the data directory, and what one user remembers.

mod access;
mod backups;
pub mod codec;
mod current;
mod data_dir;
mod disk;
mod file;
mod format1;
mod ignored;
mod last_saved;
mod listing;
mod lock;
mod login;
mod places;
mod portable;
mod preferences;
#[cfg(test)]
mod samples;
mod siblings;
#[cfg(test)]
mod tests;
mod trouble;
mod user;
mod user_host;
mod user_mail;

pub use codec::{MAX_FILE, encode, is_format_1};
#[cfg(test)]
pub use codec::{seal, tree};
pub use data_dir::DataDir;
pub use file::{GameFile, without_extension};
pub use ignored::IgnoredMail;
pub use listing::{Listings, Originals};
pub use lock::Lock;
pub use login::Login;
pub use places::Place;
pub use preferences::Preferences;
pub use siblings::{ConflictCopy, FoundCopies, Siblings};
pub use trouble::io_problem;
pub use user::User;
