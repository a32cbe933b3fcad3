//! The server's limits, on loopback and with little patience.

use std::io::{Read, Write};
use std::net::{IpAddr, Ipv4Addr, TcpStream};
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use super::caller::{LARGEST_WINDOW, Window};
use super::door::{Door, MOST_WAITING, MOST_WRONG_CODES};
use super::listening::likeliest_first;
use super::{Caller, HostKey, Patience, Service, SshServer, listen};
use crate::party::tests::Evening;

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
const BRIEF: Duration = Duration::from_millis(300);

struct Running {
    _server: SshServer,
    evening: Evening,
    port: u16,
}

impl Running {
    fn new(patience: Patience, serve: impl Fn(Caller) -> u8 + Send + Sync + 'static) -> Self {
        let (evening, listener) = (Evening::new(), listen(LOOPBACK, 0..=0).unwrap());
        let port = listener.local_addr().unwrap().port();
        let service = Service::new(
            Arc::clone(&evening.party),
            HostKey::from_seed(&[1; 32]),
            patience,
            serve,
        );
        Self {
            _server: service.start(listener, None).unwrap(),
            evening,
            port,
        }
    }

    /// A connection that the server has greeted.
    fn connect(&self) -> TcpStream {
        let mut socket = TcpStream::connect((LOOPBACK, self.port)).unwrap();
        socket
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        socket.read_exact(&mut [0; 4]).unwrap();
        socket
    }

    fn ssh(&self, words: &str) -> Command {
        let mut ssh = Command::new("ssh");
        let known = self.evening.folder.path().join("known");
        ssh.args([
            "-F",
            "none",
            "-oBatchMode=yes",
            "-oStrictHostKeyChecking=no",
            "-oLogLevel=QUIET",
        ])
        .arg(format!("-oUserKnownHostsFile={}", known.display()))
        .args([
            &format!("-p{}", self.port),
            &format!("{}@{LOOPBACK}", self.evening.code("Bob")),
            words,
        ])
        .stdin(Stdio::null());
        ssh
    }
}

fn is_closed_by_server(mut socket: TcpStream) -> bool {
    let ended = socket.read_to_end(&mut Vec::new());
    ended
        .err()
        .is_none_or(|error| error.kind() == std::io::ErrorKind::ConnectionReset)
}

#[test]
fn the_next_free_port_is_taken_and_a_taken_one_is_named() {
    let first = listen(LOOPBACK, 0..=0).unwrap();
    let port = first.local_addr().unwrap().port();
    let next = listen(LOOPBACK, port..=port.saturating_add(50)).unwrap();
    assert!(next.local_addr().unwrap().port() > port);
    assert!(
        listen(LOOPBACK, port..=port)
            .unwrap_err()
            .message
            .to_string()
            .contains(&port.to_string())
    );
}

#[test]
fn a_home_network_comes_before_a_containers() {
    let addresses = ["172.17.0.1", "100.64.0.2", "192.168.1.20"].map(|text| text.parse().unwrap());
    assert_eq!(
        likeliest_first(addresses.into_iter()),
        [addresses[2], addresses[1], addresses[0]]
    );
}

#[test]
fn a_window_is_neither_empty_nor_huge() {
    let size = |columns, rows| {
        let window = Window::new(columns, rows);
        (window.columns, window.rows)
    };
    assert_eq!(
        [size(0, 0), size(100, 30), size(u32::MAX, 65_536)],
        [(80, 24), (100, 30), LARGEST_WINDOW]
    );
}

#[test]
fn a_crowd_from_one_address_loses_its_own_places() {
    let door = Door::default();
    let (player, crowd) = (Arc::new(Notify::new()), Ipv4Addr::new(127, 0, 0, 2).into());
    door.knock(LOOPBACK, &player);
    let strangers: Vec<_> = (0..2 * MOST_WAITING)
        .map(|_| Arc::new(Notify::new()))
        .collect();
    strangers
        .iter()
        .for_each(|stranger| door.knock(crowd, stranger));
    assert!(door.leave(&player));
    assert_eq!(
        strangers.iter().position(|stranger| door.leave(stranger)),
        Some(MOST_WAITING + 1)
    );
}

#[test]
fn wrong_codes_slow_their_own_address_for_a_minute() {
    let (door, now) = (Door::default(), Instant::now());
    for _ in 0..MOST_WRONG_CODES {
        assert!(!door.is_guessing(LOOPBACK, now));
        door.note_wrong_code(LOOPBACK, now);
    }
    assert!(door.is_guessing(LOOPBACK, now));
    assert!(!door.is_guessing(Ipv4Addr::new(127, 0, 0, 2).into(), now));
    assert!(!door.is_guessing(LOOPBACK, now + Duration::from_secs(61)));
}

#[test]
fn a_connection_that_does_not_log_in_is_closed() {
    let running = Running::new(
        Patience {
            login: BRIEF,
            ..Patience::USUAL
        },
        |_| 0,
    );
    let (silent, mut greeting) = (running.connect(), running.connect());
    greeting.write_all(b"SSH-2.0-test\r\n").unwrap();
    assert!(is_closed_by_server(silent) && is_closed_by_server(greeting));
}

#[test]
fn one_silent_connection_too_many_closes_the_oldest() {
    let running = Running::new(
        Patience {
            login: Duration::from_secs(600),
            ..Patience::USUAL
        },
        |_| 0,
    );
    let mut sockets: Vec<_> = (0..=MOST_WAITING).map(|_| running.connect()).collect();
    assert!(is_closed_by_server(sockets.remove(0)));
}

#[test]
#[ignore = "needs ssh"]
fn a_panic_ends_its_own_connection_alone() {
    let running = Running::new(Patience::USUAL, |caller| {
        assert_eq!(caller.words, b"status", "on purpose");
        0
    });
    let statuses = ["panic", "status"].map(|words| running.ssh(words).status().unwrap().code());
    assert_eq!(statuses, [Some(3), Some(0)]);
}

#[test]
#[ignore = "needs ssh"]
fn a_guest_who_stops_reading_holds_up_nobody_and_is_cut_off() {
    let (cut_off, was_cut_off) = mpsc::channel();
    let running = Running::new(
        Patience {
            reading: 10 * BRIEF,
            ..Patience::USUAL
        },
        move |caller| {
            if caller.words == b"flood" {
                while caller.wire.write("x".repeat(4096)).is_ok() {}
                cut_off.send(()).unwrap();
            }
            0
        },
    );
    let mut deaf = running.ssh("flood").stdout(Stdio::piped()).spawn().unwrap();
    deaf.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert!(running.ssh("status").status().unwrap().success());
    was_cut_off.recv_timeout(Duration::from_secs(60)).unwrap();
    deaf.kill().unwrap();
    deaf.wait().unwrap();
}
