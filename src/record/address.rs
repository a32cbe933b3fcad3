use std::fmt;

use serde::{Deserialize, Serialize};

use crate::problem::{Code, Problem};
use crate::text::quoted;

const LONGEST: usize = 254;

/// A plain `local@domain`, which can add nothing to a header or a command line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(String);

/// A saved address may also be one that only release 1.0.0 would take as new.
impl TryFrom<String> for Address {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        if Self::fits_release_1(&text) {
            return Ok(Self(text.trim().to_owned()));
        }
        Self::parse(&text)
    }
}

impl Address {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        // Quoted names are valid, but hardly work anywhere. A hyphen in front would pass for an option.
        let is_plain = text.is_ascii() && !text.starts_with(['-', '"']) && text.len() <= LONGEST;
        if is_plain && text.parse::<lettre::Address>().is_ok() {
            return Ok(Self(text.to_owned()));
        }
        Err(Code::Usage.because(
            format!("{} is not a plain mail address.", quoted(text)),
            "Give one such as alice@example.org, in ASCII, without a name or angle brackets.",
        ))
    }

    /// The test of release 1.0.0, which never changes.
    pub fn fits_release_1(text: &str) -> bool {
        let is_plain = |part: &str, extra: &str| {
            !part.is_empty()
                && !part.starts_with('-')
                && part
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
        };
        let parts = text.trim().split_once('@');
        text.len() <= LONGEST
            && parts
                .is_some_and(|(local, domain)| is_plain(local, ".-_+='") && is_plain(domain, ".-"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is(&self, other: &str) -> bool {
        self.0.eq_ignore_ascii_case(other.trim())
    }

    /// Whether mail from `sender` counts as this address's: `alice+uno@` may answer from `alice@`.
    pub fn is_answered_by(&self, sender: &str) -> bool {
        let untagged = self
            .0
            .split_once('+')
            .map(|(name, _)| format!("{name}@{}", self.domain()));
        untagged
            .iter()
            .chain([&self.0])
            .any(|own| account(own) == account(sender))
    }

    pub fn domain(&self) -> &str {
        self.0.rsplit('@').next().unwrap_or_default()
    }
}

/// One spelling for each account. Gmail ignores dots, and has two domains.
fn account(address: &str) -> String {
    let address = address.trim().to_ascii_lowercase();
    match address.rsplit_once('@') {
        Some((name, "gmail.com" | "googlemail.com")) => name.replace('.', "") + "@gmail.com",
        _ => address,
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
