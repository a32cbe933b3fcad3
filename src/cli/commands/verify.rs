//! `verify`: replaying a game from its deal.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use super::import::read_game;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::cli::{complete, paths};
use crate::problem::Code;
use crate::text::count;

#[derive(Args)]
pub struct VerifyArgs {
    /// A turn file or saved mail to check in place of your game, or - for standard input
    #[arg(value_parser = paths::path(), add = complete::file())]
    file: Option<PathBuf>,
}

/// The answer of `verify`.
#[derive(Serialize, JsonSchema)]
pub struct VerifyAnswer {
    revision: usize,
    deal: &'static str,
    /// Of the seed.
    fingerprint: String,
}

impl VerifyArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let (record, source) = match &self.file {
            Some(path) => read_game(context, path)?,
            None => context
                .file()
                .and_then(|file| Ok((file.load()?, file.path().display().to_string())))?,
        };
        record.verify().map_err(|flaw| {
            let hint = "It was edited. Compare it with another player's copy, or with one from the backups.";
            Code::DamagedGame.because(format!("The game in {source} does not replay: {flaw}."), hint)
        })?;
        let fingerprint = record.fingerprint();
        let deal = record.start().deal.name();
        let revision = record.revision();
        let moves = count(revision, "move");
        let verdict =
            format!("The game holds: its {deal} deal and {moves} replay to the saved position.");
        let json = || VerifyAnswer {
            revision,
            deal,
            fingerprint: fingerprint.clone(),
        };
        Ok(context.output.tell(json, || {
            format!("{verdict}\nFingerprint of the seed: {fingerprint}\n")
        }))
    }
}
