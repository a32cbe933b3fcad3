//! `uno table`, through a pipe and under a pseudo-terminal.

use crate::support::Home;
#[cfg(unix)]
use crate::unix::Terminal;

const WIPE: &str = "\x1b[3J";

#[test]
fn a_piped_game() {
    let home = Home::game("Alice: r1 r2; Bob: b1 b2 b4", "y9 y8 y7", "");
    insta::assert_snapshot!(
        home.feed(
            "table",
            "nonsense\nred 1\nAlcie: uno\nAlice: actions\nAlice: uno\nsmile\ndraw\nred 2\n"
        )
        .success()
    );
}

#[test]
#[cfg(unix)]
fn without_a_game_it_asks_for_one() {
    let home = Home::new();
    let mut terminal = Terminal::start(home.command("table --plain"));
    terminal.answers("How many players", "3\n");
    terminal.answers("computer players", "2\n");
    terminal.answers("easy, normal or hard", "easy\n");
    terminal.answers("Name of player 1: ", "Ann\n");
    assert!(
        terminal
            .answers("Ann> ", "draw\n")
            .contains("The game has started. The first card is")
    );
    terminal.sees("Ann drew");
    terminal.answers("Ann> ", "\x04");
    terminal.ends();
    assert_eq!(home.view("players")[2]["bot"], true);
}

#[test]
#[cfg(unix)]
fn each_hand_is_hidden_at_the_hand_over() {
    let home = Home::game("Alice: r1 y8; Bob: r5 b7; Carol: g1 g2", "y2 y4 y6", "");
    home.ok_with("password Carol --password-stdin", "secret\n");
    let mut terminal = Terminal::start(home.command("table --plain"));
    assert!(
        !terminal
            .answers("Alice, press Enter", "\n")
            .contains("Yellow 8")
    );
    assert!(terminal.answers("Alice> ", "red\t\n").contains("Yellow 8"));
    terminal.sees(WIPE);
    let between =
        terminal.answers("Bob, press Enter", "Bob: claim uno\n") + &terminal.sees("claim is valid");
    let between = between + &terminal.answers("Bob, press Enter", "\n");
    assert!(
        between.contains("Alice played Red 1")
            && !between.contains("Yellow")
            && !between.contains("Blue 7"),
        "{between}"
    );

    assert!(terminal.answers("Bob> ", "draw\n").contains("Blue 7"));
    assert!(
        terminal
            .answers("Press Enter to hide your hand", "\n")
            .contains("Bob drew Yellow 6")
    );
    terminal.sees(WIPE);
    let between = terminal.answers("Carol, press Enter", "\n")
        + &terminal.answers("Password for Carol: ", "guess\n");
    let between = between + &terminal.answers("Password for Carol: ", "secret\n");
    assert!(
        between.contains("not Carol's password")
            && !between.contains("Yellow 6")
            && !between.contains("Green 1"),
        "{between}"
    );
    assert!(terminal.answers("Carol> ", "\x03").contains("Green 1"));
    assert!(terminal.ends().contains(WIPE));
    assert_eq!(home.view("revision"), 3);
}

#[test]
#[cfg(unix)]
fn one_seat_sees_the_others_moves_arrive_and_holds_no_lock() {
    let home = Home::game("Alice: r1 r2; Bob: r5 b7", "", "");
    let mut terminal = Terminal::start(home.command("table Bob --plain"));
    terminal.sees("Bob> ");
    home.ok("play Alice r1 --uno");
    terminal.sees("Alice played Red 1");
    terminal.answers("Bob> ", "red 5\n");
    terminal.sees("Bob played Red 5");
    home.ok("play Alice r2");
    terminal.sees("Alice wins the game!");
    terminal.answers("Bob> ", "\x04");
    terminal.ends();
}

#[test]
fn goto_switches_games() {
    let home = Home::game("Alice: r1 r2; Bob: r5 b7", "", "");
    home.ok("new Cy Di -g Friday");
    let shown = home
        .feed("table", "goto nowhere\ngoto default\nred 1\nquit\n")
        .success();
    assert!(shown.contains("There is no game") && shown.contains("Alice played Red 1"));
    assert_eq!(home.view("game"), "default");
}

