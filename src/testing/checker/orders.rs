//! The steps in which someone gives an order, or looks at the game.

use std::time::Duration;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::machine::{Answer, Command};
use super::world::{MINUTE, World};
use crate::cards::{Color, Hand};
use crate::game::{Action, Seat};
use crate::language::Language;
use crate::record::{EntryKind, Level, Name, Record};
use crate::session::Change;
use crate::testing::Dice;
use crate::words::{self, Order};

const LATECOMERS: [&str; 3] = ["Cat", "Dan", "Eve"];
const PASSWORD: &str = "sesame\n";

fn any_person(record: &Record, dice: &mut Dice) -> Seat {
    record.roster().people().iter().choose(dice).unwrap()
}

/// Every move that a person could make now.
fn open_moves(record: &Record) -> Vec<(Seat, Action)> {
    let moves_of = |seat| {
        let actions = record.game().view(Some(seat)).actions();
        actions.map(move |action| (seat, action))
    };
    record.roster().people().iter().flat_map(moves_of).collect()
}

impl World {
    /// Has a player give some words, by whatever way they can reach this machine.
    pub fn order(&mut self, at: usize, seat: Seat, words: &str, dice: &mut Dice) -> Answer {
        let record = self.machines[at].record();
        let name = record.roster().name(seat).to_string();
        let answer = match dice.random_range(0..4) {
            0 | 1 if record.recipient(seat).is_some() => self.reply(&name, words, dice),
            2 if record.is_refereed() => self.over_ssh(&name, words),
            _ => self.at_the_shell(at, name, words, dice),
        };
        let is_verb = |verb: &&str| words == *verb || words.starts_with(&format!("{verb} "));
        let verbs = words::usages().map(|(verb, _)| verb).filter(is_verb);
        if let Some(verb) = verbs
            .max_by_key(|verb| verb.len())
            .filter(|_| answer.is_ok())
        {
            self.coverage.reach(format!("verb {verb}"));
        }
        answer
    }

    fn at_the_shell(&mut self, at: usize, name: String, words: &str, dice: &mut Dice) -> Answer {
        if self.machines[at]
            .login
            .as_ref()
            .is_some_and(|own| *own != name)
            && dice.random()
        {
            self.log_out(at);
        }
        let is_logged_in = self.machines[at].login.as_ref() == Some(&name);
        let (verb, rest) = words.split_once(' ').unwrap_or((words, ""));
        let has_command = "play draw pass choose call claim say undo back resign actions hint"
            .split(' ')
            .any(|command| command == verb);
        let (command, words) = if has_command && dice.random() {
            (verb, rest)
        } else {
            ("do", words)
        };
        let is_bridged = command == "do" && dice.random_ratio(1, 5);
        let mut command = Command::new(if is_bridged { "do --guest" } else { command });
        if is_bridged || !is_logged_in {
            command = command.arg(&name);
        }
        command
            .words
            .extend(words.split_whitespace().map(str::to_owned));
        let command = match dice.random_range(0..6) {
            0 => command.arg("--public"),
            1 | 2 => command.read_by(Some(name)),
            _ => command.arg("--json").read_by(Some(name)),
        };
        let answer = self.run(at, command);
        if verb == "leave" && answer.is_ok() {
            self.machines[at].login = None;
        }
        answer
    }

    pub fn make_a_move(&mut self, at: usize, dice: &mut Dice) {
        let record = self.machines[at].record();
        let weight = |&(_, action): &(Seat, Action)| match action {
            Action::Play(_) | Action::Draw | Action::Choose(_) => 1,
            // These are seldom open.
            _ => 5,
        };
        let Ok(&(seat, mut action)) = open_moves(&record).choose_weighted(dice, weight) else {
            return self.deal_again(at, dice);
        };
        if let Action::Play(play) = action
            && dice.random()
        {
            action = Action::Play(record.game().view(Some(seat)).with_call(play));
        }
        let answer = if dice.random_ratio(1, 4) {
            self.move_in_another_language(at, seat, action, dice)
        } else {
            self.order(at, seat, &record.spelling().words(action).to_string(), dice)
        };
        let catch = open_moves(&self.machines[at].record())
            .into_iter()
            .find(|&(_, open)| open == Action::ClaimUno);
        if let Some((catcher, _)) = catch.filter(|_| dice.random()) {
            self.order(at, catcher, "claim uno", dice);
        }
        if action == Action::CallUno && answer.is_ok() {
            self.coverage.reach("verb uno");
        }
    }

