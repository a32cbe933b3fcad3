//! A record as the bytes of a game file: JSON, with a format number and a digest.

use serde::Serialize;
use serde_json::{Map, Value};

use super::format1;
use crate::game::RULES_VERSION;
use crate::problem::{Code, Problem, Result};
use crate::record::{Flaw, Record, Saved};
use crate::{text, words};

/// The newest format that this release reads. It can gain fields without a new number.
const FORMAT: u64 = 2;
/// The most bytes in a game file, a turn file or a mail.
pub const MAX_FILE: usize = 32 << 20;
/// The most memory that a file's JSON tree may need.
const MAX_TREE: usize = 96 << 20;

type Tree = Map<String, Value>;

/// The file, with its format number first for those who look.
#[derive(Serialize)]
struct Sealed<'a> {
    format: &'a Value,
    digest: &'a str,
    #[serde(flatten)]
    body: &'a Tree,
}

/// A hash of the tree as compact JSON with sorted keys, so that only its content counts.
fn digest(tree: &Tree) -> String {
    let json = serde_json::to_vec(tree).expect("a JSON tree can be written to memory");
    blake3::hash(&json).to_hex().to_string()
}

/// All that the digest covers, in the oldest format that holds it.
pub fn tree(record: &Record) -> Tree {
    let mut tree = Saved::from(record).into_tree();
    let format = if format1::holds(&tree) { 1 } else { FORMAT };
    tree.insert("format".to_owned(), format.into());
    tree
}

pub fn seal(mut tree: Tree) -> Vec<u8> {
    let digest = digest(&tree);
    let format = tree.remove("format").unwrap_or_default();
    let mut bytes = Vec::with_capacity(4096);
    serde_json::to_writer_pretty(
        &mut bytes,
        &Sealed {
            format: &format,
            digest: &digest,
            body: &tree,
        },
    )
    .expect("a JSON tree can be written to memory");
    bytes.push(b'\n');
    bytes
}

/// The bytes of the game file, unless they could not be opened again.
pub fn encode(record: &Record) -> Result<Vec<u8>> {
    let tree = tree(record);
    // Format 1 is read leniently, so a forged file can get this far.
    if tree["format"] != 1 && record.check_known(words::is_verb).is_err() {
        return Err(damaged("This game", "its history or its words were edited"));
    }
    check_reopens(tree.clone())?;
    let bytes = seal(tree);
    if bytes.len() > MAX_FILE || !is_modest(&bytes) {
        return Err(Code::Io.because(
            "This game is full: its file would pass the limit of 32 MiB.",
            "The game stands as it was, and can still be read. Start a new one to play on.",
        ));
    }
    Ok(bytes)
}

/// Checks a game as loading it would.
fn check_reopens(mut tree: Tree) -> Result<()> {
    tree.remove("format");
    let flaw = match Record::from_tree(tree) {
        Ok(_) => return Ok(()),
        Err(Flaw::Impossible(flaw)) => flaw.to_owned(),
        Err(Flaw::Unknown(what)) => format!("it uses {what}"),
    };
    Err(Code::DamagedGame.because(
        format!("The game was not saved, since it would not open again: {flaw}."),
        "Its file is as it was. Unless that was edited, this is a fault in uno: please report it.",
    ))
}

/// Whether a game file that some release wrote says that it is in format 1.
pub fn is_format_1(bytes: &[u8]) -> bool {
    const START: &[u8] = br#"{"format":1,"#;
    let compact = bytes.iter().filter(|byte| !byte.is_ascii_whitespace());
    compact.take(START.len()).eq(START)
}

/// Reads and validates a game. Errors call it `source`, and name none of its cards.
pub fn decode(bytes: &[u8], source: &str) -> Result<Record> {
    let mut tree = parse(bytes, source)?;
    let format = match tree.get("format").and_then(Value::as_u64) {
        Some(format @ 1..=FORMAT) => format,
        Some(format) if format > FORMAT => return Err(newer(source, &format!("format {format}"))),
        _ => {
            return Err(damaged(
                source,
                "it has no format number, so it is not a game of UNO",
            ));
        }
    };
    let claimed = tree.remove("digest");
    if claimed.is_none_or(|claimed| claimed != digest(&tree)) {
        return Err(damaged(
            source,
            "it does not match its digest, so it was edited or corrupted",
        ));
    }
    if let Some(edition) = tree.get("edition").and_then(Value::as_u64)
        && edition > RULES_VERSION.into()
    {
        return Err(newer(source, &format!("edition {edition} of the rules")));
    }

    tree.remove("format");
    // Format 1 is closed: no release adds to it.
    let can_grow = format > 1;
    let explain = |flaw| match flaw {
        Flaw::Impossible(flaw) => damaged(source, flaw),
        Flaw::Unknown(what) if can_grow => newer(source, &what),
        Flaw::Unknown(what) => damaged(source, &format!("format 1 does not have {what}")),
    };
    let record = Record::from_tree(tree).map_err(explain)?;
    if can_grow {
        record.check_known(words::is_verb).map_err(explain)?;
    }
    Ok(record)
}

