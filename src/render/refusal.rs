//! Why a move was refused, and what would work.

use super::{advice, opponents, options, plain};
use crate::cards::Face;
use crate::game::{Action, DrawFour, Play, Refusal, Seat, Uno};
use crate::hint::{Hint, Suggestion};
use crate::problem::{Code, Problem};
use crate::record::Scene;
use crate::text::{count, list};

pub fn refusal(scene: &Scene<'_>, seat: Seat, action: Action, refusal: Refusal) -> Problem {
    let view = &scene.view;
    let name = scene.name(seat);
    let play = match action {
        Action::Play(play) => Some(play),
        _ => None,
    };
    let with_choices = |problem: Problem| problem.with_hints(choices(scene, seat));
    if play.is_some()
        && view.viewer().is_none()
        && let Some(code) = code_that_tells_of_the_hand(refusal)
    {
        return code.because(
            format!("{name} cannot make that play."),
            "It takes a card that you hold and that fits, an opponent if a 7 swaps hands, \
             and \"uno\" only if it leaves one card.",
        );
    }
    match refusal {
        Refusal::NoSuchSeat => {
            Code::UnknownPlayer.because("This game has no such seat.", "Name a player.")
        }
        Refusal::NoSwap => {
            Code::InvalidAction.because("A 7 swaps no hands in this game.", "Leave the name out.")
        }
        Refusal::NoMultiples => Code::InvalidAction.because(
            "In this game only one card is played at a time.",
            "Name one. A game that starts with the rule multiples=on allows several.",
        ),
        Refusal::GameOver => game_over(scene),
        Refusal::PlayerLeft if view.is_out(seat) => Code::PlayerLeft.because(
            format!("{name} is out of this round."),
            "The others play on, and you can watch.",
        ),
        Refusal::PlayerLeft => Code::PlayerLeft
            .saying(format!("{name} has resigned."))
            .suggest(
                "You can still watch",
                Suggestion::words("status").by(name.slug()),
            ),
        Refusal::NotYourTurn => {
            with_choices(Code::NotYourTurn.saying(not_your_turn(scene, seat, play)))
        }
        Refusal::CardNotHeld => with_choices(Code::CardNotHeld.saying(not_held(scene, seat, play))),
        Refusal::CardNotPlayable => {
            with_choices(Code::CardNotPlayable.saying(not_playable(scene, play)))
        }
        Refusal::TargetNeeded => target_needed(scene, seat, play),
        Refusal::CannotDraw => with_choices(
            Code::CannotDraw.saying(format!("You cannot draw: {}.", held_up_by(scene))),
        ),
        Refusal::CannotPass if view.has_drawn() => {
            with_choices(Code::CannotPass.saying(format!("You cannot pass: {MUST_PLAY}.")))
        }
        Refusal::CannotPass => with_choices(
            Code::CannotPass
                .saying("You can pass only to keep a playable card that you just drew."),
        ),
        Refusal::CannotChoose => with_choices(Code::CannotChoose.because(
            "No colour is waiting to be named.",
            "A wild's colour is named with the card, as in \"wild blue\".",
        )),
        Refusal::CannotCall => {
            let problem = Code::CannotCall.saying(format!(
                "You cannot call UNO now: {}.",
                no_call(scene, seat, action)
            ));
            match play {
                Some(play) => problem.suggest(
                    "Nothing was played. Leave the call out",
                    scene
                        .spelling()
                        .suggest_move(seat, Action::Play(play.with_uno(false))),
                ),
                None => problem.hint("Call UNO with the play that leaves you one card."),
            }
        }
        Refusal::NothingToClaim => with_choices(Code::NothingToClaim.because(
            format!(
                "There is nothing to claim: {}.",
                no_claim(scene, seat, action)
            ),
            "It cost nothing.",
        )),
    }
}

/// The refusals of a play that depend on whether its card is held. Where others read along, they all
/// have one text.
fn code_that_tells_of_the_hand(refusal: Refusal) -> Option<Code> {
    match refusal {
        Refusal::CardNotHeld => Some(Code::CardNotHeld),
        Refusal::CardNotPlayable => Some(Code::CardNotPlayable),
        Refusal::TargetNeeded => Some(Code::TargetNeeded),
        Refusal::CannotCall => Some(Code::CannotCall),
        _ => None,
    }
}

