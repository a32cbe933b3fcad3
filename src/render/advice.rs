//! What a player can do now. It never points out a late call or a UNO claim: noticing is the game.

use super::standing::{nth, winners};
use super::style::{BOLD, card, paint};
use super::{OpenMoves, Reader, Situation, Voice};
use crate::cards::{Card, CardEffect, Face, Hand};
use crate::game::{Action, Play, Seat, Stacking, Uno};
use crate::hint::{Hint, Suggestion};
use crate::record::Scene;
use crate::text::{count, list};

/// The viewer's choices, in a sentence. Empty if there are none.
pub fn options(scene: &Scene<'_>) -> String {
    let moves = OpenMoves::of(scene.view);
    let cards = list(moves.cards.distinct().iter().map(card), "or");
    let or = |action, text: &'static str| if moves.allows(action) { text } else { "" };
    let or_claim = or(Action::ClaimDrawFour, ", or claim a bluff");
    let colors = crate::words::color_names(scene.view.card_set().side);
    match moves.situation {
        Situation::Waiting => String::new(),
        Situation::Placed(place) => format!("You came {}, and the others play on.", nth(place)),
        Situation::MayJumpIn => format!("You can jump in with {cards}."),
        Situation::KnockedOut => "You are out of this round.".to_owned(),
        Situation::NamesColor if scene.view.awaits_roulette() => {
            format!("Name a colour, and draw until it comes: choose {colors}.")
        }
        Situation::NamesColor => format!("Name the colour first: choose {colors}."),
        Situation::OwesUntil(hue) => {
            format!("You owe cards until a {hue} one comes: draw them{or_claim}.")
        }
        Situation::Owes(1) if moves.cards.is_empty() => "You owe a card: draw it.".to_owned(),
        Situation::Owes(1) => format!("You owe a card: pass it on with {cards}, or draw it."),
        Situation::HasDrawn => format!(
            "You can play the {cards} that you drew{}.",
            or(Action::Pass, ", or pass")
        ),
        Situation::Owes(owed) if moves.cards.is_empty() => {
            format!("You owe {owed} cards: draw them{or_claim}.")
        }
        Situation::Owes(owed) if scene.view.rules().deflect => {
            format!("You owe {owed} cards: pass them on with {cards}, or draw them{or_claim}.")
        }
        Situation::Owes(owed) => {
            format!("You owe {owed} cards: add {cards}, or draw them{or_claim}.")
        }
        Situation::MayPlay => format!("You can play {cards}{}.", or(Action::Draw, ", or draw")),
        Situation::StuckOnLastCard => "Only a number can be your last card, so draw.".to_owned(),
        Situation::MustDraw => "You have no card to play, so draw.".to_owned(),
    }
}

/// A play as we suggest it: with the call where one is due, so that copying it gets nobody caught.
pub fn with_call(scene: &Scene<'_>, play: Play) -> Action {
    let view = &scene.view;
    let has_called = view.viewer().and_then(|seat| view.uno(seat)) == Some(Uno::Safe);
    let calling = Action::Play(play.with_uno(true));
    if !has_called && view.allows(calling) {
        calling
    } else {
        Action::Play(play)
    }
}

/// What may be put on a debt, for someone who tried another card.
pub(super) fn stackable(scene: &Scene<'_>) -> Option<String> {
    let debt = scene.view.debt_card().filter(|_| scene.view.owed() > 0)?;
    let hue = scene.view.hue()?;
    let rules = scene.view.rules();
    let all = scene.view.deck().distinct();
    let kinds = all.of_color(hue.color).union(all.wilds()).iter();
    let answer = |card: Card| match (card.face(), rules.stacking) {
        (Face::Skip | Face::Reverse, _) => rules.deflect.then(|| format!("a {card}")),
        (face, _) if face.penalty() == 0 => None,
        (face, Stacking::Same | Stacking::Any) if face == debt.face() => Some(format!("a {face}")),
        (_, Stacking::Any) => Some(format!("a {card}")),
        (face, Stacking::Higher) => {
            (face.penalty() >= debt.face().penalty()).then(|| format!("a {face}"))
        }
        (_, Stacking::Off | Stacking::Same) => None,
    };
    let (deflecting, adding): (Vec<_>, Vec<_>) = kinds.partition(|card| card.face().penalty() == 0);
    let answers: Vec<_> = adding
        .into_iter()
        .chain(deflecting)
        .filter_map(answer)
        .collect();
    (!answers.is_empty()).then(|| list(answers, "or"))
}

