//! The screens of a hosted game.

use std::sync::Arc;

use super::super::draw;
use super::super::lobby::Knock;
use super::super::start::FormResult;
use super::{Buffer, Rect, Rig, Visitor, arranged, key_of, text_of};
use crate::party::tests::{name, party_in};
use crate::party::{Party, Presence};
use crate::table::Host;
use ratatui::crossterm::event::KeyCode;

use super::UserEvent;

fn hosting() -> (Rig, Arc<Party>) {
    crate::entropy::reseed(1);
    let mut rig = Rig::new(
        arranged("Ann: r1 r2; Bob: b1 b2; Cleo: g1 g2", 0, ""),
        &["Ann"],
    );
    let party = party_in(rig.folder.path());
    rig.host.presence = Some(Arc::new(Presence::of_host(&party)));
    (rig, party)
}

fn knock(party: &Arc<Party>, wish: &str) -> Presence {
    let guest = party
        .admit(&party.codes().invitation.to_string(), |_| {})
        .unwrap();
    guest.ask_for_seat(name(wish)).unwrap();
    guest
}

fn hear(rig: &mut Rig, party: &Party) {
    rig.screen.hear(&mut rig.host, Some(party.news()));
}

fn pictures(draw: impl Fn(&mut Buffer)) -> String {
    let picture = |(width, height)| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        draw(&mut buffer);
        text_of(&buffer) + &"=".repeat(width.into()) + "\n"
    };
    [(80, 24), (45, 20)].map(picture).concat()
}

#[test]
fn the_lobby_shows_its_line_and_its_guests() {
    let (rig, party) = hosting();
    let guests = [knock(&party, "Bob"), knock(&party, "Cleo")];
    let mut form = rig.form().for_lobby(&party);
    form.meet(&party);
    assert_eq!(form.plan().names, ["Zoë", "Bob", "Cleo"]);
    let mut third = Knock::default();
    for key in "zoë\n".chars() {
        third.update(&key_of(key), &guests[0], rig.host.voice());
    }
    let host =
        pictures(|buffer| assert!(draw::start(buffer, &form, Default::default()).is_for_copying));
    let guest = pictures(|buffer| {
        drop(draw::knock(
            buffer,
            &third,
            &guests[0].company(),
            false,
            Default::default(),
        ))
    });
    insta::assert_snapshot!(host + &guest);
}

#[test]
fn delete_removes_the_chosen_guest_and_nobody_in_the_place_of_one_who_left() {
    let (rig, party) = hosting();
    let (bob, _cleo) = (knock(&party, "Bob"), knock(&party, "Cleo"));
    let mut form = rig.form().for_lobby(&party);
    form.meet(&party);
    for key in "↓>\x1b".chars() {
        assert_eq!(form.update(key_of(key)), FormResult::Stay);
    }
    drop(bob);
    form.meet(&party);
    assert_eq!(
        form.update(UserEvent::Key(KeyCode::Delete)),
        FormResult::Stay
    );
    form.update(key_of('>'));
    let cleo = party.arrivals().remove(0);
    assert_eq!(
        form.update(UserEvent::Key(KeyCode::Delete)),
        FormResult::TurnAway(cleo)
    );
}

#[test]
fn the_host_is_told_who_knocks_and_who_drops_and_answers_from_the_menu() {
    let (mut rig, party) = hosting();
    party
        .begin(&mut rig.session(), Some(&name("Ann")), &[], 1)
        .unwrap();
    let bob = party
        .admit(&party.codes().of(&name("Bob")).unwrap().to_string(), |_| {})
        .unwrap();
    bob.sit_down(1);
    hear(&mut rig, &party);
    assert_eq!(rig.picture(107, 30).matches("offline").count(), 1);

    let _dan = knock(&party, "Dan");
    hear(&mut rig, &party);
    rig.sees("Dan asks to join");
    rig.types("\x1b↓\n\n\n");
    assert_eq!(rig.session().record().roster().len(), 4);

    hear(&mut rig, &party);
    drop(bob);
    hear(&mut rig, &party);
    rig.sees("Bob is offline");
    rig.types("\x1b↓\n\n\n");
    let session = rig.session();
    assert!(
        session
            .record()
            .roster()
            .is_away(session.record().roster().find("Bob").unwrap())
    );
}

#[test]
fn a_guest_who_watches_reaches_no_hand_and_no_other_game() {
    let (host, party) = hosting();
    party.begin(&mut host.session(), None, &[], 1).unwrap();
    let mut rig = Rig::visit(&host.folder, Visitor::Guest(None));
    for line in ["Ann: red 1\n", "goto friday\n", "Ann: hand\n", "join Eve\n"] {
        rig.types(line);
        rig.lacks("Red 2");
    }
    assert_eq!(rig.revision(), 0);
    rig.types("\x1b");
    rig.sees("How to play");
    ["Saved games", "Statistics", "Host", "Guests"]
        .into_iter()
        .for_each(|entry| rig.lacks(entry));
}
