//! Doing what a reply asks, and saying what came of it.

use crate::game::Action;
use crate::language::{Language, Text, text};
use crate::mail::incoming::Incoming;
use crate::mail::offer;
use crate::mail::reply::{self, Doubt, Reply, takes_a_turn};
use crate::mail::token::{Age, Token};
use crate::problem::{Code, Problem, Result};
use crate::record::{Offer, Record};
use crate::render::{self, Voice, Width};
use crate::session::{self, Actor, Change, Transaction};
use crate::words::{Audience, Medium, Order, Parsed, Parser, Query, Request};

/// How many of the log's last lines an answer holds.
const LOG_LINES: usize = 100;

/// A player who answers a letter.
struct Sender<'a> {
    actor: Actor,
    token: &'a Token,
    age: Age,
    /// Whether the game had ended before this reply came.
    has_seen_the_end: bool,
}

/// What came of a player's replies to one letter.
#[derive(Default)]
pub struct Outcome {
    pub remarks: Vec<Text>,
    /// Whether the player has still to say what they want.
    pub is_unsettled: bool,
    pub offer: Option<Offer>,
}

/// Reads all the replies, and then runs their commands up to the first that fails.
pub fn answer(
    transaction: &mut Transaction<'_>,
    messages: &[&Incoming],
    token: &Token,
) -> Result<Outcome> {
    let record = transaction.record();
    let sender = Sender {
        actor: Actor::vouched(record, token.seat)?,
        token,
        age: token.age(record),
        has_seen_the_end: record.is_over(),
    };
    let reply = sender.read(record, messages);
    let mut outcome = Outcome::default();
    for &action in &reply.withdrawn {
        outcome.remarks.push(text!(
            "mail-left-out",
            action = record.spelling().show(action)
        ));
    }
    let before = record.revision();
    let meant = match sender.run_all(transaction, &reply.requests, &mut outcome.remarks)? {
        Some(refused) => Some(Parsed::Whole(refused.clone())),
        None if reply.doubt.is_none() && !reply.requests.is_empty() => return Ok(outcome),
        None => reply.doubt.as_ref().and_then(|doubt| doubt.meant.clone()),
    };
    outcome.is_unsettled = true;
    let record = transaction.record();
    let is_about_this_turn = !reply.withdrawn.is_empty()
        || reply.doubt.is_some() && record.public().turn() == Some(token.seat);
    let regrets_last_move = reply.has_regret && record.revision() == before && !is_about_this_turn;
    let regret = regrets_last_move.then_some(Parsed::Whole(Request::Order(Order::Undo)));
    outcome.offer = meant
        .iter()
        .chain(&regret)
        .find_map(|meant| sender.offer(record, meant, &reply.prose));
    match reply.doubt {
        Some(doubt) => {
            outcome
                .remarks
                .push(sender.explain_doubt(record, doubt, outcome.offer.is_some()))
        }
        None if outcome.remarks.is_empty() && outcome.offer.is_none() => {
            outcome.remarks.push(sender.nothing_found(record))
        }
        None => {}
    }
    Ok(outcome)
}