/// One command of each kind that the viewer could run.
pub fn examples(scene: &Scene<'_>, voice: &Voice, seat: Seat) -> Vec<String> {
    let view = &scene.view;
    let longest = view.hand().longest_color();
    let play = view
        .plays()
        .find(|play| !play.card().names_color() || play.color() == longest);
    let several = view.plays().find(|play| play.card_count() > 1);
    let mut others = OpenMoves::of(*view).others;
    others.retain(|&action| !matches!(action, Action::Choose(color) if color != longest));
    let actions = play
        .into_iter()
        .chain(several)
        .map(|play| with_call(scene, play))
        .chain(others);
    actions
        .map(|action| voice.action(scene, seat, action))
        .collect()
}

/// How a finished game ended.
pub fn result(scene: &Scene<'_>) -> String {
    format!("The game is over, and {} won.", winners(scene))
}

/// The way to the next game. A refereed one is dealt by its host, at a shell.
pub(super) fn play_again(scene: &Scene<'_>) -> Hint {
    let rematch = if scene.refereed {
        Suggestion::uno("rematch")
    } else {
        Suggestion::words("rematch")
    };
    Hint::Command("To play again".to_owned(), rematch)
}

/// Whose turn it is, and the commands to run next.
pub fn next_step(scene: &Scene<'_>, voice: &Voice) -> String {
    let view = &scene.view;
    if scene.is_forked {
        let standstill = "The game has forked, and waits until that is settled.";
        return voice.width.wrap(&paint(BOLD, standstill), "", "");
    }
    let Some(turn) = view.turn() else {
        let result = voice.width.wrap(&paint(BOLD, result(scene)), "", "");
        return result + &voice.hint(&play_again(scene));
    };
    let mut sentences = vec![paint(
        BOLD,
        format_args!("It is {}'s turn.", scene.name(turn)),
    )];
    let open = OpenMoves::of(*view);
    sentences.push(match open.situation {
        Situation::MayPlay if !scene.is_spoken => "Cards with * can be played.".to_owned(),
        _ => options(scene),
    });
    if scene.is_spoken && open.would_bluff {
        sentences.push(format!("A {} would be a bluff.", scene.spelling().bluff()));
    }
    // Whoever owes the cards has been told so already.
    if let Some(player) = open.may_challenge
        && view.debt_card().is_none()
    {
        sentences.push(format!(
            "{}'s {} can still be claimed.",
            scene.name(player),
            scene.spelling().bluff()
        ));
    }
    sentences.retain(|sentence| !sentence.is_empty());
    let mut text = voice.width.fill(&sentences, " ", "", "");

    let moves = view
        .viewer()
        .map(|seat| examples(scene, voice, seat))
        .unwrap_or_default();
    if voice.reader == Reader::Shell {
        text.extend(hand_over(scene, voice, turn).map(|command| voice.suggest("", command)));
        text.extend(moves.iter().map(|command| format!("  {command}\n")));
    } else if !moves.is_empty() {
        let moves = list(moves.iter().map(|words| format!("\"{words}\"")), "or");
        text += &voice
            .width
            .wrap(&format!("Type a move, such as {moves}."), "", "  ");
    }
    text
}

/// The command that leads on to a turn which is not the viewer's.
fn hand_over(scene: &Scene<'_>, voice: &Voice, turn: Seat) -> Option<Suggestion> {
    let name = scene.name(turn).slug();
    let is_waiting = voice.player.as_ref().is_some_and(|own| *own != name);
    if scene.roster.computer(turn).is_some() {
        Some(Suggestion::uno("log").args(["--follow"]))
    } else if is_waiting && voice.uses_turn_files {
        Some(Suggestion::uno("export").args(["-o", "turn.uno"]))
    } else if is_waiting {
        Some(Suggestion::uno("wait"))
    } else if scene.view.viewer() != Some(turn) {
        Some(Suggestion::words("status").by(name))
    } else {
        None
    }
}

pub(super) fn hint(scene: &Scene<'_>, voice: &Voice, seat: Seat, action: Action) -> String {
    let advice = format!(
        "Try this: {}. {}",
        paint(BOLD, scene.spelling().spell(action)),
        reason(scene, seat, action)
    );
    let mut text = voice.width.wrap(&advice, "", "");
    if voice.reader == Reader::Shell {
        text += &voice.suggest("", scene.spelling().suggest_move(seat, action));
    }
    text
}

