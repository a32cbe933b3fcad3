//! A set-up file: TOML that names the players and may fix rules, cards, scores and words.

mod arrangement;
mod entry;
mod mend;
mod source;
#[cfg(test)]
mod tests;

use self::entry::{TomlEntry, Written, entries};
use self::source::Source;
use super::plan::preset;
use crate::game::{Preset, RuleOption, Rules, SetupError};
use crate::problem::{Code, Problem, Result};
use crate::record::{Lexicon, Name, Roster};
use crate::render::setup_problem;
use crate::text::{closest, list, name_key, quoted};
use crate::words::check_lexicon;

/// The most bytes in a set-up file.
pub const MAX_SETUP: usize = 1 << 20;
const MAX_SCORE: u32 = 1_000_000;

/// What stands above the first heading.
const SETTINGS: [&str; 2] = ["players", "preset"];
const HEADINGS: [&str; 6] = ["rules", "hands", "piles", "scores", "synonyms", "emotes"];
const PILES: [&str; 3] = ["discard", "draw", "rest"];

/// What flags can override, or what depends on the players, stays as written until the game starts.
#[derive(Debug, Default)]
pub struct SetupFile {
    source: Source,
    players: Vec<Written>,
    preset: Option<Written>,
    rules: Vec<(&'static str, Written)>,
    hands: Vec<(Written, Vec<Written>)>,
    discard: Vec<Written>,
    draw: Vec<Written>,
    rest: Option<Written>,
    scores: Vec<(Written, u32)>,
    pub(super) lexicon: Lexicon,
}

fn invalid(message: impl AsRef<str>, hint: impl AsRef<str>) -> Problem {
    Code::InvalidSetup.because(message.as_ref(), hint.as_ref())
}

impl SetupFile {
    /// Errors call the file `name`.
    pub(super) fn read(bytes: &[u8], name: &str) -> Result<Self> {
        let source = Source::new(bytes, name)?;
        let mut file = Self::default();
        let mut words = Lexicon::default();
        for entry in entries(&source, &source.parse()?)? {
            match name_key(entry.key).as_str() {
                "players" => file.players = entry.list()?,
                "preset" => file.preset = Some(entry.setting()?),
                "rules" => file.read_rules(&entry)?,
                "hands" => file.read_hands(&entry)?,
                "piles" => file.read_piles(&entry)?,
                "scores" => file.read_scores(&entry)?,
                "synonyms" => {
                    for word in entry.section("yeet = \"play\"")? {
                        words.synonyms.insert(word.key.into(), word.text()?.text);
                        file.lexicon = checked(&words, &word)?;
                    }
                }
                "emotes" => {
                    for word in entry.section("wave = \"waves\"")? {
                        words.emotes.insert(word.key.into(), word.text()?.text);
                        file.lexicon = checked(&words, &word)?;
                    }
                }
                _ => return Err(unknown_setting(&entry)),
            }
        }
        file.source = source;
        Ok(file)
    }

    fn read_rules(&mut self, heading: &TomlEntry<'_>) -> Result<()> {
        for rule in heading.section("stacking = \"same\"")? {
            let Some(option) = RuleOption::named(rule.key) else {
                let unknown = setup_problem(SetupError::UnknownRule {
                    key: rule.key.to_owned(),
                });
                return Err(misplaced(&rule).unwrap_or_else(|| rule.blame(unknown)));
            };
            self.rules.push((option.key, rule.setting()?));
        }
        Ok(())
    }

    fn read_hands(&mut self, heading: &TomlEntry<'_>) -> Result<()> {
        for hand in heading.section("Alice = [\"Red 5\", \"Wild\"]")? {
            let cards = hand.list()?;
            if cards.is_empty() {
                return Err(hand.refuse(
                    format!("The hand of {} is empty.", quoted(hand.key)),
                    "List a card, or leave the player out of [hands].",
                ));
            }
            self.hands.push((hand.name(), cards));
        }
        Ok(())
    }

    fn read_piles(&mut self, heading: &TomlEntry<'_>) -> Result<()> {
        for pile in heading.section("discard = [\"Green 3\"]")? {
            match name_key(pile.key).as_str() {
                "discard" => self.discard = pile.list()?,
                "draw" => self.draw = pile.list()?,
                "rest" => self.rest = Some(pile.text()?),
                _ => {
                    return Err(misplaced(&pile).unwrap_or_else(|| {
                        pile.refuse(
                            format!("There is no pile {}.", quoted(pile.key)),
                            format!("[piles] may hold {}.", list(PILES, "and")),
                        )
                    }));
                }
            }
        }
        Ok(())
    }

