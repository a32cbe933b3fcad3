//! Whole games through real sshd and OpenSMTPD, set up by the commands in docs/server.md.
//!
//! Each test builds a host of its own in new mount, network and process namespaces. It has its own
//! accounts, homes and spool, and no network but loopback, and it vanishes with the test.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::referee::reply_to;
use crate::screen::Screen;
use crate::support::{Home, Ran, UNO, eventually, finish};
use crate::unix::{recipe, set_mode};

const GUIDE: &str = "docs/server.md";

const BOOT: &str = r#"
cp "$1" uno; cp -a /etc etc; mount --bind etc /etc
for folder in /home /usr/local/bin /run /var/spool /var/mail /var/log; do mount -t tmpfs -o mode=755 none $folder; done
install -m 755 uno /usr/local/bin/uno
ip link set lo up; hostname example.org; echo '127.0.0.1 localhost example.org' > /etc/hosts
for user in alice bob; do useradd --create-home $user; done
echo up; read -r _"#;

pub struct Host {
    scratch: Home,
    /// Everything on the host dies when this does.
    init: Child,
}

impl Drop for Host {
    fn drop(&mut self) {
        drop(self.init.stdin.take());
        let _ = self.init.wait();
    }
}

impl Host {
    pub fn boot() -> Self {
        let mut scratch = Home::new();
        scratch.set("PATH", "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin");
        set_mode(scratch.path(""), 0o755);
        let mut unshare = scratch.program("unshare");
        unshare.args([
            "--mount",
            "--net",
            "--uts",
            "--pid",
            "--fork",
            "--mount-proc",
            "--kill-child",
            "bash",
            "-ec",
            BOOT,
            "boot",
            UNO,
        ]);
        let mut init = unshare
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        assert_eq!(
            BufReader::new(init.stdout.take().unwrap())
                .lines()
                .next()
                .transpose()
                .unwrap()
                .as_deref(),
            Some("up")
        );
        let host = Self { scratch, init };
        host.run("root", &recipe(GUIDE, "useradd"));
        host
    }

    /// The arguments with which `nsenter` runs a script as a user of this host.
    fn entry(&self, user: &str, script: &str) -> Vec<String> {
        let children =
            fs::read_to_string(format!("/proc/{0}/task/{0}/children", self.init.id())).unwrap();
        let init = children.trim();
        let fixed = format!("--all --target {init} runuser --login {user} --shell /bin/bash");
        let mut arguments: Vec<_> = fixed.split(' ').map(str::to_owned).collect();
        arguments.push(format!("--command=set -e; sudo() {{ \"$@\"; }}\n{script}"));
        arguments
    }

    fn screen(&self, user: &str, script: &str) -> Screen {
        let arguments = self.entry(user, script);
        let arguments = shlex::try_join(arguments.iter().map(String::as_str)).unwrap();
        Screen::running(&self.scratch, &format!("nsenter {arguments}"))
    }

    pub fn feed(&self, user: &str, script: &str, input: &str) -> Ran {
        let mut nsenter = self.scratch.program("nsenter");
        nsenter.args(self.entry(user, script));
        finish(nsenter, input.as_bytes())
    }

    #[track_caller]
    pub fn run(&self, user: &str, script: &str) -> String {
        self.feed(user, script, "").success()
    }

    fn view(&self) -> Value {
        serde_json::from_str::<Value>(&self.run("uno", "uno status --json")).unwrap()["view"].take()
    }
}

