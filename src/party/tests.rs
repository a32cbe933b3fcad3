use std::net::Ipv4Addr;
use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::game::{Action, Seat};
use crate::problem::Code;
use crate::session::{Actor, Change, Session};
use crate::setup::Plan;
use crate::words::Order;

/// A party over the game of Ann, who hosts, and Bob and Cleo.
pub struct Evening {
    pub folder: TempDir,
    pub session: Session,
    pub party: Arc<Party>,
}

pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

pub fn party_in(folder: &std::path::Path) -> Arc<Party> {
    let venue = Venue {
        address: Ipv4Addr::new(192, 168, 1, 20).into(),
        other_addresses: Vec::new(),
        port: 2222,
        fingerprint: format!("SHA256:{}", "x".repeat(43)),
    };
    Party::new(User::at(&folder.join("state")), venue)
}

fn deal(folder: &TempDir, force: bool) -> Session {
    let plan = Plan {
        names: vec!["Ann,Bob,Cleo".to_owned()],
        seed: Some(73),
        ..Plan::default()
    };
    let file = GameFile::at(&folder.path().join("friday.json"));
    let user = User::at(&folder.path().join("state"));
    Session::create(file, user, plan.start("friday", 0).unwrap(), force)
        .unwrap()
        .0
}

impl Evening {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let (mut session, party) = (deal(&folder, false), party_in(folder.path()));
        party
            .begin(&mut session, Some(&name("Ann")), &[], 1)
            .unwrap();
        Self {
            folder,
            session,
            party,
        }
    }

    pub fn code(&self, player: &str) -> String {
        self.party.codes().of(&name(player)).unwrap().to_string()
    }

    pub fn enter(&self, code: &str) -> Presence {
        self.party.admit(code, |_| {}).unwrap()
    }

    pub fn knock(&self, wish: &str) -> Presence {
        let guest = self.enter(&self.party.codes().invitation.to_string());
        guest.ask_for_seat(name(wish)).unwrap();
        guest
    }

    fn seat_of(&mut self, guest: &Presence) -> Result<Option<usize>, Code> {
        self.session.refresh().unwrap();
        let seat = guest.seat_in(self.session.record());
        seat.map(|seat| seat.map(Seat::index))
            .map_err(|problem| problem.code)
    }
}

#[test]
fn each_code_opens_what_it_is_for_and_is_not_in_the_game_file() {
    let mut evening = Evening::new();
    let (codes, bob) = (evening.party.codes(), evening.code("Bob"));
    assert_eq!(bob.replace('-', "").len(), 20);
    for (code, seat) in [
        (bob.clone(), Ok(Some(1))),
        (bob.replace('-', ""), Ok(Some(1))),
        (codes.watch.to_string(), Ok(None)),
        (codes.invitation.to_string(), Err(Code::InvalidAccount)),
    ] {
        let guest = evening.enter(&code);
        assert_eq!(evening.seat_of(&guest), seat);
        let saved = std::fs::read_to_string(evening.session.file().path()).unwrap();
        assert!(!saved.contains(&code.replace('-', "")));
    }
    for wrong in ["", "Bob", &bob[1..]] {
        assert!(evening.party.admit(wrong, |_| {}).is_none());
    }
}

#[test]
fn codes_outlive_a_rematch_and_a_restart_but_not_the_series() {
    let mut evening = Evening::new();
    let (codes, bob) = (evening.party.codes(), evening.code("Bob"));
    evening
        .session
        .perform(
            Change::Rematch {
                asker: None,
                force: true,
            },
            2,
        )
        .unwrap();
    evening.party = party_in(evening.folder.path());
    evening
        .party
        .begin(&mut evening.session, Some(&name("Ann")), &[], 3)
        .unwrap();
    assert_eq!(evening.party.codes(), codes);
    let guest = evening.enter(&bob);
    assert_eq!(evening.seat_of(&guest), Ok(Some(1)));

    evening.session = deal(&evening.folder, true);
    assert_eq!(evening.seat_of(&guest), Err(Code::InvalidAccount));
}

#[test]
fn a_new_code_sends_away_whoever_has_the_old_one_even_from_another_command() {
    let evening = Evening::new();
    let old = evening.code("Bob");
    let (bob, cleo) = (evening.enter(&old), evening.enter(&evening.code("Cleo")));
    Passcodes::change(&evening.session, |codes| codes.renew(&name("Bob"))).unwrap();
    assert!(evening.party.admit(&old, |_| {}).is_none());
    evening.party.look(&mut None).unwrap();
    assert!(bob.is_dismissed() && !cleo.is_dismissed());
}

