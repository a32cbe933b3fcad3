//! Whether the rest of a reply leaves a command in doubt.

use super::Doubt;
use super::quote::{ends_a_sentence, start_of};
use super::remark::{Kind, Remark, not_sure};
use crate::cards::CardEffect;
use crate::game::Action;

use crate::language::{Language, text};
use crate::words::{Order, Request};

/// What to ask if the remark at `index` is in doubt. Talk and queries never are.
pub fn question(remarks: &[Remark<'_>], index: usize) -> Option<Doubt> {
    let command = &remarks[index];
    let Kind::Command(request) = &command.kind else {
        return None;
    };
    if is_harmless(request) {
        return None;
    }
    let ask = |objection: &Remark<'_>, is_withdrawn: bool| {
        let meant = command.action().filter(|_| !is_withdrawn);
        Some(Doubt {
            problem: not_sure(objection.text),
            meant: meant.map(Into::into),
        })
    };
    let before = &remarks[..index];
    let after = &remarks[index + 1..];
    // Whatever regret comes after `undo` is about the move that it takes back.
    let after = if *request == Request::Order(Order::Undo) {
        &[]
    } else {
        after
    };
    let is_about_the_seat = matches!(
        request,
        Request::Order(
            Order::Away(_) | Order::Back | Order::Stop | Order::Again | Order::Move(Action::Resign)
        )
    );
    if is_about_the_seat && let Some(neighbor) = prose_around(before, after) {
        let hint = text!("mail-seat-alone");
        return Some(not_sure(neighbor.text).without_hints().hint(hint).into());
    }
    if let Some(correction) = after.iter().find(|remark| takes_back(remark)) {
        return ask(correction, true);
    }
    let condition = before.iter().find(|remark| sets_a_condition(remark));
    let objection = condition.or_else(|| lead_in(before))?;
    ask(objection, objection.prose.withdraws())
}

/// What to ask about a reply in a language whose prose we cannot read. There a command counts only with nothing
/// beside it but courtesies and the call.
pub fn question_anything_more(remarks: &[Remark<'_>], language: Language) -> Option<Doubt> {
    let is_call = |remark: &Remark<'_>| remark.action() == Some(Action::CallUno);
    let is_weighty = |remark: &&Remark<'_>| matches!(&remark.kind, Kind::Command(request) if !is_harmless(request));
    let command = remarks
        .iter()
        .filter(is_weighty)
        .min_by_key(|remark| is_call(remark))?;
    // These are never offered, so a signature below would keep them from being obeyed at all.
    let is_about_the_seat = matches!(
        command.kind,
        Kind::Command(Request::Order(
            Order::Stop | Order::Away(_) | Order::Back | Order::Again
        ))
    );
    if is_about_the_seat
        && std::ptr::eq(command, &remarks[0])
        && remarks.iter().filter(is_weighty).count() == 1
    {
        return None;
    }
    let says_no = |text: &str| {
        text.split([' ', '，'])
            .any(|word| language.means(word, "no"))
    };
    let is_more = |remark: &&Remark<'_>| match remark.kind {
        Kind::Courtesy => false,
        Kind::Aside => takes_back(remark) || says_no(start_of(remark.text)),
        Kind::Command(_) => !std::ptr::eq(*remark, command) && !is_call(remark),
        Kind::Unclear(_) | Kind::Unfinished(_) | Kind::Chat => true,
    };
    let more = remarks.iter().find(is_more)?;
    let Kind::Command(request) = &command.kind else {
        return None;
    };
    Some(Doubt {
        problem: not_sure(more.text),
        meant: Some(request.clone().into()),
    })
}

/// Whether a remark may withdraw a move, in a language whose prose we cannot read. Any prose may.
pub fn may_take_back(remark: &Remark<'_>) -> bool {
    matches!(remark.kind, Kind::Chat) || takes_back(remark)
}

pub fn is_harmless(request: &Request) -> bool {
    matches!(
        request,
        Request::Query(_) | Request::Order(Order::Say(..) | Order::Language(_))
    )
}

/// `away`, `back` and the like are everyday words, so they count only apart from prose.
fn prose_around<'r, 'a>(
    before: &'r [Remark<'a>],
    after: &'r [Remark<'a>],
) -> Option<&'r Remark<'a>> {
    let neighbor = before
        .iter()
        .chain(after.first())
        .find(|remark| remark.is_prose());
    neighbor.or_else(|| after.iter().find(|remark| remark.prose.tells_of_absence()))
}

/// Whether a remark after a move corrects it, questions it or hedges it.
pub fn takes_back(remark: &Remark<'_>) -> bool {
    let prose = &remark.prose;
    match &remark.kind {
        Kind::Command(request) => matches!(request, Request::Order(Order::Undo | Order::Stop)),
        Kind::Unclear(_) | Kind::Unfinished(_) | Kind::Courtesy => false,
        Kind::Aside => prose.has_second_thought(),
        Kind::Chat => {
            prose.objects()
                || remark.text.to_lowercase().starts_with("no,")
                || (prose.names_a_face() && !is_name_or_address(remark.text))
        }
    }
}

/// "Alice Green", "12 Red Lion Street".
fn is_name_or_address(text: &str) -> bool {
    text.contains(' ')
        && !text
            .split(' ')
            .any(|word| word.starts_with(char::is_lowercase))
}

fn sets_a_condition(remark: &Remark<'_>) -> bool {
    let prose = &remark.prose;
    matches!(remark.kind, Kind::Chat)
        && (prose.questions_a_move() || prose.tells_of_absence() || prose.starts_with("if|unless"))
}

/// The remark right before a move, if the move may only be what it tells of or lists.
fn lead_in<'r, 'a>(before: &'r [Remark<'a>]) -> Option<&'r Remark<'a>> {
    let last = before
        .iter()
        .rfind(|remark| !matches!(remark.kind, Kind::Courtesy))?;
    let prose = &last.prose;
    let introduces = last.text.ends_with([':', '：']) && !prose.starts_with("my move");
    let is_half = !ends_a_sentence(last.text) && prose.would_change_what_follows();
    let leads_in = matches!(last.kind, Kind::Chat) && (introduces || is_half || prose.reports());
    leads_in.then_some(last)
}

/// Whether a move is one that a player has to wait their turn for.
pub fn takes_a_turn(action: Action) -> bool {
    matches!(action, Action::Play(_) | Action::Draw | Action::Pass)
}

/// Whether `second`, in the very next remark, can be a further move and not another choice.
pub fn may_follow(first: Action, second: &Remark<'_>, players: usize) -> bool {
    let is_listed = !second.text.starts_with(char::is_alphabetic);
    if is_listed || second.prose.has("sorry|oh|ah|ok|okay|well") {
        return false;
    }
    first == Action::Draw && second.action() == Some(Action::Pass)
        || brings_turn_back(first, players)
}

/// Whether the player goes again: after a Skip Everyone, or between two after a card with an effect.
pub fn brings_turn_back(action: Action, players: usize) -> bool {
    let Action::Play(play) = action else {
        return false;
    };
    play.card().effect() == CardEffect::SkipEveryone
        || players == 2 && play.card().effect() != CardEffect::None
}