    /// By mail in the player's own language, or at the shell in any. It is that move or none.
    fn move_in_another_language(
        &mut self,
        at: usize,
        seat: Seat,
        action: Action,
        dice: &mut Dice,
    ) -> Answer {
        let record = self.machines[at].record();
        let name = record.roster().name(seat).to_string();
        let words = record.spelling().words(action);
        let answer = if let Some(recipient) = record.recipient(seat) {
            self.reply(&name, &recipient.language.say(words), dice)
        } else {
            let language = Language::all().choose(dice).unwrap();
            let command = Command::new("do --json --lang")
                .arg(language.code())
                .arg(&name);
            let answer = self.run(at, command.arg(language.say(words)).read_by(Some(name)));
            assert_ne!(answer.json["error"]["code"], "invalid_action");
            answer
        };
        let after = self.machines[at].record();
        let entry = after.history().get(record.history().len());
        if let Some(EntryKind::Move(made)) = entry
            .filter(|entry| entry.seat == seat && answer.is_ok())
            .map(|entry| entry.kind)
        {
            // A call that was made before is not recorded again.
            let words = |action| record.spelling().spell(action);
            assert_eq!(
                words(made).trim_end_matches(" uno"),
                words(action).trim_end_matches(" uno")
            );
            self.coverage.reach("a move came in another language");
        }
        answer
    }

    /// Any row of the table of verbs, from anyone, whether or not the rules allow it now.
    pub fn use_a_verb(&mut self, at: usize, dice: &mut Dice) {
        let record = self.machines[at].record();
        let (verb, follows) = words::usages().choose(dice).unwrap();
        let mut line = verb.to_owned();
        for part in follows.split(' ').filter(|part| !part.is_empty()) {
            let word = match part.trim_matches(['[', ']']) {
                "CARD" => format!("{} red", Hand::DECK.iter().choose(dice).unwrap())
                    .trim_end_matches(if dice.random() { " red" } else { "" })
                    .to_owned(),
                "COLOR" => Color::ALL.choose(dice).unwrap().to_string(),
                "PLAYER" => record.roster().name(any_person(&record, dice)).to_string(),
                "TEXT" => format!("remark {}.", self.next_serial()),
                "THING" => "cake".to_owned(),
                "COUNT" => "2".to_owned(),
                "LEVEL" => ["easy", "normal"].choose(dice).unwrap().to_string(),
                "LANGUAGE" => Language::all().choose(dice).unwrap().code().to_owned(),
                "NAME" => LATECOMERS.choose(dice).unwrap().to_string(),
                "GAME" => self.machines[at].path.display().to_string(),
                word if word.starts_with(char::is_lowercase) => word.to_owned(),
                unknown => panic!("the checker cannot make up a {unknown} for {verb}"),
            };
            line += &format!(" {word}");
        }
        let person = record.person_to_move().filter(|_| dice.random());
        self.order(
            at,
            person.unwrap_or_else(|| any_person(&record, dice)),
            &line,
            dice,
        );
    }

    pub fn come_or_go(&mut self, at: usize, dice: &mut Dice) {
        let record = self.machines[at].record();
        let seat = any_person(&record, dice);
        let name = record.roster().name(seat).to_string();
        let latecomer = LATECOMERS.choose(dice).unwrap();
        match dice.random_range(0..6) {
            0 => drop(self.run(
                at,
                Command::new("away --json").arg(&name).read_by(Some(name)),
            )),
            1 if record.roster().is_away(seat) => drop(self.order(at, seat, "back", dice)),
            1 | 2 => drop(self.order(at, seat, "away", dice)),
            3 => drop(self.run(
                at,
                Command::new(&format!("join {latecomer} --level easy --json")),
            )),
            _ => {
                let answer = self.run(at, Command::new(&format!("join {latecomer} --json")));
                if answer.is_ok() && dice.random() {
                    self.log_in(at, (*latecomer).to_owned());
                    let seat = self.machines[at].record().roster().seat(latecomer).unwrap();
                    self.say(at, seat, dice);
                }
            }
        }
    }

    /// Two latecomers take one seat in two copies, and the one who has logged in is likely to lose.
    pub fn join_at_once(&mut self, at: usize, dice: &mut Dice) {
        let other = (at + 1) % self.machines.len();
        let mut latecomers = LATECOMERS.sample(dice, 2);
        let [ours, theirs] = [(); 2].map(|()| *latecomers.next().unwrap());
        if self.run(at, Command::new("join --json").arg(ours)).is_ok() {
            self.log_in(at, ours.to_owned());
        }
        self.run(other, Command::new("join --json").arg(theirs));
        self.make_a_move(other, dice);
        self.send_turn_file(other, at);
    }