#[test]
fn one_seat_stays_one_seat_in_another_game() {
    let home = Home::game("Alice: r1 r2; Bob: b1 b2", "", "");
    for line in [
        "new Alice Bob -g two",
        "new Cy Di -g three",
        "switch default",
    ] {
        home.ok(line);
    }
    let shown = home.feed("table Bob", "goto three\ngoto two\n").success();
    assert!(
        shown.contains("Nobody in this game is called") && shown.contains("Game two"),
        "{shown}"
    );
    assert_eq!(
        shown.matches("'s hand").count(),
        shown.matches("Bob's hand").count()
    );
}

#[test]
fn a_finished_game_goes_to_the_backups_and_the_table_says_so() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "");
    home.ok("play Alice r1");
    assert!(
        home.feed("table", "2\nCy\nDi\n")
            .success()
            .contains("now in the backups")
    );
}

#[test]
#[cfg(unix)]
fn a_move_that_came_too_late_is_refused_before_the_screen_is_cleared() {
    let home = Home::game("Alice: r1 y8; Bob: r5 b7", "", "");
    let mut terminal = Terminal::start(home.command("table --plain"));
    terminal.answers("Alice, press Enter", "\n");
    terminal.sees("Alice> ");
    home.ok("draw Alice");
    terminal.types("red 1\n");
    let refusal = terminal.answers("Press Enter to hide your hand", "\n");
    assert!(
        refusal.contains("The game moved on") && !refusal.contains(WIPE),
        "{refusal}"
    );
    terminal.answers("Bob, press Enter", "\x04");
    terminal.ends();
}

#[test]
fn a_wild_asks_for_its_colour_and_keeps_the_call() {
    let home = Home::game("Alice: wild r2; Bob: b1 b2", "", "");
    let shown = home.feed("table", "+4\nwild uno\nbleu\nb\n").success();
    assert!(shown.contains("holds no Wild Draw 4"), "{shown}");
    assert_eq!(shown.matches("Which colour").count(), 2, "{shown}");
    assert_eq!(home.view("color"), "Blue");
    assert!(shown.contains("called UNO"), "{shown}");
}

#[test]
fn another_move_at_a_question_is_that_move() {
    for (answer, top) in [
        ("red 2", "Red 2"),
        ("Alice: r2", "Red 2"),
        ("wild green", "Wild"),
        ("", "Red 3"),
    ] {
        let home = Home::game("Alice: wild r2 r4; Bob: b1 b2", "", "");
        home.feed("table", format!("wild\n{answer}\n")).success();
        assert_eq!(home.view("top"), top, "{answer}");
    }
}

#[test]
fn a_seven_asks_for_its_opponent() {
    let hands = "Alice: r7 r2 r4; Bob: b1 b2; Carol: g1 g2 g4 g5";
    let home = Home::game(hands, "", "--rule seven-zero=true");
    let shown = home.feed("table", "r7\ncarol\n").success();
    assert!(shown.contains("(Bob or Carol)?"), "{shown}");
    assert_eq!(home.view("players")[0]["cards"], 4);
}

#[test]
fn single_keys_give_way_to_a_players_name() {
    for (other, revision) in [("Bob", 1), ("D", 0)] {
        let home = Home::game(&format!("Alice: r1 r2; {other}: b1 b2"), "y9", "");
        let shown = home.feed("table", "?\nd\nq\ndraw\n").success();
        assert!(shown.contains("emotes:"), "{shown}");
        assert_eq!(home.view("revision"), revision);
    }
}

#[test]
fn one_speaker_does_not_close_everyones_table() {
    let home = Home::game("Alice: r1 r2 r4; Dad: b1 b2", "", "");
    home.ok("new Cy Di -g other");
    home.ok("switch default");
    let lines = "Dad: leave\nAlice: q\nDad: goto other\nr1\n";
    assert!(home.feed("table", lines).success().contains("Dad: away"));
    assert_eq!(home.view("top"), "Red 1");
}

#[test]
fn the_prompt_says_the_hand_and_the_top_card_alone() {
    let home = Home::game("Alice: r1 b9 wild; Bob: b1 b2", "", "");
    let text = home.feed("table Alice", "hand\ntop\n").success();
    for said in [
        "You can play Red 1 or Wild",
        "You hold Red 1, Blue 9 and Wild.\n",
        "The top card is Red 3.\n",
    ] {
        assert!(text.contains(said), "{text}");
    }
    assert!(!text.contains(['*', '[']), "{text}");
}

