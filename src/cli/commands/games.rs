//! `games`.

use std::collections::HashSet;

use anyhow::Result;
use clap::Args;
use schemars::JsonSchema;
use serde::Serialize;

use super::mine;
use crate::cli::context::Context;
use crate::cli::output::Response;
use crate::hint::{Suggestion, Target};
use crate::language::{Joint, Text, text};
use crate::problem::{self};
use crate::record::Record;
use crate::render::json::ErrorJson;
use crate::render::{self, BOLD, paint};
use crate::session::{ListedGame, Session};
use crate::store::{DataDir, GameFile};
use crate::table::SavedGame;
use crate::text::inert;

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

/// The games in the data directory that open, the unfinished ones first.
pub fn saved(context: &Context) -> problem::Result<Vec<SavedGame>> {
    let files = context.data_dir()?.games()?.map(|(file, _)| file);
    let mut sessions: Vec<_> = files
        .filter_map(|file| Session::open_alone(file, context.user.clone()).ok())
        .collect();
    sessions.sort_by_key(|session| session.record().is_over());
    let saved = |session: &Session| SavedGame {
        name: session.file().name().to_owned(),
        summary: GameRow::of(context, session).summary.inert(),
    };
    Ok(sessions.iter().map(saved).collect())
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
    let list = mine::game_list(context)?;
    if let Ok(now) = context.now() {
        list.tidy(now);
    }
    let data_dir = context.data_dir()?;
    let chosen = context.file().ok().filter(GameFile::exists);
    let is_chosen = |game: &&ListedGame| {
        chosen
            .as_ref()
            .is_some_and(|chosen| chosen.path() == game.file.path())
    };
    let here: HashSet<_> = data_dir
        .files()?
        .iter()
        .map(|file| file.path().to_owned())
        .collect();
    let (here, elsewhere): (Vec<_>, Vec<_>) = list
        .games()
        .partition(|game| here.contains(game.file.path()));
    let mut entries = Vec::new();
    for game in here
        .into_iter()
        .chain(elsewhere.into_iter().find(is_chosen))
    {
        let file = game.file.clone();
        entries.push(match game.open(&context.user) {
            Ok(session) => GameRow::of(context, &session),
            Err(problem) => GameRow {
                file,
                state: GameStateJson::Unreadable {
                    error: ErrorJson::of(&problem, &context.output.voice),
                },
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

/// The answer of `games`.
#[derive(Serialize, JsonSchema)]
pub struct GamesAnswer {
    games: Vec<GameJson>,
}

#[derive(Serialize, JsonSchema)]
struct GameJson {
    name: String,
    path: String,
    /// Whether a command without `--game` reaches it.
    current: bool,
    #[serde(flatten)]
    state: GameStateJson,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum GameStateJson {
    Readable {
        players: Vec<String>,
        revision: usize,
        turn: Option<String>,
        over: bool,
        winner: Option<String>,
        refereed: bool,
        /// Your seat, if you are logged in or are the only person.
        you: Option<String>,
        your_turn: bool,
        deadline: Option<String>,
        /// Whether a copy with other moves lies beside it.
        forked: bool,
    },
    Unreadable {
        error: ErrorJson,
    },
}

/// One game in a list.
pub struct GameRow {
    file: GameFile,
    state: GameStateJson,
    summary: Text,
}

impl GameRow {
    pub fn of(context: &Context, session: &Session) -> Self {
        let record = session.record();
        let view = record.public();
        let name = |seat| record.roster().name(seat).to_string();
        let players: Vec<_> = view.seats().map(name).collect();
        let is_own_turn = session.is_own_turn();
        let is_forked = session.conflict().is_some();
        let scene = context.clock.timed(session.scene(None));
        let deadline = scene.deadline;
        let revision = record.revision();
        let standing = match view.turn() {
            Some(seat) => {
                let turn = if is_own_turn {
                    text!("table-your-turn").styled(BOLD)
                } else {
                    text!("table-turn-of", player = name(seat))
                };
                let is_up = scene.time_left.is_some_and(|left| left.is_zero());
                match deadline {
                    _ if is_up => text!("table-game-overdue", number = revision, turn),
                    Some(time) => text!(
                        "table-game-timed",
                        number = revision,
                        turn,
                        time = render::day_and_time(time)
                    ),
                    None => text!("table-game-on", number = revision, turn),
                }
            }
            None => text!(
                "table-game-over",
                count = view.winners().count(),
                players = render::names(&scene, view.winners())
            ),
        };
        let mut summary =
            text!("terms-sentence", words = Text::list(Joint::And, &players)).then(standing);
        if is_forked {
            summary = summary.then(text!("table-game-forked"));
        }
        let state = GameStateJson::Readable {
            players,
            revision,
            turn: view.turn().map(name),
            over: record.is_over(),
            winner: view.winner().map(name),
            refereed: record.is_refereed(),
            you: session.own_seat().map(name),
            your_turn: is_own_turn,
            deadline: deadline.map(render::json::timestamp),
            forked: is_forked,
        };
        Self {
            file: session.file().clone(),
            state,
            summary,
        }
    }
}

pub fn show(context: &Context, entries: Vec<GameRow>, nothing: &str) -> Result<Response> {
    let current = context.file().ok();
    let data_dir = context.data_dir()?;
    let mut games = Vec::new();
    let mut text = String::new();
    for GameRow {
        file,
        state,
        summary,
    } in entries
    {
        let is_current = current
            .as_ref()
            .is_some_and(|current| current.path() == file.path());
        games.push(GameJson {
            name: file.name().to_owned(),
            path: file.path().display().to_string(),
            current: is_current,
            state,
        });
        text += &render::wrap(
            &format!(
                "{}: {}",
                paint(BOLD, file.name()),
                context.language().say(summary)
            ),
            if is_current { "* " } else { "  " },
            "    ",
        );
        // A game outside the data directory opens only by its path.
        if is_elsewhere(&data_dir, &file) {
            let path = file.path().to_string_lossy().into_owned();
            let open = Suggestion::uno_for(Target::Named(path), "status");
            text += &format!("    {}\n", context.output.voice.suggest("", open).trim());
        }
    }
    if text.is_empty() {
        text += nothing;
    }
    Ok(context.output.tell(|| GamesAnswer { games }, || text))
}
