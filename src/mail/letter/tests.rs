use std::collections::BTreeSet;

use mail_parser::{Message, MessageParser, MimeHeaders};
use percent_encoding::percent_decode_str;
use proptest::prelude::any;
use rand::SeedableRng;

use super::*;
use crate::game::{Action, Rules, Seat};
use crate::mail::mime::html_to_lines;
use crate::mail::turn_file;
use crate::record::Reason;
use crate::record::{Name, NoteKind};
use crate::referee::tests::commands_in;
use crate::render;
use crate::testing::{Dice, any_rules, for_all, game, random_move, seeded};

fn address(text: &str) -> Address {
    Address::try_from(text.to_owned()).unwrap()
}

/// Gives every seat an address, and a welcome that waits.
fn refereed(mut record: Record) -> Record {
    for seat in record.public().seats() {
        record.referee(0).register(seat, address("p@example.org"));
    }
    record
}

struct Letter(Vec<u8>);

impl Letter {
    fn to(record: &Record, seat: usize) -> Self {
        let seat = Seat::new(seat).unwrap();
        let mail = record.mail.as_ref().unwrap();
        let notices: Vec<_> = mail.waiting_for(seat).collect();
        let from = address("club+uno@example.org");
        let recipient = mail.recipient(seat).unwrap();
        Self(write(record, "a&b <i>", &from, recipient, &notices, 0).unwrap())
    }

    fn parsed(&self) -> Message<'_> {
        MessageParser::default().parse(&self.0).unwrap()
    }

    fn text(&self) -> String {
        self.parsed().body_text(0).unwrap().into_owned()
    }

    fn html(&self) -> String {
        self.parsed().body_html(0).unwrap().into_owned()
    }

    fn links(&self) -> Vec<String> {
        let link = |rest: &str| rest.split('"').next().unwrap().replace("&amp;", "&");
        self.html().split("href=\"").skip(1).map(link).collect()
    }

    /// The first line of each link's mail.
    fn offers(&self) -> BTreeSet<String> {
        let words = |link: &String| field(link, "body").lines().next().unwrap().to_owned();
        self.links().iter().map(words).collect()
    }

    /// Every header and part. Only the boundaries between the parts, which are random, are left out.
    fn everything(&self) -> Vec<String> {
        let mail = self.parsed();
        let headers = mail
            .headers_raw()
            .filter(|(name, _)| *name != "Content-Type");
        let mut all: Vec<_> = headers.map(|header| format!("{header:?}")).collect();
        let leaves = mail.parts.iter().filter(|part| !part.is_multipart());
        all.extend(leaves.map(|part| String::from_utf8_lossy(part.contents()).into_owned()));
        all
    }
}

fn field(link: &str, name: &str) -> String {
    let mut fields = link
        .split(['?', '&'])
        .filter_map(|pair| pair.split_once('='));
    let (_, value) = fields.find(|(key, _)| *key == name).unwrap();
    percent_decode_str(value)
        .decode_utf8()
        .unwrap()
        .into_owned()
}

/// Looks at each seat's letter in the first positions of random games.
fn in_random_games(check: impl Fn(&Record, Seat, &Letter)) {
    let games = (any_rules(), any::<u64>());
    for_all(6, games, |((players, rules), seed)| {
        let mut record = refereed(seeded(players.min(4), rules, seed));
        let mut dice = Dice::seed_from_u64(seed);
        while !record.is_over() && record.revision() < 20 {
            for seat in record.public().seats() {
                check(&record, seat, &Letter::to(&record, seat.index()));
            }
            let (seat, action) = random_move(record.game(), &mut dice).unwrap();
            record.apply(seat, action, 0).unwrap();
        }
    });
}

#[test]
fn no_part_of_a_letter_changes_when_the_hidden_cards_do() {
    in_random_games(|record, seat, letter| {
        let redealt = Letter::to(&record.redealt(Some(seat), 7), seat.index());
        assert_eq!(letter.everything(), redealt.everything());
        assert_eq!(letter.parsed().attachment_count(), 0);
    });
}

#[test]
fn each_legal_move_has_a_link_whose_mail_is_read_as_that_move() {
    in_random_games(|record, seat, letter| {
        let mut offered = BTreeSet::new();
        for link in letter.links() {
            let subject = field(&link, "subject");
            let body = field(&link, "body");
            let mail =
                format!("From: p@example.org\nSubject: {subject}\n\n{body}\nSent from my phone");
            let commands = commands_in(mail.as_bytes(), record).unwrap();
            assert_eq!(commands.len(), 1, "{mail}");
            offered.extend(commands);
        }
        let scene = record.scene("", Some(seat));
        for action in scene.view.actions() {
            let action = match action {
                Action::Play(play) => render::with_call(&scene, play),
                other => other,
            };
            assert!(
                offered.contains(&record.spelling().spell(action)),
                "{action:?}"
            );
        }
    });
}

#[test]
fn a_link_is_escaped_and_calls_uno_with_the_last_card_but_one() {
    let letter = Letter::to(&refereed(game(["r1 y9", "b1 b2"]).start().record), 0);
    let links = letter.links();
    let link = links.iter().find(|link| link.contains("=play")).unwrap();
    assert!(
        link.starts_with("mailto:club%2Buno@example.org?subject=UNO%3A%20a%26b%20%3Ci%3E%20%23")
    );
    assert!(link.contains("&body=play%20Red%201%20uno%0D%0A%0D%0ARef%3A%20uno."));
    assert_eq!(Token::find_all(&field(link, "subject")).count(), 1);
}

