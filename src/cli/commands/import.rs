//! `import`: taking in a copy of a game, and saying what came of it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::problem;
use crate::record::{Record, Scene, Since};
use crate::render::{self, Report};
use crate::session::{self, Imported, Outcome, Settlement};
use crate::store::{MAX_FILE, turn_file};
use crate::text::{inert, list};

#[derive(Args)]
pub struct Import {
    /// The file, or - for standard input
    #[arg(value_parser = paths::path(), add = complete::file())]
    file: PathBuf,
    /// If the copies have different moves, keep the longer history and back up the other
    #[arg(long)]
    settle: bool,
    /// If --game names a different game, move that one to the backups
    #[arg(long)]
    force: bool,
}

/// The newest game in a file or standard input, and what to call its source.
pub fn read_game(context: &mut Context, path: &Path) -> problem::Result<(Record, String)> {
    let (bytes, source) = super::read_input(context, path, MAX_FILE)?;
    let (record, warning) = turn_file::read(&bytes, &source)?;
    if let Some(warning) = warning {
        context.output.warn(warning);
    }
    Ok((record, source))
}

impl Import {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let (incoming, source) = read_game(context, &self.file)?;
        let import = session::Import {
            incoming,
            source: &source,
            source_path: Some(&self.file),
            target: context.named_file()?,
            settle: self.settle,
            force: self.force,
        };
        let Imported {
            mut session,
            known,
            outcome,
        } = import.run(&context.data_dir()?, context.user.clone(), context.now()?)?;

        if matches!(outcome, Outcome::New) {
            context.user.note_turn_file(session.record());
        }
        context.make_current(&session);
        context.after_save(&mut session);
        context.warn_of_fork(&session);

        let viewer = session
            .logged_in()
            .filter(|&seat| session.actor(seat).is_ok());
        let since = known.as_ref().map_or(Since::Start, Since::Mark);
        let report = Report::View(session.record().story(viewer, since));
        let scene = session.scene(viewer);
        let response = context.output.report(&report, &scene);
        Ok(response
            .with_field("import", outcome_json(&scene, &outcome))
            .after(&(outcome_text(&scene, &outcome) + "\n")))
    }
}

fn outcome_json(scene: &Scene<'_>, outcome: &Outcome) -> serde_json::Value {
    match outcome {
        Outcome::New => json!({ "result": "new" }),
        Outcome::Same => json!({ "result": "same" }),
        Outcome::Updated => json!({ "result": "updated" }),
        Outcome::Settled(Settlement {
            local_stands,
            dropped,
            move_again,
            backup,
        }) => {
            let dropped = dropped
                .iter()
                .map(|(revision, text)| json!({ "revision": revision, "text": text }));
            json!({
                "result": "settled",
                "kept": if *local_stands { "local" } else { "incoming" },
                "dropped": dropped.collect::<Vec<_>>(),
                "move_again": move_again.iter().map(|&seat| scene.name(seat).as_str()).collect::<Vec<_>>(),
                "backup": backup.to_string_lossy(),
            })
        }
    }
}

fn outcome_text(scene: &Scene<'_>, outcome: &Outcome) -> String {
    match outcome {
        Outcome::New => format!(
            "This game is new here. It is now your game {}.\n",
            scene.game
        ),
        Outcome::Same => format!("Your game {} has all of that already.\n", scene.game),
        Outcome::Updated => format!("Your game {} has taken in what was new.\n", scene.game),
        Outcome::Settled(settlement) => settlement_text(scene, settlement),
    }
}

fn settlement_text(
    scene: &Scene<'_>,
    Settlement {
        local_stands,
        dropped,
        move_again,
        backup,
    }: &Settlement,
) -> String {
    let (winner, loser) = if *local_stands {
        ("Your copy", "the other")
    } else {
        ("The other copy", "yours")
    };
    let names = list(move_again.iter().map(|&seat| scene.name(seat)), "and");
    let again = if names.is_empty() || scene.view.turn().is_none() {
        String::new()
    } else {
        format!("{names} must move again. ")
    };
    [
        format!("{winner} stands. Dropped from {loser}:\n"),
        dropped
            .iter()
            .map(|(revision, text)| format!("  move {revision}, {text}\n"))
            .collect(),
        render::wrap(
            &format!("{again}Tell the others, and send them this game. The losing copy is kept:"),
            "",
            "",
        ),
        format!("  {}\n", inert(&backup.to_string_lossy())),
    ]
    .concat()
}
