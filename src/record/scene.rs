//! The one filter between a record and anything that is shown.

use std::cmp::Reverse;
use std::time::Duration;

use super::{
    Cursor, Deal, Entry, EntryKind, Lexicon, MailedUpTo, Name, Note, Record, Replay, Roster,
    RoundEnd, Time,
};
use crate::game::{Event, Seat, View};

/// How many moves the public view looks back on.
const PUBLIC_LOOKBACK: usize = 3;
/// The most items in a story: some 40,000 moves. All of a 32 MiB game would not fit in memory.
pub const LONGEST_STORY: usize = 100_000;

/// All that a renderer gets. No hidden card, seed or token can be reached from it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a str,
    pub revision: usize,
    pub deal: Deal,
    pub refereed: bool,
    /// Whether a copy with other moves lies beside the game, so that none can be made.
    pub is_forked: bool,
    /// Whether its text may be read aloud, and so has words in place of marks, brackets and arrows.
    pub is_spoken: bool,
    pub roster: &'a Roster,
    pub view: View<'a>,
    pub deadline: Option<Time>,
    /// Until the deadline, and zero after it. Only a scene that was given the time has it.
    pub time_left: Option<Duration>,
    /// For the turn's clock, the id, the words and the cursor alone.
    record: &'a Record,
    /// Which game of its series this is, from 1.
    pub series_game: u32,
    /// By seat.
    earlier_wins: &'a [u32],
}

impl<'a> Scene<'a> {
    /// The scene on a machine whose clock says `now`.
    pub fn at(self, now: Time) -> Self {
        let deadline = self.record.deadline_at(now);
        let until = |deadline: Time| Duration::from_millis(deadline.max(now).abs_diff(now));
        Self {
            deadline,
            time_left: deadline.map(until),
            ..self
        }
    }

    pub fn lexicon(&self) -> &'a Lexicon {
        self.record.lexicon()
    }

    pub fn id(&self) -> &'a str {
        self.record.id()
    }

    pub fn cursor(&self) -> Cursor {
        self.record.cursor()
    }

    pub fn name(&self, seat: Seat) -> &'a Name {
        self.roster.name(seat)
    }

    pub fn is_latecomer(&self, seat: Seat) -> bool {
        seat.index() >= self.record.start.roster.len()
    }

    /// The games of the series that a player has won, this one included.
    pub fn wins(&self, seat: Seat) -> u32 {
        let earlier = self.earlier_wins.get(seat.index()).copied().unwrap_or(0);
        earlier.saturating_add(self.view.winners().any(|winner| winner == seat).into())
    }
}

/// One item of the log, as some viewer may see it.
#[derive(Clone, Debug)]
pub struct LogItem {
    pub revision: usize,
    pub time: Time,
    pub content: Content,
    pub is_taken_back: bool,
    /// Goes with the event that wins a round, unless the history does not replay.
    pub round_end: Option<Box<RoundEnd>>,
}

impl LogItem {
    pub fn is_note(&self) -> bool {
        matches!(self.content, Content::Note(_))
    }

    /// Whether it names cards that only its viewer may see.
    pub fn shows_cards(&self) -> bool {
        matches!(
            self.content,
            Content::Event(
                Event::Drew { cards: Some(_), .. } | Event::Returned { cards: Some(_), .. }
            )
        )
    }
}

#[derive(Clone, Debug)]
pub enum Content {
    Event(Event),
    Note(Note),
    Undid(Seat),
    Away(Seat),
    Back(Seat),
    Joined(Seat),
}

/// All that the log held at some moment. Unlike a [`MailedUpTo`], it is not misled by talk that arrives
/// late, or by a wrong clock.
#[derive(Clone, Debug)]
pub struct SeenLog {
    /// The id of the game. A rematch has another.
    pub(super) game: String,
    pub(super) entries: usize,
    pub(super) notes: Vec<Note>,
}

impl SeenLog {
    pub fn is_in(&self, record: &Record) -> bool {
        self.game == record.id
    }

    /// The same talk, with only the entries before `first`.
    pub fn before(self, first: usize) -> Self {
        Self {
            entries: first,
            ..self
        }
    }
}

/// Where in the log a story starts.
#[derive(Clone, Copy, Debug)]
pub enum Since<'a> {
    Start,
    /// After the viewer's last move. For the public, a few moves back.
    LastMove,
    /// After all that was in the log at some earlier time.
    After(MailedUpTo),
    /// At whatever the log has gained. All of a rematch is new.
    Seen(&'a SeenLog),
}

/// Stands for a game and all its moves. A revision would not tell one copy of a game from another.
#[derive(PartialEq, Eq)]
pub struct MovesSoFar {
    game: String,
    digest: String,
}

impl Record {
    pub fn moves_so_far(&self) -> MovesSoFar {
        MovesSoFar {
            game: self.id.clone(),
            digest: self.history.digest(self.revision()),
        }
    }

    /// Stands for the turn in progress. Talk, a call or a card that was drawn leave it as it is.
    pub fn moves_before_turn(&self) -> MovesSoFar {
        let granted = self.history.grants().next();
        MovesSoFar {
            game: self.id.clone(),
            digest: self
                .history
                .digest(granted.map_or(0, |(revision, _)| revision)),
        }
    }

    /// The log from this revision on.
    pub fn story_from(&self, viewer: Option<Seat>, revision: usize) -> Vec<LogItem> {
        let mut story = self.story(
            viewer,
            Since::After(MailedUpTo {
                entries: revision,
                ..MailedUpTo::default()
            }),
        );
        story.retain(|item| item.revision >= revision);
        story
    }

