//! Why a move was refused, and what would work.

use super::{advice, opponents, options};
use crate::cards::Face;
use crate::game::{Action, DrawFour, Play, Refusal, Seat, Uno};
use crate::hint::{Hint, Suggestion};
use crate::language::{Joint, Text, color_names, text};
use crate::problem::{Code, Problem};
use crate::record::Scene;

pub fn refusal(scene: &Scene<'_>, seat: Seat, action: Action, refusal: Refusal) -> Problem {
    let view = &scene.view;
    let player = scene.name(seat);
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
            text!("refusal-public", player),
            text!("refusal-public-hint"),
        );
    }
    match refusal {
        Refusal::NoSuchSeat => {
            Code::UnknownPlayer.because(text!("refusal-no-seat"), text!("refusal-no-seat-hint"))
        }
        Refusal::NoSwap => {
            Code::InvalidAction.because(text!("refusal-no-swap"), text!("typed-leave-name-out"))
        }
        Refusal::NoMultiples => Code::InvalidAction.because(
            text!("refusal-no-multiples"),
            text!("refusal-no-multiples-hint"),
        ),
        Refusal::GameOver => game_over(scene),
        Refusal::PlayerLeft if view.is_out(seat) => {
            Code::PlayerLeft.because(text!("refusal-out", player), text!("refusal-out-hint"))
        }
        Refusal::PlayerLeft => Code::PlayerLeft
            .saying(text!("refusal-resigned", player))
            .suggest(
                text!("refusal-resigned-hint"),
                Suggestion::words("status").by(player.slug()),
            ),
        Refusal::NotYourTurn => {
            with_choices(Code::NotYourTurn.saying(not_your_turn(scene, seat, play)))
        }
        Refusal::CardNotHeld => with_choices(Code::CardNotHeld.saying(not_held(scene, seat, play))),
        Refusal::CardNotPlayable => {
            with_choices(Code::CardNotPlayable.saying(not_playable(scene, play)))
        }
        Refusal::TargetNeeded => target_needed(scene, seat, play),
        Refusal::CannotDraw => with_choices(Code::CannotDraw.saying(match view.color() {
            None => text!("refusal-draw-before-color"),
            Some(_) if view.has_drawn() => text!("refusal-draw-twice"),
            Some(_) => text!("refusal-draw-must-play"),
        })),
        Refusal::CannotPass if view.has_drawn() => {
            with_choices(Code::CannotPass.saying(text!("refusal-pass-must-play")))
        }
        Refusal::CannotPass => with_choices(Code::CannotPass.saying(text!("refusal-pass"))),
        Refusal::CannotChoose => with_choices(
            Code::CannotChoose.because(text!("refusal-choose"), text!("refusal-choose-hint")),
        ),
        Refusal::CannotCall => {
            let problem = Code::CannotCall.saying(no_call(scene, seat, action));
            let Some(play) = play else {
                return problem.hint(text!("refusal-call-hint"));
            };
            let silent = Action::Play(play.with_uno(false));
            problem.suggest(
                text!("refusal-call-leave-out"),
                scene.spelling().suggest_move(seat, silent),
            )
        }
        Refusal::NothingToClaim => with_choices(
            Code::NothingToClaim
                .because(no_claim(scene, seat, action), text!("refusal-claim-hint")),
        ),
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
        .because(super::result(scene), text!("refusal-thanks"))
        .with_hints(vec![advice::play_again(scene)])
}

/// What `seat` can do instead.
fn choices(scene: &Scene<'_>, seat: Seat) -> Vec<Hint> {
    match (options(scene), scene.view.turn()) {
        (Some(options), _) => vec![Hint::Text(options.inert())],
        (None, Some(turn)) if turn != seat => vec![
            Hint::Text(text!("refusal-wait", player = scene.name(turn))),
            Hint::Command(
                "".into(),
                Suggestion::uno("wait").by(scene.name(seat).slug()),
            ),
        ],
        (None, _) => vec![Hint::Text(text!("refusal-look-first"))],
    }
}

fn not_your_turn(scene: &Scene<'_>, seat: Seat, play: Option<Play>) -> Text {
    let player = scene.name(seat);
    if scene.view.place(seat).is_some() {
        return text!("refusal-gone-out", player);
    }
    let other = scene.name(scene.view.turn().unwrap_or(seat));
    let message = text!("refusal-turn", other, player);
    match play.filter(|_| scene.view.rules().jump_in) {
        Some(play) if play.card_count() > 1 => message.then(text!("refusal-jump-in-single")),
        Some(_) => message.then(text!("refusal-jump-in")),
        None => message,
    }
}