pub fn game_over(scene: &Scene<'_>) -> Problem {
    Code::GameOver
        .because(super::result(scene), "Thank you for playing.")
        .with_hints(vec![advice::play_again(scene)])
}

/// What `seat` can do instead.
fn choices(scene: &Scene<'_>, seat: Seat) -> Vec<Hint> {
    let options = plain(&options(scene));
    match scene.view.turn() {
        _ if !options.is_empty() => vec![Hint::Text(options)],
        Some(turn) if turn != seat => vec![
            Hint::Text(format!("Wait until {} has moved.", scene.name(turn))),
            Hint::Command(
                String::new(),
                Suggestion::uno("wait").by(scene.name(seat).slug()),
            ),
        ],
        _ => vec![Hint::Text("Look at your hand first.".to_owned())],
    }
}

fn not_your_turn(scene: &Scene<'_>, seat: Seat, play: Option<Play>) -> String {
    if scene.view.place(seat).is_some() {
        return format!("{} {IS_OUT}.", scene.name(seat));
    }
    let turn = scene.name(scene.view.turn().unwrap_or(seat));
    let mut message = format!("It is {turn}'s turn, not {}'s.", scene.name(seat));
    let jump_in = play.filter(|_| scene.view.rules().jump_in);
    if jump_in.is_some_and(|play| play.card_count() > 1) {
        message += " Only a single card can jump in.";
    } else if jump_in.is_some() {
        message += " To jump in, you need the very same card as the one on top. Wilds do not count, and you must wait while someone is drawing.";
    }
    message
}

fn target_needed(scene: &Scene<'_>, seat: Seat, play: Option<Play>) -> Problem {
    let others = opponents(scene, seat);
    let names = list(others.iter().map(|&other| scene.name(other)), "or");
    let named = play.and_then(Play::swap);
    let card = play
        .map(Play::card)
        .filter(|card| card.is_wild())
        .map_or("7".to_owned(), |card| card.to_string());
    let message = if named.is_some() && named == scene.view.partner(seat) {
        format!("A {card} swaps hands with an opponent, never with your partner.")
    } else {
        format!("A {card} swaps hands with an opponent who is still playing.")
    };
    let problem = Code::TargetNeeded.saying(message);
    let Some(play) = play else { return problem };
    let example = advice::with_call(scene, play.with_swap(others.first().copied()));
    problem.suggest(
        format!("Name {names}, as in"),
        scene.spelling().suggest_move(seat, example),
    )
}

const IS_OUT: &str = "has gone out of this round";
const PARTNERS: &str = "partners cannot claim against each other";
const MUST_PLAY: &str = "in this game, a card that can be played must be";

