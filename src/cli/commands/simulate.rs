//! `simulate`: many games between computer players.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Instant;

use anyhow::Result;
use clap::{Args, value_parser};

use super::bot::ProgramFlags;
use crate::arena::program::Fault;
use crate::arena::{self, Summary, Terms};
use crate::bots::Schedule;
use crate::cli::args::RuleFlags;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::console::progress;
use crate::game::SetupError;
use crate::hint::{Suggestion, Target};
use crate::problem::{self, Problem};
use crate::record::Record;
use crate::render::{Voice, setup_problem};
use crate::session::Session;
use crate::setup::{Plan, STOCK_NAMES};
use crate::store::GameFile;
use crate::text::count;

const MOST_GAMES: u64 = 1_000_000_000_000;

#[derive(Args)]
pub struct SimulateArgs {
    /// Each player's level: easy, normal, hard, or the baselines random and basic; or exec:COMMAND for a program
    #[arg(long, value_name = "LEVEL,...", default_value = "normal,random", add = complete::levels())]
    seats: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=MOST_GAMES))]
    games: u64,
    /// Play the same games every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Save the first 20 games that the first seat loses in this folder
    #[arg(long, value_name = "DIR", value_parser = paths::path(), add = complete::folder())]
    save_losses: Option<PathBuf>,
    #[command(flatten)]
    programs: ProgramFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl SimulateArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let rules = Plan {
            preset: self.rules.preset,
            rules: self.rules.rule,
            ..Plan::default()
        }
        .rules()?;
        let entrants = arena::entrants(&self.seats)?;
        rules
            .check_players(entrants.len())
            .map_err(seating_problem)?;
        if let Some(folder) = &self.save_losses {
            // A folder that cannot be made should not cost a whole run.
            file_in(folder, "game").prepare()?;
        }
        // Each such game takes the whole move time, so the run would seem to hang.
        let first_silence = Once::new();
        let on_forfeit = |fault: &Fault| {
            if matches!(fault, Fault::Silent(_)) {
                first_silence.call_once(|| {
                    context
                        .output
                        .warn_at_once(&format!("A program {fault} {}", fault.advice()))
                });
            }
        };
        let terms = Terms {
            entrants: &entrants,
            rules,
            // Small enough for any JSON reader to pass back exactly.
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            manners: self.programs.manners(),
            keeps_losses: self.save_losses.is_some(),
            on_forfeit: &on_forfeit,
        };
        let threads = self.threads.map(usize::from).and_then(NonZeroUsize::new);
        let progress = progress::bar(self.games, "games", !context.output.json);
        let schedule = Schedule {
            games: self.games,
            threads: threads.unwrap_or_else(Schedule::all_cores),
            progress: &|games| progress.inc(games),
        };

        let began = Instant::now();
        let results = arena::run(&terms, &schedule, context.now()?);
        let seconds = began.elapsed().as_secs_f64();
        progress.finish_and_clear();

        let results = results?;
        let save_in = |folder: PathBuf| save(context, &folder, results.losses.games(terms.seed));
        let saved = self.save_losses.map(save_in).transpose()?;
        let summary = Summary {
            entrants: &entrants,
            results,
            saved,
            has_teams: rules.teams,
            games: self.games,
            seconds,
            seed: terms.seed,
        };
        for warning in summary.warnings() {
            context.output.warn(warning);
        }
        let output = &context.output;
        let text = || {
            let saved = summary
                .saved
                .as_ref()
                .map(|paths| tell_of_saved(paths, &output.voice));
            summary.text(output.voice.width) + &saved.unwrap_or_default()
        };
        Ok(output.tell(|| summary.json(), text))
    }
}

fn file_in(folder: &Path, game: &str) -> GameFile {
    GameFile::at(&folder.join(format!("{game}.json")))
}

/// Returns the paths.
fn save(
    context: &Context,
    folder: &Path,
    games: impl Iterator<Item = problem::Result<Record>>,
) -> problem::Result<Vec<String>> {
    let mut paths = Vec::new();
    for record in games {
        let record = record?;
        let file = file_in(folder, &record.name);
        paths.push(file.reference());
        Session::create(file, context.user.clone(), record, false)?;
    }
    Ok(paths)
}

fn tell_of_saved(paths: &[String], voice: &Voice) -> String {
    let Some(first) = paths.first() else {
        return "The first seat lost no game, so none was saved.\n".to_owned();
    };
    let review = Suggestion::uno_for(Target::Named(first.clone()), "review").args([STOCK_NAMES[0]]);
    voice.suggest(
        format!(
            "Saved {}. To review the first",
            count(paths.len(), "lost game")
        ),
        review,
    )
}

fn seating_problem(error: SetupError) -> Problem {
    match error {
        SetupError::PlayerCount { .. } => setup_problem(error)
            .without_hints()
            .hint("Give a level for each, as in: --seats hard,normal"),
        _ => setup_problem(error),
    }
}