    fn read_scores(&mut self, heading: &TomlEntry<'_>) -> Result<()> {
        for score in heading.section("Bob = 480")? {
            let typed = score.setting()?.text;
            let Ok(points @ ..=MAX_SCORE) = typed.parse() else {
                return Err(score.refuse(
                    format!(
                        "{} cannot have {} points.",
                        quoted(score.key),
                        quoted(&typed)
                    ),
                    format!("A score is a whole number from 0 to {MAX_SCORE}, in digits alone."),
                ));
            };
            self.scores.push((score.name(), points));
        }
        Ok(())
    }

    pub(super) fn player_count(&self) -> usize {
        self.players.len()
    }

    pub(super) fn roster(&self) -> Result<Roster> {
        let mut roster = Roster::default();
        for player in &self.players {
            let seated = Name::new(&player.text).and_then(|name| roster.add(name, None));
            seated.map_err(|problem| self.blame(player, problem))?;
        }
        Ok(roster)
    }

    /// The problem, at the line that lists the players, if there is one.
    pub(super) fn blame_players(&self, problem: Problem) -> Problem {
        match &self.players[..] {
            [] => problem,
            [only] if only.text.parse::<u8>().is_ok() => {
                let hint = "List names here, or leave the line out and give --players.";
                self.blame(only, invalid("A number is not a list of names.", hint))
            }
            [only] => {
                let message = format!("{} is one name. {}", quoted(&only.text), problem.message);
                let alone = invalid(message, "List the names, with commas between them.");
                self.blame(only, alone.with_hints(problem.hints))
            }
            [first, ..] => self.blame(first, problem),
        }
    }

    pub(super) fn preset(&self) -> Result<Preset> {
        match &self.preset {
            Some(name) => preset(&name.text).map_err(|problem| self.blame(name, problem)),
            None => Ok(Preset::default()),
        }
    }

    pub(super) fn change(&self, mut rules: Rules) -> Result<Rules> {
        for (key, value) in &self.rules {
            let changed = rules.with(key, &value.text);
            rules = changed.map_err(|error| self.blame(value, setup_problem(error)))?;
        }
        Ok(rules)
    }

    /// A warning for each score that leaves its player nothing to reach.
    pub(super) fn cautions(&self, rules: &Rules) -> Vec<String> {
        let target = u32::from(rules.target);
        let caution = |(name, points): &(Written, u32)| {
            format!(
                "{} starts with {points} points and the target is {target}, so one round won wins the game.",
                name.text
            )
        };
        let scores = self.scores.iter();
        scores
            .filter(|(_, points)| (1..=*points).contains(&target))
            .map(caution)
            .collect()
    }

    fn blame(&self, written: &Written, problem: Problem) -> Problem {
        self.source.blame(written.offset, problem)
    }
}

/// The words are checked after each new one, so that a fault is known to be that one's.
fn checked(words: &Lexicon, newest: &TomlEntry<'_>) -> Result<Lexicon> {
    check_lexicon(words).map_err(|problem| newest.blame(problem))
}

fn unknown_setting(entry: &TomlEntry<'_>) -> Problem {
    misplaced(entry).unwrap_or_else(|| {
        let known = SETTINGS.into_iter().chain(HEADINGS);
        let guess = closest(&name_key(entry.key), known, |known| known)
            .map(|known| format!("Did you mean {known}? "))
            .unwrap_or_default();
        let headings = list(HEADINGS.map(|heading| format!("[{heading}]")), "and");
        entry.refuse(
            format!("A set-up file has no {}.", quoted(entry.key)),
            format!("{guess}It may hold {}, {headings}.", SETTINGS.join(", ")),
        )
    })
}

/// For an entry that is unknown where it stands, but known elsewhere.
fn misplaced(entry: &TomlEntry<'_>) -> Option<Problem> {
    let place = proper_place(entry.key)?;
    let message = format!("{} is in the wrong place.", quoted(entry.key));
    Some(entry.refuse(message, place))
}

fn proper_place(key: &str) -> Option<&'static str> {
    let folded = name_key(key);
    if SETTINGS.contains(&folded.as_str()) {
        Some("Move it to the top, above the first heading.")
    } else if PILES.contains(&folded.as_str()) {
        Some("Move it under the heading [piles].")
    } else if RuleOption::named(key).is_some() {
        Some("Move it under the heading [rules].")
    } else {
        None
    }
}