    pub fn seen_log(&self) -> SeenLog {
        SeenLog {
            game: self.id.clone(),
            entries: self.history.len(),
            notes: self.notes.clone(),
        }
    }

    pub fn scene<'a>(&'a self, game: &'a str, viewer: Option<Seat>) -> Scene<'a> {
        Scene {
            game,
            revision: self.revision(),
            deal: self.start.deal,
            refereed: self.is_refereed(),
            is_forked: false,
            is_spoken: false,
            roster: self.roster(),
            view: self.game.view(viewer),
            series_game: self.series_game(),
            deadline: self.deadline(),
            time_left: None,
            record: self,
            earlier_wins: self
                .start
                .series
                .as_ref()
                .map_or(&[], |series| &series.wins),
        }
    }

    /// The same record with all that `viewer` cannot see dealt again.
    #[cfg(test)]
    pub fn redealt(&self, viewer: Option<Seat>, seed: u64) -> Self {
        let mut copy = Self {
            game: self.game.redealt(viewer, seed),
            ..self.clone()
        };
        // Rounds that are over must still replay, since their last hands are shown.
        let first = self
            .history
            .last(Entry::wins_round)
            .map_or(0, |(revision, _)| revision + 1);
        copy.history.lines.truncate(first);
        for (_, mut entry) in self.history.from(first) {
            for event in entry
                .events
                .iter_mut()
                .filter(|event| event.seen_by(viewer) != **event)
            {
                if let Event::Drew {
                    seat, count, cards, ..
                }
                | Event::Returned { seat, count, cards } = event
                    && Some(*seat) != viewer
                {
                    let deck = crate::Hand::DECK.iter().cycle().skip(seed as usize % 100);
                    *cards = Some(crate::Hand::from_iter(deck.take(*count)));
                }
            }
            copy.history.push(&entry);
        }
        copy
    }

    /// The moves and notes from `since` on, in order, without the cards that `viewer` may not see.
    /// Of more than [`LONGEST_STORY`], the oldest are left out.
    pub fn story(&self, viewer: Option<Seat>, since: Since<'_>) -> Vec<LogItem> {
        let since = match since {
            Since::Seen(seen) if !seen.is_in(self) => Since::Start,
            other => other,
        };
        let first = match (since, viewer) {
            (Since::Start, _) => 0,
            (Since::LastMove, Some(seat)) => self
                .history
                .last_move_by(seat)
                .map_or(0, |revision| revision + 1),
            (Since::LastMove, None) => self.history.len().saturating_sub(PUBLIC_LOOKBACK),
            (Since::Seen(seen), _) => seen.entries,
            (Since::After(mailed), _) => mailed.entries,
        };
        let is_new = |note: &&Note| match since {
            Since::Start | Since::LastMove => note.after + 1 >= first,
            Since::After(mailed) => note.time > mailed.notes_until,
            Since::Seen(seen) => seen.notes.binary_search(note).is_err(),
        };
        let events = self
            .history
            .from(first)
            .flat_map(|(revision, entry)| items_of(revision, entry, viewer));
        let notes = self.notes.iter().filter(is_new);
        let notes = notes.map(|note| LogItem {
            revision: note.after,
            time: note.time,
            content: Content::Note(note.clone()),
            is_taken_back: false,
            round_end: None,
        });
        let mut story: Vec<_> = notes
            .rev()
            .take(LONGEST_STORY)
            .chain(events.rev().take(LONGEST_STORY))
            .collect();
        story.sort_by_key(|item| Reverse(item.revision));
        story.truncate(LONGEST_STORY);
        story.reverse();
        self.add_round_ends(&mut story);
        self.mark_take_backs(&mut story);
        story
    }

    fn mark_take_backs(&self, story: &mut [LogItem]) {
        let mut standing = self.history.standing_revisions().peekable();
        for item in story
            .iter_mut()
            .rev()
            .filter(|item| matches!(item.content, Content::Event(_)))
        {
            while standing
                .next_if(|&revision| revision > item.revision)
                .is_some()
            {}
            item.is_taken_back = standing.peek() != Some(&item.revision);
        }
    }

    fn add_round_ends(&self, story: &mut [LogItem]) {
        let wins_round =
            |item: &&mut LogItem| matches!(item.content, Content::Event(Event::RoundWon { .. }));
        let mut wins = story.iter_mut().filter(wins_round).peekable();
        if wins.peek().is_some()
            && let Ok(mut replay) = Replay::new(self)
        {
            for item in wins {
                item.round_end = replay.round_end(item.revision).map(Box::new);
            }
        }
    }
}

fn items_of(
    revision: usize,
    entry: Entry,
    viewer: Option<Seat>,
) -> impl DoubleEndedIterator<Item = LogItem> {
    let change = match entry.kind {
        EntryKind::Undo { .. } => Some(Content::Undid(entry.seat)),
        EntryKind::Away(_) => Some(Content::Away(entry.seat)),
        EntryKind::Join { .. } => Some(Content::Joined(entry.seat)),
        EntryKind::Back => Some(Content::Back(entry.seat)),
        EntryKind::Deal | EntryKind::Move(_) | EntryKind::Timeout => None,
    };
    let events = entry
        .events
        .into_iter()
        .map(move |event| Content::Event(event.seen_by(viewer)));
    change
        .into_iter()
        .chain(events)
        .map(move |content| LogItem {
            revision,
            time: entry.time,
            content,
            is_taken_back: false,
            round_end: None,
        })
}