#[test]
#[ignore = "needs root and OpenSSH's sshd"]
fn a_game_over_ssh() {
    let host = Host::boot();
    host.run(
        "root",
        "mkdir /run/sshd; ssh-keygen -q -t ed25519 -N '' -f /run/host-key
        printf '%s\\n' 'ListenAddress 127.0.0.1:2222' 'HostKey /run/host-key' > /run/sshd.conf
        printf '%s\\n' 'PasswordAuthentication no' 'UsePAM no' >> /run/sshd.conf
        /usr/sbin/sshd -f /run/sshd.conf -E /var/log/sshd",
    );
    host.run(
        "uno",
        "uno new Alice \"Bob O'Neil\" -g \"it's friday\" --seed 5 --rule hand-size=3",
    );
    for (user, name) in [("alice", "Alice"), ("bob", "\"Bob O'Neil\"")] {
        let key = host.run(
            user,
            "ssh-keygen -q -t ed25519 -N '' -f ~/.ssh/id_ed25519; cat ~/.ssh/id_ed25519.pub
            printf 'Port 2222\\nStrictHostKeyChecking accept-new\\nLogLevel error\\n' > ~/.ssh/config
            echo 'ConnectionAttempts 30' >> ~/.ssh/config",
        );
        host.feed(
            "uno",
            &format!(
                "cat > alice.pub\n{}",
                recipe(GUIDE, "authorized_keys").replace("Alice", name)
            ),
            &key,
        )
        .success();
    }

    assert!(
        host.run("alice", "ssh uno@example.org")
            .contains("Alice's hand")
    );
    for attempt in [
        "cat .ssh/authorized_keys",
        "'draw; id'",
        "status --game other",
    ] {
        assert_eq!(
            host.feed("alice", &format!("ssh uno@example.org {attempt}"), "")
                .status,
            2
        );
    }
    while let Some(turn) = host.view()["turn"].as_str() {
        let user = if turn == "Alice" { "alice" } else { "bob" };
        host.run(
            user,
            "ssh uno@example.org \"$(ssh uno@example.org actions | head -n 1)\"",
        );
    }
    assert!(
        host.run("bob", "ssh uno@example.org log")
            .contains("wins the game!")
    );

    let mut screen = host.screen("alice", "ssh uno@example.org");
    screen.sees("Play again");
    screen.types("goto other\r");
    screen.sees("one seat of one game");
    screen.types("again\r");
    screen.sees("game 2");
    screen.types("\x03");
    screen.is_given_back(0);
    let answer = host.run("bob", &recipe(GUIDE, "status --json"));
    let answer: Value = crate::support::answer(&answer);
    assert_eq!(answer["view"]["over"], false);

    host.run(
        "uno",
        "sed -i 's/,pty,/,/; s/ --table//' .ssh/authorized_keys",
    );
    host.screen("alice", "ssh uno@example.org")
        .sees("Alice's hand");
}

#[test]
#[ignore = "needs root and OpenSMTPD"]
fn a_game_by_mail() {
    let host = Host::boot();
    host.run(
        "root",
        "printf 'listen on 127.0.0.1 port 2525\\naction here maildir\\n' > /run/smtpd.conf
        echo 'match from local for local action here' >> /run/smtpd.conf
        chmod 600 /run/smtpd.conf
        smtpd -f /run/smtpd.conf; until smtpctl show status; do sleep 0.1; done 2> /dev/null",
    );
    host.run("uno", &recipe(GUIDE, ".forward"));
    host.run(
        "uno",
        &recipe(GUIDE, "--from").replace(
            "uno new Alice Bob",
            "uno new Alice Bob --seed 5 --rule hand-size=3",
        ),
    );

    // The letter that a player got at the game's present revision.
    let letter = |user: &str, revision: &Value| {
        let script = format!(
            "cat \"$(grep -lrE '^Message-ID: <uno\\.[0-9a-f]+\\.[0-9]\\.{revision}\\.' Maildir/new | head -n 1)\""
        );
        eventually("a letter", || {
            Some(host.feed(user, &script, ""))
                .filter(|ran| ran.status == 0)
                .map(|ran| ran.out)
        })
    };
    let welcome = letter("bob", &0.into());
    let mut view = host.view();
    while let Some(user) = view["turn"].as_str().map(str::to_lowercase) {
        let letter = letter(&user, &view["revision"]);
        let text = mail_parser::MessageParser::default()
            .parse(&letter)
            .unwrap()
            .body_text(0)
            .unwrap()
            .into_owned();
        let suggested = text
            .split("a line such as \"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap();
        host.feed(
            &user,
            "/usr/sbin/sendmail -t",
            &reply_to(&letter, &format!("{user}@example.org"), suggested),
        )
        .success();
        view = eventually("the move", || {
            Some(host.view()).filter(|now| now["revision"] != view["revision"])
        });
    }

    let verdict = host
        .feed("bob", "uno verify -", &letter("bob", &view["revision"]))
        .success();
    assert!(
        welcome.contains(verdict.split_whitespace().last().unwrap()),
        "{verdict}"
    );
    for line in crate::support::blocks(GUIDE, "crontab").concat().lines() {
        assert_eq!(host.run("uno", line.splitn(6, ' ').last().unwrap()), "");
    }
}

#[test]
#[ignore = "needs root, to make accounts in a namespace of its own"]
fn the_recipe_for_one_host() {
    const GUIDE: &str = "docs/friends.md";
    let host = Host::boot();
    host.run(
        "root",
        &format!(
            "mount -t tmpfs -o mode=755 none /srv\n{}",
            recipe(GUIDE, "groupadd")
        ),
    );
    host.run("alice", &recipe(GUIDE, "uno new Alice Bob -g /srv"));
    assert!(
        host.run(
            "bob",
            &format!("umask 077\n{}", recipe(GUIDE, "uno switch /srv"))
        )
        .contains("Bob drew")
    );
    assert!(host.run("alice", "uno draw").contains("Alice drew"));
}
