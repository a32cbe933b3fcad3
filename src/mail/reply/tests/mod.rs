//! Replies that mean a move, and replies that must not make one. All are model-written.

mod languages;

use proptest::prelude::any;
use proptest::sample::select;

use super::Reply;
use super::heading::Heading;
use crate::testing::{for_all, game};
use crate::words::{Medium, Order, Parsed, Parser, Request};

const REF: &str = "Ref: uno.0123abcd.0.4.0123456789abcdef01234567";

fn read(text: &str, subject: &str) -> (String, Option<String>) {
    let record = game(["r5", "b1"]).start().record;
    let Reply {
        requests, doubt, ..
    } = super::read(text, subject, None, &Parser::new(&record, Medium::Mail));
    let spell = |request: &Request| match request {
        Request::Order(Order::Move(action)) => record.spelling().spell(*action),
        Request::Order(Order::Say(_, text)) => format!("say {text}"),
        other => format!("{other:?}"),
    };
    let commands: Vec<_> = requests.iter().map(spell).collect();
    let question = doubt.map(|doubt| match doubt.meant {
        Some(Parsed::Whole(request)) => {
            format!("{} Offered: {}", doubt.problem.message, spell(&request))
        }
        _ => doubt.problem.message.to_string(),
    });
    (commands.join("; "), question)
}