fn parse(bytes: &[u8], source: &str) -> Result<Tree> {
    if bytes.len() > MAX_FILE {
        return Err(damaged(source, "it is larger than the limit of 32 MiB"));
    }
    let Some(text) = text::decode(bytes) else {
        return Err(if ends_within_a_character(bytes) {
            unfinished(source, "is cut off")
        } else {
            damaged(source, "it is not UTF-8 or UTF-16 text")
        });
    };
    if !is_modest(text.as_bytes()) {
        return Err(damaged(
            source,
            "it holds more values than any game of 32 MiB",
        ));
    }
    match serde_json::from_str(&text) {
        Ok(Value::Object(tree)) => Ok(tree),
        Ok(_) => Err(damaged(source, "it is not a game of UNO")),
        Err(_) if text.trim_matches([' ', '\r', '\n', '\0']).is_empty() => {
            Err(unfinished(source, "is empty"))
        }
        Err(_) if has_git_conflict(text.as_bytes()) => Err(unmerged(source)),
        Err(error) if error.is_eof() || text.ends_with('\0') => {
            Err(unfinished(source, "is cut off"))
        }
        Err(error) => Err(damaged(source, &format!("it is not valid JSON ({error})"))),
    }
}

fn ends_within_a_character(bytes: &[u8]) -> bool {
    let in_utf8 = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none());
    let without_last_byte = text::decode(&bytes[..bytes.len() - 1]);
    in_utf8 || without_last_byte.is_some_and(|text| text.trim_start().starts_with('{'))
}

fn damaged(source: &str, flaw: &str) -> Problem {
    Code::DamagedGame.because(format!("{source} is damaged: {flaw}."), RESTORE)
}

const RESTORE: &str = "It was left as it is. Put a good copy in its place: another player's, or one from the backups \
                       folder beside it.";

fn unfinished(source: &str, flaw: &str) -> Problem {
    let hint = "It may still be arriving: if its folder is synced, wait a moment and try again.";
    let problem = Code::DamagedGame
        .because(format!("{source} {flaw}."), hint)
        .hint(RESTORE);
    Problem {
        transient: true,
        ..problem
    }
}

pub(super) fn has_git_conflict(bytes: &[u8]) -> bool {
    bytes
        .split(|&byte| byte == b'\n')
        .any(|line| line.starts_with(b"<<<<<<<"))
}

fn unmerged(source: &str) -> Problem {
    Code::DamagedGame.because(
        format!("{source} holds a git conflict: it was changed in two places."),
        "Settle it in the folder that it comes from.",
    )
}

fn newer(source: &str, what: &str) -> Problem {
    Code::NewerFormat.because(
        format!("{source} comes from a newer uno: it uses {what}."),
        "Update uno to open it.",
    )
}

/// Whether the JSON's tree fits in memory. `[0,0,0,…]` grows thirtyfold, and `[{"":0},…]` more.
pub(super) fn is_modest(json: &[u8]) -> bool {
    const VALUE: usize = 64;
    const OBJECT: usize = 700;
    if json.len() <= MAX_TREE / OBJECT {
        return true;
    }
    let mut cost = 0;
    let mut in_string = false;
    let mut escaped = false;
    for &byte in json {
        match (in_string, byte) {
            (true, _) if escaped => escaped = false,
            (true, b'\\') => escaped = true,
            (_, b'"') => in_string = !in_string,
            (false, b',' | b':' | b'[') => cost += VALUE + VALUE * usize::from(byte == b'['),
            (false, b'{') => cost += OBJECT,
            _ => {}
        }
    }
    cost <= MAX_TREE
}
