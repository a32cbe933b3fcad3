//! `switch`.

use anyhow::Result;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::record::Since;
use crate::render::Report;

pub fn switch(context: &mut Context, game: &str) -> Result<Response> {
    let mut session = context.open_file(context.file_for(game)?)?;
    context
        .user
        .set_current(&context.data_dir()?, Some(session.file()))?;
    context.focus_on(&session);
    context.take_warnings(&mut session);
    if context.implied_file()?.path() != session.file().path() {
        context.output.warn(
            "UNO_GAME is set, and names another game. Unset it for the switch to take effect.",
        );
    }
    let scene = session.scene(None);
    let report = Report::View(session.record().story(None, Since::LastMove));
    Ok(context
        .output
        .report(&report, &scene)
        .after(&format!("Your current game is now {}.\n\n", scene.game)))
}