/// The plainest thing that speaks for a move.
pub(super) fn reason(scene: &Scene<'_>, seat: Seat, action: Action) -> String {
    match action {
        Action::Play(play) => reason_to_play(scene, seat, play),
        Action::Draw if !scene.view.playable().is_empty() => {
            "Your cards are worth more later.".to_owned()
        }
        Action::Draw if scene.view.is_stuck_on_last_card() => {
            "Only a number can be your last card.".to_owned()
        }
        Action::Choose(_) if scene.view.awaits_roulette() => {
            "That colour is likely to come soon.".to_owned()
        }
        Action::Draw if scene.view.debt_card().is_some() => {
            "You cannot pass the cards on.".to_owned()
        }
        Action::Draw => "You have no card to play.".to_owned(),
        Action::Pass => "The card is worth more later.".to_owned(),
        Action::Choose(color) => {
            format!(
                "You hold {} of that colour.",
                count(scene.view.hand().of_color(color).len(), "card")
            )
        }
        _ => "A hand that long seldom lacks a colour, so it looks like a bluff.".to_owned(),
    }
}

fn reason_to_play(scene: &Scene<'_>, seat: Seat, play: Play) -> String {
    let view = &scene.view;
    let played = play.card();
    let next = view.neighbor(seat, view.direction());
    let rest = play.cards().fold(view.hand(), Hand::without);
    let color = play.color();
    let stops = matches!(
        played.effect(),
        CardEffect::Skip
            | CardEffect::SkipEveryone
            | CardEffect::Reverse
            | CardEffect::Draw(_)
            | CardEffect::DrawToColor
    );
    if played.effect() == CardEffect::DiscardAll && !rest.of_color(color).is_empty() {
        format!(
            "You are rid of {} cards at once.",
            view.hand().of_color(color).len()
        )
    } else if rest.is_empty() && play.card_count() > 1 {
        "They are your last cards.".to_owned()
    } else if rest.is_empty() {
        "It is your last card.".to_owned()
    } else if view.owed() > 0
        && played.face() == Face::WildReverseDrawFour
        && view.active_players() == 2
    {
        "The debt stays yours, but you may add to it again.".to_owned()
    } else if view.owed() > 0 && matches!(played.face(), Face::Reverse | Face::WildReverseDrawFour)
    {
        let previous = view.neighbor(seat, view.direction().reversed());
        format!("It sends the debt back to {}.", scene.name(previous))
    } else if view.owed() > 0 {
        format!("It passes the debt on to {}.", scene.name(next))
    } else if let Some(other) = play.swap() {
        format!(
            "You give {} for {}'s {}.",
            count(rest.len(), "card"),
            scene.name(other),
            view.cards(other)
        )
    } else if view.rules().seven_zero && played.face() == Face::Number(0) {
        let giver = view.neighbor(seat, view.direction().reversed());
        format!(
            "You pass on {} and get {}'s {}.",
            count(rest.len(), "card"),
            scene.name(giver),
            view.cards(giver)
        )
    } else if play.card_count() > 1 {
        format!("You are rid of {} cards at once.", play.card_count())
    } else if stops && view.cards(next) <= 3 && view.partner(seat) != Some(next) {
        format!(
            "It holds back {}, who is down to {}.",
            scene.name(next),
            count(view.cards(next), "card")
        )
    } else if stops
        && view.active_players() == 2
        && view.rules().stacking == Stacking::Off
        && !(view.rules().deflect && played.face().penalty() > 0)
        && !played.is_wild()
    {
        "You get to move again.".to_owned()
    } else if view.playable().distinct().len() == 1 && !played.is_wild() {
        "It is the only card that you can play.".to_owned()
    } else if !rest.of_color(color).is_empty()
        && !matches!(
            played.effect(),
            CardEffect::Flip | CardEffect::Roulette | CardEffect::ShuffleHands
        )
    {
        format!(
            "You keep {} to follow it.",
            count(rest.of_color(color).len(), &format!("{} card", play.hue()))
        )
    } else if !played.is_wild()
        && !view.rules().needs_number_last()
        && played.effect() != CardEffect::Flip
        && !rest.wilds().is_empty()
    {
        "It saves your wild for the end.".to_owned()
    } else {
        "It won most often when the likely hands were played out.".to_owned()
    }
}