fn target_needed(scene: &Scene<'_>, seat: Seat, play: Option<Play>) -> Problem {
    let others = opponents(scene, seat);
    let players = Text::list(Joint::Or, others.iter().map(|&other| scene.name(other)));
    let named = play.and_then(Play::swap);
    let card = play.map_or(Face::Number(7), |play| play.card().face());
    let partner = named.is_some() && named == scene.view.partner(seat);
    let problem = Code::TargetNeeded.saying(text!("refusal-target", card, partner));
    let Some(play) = play else { return problem };
    let example = advice::with_call(scene, play.with_swap(others.first().copied()));
    problem.suggest(
        text!("refusal-target-hint", players),
        scene.spelling().suggest_move(seat, example),
    )
}

fn not_held(scene: &Scene<'_>, seat: Seat, play: Option<Play>) -> Text {
    let player = scene.name(seat);
    let hand = scene.view.hand();
    let mut rest = hand;
    for card in play.into_iter().flat_map(Play::cards) {
        if card.side() != scene.view.card_set().side {
            let side = card.side().other();
            return text!(
                "refusal-other-side",
                side = side.name(),
                colors = color_names(side)
            );
        }
        if !rest.contains(card) {
            return text!(
                "refusal-not-held",
                player,
                card,
                further = hand.contains(card)
            );
        }
        rest = rest.without(card);
    }
    text!("refusal-not-that-card", player)
}

fn not_playable(scene: &Scene<'_>, play: Option<Play>) -> Text {
    let view = &scene.view;
    let (top, count) = (view.top(), view.owed());
    let cards: Vec<_> = play.into_iter().flat_map(Play::cards).collect();
    let card = cards.first().copied().unwrap_or(top);
    let Some(color) = view.hue() else {
        return text!("refusal-play-before-color", card);
    };
    let is_strict_bluff = card.face().can_be_bluff()
        && view.rules().draw_four == DrawFour::Strict
        && view.would_bluff();
    match advice::stackable(scene) {
        _ if view.is_stuck_on_last_card() => text!("refusal-last-card", card),
        _ if view.has_drawn() && cards.len() > 1 => text!("refusal-drawn-alone"),
        _ if view.has_drawn() => text!("refusal-not-drawn", card),
        _ if is_strict_bluff => text!("refusal-strict", card, color),
        Some(answers) if count > 0 => text!("refusal-no-answer", card, count, answers),
        None if view.owed_until().is_some() => text!("refusal-nothing-answers", top),
        None if count > 0 => text!("refusal-cards-owed", count),
        _ if cards.len() > 1 => text!("refusal-first-of-several", card),
        _ if top.is_wild() => text!("refusal-named-color", card, color, top),
        _ => text!("refusal-no-match", card, top, color, face = top.face()),
    }
}

fn no_call(scene: &Scene<'_>, seat: Seat, action: Action) -> Text {
    let view = &scene.view;
    let (player, held) = (scene.name(seat), view.cards(seat));
    let leaves = |played| text!("refusal-call-leaves", count = held.saturating_sub(played));
    let reason = match (action, held) {
        (Action::Play(play), _) if play.card_count() > 1 => return leaves(play.card_count()),
        (Action::Play(play), _) if play.card().face() == Face::DiscardAll => {
            return leaves(view.hand().of_color(play.color()).len());
        }
        (_, 0) => "out",
        (_, 1) if action != Action::CallUno => "last",
        _ if view.uno(seat) == Some(Uno::Safe) => "safe",
        (_, 2) if view.turn() != Some(seat) => "turn",
        (_, 2) => "unplayable",
        _ => return text!("refusal-call-holds", player, count = held),
    };
    text!("refusal-call", reason, player)
}

fn no_claim(scene: &Scene<'_>, seat: Seat, action: Action) -> Text {
    let view = &scene.view;
    let card = scene.spelling().bluff();
    let forgot = |other| view.uno(other) == Some(Uno::Exposed);
    let someone_forgot = opponents(scene, seat).into_iter().any(forgot);
    let partner = view.partner(seat);
    let is_deflected = view.debt_card() == Some(card) && view.top() != card;
    let reason = match (action, view.draw_four_by()) {
        _ if view.place(seat).is_some() => "out",
        (Action::ClaimUno, _) if someone_forgot && scene.is_latecomer(seat) => "latecomer",
        (Action::ClaimUno, _) if someone_forgot => "late",
        (Action::ClaimUno, _) if partner.is_some_and(forgot) => "partners",
        (Action::ClaimUno, _) => "all-called",
        _ if view.card_set().bluff().is_none() => "deck",
        _ if !view.rules().has_claims() => "no-bluffs",
        (_, Some(player)) if player == seat => "own",
        (_, Some(player)) if Some(player) == partner => "partners",
        (_, None) if is_deflected => "deflected",
        (_, Some(_)) => "victim",
        (_, None) => "none",
    };
    text!("refusal-claim", reason, card)
}
