//! Who sits where.

use std::fmt;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::Level;
use crate::game::{Seat, Seats};
use crate::language::{Joint, Text, quote, text};
use crate::problem::{Code, Problem, Result};
use crate::text::{MIDDLE_DOTS, closest, keys_are_alike, name_key};

const MAX_NAME: usize = 20;
/// Room for twenty letters of any script, but not for a tower of accents.
const MAX_NAME_BYTES: usize = 400;
/// Words that stand where a name can.
const RESERVED: [&str; 3] = ["uno", "hand", "table"];

/// A valid name for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    text: String,
    key: String,
}

impl Name {
    pub fn new(text: &str) -> Result<Self> {
        let text = text
            .split([' ', '\u{a0}', '\u{3000}'])
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        let key = name_key(&text);
        let allowed = |c: char| {
            c.is_alphanumeric()
                || is_combining_mark(c)
                || " -_.'’\u{200c}\u{200d}".contains(c)
                || MIDDLE_DOTS.contains(&c)
        };
        let stray = text.chars().find(|&c| !allowed(c));
        let flaw = if text.is_empty() {
            "empty"
        } else if text.len() > MAX_NAME_BYTES || text.graphemes(true).count() > MAX_NAME {
            "long"
        } else if stray.is_some() {
            "stray"
        } else if !key.chars().any(char::is_alphabetic) {
            "letterless"
        } else if text.starts_with('-') {
            "hyphen"
        } else if RESERVED.contains(&key.as_str()) {
            "reserved"
        } else {
            return Ok(Self { text, key });
        };
        let (name, stray) = (quote(&text), format!("{:?}", stray.unwrap_or_default()));
        Err(Code::InvalidSetup.because(
            text!("table-bad-name", name, flaw, stray, most = MAX_NAME),
            text!("table-bad-name-hint", most = MAX_NAME),
        ))
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn is(&self, other: &Self) -> bool {
        self.key == other.key
    }

    /// A spelling that needs no quotes in any shell.
    pub fn slug(&self) -> String {
        self.text
            .replace(['\'', '’'], "")
            .trim_start_matches([' ', '-'])
            .replace(' ', "-")
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: Name,
    /// A computer player's level.
    pub level: Option<Level>,
    /// The level of the computer player that keeps this person's seat.
    pub away: Option<Level>,
}

/// The players, by seat. No two have the same name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<Member>);

impl Roster {
    pub fn add(&mut self, name: Name, level: Option<Level>) -> Result<()> {
        if let Some(twin) = self.0.iter().find(|member| member.name.is(&name)) {
            return Err(Code::InvalidSetup.because(
                text!(
                    "table-name-taken",
                    name = quote(name.as_str()),
                    player = &twin.name
                ),
                text!("table-name-taken-hint"),
            ));
        }
        self.0.push(Member {
            name,
            level,
            away: None,
        });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &Member)> + Clone {
        Seat::all().zip(&self.0)
    }

    pub fn name(&self, seat: Seat) -> &Name {
        &self.0[seat.index()].name
    }

    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.0[seat.index()].level
    }

    /// The level of the computer player that keeps this person's seat.
    pub fn stand_in(&self, seat: Seat) -> Option<Level> {
        self.0[seat.index()].away
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.0[seat.index()].away.is_some()
    }

    /// The level at which the computer plays this seat, as its own or for someone who is away.
    pub fn computer(&self, seat: Seat) -> Option<Level> {
        let member = &self.0[seat.index()];
        member.level.or(member.away)
    }

    pub(super) fn set_away(&mut self, seat: Seat, level: Option<Level>) {
        self.0[seat.index()].away = level;
    }

    pub(super) fn with_everyone_back(&self) -> Self {
        let back = |member: &Member| Member {
            away: None,
            ..member.clone()
        };
        Self(self.0.iter().map(back).collect())
    }

    pub(super) fn first(&self, count: usize) -> Self {
        Self(self.0.iter().take(count).cloned().collect())
    }

    /// Whether everyone in `earlier` still has the same seat.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.len() >= earlier.len()
            && self
                .0
                .iter()
                .zip(&earlier.0)
                .all(|(now, then)| now.name == then.name)
    }

