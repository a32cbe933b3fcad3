//! `new`: from flags, or by asking.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::args::RuleFlags;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::game::MAX_PLAYERS;
use crate::hint::Suggestion;
use crate::language::{say, text};
use crate::problem::{self, Code};
use crate::record::{Level, Since};
use crate::render;
use crate::render::json::ViewAnswer;
use crate::session::Session;
use crate::setup::{MAX_SETUP, Plan, bot_count, level, player_count};
use crate::table;

#[derive(Args)]
#[command(after_help = help())]
pub struct NewArgs {
    /// The players, in order; with none and no count, you are asked
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    #[command(flatten)]
    flags: NewFlags,
}

// What `new` and `table` both take. As a doc comment, this would replace their help.
#[derive(Args, Default, PartialEq)]
pub struct NewFlags {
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

/// The answer of `new` and `rematch`.
#[derive(Serialize, JsonSchema)]
pub struct DealAnswer {
    #[serde(flatten)]
    table: ViewAnswer,
    /// Where a game that was in this one's place has gone.
    backup: Option<String>,
}

impl DealAnswer {
    pub fn new(table: ViewAnswer, backup: Option<&PathBuf>) -> Self {
        let backup = backup.map(|path| path.display().to_string());
        Self { table, backup }
    }
}

const HELP: &str = "Examples:
  uno new --players 4
  uno new Zoë --bots 2 --level hard
  uno new Ann Ben -g friday --preset classic --rule stacking=same

Rules, which the command \"rules\" explains:";

fn help() -> String {
    format!("{HELP}\n{}", render::rule_table())
}

impl NewFlags {
    pub fn plan(&self, context: &mut Context, mut names: Vec<String>) -> Result<Plan> {
        let mut players = self.players.clone();
        // A number is no name, so `new 4` can only mean four players.
        if players.is_none() && matches!(&names[..], [only] if only.parse::<u8>().is_ok()) {
            players = names.pop();
        }
        let mut plan = Plan {
            names,
            players: players.as_deref().map(player_count).transpose()?,
            bots: self
                .bots
                .as_ref()
                .map_or(Ok(0), |text| bot_count(text, MAX_PLAYERS - 1))?,
            level: self
                .level
                .as_ref()
                .map(|text| level(text, &Level::OPPONENTS))
                .transpose()?,
            preset: self.rules.preset.clone(),
            rules: self.rules.rule.clone(),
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
        Ok(plan)
    }

    /// Asks who plays, if that is open. Says where a game that was in its place has gone.
    pub fn deal(
        &self,
        context: &mut Context,
        mut plan: Plan,
    ) -> Result<(Session, Option<PathBuf>)> {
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
            let mut console = context.console()?;
            table::ask_for_players(context, &mut console, &mut plan)?;
        }

        let (mut session, backup) = context.create(file, &plan, self.force)?;
        context.play_out(&mut session);
        for caution in plan.cautions()? {
            context.output.warn(caution);
        }
        Ok((session, backup))
    }
}

impl NewArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let plan = self.flags.plan(context, self.names)?;
        let (session, backup) = self.flags.deal(context, plan)?;
        let story = session.record().story(None, Since::Start);
        let answer = |table| DealAnswer::new(table, backup.as_ref());
        let mut response = context
            .output
            .view_with(&story, &session.scene(None), answer);
        if let Response::Text(text) = &mut response {
            *text += &context
                .output
                .voice
                .suggest(text!("advice-full-screen"), Suggestion::uno("table"));
        }
        let kept = if backup.is_some() {
            say!(context.language(), "table-backed-up") + "\n"
        } else {
            String::new()
        };
        Ok(response.after(&kept))
    }
}
