//! `delete`.

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::problem::{Code, Problem};
use crate::session::{GameList, Session};
use crate::store::DataDir;
use crate::text::inert;

/// The answer of `delete`.
#[derive(Serialize, JsonSchema)]
pub struct DeleteAnswer {
    game: String,
    /// Where it has gone.
    backup: String,
}

pub fn delete(context: &mut Context, game: &str) -> Result<Response> {
    let file = context.file_for(game)?;
    let data_dir = context.data_dir().ok().filter(|data_dir| {
        context
            .user
            .current(data_dir)
            .is_ok_and(|current| current.path() == file.path())
    });
    if DataDir::is_path(game)
        && let Err(
            problem @ Problem {
                code: Code::DamagedGame,
                ..
            },
        ) = file.load()
    {
        let hint =
            "It may be some other file, so it was left alone. If you are sure, remove it yourself.";
        return Err(problem.without_hints().hint(hint).into());
    }
    let backup = Session::delete(&file, &context.user)
        .map_err(|problem| context.point_elsewhere(problem, &file))?;
    if let Ok(list) = context
        .data_dir()
        .and_then(|data_dir| GameList::read(&context.user, &data_dir, None))
    {
        list.forget_deleted(&file);
    }
    context.output.committed = true;
    if let Some(Err(problem)) = data_dir.map(|data_dir| context.user.set_current(&data_dir, None)) {
        context.output.warn(problem);
    }
    let backup = backup.to_string_lossy();
    let text = || {
        format!(
            "The game {} is now in the backups:\n  {}\n",
            file.name(),
            inert(&backup)
        )
    };
    Ok(context.output.tell(
        || DeleteAnswer {
            game: file.name().to_owned(),
            backup: backup.to_string(),
        },
        text,
    ))
}
