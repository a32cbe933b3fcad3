//! `import`: taking in a copy of a game, and saying what came of it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::problem;
use crate::record::{Name, Record, Scene, Since};
use crate::render::{self, Report};
use crate::session::{self, Imported, Outcome, Settlement};
use crate::store::{MAX_FILE, turn_file};
use crate::text::{inert, list, quoted};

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
        context.play_out(&mut session);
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
            .with_field("import", outcome_json(&outcome))
            .after(&(outcome_text(&scene, &outcome) + "\n")))
    }
}

fn outcome_json(outcome: &Outcome) -> Value {
    match outcome {
        Outcome::New => json!({ "result": "new" }),
        Outcome::Same => json!({ "result": "same" }),
        Outcome::Updated => json!({ "result": "updated" }),
        Outcome::Settled(settlement) => settlement_json(settlement),
    }
}

fn settlement_json(settlement: &Settlement) -> Value {
    let names = |names: &[Name]| names.iter().map(Name::as_str).collect::<Value>();
    let moves = settlement.dropped.iter();
    let talk = settlement.dropped_talk.iter();
    json!({
        "result": "settled",
        "kept": if settlement.local_stands { "local" } else { "incoming" },
        "dropped": moves.map(|(revision, text)| json!({ "revision": revision, "text": text })).collect::<Value>(),
        "dropped_talk": talk.map(|(name, text)| json!({ "player": name.as_str(), "said": inert(text) })).collect::<Value>(),
        "move_again": names(&settlement.move_again),
        "join_again": names(&settlement.join_again),
        "backup": settlement.backup.to_string_lossy(),
    })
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

fn settlement_text(scene: &Scene<'_>, settlement: &Settlement) -> String {
    let mut text = if settlement.local_stands {
        "Your copy stands. Dropped from the other:\n".to_owned()
    } else {
        "The other copy stands. Dropped from yours:\n".to_owned()
    };
    for (revision, described) in &settlement.dropped {
        text += &format!("  move {revision}, {described}\n");
    }
    for (name, said) in &settlement.dropped_talk {
        text += &format!("  talk by {name}, {}\n", quoted(said));
    }

    let mut advice = String::new();
    if scene.view.turn().is_some() {
        let unseated = &settlement.join_again;
        let mut movers = settlement.move_again.clone();
        movers.retain(|name| !unseated.contains(name));
        if !movers.is_empty() {
            advice += &format!("{} must move again. ", list(&movers, "and"));
        }
        if !unseated.is_empty() {
            advice += &format!("{} must join again. ", list(unseated, "and"));
        }
    }
    advice += "Tell the others, and send them this game. The losing copy is kept:";
    let backup = settlement.backup.to_string_lossy();
    text + &render::wrap(&advice, "", "") + &format!("  {}\n", inert(&backup))
}
