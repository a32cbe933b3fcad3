//! Just enough IMAP and SMTP, on loopback, to hand over an inbox that a test makes up.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

/// Returns the port. Each line goes to `answer`.
pub fn serve(greeting: &'static str, answer: impl Fn(&str) -> String + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let talk = move |mut client: &TcpStream| -> io::Result<()> {
        client.write_all(greeting.as_bytes())?;
        for line in BufReader::new(client).lines() {
            client.write_all(answer(&line?).as_bytes())?;
        }
        Ok(())
    };
    thread::spawn(move || {
        for client in listener.incoming() {
            // A client may hang up at any time.
            let _ = talk(&client.unwrap());
        }
    });
    port
}

/// An inbox with UIDVALIDITY 7, and the messages from 1 to `count`.
pub fn imap(count: u32, message: impl Fn(u32) -> String + Send + 'static) -> u16 {
    serve("* OK\r\n", move |line| {
        let words: Vec<_> = line.split(' ').collect();
        let mut answer = String::new();
        match words[1..] {
            ["EXAMINE", ..] => answer += "* OK [UIDVALIDITY 7] Open\r\n",
            ["UID", "SEARCH", ..] => {
                let uids: String = (1..=count).map(|uid| format!(" {uid}")).collect();
                answer += &format!("* SEARCH{uids}\r\n");
            }
            ["UID", "FETCH", uids, ..] => {
                let (_, most) = line.trim_end_matches(">)").split_once("<0.").unwrap();
                for uid in uids.split(',') {
                    let mut text = message(uid.parse().unwrap());
                    text.truncate(most.parse().unwrap());
                    let length = text.len();
                    answer += &format!("* 1 FETCH (UID {uid} BODY[] {{{length}}}\r\n{text})\r\n");
                }
            }
            _ => {}
        }
        format!("{answer}{} OK Done\r\n", words[0])
    })
}

/// It takes any login, and no mail.
pub fn smtp() -> u16 {
    serve("220 Hello\r\n", |line| {
        let answer = match line.split(' ').next() {
            Some("EHLO") => "250-Hello\r\n250 AUTH PLAIN",
            Some("AUTH") => "235 Welcome",
            Some("NOOP") => "250 OK",
            Some("QUIT") => "221 Bye",
            _ => "554 No",
        };
        format!("{answer}\r\n")
    })
}

/// The command that names these servers, without its password.
pub fn mailbox(imap: u16) -> String {
    format!(
        "referee mailbox club@example.org --imap imap://127.0.0.1:{imap} --smtp smtp://127.0.0.1:{}",
        smtp()
    )
}
