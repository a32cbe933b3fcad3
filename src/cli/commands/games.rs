//! `games`, `switch` and `delete`.

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};

use super::mine;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::{Suggestion, Target};
use crate::problem::{self, Code, Problem};
use crate::record::{Record, Since};
use crate::render::{self, BOLD, Report, paint};
use crate::session::{Session, Survey};
use crate::store::{DataDir, GameFile, Listings};
use crate::text::{self, inert};

/// The games in the data directory, and the chosen one if it lies elsewhere.
pub fn all(
    context: &Context,
) -> problem::Result<impl Iterator<Item = (GameFile, problem::Result<Record>)> + use<>> {
    let data_dir = context.data_dir()?;
    let elsewhere = context
        .file()
        .ok()
        .filter(|file| file.exists() && !file.is_backup() && is_elsewhere(&data_dir, file));
    Ok(data_dir
        .games()?
        .chain(elsewhere.map(|file| (file.clone(), file.load()))))
}

pub fn is_elsewhere(data_dir: &DataDir, file: &GameFile) -> bool {
    data_dir
        .file(file.name())
        .ok()
        .is_none_or(|here| here.path() != file.path())
}

#[derive(Args)]
pub struct GamesArgs {
    /// Your unfinished games in every folder, with those that wait for you first
    #[arg(long)]
    mine: bool,
    /// Print only how many wait for you
    #[arg(long, requires = "mine")]
    count: bool,
}

impl GamesArgs {
    pub fn run(self, context: &mut Context) -> Result<Response> {
        if self.count {
            mine::count(context)
        } else if self.mine {
            mine::list(context)
        } else {
            list(context)
        }
    }
}

fn list(context: &mut Context) -> Result<Response> {
    if let Ok(now) = context.now() {
        mine::survey(context)?.tidy(now);
    }
    let mut listings = Listings::default();
    let mut entries = Vec::new();
    for (file, _) in all(context)? {
        let opened = if listings.may_have_copy(&file) {
            Session::open(file.clone(), context.user.clone())
        } else {
            Session::open_alone(file.clone(), context.user.clone())
        };
        entries.push(match opened {
            Ok(session) => GameRow::of(context, &session),
            Err(problem) => GameRow {
                file,
                object: json!({ "error": render::json::error(&problem, &context.output.voice) }),
                summary: problem.message,
            },
        });
    }
    let start = Suggestion::uno_for(Target::None, "new");
    let nothing = format!(
        "There are no games in {}.\n{}",
        inert(&context.data_dir()?.path().to_string_lossy()),
        context.output.voice.suggest("Start one", start)
    );
    show(context, entries, &nothing)
}

/// One game in a list.
pub struct GameRow {
    file: GameFile,
    object: Value,
    summary: String,
}

impl GameRow {
    pub fn of(context: &Context, session: &Session) -> Self {
        let record = session.record();
        let view = record.public();
        let name = |seat| record.roster().name(seat).as_str();
        let players: Vec<_> = view.seats().map(name).collect();
        let is_own_turn = session.is_own_turn();
        let is_forked = session.conflict().is_some();
        let scene = context.clock.timed(session.scene(None));
        let deadline = scene.deadline;
        let revision = record.revision();
        let state = match view.turn() {
            Some(_) if is_own_turn => format!("Move {revision}, {}", paint(BOLD, "your turn")),
            Some(turn) => format!("Move {revision}, {}'s turn", name(turn)),
            None => format!("Over, and {} won", render::winners(&scene)),
        };
        let mut summary = format!("{}. {state}", text::list(&players, "and"));
        if scene.time_left.is_some_and(|left| left.is_zero()) {
            summary += ", and time is up";
        } else if let Some(time) = deadline {
            summary += &format!(" until {}", render::day_and_time(time));
        }
        summary += if is_forked { ". It has forked." } else { "." };
        let object = json!({
            "players": players,
            "revision": revision,
            "turn": view.turn().map(name),
            "over": record.is_over(),
            "winner": view.winner().map(name),
            "refereed": record.is_refereed(),
            "you": session.own_seat().map(name),
            "your_turn": is_own_turn,
            "deadline": deadline.map(render::json::timestamp),
            "forked": is_forked,
        });
        Self {
            file: session.file().clone(),
            object,
            summary,
        }
    }
}

pub fn show(context: &Context, entries: Vec<GameRow>, nothing: &str) -> Result<Response> {
    let current = context.file().ok();
    let data_dir = context.data_dir()?;
    let mut objects = Vec::new();
    let mut text = String::new();
    for GameRow {
        file,
        mut object,
        summary,
    } in entries
    {
        let is_current = current
            .as_ref()
            .is_some_and(|current| current.path() == file.path());
        object["name"] = file.name().into();
        object["path"] = file.path().to_string_lossy().into();
        object["current"] = is_current.into();
        objects.push(object);
        text += &render::wrap(
            &format!("{}: {summary}", paint(BOLD, file.name())),
            if is_current { "* " } else { "  " },
            "    ",
        );
        // Its name would not open it.
        if is_elsewhere(&data_dir, &file) {
            let path = file.path().to_string_lossy().into_owned();
            let open = Suggestion::uno_for(Target::Named(path), "status");
            text += &format!("    {}\n", context.output.voice.suggest("", open).trim());
        }
    }
    if text.is_empty() {
        text += nothing;
    }
    Ok(context.output.tell(|| json!({ "games": objects }), || text))
}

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
    if let Ok(survey) = context
        .data_dir()
        .and_then(|data_dir| Survey::take(&context.user, &data_dir, None))
    {
        survey.forget_deleted(&file);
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
    Ok(context
        .output
        .tell(|| json!({ "game": file.name(), "backup": backup }), text))
}
