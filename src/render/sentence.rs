//! One item of the log, as a sentence.

use super::standing::names;
use super::style::{BOLD, card, color};
use crate::cards::{Deck, Hand};
use crate::game::{Cause, Event, Finish, Seat};
use crate::language::{Joint, Text, nth, text};
use crate::record::{Content, Note, NoteKind, Scene};
use crate::text::inert;
use crate::words::retell_emote;

/// `None` for what goes without saying.
pub fn sentence(scene: &Scene<'_>, content: &Content) -> Option<Text> {
    let name = |seat| scene.name(seat);
    Some(match *content {
        Content::Event(event) => return of_event(scene, event),
        Content::Note(ref note) => remark(scene, note),
        Content::Undid(seat) => text!("log-undid", player = name(seat)),
        Content::Away(seat) => text!("log-away", player = name(seat)),
        Content::Joined(seat) => text!("log-joined", player = name(seat)),
        Content::Back(seat) => text!("log-back", player = name(seat)),
    })
}

fn of_event(scene: &Scene<'_>, event: Event) -> Option<Text> {
    let name = |seat| scene.name(seat);
    let by = |id, seat| text!(id, player = name(seat));
    let handed = |id, seat, count: usize, hand: Option<Hand>| {
        let cards = Text::list(Joint::And, hand.into_iter().flatten().map(card));
        text!(
            id,
            player = name(seat),
            count,
            cards,
            shown = hand.is_some()
        )
    };
    Some(match event {
        Event::Turn { .. } => return None,
        Event::Dealt {
            round: 1,
            card: first,
        } => text!("log-dealt", card = card(first)),
        Event::Dealt { round, card: first } => text!("log-dealt-round", round, card = card(first)),
        Event::JumpedIn { seat } => by("log-jumped-in", seat),
        Event::Played {
            seat,
            card: wild,
            color: named,
        } if wild.names_color() => {
            let color = color(named.on(wild.side()));
            text!(
                "log-played-wild",
                player = name(seat),
                card = card(wild),
                color
            )
        }
        Event::Played {
            seat, card: one, ..
        } => text!("log-played", player = name(seat), cards = card(one)),
        Event::Chose {
            seat,
            color: named,
            side,
        } => {
            text!(
                "log-chose",
                player = name(seat),
                color = color(named.on(side))
            )
        }
        Event::Drew { seat, count: 0, .. } => by("log-got-none", seat),
        Event::Drew {
            seat,
            cause,
            count,
            cards,
        } => {
            let id = match cause {
                Cause::Choice => "log-drew",
                Cause::Roulette => "log-turned-up",
                Cause::DrawCard | Cause::Claim | Cause::Timeout | Cause::Joining => "log-got",
            };
            handed(id, seat, count, cards)
        }
        Event::Returned { seat, count, cards } => handed("log-returned", seat, count, cards),
        Event::Discarded { seat, cards } => handed("log-discarded", seat, cards.len(), Some(cards)),
        Event::Flipped { card: top } => {
            text!("log-flipped", side = top.side().name(), card = card(top))
        }
        Event::HandsShuffled => text!("log-hands-shuffled"),
        Event::KnockedOut { seat } => text!(
            "log-knocked-out",
            player = name(seat),
            count = Deck::MERCY_LIMIT
        ),
        Event::Owes { seat, count: 0 } => by("log-owes-until", seat),
        Event::Owes { seat, count } => text!("log-owes", player = name(seat), count),
        Event::Passed { seat } => by("log-passed", seat),
        Event::Skipped { seat } => by("log-skipped", seat),
        Event::Reversed { direction } => text!("log-reversed", direction),
        Event::Swapped { seat, other } => {
            text!("log-swapped", player = name(seat), other = name(other))
        }
        Event::Rotated { direction } => text!("log-rotated", direction),
        Event::Reshuffled => text!("log-reshuffled"),
        Event::Called { seat } => text!(
            "log-called",
            player = name(seat),
            uno = Text::from("UNO!").styled(BOLD)
        ),
        Event::Caught { seat, accused } => {
            text!("log-caught", player = name(seat), other = name(accused))
        }
        Event::Challenged {
            seat,
            accused,
            bluff,
            card,
        } => {
            text!(
                "log-challenged",
                player = name(seat),
                other = name(accused),
                bluff,
                card
            )
        }
        Event::TimedOut { seat } => by("log-timed-out", seat),
        Event::Resigned { seat } => by("log-resigned", seat),
        Event::RoundWon { seat, points } => round_won(scene, seat, points),
        Event::Placed { seat, place } => {
            text!("log-placed", player = name(seat), place = nth(place))
        }
        Event::GameOver { winner: Some(_) } => {
            let winners = scene.view.winners();
            text!(
                "log-won",
                count = winners.clone().count(),
                players = names(scene, winners)
            )
            .styled(BOLD)
        }
        Event::GameOver { winner: None } => text!("log-no-winner"),
    })
}

fn round_won(scene: &Scene<'_>, seat: Seat, points: u32) -> Text {
    let rules = scene.view.rules();
    let id = if rules.target > 0 || rules.deck.mercy_limit().is_some() {
        "log-won-round"
    } else if rules.finish == Finish::Places {
        "log-out-first"
    } else {
        "log-out"
    };
    let points = text!("terms-points", count = points);
    text!(id, player = scene.name(seat), points, team = rules.teams)
}

fn remark(scene: &Scene<'_>, note: &Note) -> Text {
    let player = scene.name(note.seat);
    let words = inert(&note.text);
    match note.kind {
        NoteKind::Said => text!("log-said", player, words),
        NoteKind::Shouted => text!("log-shouted", player, words),
        NoteKind::Emoted => retell_emote(player, &words),
        NoteKind::PasswordSet => text!("log-password-set", player),
        NoteKind::PasswordReset => text!("log-password-reset", player),
        NoteKind::Refereed => text!("log-refereed"),
    }
}
