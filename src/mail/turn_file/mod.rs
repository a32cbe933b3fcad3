//! A game as a block of ASCII that survives mail.

mod search;

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
pub use search::read;

use crate::problem::{Code, Result};
use crate::record::Record;
use crate::store::{GameFile, codec, io_problem, without_extension};
use crate::text;

pub const BEGIN: &str = "[BEGIN UNO GAME]";
const END: &str = "[END UNO GAME]";
/// Short enough to be quoted several times before a mail client wraps it.
const LINE: usize = 60;

/// The game file, compressed, in base64 between two markers.
pub fn block(record: &Record) -> Result<String> {
    let encoded = BASE64.encode(compress_to_vec_zlib(&codec::encode(record)?, 6));
    let lines = encoded
        .as_bytes()
        .chunks(LINE)
        .map(String::from_utf8_lossy)
        .collect::<Vec<_>>()
        .join("\n");
    Ok(format!("{BEGIN}\n{lines}\n{END}\n"))
}

/// Writes a turn file. It never takes the place of a game file, or leaves half of itself behind.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let target = GameFile::at(path);
    let holds_game = |bytes: Vec<u8>| {
        let text = text::decode(&bytes).unwrap_or_default();
        text.trim_start().starts_with('{')
            || without_extension(&path.to_string_lossy()).is_some() && !text.contains(BEGIN)
    };
    if target.read().is_ok_and(holds_game) {
        return Err(Code::GameExists.because(
            format!("{} looks like a game file.", path.display()),
            "Pick another name, such as turn.uno.",
        ));
    }
    if path.exists() && !path.is_file() {
        return std::fs::write(path, text).map_err(|error| io_problem("write", path, &error));
    }
    target
        .replace(text.as_bytes(), false)
        .map_err(|error| io_problem("write", path, &error))
}
