//! What a script has read of a log, as a short text that it hands back to get the rest.
//!
//! A merge can put talk anywhere in the past, so a count or a date would miss it. A cursor knows
//! the newest notes one by one, and all that is older by a digest. It is made of public facts alone,
//! and of nothing random, so that the same game at the same times gives the same text.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Note, Record, SeenLog};

/// How many notes a late one may lie behind, and still be told apart from a rewritten past.
const RECENT_NOTES: usize = 64;

type Digest = [u8; 9];
type Fingerprint = [u8; 4];

/// The `cursor` of the JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    entries: usize,
    older_notes: usize,
    /// Of the game's start, the entries and the older notes.
    past: Digest,
    recent_notes: Vec<Fingerprint>,
}

impl Cursor {
    pub fn parse(text: &str) -> Option<Self> {
        let (entries, rest) = text.trim().split_once('.')?;
        let (older_notes, hashes) = rest.split_once('.')?;
        let hashes = URL_SAFE_NO_PAD.decode(hashes).ok()?;
        let (past, recent) = hashes.split_first_chunk()?;
        let (recent_notes, stray) = recent.as_chunks();
        if !stray.is_empty() || recent_notes.len() > RECENT_NOTES {
            return None;
        }
        Some(Self {
            entries: entries.parse().ok().filter(|&entries| entries > 0)?,
            older_notes: older_notes.parse().ok()?,
            past: *past,
            recent_notes: recent_notes.to_vec(),
        })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hashes = [&self.past, self.recent_notes.as_flattened()].concat();
        let hashes = URL_SAFE_NO_PAD.encode(hashes);
        write!(f, "{}.{}.{hashes}", self.entries, self.older_notes)
    }
}

impl Record {
    pub fn cursor(&self) -> Cursor {
        let older_notes = self.notes.len().saturating_sub(RECENT_NOTES);
        let (older, recent) = self.notes.split_at(older_notes);
        Cursor {
            entries: self.history.len(),
            older_notes,
            past: self.digest_of(self.history.len(), older),
            recent_notes: recent.iter().map(fingerprint).collect(),
        }
    }

    /// The part of this log that `cursor` has seen, or `None` if it saw a different past.
    pub fn seen_at(&self, cursor: &Cursor) -> Option<SeenLog> {
        let (older, newer) = self.notes.split_at_checked(cursor.older_notes)?;
        if cursor.entries > self.history.len()
            || cursor.past != self.digest_of(cursor.entries, older)
        {
            return None;
        }
        // Notes keep their order, whatever comes between them.
        let mut newer = newer.iter();
        let mut notes = older.to_vec();
        for &wanted in &cursor.recent_notes {
            notes.push(newer.find(|note| fingerprint(note) == wanted)?.clone());
        }
        Some(SeenLog {
            game: self.id.clone(),
            entries: cursor.entries,
            notes,
        })
    }

    fn digest_of(&self, entries: usize, notes: &[Note]) -> Digest {
        let dealt_at = self.history.get(0).map_or(0, |deal| deal.time);
        let moves = self.history.digest(entries.saturating_sub(1));
        let mut hasher = blake3::Hasher::new();
        hasher.update(format!("{} {dealt_at} {moves}", self.series_game()).as_bytes());
        for note in notes {
            hasher.update(&fingerprint(note));
        }
        shorten(&hasher)
    }
}

fn fingerprint(note: &Note) -> Fingerprint {
    let Note {
        after, time, text, ..
    } = note;
    let facts = format!(
        "{after} {time} {} {} {text}",
        note.seat.index(),
        note.kind as u8
    );
    shorten(blake3::Hasher::new().update(facts.as_bytes()))
}

fn shorten<const N: usize>(hasher: &blake3::Hasher) -> [u8; N] {
    let mut bytes = [0; N];
    hasher.finalize_xof().fill(&mut bytes);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seat;
    use crate::record::{Content, NoteKind, Since, Time};
    use crate::testing::{Scenario, game};

    fn start() -> Scenario {
        game(["r1 r2 r4", "r5 b2 b4"]).start()
    }

    fn say(record: &mut Record, text: &str, time: Time) {
        record.say(Seat::FIRST, NoteKind::Said, text, time).unwrap();
    }

    /// The talk since a cursor that has been through text, or `None` if the past differs.
    fn new_talk(record: &Record, cursor: &Cursor) -> Option<Vec<String>> {
        let mark = record.seen_at(&Cursor::parse(&cursor.to_string()).unwrap())?;
        let story = record.story(None, Since::Seen(&mark)).into_iter();
        let talk = story.filter_map(|item| match item.content {
            Content::Note(note) => Some(note.text),
            _ => None,
        });
        Some(talk.collect())
    }

    #[test]
    fn talk_that_a_merge_puts_into_the_past_is_new() {
        for (notes, expected) in [
            (1, Some(vec!["late".to_owned()])),
            (RECENT_NOTES, Some(vec!["late".to_owned()])),
            (RECENT_NOTES + 1, None),
        ] {
            let mut g = start();
            say(&mut g.record, "first", 1);
            let mut elsewhere = g.record.clone();
            say(&mut elsewhere, "late", 2);
            g.play("Alice r1");
            for _ in 0..notes {
                say(&mut g.record, "again", 10);
            }
            let cursor = g.record.cursor();
            assert_eq!(new_talk(&g.record, &cursor), Some(Vec::new()));
            g.record.merge(&elsewhere);
            assert_eq!(new_talk(&g.record, &cursor), expected, "{notes}");
        }
    }

    #[test]
    fn other_moves_lost_moves_and_lost_talk_are_a_different_past() {
        let mut g = start();
        let at_deal = g.record.clone();
        g.play("Alice r1");
        let before_talk = g.record.clone();
        say(&mut g.record, "hello", 1);
        let mut forked = start();
        forked.play("Alice r2");

        assert!(g.record.seen_at(&before_talk.cursor()).is_some());
        assert!(forked.record.seen_at(&before_talk.cursor()).is_none());
        assert!(at_deal.seen_at(&before_talk.cursor()).is_none());
        assert!(before_talk.seen_at(&g.record.cursor()).is_none());
    }

    #[test]
    fn a_text_that_is_cut_short_or_made_up_is_no_checkpoint() {
        let whole = start().record.cursor().to_string();
        let overlong = format!("1.0.{}", "A".repeat(1000));
        for text in ["", "12", "null", &whole[..whole.len() - 1], &overlong] {
            assert_eq!(Cursor::parse(text), None, "{text}");
        }
    }
}
