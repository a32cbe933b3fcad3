//! The `uno` binary, driven from outside. The rules themselves are tested in the library.
#![cfg(unix)]

mod bridge;
mod clocks;
mod conflict_copies;
mod copies;
mod docs;
mod evening;
mod feed;
mod file;
mod forks;
mod format;
mod format_2;
mod friends;
mod hermetic;
mod hints;
#[cfg(feature = "host")]
mod host;
mod house;
mod json;
mod json_shapes;
mod languages;
mod less_typing;
mod limits;
mod logins;
mod long_runs;
#[cfg(feature = "mailbox")]
mod mailbox;
#[cfg(feature = "mailbox")]
mod mailbox_limits;
#[cfg(all(unix, feature = "mailbox"))]
mod mailbox_refusals;
mod mine;
mod package;
mod play;
mod programs;
#[cfg(feature = "mailbox")]
mod provider;
mod referee;
mod review;
mod schema;
mod screen;
mod servers;
mod shared_folder;
mod shells;
mod ssh;
mod start;
mod stats;
mod support;
mod syncthing;
mod table;
mod take_backs;
mod typed;
