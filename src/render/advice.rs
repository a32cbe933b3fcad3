//! What a player can do now. It never points out a late call or a UNO claim: noticing is the game.

use super::standing::{nth, winners};
use super::style::{BOLD, card, paint};
use super::{OpenMoves, Reader, Situation, Voice};
use crate::cards::{Card, Face, Hand};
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
    match moves.situation {
        Situation::Waiting => String::new(),
        Situation::Placed(place) => format!("You came {}, and the others play on.", nth(place)),
        Situation::MayJumpIn => format!("You can jump in with {cards}."),
        Situation::NamesColor => {
            "Name the colour first: choose red, yellow, green or blue.".to_owned()
        }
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
    let debt = scene.view.debt_card()?;
    let color = scene.view.color()?;
    let rules = scene.view.rules();
    let draw_four = "a Wild Draw 4".to_owned();
    let mut answers = match rules.stacking {
        Stacking::Off => Vec::new(),
        Stacking::Same => vec![format!("a {}", debt.face())],
        Stacking::Any if debt.is_wild() => vec![format!("a {color} Draw 2"), draw_four],
        Stacking::Any => vec!["a Draw 2".to_owned(), draw_four],
    };
    if rules.deflect {
        answers.extend([format!("a {color} Skip"), format!("a {color} Reverse")]);
    }
    (!answers.is_empty()).then(|| list(answers, "or"))
}

/// One command of each kind that the viewer could run.
pub fn examples(scene: &Scene<'_>, voice: &Voice, seat: Seat) -> Vec<String> {
    let view = &scene.view;
    let longest = view.hand().longest_color();
    let play = view
        .plays()
        .find(|play| !play.card().is_wild() || play.color() == longest);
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
        Situation::MayPlay => "Cards with * can be played.".to_owned(),
        _ => options(scene),
    });
    // Whoever owes the cards has been told so already.
    if let Some(player) = open.may_challenge
        && view.owed() == 0
    {
        sentences.push(format!(
            "{}'s Wild Draw 4 can still be claimed.",
            scene.name(player)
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
        paint(BOLD, scene.roster.spell(action)),
        reason(scene, seat, action)
    );
    let mut text = voice.width.wrap(&advice, "", "");
    if voice.reader == Reader::Shell {
        text += &voice.suggest("", scene.roster.suggest_move(seat, action));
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
        Action::Draw if scene.view.owed() > 0 => "You cannot pass the cards on.".to_owned(),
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
        played.face(),
        Face::Skip | Face::Reverse | Face::DrawTwo | Face::WildDrawFour
    );
    if rest.is_empty() && play.card_count() > 1 {
        "They are your last cards.".to_owned()
    } else if rest.is_empty() {
        "It is your last card.".to_owned()
    } else if view.owed() > 0 && played.face() == Face::Reverse {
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
        && !(view.rules().deflect && played.face() == Face::DrawTwo)
        && !played.is_wild()
    {
        "You get to move again.".to_owned()
    } else if view.playable().distinct().len() == 1 && !played.is_wild() {
        "It is the only card that you can play.".to_owned()
    } else if !rest.of_color(color).is_empty() {
        format!(
            "You keep {} to follow it.",
            count(rest.of_color(color).len(), &format!("{color} card"))
        )
    } else if !played.is_wild()
        && !view.rules().needs_number_last()
        && (rest.contains(Card::WILD) || rest.contains(Card::WILD_DRAW_FOUR))
    {
        "It saves your wild for the end.".to_owned()
    } else {
        "It won most often when the likely hands were played out.".to_owned()
    }
}
