//! A hint, and the plainest thing that speaks for its move.

use super::style::BOLD;
use super::{Reader, Voice};
use crate::cards::{CardEffect, Face, Hand};
use crate::game::{Action, Play, Seat, Stacking};
use crate::language::{Text, text};
use crate::record::Scene;

pub fn hint(scene: &Scene<'_>, voice: &Voice, seat: Seat, action: Action) -> String {
    let advice = text!(
        "review-try",
        action = scene.spelling().show(action).styled(BOLD)
    );
    let mut text = voice.wrap(advice.then(reason(scene, seat, action)), "", "");
    if voice.reader == Reader::Shell {
        text += &voice.suggest("", scene.spelling().suggest_move(seat, action));
    }
    text
}

pub fn reason(scene: &Scene<'_>, seat: Seat, action: Action) -> Text {
    let view = &scene.view;
    match action {
        Action::Play(play) => reason_to_play(scene, seat, play),
        Action::Draw if !view.playable().is_empty() => text!("review-keep-cards"),
        Action::Draw if view.is_stuck_on_last_card() => text!("review-number-last"),
        Action::Draw if view.debt_card().is_some() => text!("review-cannot-pass-on"),
        Action::Draw => text!("review-no-card"),
        Action::Pass => text!("review-keep-card"),
        Action::Choose(_) if view.awaits_roulette() => text!("review-comes-soon"),
        Action::Choose(color) => text!(
            "review-hold-color",
            count = view.hand().of_color(color).len()
        ),
        Action::CallUno | Action::ClaimUno | Action::ClaimDrawFour | Action::Resign => {
            text!("review-looks-like-bluff")
        }
    }
}

fn reason_to_play(scene: &Scene<'_>, seat: Seat, play: Play) -> Text {
    let (view, rules) = (&scene.view, scene.view.rules());
    let played = play.card();
    let next = view.neighbor(seat, view.direction());
    let previous = view.neighbor(seat, view.direction().reversed());
    let rest = play.cards().fold(view.hand(), Hand::without);
    let followers = rest.of_color(play.color()).len();
    let is_duel = view.active_players() == 2;
    let stops = matches!(
        played.effect(),
        CardEffect::Skip
            | CardEffect::SkipEveryone
            | CardEffect::Reverse
            | CardEffect::Draw(_)
            | CardEffect::DrawToColor
    );
    let can_be_answered =
        rules.stacking != Stacking::Off || rules.deflect && played.face().penalty() > 0;
    let changes_all = matches!(
        played.effect(),
        CardEffect::Flip | CardEffect::Roulette | CardEffect::ShuffleHands
    );
    let trade = |id, other| {
        text!(
            id,
            count = rest.len(),
            player = scene.name(other),
            theirs = view.cards(other)
        )
    };
    if played.effect() == CardEffect::DiscardAll && followers > 0 {
        text!("review-rid-of", count = followers + 1)
    } else if rest.is_empty() {
        text!("review-last-cards", count = play.card_count())
    } else if view.owed() > 0 && played.face() == Face::WildReverseDrawFour && is_duel {
        text!("review-debt-stays")
    } else if view.owed() > 0 && matches!(played.face(), Face::Reverse | Face::WildReverseDrawFour)
    {
        text!("review-debt-back", player = scene.name(previous))
    } else if view.owed() > 0 {
        text!("review-debt-on", player = scene.name(next))
    } else if let Some(other) = play.swap() {
        trade("review-swap", other)
    } else if rules.seven_zero && played.face() == Face::Number(0) {
        trade("review-rotate", previous)
    } else if play.card_count() > 1 {
        text!("review-rid-of", count = play.card_count())
    } else if stops && view.cards(next) <= 3 && view.partner(seat) != Some(next) {
        text!(
            "review-holds-back",
            player = scene.name(next),
            count = view.cards(next)
        )
    } else if stops && is_duel && !can_be_answered && !played.is_wild() {
        text!("review-move-again")
    } else if view.playable().distinct().len() == 1 && !played.is_wild() {
        text!("review-only-card")
    } else if followers > 0 && !changes_all {
        text!("review-followers", count = followers, color = play.hue())
    } else if !played.is_wild()
        && !rules.needs_number_last()
        && played.effect() != CardEffect::Flip
        && !rest.wilds().is_empty()
    {
        text!("review-saves-wild")
    } else {
        text!("review-won-most")
    }
}
