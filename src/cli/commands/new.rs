//! `new`: from flags, or by asking.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::args::RuleFlags;
use crate::cli::console::Console;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::game::MAX_PLAYERS;
use crate::hint::Suggestion;
use crate::problem::{self, Code};
use crate::record::{Level, Name, Roster, Since};
use crate::render::{self, Report};
use crate::session::{MAX_SETUP, Plan, Session, player_count, setup_problem};
use crate::store::GameFile;
use crate::text::{list, quoted};

#[derive(Args)]
#[command(after_help = help())]
pub struct NewArgs {
    /// The players, in order; with none and no count, you are asked
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// How many play, 2 to 10; missing names are made up
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<String>,
    /// How many of them are computer players
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    bots: Option<String>,
    /// How well those play: easy, normal (the default) or hard
    #[arg(long, add = complete::level())]
    level: Option<String>,
    #[command(flatten)]
    rules: RuleFlags,
    /// Deal the same cards every time; all players are told
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take players, rules, cards and words from a TOML file
    #[arg(long, value_name = "FILE", value_parser = paths::path(), add = complete::file())]
    setup: Option<PathBuf>,
    /// Replace an unfinished game, which goes to the backups
    #[arg(long)]
    force: bool,
}

const HELP: &str = "Examples:
  uno new --players 4
  uno new Zoë --bots 2 --level hard
  uno new Ann Ben -g friday --preset classic --rule stacking=same

Rules, which the command \"rules\" explains:";

pub const KEPT: &str = "The game that had this name is now in the backups.\n";

fn help() -> String {
    format!("{HELP}\n{}", render::rule_table())
}

pub fn level(text: &str, among: &[Level]) -> problem::Result<Level> {
    Level::named(text, among).ok_or_else(|| {
        Code::InvalidSetup.because(
            format!("There is no level {}.", quoted(text)),
            format!("The levels are {}.", list(among, "and")),
        )
    })
}

fn bot_count(text: &str, most: usize) -> problem::Result<usize> {
    text.trim()
        .parse()
        .ok()
        .filter(|&count| count <= most)
        .ok_or_else(|| {
            let hint =
                format!("Give a whole number from 0 to {most}: at least one player is a person.");
            Code::InvalidSetup.because(
                format!("{} cannot be the number of computer players.", quoted(text)),
                hint,
            )
        })
}

impl NewArgs {
    pub fn run(mut self, context: &mut Context) -> Result<Response> {
        // A number is no name, so `new 4` can only mean four players.
        if self.players.is_none() && matches!(&self.names[..], [only] if only.parse::<u8>().is_ok())
        {
            self.players = self.names.pop();
        }
        let mut plan = Plan {
            names: self.names,
            players: self.players.as_deref().map(player_count).transpose()?,
            bots: self
                .bots
                .map_or(Ok(0), |text| bot_count(&text, MAX_PLAYERS - 1))?,
            level: self
                .level
                .map(|text| level(&text, &Level::OPPONENTS))
                .transpose()?,
            preset: self.rules.preset,
            rules: self.rules.rule,
            seed: self.seed,
            ..Plan::default()
        };
        if let Some(path) = &self.setup {
            let unreadable = |problem| problem::Problem {
                code: Code::InvalidSetup,
                ..problem
            };
            let (bytes, source) =
                super::read_input(context, path, MAX_SETUP).map_err(unreadable)?;
            plan.read_setup(&bytes, &source)?;
        }
        let file = context
            .named_file()?
            .map_or_else(|| context.file_for("default"), Ok)?;
        if plan.lacks_players() {
            if context.output.json {
                return Err(Code::Usage
                    .because(
                        "Who plays? With --json nothing is asked.",
                        "Give names, or --players N.",
                    )
                    .into());
            }
            if !self.force {
                Session::check_vacant(&file)?;
            }
            ask_for_players(
                context,
                &mut Console::open(&*context.process)?,
                &mut plan,
                false,
            )?;
        }

        let (session, backup) = create(context, file, &plan, self.force)?;
        let report = Report::View(session.record().story(None, Since::Start));
        for caution in plan.cautions()? {
            context.output.warn(caution);
        }
        let mut response = context.output.report(&report, &session.scene(None));
        if let Response::Text(text) = &mut response {
            *text += &context
                .output
                .voice
                .suggest("Or play on a full screen", Suggestion::uno("table"));
        }
        let kept = if backup.is_some() { KEPT } else { "" };
        Ok(response
            .with_field("backup", backup.as_ref().map(|path| path.to_string_lossy()))
            .after(kept))
    }
}

pub fn create(
    context: &mut Context,
    file: GameFile,
    plan: &Plan,
    force: bool,
) -> Result<(Session, Option<PathBuf>)> {
    let record = plan.start(file.name(), context.now()?)?;
    let (mut session, backup) = Session::create(file, context.user.clone(), record, force)?;
    context.make_current(&session);
    context.play_out(&mut session);
    context.after_save(&mut session);
    Ok((session, backup))
}

/// Asks how many play and what they are called, and again after each bad answer.
pub fn ask_for_players(
    context: &Context,
    console: &mut Console,
    plan: &mut Plan,
    offer_bots: bool,
) -> Result<()> {
    let rules = plan.rules()?;
    let mut interview = Interview { context, console };
    let players = interview.ask("How many players (2-10)? ", |text| {
        player_count(text).and_then(|count| {
            rules
                .check_players(count)
                .map(|()| count)
                .map_err(setup_problem)
        })
    })?;
    if offer_bots {
        let question = format!(
            "How many of them are computer players (0-{}, Enter for none)? ",
            players - 1
        );
        plan.bots = interview.ask(&question, |text| {
            if text.trim().is_empty() {
                Ok(0)
            } else {
                bot_count(text, players - 1)
            }
        })?;
    }
    if plan.bots > 0 {
        plan.level = interview.ask(
            "Should they be easy, normal or hard (Enter for normal)? ",
            |text| {
                (!text.trim().is_empty())
                    .then(|| level(text, &Level::OPPONENTS))
                    .transpose()
            },
        )?;
    }
    let mut roster = Roster::default();
    for number in 1..=players - plan.bots {
        let unquoted = |text: &str| Name::new(text.trim().trim_matches(['"', '“', '”']));
        interview.ask(&format!("Name of player {number}: "), |text| {
            roster.add(unquoted(text)?, None)
        })?;
    }
    plan.players = Some(players);
    plan.names = roster
        .iter()
        .map(|(_, member)| member.name.to_string())
        .collect();
    Ok(())
}

struct Interview<'a> {
    context: &'a Context,
    console: &'a mut Console,
}

impl Interview<'_> {
    fn ask<T>(
        &mut self,
        question: &str,
        mut read: impl FnMut(&str) -> problem::Result<T>,
    ) -> Result<T> {
        loop {
            let answer = self.console.ask(question)?.ok_or_else(|| {
                let message =
                    "The answers ended before every player had a name, so no game was started.";
                Code::InvalidSetup.saying(message).suggest(
                    "To start without questions",
                    Suggestion::uno("new").args(["--players", "4"]),
                )
            })?;
            match answer.and_then(|text| read(&text)) {
                Ok(value) => return Ok(value),
                Err(problem) => self
                    .context
                    .output
                    .print(&render::retry(&problem, &self.context.output.voice))?,
            }
        }
    }
}
