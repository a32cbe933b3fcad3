//! The proof, in each mail, of the game, the seat and the revision that it was written for.

use std::fmt;

use crate::cards::Card;
use crate::game::{Action, Event, Seat};
use crate::language::{Text, text};
use crate::record::{EntryKind, Recipient, Record};

const PREFIX: &str = "uno.";
const GAME_DIGITS: usize = 8;
const PROOF_DIGITS: usize = 24;

/// `uno.GAME.SEAT.REVISION.PROOF`. The proof is a keyed hash under the seat's random secret, so
/// tokens cannot be guessed and need not be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    /// The start of the game's id.
    pub game: String,
    pub seat: Seat,
    pub revision: usize,
    proof: String,
    /// The referee's newest notice when the letter was written. It follows the token, unsigned.
    pub serial: Option<u64>,
}

impl Token {
    pub fn new(record: &Record, recipient: &Recipient, revision: usize) -> Self {
        Self::for_game(record.id(), recipient, revision)
    }

    fn for_game(id: &str, recipient: &Recipient, revision: usize) -> Self {
        let key = blake3::derive_key("uno-table mail token", recipient.secret.as_bytes());
        let signed = format!("{id} {} {revision}", recipient.seat.index());
        let proof = blake3::keyed_hash(&key, signed.as_bytes()).to_hex()[..PROOF_DIGITS].to_owned();
        Self {
            game: id.chars().take(GAME_DIGITS).collect(),
            seat: recipient.seat,
            revision,
            proof,
            serial: None,
        }
    }

    /// Whatever has the shape of a token in some text.
    pub fn find_all(text: &str) -> impl Iterator<Item = Self> {
        text.match_indices(PREFIX)
            .filter_map(|(start, _)| Self::from_fields(&text[start + PREFIX.len()..]))
    }

    /// Reads what follows the prefix. Any text may come after the token.
    fn from_fields(text: &str) -> Option<Self> {
        let mut fields = text[..text.floor_char_boundary(80)].split('.');
        let game = leading_hex(fields.next()?, GAME_DIGITS)?;
        let seat = Seat::new(fields.next()?.parse().ok()?)?;
        let revision = fields.next()?.parse().ok()?;
        let proof = leading_hex(fields.next()?, PROOF_DIGITS)?;
        let serial = fields.next().and_then(|serial| serial.parse().ok());
        Some(Self {
            game,
            seat,
            revision,
            proof,
            serial,
        })
    }

    /// Whom this token was sent to, if it is a genuine one of this game or of one before a rematch.
    pub fn recipient<'a>(&self, record: &'a Record) -> Option<&'a Recipient> {
        let mail = record.mail.as_ref()?;
        let recipient = mail.recipient(self.seat)?;
        let mut ids = mail
            .earlier_games
            .iter()
            .map(String::as_str)
            .chain([record.id()]);
        // Hashes compare in constant time.
        let digest = |token: &Self| blake3::hash(token.to_string().as_bytes());
        let is_genuine =
            ids.any(|id| digest(&Self::for_game(id, recipient, self.revision)) == digest(self));
        is_genuine.then_some(recipient)
    }

    pub fn is_of_earlier_game(&self, record: &Record) -> bool {
        !record.id().starts_with(&self.game)
    }

    /// What has happened since this token's mail was written.
    pub fn age(&self, record: &Record) -> Age {
        let mut holder = self.last_before_mail(record, |event| match event {
            Event::Turn { seat } => Some(*seat),
            _ => None,
        });
        let top = self.last_before_mail(record, |event| match event {
            Event::Played { card, .. } | Event::Dealt { card, .. } | Event::Flipped { card } => {
                Some(*card)
            }
            _ => None,
        });
        let could_jump_in = record.public().rules().jump_in && holder != Some(self.seat);
        let mut age = Age {
            had_turn: holder == Some(self.seat),
            jump_in: top.filter(|card| could_jump_in && !card.is_wild()),
            ..Age::default()
        };
        let since = || {
            record
                .history()
                .from(self.revision.saturating_add(1))
                .map(|(_, entry)| entry)
        };
        age.was_taken_back = since().any(|entry| matches!(entry.kind, EntryKind::Undo { .. }));
        for event in since().flat_map(|entry| entry.events) {
            match event {
                Event::Turn { seat } => {
                    age.turn_taken |= holder == Some(self.seat);
                    holder = Some(seat);
                }
                Event::Dealt { .. } => age.turn_taken = true,
                Event::Played { seat, card, .. } => {
                    age.turn_taken |= seat == self.seat;
                    if seat == self.seat {
                        age.own_cards += 1;
                    }
                    age.card_played = true;
                    age.draw_four_played |= card.face().can_be_bluff();
                }
                _ => {}
            }
        }
        age
    }

    /// The last thing that `pick` finds in the events that led up to this token's mail.
    fn last_before_mail<T>(
        &self,
        record: &Record,
        pick: impl Fn(&Event) -> Option<T>,
    ) -> Option<T> {
        let mut newest_first = record.history().until(self.revision).rev();
        newest_first.find_map(|(_, entry)| entry.events.iter().rev().find_map(&pick))
    }
}

fn leading_hex(field: &str, digits: usize) -> Option<String> {
    let start = field.get(..digits)?;
    let is_hex = start.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex.then(|| start.to_owned())
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{PREFIX}{}.{}.{}.{}",
            self.game,
            self.seat.index(),
            self.revision,
            self.proof
        )
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Age {
    /// The card with which the mail's reader could have jumped in.
    jump_in: Option<Card>,
    had_turn: bool,
    turn_taken: bool,
    /// How many cards the reader has played since.
    own_cards: usize,
    was_taken_back: bool,
    card_played: bool,
    draw_four_played: bool,
}

impl Age {
    /// Whether the reader's last move is the one that the mail told of, or the one that answered it.
    pub fn can_mean_last_move(self) -> bool {
        !self.was_taken_back && self.own_cards <= usize::from(self.had_turn)
    }

    /// Whether the mail told its reader of a turn that a take-back has since ended.
    pub fn has_lost_turn(self) -> bool {
        self.had_turn && self.was_taken_back
    }
    /// Why a move that answers so old a mail would not mean what its sender meant.
    pub fn objection(self, action: Action, jumps_in: bool) -> Option<Text> {
        match action {
            Action::Play(play)
                if self.card_played && (jumps_in || self.jump_in == Some(play.card())) =>
            {
                Some(text!("mail-old-jump-in"))
            }
            Action::Play(_) if jumps_in => None,
            _ if action.is_part_of_turn() && self.turn_taken => Some(text!("mail-old-turn")),
            Action::ClaimDrawFour if self.draw_four_played => Some(text!("mail-old-claim")),
            _ => None,
        }
    }
}
