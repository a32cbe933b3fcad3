//! The `uno` binary, driven from outside. The rules themselves are tested in the library.
//!
//! Tests that need a shell, a terminal, file modes or Unix's quoting are left out on Windows.
#![cfg_attr(
    not(unix),
    allow(
        dead_code,
        unused_imports,
        reason = "they serve the tests that are left out"
    )
)]

#[cfg(unix)]
mod bridge;
mod clocks;
mod conflict_copies;
mod copies;
#[cfg(unix)]
mod docs;
mod evening;
mod feed;
mod file;
mod forks;
mod format;
mod format_2;
#[cfg(unix)]
mod friends;
mod hermetic;
mod hints;
#[cfg(all(unix, feature = "host"))]
mod host;
mod house;
mod json;
mod json_shapes;
mod languages;
mod less_typing;
#[cfg(unix)]
mod limits;
mod logins;
mod long_runs;
#[cfg(all(unix, feature = "mailbox"))]
mod mailbox;
#[cfg(all(unix, feature = "mailbox"))]
mod mailbox_limits;
#[cfg(all(unix, feature = "mailbox"))]
mod mailbox_refusals;
mod mine;
#[cfg(unix)]
mod package;
mod play;
#[cfg(unix)]
mod programs;
#[cfg(feature = "mailbox")]
mod provider;
#[cfg(unix)]
mod referee;
mod review;
mod schema;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod servers;
#[cfg(unix)]
mod shared_folder;
#[cfg(unix)]
mod shells;
#[cfg(unix)]
mod ssh;
mod start;
mod stats;
mod support;
#[cfg(unix)]
mod syncthing;
mod table;
mod take_backs;
mod typed;
#[cfg(unix)]
mod unix;