    pub fn take_back(&mut self, at: usize, dice: &mut Dice) {
        if dice.random() {
            self.make_a_move(at, dice);
        }
        let record = self.machines[at].record();
        let people = record.roster().people().iter();
        let last_mover = people.max_by_key(|&seat| record.history().last_move_by(seat));
        self.order(at, last_mover.unwrap(), "undo", dice);
    }

    /// Lengthens a history by entries that do not count in a fork, and then says something.
    pub fn step_out_briefly(&mut self, at: usize, dice: &mut Dice) {
        let seat = any_person(&self.machines[at].record(), dice);
        self.order(at, seat, "away", dice);
        self.order(at, seat, "back", dice);
        self.say(at, seat, dice);
    }

    /// Saves some orders while no computer player gets to move, as if each command were killed at
    /// its first save. The game may then travel in that state.
    pub fn interrupt_the_computers(&mut self, at: usize, dice: &mut Dice) {
        let mut session = self.machines[at].session();
        session.time_for_computers = Duration::ZERO;
        for _ in 0..3 {
            let before = session.record().clone();
            let person = any_person(&before, dice);
            let latecomer = Name::new(LATECOMERS.choose(dice).unwrap()).unwrap();
            let others = [
                Order::Undo,
                Order::Back,
                Order::Away(Level::Easy),
                Order::Join(latecomer, None),
            ];
            let (seat, order) = match open_moves(&before).choose(dice) {
                Some(&(seat, action)) if dice.random_ratio(3, 4) => (seat, Order::Move(action)),
                _ => (person, others.choose(dice).unwrap().clone()),
            };
            let now = self.now + self.machines[at].skew;
            let actor = session.actor(seat);
            if actor
                .and_then(|actor| session.perform(Change::Order(&actor, &order), now))
                .is_ok()
            {
                let name = before.roster().name(seat);
                self.tell(format!(
                    "# {} is killed after saving {order:?} for {name}",
                    self.machines[at].name
                ));
                self.has_reported |= !session.take_warnings().is_empty();
                self.check_take_backs_and_joins(&before, session.record());
                self.note_contributions(at, &before, session.record());
            }
        }
        if session.waits_for_computers() {
            self.coverage.reach("the computers were interrupted");
            self.check_copies();
        }
    }

    pub fn talk(&mut self, at: usize, dice: &mut Dice) {
        let seat = any_person(&self.machines[at].record(), dice);
        self.say(at, seat, dice);
    }

    fn say(&mut self, at: usize, seat: Seat, dice: &mut Dice) {
        let words = format!("say remark {}.", self.next_serial());
        self.order(at, seat, &words, dice);
    }

    pub fn log_in_or_out(&mut self, at: usize, dice: &mut Dice) {
        let record = self.machines[at].record();
        let name = record.roster().name(any_person(&record, dice)).to_string();
        let password = Command::new("password --json").arg(&name);
        match dice.random_range(0..12) {
            0 => drop(self.run(at, password.arg("--password-stdin").input(PASSWORD))),
            1..4 => drop(self.run(at, password.arg("--reset"))),
            4..7 => self.log_out(at),
            _ => self.log_in(at, name),
        }
    }

    fn log_in(&mut self, at: usize, name: String) {
        let command = Command::new("login --json --password-stdin").arg(&name);
        self.must(at, command.input(PASSWORD).read_by(Some(name.clone())));
        self.machines[at].login = Some(name);
    }

    pub fn log_out(&mut self, at: usize) {
        self.must(at, Command::new("logout"));
        self.machines[at].login = None;
    }

    pub fn deal_again(&mut self, at: usize, dice: &mut Dice) {
        let record = self.machines[at].record();
        if record.is_over() && dice.random() {
            self.order(at, any_person(&record, dice), "again", dice);
        } else {
            let command = Command::new("rematch --force --json");
            self.run(at, command.read_by(self.own_name(at)));
        }
    }

    pub fn let_time_pass(&mut self, at: usize, dice: &mut Dice) {
        let minutes = *[2, 90, 5_000].choose(dice).unwrap();
        self.now += minutes * MINUTE;
        self.tell(format!("# {minutes} minutes pass"));
        let line = ["timeout --json", "timeout --all --json"]
            .choose(dice)
            .unwrap();
        self.run(at, Command::new(line));
    }

    pub fn look_around(&mut self, at: usize, dice: &mut Dice) {
        let lines = [
            "status",
            "log",
            "rules",
            "stats",
            "games",
            "games --mine",
            "verify",
            "actions",
            "wait --any --public --at 99999",
        ];
        for line in lines.sample(dice, 3) {
            self.run(at, Command::new(line).read_by(self.own_name(at)));
        }
    }
}
