//! What a player can do now. It never points out a late call or a UNO claim: noticing is the game.

use super::standing::names;
use super::style::{BOLD, card};
use super::{OpenMoves, Reader, Situation, Voice};
use crate::cards::{Card, Face};
use crate::game::{Action, Play, Seat, Stacking, Uno};
use crate::hint::{Hint, Suggestion};
use crate::language::{Joint, Text, color_names, nth, text};
use crate::record::Scene;

/// The viewer's choices, in a sentence, if there are any.
pub fn options(scene: &Scene<'_>) -> Option<Text> {
    let moves = OpenMoves::of(scene.view);
    let cards = Text::list(Joint::Or, moves.cards.distinct().iter().map(card));
    let claim = moves.allows(Action::ClaimDrawFour);
    let colors = color_names(scene.view.card_set().side);
    Some(match moves.situation {
        Situation::Waiting => return None,
        Situation::Placed(place) => text!("advice-placed", place = nth(place)),
        Situation::MayJumpIn => text!("advice-jump-in", cards),
        Situation::KnockedOut => text!("advice-knocked-out"),
        Situation::NamesColor if scene.view.awaits_roulette() => text!("advice-roulette", colors),
        Situation::NamesColor => text!("advice-name-color", colors),
        Situation::OwesUntil(color) => text!("advice-owe-until", color, claim),
        Situation::Owes(1) if moves.cards.is_empty() => text!("advice-owe-one"),
        Situation::Owes(1) => text!("advice-owe-one-or-pass", cards),
        Situation::HasDrawn => text!("advice-drawn", cards, pass = moves.allows(Action::Pass)),
        Situation::Owes(count) if moves.cards.is_empty() => text!("advice-owe", count, claim),
        Situation::Owes(count) if scene.view.rules().deflect => {
            text!("advice-owe-or-pass", count, cards, claim)
        }
        Situation::Owes(count) => text!("advice-owe-or-add", count, cards, claim),
        Situation::MayPlay => text!("advice-play", cards, draw = moves.allows(Action::Draw)),
        Situation::StuckOnLastCard => text!("advice-stuck"),
        Situation::MustDraw => text!("advice-draw"),
    })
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
pub(super) fn stackable(scene: &Scene<'_>) -> Option<Text> {
    let debt = scene.view.debt_card().filter(|_| scene.view.owed() > 0)?;
    let hue = scene.view.hue()?;
    let rules = scene.view.rules();
    let all = scene.view.deck().distinct();
    let kinds = all.of_color(hue.color).union(all.wilds()).iter();
    let answer = |card: Card| match (card.face(), rules.stacking) {
        (Face::Skip | Face::Reverse, _) => rules.deflect.then(|| text!("advice-any", card)),
        (face, _) if face.penalty() == 0 => None,
        (face, Stacking::Same | Stacking::Any) if face == debt.face() => {
            Some(text!("advice-any", card = face))
        }
        (_, Stacking::Any) => Some(text!("advice-any", card)),
        (face, Stacking::Higher) => {
            (face.penalty() >= debt.face().penalty()).then(|| text!("advice-any", card = face))
        }
        (_, Stacking::Off | Stacking::Same) => None,
    };
    let (deflecting, adding): (Vec<_>, Vec<_>) = kinds.partition(|card| card.face().penalty() == 0);
    let answers: Vec<_> = adding
        .into_iter()
        .chain(deflecting)
        .filter_map(answer)
        .collect();
    (!answers.is_empty()).then(|| Text::list(Joint::Or, answers))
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
pub fn result(scene: &Scene<'_>) -> Text {
    let winners = scene.view.winners();
    text!(
        "advice-result",
        count = winners.clone().count(),
        players = names(scene, winners)
    )
}

/// The way to the next game. A refereed one is dealt by its host, at a shell.
pub(super) fn play_again(scene: &Scene<'_>) -> Hint {
    let rematch = if scene.refereed {
        Suggestion::uno("rematch")
    } else {
        Suggestion::words("rematch")
    };
    Hint::Command(text!("advice-play-again"), rematch)
}

/// Whose turn it is, and the commands to run next.
pub fn next_step(scene: &Scene<'_>, voice: &Voice) -> String {
    let view = &scene.view;
    if scene.is_forked {
        return voice.wrap(text!("advice-forked").styled(BOLD), "", "");
    }
    let Some(turn) = view.turn() else {
        return voice.wrap(result(scene).styled(BOLD), "", "") + &voice.hint(&play_again(scene));
    };
    let mut sentences = vec![text!("advice-turn", player = scene.name(turn)).styled(BOLD)];
    let open = OpenMoves::of(*view);
    sentences.extend(match open.situation {
        Situation::MayPlay if !scene.is_spoken => Some(text!("advice-starred")),
        _ => options(scene),
    });
    let card = scene.spelling().bluff();
    if scene.is_spoken && open.would_bluff {
        sentences.push(text!("advice-bluff", card));
    }
    // Whoever owes the cards has been told so already.
    if let Some(player) = open.may_challenge
        && view.debt_card().is_none()
    {
        sentences.push(text!("advice-claimable", player = scene.name(player), card));
    }
    let mut text = voice.width.fill(&voice.say_each(sentences), " ", "", "");
    let moves = view
        .viewer()
        .map(|seat| examples(scene, voice, seat))
        .unwrap_or_default();
    if voice.reader == Reader::Shell {
        text.extend(hand_over(scene, voice, turn).map(|command| voice.suggest("", command)));
        text.extend(moves.iter().map(|command| format!("  {command}\n")));
    } else if !moves.is_empty() {
        let quoted = moves.iter().map(|words| text!("terms-quoted", words));
        text += &voice.wrap(
            text!("advice-type", moves = Text::list(Joint::Or, quoted)),
            "",
            "  ",
        );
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
