//! Finding the commands in a reply. `quote` leaves the player's own lines, `remark` reads each
//! alone, and `doubt` weighs them together. In doubt nothing is done, and the player is asked.

mod doubt;
mod heading;
mod quote;
mod remark;
#[cfg(test)]
mod tests;

pub use self::doubt::takes_a_turn;
use self::doubt::{
    brings_turn_back, is_harmless, may_follow, may_take_back, question, question_anything_more,
    takes_back,
};
use self::quote::{MOST_LINES, own_lines, start_of};
use self::remark::{Kind, Remark, remarks, take_offer};
use crate::game::Action;
use crate::language::{quote, text};
use crate::mail::token::Token;
use crate::problem::{Code, Problem};
use crate::words::{Order, Parsed, Parser, Request};

/// How many commands of one reply are run.
const MOST_COMMANDS: usize = 10;
const MOST_SIGNATURE_LINES: usize = 20;

/// The commands of a reply, and what to ask about the rest.
#[derive(Default)]
pub struct Reply {
    pub requests: Vec<Request>,
    pub doubt: Option<Doubt>,
    /// Whether it may be about a move in an earlier mail: "No wait!"
    pub has_regret: bool,
    /// The moves of earlier mails that this one has withdrawn.
    pub withdrawn: Vec<Action>,
    /// Digests of the lines that we cannot read, in a language other than English.
    pub prose: Vec<String>,
}

/// Why nothing was done, and what may have been meant.
pub struct Doubt {
    pub problem: Problem,
    pub meant: Option<Parsed>,
}

impl From<Problem> for Doubt {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            meant: None,
        }
    }
}

impl Doubt {
    fn about(self, meant: Option<Parsed>) -> Self {
        Self { meant, ..self }
    }

    fn between(first: &str, second: &str, meant: Action) -> Self {
        let message = text!("mail-both", first = quote(first), second = quote(second));
        Self::from(Code::InvalidAction.because(message, text!("mail-both-hint")))
            .about(Some(meant.into()))
    }
}

/// `offer` is what the letter that is answered asked the player whether they meant, with the
/// [prose](Reply::prose) of the reply that it asked about.
pub fn read(
    text: &str,
    subject: &str,
    offer: Option<&(Parsed, &[String])>,
    parser: &Parser<'_>,
) -> Reply {
    let text = quote::mend_tap(text);
    let mut remarks = remarks(&own_lines(&text), parser);
    remarks.truncate(MOST_LINES);
    let prose = remarks.iter().filter(|_| !parser.language.is_english());
    let prose = prose
        .filter_map(Remark::prose_digest)
        .take(MOST_SIGNATURE_LINES)
        .collect();
    if let Some((offer, earlier_prose)) = offer {
        take_offer(&mut remarks, offer, parser);
        // A signature is under the answer too, and must not be asked about for ever.
        if remarks.iter().any(|remark| remark.accepts(offer)) {
            remarks.retain(|remark| {
                remark
                    .prose_digest()
                    .is_none_or(|line| !earlier_prose.contains(&line))
            });
        }
    }
    drop_repeated_move(&mut remarks);
    let (has_regret, doubt) = if parser.language.is_english() {
        let doubt = (0..remarks.len()).find_map(|index| question(&remarks, index));
        (remarks.iter().any(takes_back), doubt)
    } else {
        (
            remarks.iter().any(may_take_back),
            question_anything_more(&remarks, parser.language),
        )
    };
    let mut reply = match doubt.or_else(|| rival_moves(&remarks, parser)) {
        Some(doubt) => Reply {
            doubt: Some(with_correction(doubt, remarks)),
            ..Reply::default()
        },
        None => commands(remarks),
    };
    if reply.requests.is_empty() && reply.doubt.is_none() {
        reply.doubt = move_in_subject(subject, parser);
    }
    Reply {
        has_regret,
        prose,
        ..reply
    }
}

/// A move that was withdrawn may have been replaced further down: "Red 5. No wait. I meant the skip."
fn with_correction(doubt: Doubt, remarks: Vec<Remark<'_>>) -> Doubt {
    let correction = remarks
        .into_iter()
        .rev()
        .find_map(|remark| match remark.kind {
            Kind::Unclear(doubt) => doubt.meant,
            _ => None,
        });
    Doubt {
        meant: correction.or(doubt.meant),
        ..doubt
    }
}

