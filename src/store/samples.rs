//! The frozen games, and that between them they use all that a file can hold.

use std::fs;
use std::path::{Path, PathBuf};

use super::codec;
use crate::game::{Action, Cause, Event, OPTIONS, Rules, Setting};
use crate::record::{Content, Entry, EntryKind, Level, NoteKind, Reason, Record, Since, Trouble};

fn paths() -> Vec<PathBuf> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let folders = ["format-1", "format-2", "format-2/backups"];
    let files = folders.map(|folder| fs::read_dir(tests.join(folder)).unwrap());
    let paths = files.into_iter().flatten().map(|file| file.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|end| end == "json"))
        .collect()
}

fn load(path: &Path) -> Record {
    codec::decode(&fs::read(path).unwrap(), "").unwrap()
}

fn games() -> Vec<Record> {
    paths().iter().map(|path| load(path)).collect()
}

fn entries() -> Vec<Entry> {
    let of_game = |game: &Record| game.history().from(0).collect::<Vec<_>>();
    let numbered = games().into_iter().flat_map(|game| of_game(&game));
    numbered.map(|(_, entry)| entry).collect()
}

/// Compiles only if the patterns cover their type, and passes only if some item fits each.
macro_rules! assert_sampled {
    ($items:expr => $($pattern:pat),+ $(,)?) => {
        let items: Vec<_> = $items.collect();
        let found: Vec<_> = items
            .into_iter()
            .map(|item| match item { $($pattern => stringify!($pattern)),+ })
            .collect();
        for wanted in [$(stringify!($pattern)),+] {
            assert!(found.contains(&wanted), "no frozen game has {wanted}");
        }
    };
}

#[test]
fn each_is_written_back_as_it_is() {
    for path in paths() {
        let written = codec::encode(&load(&path)).unwrap();
        assert!(written == fs::read(&path).unwrap(), "{}", path.display());
    }
}

#[test]
fn every_rule_option_and_each_of_its_words_has_a_sample() {
    let games = games();
    for option in OPTIONS.iter() {
        let value = |game: &Record| (option.get)(&game.start().rules);
        let sampled: Vec<_> = games.iter().map(value).collect();
        let default = (option.get)(&Rules::default());
        assert!(
            sampled.iter().any(|&value| value != default),
            "no frozen game sets {}",
            option.key
        );
        for example in option.examples {
            let value = (option.get)(&Rules::default().with(option.key, example).unwrap());
            if let Setting::Word(word) = value {
                assert!(
                    sampled.contains(&value),
                    "no frozen game has {}={word}",
                    option.key
                );
            }
        }
    }
}

#[test]
fn every_kind_of_entry_has_a_sample() {
    use EntryKind::*;
    let entries = entries();
    assert_sampled!(entries.iter().map(|entry| entry.kind) =>
        Deal, Timeout, Undo { .. }, Away(_), Back, Join { level: None, .. }, Join { level: Some(_), .. },
        Move(Action::Play(_)), Move(Action::Draw), Move(Action::Pass), Move(Action::Choose(_)),
        Move(Action::CallUno), Move(Action::ClaimUno), Move(Action::ClaimDrawFour), Move(Action::Resign),
    );
    for level in Level::OPPONENTS {
        assert!(
            entries.iter().any(|entry| entry.kind == Away(level)),
            "{level}"
        );
    }
}

#[test]
fn every_event_has_a_sample() {
    use Event::*;
    assert_sampled!(entries().into_iter().flat_map(|entry| entry.events) =>
        Dealt { .. }, Turn { .. }, JumpedIn { .. }, Played { .. }, Chose { .. }, Returned { .. }, Passed { .. },
        Skipped { .. }, Reversed { .. }, Owes { .. }, Swapped { .. }, Rotated { .. }, Reshuffled, Called { .. },
        Caught { .. }, Challenged { .. }, TimedOut { .. }, Resigned { .. }, RoundWon { .. }, Placed { .. },
        GameOver { .. }, Drew { cause: Cause::Choice, .. }, Drew { cause: Cause::DrawCard, .. },
        Drew { cause: Cause::Claim, .. }, Drew { cause: Cause::Timeout, .. }, Drew { cause: Cause::Joining, .. },
        Drew { cause: Cause::Roulette, .. }, Discarded { .. }, Flipped { .. }, HandsShuffled, KnockedOut { .. },
    );
}

#[test]
fn all_that_a_referee_keeps_has_a_sample() {
    let states: Vec<_> = games().into_iter().filter_map(|game| game.mail).collect();
    let recipients = states.iter().flat_map(|mail| mail.recipients());
    assert_sampled!(recipients.flat_map(|recipient| &recipient.trouble) => Trouble::Unsent(_), Trouble::Bounced(_));
    let notices = states.iter().flat_map(|mail| {
        let recipients = mail.recipients().iter();
        recipients.flat_map(|recipient| mail.waiting_for(recipient.seat))
    });
    assert_sampled!(notices.map(|notice| &notice.reason) =>
        Reason::Welcome, Reason::News, Reason::Reminder, Reason::Remarks(_), Reason::Farewell,
    );
}

#[test]
fn every_kind_of_note_has_a_sample() {
    use NoteKind::*;
    let items = games()
        .into_iter()
        .flat_map(|game| game.story(None, Since::Start));
    let kinds = items.filter_map(|item| match item.content {
        Content::Note(note) => Some(note.kind),
        _ => None,
    });
    assert_sampled!(kinds => Said, Shouted, Emoted, PasswordSet, PasswordReset, Refereed);
}
