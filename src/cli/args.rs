//! The command line. Help, the manual page and completion are all made from it.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::commands::{
    away, bot, completions, export, games, host, import, join, log, login, moves, new, referee,
    rematch, simulate, status, table, verify, wait,
};
use super::{complete, paths};
use crate::language::Language;
use crate::words;

#[derive(Parser)]
#[command(
    name = "uno",
    version,
    about = "UNO for the shell",
    before_help = include_str!("text/examples.txt").trim_end(),
    after_help = "NAME is the player who acts. It may be left out after \"uno login\", and by the only person in a game against the computer.",
    args_override_self = true,
    max_term_width = 80
)]
pub struct Cli {
    #[command(flatten)]
    pub options: Options,
    #[command(subcommand)]
    pub command: Option<Command>,
}

pub fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let matches = definition_for(arguments).try_get_matches_from(arguments)?;
    Cli::from_arg_matches(&matches)
}

/// clap copies the shared options into every command that it knows. That would cost a move a fifth
/// of its time, so a line that starts with a command is read against that one alone.
fn definition_for(arguments: &[OsString]) -> clap::Command {
    let all = Cli::command();
    match arguments
        .get(1)
        .and_then(|first| all.find_subcommand(first))
    {
        Some(only) => Options::augment_args(clap::Command::new("uno"))
            .args_override_self(true)
            .subcommand(only),
        None => all,
    }
}

/// The whole command line, with nothing left deferred, for those who look into it.
pub fn definition() -> clap::Command {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    command
}

#[derive(Args, Clone, Default)]
#[command(
    next_help_heading = "Options for every command",
    next_display_order = 100
)]
pub struct Options {
    /// A game's name, or a path [env: UNO_GAME]
    #[arg(short, long, global = true, value_parser = paths::game(), add = complete::game())]
    pub game: Option<String>,
    /// Where games are kept [env: UNO_DATA_DIR]
    #[arg(long, global = true, value_name = "DIR", value_parser = paths::path(), add = complete::folder())]
    pub data_dir: Option<PathBuf>,
    /// Answer with one JSON object, and never prompt
    #[arg(long, global = true)]
    pub json: bool,
    /// Move only if the game is at this revision
    #[arg(long, global = true, value_name = "REVISION")]
    pub at: Option<usize>,
    /// Answer with only what everyone may see
    #[arg(long, global = true)]
    pub public: bool,
    /// Your language: en, es, pt, de or zh [env: UNO_LANG]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = super::language::parse, add = complete::language())]
    pub lang: Option<Language>,
    /// Colour the output: auto, always or never
    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true)]
    pub color: Option<ColorChoice>,
}

