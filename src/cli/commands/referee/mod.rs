//! `referee`, and its subcommands.

#[cfg_attr(not(feature = "mailbox"), path = "no_mailbox.rs")]
pub mod mailbox;
#[cfg(feature = "mailbox")]
pub mod poll;
pub mod post;
pub mod seats;
mod ssh;
pub mod status;

use std::path::PathBuf;

pub use self::seats::warn_of_known_cards;
use anyhow::Result;
use clap::{Args, Subcommand};

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, language, paths};
use crate::language::Language;

pub const HELP: &str = "The game file stays in this account, so only the host's owner could read the hands. \
                        Mail is as private as the way that it travels.";

/// `EX_TEMPFAIL` of sysexits.h: the mail server keeps the message and tries again.
const TRY_AGAIN: u8 = 75;

#[derive(Subcommand)]
pub enum Referee {
    /// Send and receive through an ordinary mail account
    Mailbox(MailboxArgs),
    /// Make the game refereed, and mail these players their hands
    Open {
        /// The address that mail comes from, and that replies go to, if not the mailbox's
        #[arg(long, value_name = "ADDRESS")]
        from: Option<String>,
        /// Your own words, for these players' first letters
        #[arg(long, value_name = "TEXT", requires = "addresses")]
        note: Option<String>,
        /// Each player who plays by mail
        #[arg(value_name = "NAME=ADDRESS", add = complete::addressee())]
        addresses: Vec<String>,
    },
    /// Take the replies in the mailbox, end overdue turns, and send the mail that waits
    Poll {
        /// Keep polling, with this pause, such as 1m
        #[arg(long, value_name = "TIME")]
        every: Option<String>,
    },
    /// Act on one message from standard input, for an alias or .forward
    Mail,
    /// Send the mail that waits in any game, for cron
    Send {
        /// Also mail each player whose turn it is
        #[arg(long)]
        remind: bool,
    },
    /// Show the turn, the last poll, whom the mail is not reaching, and which mail was ignored
    Status,
    /// End a player's mail, and let the computer keep their seat
    Remove {
        /// The player
        #[arg(value_name = "NAME", required = true, add = complete::any_player())]
        name: Vec<String>,
    },
    /// Write a player's letters in another language, and understand their replies in it
    Language {
        /// The player
        #[arg(add = complete::any_player())]
        name: String,
        /// en, es, pt, de or zh
        #[arg(value_parser = language::parse, add = complete::language())]
        language: Language,
    },
    /// Run SSH_ORIGINAL_COMMAND for one seat, as a forced command
    Ssh {
        /// The player whose key this is
        #[arg(add = complete::any_player())]
        name: String,
        /// Refuse any other game than the one with this id
        #[arg(long)]
        id: Option<String>,
        /// Open the full-screen table for a player who has a terminal and gives no command
        #[arg(long)]
        table: bool,
    },
    /// Print the authorized_keys line that gives a key one seat
    Key {
        /// The player
        #[arg(add = complete::any_player())]
        name: String,
        /// The player's public key
        #[arg(value_name = "KEY.pub", value_parser = paths::path(), add = complete::file())]
        key: PathBuf,
    },
}

#[derive(Args)]
pub struct MailboxArgs {
    /// The account's address
    #[arg(required_unless_present = "forget")]
    address: Option<String>,
    /// The server that holds the inbox, such as imaps://mail.example.org
    #[arg(long, value_name = "URL")]
    imap: Option<String>,
    /// The server that sends, such as smtps://mail.example.org
    #[arg(long, value_name = "URL")]
    smtp: Option<String>,
    /// The login, if it is not the address
    #[arg(long, value_name = "LOGIN")]
    user: Option<String>,
    /// Read the password from standard input, and keep it in a private file
    #[arg(long)]
    password_stdin: bool,
    /// Keep no password, and run this shell command whenever it is needed
    #[arg(long, value_name = "COMMAND", conflicts_with = "password_stdin")]
    password_command: Option<String>,
    /// Log in with OAuth, and run this shell command whenever a token is needed
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["password_stdin", "password_command"])]
    token_command: Option<String>,
    /// Remove the settings and the password
    #[arg(long, conflicts_with_all = ["address", "imap", "smtp", "user", "password_stdin", "password_command", "token_command"])]
    forget: bool,
}

impl Referee {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        match self {
            Self::Mailbox(args) => mailbox::set(context, args),
            Self::Poll { every } => mailbox::poll(context, every.as_deref()),
            Self::Open {
                from,
                note,
                addresses,
            } => seats::open(context, from, note.as_deref(), &addresses),
            Self::Mail => Ok(Response::Silence(if post::mail(context).is_ok() {
                0
            } else {
                TRY_AGAIN
            })),
            Self::Status => status::run(context),
            Self::Remove { name } => seats::remove(context, &name),
            Self::Language { name, language } => seats::set_language(context, &name, language),
            Self::Send { remind } => post::send(context, remind),
            Self::Ssh { name, id, table } => ssh::ssh(context, &name, id.as_deref(), table),
            Self::Key { name, key: path } => ssh::key(context, &name, &path),
        }
    }
}
