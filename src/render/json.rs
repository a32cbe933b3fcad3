//! The JSON that scripts rely on. Fields may be added, but never renamed or removed.

use serde_json::{Map, Value, json};

use super::sentence::sentence;
use super::{Voice, plain};
use crate::cards::{Hand, Pieces};
use crate::game::{Cause, Event, OPTIONS, Rules, Seat, Uno};
use crate::problem::Problem;
use crate::record::{Content, LogItem, NoteKind, Scene, Time};
use crate::text::inert;

fn cards(hand: Hand) -> Vec<String> {
    hand.iter().map(|card| card.to_string()).collect()
}

fn rules(rules: &Rules) -> Map<String, Value> {
    OPTIONS
        .iter()
        .map(|option| (option.key.to_owned(), json!((option.get)(rules))))
        .collect()
}

pub fn rules_explained(explained: &Rules) -> Value {
    let deck = Pieces::of(explained.deck)
        .iter()
        .map(|piece| piece.to_string());
    json!({ "rules": rules(explained), "cards": deck.collect::<Value>(), "text": super::rules::sentences(explained).collect::<Vec<_>>().join("\n") })
}

pub fn actions(scene: &Scene<'_>) -> Vec<String> {
    scene
        .view
        .actions()
        .map(|action| scene.spelling().spell(action))
        .collect()
}

pub fn player(scene: &Scene<'_>, seat: Seat) -> Value {
    let view = &scene.view;
    json!({
        "name": scene.name(seat).as_str(),
        "cards": view.cards(seat),
        "uno": view.uno(seat).map(|uno| if uno == Uno::Safe { "safe" } else { "exposed" }),
        "score": view.score(seat),
        "bot": scene.roster.level(seat).is_some(),
        "left": view.has_left(seat),
        "out": view.is_out(seat),
        "backs": view.side().map(|_| cards(view.backs(seat))),
        "away": scene.roster.is_away(seat),
        "wins": scene.wins(seat),
        "place": view.place(seat),
        "team": view.team(seat),
    })
}

pub fn view(scene: &Scene<'_>) -> Value {
    let view = &scene.view;
    let name = |seat| scene.name(seat).as_str();
    json!({
        "game": scene.game,
        "revision": scene.revision,
        "deal": scene.deal.name(),
        "over": view.turn().is_none(),
        "winner": view.winner().map(name),
        "winners": view.winners().map(name).collect::<Value>(),
        "round": view.round(),
        "turn": view.turn().map(name),
        "deadline": scene.deadline.map(timestamp),
        "direction": view.direction().name(),
        "top": view.top().to_string(),
        "color": view.hue().map(|hue| hue.name()),
        "side": view.side().map(|side| side.name()),
        "owed": view.owed(),
        "owed_until": view.owed_until().map(|color| view.hue_of(color).name()),
        "draw_back": view.draw_back().map(|card| card.to_string()),
        "draw_pile": view.draw_pile(),
        "discard_pile": view.discard_pile(),
        "rules": rules(view.rules()),
        "players": view.seats().map(|seat| player(scene, seat)).collect::<Value>(),
        "you": view.viewer().map(|seat| json!({
            "name": name(seat),
            "hand": cards(view.hand()),
            "would_bluff": view.would_bluff(),
            "actions": actions(scene),
        })),
    })
}

pub fn events(scene: &Scene<'_>, items: &[LogItem]) -> Value {
    items.iter().filter_map(|item| event(scene, item)).collect()
}

fn event(scene: &Scene<'_>, item: &LogItem) -> Option<Value> {
    let text = plain(&sentence(scene, &item.content)?);
    let (kind, player, mut object) = facts(scene, &item.content);
    object["type"] = kind.into();
    object["text"] = text.into();
    object["player"] = player.map(|seat| scene.name(seat).as_str()).into();
    object["revision"] = item.revision.into();
    object["time"] = timestamp(item.time).into();
    if let Some(end) = &item.round_end {
        let hands = end
            .hands
            .iter()
            .map(|&(seat, hand)| (scene.name(seat).as_str(), cards(hand)));
        object["hands"] = hands.collect();
    }
    Some(object)
}

pub fn timestamp(time: Time) -> String {
    super::time::timestamp(time).to_string()
}