#[test]
fn the_links_are_the_same_whether_or_not_a_call_was_missed() {
    let offers = |line: &str, seat| {
        let mut table = game(["r1 y9", "b1 b2 b4"]).start();
        Letter::to(&refereed(table.play(line).record.clone()), seat).offers()
    };
    for seat in 0..2 {
        assert_eq!(offers("Alice r1", seat), offers("Alice r1 uno", seat));
    }
}

#[test]
fn talk_and_the_games_name_stay_text() {
    let mut record = refereed(game(["r1 y9", "b1 b2"]).start().record);
    let talk = "<script>x</script><a href=\"mailto:eve@example.org\">draw</a>";
    record.say(Seat::FIRST, NoteKind::Said, talk, 1).unwrap();
    let html = Letter::to(&record, 1).html();
    assert!(html.contains("&lt;script&gt;") && html.contains("a&amp;b &lt;i&gt;"));
    assert!(!html.contains("<script") && !html.contains("\"mailto:eve"));
}

#[test]
fn our_html_is_no_move_however_it_is_quoted() {
    let record = refereed(game(["r1 y9 wild", "b1 b2"]).start().record);
    let html = Letter::to(&record, 0).html();
    let text = html_to_lines(&html);
    let piece_by_piece =
        html_to_lines(&html.replace("<span", "<br><span").replace("<a ", "<br><a "));
    let without_opening = text.replace(OPENING, "");
    for (kind, quote) in [
        ("html", format!("<blockquote>{html}</blockquote>")),
        ("html", html.clone()),
        ("plain", text),
        ("plain", piece_by_piece.replace("* ", "")),
        ("plain", without_opening),
    ] {
        let mail = format!(
            "From: p@example.org\nContent-Type: text/{kind}; charset=utf-8\n\nThinking.\n\n{quote}"
        );
        let mut commands = commands_in(mail.as_bytes(), &record).unwrap();
        commands.retain(|command| command != "?");
        assert_eq!(commands, [""; 0], "{mail}");
    }
}

#[test]
fn the_first_letter_says_who_plays_and_how_to_stop() {
    let letter = Letter::to(&refereed(game(["r1", "b1", "g1"]).start().record), 1);
    for part in [letter.text(), html_to_lines(&letter.html())] {
        assert!(part.contains("Alice, Bob and Carol are playing") && part.contains("\"stop\""));
    }
}

#[test]
fn the_last_letter_shows_the_hands_offers_another_game_and_attaches_this_one() {
    let mut table = game(["r1", "b1 bs", "g7"]).start();
    let letter = Letter::to(&refereed(table.play("Alice r1").record.clone()), 2);
    for part in [letter.text(), html_to_lines(&letter.html())] {
        assert!(
            part.contains("Bob: Blue 1") && !part.contains("Bob, 21") && part.contains("\"again\"")
        );
        assert!(!part.contains(turn_file::BEGIN));
    }
    assert_eq!(letter.offers(), ["again".to_owned()].into());
    let mail = letter.parsed();
    let attachment = mail.attachment(0).unwrap();
    assert_eq!(attachment.attachment_name(), Some(ATTACHMENT));
    for saved in [attachment.contents(), &letter.0] {
        assert_eq!(turn_file::read(saved, "mail").unwrap().0.verify(), Ok(()));
    }
}

#[test]
fn a_farewell_offers_only_the_way_back() {
    let mut record = refereed(game(["r1 y9", "b1 b2"]).start().record);
    record.referee(0).notify(Seat::FIRST, Reason::Farewell);
    let letter = Letter::to(&record, 0);
    assert!(letter.text().starts_with("[UNO] Goodbye, Alice."));
    assert_eq!(letter.offers(), ["back".to_owned()].into());
}

#[test]
fn the_largest_letters_stay_under_the_size_at_which_gmail_clips() {
    let many_cards = game(["r7 g7 b7 y7", "b1"]).top("r7").spent().start().record;
    assert!(Letter::to(&refereed(many_cards), 1).0.len() < 102_000);

    let rules = Rules::default().with("seven-zero", "on").unwrap();
    let mut most_swaps = 0;
    for seed in 0..40 {
        let record = refereed(seeded(10, rules, seed));
        let letter = Letter::to(&record, record.public().turn().unwrap().index());
        let offers = letter.offers();
        most_swaps = most_swaps.max(offers.iter().filter(|words| words.contains("swap")).count());
        assert!(letter.0.len() < 102_000);
    }
    assert!(most_swaps >= 9);
}

#[test]
fn plays_of_several_cards_have_links_and_the_letter_stays_small() {
    let table = game(["r5 g5 b5 y9", "b1"]).top("r3").rules("multiples=on");
    let offers = Letter::to(&refereed(table.start().record), 0).offers();
    assert!(offers.contains("play Red 5"));
    assert!(offers.contains("play Red 5 and Green 5 and Blue 5 uno"));

    let hands = [
        "r7 r7 g7 g7 b7 b7 y7 r1 g1 b1 y1 r2 g2 b2 y2 r3 g3 b3 y3 wild +4",
        "b4",
    ];
    let table = game(hands).top("y7").rules("multiples=on seven-zero=on");
    let mut record = table.start().record;
    for number in 3..=10 {
        let name = Name::new(&format!("Player {number}")).unwrap();
        record.join(name, None, 0).unwrap();
    }
    let letter = Letter::to(&refereed(record), 0);
    assert!(letter.0.len() < 102_000, "{}", letter.0.len());
    let ends_on_green = |words: &&String| words.contains("and Green 7 swap");
    assert_eq!(letter.offers().iter().filter(ends_on_green).count(), 9);
}
