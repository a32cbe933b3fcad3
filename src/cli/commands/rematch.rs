//! `rematch`: the same players and rules, and new cards.

use anyhow::Result;
use clap::Args;

use super::new::DealAnswer;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::record::Since;

use crate::session::Change;

#[derive(Args)]
pub struct RematchArgs {
    /// Replace an unfinished game, which goes to the backups
    #[arg(long)]
    force: bool,
}

impl RematchArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        let mut session = context.open()?;
        if session.record().has_unsent_ending() && !self.force {
            context.send_mail(&mut session)?;
        }
        let rematch = Change::Rematch {
            asker: session.logged_in(),
            force: self.force,
        };
        let backup = context.perform(&mut session, rematch)?.backup;
        let viewer = session.admitted_seat();
        let story = session.record().story(viewer, Since::Start);
        let answer = |table| DealAnswer::new(table, backup.as_ref());
        Ok(context
            .output
            .view_with(&story, &session.scene(viewer), answer))
    }
}
