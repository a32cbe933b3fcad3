//! What the referee may ask a player whether they meant, and how that is kept until they answer.

use crate::game::{Action, Seat};
use crate::language::{Text, color_names, text};
use crate::record::{Missing, Offer, Record};
use crate::render::{self, OpenMoves};
use crate::words::{Medium, Order, Parsed, Parser, Request, Unfinished};

/// `None` unless it is a take-back or a turn's move that the player can really make. To offer a
/// call or a claim would tell whether it is valid, and a word about the seat is too easily said.
pub fn make(record: &Record, seat: Seat, meant: &Parsed) -> Option<Offer> {
    let scene = record.scene("", Some(seat));
    let action = match *meant {
        Parsed::Whole(Request::Order(Order::Undo)) => {
            return record
                .can_undo(seat)
                .then(|| kept(record, "undo".to_owned(), None));
        }
        Parsed::Whole(Request::Order(Order::Move(action))) => action,
        Parsed::Whole(_) => return None,
        Parsed::Unfinished(unfinished) => Action::Play(unfinished.so_far()),
    };
    if scene.view.turn() != Some(seat) || !action.is_part_of_turn() {
        return None;
    }
    let Action::Play(play) = action else {
        return scene
            .view
            .allows(action)
            .then(|| kept(record, scene.spelling().spell(action), None));
    };
    let open = OpenMoves::of(scene.view);
    let unfinished = match *meant {
        Parsed::Unfinished(unfinished) => unfinished,
        Parsed::Whole(_) => Unfinished::Opponent(play),
    };
    let is_whole = matches!(meant, Parsed::Whole(_)) && scene.view.allows(action);
    let missing = match unfinished {
        _ if is_whole || open.answers_to(unfinished).len() == 1 => None,
        Unfinished::Color { .. } => Some(Missing::Color),
        Unfinished::Opponent(_) => Some(Missing::Opponent),
    };
    let mut ways = open.ways_to_finish(play).into_iter();
    let way = if is_whole {
        play
    } else {
        ways.find(|way| way.color() == play.color())?
    };
    let action = render::with_call(&scene, way);
    scene
        .view
        .allows(action)
        .then(|| kept(record, scene.spelling().spell(action), missing))
}

fn kept(record: &Record, words: String, missing: Option<Missing>) -> Offer {
    let serial = record.mail.as_ref().map_or(0, |mail| mail.serial());
    Offer {
        words,
        missing,
        revision: record.revision(),
        serial,
        beside: Vec::new(),
    }
}

pub fn meaning(record: &Record, offer: &Offer) -> Option<Parsed> {
    Some(
        match (
            Parser::new(record, Medium::Mail).parse(&offer.words).ok()?,
            offer.missing,
        ) {
            (Request::Order(Order::Move(Action::Play(play))), Some(Missing::Color)) => {
                Parsed::Unfinished(Unfinished::color_of(play))
            }
            (Request::Order(Order::Move(Action::Play(play))), Some(Missing::Opponent)) => {
                Parsed::Unfinished(Unfinished::Opponent(play))
            }
            (request, _) => Parsed::Whole(request),
        },
    )
}

/// The question, as a letter puts it.
pub fn question(record: &Record, offer: &Offer) -> Option<Text> {
    Some(match meaning(record, offer)? {
        Parsed::Unfinished(Unfinished::Color { card, .. }) => {
            text!("mail-ask-color", card, colors = color_names(card.side()))
        }
        Parsed::Unfinished(Unfinished::Opponent(play)) => {
            text!("mail-ask-opponent", card = play.card())
        }
        Parsed::Whole(Request::Order(Order::Undo)) => text!("mail-ask-undo"),
        Parsed::Whole(_) => text!("mail-ask-move", action = shown(record, offer)),
    })
}

/// The offer's words, as its reader would write them.
pub fn shown(record: &Record, offer: &Offer) -> Text {
    match meaning(record, offer) {
        Some(Parsed::Whole(Request::Order(Order::Move(action)))) => record.spelling().show(action),
        _ => Text::Word("undo"),
    }
}