/// Each row is the commands, then replies between bars.
#[track_caller]
fn check(rows: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    let mut count = 0;
    for (meant, replies) in rows {
        for text in replies.split('|') {
            count += 1;
            let found = read(text, "");
            if found.0 != *meant {
                wrong.push(format!("{text:?} is {found:?}"));
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{} of {count}:\n{}",
        wrong.len(),
        wrong.join("\n")
    );
}

#[test]
fn a_move_is_found_among_courtesies() {
    check(&[
        (
            "play Red 5",
            "I'll play the red 5|My move is 5 of red|Red 5, thanks 😊|🔴5|🟥 5️⃣|red 5 :)|\
            Red 5 please|Hi Bob, red five for me|OK, I’m playing my red 5|I'd like to play the red 5 card|\
            Red 5. Love, Gran|Red 5 Sent from my iPhone|Let's go with red 5|Red 5 it is!|Move: red 5|\
            Week 2\n\nred 5|How are you all?\n\nRed 5|My move:\nred 5|**Red 5**|Hi UNO,\n\nred 5|\
            Lovely to hear from you. I'll put down the red 5. See you Sunday!|Red 5, your turn Bob|\
            Red 5\n\nSay hi to Mum|Red 5\nSpeak on Sunday, and don't tell Bob|Red 5\n\nCan't wait for Friday|\
            Red 5\n\nBest wishes\nAlice Green\n12 Mill Lane|Ouch, that +4 hurt!\n\nRed 5|\
            Red 5\n\nThis mail is confidential. If you got it by mistake, ignore it.",
        ),
        (
            "play Wild Draw 4 Green",
            "+4, make it green|Sorry Bob, +4 green|wild draw four and the colour is green|+4\ngreen",
        ),
        (
            "play Wild Yellow",
            "Wild card, change to yellow|I play a wild\n\nYellow please|wildcard, I choose yellow|Wild. Make it yellow.",
        ),
        (
            "draw",
            "I draw|can't go|Draw a card please|I can't go, so I'll draw|I can't play. I'll pick up.|I have to draw|I'll take a card",
        ),
        ("pass", "I pass|I'll keep it, thanks"),
        (
            "play Red 7 swap Bob",
            "I'll play red 7 and swap with Bob please",
        ),
        (
            "play Blue Skip uno",
            "blue skip and UNO!|I play the blue skip, uno 🎉",
        ),
        (
            "play Red Skip; play Red 5",
            "red skip\nred 5|Red skip\nthen red 5",
        ),
        ("say good luck; play Red 5", "say good luck\nred 5"),
        ("Order(Back)", "back|Hi all,\n\nBack!\n\nThanks\nAlice"),
    ]);
}

#[test]
fn a_word_about_the_seat_takes_a_please_or_a_sign_off() {
    check(&[
        (
            "Order(Back)",
            "Back please|back, thanks|I'm back|I’m back! Love, Gran",
        ),
        (
            "Order(Stop)",
            "stop please|Please stop|Unsubscribe me|Please unsubscribe me, thank you",
        ),
        ("Order(Away(Normal))", "away please|Away, thanks Bob"),
        ("Order(Again)", "Again please!|rematch pls"),
        (
            "",
            "Thanks again|Again, thanks|Right away|Back then|haha stop|stop please?|I'm away|I'll be back|\
            I am back on Monday|I am back\n\n5 March|I am out of the office.\n\nBack, thanks|\
            Please stop. You are too good!|Please don't stop|please",
        ),
    ]);
}

#[test]
fn a_word_about_the_seat_in_passing_is_neither_obeyed_nor_offered() {
    for text in [
        "Please stop sending me these",
        "stop\n\nI don't have the time.",
        "I am away this week",
        "resign\n\nThis is too hard",
    ] {
        let (commands, question) = read(text, "");
        assert!(
            commands.is_empty() && !question.unwrap_or_default().contains("Offered"),
            "{text}"
        );
    }
}

#[test]
fn a_move_is_not_doubted_for_a_no_about_something_else() {
    check(&[(
        "play Blue 7",
        "Blue 7\n\nSorry it took so long, no signal here|Blue 7\n\nNo signal here all week|Blue 7\nNot much news from us|\
         Blue 7\n\nI can't believe that the summer is over|Blue 7\n\nWe went to town and had to wait an hour for the bus|\
         Blue 7\n\nAre you coming on Sunday? I am not cooking.|Blue 7\n\nThe roof is still leaking, but that will keep until spring",
    )]);
}

#[test]
fn in_doubt_nothing_is_done() {
    check(&[
        (
            "",
            "Red 5\nNo wait, I meant the red skip|Red 5\n\nThanks\nAlice\n\nPS scratch that|Red 5. Actually no.|\
            Red 5\n*6|Red 5\nthe blue one|red 5\n--\nAlice\nOops, wrong card|Red 5\nundo|red skip\nsorry, red 5|\
            red 5\ngren 5|Red 5\n\n> Your hand\n\nHang on, let me think",
        ),
        (
            "",
            "Red 5?|Can I play red 5|Which is better?\nRed 5|Red 5\nIs that allowed?|Red 5 🤔|red 5 if I can|\
            If Bob has one card left\nred 5|Red 5\nunless Bob objects|maybe red 5|I'd play red 5|I'll play a red one",
        ),
        (
            "",
            "Red 5\nRed 6|Red 5\nor\ndraw|My hand:\nRed 5|- red skip\n- red 5|draw\nred 5|1. Red Skip\n2. Red 5",
        ),
        (
            "",
            "don't play red 5|not red 5|I won't play\nred 5|I can't play red 5|Do not play this yet.\n\nred 5|❌ red 5",
        ),
        (
            "",
            "Bob played red 5|Bob said\n\nred 5|Last time I sent\nred 5|I drew a red 5|Bob says: draw",
        ),
        (
            "",
            "Hi UNO|Thanks, UNO|Take care|I get it|It's a draw|Catch you later|I resign|Let's play UNO|Take my love",
        ),
        (
            "",
            "Away until March|Back on Monday|I am\naway\nuntil March|Away\n\nI return in March.|Not\nagain|\
            I am out of the office.\n\ndraw|Stop. You are too good!|I will be\n\nback|please don't\nstop",
        ),
        (
            "",
            "Say hi to Mum|Speak on Sunday, and don't tell Bob|Talk soon|Shout if you need anything|I have to\nsay I am cross",
        ),
    ]);
}

#[test]
fn a_doubt_quotes_the_line_and_offers_the_move() {
    let question = read("should I play red 5?", "").1.unwrap();
    assert!(question.contains("should I play red 5?") && question.contains("play Red 5"));
}

#[test]
fn what_was_withdrawn_or_denied_is_not_offered() {
    let replies = "Not red 5|I'll keep the red 5|red 5, no wait|Red 5\n*6|\
        Red 5\nundo|Do not play this yet.\n\nred 5|I won't resign|resign\n\nJust kidding|stop\n\nNo!";
    for text in replies.split('|') {
        let (commands, question) = read(text, "");
        assert_eq!(commands, "", "{text}");
        assert!(!question.unwrap_or_default().contains("Offered"), "{text}");
    }
}

#[test]
fn a_move_in_the_subject_alone_is_pointed_out() {
    for subject in ["red 5", "Re: Red 5 please", "Re: UNO: default #0123 red 5"] {
        let (commands, question) = read("Sent from my phone", subject);
        assert!(commands.is_empty() && question.unwrap().contains("subject"));
    }
    assert_eq!(read("Hello", "Re: UNO: draw #0123").1, None);
    let tap = format!("play Red 5\n\n{REF}\n\nSent from my phone");
    assert_eq!(read(&tap, "play Red 5"), ("play Red 5".to_owned(), None));
}

const HEADINGS: [&str; 22] = [
    "On Mon, 5 Jan 2026 at 10:02, Alice <alice@example.org> wrote:",
    "On Mon, 5 Jan 2026 at 10:02, Alice Example <alice@example.org>\nwrote:",
    "On Monday, January 5, 2026, Alice Example <\nalice@example.org> wrote:",
    "On Monday, Alice wrote",
    "*On 5 Jan, Alice wrote:*",
    "Alice writes:",
    "Am 05.01.26 um 10:02 schrieb Alice:",
    "Le 5 janv. 2026 à 10:02, Alice a écrit :",
    "Op 5 jan. 2026 schreef Alice",
    "W dniu 5.01.2026 o 10:02, Alice pisze:",
    "пн, 5 янв. 2026 г. в 10:02, Alice:",
    "在 2026年1月5日，Alice 写道：",
    "2026/01/05 10:02、Alice のメール",
    "2026-01-05 10:02 GMT+01:00 Alice",
    "Quoting Alice:",
    "-----Original Message-----",
    "---- Alkuperäinen viesti ----",
    "________________________________\nFrom: Alice\nSent: Monday",
    "*From:* Alice\n*Sent:* Monday",
    "De : Alice\nEnvoyé : lundi",
    "差出人: Alice",
    "Begin forwarded message:",
];

#[test]
fn a_move_in_a_quote_is_never_made() {
    let own = select(vec![
        ("", ""),
        ("Nice game.\n", ""),
        ("blue 1\n", "play Blue 1"),
    ]);
    let planted = select(vec![
        "red 5",
        "Hi,\n\nI draw\n\nAlice",
        "resign",
        "say hi\nred skip",
    ]);
    let shape = (select(HEADINGS.to_vec()), any::<[bool; 4]>());
    for_all(
        500,
        (own, planted, shape),
        |((own, meant), planted, (heading, flags))| {
            let [has_gap, has_letter, is_marked, is_html] = flags;
            let mut quote = planted.to_owned();
            if has_letter {
                quote += &format!("\n\n[UNO] It is your turn.\n\n* Red 5\n\n{REF}");
            }
            if is_marked {
                quote = format!("> {}", quote.replace('\n', "\n> "));
            }
            let gap = if has_gap { "\n" } else { "" };
            let mut text = format!("{own}{gap}{heading}\n{gap}{quote}\n");
            if is_html {
                text = text.replace('\n', "\n\n");
            }
            assert_eq!(read(&text, "").0, meant, "{text}");
        },
    );
}

#[test]
fn a_move_below_a_quote_is_found() {
    let letter = format!("[UNO] It is your turn.\n\n* Red 5\n\n{REF}");
    let marked = format!("> {}", letter.replace('\n', "\n> "));
    for heading in HEADINGS {
        // Under headers, a letter with `>` is part of an earlier reply.
        let is_header = matches!(
            heading.lines().last().and_then(Heading::of),
            Some(Heading::Header)
        );
        for quote in [&letter, if is_header { &letter } else { &marked }] {
            let text = format!("{heading}\n{quote}\n\nblue 1\n");
            assert_eq!(read(&text, "").0, "play Blue 1", "{text}");
        }
    }
}

#[test]
fn a_move_is_found_however_it_is_worded() {
    check(&[
        (
            "play Green 3",
            "Green three, I think|Good evening all! Green 3 from me.|I shall play my green 3, thank you|\
            green 3 xx|Sorry for the delay, green 3|Sorry I'm late.\n\nGreen 3|Going with the green 3|\
            Here's a green 3 for you|Green 3 👍🏼|Dear Bob,\nI will lay the green three.\nYours, Alice|\
            Green 3\n\nHope the knee is better!|I have been in the garden all day.\n\ngreen 3|green 3, love Alice|\
            Please play green 3 for me|It'll be the green 3|Green 3\n\nGet Outlook for Android",
        ),
        (
            "draw",
            "Nothing to play, drawing|No greens so I draw|Ugh. I need to pick up.|I'll have to take a card I'm afraid|draw pls",
        ),
        (
            "play Wild Blue",
            "Wild, and I'd like blue|Playing my wild card. Blue.|wild -> blue|Wild (blue)",
        ),
        (
            "play Red Draw 2",
            "Take that Bob! Red +2|red plus two, sorry!",
        ),
        ("claim wild draw 4", "I challenge!"),
        ("choose Red", "I choose red please"),
    ]);
}

#[test]
fn talk_about_a_card_is_no_move() {
    check(&[(
        "",
        "Green 3\n\nArgh, no, keep that one|green 3\nsorry, wrong button|Green 3. Ha, as if.|\
        I was going to play\n\ngreen 3\n\nbut I'll sleep on it|Grandad reckons:\ngreen 3|What happens after\ngreen 3|\
        Green 3 next turn|green 3\n\nPlease hold that until tonight|Thinking about\ngreen 3|I wish I had a green 3|\
        green 3\nDelete that|Green 3\n\nWould that be silly|Do I have to\ndraw|Remind me what this means.\n\nchallenge|\
        Thank you for your message. I am travelling and will reply on my return.\n\nBack\n5 March|\
        green 3, or 4|green 3\nI take it back|Say well done to Tom from us|Talk Thursday, I have two wilds|\
        Green 3\n\nSorry, that was for the other game|You always make me\ndraw|Green 3\nSTOP",
    )]);
}

#[test]
fn chatty_replies_that_mean_a_move() {
    check(&[
        (
            "play Yellow 9",
            "Morning Bob! Yellow 9.|Hi Gran\nyellow 9|yellow nine please, love Mum xx|Right then, yellow 9|\
            Back from the shops.\n\nI'll play yellow 9\n\nSee you at dinner|Yellow 9\n\nKind regards,\nA. Example\nTel 01234 567890|\
            My turn! Yellow 9|the 9 of yellow|Yellow 9\n\nSent from Yahoo Mail on Android|Nice try Bob.\nYellow 9|\
            Yellow 9\nGood luck everyone|I'm going to throw the yellow 9",
        ),
        ("draw", "Oh dear, I'll have to draw|Rotten cards.\n\nDraw"),
        (
            "play Wild Draw 4 Red",
            "Plus four, and red please|Draw four, change the colour to red",
        ),
    ]);
}

#[test]
fn chatty_replies_that_do_not() {
    check(&[(
        "",
        "Yellow 9\n\nOn second thoughts leave it|Yellow 9\nUgh, misclick|Tom wants me to go\n\nyellow 9|\
        Is this how I do it?\n\nyellow 9|yellow 9\n(just testing)|Yellow 9 was a good one|Yellow 9\nNo!|\
        Suppose I went with this.\n\nyellow 9|Yellow 9\n\nDon't send yet|I'm saving my\nyellow 9|\
        Yellow 9\n\nEDIT: draw|Here is what I have left\n\nYellow 9|Oh no, not\n\nagain|Gone fishing.\n\nBack|\
        yellow 9, no 8|Say goodnight to the twins",
    )]);
}

#[test]
fn two_replies_take_back_one_move_at_most_and_may_withdraw_a_resignation() {
    let record = game(["r5", "b1"]).start().record;
    let parser = Parser::new(&record, Medium::Mail);
    let read = |text| super::read(text, "", None, &parser);
    for (first, second, as_one) in [
        ("undo", "undo", "undo"),
        ("undo\nred 5", "undo\nred 7", "undo\nred 7"),
        ("resign", "No wait!", ""),
    ] {
        let both = read(first).followed_by(read(second), &parser);
        assert_eq!(both.requests, read(as_one).requests, "{first}, {second}");
    }
}