impl Sender<'_> {
    fn language(&self, record: &Record) -> Language {
        record
            .recipient(self.token.seat)
            .map(|to| to.language)
            .unwrap_or_default()
    }

    fn parser<'r>(&self, record: &'r Record) -> Parser<'r> {
        Parser::for_scene(&record.scene("", None), Medium::Mail, self.language(record))
    }

    fn read(&self, record: &Record, messages: &[&Incoming]) -> Reply {
        let parser = self.parser(record);
        // A yes is to the question in the letter that it answers, and to no later one.
        let was_asked = |offer: &&Offer| {
            let is_same_game = !self.token.is_of_earlier_game(record);
            is_same_game
                && self.token.revision >= offer.revision
                && self.token.serial.is_none_or(|serial| serial > offer.serial)
        };
        let offer = record.open_offer(self.token.seat).filter(was_asked);
        let offer =
            offer.and_then(|offer| Some((offer::meaning(record, offer)?, &offer.beside[..])));
        let read = |message: &&Incoming| match &message.text {
            Some(text) => reply::read(text, &message.subject, offer.as_ref(), &parser),
            None => {
                let problem = Code::InvalidAction
                    .because(text!("mail-too-large"), text!("mail-too-large-hint"));
                Reply {
                    doubt: Some(problem.into()),
                    ..Reply::default()
                }
            }
        };
        let replies = messages.iter().map(read);
        replies
            .reduce(|earlier, later| earlier.followed_by(later, &parser))
            .unwrap_or_default()
    }

    /// Returns the command that was refused, if one was.
    fn run_all<'r>(
        &self,
        transaction: &mut Transaction<'_>,
        requests: &'r [Request],
        remarks: &mut Vec<Text>,
    ) -> Result<Option<&'r Request>> {
        for (index, request) in requests.iter().enumerate() {
            let command = describe(transaction.record(), request);
            match self.run(transaction, request) {
                Ok(report) => {
                    remarks.push(text!("mail-understood", command));
                    remarks.extend(report);
                }
                // Trouble on the host is not the player's. The message is delivered again later.
                Err(problem) if problem.is_storage_trouble() => return Err(problem),
                Err(problem) => {
                    remarks.extend([
                        text!("mail-refused", command),
                        self.explain(transaction.record(), problem),
                    ]);
                    let count = requests.len() - index - 1;
                    remarks.extend((count > 0).then(|| text!("mail-not-tried", count)));
                    return Ok(Some(request));
                }
            }
        }
        Ok(None)
    }

    /// Nothing is offered that would be refused for the letter's age, had it been written plainly.
    fn offer(&self, record: &Record, meant: &Parsed, beside: &[String]) -> Option<Offer> {
        let offer = offer::make(record, self.token.seat, meant)?;
        order_in(meant)
            .is_some_and(|order| self.objection(record, &order).is_none())
            .then(|| Offer {
                beside: beside.to_vec(),
                ..offer
            })
    }

    fn explain_doubt(&self, record: &Record, doubt: Doubt, has_offer: bool) -> Text {
        let reason = match doubt.meant.as_ref().and_then(order_in) {
            Some(Order::Move(action)) => self.reason_not_to_offer(record, action),
            _ => None,
        };
        match reason {
            Some(reason) => doubt.problem.message.then(reason),
            None if has_offer => doubt.problem.message,
            None => self.explain(record, doubt.problem),
        }
    }

    fn explain(&self, record: &Record, problem: Problem) -> Text {
        let hints = Voice::letter(self.language(record)).hints(&problem.hints);
        problem
            .message
            .then(render::plain(&hints).replace('\n', " "))
    }

    fn nothing_found(&self, record: &Record) -> Text {
        match record.public().turn() {
            None => text!("mail-nothing-over"),
            Some(turn) if turn != self.token.seat => text!("mail-nothing-to-do"),
            Some(_) => text!("mail-no-move"),
        }
    }

    /// Runs one command, and returns the lines of its answer.
    fn run(&self, transaction: &mut Transaction<'_>, request: &Request) -> Result<Vec<Text>> {
        match request {
            Request::Order(order) => {
                if let Some(objection) = self.objection(transaction.record(), order) {
                    return Err(Code::Stale.because(objection, text!("mail-stale-hint")));
                }
                if matches!(order, Order::Back | Order::Again) {
                    transaction.mail().resume(self.actor.seat());
                }
                transaction.perform(Change::Order(&self.actor, order))?;
                let warnings = transaction.take_warnings().into_iter();
                Ok(warnings.map(|warning| warning.message).collect())
            }
            // Every letter shows the table.
            Request::Query(Query::Status | Query::Player(_))
            | Request::Goto(_)
            | Request::Leave => Ok(Vec::new()),
            Request::Query(query) => self.report(transaction.record(), *query),
        }
    }

    /// Why an order would not mean now what its sender meant.
    fn objection(&self, record: &Record, order: &Order) -> Option<Text> {
        let is_of_earlier_game = self.token.is_of_earlier_game(record);
        match *order {
            Order::Again if is_of_earlier_game => Some(text!("mail-dealt-already")),
            Order::Again if !self.has_seen_the_end => Some(text!("mail-deal-later")),
            Order::Move(_) | Order::Undo if is_of_earlier_game => Some(text!("mail-old-game")),
            Order::Undo if !self.age.can_mean_last_move() => Some(text!("mail-old-move")),
            Order::Move(action) if !record.is_over() => self.objection_to_move(record, action),
            _ => None,
        }
    }

    fn objection_to_move(&self, record: &Record, action: Action) -> Option<Text> {
        let view = record.public();
        let jumps_in = view.rules().jump_in && view.turn() != Some(self.actor.seat());
        self.age.objection(action, jumps_in)
    }

    /// Why it would be of no use to send a move again in plainer words.
    fn reason_not_to_offer(&self, record: &Record, action: Action) -> Option<Text> {
        let view = record.public();
        let may_play = view.rules().jump_in || view.turn() == Some(self.actor.seat());
        match self.objection(record, &Order::Move(action)) {
            None if record.is_over() => Some(text!("refusal-game-over")),
            None if takes_a_turn(action) && !may_play => Some(text!("mail-not-your-turn")),
            objection => objection,
        }
    }

    fn report(&self, record: &Record, query: Query) -> Result<Vec<Text>> {
        // The reader's mail program wraps the lines, so each is a whole sentence.
        let voice = Voice {
            width: Width::Columns(crate::text::MAX_LINE * 2),
            ..Voice::letter(self.language(record))
        };
        let text = match query {
            Query::Help => self.parser(record).help(Audience::Anyone),
            _ => session::report(record, self.actor.viewer(), query)?
                .text(&record.scene("", self.actor.viewer()), &voice),
        };
        let text = render::plain(&text);
        let lines = text
            .lines()
            .map(|line| line.trim_start().trim_start_matches("- "));
        let lines: Vec<_> = lines
            .filter(|line| !line.is_empty())
            .map(Text::from)
            .collect();
        Ok(lines[lines.len().saturating_sub(LOG_LINES)..].to_vec())
    }
}