#[test]
fn one_connection_too_many_takes_the_oldests_place_under_that_code_alone() {
    let evening = Evening::new();
    let cleo = evening.enter(&evening.code("Cleo"));
    let watch = evening.party.codes().watch.to_string();
    for (code, most) in [
        (evening.code("Bob"), MOST_PER_SEAT),
        (watch, MOST_PER_SHARED_CODE),
    ] {
        let guests: Vec<_> = (0..=most).map(|_| evening.enter(&code)).collect();
        assert_eq!(guests.iter().rposition(Presence::is_dismissed), Some(0));
    }
    assert!(!cleo.is_dismissed());
}

#[test]
fn a_latecomer_gets_no_name_that_is_taken_and_no_seat_until_the_host_says_so() {
    let mut evening = Evening::new();
    let (dan, eve) = (evening.knock("Dan"), evening.knock("Eve"));
    let third = evening.enter(&evening.party.codes().invitation.to_string());
    for taken in ["bob", "DAN"] {
        assert_eq!(
            third.ask_for_seat(name(taken)).unwrap_err().code,
            Code::InvalidSetup
        );
    }
    let arrivals = evening.party.arrivals();
    evening.party.let_in(&arrivals[0], 2).unwrap();
    evening.party.turn_away(&arrivals[1]);
    assert_eq!(evening.seat_of(&dan), Ok(Some(3)));
    assert!(eve.is_dismissed() && evening.party.let_in(&arrivals[1], 3).is_err());
}

#[test]
fn someone_who_is_seated_by_a_command_gets_a_code_and_a_waiting_namesake_does_not_get_it() {
    let mut evening = Evening::new();
    let waiting = evening.knock("Dan");
    evening
        .session
        .perform(Change::Join(name("Dan"), None), 2)
        .unwrap();
    evening.party.look(&mut None).unwrap();
    let dan = evening.enter(&evening.code("Dan"));
    assert_eq!(evening.seat_of(&dan), Ok(Some(3)));
    assert!(
        evening
            .party
            .let_in(&evening.party.arrivals()[0], 3)
            .is_err()
    );
    assert_eq!(evening.seat_of(&waiting), Err(Code::InvalidAccount));
}

#[test]
fn the_code_of_a_latecomer_whom_a_fork_has_dropped_opens_no_other_seat() {
    let mut evening = Evening::new();
    let path = evening.session.file().path().to_owned();
    let before = std::fs::read(&path).unwrap();
    let dan = evening.knock("Dan");
    evening
        .party
        .let_in(&evening.party.arrivals()[0], 2)
        .unwrap();
    std::fs::write(&path, before).unwrap();
    evening
        .session
        .perform(Change::Join(name("Eve"), None), 3)
        .unwrap();
    assert_eq!(evening.seat_of(&dan), Err(Code::InvalidAccount));
}

#[test]
fn a_kept_seat_is_given_back_at_the_table_but_not_one_that_its_player_left() {
    let mut evening = Evening::new();
    let cleo = Actor::vouched(evening.session.record(), Seat::new(2).unwrap()).unwrap();
    let away = Order::Away(crate::record::Level::Easy);
    evening
        .session
        .perform(Change::Order(&cleo, &away), 2)
        .unwrap();
    evening.party.keep_seat(&name("Bob"), 3).unwrap();
    assert_eq!(evening.party.offline(evening.session.record()).len(), 2);

    let guests = ["Bob", "Cleo"].map(|player| evening.enter(&evening.code(player)));
    guests.iter().for_each(|guest| guest.sit_down(4));
    evening.session.refresh().unwrap();
    let record = evening.session.record();
    let away: Vec<_> = record
        .roster()
        .iter()
        .map(|(_, member)| member.away.is_some())
        .collect();
    assert_eq!(away, [false, false, true]);
    assert!(evening.party.offline(record).is_empty());
}

#[test]
fn a_move_and_its_take_back_are_news_and_nothing_else_is() {
    let mut evening = Evening::new();
    // A draw cannot be taken back, so the players draw until one of them can play a number.
    let (actor, play) = loop {
        let game = evening.session.record().game();
        let view = game.view(game.view(None).turn());
        let actor = evening.session.actor(view.viewer().unwrap()).unwrap();
        if let Some(play) = view.plays().find(|play| play.card().is_number()) {
            break (actor, Order::Move(Action::Play(play)));
        }
        let draw = Order::Move(Action::Draw);
        let change = Change::Order(&actor, &draw);
        evening.session.perform(change, 2).unwrap();
    };
    let mut followed = None;
    let mut has_news = |party: &Party| {
        let before = party.news();
        party.look(&mut followed).unwrap();
        party.news() != before
    };
    assert!(has_news(&evening.party) && !has_news(&evening.party));
    for order in [play, Order::Undo] {
        let change = Change::Order(&actor, &order);
        evening.session.perform(change, 2).unwrap();
        assert!(has_news(&evening.party) && !has_news(&evening.party));
    }
}
