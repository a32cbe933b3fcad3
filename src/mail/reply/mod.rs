//! Finding the commands in a reply. `quote` leaves the player's own lines, `remark` reads each
//! alone, and `doubt` weighs them together. In doubt nothing is done, and the player is asked.

mod doubt;
mod heading;
mod quote;
mod remark;
#[cfg(test)]
mod tests;

pub use self::doubt::takes_a_turn;
use self::doubt::{is_harmless, may_follow, question};
use self::quote::{MOST_LINES, own_lines, start_of};
use self::remark::{Kind, Remark, not_sure, remarks};
use crate::game::Action;
use crate::mail::token::Token;
use crate::problem::{Code, Problem, Result};
use crate::text::quoted;
use crate::words::{Order, Parser, Request};

/// How many commands of one reply are run.
const MOST_COMMANDS: usize = 10;

/// The commands of a reply, and what to ask about the rest.
pub struct Reply {
    pub requests: Vec<Request>,
    pub near_miss: Option<Problem>,
    /// The move that the near miss is about, if it names one.
    pub doubted: Option<Action>,
}

pub fn read(text: &str, subject: &str, parser: &Parser<'_>) -> Reply {
    let mut remarks = remarks(&own_lines(text), parser);
    remarks.truncate(MOST_LINES);
    drop_repeated_move(&mut remarks);
    if let Err(problem) = check_for_doubt(&remarks).and_then(|()| check_moves(&remarks, parser)) {
        return Reply {
            requests: Vec::new(),
            near_miss: Some(problem),
            doubted: remarks.iter().find_map(Remark::action),
        };
    }
    let seat_word = seat_word_in_prose(&remarks, parser);
    let mut reply = commands(remarks, parser);
    if reply.requests.is_empty() && reply.near_miss.is_none() {
        reply.near_miss = move_in_subject(subject, parser).or(seat_word);
    }
    reply
}

/// The commands up to the first unclear line. If there is one, only harmless ones are kept, since
/// it may be a correction.
fn commands(remarks: Vec<Remark<'_>>, parser: &Parser<'_>) -> Reply {
    let mut requests = Vec::new();
    let mut near_miss = None;
    let mut doubted = None;
    for remark in remarks {
        match remark.kind {
            Kind::Command(_) if requests.len() == MOST_COMMANDS => {
                near_miss = Some(Code::InvalidAction.because(
                    format!("One mail can hold {MOST_COMMANDS} commands."),
                    "Send the rest in another.",
                ));
            }
            Kind::Command(request) => requests.push(request),
            Kind::Unfinished(unfinished) => {
                requests.retain(is_harmless);
                near_miss = Some(unfinished.problem());
                break;
            }
            Kind::Unclear(problem) => {
                requests.retain(is_harmless);
                near_miss = Some(problem);
                doubted = parser.mentioned_move(start_of(remark.text));
                break;
            }
            Kind::Courtesy | Kind::Aside | Kind::Chat => {}
        }
    }
    Reply {
        requests,
        near_miss,
        doubted,
    }
}

/// "I can't go. I'll draw." is one move.
fn drop_repeated_move(remarks: &mut Vec<Remark<'_>>) {
    remarks.dedup_by(|second, first| {
        let is_same = first.action().is_some() && first.action() == second.action();
        // Two Skips in the same words are two moves.
        let is_second_card = first.text == second.text && first.action() != Some(Action::Draw);
        is_same && !is_second_card
    });
}

fn check_for_doubt(remarks: &[Remark<'_>]) -> Result<()> {
    for index in 0..remarks.len() {
        if let Some(problem) = question(remarks, index) {
            return Err(problem);
        }
    }
    Ok(())
}

/// Refuses two moves that cannot both be meant.
fn check_moves(remarks: &[Remark<'_>], parser: &Parser<'_>) -> Result<()> {
    let players = parser.roster.iter().count();
    let mut turns = Vec::new();
    for (index, remark) in remarks.iter().enumerate() {
        if let Some(action) = remark.action().filter(|&action| takes_a_turn(action)) {
            turns.push((index, action));
        }
    }
    for (&(first, action), &(second, _)) in turns.iter().zip(turns.iter().skip(1)) {
        let between = &remarks[first + 1..second];
        let is_run = between.iter().all(|remark| {
            matches!(remark.kind, Kind::Command(_)) || remark.prose.ends_with("then|thanks")
        });
        if !is_run || !may_follow(action, &remarks[second], players) {
            return Err(Code::InvalidAction.because(
                format!(
                    "You wrote both {} and {}.",
                    quoted(remarks[first].text),
                    quoted(remarks[second].text)
                ),
                "Reply with just the one that you want.",
            ));
        }
    }
    Ok(())
}

/// "Please stop sending me these". It is only pointed out, and holds up no move in the same mail.
fn seat_word_in_prose(remarks: &[Remark<'_>], parser: &Parser<'_>) -> Option<Problem> {
    let mut prose = remarks
        .iter()
        .filter(|remark| remark.is_prose() && !remark.prose.withdraws());
    prose.find_map(|remark| {
        let word = parser.mentioned_seat_word(start_of(remark.text))?;
        Some(not_sure(remark.text, Some(&word)))
    })
}

/// A subject is carried from reply to reply, so a move in it is only pointed out.
fn move_in_subject(subject: &str, parser: &Parser<'_>) -> Option<Problem> {
    // Our own subject ends in the game's number, and that of a link in a token.
    let is_ours = |word: &&str| word.starts_with('#') || Token::find_all(word).next().is_some();
    let words: Vec<_> = start_of(subject).split_whitespace().collect();
    let last_of_ours = words.iter().rposition(is_ours);
    let added = words[last_of_ours.map_or(0, |index| index + 1)..].join(" ");
    let without_token = words
        .iter()
        .filter(|word| Token::find_all(word).next().is_none());
    let whole = without_token.copied().collect::<Vec<_>>().join(" ");
    let mut pieces = whole
        .split([':', '[', ']', '(', ')'])
        .chain([added.as_str()]);
    let action = pieces.find_map(|piece| match parser.parse(piece) {
        Ok(Request::Order(Order::Move(action))) if action != Action::CallUno => Some(action),
        _ => None,
    })?;
    Some(Code::InvalidAction.because(
        "Your move is only in the subject, where it does not count.",
        format!(
            "Write {} in the mail itself.",
            quoted(&parser.roster.spell(action))
        ),
    ))
}
