//! A game in a folder that two real Syncthing devices share, on a host with no network but loopback.

use serde_json::Value;

use crate::servers::Host;
use crate::support::eventually;

const DEVICES: [(&str, u16); 2] = [("alice", 22001), ("bob", 22002)];

/// All that would reach beyond the two devices is off.
const OPTIONS: &str = "
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <crashReportingEnabled>false</crashReportingEnabled>
    <urAccepted>-1</urAccepted>
    <startBrowser>false</startBrowser>
    <reconnectionIntervalS>5</reconnectionIntervalS>";

struct Devices(Host);

impl Devices {
    fn set_up() -> Self {
        let host = Host::boot();
        let mut shared_with = String::new();
        let mut addresses = String::new();
        for (user, port) in DEVICES {
            let id = host.run(
                user,
                "mkdir Sync
                syncthing generate --home=device --no-default-folder --skip-port-probing >&2
                syncthing serve --home=device --device-id",
            );
            let id = id.trim();
            shared_with += &format!(r#"<device id="{id}"/>"#);
            addresses +=
                &format!(r#"<device id="{id}"><address>tcp://127.0.0.1:{port}</address></device>"#);
        }
        let devices = Self(host);
        for (user, port) in DEVICES {
            let config = format!(
                r#"<configuration version="36">
                <folder id="games" path="/home/{user}/Sync" rescanIntervalS="1" fsWatcherEnabled="false">
                    {shared_with}<maxConflicts>-1</maxConflicts>
                </folder>
                {addresses}
                <gui enabled="false"/>
                <options><listenAddress>tcp://127.0.0.1:{port}</listenAddress>{OPTIONS}</options>
                </configuration>"#
            );
            let written = devices.0.feed(user, "cat > device/config.xml", &config);
            written.success();
            devices.connect(user);
        }
        devices
    }

    fn connect(&self, user: &str) {
        // STMONITORED leaves out the monitor process, so that there is one process to stop.
        self.0.run(
            user,
            "STMONITORED=yes syncthing serve --home=device --no-browser --no-restart --no-upgrade \
                >> log 2>&1 < /dev/null &
            echo $! > pid",
        );
    }

    fn disconnect(&self, user: &str) {
        let script = "kill $(cat pid); tail --pid=$(cat pid) -s 0.1 -f /dev/null";
        self.0.run(user, script);
    }

    fn ask(&self, user: &str, line: &str) -> Value {
        let script = format!("uno --json -g ~/Sync/friday.json {line}");
        crate::support::answer(&self.0.feed(user, &script, "").out)
    }

    #[track_caller]
    fn ok(&self, user: &str, line: &str) -> Value {
        let answer = self.ask(user, line);
        assert_eq!(answer["ok"], true, "{user}, {line}: {answer}");
        answer
    }

    /// Waits until both have the same game files, with this many conflict copies among them.
    #[track_caller]
    fn agree(&self, copies: usize) {
        let files = |user| self.0.feed(user, "cd Sync; cksum friday*.json", "").out;
        eventually("the same files on both devices", || {
            let alices = files("alice");
            (alices.lines().count() == 1 + copies && alices == files("bob")).then_some(())
        });
    }

    /// Runs each one's command while they cannot reach each other.
    #[track_caller]
    fn apart(&self, alices: &str, bobs: &str) {
        self.disconnect("bob");
        self.ok("alice", alices);
        self.ok("bob", bobs);
        self.connect("bob");
        self.agree(1);
    }

    /// The view that both have, without a warning.
    #[track_caller]
    fn view(&self) -> Value {
        let mut status = self.ok("alice", "status --public");
        assert_eq!(status["warnings"], Value::Null);
        assert_eq!(status["view"], self.ok("bob", "status --public")["view"]);
        status["view"].take()
    }
}

#[test]
#[ignore = "needs root and Syncthing"]
fn a_game_outlasts_talk_a_fork_and_a_rematch_while_disconnected() {
    let devices = Devices::set_up();
    devices.ok("alice", "new Alice Bob --seed 5");
    devices.agree(0);

    devices.apart("draw Alice", "say Bob on the train");
    assert_eq!(devices.view()["revision"], 1);
    devices.ok("bob", "draw Bob");
    devices.agree(0);
    let log = devices.ok("alice", "log").to_string();
    assert!(log.contains("on the train"), "{log}");

    devices.apart("draw Alice", "resign Bob --yes");
    for (user, _) in DEVICES {
        let warnings = devices.ok(user, "status --public")["warnings"].to_string();
        assert!(warnings.contains("--settle"), "{warnings}");
    }
    let settled = devices.ok("alice", "import ~/Sync/friday.sync-conflict-* --settle");
    assert_eq!(settled["import"]["dropped"][0]["text"], "Bob: resign");
    devices.agree(0);
    devices.ok("bob", "resign Bob --yes");
    devices.agree(0);
    assert_eq!(devices.view()["winner"], "Alice");

    // Bob's file is the later one, so Syncthing keeps the old game and sets the rematch aside.
    devices.apart("rematch", "say Bob gg");
    assert_eq!(devices.view()["over"], false);
    devices.ok("bob", "say Bob good luck");
    devices.agree(0);
    assert_eq!(devices.view()["players"][0]["wins"], 1);
    devices.ok("alice", "verify");
}
