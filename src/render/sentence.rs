//! One item of the log, as a sentence.

use super::standing::{nth, winners};
use super::style::{BOLD, card, color, paint};
use crate::cards::{Deck, Hand};
use crate::game::{Cause, Event, Finish};
use crate::record::{Content, Note, NoteKind, Scene};
use crate::text::{count, inert, list};

/// `None` for what goes without saying.
pub fn sentence(scene: &Scene<'_>, content: &Content) -> Option<String> {
    let event = match content {
        Content::Note(note) => return Some(remark(scene, note)),
        Content::Undid(seat) => return Some(format!("{} took a move back.", scene.name(*seat))),
        Content::Away(seat) => {
            return Some(format!(
                "{} stepped away, and the computer keeps the seat.",
                scene.name(*seat)
            ));
        }
        Content::Joined(seat) => return Some(format!("{} joined the game.", scene.name(*seat))),
        Content::Back(seat) => return Some(format!("{} is back.", scene.name(*seat))),
        Content::Event(event) => *event,
    };
    let name = |seat| scene.name(seat);
    let these = |number: usize, cards: Option<Hand>| match cards {
        Some(cards) if number == 1 => cards.iter().map(card).collect(),
        Some(cards) => format!(
            "{}: {}",
            count(number, "card"),
            list(cards.iter().map(card), "and")
        ),
        None if number == 1 => "a card".to_owned(),
        None => count(number, "card"),
    };
    Some(match event {
        Event::Turn { .. } => return None,
        Event::Dealt {
            round: 1,
            card: first,
        } => format!("The game has started. The first card is {}.", card(first)),
        Event::Dealt { round, card: first } => format!(
            "Round {round} has started. The first card is {}.",
            card(first)
        ),
        Event::JumpedIn { seat } => format!("{} jumped in!", name(seat)),
        Event::Played {
            seat,
            card: played,
            color: named,
        } if played.names_color() => {
            format!(
                "{} played {} and named {}.",
                name(seat),
                card(played),
                color(named.on(played.side()))
            )
        }
        Event::Played {
            seat, card: played, ..
        } => format!("{} played {}.", name(seat), card(played)),
        Event::Chose {
            seat,
            color: named,
            side,
        } => format!("{} named {}.", name(seat), color(named.on(side))),
        Event::Drew {
            seat,
            cause: Cause::Roulette,
            count: count @ 1..,
            cards,
        } => format!("{} turned up {}.", name(seat), these(count, cards)),
        Event::Discarded { seat, cards } => format!(
            "{} also put down {}.",
            name(seat),
            these(cards.len(), Some(cards))
        ),
        Event::Flipped { card: top } => format!(
            "The {} side is up, with {} on top.",
            top.side().name(),
            card(top)
        ),
        Event::HandsShuffled => "All hands were shuffled together, and dealt out again.".to_owned(),
        Event::KnockedOut { seat } => {
            let (name, limit) = (name(seat), Deck::MERCY_LIMIT);
            format!("{name} holds {limit} cards, and is out of the round.")
        }
        Event::Owes { seat, count: 0 } => {
            format!("{} owes cards until that colour comes.", name(seat))
        }
        Event::Owes { seat, count: 1 } => format!("{} owes a card.", name(seat)),
        Event::Drew { seat, count: 0, .. } => {
            format!("{} got no card, since both piles are spent.", name(seat))
        }
        Event::Drew {
            seat,
            cause: Cause::Choice,
            count,
            cards,
        } => {
            format!("{} drew {}.", name(seat), these(count, cards))
        }
        Event::Drew {
            seat, count, cards, ..
        } => format!("{} got {}.", name(seat), these(count, cards)),
        Event::Returned { seat, count, cards } => {
            format!("{} gave back {}.", name(seat), these(count, cards))
        }
        Event::Passed { seat } => format!("{} kept the card.", name(seat)),
        Event::Skipped { seat } => format!("{} lost a turn.", name(seat)),
        Event::Reversed { direction } => format!("Play now runs {}.", direction.name()),
        Event::Owes { seat, count } => format!("{} owes {count} cards.", name(seat)),
        Event::Swapped { seat, other } => {
            format!("{} swapped hands with {}.", name(seat), name(other))
        }
        Event::Rotated { direction } => {
            format!("Every hand moved on one seat, {}.", direction.name())
        }
        Event::Reshuffled => "The discards were shuffled into a new draw pile.".to_owned(),
        Event::Called { seat } => format!("{} called {}", name(seat), paint(BOLD, "UNO!")),
        Event::Caught { seat, accused } => {
            format!(
                "{}'s claim is valid: {} did not call UNO.",
                name(seat),
                name(accused)
            )
        }
        Event::Challenged {
            seat,
            accused,
            bluff: true,
            card,
        } => {
            format!(
                "{}'s claim is valid: {}'s {card} was a bluff.",
                name(seat),
                name(accused)
            )
        }
        Event::Challenged {
            seat,
            accused,
            bluff: false,
            card,
        } => {
            format!(
                "{}'s claim is wrong: {}'s {card} was no bluff.",
                name(seat),
                name(accused)
            )
        }
        Event::TimedOut { seat } => format!("{} ran out of time.", name(seat)),
        Event::Resigned { seat } => format!("{} resigned.", name(seat)),
        Event::RoundWon { seat, points } => {
            let rules = scene.view.rules();
            let went_out = if rules.target > 0 || rules.deck.mercy_limit().is_some() {
                "won the round"
            } else if rules.finish == Finish::Places {
                "went out first"
            } else {
                "went out"
            };
            let for_whom = if rules.teams { " for the team" } else { "" };
            format!(
                "{} {went_out} and scored {}{for_whom}.",
                name(seat),
                count(points as usize, "point")
            )
        }
        Event::GameOver { .. } if scene.view.winners().count() > 1 => {
            paint(BOLD, format_args!("{} win the game!", winners(scene)))
        }
        Event::GameOver { winner: Some(seat) } => {
            paint(BOLD, format_args!("{} wins the game!", name(seat)))
        }
        Event::Placed { seat, place } => format!("{} came {}.", name(seat), nth(place)),
        Event::GameOver { winner: None } => {
            "Only computer players are left, so the game ends without a winner.".to_owned()
        }
    })
}

fn remark(scene: &Scene<'_>, note: &Note) -> String {
    let name = scene.name(note.seat);
    let text = inert(&note.text);
    match note.kind {
        NoteKind::Said => format!("{name} says: \"{text}\""),
        NoteKind::Shouted => format!("{name} shouts: \"{text}\""),
        NoteKind::Emoted => format!("{name} {text}."),
        NoteKind::PasswordSet => format!("{name}'s seat got a new password."),
        NoteKind::PasswordReset => {
            format!("{name}'s password was reset: someone removed it without knowing it.")
        }
        NoteKind::Refereed => {
            "A referee now keeps this game. Its host can reach every seat, password or not."
                .to_owned()
        }
    }
}