fn held_up_by(scene: &Scene<'_>) -> &'static str {
    match scene.view.color() {
        None => "the colour is still to be named",
        Some(_) if scene.view.has_drawn() => "you have drawn already",
        Some(_) => MUST_PLAY,
    }
}

fn not_held(scene: &Scene<'_>, seat: Seat, play: Option<Play>) -> String {
    let name = scene.name(seat);
    let hand = scene.view.hand();
    let mut rest = hand;
    for card in play.into_iter().flat_map(Play::cards) {
        if card.side() != scene.view.card_set().side {
            let side = card.side().other();
            return format!(
                "The {} side is up, where a colour is {}.",
                side.name(),
                crate::words::color_names(side)
            );
        }
        if !hand.contains(card) {
            return format!("{name} holds no {card}.");
        }
        if !rest.contains(card) {
            return format!("{name} holds no further {card}.");
        }
        rest = rest.without(card);
    }
    format!("{name} does not hold that card.")
}

fn not_playable(scene: &Scene<'_>, play: Option<Play>) -> String {
    let view = &scene.view;
    let top = scene.view.top();
    let cards: Vec<_> = play.into_iter().flat_map(Play::cards).collect();
    let card = cards.first().copied().unwrap_or(top);
    let Some(color) = view.hue() else {
        return format!("{card} must wait: {}.", held_up_by(scene));
    };
    let is_strict_bluff = card.face().can_be_bluff()
        && view.rules().draw_four == DrawFour::Strict
        && view.would_bluff();
    match advice::stackable(scene) {
        _ if view.is_stuck_on_last_card() => {
            format!("In this game only a number can be your last card, and {card} is none.")
        }
        _ if view.has_drawn() && cards.len() > 1 => {
            "After a draw, only the card that you drew may be played, and by itself.".to_owned()
        }
        _ if view.has_drawn() => {
            format!("{card} is not the card that you drew, and no other may follow a draw.")
        }
        _ if is_strict_bluff => {
            format!("In this game you may not play {card} while you hold a {color} card.")
        }
        Some(answer) if view.owed() > 0 => {
            format!(
                "{card} does not pass on the {} cards owed: only {answer} does.",
                view.owed()
            )
        }
        None if view.owed_until().is_some() => format!("No card answers a {top}."),
        None if view.owed() > 0 => format!(
            "No card can be played while {} cards are owed.",
            view.owed()
        ),
        _ if cards.len() > 1 => {
            format!("The first of several cards must be playable by itself, and {card} is not.")
        }
        _ if top.is_wild() => format!("{card} is not {color}, the colour named with the {top}."),
        _ => format!(
            "{card} does not go on {top}: it is not {color}, and it is no {}.",
            top.face()
        ),
    }
}

fn no_call(scene: &Scene<'_>, seat: Seat, action: Action) -> String {
    let view = &scene.view;
    let name = scene.name(seat);
    if let Action::Play(play) = action
        && (play.card_count() > 1 || play.card().face() == Face::DiscardAll)
    {
        let played = if play.card_count() > 1 {
            play.card_count()
        } else {
            view.hand().of_color(play.color()).len()
        };
        let left = view.cards(seat).saturating_sub(played);
        return format!("this play leaves {}, not one", count(left, "card"));
    }
    match view.cards(seat) {
        0 => format!("{name} {IS_OUT}"),
        1 if action != Action::CallUno => {
            "this is your last card, and the call goes with the one before".to_owned()
        }
        _ if view.uno(seat) == Some(Uno::Safe) => format!("{name} is safe already"),
        2 if view.turn() != Some(seat) => {
            "with two cards, you can call only on your own turn".to_owned()
        }
        2 => "neither of your two cards can be played now".to_owned(),
        cards => format!("{name} holds {}, not two", count(cards, "card")),
    }
}

fn no_claim(scene: &Scene<'_>, seat: Seat, action: Action) -> String {
    let view = &scene.view;
    let card = scene.spelling().bluff();
    let forgot = |other| view.uno(other) == Some(Uno::Exposed);
    let someone_forgot = opponents(scene, seat).into_iter().any(forgot);
    let partner = view.partner(seat);
    let is_deflected = view.debt_card() == Some(card) && view.top() != card;
    let reason = match (action, view.draw_four_by()) {
        _ if view.place(seat).is_some() => "a player who has gone out makes no claims",
        (Action::ClaimUno, _) if someone_forgot && scene.is_latecomer(seat) => {
            "that was before you joined, or you have played or drawn since"
        }
        (Action::ClaimUno, _) if someone_forgot => "your chance ended when you last played or drew",
        (Action::ClaimUno, _) if partner.is_some_and(forgot) => PARTNERS,
        (Action::ClaimUno, _) => "no opponent can be caught without a UNO call",
        _ if view.card_set().bluff().is_none() => "this deck has no card that can be a bluff",
        _ if !view.rules().has_claims() => &format!("in this game a {card} is never a bluff"),
        (_, Some(player)) if player == seat => &format!("you played that {card} yourself"),
        (_, Some(player)) if Some(player) == partner => PARTNERS,
        (_, None) if is_deflected => {
            &format!("a {card} cannot be claimed once it has been deflected")
        }
        (_, Some(_)) => &format!("in this game only its victim may claim a {card}"),
        (_, None) => &format!("no {card} is open to a claim"),
    };
    reason.to_owned()
}
