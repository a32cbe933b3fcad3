//! `import`: taking in a copy of a game, and saying what came of it.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::mail::turn_file;
use crate::problem;
use crate::record::{Name, Record, Scene, Since};
use crate::render;
use crate::render::json::ViewAnswer;
use crate::session::{self, ImportResult, Imported, Settlement};
use crate::store::MAX_FILE;
use crate::text::{inert, list, quoted};

#[derive(Args)]
pub struct ImportArgs {
    /// The file, or - for standard input; without one, --settle takes the copies beside the game
    #[arg(required_unless_present = "settle", value_parser = paths::path(), add = complete::file())]
    file: Option<PathBuf>,
    /// If the copies have different moves, keep the longer history and back up the other
    #[arg(long)]
    settle: bool,
    /// If --game names a different game, move that one to the backups
    #[arg(long)]
    force: bool,
}

/// The answer of `import`.
#[derive(Serialize, JsonSchema)]
pub struct ImportAnswer {
    #[serde(flatten)]
    table: ViewAnswer,
    import: ImportJson,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "result", rename_all = "snake_case")]
enum ImportJson {
    New,
    Same,
    Updated,
    /// The copies had forked. What several losing ones held is listed together.
    Settled {
        /// `local` or `incoming`.
        kept: &'static str,
        dropped: Vec<DroppedMove>,
        dropped_talk: Vec<DroppedTalk>,
        move_again: Vec<String>,
        join_again: Vec<String>,
        /// The path of the losing copy.
        backup: Option<String>,
    },
}

#[derive(Serialize, JsonSchema)]
struct DroppedMove {
    revision: usize,
    text: String,
}

#[derive(Serialize, JsonSchema)]
struct DroppedTalk {
    player: String,
    said: String,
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

impl ImportArgs {
    fn take_in(&self, context: &mut Context) -> problem::Result<Imported> {
        let Some(path) = &self.file else {
            return context
                .open_file(context.file()?)?
                .settle_copies(context.now()?);
        };
        let (incoming, source) = read_game(context, path)?;
        let import = session::Import {
            incoming,
            source: &source,
            source_path: Some(path),
            target: context.named_file()?,
            settle: self.settle,
            force: self.force,
        };
        import.run(&context.data_dir()?, context.user.clone(), context.now()?)
    }

    pub fn run(self, context: &mut Context) -> Result<Response> {
        let Imported {
            mut session,
            known,
            outcome,
        } = self.take_in(context)?;
        if matches!(outcome, ImportResult::New) || context.user.uses_turn_files(session.record()) {
            context.user.note_turn_file(session.record());
        }
        context.make_current(&session);
        context.nudge_computers(&mut session);
        context.after_save(&mut session);
        context.warn_of_fork(&session);

        let viewer = session
            .logged_in()
            .filter(|&seat| session.actor(seat).is_ok());
        let since = known.as_ref().map_or(Since::Start, Since::Seen);
        let story = session.record().story(viewer, since);
        let scene = session.scene(viewer);
        let response = context
            .output
            .view_with(&story, &scene, |table| ImportAnswer {
                table,
                import: outcome_json(&outcome),
            });
        let text = match outcome {
            ImportResult::Same if self.file.is_none() => {
                "There was no fork to settle.\n".to_owned()
            }
            _ => outcome_text(&scene, &outcome),
        };
        Ok(response.after(&(text + "\n")))
    }
}

fn outcome_json(outcome: &ImportResult) -> ImportJson {
    match outcome {
        ImportResult::New => ImportJson::New,
        ImportResult::Same => ImportJson::Same,
        ImportResult::Updated => ImportJson::Updated,
        ImportResult::Settled(settlements) => settlements_json(settlements),
    }
}

fn settlements_json(settlements: &[Settlement]) -> ImportJson {
    let all = || settlements.iter();
    let names = |field: fn(&Settlement) -> &Vec<Name>| {
        let mut names = Vec::new();
        for name in all().flat_map(field).map(Name::to_string) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    };
    let moves = all().flat_map(|settlement| settlement.dropped.clone());
    let moves = moves.map(|(revision, text)| DroppedMove { revision, text });
    let talk = all().flat_map(|settlement| &settlement.dropped_talk);
    let talk = talk.map(|(name, text)| DroppedTalk {
        player: name.to_string(),
        said: inert(text).into_owned(),
    });
    let local_stands = all().all(|settlement| settlement.local_stands);
    ImportJson::Settled {
        kept: if local_stands { "local" } else { "incoming" },
        dropped: moves.collect(),
        dropped_talk: talk.collect(),
        move_again: names(|settlement| &settlement.move_again),
        join_again: names(|settlement| &settlement.join_again),
        backup: all().next().map(|first| first.backup.display().to_string()),
    }
}

fn outcome_text(scene: &Scene<'_>, outcome: &ImportResult) -> String {
    match outcome {
        ImportResult::New => format!(
            "This game is new here. It is now your game {}.\n",
            scene.game
        ),
        ImportResult::Same => format!("Your game {} has all of that already.\n", scene.game),
        ImportResult::Updated => format!("Your game {} has taken in what was new.\n", scene.game),
        ImportResult::Settled(settlements) => settlements
            .iter()
            .map(|settlement| settlement_text(scene, settlement))
            .collect(),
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
