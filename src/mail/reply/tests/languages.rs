//! Replies in languages whose prose we cannot read. All are model-written.

use crate::language::Language;
use crate::mail::reply;
use crate::testing::game;
use crate::words::{Medium, Parsed, Parser, Request};

/// The commands that a reply in another language gives, and the one that it is asked about.
fn read_in(code: &str, text: &str) -> (Vec<Request>, Option<Parsed>) {
    let record = game(["r5", "b1"]).start().record;
    let parser = Parser {
        language: Language::named(code).unwrap(),
        ..Parser::new(&record, Medium::Mail)
    };
    let reply = reply::read(text, "", None, &parser);
    (reply.requests, reply.doubt.and_then(|doubt| doubt.meant))
}

#[test]
fn in_another_language_a_move_takes_only_a_greeting_and_a_sign_off() {
    let red_5 = read_in("en", "red 5").0;
    for (code, replies) in [
        (
            "es",
            "rojo 5|red 5|Hola,\n\nrojo 5\n\nBesos|Hola Bob: 5 rojo, por favor. ¡Gracias!\nAlice|Rojo 5\n\nEnviado desde mi iPhone|rojo 5\n\nEl lun, 5 ene 2026 a las 10:00, UNO <u@example.org> escribió:\n> robar",
        ),
        ("pt", "Oi!\nvermelho 5\nBeijos|5 vermelho, obrigada"),
        ("de", "Hallo,\n\nrot 5\n\nViele Grüße\nAlice|Rot 5 bitte"),
        ("zh", "红5|你好，红5，谢谢！|红5。\n\n发自我的华为手机"),
    ] {
        for text in replies.split('|') {
            assert_eq!(read_in(code, text).0, red_5, "{text}");
        }
    }
}

#[test]
fn in_another_language_anything_more_is_asked_back() {
    let red_5 = Parsed::Whole(read_in("en", "red 5").0.remove(0));
    for (code, text) in [
        ("es", "rojo 5\n\nEspera, mejor no"),
        ("es", "Si tuviera uno, jugaría:\nrojo 5"),
        ("es", "red 5\nes broma"),
        ("pt", "vermelho 5\nbrincadeira"),
        ("de", "rot 5\nAch nein, doch nicht"),
        ("zh", "红5\n算了"),
    ] {
        assert_eq!(read_in(code, text), (vec![], Some(red_5.clone())), "{text}");
    }
    for (code, replies) in [
        (
            "es",
            "¿rojo 5?|¿rojo 5|no rojo 5|rojo 5 no|rojo 5, no|rojo 5 o robar|rojo 5\nrobar|rojo 5\n\nBesos\n\nPD: no, espera|rojo 5\n\n-- \nNo, mejor no|comodín\n\nV.",
        ),
        ("pt", "não, vermelho 5|se vermelho 5|vermelho, um beijo"),
        (
            "de",
            "rot 5?|rot 5 nicht|Hallo, keine rot 5|Sag mal, soll ich die rote 5 legen?|Ruf mich bitte an",
        ),
        ("zh", "红5？|红5吗|不要红5|红5，不对|说实话我不想出红5"),
    ] {
        for text in replies.split('|') {
            assert_eq!(read_in(code, text).0, [], "{text}");
        }
    }
}

#[test]
fn a_signature_keeps_nobody_from_leaving_or_from_talking() {
    assert_eq!(
        read_in("es", "baja\n\nAna García").0,
        read_in("en", "stop").0
    );
    assert_eq!(
        read_in("de", "sag: rot 5\n\nAnna Müller").0,
        read_in("en", "say rot 5").0
    );
}
