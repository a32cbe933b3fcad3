//! `stats`: each person's record over the finished games.

use std::collections::BTreeMap;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;
use textwrap::core::display_width;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::Suggestion;
use crate::language::{Text, say, text};
use crate::problem;
use crate::record::Level;
use crate::render::{self, BOLD, Voice};
use crate::session::{Career, Stats, WinCount};
use crate::store::DataDir;

/// Short enough for a row to fit 40 columns.
const BAR: usize = 10;
const LABEL: usize = 9;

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

pub fn text(stats: &Stats, voice: &Voice) -> String {
    let careers: String = stats
        .people
        .iter()
        .map(|career| career_text(career, voice))
        .collect();
    voice.wrap(text!("review-finished", count = stats.games), "", "") + &careers
}

pub fn run(context: &mut Context) -> Result<Response> {
    let stats = gather(context)?;
    let json = || StatsAnswer {
        games: stats.games,
        players: stats.people.iter().map(career_json).collect(),
    };
    let text = || {
        let voice = &context.output.voice;
        if stats.games == 0 {
            return voice.suggest(text!("review-none-finished"), Suggestion::uno("table"));
        }
        text(&stats, voice)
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

fn career_text(career: &Career, voice: &Voice) -> String {
    let mut title = Text::from(&career.name).styled(BOLD);
    if career.best_streak > 0 {
        title = text!(
            "review-streaks",
            player = title,
            streak = career.streak,
            best = career.best_streak
        );
    }
    let mut rows = vec![(say!(voice, "review-won"), career.overall)];
    rows.extend(
        career
            .against()
            .map(|(level, tally)| (say!(voice, "review-against", level), tally)),
    );
    let widest = rows
        .iter()
        .map(|(label, _)| display_width(label))
        .fold(LABEL, usize::max);
    let rows = rows
        .iter()
        .map(|(label, tally)| row(&render::pad(label, widest), *tally, voice));
    format!(
        "\n{}{}",
        voice.wrap(title, "", "  "),
        rows.collect::<String>()
    )
}

fn row(label: &str, WinCount { games, wins }: WinCount, voice: &Voice) -> String {
    let share = |whole: usize| (wins * whole + games / 2) / games;
    let bar = "█".repeat(share(BAR)) + &"░".repeat(BAR - share(BAR));
    format!(
        "  {label} {bar} {:>3}%  {}\n",
        share(100),
        say!(voice, "terms-of", part = wins, whole = games)
    )
}