// Deferred, so that a move does not pay for building the arguments of every other command.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Start a game
    New(new::NewArgs),
    /// Play on a full screen: everyone at one keyboard, or one seat
    Table(table::TableArgs),
    /// Play live with friends, who join with one ssh line
    #[command(after_help = host::HELP)]
    Host(host::HostArgs),
    /// Play a card
    #[command(override_usage = "uno play [NAME] CARD [--uno]", after_help = moves::PLAY_HELP)]
    Play(moves::PlayArgs),
    /// Draw a card, or take the cards that you owe
    Draw(Named),
    /// Keep the card that you just drew
    Pass(Named),
    /// Name the colour of a Wild that opens a round
    #[command(override_usage = "uno choose [NAME] COLOR")]
    Choose {
        #[arg(allow_negative_numbers = true, hide = true, add = complete::color())]
        words: Vec<String>,
    },
    /// Call UNO
    #[command(override_usage = "uno call [NAME] [uno]")]
    Call {
        #[arg(allow_negative_numbers = true, hide = true, add = complete::call())]
        words: Vec<String>,
    },
    /// Catch a missed UNO call, or a Wild Draw 4 that was a bluff
    #[command(
        override_usage = "uno claim [NAME] uno\n       uno claim [NAME] wild draw 4",
        after_help = "NAME is who claims, never the accused."
    )]
    Claim {
        #[arg(allow_negative_numbers = true, hide = true, add = complete::claim())]
        words: Vec<String>,
    },
    /// Do anything, in words: uno do alice throw red five
    #[command(override_usage = "uno do [NAME] TEXT")]
    Do(DoArgs),
    /// Talk to the table
    #[command(override_usage = "uno say [NAME] TEXT")]
    Say(moves::SayArgs),
    /// Show the table, your hand, and what happened since you moved
    Status(status::StatusArgs),
    /// List the moves that you may make now, one a line
    Actions(Named),
    /// Ask what the best computer player would do
    Hint(Named),
    /// Plot your chances in a finished game, and name your mistakes
    Review(Named),
    /// Show the history and the talk
    Log(log::LogArgs),
    /// Explain this game's rules, or a preset's
    Rules(RuleFlags),
    /// Wait until it is your turn
    #[command(
        after_help = "A whole player:\n  while uno wait Bob; do uno do Bob \"$(uno actions Bob | head -n 1)\"; done"
    )]
    Wait(wait::WaitArgs),
    /// Take back your last move
    Undo(Named),
    /// Let a computer player keep your seat
    Away(away::AwayArgs),
    /// Take your seat again
    Back(Named),
    /// Seat someone who comes late
    Join(join::JoinArgs),
    /// Deal the next game, with the same players and rules
    Rematch(rematch::RematchArgs),
    /// Give up the game
    Resign(moves::ResignArgs),
    /// End a turn that is older than the game's turn-limit
    Timeout {
        /// Every game in the data directory, and quietly if none is due
        #[arg(long)]
        all: bool,
    },
    /// Sum up the finished games: wins, streaks, and the record by level
    Stats,
    /// List the games in the data directory, or yours in every folder
    Games(games::GamesArgs),
    /// Make another game your current one
    Switch(OneGame),
    /// Move a game to the backups
    Delete(OneGame),
    /// Say who you are in this game, so that you can leave your name out
    Login(login::LoginArgs),
    /// End your login
    Logout,
    /// Give a seat a password, or change or remove it
    #[command(after_help = login::PASSWORD_HELP)]
    Password(login::PasswordArgs),
    /// Write the game as a turn file, to send to the others
    #[command(after_help = export::SECRECY)]
    Export(export::ExportArgs),
    /// Take in a turn file, a game file, or a saved mail that holds one
    #[command(after_help = export::SECRECY)]
    Import(import::ImportArgs),
    /// Replay the whole game from its deal, to check it
    Verify(verify::VerifyArgs),
    /// Keep a game on this host for players who come by mail or SSH
    #[command(subcommand, arg_required_else_help = false, after_help = referee::HELP)]
    Referee(referee::Referee),
    /// Let a program of your own play a seat
    #[command(after_help = bot::HELP)]
    Bot(bot::BotArgs),
    /// Play many games between computer players
    Simulate(simulate::SimulateArgs),
    /// Print the script that sets up tab completion
    #[command(after_help = completions::HELP)]
    Completions {
        /// Your shell
        shell: completions::Shell,
    },
    /// Print the JSON Schema that every --json answer fits
    Schema,
    /// Print the manual page
    #[command(after_help = "To read it: uno man | man -l -")]
    Man,
}

impl Command {
    /// Whether it can answer without a hand. Any other refuses `--public`, rather than show one.
    pub fn can_be_public(&self) -> bool {
        matches!(
            self,
            Self::Table(_)
                | Self::Play(_)
                | Self::Draw(_)
                | Self::Pass(_)
                | Self::Choose { .. }
                | Self::Call { .. }
                | Self::Claim { .. }
                | Self::Do(_)
                | Self::Say(_)
                | Self::Resign(_)
                | Self::Undo(_)
                | Self::Away(_)
                | Self::Back(_)
                | Self::Join(_)
                | Self::Timeout { .. }
                | Self::Status(_)
                | Self::Log(_)
                | Self::Wait(_)
        )
    }
}

#[derive(Args)]
pub struct Named {
    /// The player, unless you are logged in or the only person
    #[arg(value_name = "NAME", add = complete::player())]
    pub name: Vec<String>,
}

// The help is declared here, where it is deferred, because it takes time to write.
#[derive(Args)]
#[command(after_help = words::reference())]
pub struct DoArgs {
    #[arg(allow_negative_numbers = true, hide = true, add = complete::order())]
    pub words: Vec<String>,
    /// For someone else's words: take only what a guest over SSH may say, and name no path
    #[arg(long, requires = "words")]
    pub guest: bool,
}

#[derive(Args)]
pub struct OneGame {
    /// A game's name, or a path
    #[arg(value_name = "GAME", value_parser = paths::game(), add = complete::game())]
    pub which: String,
}

#[derive(Args, Default, PartialEq)]
pub struct RuleFlags {
    /// A set of rules: simple, classic, party, flip or no-mercy
    #[arg(long, add = complete::preset())]
    pub preset: Option<String>,
    /// Change one rule, as in stacking=same; may be repeated
    #[arg(long, value_name = "KEY=VALUE", add = complete::rule())]
    pub rule: Vec<String>,
}
