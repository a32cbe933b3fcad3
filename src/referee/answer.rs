//! Doing what a reply asks, and saying what came of it.

use crate::game::Action;
use crate::mail::incoming::Incoming;
use crate::mail::reply;
use crate::mail::reply::takes_a_turn;
use crate::mail::token::{Age, Token};
use crate::problem::{Code, Problem, Result};
use crate::record::Record;
use crate::render::{self, Report, Voice};
use crate::session::{self, Actor, Change, Transaction};
use crate::text::count;
use crate::words::{self, Medium, Order, Parser, Query, Request};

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

/// Runs the reply's commands up to the first that fails, and returns the remarks for the answer.
pub fn answer(
    transaction: &mut Transaction<'_>,
    message: &Incoming,
    token: &Token,
) -> Result<Vec<String>> {
    let Some(text) = &message.text else {
        return Ok(vec![
            "Your mail was too large to read: the limit is 32 MiB. Send just the move.".to_owned(),
        ]);
    };
    let sender = Sender {
        actor: Actor::vouched(transaction.record(), token.seat)?,
        token,
        age: token.age(transaction.record()),
        has_seen_the_end: transaction.record().is_over(),
    };
    let reply = reply::read(
        text,
        &message.subject,
        &Parser::new(transaction.record(), Medium::Mail),
    );
    let mut remarks = Vec::new();
    for (index, request) in reply.requests.iter().enumerate() {
        let understood = describe(transaction.record(), request);
        match sender.run(transaction, request) {
            Ok(report) => {
                remarks.push(format!("Understood: {understood}"));
                remarks.extend(report);
            }
            // Trouble on the host is not the player's. The message is delivered again later.
            Err(problem) if problem.is_storage_trouble() => return Err(problem),
            Err(problem) => {
                remarks.push(format!("Refused: {understood}"));
                remarks.push(explain(&problem));
                let unread = reply.requests.len() - index - 1;
                if unread > 0 {
                    remarks.push(format!("Not tried: {} after it.", count(unread, "command")));
                }
                return Ok(remarks);
            }
        }
    }
    match reply.near_miss {
        Some(mut problem) => {
            if let Some(action) = reply.doubted
                && let Some(reason) = sender.reason_not_to_offer(transaction.record(), action)
            {
                problem = problem.without_hints().hint(reason);
            }
            remarks.push(format!(
                "Not understood, so I stopped there: {}",
                explain(&problem)
            ));
        }
        None if remarks.is_empty() => {
            remarks.push("I found no move in your mail. Write it on a line of its own, above the quoted text.".to_owned());
        }
        None => {}
    }
    Ok(remarks)
}

impl Sender<'_> {
    /// Runs one command, and returns the lines of its answer.
    fn run(&self, transaction: &mut Transaction<'_>, request: &Request) -> Result<Vec<String>> {
        match request {
            Request::Order(order) => {
                if let Some(objection) = self.objection(transaction.record(), order) {
                    return Err(Code::Stale
                        .because(objection, "The game is as shown below. Reply to this mail."));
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
    fn objection(&self, record: &Record, order: &Order) -> Option<&'static str> {
        let is_of_earlier_game = self.token.is_of_earlier_game(record);
        match *order {
            Order::Again if is_of_earlier_game => Some("The next game has been dealt already."),
            Order::Again if !self.has_seen_the_end => {
                Some("The next game can be dealt once this one is over.")
            }
            Order::Move(_) if is_of_earlier_game => {
                Some("You answered the mail of an earlier game.")
            }
            Order::Move(action) if !record.is_over() => self.objection_to_move(record, action),
            _ => None,
        }
    }

    fn objection_to_move(&self, record: &Record, action: Action) -> Option<&'static str> {
        let view = record.public();
        let jumps_in = view.rules().jump_in && view.turn() != Some(self.actor.seat());
        self.age.objection(action, jumps_in)
    }

    /// Why it would be of no use to send a move again in plainer words.
    fn reason_not_to_offer(&self, record: &Record, action: Action) -> Option<&'static str> {
        let view = record.public();
        let may_play = view.rules().jump_in || view.turn() == Some(self.actor.seat());
        match self.objection(record, &Order::Move(action)) {
            None if record.is_over() => Some("The game is over."),
            None if takes_a_turn(action) && !may_play => Some("It is not your turn."),
            objection => objection,
        }
    }

    fn report(&self, record: &Record, query: Query) -> Result<Vec<String>> {
        let report = match query {
            Query::Help => Report::Help(words::help_for(
                Medium::Mail,
                record.roster(),
                record.lexicon(),
            )),
            _ => session::report(record, self.actor.viewer(), query)?,
        };
        let text =
            render::plain(&report.text(&record.scene("", self.actor.viewer()), &Voice::letter()));
        let lines: Vec<_> = text
            .lines()
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect();
        Ok(lines[lines.len().saturating_sub(LOG_LINES)..].to_vec())
    }
}

fn describe(record: &Record, request: &Request) -> String {
    match request {
        Request::Order(Order::Move(action)) => record.roster().spell(*action),
        Request::Order(Order::Say(..)) => "table talk".to_owned(),
        Request::Order(Order::Away(_)) => "away".to_owned(),
        Request::Order(order) => format!("{order:?}").to_lowercase(),
        Request::Query(Query::Status | Query::Player(_)) => "a look at the table".to_owned(),
        Request::Query(query) => format!("{query:?}").to_lowercase(),
        Request::Goto(_) | Request::Leave => "nothing".to_owned(),
    }
}

fn explain(problem: &Problem) -> String {
    let hints = render::plain(&Voice::letter().hints(&problem.hints));
    format!("{} {}", problem.message, hints.replace('\n', " "))
}
