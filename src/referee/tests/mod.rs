//! A referee whose mail stays in memory, for the tests beside this file.

mod clock;
mod conversation;
mod hosted;
mod mailing;
mod moves;
mod samples;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::{fs, io};

use mail_parser::MessageParser;
use proptest::prelude::any;
use rand::SeedableRng;
use tempfile::TempDir;

use super::*;
use crate::cards::Hand;
use crate::game::{Action, Event, Seat};
use crate::mail::incoming::{Incoming, Origin};
use crate::mail::turn_file;
use crate::mail::{Transport, reply};
use crate::record::Record;
use crate::store::{DataDir, User};
use crate::testing::{Dice, any_rules, for_all, game, random_move, seeded};
use crate::words::{Medium, Order, Parser, Request};

pub use samples::{commands_in, samples};

struct HostedGame {
    home: TempDir,
    /// Each letter, with its recipient's name.
    sent: Vec<(String, String)>,
    serial: usize,
    now: Time,
}

impl Transport for Mutex<Vec<(String, String)>> {
    fn send(&self, _: &Address, to: &Address, letter: &[u8]) -> io::Result<()> {
        self.lock().unwrap().push((
            to.as_str().replace("@example.org", ""),
            String::from_utf8(letter.to_vec()).unwrap(),
        ));
        Ok(())
    }
}

fn text_of(letter: &str) -> String {
    MessageParser::default()
        .parse(letter)
        .unwrap()
        .body_text(0)
        .unwrap()
        .replace('\r', "")
}

fn address(name: &str) -> Address {
    Address::try_from(format!("{name}@example.org")).unwrap()
}

impl HostedGame {
    fn new(record: Record) -> Self {
        let mut hosted = Self {
            home: TempDir::new().unwrap(),
            sent: Vec::new(),
            serial: 0,
            now: 0,
        };
        let roster = record.roster().clone();
        let addresses: Vec<_> = roster
            .iter()
            .map(|(_, member)| (member.name.as_str(), address(member.name.as_str())))
            .collect();
        let (mut session, _) = Session::create(
            hosted.data_dir().file("test").unwrap(),
            hosted.user(),
            record,
            false,
        )
        .unwrap();
        open(&mut session, Some(address("uno")), &addresses, None, 0).unwrap();
        hosted.send(&mut session);
        hosted
    }

    fn send(&mut self, session: &mut Session) {
        let letters = Mutex::new(Vec::new());
        send_waiting(session, &letters, self.now).unwrap();
        let mut letters = letters.into_inner().unwrap();
        letters.sort();
        self.sent.extend(letters);
    }

    fn data_dir(&self) -> DataDir {
        DataDir::new(Some(self.home.path())).unwrap()
    }

    fn user(&self) -> User {
        User::at(&self.home.path().join("state"))
    }

    fn record(&self) -> Record {
        self.data_dir().file("test").unwrap().load().unwrap()
    }

    fn session(&self) -> Session {
        Session::open(self.data_dir().file("test").unwrap(), self.user()).unwrap()
    }

    fn last(&self, name: &str) -> String {
        self.sent
            .iter()
            .rfind(|(to, _)| to == name)
            .unwrap()
            .1
            .clone()
    }

    fn compose(&mut self, from: &str, letter: &str, body: &str) -> String {
        self.serial += 1;
        let id = MessageParser::default()
            .parse(letter)
            .unwrap()
            .message_id()
            .unwrap()
            .to_owned();
        format!(
            "From: {from}@example.org\nMessage-ID: <{}@example.org>\nIn-Reply-To: <{id}>\n\n{body}\n",
            self.serial
        )
    }

    /// Delivers a message, and returns who was mailed because of it.
    fn deliver(&mut self, message: &str) -> String {
        self.deliver_all(&[message])
    }

    /// Acts on messages as one poll does, and sends nothing.
    fn take_in(&self, messages: &[&str]) -> Vec<Delivery> {
        let messages: Vec<_> = messages
            .iter()
            .map(|message| Incoming::parse(message.as_bytes()))
            .collect();
        let act = |group: Vec<(usize, &Incoming)>| {
            let replies: Vec<_> = group.into_iter().map(|(_, message)| message).collect();
            deliver(
                &replies,
                self.data_dir().games().unwrap(),
                &self.user(),
                self.now,
            )
            .unwrap()
        };
        by_letter(&messages).into_iter().map(act).collect()
    }

    fn deliver_all(&mut self, messages: &[&str]) -> String {
        let before = self.sent.len();
        for (mut session, _) in self
            .take_in(messages)
            .into_iter()
            .filter_map(|delivery| delivery.game)
        {
            self.send(&mut session);
        }
        self.sent[before..]
            .iter()
            .map(|(to, _)| to.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn answer(&mut self, name: &str, letter: &str, body: &str) -> String {
        let message = self.compose(name, letter, body);
        self.deliver(&message)
    }

    fn reply(&mut self, name: &str, body: &str) -> String {
        self.answer(name, &self.last(name), body)
    }
}
