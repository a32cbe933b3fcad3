//! `stats`: each person's record over the finished games.

use std::collections::BTreeMap;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::Suggestion;
use crate::problem;
use crate::record::Level;
use crate::render::{self, BOLD, paint};
use crate::session::{Career, Stats, WinCount};
use crate::store::DataDir;
use crate::text::count;

/// Short enough for a row to fit 40 columns.
const BAR: usize = 10;

/// The answer of `stats`.
#[derive(Serialize, JsonSchema)]
pub struct StatsAnswer {
    /// How many are finished.
    games: usize,
    /// The people.
    players: Vec<CareerJson>,
}

#[derive(Serialize, JsonSchema)]
struct CareerJson {
    name: String,
    #[serde(flatten)]
    overall: WinCount,
    /// The wins since the last loss.
    streak: usize,
    best_streak: usize,
    /// By the level of the computer players.
    against: BTreeMap<String, WinCount>,
}

pub fn gather(context: &mut Context) -> problem::Result<Stats> {
    let mut folders = vec![context.data_dir()?];
    let current = context.file()?;
    if current.exists() && super::games::is_elsewhere(&folders[0], &current) {
        folders.push(DataDir::new(Some(current.folder()))?);
    }
    let stats = Stats::gather(&folders)?;
    for problem in &stats.unread {
        let warning = format!("{} It is not counted.", problem.message);
        context.output.warn(warning);
    }
    Ok(stats)
}

pub fn text(stats: &Stats) -> String {
    if stats.games == 0 {
        return "No game is finished yet.\n".to_owned();
    }
    let careers: String = stats.people.iter().map(career_text).collect();
    format!("{}.\n{careers}", count(stats.games, "finished game"))
}

pub fn run(context: &mut Context) -> Result<Response> {
    let stats = gather(context)?;
    let json = || StatsAnswer {
        games: stats.games,
        players: stats.people.iter().map(career_json).collect(),
    };
    let text = || {
        if stats.games == 0 {
            let voice = &context.output.voice;
            return voice.suggest("No game is finished yet. To play", Suggestion::uno("table"));
        }
        text(&stats)
    };
    Ok(context.output.respond(json, text))
}

fn career_json(career: &Career) -> CareerJson {
    let by_name = |(level, count): (Level, _)| (level.to_string(), count);
    CareerJson {
        name: career.name.to_string(),
        overall: career.overall,
        streak: career.streak,
        best_streak: career.best_streak,
        against: career.against().map(by_name).collect(),
    }
}

fn career_text(career: &Career) -> String {
    let mut title = paint(BOLD, &career.name);
    if career.best_streak > 0 {
        title += &format!(": streak {}, best {}", career.streak, career.best_streak);
    }
    let mut text = format!("\n{}", render::wrap(&title, "", "  "));
    text += &row("won", career.overall);
    for (level, tally) in career.against() {
        text += &row(&format!("vs {level}"), tally);
    }
    text
}

fn row(label: &str, WinCount { games, wins }: WinCount) -> String {
    let share = |whole: usize| (wins * whole + games / 2) / games;
    let bar = "█".repeat(share(BAR)) + &"░".repeat(BAR - share(BAR));
    format!("  {label:<9} {bar} {:>3}%  {wins} of {games}\n", share(100))
}