impl Reply {
    fn turns(&self) -> Vec<Action> {
        let turn = |request: &Request| match *request {
            Request::Order(Order::Move(action)) if takes_a_turn(action) => Some(action),
            _ => None,
        };
        self.requests.iter().filter_map(turn).collect()
    }

    /// Two replies to one letter, as one. The later may repeat the earlier, add to it or correct it.
    pub fn followed_by(mut self, mut later: Self, parser: &Parser<'_>) -> Self {
        let (first, second) = (self.turns(), later.turns());
        let is_correction = match (first.last(), second.first()) {
            (None, _) if later.has_regret && later.requests.is_empty() => {
                self.requests.contains(&Action::Resign.into())
            }
            (None, _) | (Some(Action::Draw), Some(Action::Pass)) => false,
            _ if first == second => {
                later
                    .requests
                    .retain(|request| !self.requests.contains(request));
                false
            }
            (Some(&first), Some(&second)) => {
                if brings_turn_back(first, parser.roster.len()) {
                    later.requests.retain(is_harmless);
                    later.doubt = Some(Doubt::between(
                        &parser.language.say(parser.spelling().show(first)),
                        &parser.language.say(parser.spelling().show(second)),
                        second,
                    ));
                }
                true
            }
            (Some(_), None) => later.has_regret || later.doubt.is_some(),
        };
        let undo = Request::Order(Order::Undo);
        if is_correction {
            // An earlier take-back is of a move that was made already, so the new move still needs it.
            self.requests
                .retain(|request| is_harmless(request) || *request == undo && !second.is_empty());
            self.withdrawn.extend(first);
        }
        if is_correction || self.requests.contains(&undo) {
            later.requests.retain(|request| *request != undo);
        }
        self.requests.extend(later.requests);
        self.requests.truncate(MOST_COMMANDS);
        let doubt = later.doubt.or(self
            .doubt
            .filter(|_| second.is_empty() && !later.has_regret));
        Self {
            doubt,
            has_regret: self.has_regret || later.has_regret,
            ..self
        }
    }
}

/// The commands up to the first unclear line. If there is one, only harmless ones are kept, since
/// it may be a correction.
fn commands(remarks: Vec<Remark<'_>>) -> Reply {
    let mut reply = Reply::default();
    for remark in remarks {
        let doubt = match remark.kind {
            Kind::Command(_) if reply.requests.len() == MOST_COMMANDS => {
                let problem = Code::InvalidAction.because(
                    text!("mail-most-commands", count = MOST_COMMANDS),
                    text!("mail-most-commands-hint"),
                );
                reply.doubt = Some(problem.into());
                continue;
            }
            Kind::Command(request) => {
                reply.requests.push(request);
                continue;
            }
            Kind::Courtesy | Kind::Aside | Kind::Chat => continue,
            Kind::Unfinished(unfinished) => {
                Doubt::from(unfinished.problem()).about(Some(Parsed::Unfinished(unfinished)))
            }
            Kind::Unclear(doubt) => doubt,
        };
        reply.requests.retain(is_harmless);
        reply.doubt = Some(doubt);
        break;
    }
    reply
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

/// Two moves that cannot both be meant.
fn rival_moves(remarks: &[Remark<'_>], parser: &Parser<'_>) -> Option<Doubt> {
    let players = parser.roster.iter().count();
    let mut turns = Vec::new();
    for (index, remark) in remarks.iter().enumerate() {
        if let Some(action) = remark.action().filter(|&action| takes_a_turn(action)) {
            turns.push((index, action));
        }
    }
    for (&(first, action), &(second, later)) in turns.iter().zip(turns.iter().skip(1)) {
        let between = &remarks[first + 1..second];
        let is_run = between.iter().all(|remark| {
            matches!(remark.kind, Kind::Command(_)) || remark.prose.ends_with("then|thanks")
        });
        if !is_run || !may_follow(action, &remarks[second], players) {
            return Some(Doubt::between(
                remarks[first].text,
                remarks[second].text,
                later,
            ));
        }
    }
    None
}

/// A subject is carried from reply to reply, so a move in it is only pointed out.
fn move_in_subject(subject: &str, parser: &Parser<'_>) -> Option<Doubt> {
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
    let problem =
        Code::InvalidAction.because(text!("mail-in-subject"), text!("mail-in-subject-hint"));
    Some(Doubt::from(problem).about(Some(action.into())))
}
