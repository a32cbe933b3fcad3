//! A seat behind an OpenSSH forced command.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::game::Seat;
use crate::language::text;
use crate::platform::Platform;
use crate::problem::{Code, Problem, Result};
use crate::session::Session;
use crate::text::{self, Quoting, inert};

/// The types of key that sshd takes without further settings.
const KEY_TYPES: [&str; 7] = [
    "ssh-ed25519",
    "ssh-rsa",
    "ecdsa-sha2-nistp256",
    "ecdsa-sha2-nistp384",
    "ecdsa-sha2-nistp521",
    "sk-ssh-ed25519@openssh.com",
    "sk-ecdsa-sha2-nistp256@openssh.com",
];
const ASK_FOR_PUB: &str = "Ask the player for a .pub file, such as ~/.ssh/id_ed25519.pub.";

/// A problem as a player over SSH is told of it. Trouble with the game's file names paths, which are
/// the host's business.
pub fn for_guest(problem: Problem) -> Problem {
    if !problem.is_storage_trouble() {
        return problem;
    }
    problem.code.because(
        text!("refusal-host-trouble"),
        text!("refusal-host-trouble-hint"),
    )
}

pub fn one_seat_only() -> Problem {
    Code::Refereed.because(text!("refusal-one-seat"), text!("refusal-one-seat-hint"))
}

pub fn only_watching() -> Problem {
    Code::InvalidAccount.because(text!("refusal-watching"), text!("refusal-watching-hint"))
}

/// Splits off a trailing `--json`, the one option that a player can give.
pub fn split_json(command: &str) -> (&str, bool) {
    match command.trim().strip_suffix("--json") {
        Some(rest) if rest.is_empty() || rest.ends_with(char::is_whitespace) => {
            (rest.trim_end(), true)
        }
        _ => (command.trim(), false),
    }
}

/// The `authorized_keys` line that gives one public key one seat of one game, and nothing else.
pub fn authorized_key(
    program: &Path,
    session: &Session,
    seat: Seat,
    key_file: &[u8],
) -> Result<String> {
    check_host(Platform::HERE)?;
    let text = text::decode(key_file).unwrap_or_default();
    let (kind, blob) = usable_key(&text)?;
    let word = |path: &Path| {
        let plain = path
            .to_str()
            .filter(|text| inert(text) == *text && !text.contains('\\'))
            .map(|text| Quoting::Posix.word(text).into_owned());
        plain.ok_or_else(|| {
            Code::Usage.because(
                format!("sshd cannot be given the path {}.", path.display()),
                "Use one without backslashes or control characters.",
            )
        })
    };
    let program = word(program)?;
    let game = word(session.file().path())?;
    let name = session.record().roster().name(seat);
    let command = format!(
        "{program} --game {game} referee ssh {} --id {} --table",
        Quoting::Posix.word(&name.slug()),
        session.record().series_id()
    );
    Ok(format!(
        "restrict,pty,command=\"{}\" {kind} {blob} uno: {name}\n",
        command.replace('"', "\\\"")
    ))
}

/// The line is quoted for sh, and sshd on Windows would hand it to cmd.
fn check_host(platform: Platform) -> Result<()> {
    if platform == Platform::Windows {
        return Err(Code::Usage.because(
            "A Windows machine cannot host seats over SSH.",
            "Host the game on Linux or macOS, or referee it by mail.",
        ));
    }
    Ok(())
}

/// The type and the data of a key that can log in.
fn usable_key(text: &str) -> Result<(&str, &str)> {
    let (what, hint) = match public_key(text) {
        Some((kind, blob)) if KEY_TYPES.contains(&kind) => return Ok((kind, blob)),
        Some((kind, _)) if kind.contains("-cert-") => (
            "a certificate, which sshd does not take in place of a key",
            "Ask the player for the key itself: the .pub file without -cert in its name.",
        ),
        Some(("ssh-dss", _)) => (
            "a DSA key, which sshd no longer accepts",
            "Ask the player for a new one, made with: ssh-keygen -t ed25519",
        ),
        Some(_) => ("a type of key that sshd does not accept", ASK_FOR_PUB),
        None if text.contains("PuTTY-User-Key-File") => (
            "a private key of PuTTY's, which should never be shared",
            "Ask the player for the line that PuTTYgen shows for pasting into authorized_keys.",
        ),
        None if text.contains("PRIVATE KEY") => {
            ("a private key, which should never be shared", ASK_FOR_PUB)
        }
        None if text.contains("BEGIN SSH2 PUBLIC KEY") => (
            "a public key in the format of RFC 4716, as PuTTYgen saves it",
            "Convert it first: ssh-keygen -i -f FILE > key.pub",
        ),
        None => ("not one OpenSSH public key", ASK_FOR_PUB),
    };
    Err(Code::Usage.because(format!("That file is {what}."), hint))
}

/// The type and the data of the one key in a `.pub` file. The data starts with the type again.
fn public_key(text: &str) -> Option<(&str, &str)> {
    let mut lines = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let mut fields = lines.next()?.split_whitespace();
    let kind = fields.next()?;
    let blob = fields.next()?;
    let names_itself = STANDARD
        .decode(blob)
        .ok()?
        .get(4..)?
        .starts_with(kind.as_bytes());
    (names_itself && lines.next().is_none()).then_some((kind, blob))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_windows_is_told_that_it_cannot_host() {
        let problem = check_host(Platform::Windows).unwrap_err();
        assert!(problem.message.to_string().contains("Windows"));
        assert!(check_host(Platform::MacOs).is_ok());
    }
}
