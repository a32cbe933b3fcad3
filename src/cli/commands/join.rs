//! `join`: a seat for someone who comes late.

use anyhow::Result;
use clap::Args;

use crate::cli::complete;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::Code;
use crate::record::{Level, Name};
use crate::render::Report;
use crate::session::Change;

#[derive(Args)]
pub struct JoinArgs {
    /// The new player
    #[arg(value_name = "NAME", required = true)]
    name: Vec<String>,
    /// Seat a computer player: easy, normal or hard
    #[arg(long, add = complete::level())]
    level: Option<String>,
}

impl JoinArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        // Two words may be two people, and a seat cannot be taken away again.
        let [name] = &self.name[..] else {
            return Err(Code::Usage
                .because(
                    "One player joins at a time.",
                    "Put a name that has a space in quotes.",
                )
                .into());
        };
        let name = Name::new(name)?;
        let level = self
            .level
            .map(|text| crate::setup::level(&text, &Level::OPPONENTS))
            .transpose()?;
        let mut session = context.open()?;
        let performed = context.perform(&mut session, Change::Join(name, level))?;
        // There may no longer be an only person, whose name goes without saying.
        context.address(&session);
        let report = Report::View(session.story_of(&performed, None));
        Ok(context.output.report(&report, &session.scene(None)))
    }
}
