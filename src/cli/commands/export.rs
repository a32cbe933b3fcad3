//! `export`: the game as a turn file.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::mail::turn_file;
use crate::problem::Code;
use crate::record::Since;
use crate::render;
use crate::text::inert;

pub const SECRECY: &str = "A turn file shows no hand at a glance, but whoever has it could read them all. \
                           A referee keeps them secret.";

#[derive(Args)]
pub struct ExportArgs {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE", value_parser = paths::path(), add = complete::file())]
    output: Option<PathBuf>,
}

/// The answer of `export -o`.
#[derive(Serialize, JsonSchema)]
pub struct ExportAnswer {
    file: String,
}

impl ExportArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let session = context.open()?;
        let scene = session.scene(None);
        if scene.refereed && !session.record().is_over() {
            let hint = "It would give away every hand. It can be exported once it is over.";
            return Err(Code::Refereed
                .because("A refereed game stays on its host.", hint)
                .into());
        }
        context.warn_of_fork(&session);
        let story = session.record().story(None, Since::LastMove);
        let text = render::cover_note(&scene, &story)
            + &turn_file::block(&session.record().for_export(scene.game))?;
        context.user.note_turn_file(session.record());
        let Some(path) = self.output.filter(|path| path.as_os_str() != "-") else {
            return Ok(context.output.document(text));
        };
        turn_file::write(&path, &text)?;
        let path = path.to_string_lossy();
        Ok(context.output.tell(
            || ExportAnswer {
                file: path.to_string(),
            },
            || format!("Send {} to the other players.\n", inert(&path)),
        ))
    }
}
