//! Reading the replies in `tests/mail/`.

use super::*;

/// Replies that we wrote after the habits of mail clients. Each name starts with what it holds.
pub fn samples() -> impl Iterator<Item = (String, Vec<u8>)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mail"))
        .unwrap()
        .map(|entry| entry.unwrap());
    let named = files.map(|file| {
        (
            file.file_name().into_string().unwrap(),
            fs::read(file.path()).unwrap(),
        )
    });
    named.collect::<BTreeMap<_, _>>().into_iter()
}

/// `None` for a message that is not acted on at all. A near miss shows as `?`.
pub fn commands_in(raw: &[u8], record: &Record) -> Option<Vec<String>> {
    let mail = Incoming::parse(raw)
        .filter(|mail| mail.origin == Origin::Person && !mail.tokens.is_empty())?;
    let reply = reply::read(
        &mail.text?,
        &mail.subject,
        None,
        &Parser::new(record, Medium::Mail),
    );
    let spell = |request: &Request| match request {
        Request::Order(Order::Move(action)) => record.spelling().spell(*action),
        other => format!("{other:?}"),
    };
    Some(
        reply
            .requests
            .iter()
            .map(spell)
            .chain(reply.doubt.map(|_| "?".to_owned()))
            .collect(),
    )
}

#[test]
fn replies_as_mail_clients_and_robots_write_them() {
    let record = game(["r5", "b1"]).start().record;
    assert!(samples().count() > 20);
    for (name, raw) in samples() {
        let expected = match name.split('-').next() {
            Some("move") => Some(vec!["play Red 5".to_owned()]),
            Some("none") => Some(Vec::new()),
            _ => None,
        };
        let with_crlf = raw
            .split(|&byte| byte == b'\n')
            .collect::<Vec<_>>()
            .join(&b"\r\n"[..]);
        assert_eq!(
            (commands_in(&raw, &record), commands_in(&with_crlf, &record)),
            (expected.clone(), expected),
            "{name}"
        );
    }
}
