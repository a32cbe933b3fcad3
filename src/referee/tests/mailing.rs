//! Who gets a letter, and what it may hold.

use super::*;

#[test]
fn letters() {
    let mut hosted = HostedGame::new(
        game(["r1 r2 +4 y9", "r5 b2", "g1 g2 g4"])
            .draw("y1 y2 y4 y5")
            .start()
            .record,
    );
    let welcome = hosted.last("Alice");
    hosted.reply("Alice", "say good luck\n+4 blue\ncatch\nlog");
    let text = [welcome, hosted.last("Alice"), hosted.last("Bob")]
        .map(|letter| text_of(&letter))
        .join("\n----\n");
    insta::assert_snapshot!(
        text.lines()
            .filter(|line| !line.starts_with("Ref: uno."))
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn a_move_is_told_to_those_whom_it_concerns() {
    let mut hosted = HostedGame::new(
        game(["r1 r2 r4", "+4 b2 b4", "g1 g2 g4", "b5 b6"])
            .start()
            .record,
    );
    assert_eq!(hosted.reply("Alice", "red 1"), "Alice Bob");
    assert_eq!(hosted.reply("Bob", "+4 blue"), "Bob Carol Dave");
    assert_eq!(hosted.reply("Dave", "blue 5"), "Alice Bob Carol Dave");
    assert_eq!(hosted.reply("Carol", "catch"), "Carol Dave");

    let mut hosted = HostedGame::new(
        game(["r7 r2", "b1 b2", "g1 g2", "y1 y2"])
            .rules("seven-zero=on")
            .start()
            .record,
    );
    assert_eq!(
        hosted.reply("Alice", "red 7 swap Carol"),
        "Alice Bob Carol Dave"
    );
}

#[test]
fn a_loop_dies_out_but_a_turn_is_still_mailed() {
    let mut hosted = HostedGame::new(game(["r1 r2 r4", "b1 b2"]).start().record);
    assert_eq!(
        (0..30)
            .filter(|_| !hosted.reply("Bob", "I am away").is_empty())
            .count(),
        10
    );
    assert_eq!(hosted.reply("Alice", "red 1"), "Alice Bob");
    assert_eq!(hosted.reply("Bob", "what?"), "");
    hosted.now += 2 * 60 * 60 * 1000;
    assert_eq!(hosted.reply("Bob", "what?"), "Bob");
}

#[test]
fn talk_adds_no_header_and_no_line_of_ours_is_a_command() {
    let mut record = game(["r1 r2 y9", "b1 b2"]).start().record;
    record
        .say(
            Seat::FIRST,
            crate::record::NoteKind::Said,
            "hi\r\nBcc: eve@example.org\n\ndraw\n.\n",
            1,
        )
        .unwrap();
    let mut hosted = HostedGame::new(record);
    hosted.reply("Alice", "help\nactions\nrules\nhint\nlog");
    for (_, letter) in &hosted.sent {
        let mail = MessageParser::default().parse(letter).unwrap();
        assert!(mail.bcc().is_none() && mail.to().unwrap().iter().count() == 1);
        let text = text_of(letter);
        let record = hosted.record();
        assert!(
            text.lines()
                .all(|line| Parser::new(&record, Medium::Mail).parse(line).is_err()),
            "{text}"
        );
        let rewrapped = format!("From: a@example.org\n\n{}", text.replace(' ', "\n"));
        let spill = |line: &str| {
            format!(
                "> {}\n",
                line.split_whitespace().collect::<Vec<_>>().join("\n")
            )
        };
        let spilled = format!(
            "From: a@example.org\n\n{}",
            text.lines().map(spill).collect::<String>()
        );
        for quoted in [rewrapped, spilled] {
            assert_eq!(
                commands_in(quoted.as_bytes(), &record),
                Some(Vec::new()),
                "{quoted}"
            );
        }
    }
    assert!(
        [
            "a@example.org\nBcc: e@example.org",
            "-oQ@example.org",
            "a b@example.org",
            "a@example.org,e@example.org",
            "a"
        ]
        .iter()
        .all(|text| Address::try_from(text.to_string()).is_err())
    );
}

#[test]
fn the_last_letter_holds_the_game_and_none_of_the_hosts_secrets() {
    let mut record = game(["r1", "b1 b2"]).start().record;
    record.set_password(Seat::FIRST, Some("secret"), 0);
    let mut hosted = HostedGame::new(record);
    let welcome = text_of(&hosted.last("Bob"));
    hosted.reply("Alice", "red 1");
    let (game, _) = turn_file::read(hosted.last("Bob").as_bytes(), "mail").unwrap();
    assert_eq!(game.verify(), Ok(()));
    assert!(
        welcome.contains(&game.fingerprint())
            && game.mail.is_none()
            && !game.password(Seat::FIRST).is_set()
    );
}

#[test]
fn no_letter_names_a_card_that_its_reader_has_not_seen() {
    for_all(
        6,
        (any_rules(), any::<u64>()),
        |((players, rules), seed)| {
            let players = players.min(4);
            let rules = crate::Rules {
                target: 0,
                hand_size: rules.hand_size.min(4),
                ..rules
            };
            let mut hosted = HostedGame::new(seeded(players, rules, seed));
            let mut dice = Dice::seed_from_u64(seed);
            let mut seen = vec![Hand::EMPTY; players];
            let mut checked = 0;
            loop {
                let record = hosted.record();
                // The last letter lays every hand open.
                if record.is_over() {
                    break;
                }
                for (seat, member) in record.roster().iter() {
                    let shown = record
                        .history()
                        .from(0)
                        .flat_map(|(_, entry)| entry.events)
                        .flat_map(|event| match event.seen_by(Some(seat)) {
                            Event::Played { card, .. }
                            | Event::Dealt { card, .. }
                            | Event::Flipped { card } => vec![card],
                            Event::Discarded { cards, .. }
                            | Event::Drew {
                                cards: Some(cards), ..
                            } => cards.iter().collect(),
                            _ => Vec::new(),
                        });
                    let seen = &mut seen[seat.index()];
                    let public = record.public();
                    let backs = public
                        .seats()
                        .flat_map(|seat| public.backs(seat))
                        .chain(public.draw_back());
                    *seen = Hand::gather(
                        seen.iter()
                            .chain(shown)
                            .chain(backs)
                            .chain(record.game().view(Some(seat)).hand().iter()),
                    );
                    for (_, letter) in hosted.sent[checked..]
                        .iter()
                        .filter(|(to, _)| to == member.name.as_str())
                    {
                        // A Red Skip Everyone is no Red Skip.
                        let plain =
                            |text: &str| text.to_lowercase().replace("skip everyone", "everyone");
                        let text = plain(&text_of(letter)).replace("scored", "got");
                        let named = public.deck().iter().find(|card| {
                            !card.is_wild()
                                && !seen.contains(*card)
                                && text.contains(&plain(&card.to_string()))
                        });
                        assert_eq!(named, None, "{}", text);
                    }
                }
                checked = hosted.sent.len();
                let Some((seat, action)) = random_move(record.game(), &mut dice) else {
                    break;
                };
                // A move out of turn may answer too old a letter. The refusal brings a fresh one.
                for _ in 0..2 {
                    if hosted.record().revision() == record.revision() {
                        hosted.reply(
                            record.roster().name(seat).as_str(),
                            &record.spelling().spell(action),
                        );
                    }
                }
                assert_eq!(hosted.record().revision(), record.revision() + 1);
            }
        },
    );
}