/// An event's type, its player, and the fields of that type.
fn facts(scene: &Scene<'_>, content: &Content) -> (&'static str, Option<Seat>, Value) {
    let name = |seat| scene.name(seat).as_str();
    let none = json!({});
    let event = match content {
        Content::Event(event) => *event,
        Content::Undid(seat) => return ("undid", Some(*seat), none),
        Content::Away(seat) => return ("away", Some(*seat), none),
        Content::Joined(seat) => return ("joined", Some(*seat), none),
        Content::Back(seat) => return ("back", Some(*seat), none),
        Content::Note(note) => {
            let seat = Some(note.seat);
            let said = json!({ "said": inert(&note.text) });
            return match note.kind {
                NoteKind::Said => ("said", seat, said),
                NoteKind::Shouted => ("shouted", seat, said),
                NoteKind::Emoted => ("emoted", seat, none),
                NoteKind::PasswordSet => ("password_set", seat, none),
                NoteKind::PasswordReset => ("password_reset", seat, none),
                NoteKind::Refereed => ("refereed", None, none),
            };
        }
    };
    match event {
        Event::Dealt { round, card } => (
            "dealt",
            None,
            json!({ "round": round, "card": card.to_string() }),
        ),
        Event::Turn { seat } => ("turn", Some(seat), none),
        Event::JumpedIn { seat } => ("jumped_in", Some(seat), none),
        Event::Played { seat, card, color } => (
            "played",
            Some(seat),
            json!({ "card": card.to_string(), "color": (!card.is_wild() || card.names_color()).then(|| color.on(card.side()).name()) }),
        ),
        Event::Chose { seat, color, side } => (
            "chose",
            Some(seat),
            json!({ "color": color.on(side).name() }),
        ),
        Event::Discarded { seat, cards: shed } => {
            ("discarded", Some(seat), json!({ "cards": cards(shed) }))
        }
        Event::Flipped { card } => (
            "flipped",
            None,
            json!({ "side": card.side().name(), "card": card.to_string() }),
        ),
        Event::HandsShuffled => ("hands_shuffled", None, none),
        Event::KnockedOut { seat } => ("knocked_out", Some(seat), none),
        Event::Drew {
            seat,
            cause,
            count,
            cards: drawn,
        } => {
            let cause = match cause {
                Cause::Choice => "choice",
                Cause::DrawCard => "draw_card",
                Cause::Claim => "claim",
                Cause::Timeout => "timeout",
                Cause::Joining => "joining",
                Cause::Roulette => "roulette",
            };
            (
                "drew",
                Some(seat),
                json!({ "cause": cause, "count": count, "cards": drawn.map(cards) }),
            )
        }
        Event::Returned {
            seat,
            count,
            cards: given,
        } => (
            "returned",
            Some(seat),
            json!({ "count": count, "cards": given.map(cards) }),
        ),
        Event::Passed { seat } => ("passed", Some(seat), none),
        Event::Skipped { seat } => ("skipped", Some(seat), none),
        Event::Reversed { direction } => {
            ("reversed", None, json!({ "direction": direction.name() }))
        }
        Event::Owes { seat, count } => ("owes", Some(seat), json!({ "count": count })),
        Event::Swapped { seat, other } => ("swapped", Some(seat), json!({ "other": name(other) })),
        Event::Rotated { direction } => ("rotated", None, json!({ "direction": direction.name() })),
        Event::Reshuffled => ("reshuffled", None, none),
        Event::Called { seat } => ("called", Some(seat), none),
        Event::Caught { seat, accused } => {
            ("caught", Some(seat), json!({ "other": name(accused) }))
        }
        Event::Challenged {
            seat,
            accused,
            bluff,
            card,
        } => (
            "challenged",
            Some(seat),
            json!({ "other": name(accused), "bluff": bluff, "card": card.to_string() }),
        ),
        Event::TimedOut { seat } => ("timed_out", Some(seat), none),
        Event::Resigned { seat } => ("resigned", Some(seat), none),
        Event::RoundWon { seat, points } => ("round_won", Some(seat), json!({ "points": points })),
        Event::Placed { seat, place } => ("placed", Some(seat), json!({ "place": place })),
        Event::GameOver { winner } => ("game_over", winner, none),
    }
}

pub fn error(problem: &Problem, voice: &Voice) -> Value {
    json!({ "code": problem.code.name(), "message": problem.message, "hint": plain(&voice.hints(&problem.hints)) })
}