fn order_in(meant: &Parsed) -> Option<Order> {
    match meant {
        Parsed::Whole(Request::Order(order)) => Some(order.clone()),
        Parsed::Whole(_) => None,
        Parsed::Unfinished(unfinished) => Some(Order::Move(Action::Play(unfinished.so_far()))),
    }
}

fn describe(record: &Record, request: &Request) -> Text {
    Text::Word(match request {
        Request::Order(Order::Move(action)) => return record.spelling().show(*action),
        Request::Order(Order::Say(..)) => return text!("mail-command-talk"),
        Request::Order(Order::Language(language)) => {
            return Text::Word("language").then(language.own_name());
        }
        Request::Query(Query::Status | Query::Player(_) | Query::Hand | Query::Top) => {
            return text!("mail-command-look");
        }
        Request::Order(Order::Undo) => "undo",
        Request::Order(Order::Away(_)) => "away",
        Request::Order(Order::Back) => "back",
        Request::Order(Order::Join(..)) => "join",
        Request::Order(Order::Stop) => "stop",
        Request::Order(Order::Again) => "again",
        Request::Query(Query::Actions) => "actions",
        Request::Query(Query::Log) => "log",
        Request::Query(Query::Rules) => "rules",
        Request::Query(Query::Hint) => "hint",
        Request::Query(Query::Help) => "help",
        Request::Goto(_) => "goto",
        Request::Leave => "leave",
    })
}
