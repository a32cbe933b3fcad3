//! `~` in a path. Shells leave it alone after `--flag=` and in quotes, so we read it ourselves.

use std::env;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, StringValueParser, TypedValueParser};

use crate::problem::{Code, Result};
use crate::store::DataDir;

/// The value parser of every argument that is a path.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new()
        .try_map(|path| expand(path).map_err(|problem| problem.message.to_string()))
}

/// The value parser of every argument that is a game's name or path.
pub fn game() -> impl TypedValueParser<Value = String> {
    StringValueParser::new()
        .try_map(|game| expand_game(game).map_err(|problem| problem.message.to_string()))
}

/// Puts the home folder in place of a first component that is `~`.
pub fn expand(path: PathBuf) -> Result<PathBuf> {
    let Ok(rest) = path.strip_prefix("~") else {
        return Ok(path);
    };
    let mut home = env::home_dir().ok_or_else(|| {
        Code::Usage.because(
            "There is no home folder for ~ to stand for",
            "Set HOME, or write the path in full.",
        )
    })?;
    home.push(rest);
    Ok(home)
}

/// Like [`expand`], except that a name stays a name, even `~`.
pub fn expand_game(game: String) -> Result<String> {
    if !DataDir::is_path(&game) {
        return Ok(game);
    }
    let path = expand(game.into())?;
    path.into_os_string().into_string().map_err(|_| {
        Code::Usage.because(
            "The path of the home folder is not valid UTF-8",
            "Go to the game's folder, and give the path from there.",
        )
    })
}