#[test]
fn enter_deals_a_game_under_the_users_name() {
    let mut home = Home::new();
    home.set("USER", "zoë");
    home.feed("table", "\n").success();
    let players = home.view("players");
    assert_eq!(players[0]["name"], "Zoë");
    assert_eq!(players[3]["bot"], true);
}

#[test]
fn the_flags_of_a_new_game_deal_one_and_replace_none_unasked() {
    let home = Home::new();
    home.feed("table Ann --bots 2 --preset party", "").success();
    assert_eq!(home.view("rules")["stacking"], "any");
    let saved = home.saved();
    assert_ne!(home.feed("table --bots 1", "").status, 0);
    assert_eq!(home.saved(), saved);
}

#[test]
fn a_spectator_at_the_prompt_sees_no_hand_and_makes_no_move() {
    let home = Home::game("Alice: r1 g9; Bob: b1 b2", "", "");
    let text = home.feed("table --public", "hand\nAlice: r1\n").success();
    assert!(
        text.contains("only for watching") && !text.contains("Green 9"),
        "{text}"
    );
    assert_eq!(home.view("revision"), 0);
}

#[test]
fn a_refusal_out_of_turn_is_the_same_whatever_is_held() {
    let [holding, lacking] = ["r3 b2 b4", "b1 b2 b4"].map(|hand| {
        let hands = format!("Alice: r1 r2; Bob: {hand}");
        let home = Home::game(&hands, "", "--rule jump-in=true");
        home.feed("table", "Bob: r3 uno\nBob: b1\n").success()
    });
    assert!(holding.contains("cannot jump in"), "{holding}");
    assert_eq!(holding, lacking);
}

#[test]
#[cfg(unix)]
fn a_terminal_pauses_after_a_round_and_offers_a_rematch() {
    let home = Home::game("Alice: r1; Bob: b1 b2", "", "--rule target=500");
    let mut terminal = Terminal::start(home.command("table Alice --plain"));
    terminal.answers("Alice> ", "r1\n");
    terminal.answers("Press Enter for the next round", "\n");
    terminal.answers("Alice> ", "resign\n");
    terminal.answers("Really give up", "y\n");
    terminal.answers("Again?", "y\n");
    terminal.sees("first card");
    terminal.answers("Alice> ", "q\n");
    terminal.ends();
    assert_eq!(home.view("players")[1]["wins"], 1);
}

#[test]
#[cfg(unix)]
fn the_keyboard_passes_over_a_player_who_is_away() {
    let home = Home::game("Alice: r1 r2 r4; Bob: r5 b7 b8", "", "");
    home.ok("away Bob");
    let mut terminal = Terminal::start(home.command("table --plain"));
    let shown = terminal.answers("Alice> ", "r1\n") + &terminal.answers("Alice> ", "q\n");
    assert!(!shown.contains("Pass the keyboard"), "{shown}");
    terminal.ends();
    assert_eq!(home.view("top"), "Red 5");
}

#[test]
#[cfg(unix)]
fn no_card_can_be_tried_at_the_hand_over() {
    let home = Home::game("Alice: r1 y8; Bob: r5 b7", "", "");
    let mut terminal = Terminal::start(home.command("table --plain"));
    for line in ["Alice: y8\n", "Alice: y9\n", "Alice: uno\n"] {
        terminal.answers("Alice, press Enter", line);
        terminal.sees("waits until your hand is on the screen");
    }
    terminal.answers("Alice, press Enter", "q\n");
    terminal.ends();
}

#[test]
#[cfg(unix)]
fn one_seat_follows_a_rematch_made_elsewhere() {
    let home = Home::game("Alice: r1; Bob: r5 b7", "", "");
    let mut terminal = Terminal::start(home.command("table Bob --plain"));
    terminal.sees("Bob> ");
    home.ok("play Alice r1");
    terminal.sees("for a rematch");
    home.ok("rematch");
    terminal.sees("first card");
    terminal.answers("Bob> ", "q\n");
    terminal.ends();
}