    pub fn only_person(&self) -> Option<Seat> {
        let people = self.people();
        people.iter().next().filter(|_| people.len() == 1)
    }

    pub fn people(&self) -> Seats {
        self.iter()
            .filter(|(_, member)| member.level.is_none())
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The player with this name, or else the only one whose name is typed like it.
    pub fn find(&self, text: &str) -> Option<Seat> {
        self.find_exactly(text).or_else(|| self.find_alike(text))
    }

    fn find_alike(&self, text: &str) -> Option<Seat> {
        let key = name_key(text);
        if RESERVED.contains(&key.as_str()) {
            return None;
        }
        let mut alike = self
            .iter()
            .filter(|(_, member)| keys_are_alike(&member.name.key, &key));
        match (alike.next(), alike.next()) {
            (Some((seat, _)), None) => Some(seat),
            _ => None,
        }
    }

    /// The player who would keep someone of this name from joining.
    pub fn find_exactly(&self, text: &str) -> Option<Seat> {
        let key = name_key(text);
        self.iter()
            .find(|(_, member)| member.name.key == key)
            .map(|(seat, _)| seat)
    }

    /// The seat of the person with this name. Another copy of the game may seat them elsewhere, or
    /// have a computer player of that name.
    pub fn find_person(&self, name: &str) -> Option<Seat> {
        self.find_exactly(name)
            .filter(|&seat| self.level(seat).is_none())
    }

    /// The player whose name `text` is most likely a slip for.
    pub fn suggest(&self, text: &str) -> Option<&Name> {
        let key = name_key(text);
        let names = || self.0.iter().map(|member| &member.name);
        closest(&key, names(), |name| &name.key)
            .or_else(|| names().find(|name| key.len() > 1 && name.key.starts_with(&key)))
    }

    pub fn seat(&self, text: &str) -> Result<Seat> {
        self.find(text).ok_or_else(|| self.unknown(text))
    }

    pub fn unknown(&self, text: &str) -> Problem {
        let hint = match self.suggest(text) {
            Some(meant) => text!("typed-did-you-mean", meant),
            None => {
                let players = Text::list(Joint::And, self.0.iter().map(|member| &member.name));
                text!("typed-players", players)
            }
        };
        Code::UnknownPlayer.because(text!("typed-unknown-player", name = quote(text)), hint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(names: &[&str], typed: &str) -> Option<usize> {
        let mut roster = Roster::default();
        for name in names {
            roster.add(Name::new(name).unwrap(), None).unwrap();
        }
        roster.find(typed).map(Seat::index)
    }

    #[test]
    fn a_middle_dot_may_be_typed_as_any_other_or_not_at_all() {
        for dot in MIDDLE_DOTS {
            let name = format!("Gal{dot}la");
            for typed in ["gal·la", "GAĿLA", "Gal•la", "Gal.la", "Gal-la", "Galla"] {
                assert_eq!(found(&[&name], typed), Some(0), "{name} as {typed}");
            }
        }
        for typed in ["ｼﾞｮﾝ･ｽﾐｽ", "ジョン\u{3000}スミス", "ジョンスミス"]
        {
            assert_eq!(found(&["ジョン・スミス"], typed), Some(0), "{typed}");
        }
    }

    #[test]
    fn a_plainer_spelling_counts_only_where_no_other_player_fits() {
        for (names, typed, seat) in [
            (&["Bob", "İpek"][..], "ipek", Some(1)),
            (&["Bob", "Ipek"], "İPEK", Some(1)),
            (&["Bob", "Işık"], "IŞIK", Some(1)),
            (&["Bob", "Işık"], "ışık", Some(1)),
            (&["İpek", "Ipek"], "ipek", Some(1)),
            (&["İpek", "Ipek"], "İpek", Some(0)),
            (&["İpek", "ıpek"], "ipek", None),
            (&["Gaŀla", "Galla"], "galla", Some(1)),
            (&["Bob", "U·no"], "uno", None),
        ] {
            assert_eq!(found(names, typed), seat, "{typed} among {names:?}");
        }
    }
}
