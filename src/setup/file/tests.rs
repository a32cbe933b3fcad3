use crate::hint::Hint;
use crate::problem::Result;
use crate::record::Record;
use crate::setup::Plan;

const PLAYERS: &str = "players = ['Ann', 'Mary Ann']\n";

fn plan(text: &str) -> Result<Plan> {
    let mut plan = Plan {
        seed: Some(1),
        ..Plan::default()
    };
    plan.read_setup(text.as_bytes(), "s.toml")?;
    Ok(plan)
}

fn start(text: &str) -> Result<Record> {
    plan(text)?.start("test", 0)
}

/// All that the file settles.
fn meaning(text: &str) -> String {
    let plan = plan(text).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    let roster = plan.setup.roster().unwrap();
    let rules = plan.rules().unwrap();
    let arrangement = plan.setup.arrangement(&roster, rules.deck).unwrap();
    format!(
        "{roster:?} {arrangement:?} {rules:?} {:?}",
        plan.setup.lexicon
    )
}

/// Each of `typed` means what `tidy` does, after `start`.
#[track_caller]
fn assert_same(start: &str, tidy: &str, typed: &[&str]) {
    let expected = meaning(&format!("{start}{tidy}"));
    for typed in typed {
        assert_eq!(meaning(&format!("{start}{typed}")), expected, "{typed}");
    }
}

#[test]
fn a_list_may_be_written_in_any_usual_way() {
    let names = [
        "'Ann, Mary Ann, Zoë'",
        "\"Ann;Mary Ann、Zoë,\"",
        "'Ann, Mary Ann, and Zoë'",
        "Ann, Mary Ann and Zoë # the usual three",
        "[Ann, Mary Ann, Zoë]",
        "'Ann', 'Mary Ann', 'Zoë'",
        "['Ann, Mary Ann', 'Zoë']",
        "'''\nAnn\nMary Ann\nZoë\n'''",
        "[“Ann”, „Mary Ann“, «\u{a0}Zoë\u{a0}»]",
        "[\n  ‘Ann’,\n  ‚Mary Ann‘，\n  「Zoë」\n]",
    ];
    assert_same("players = ", "['Ann', 'Mary Ann', 'Zoë']", &names);
    for key in ["[hands]\nAnn", "[piles]\ndraw", "[piles]\ndiscard"] {
        let start = format!("{PLAYERS}{key} = ");
        assert_same(&start, "['w', '+4', 'r5']", &["'Wild, +4, Red 5'"]);
        assert_same(&start, "['g3']", &["'Green 3'", "green 3"]);
        assert_same(&start, "['wild red']", &["['Wild, Red']"]);
    }
}

#[test]
fn a_value_means_the_same_with_quotes_and_without() {
    for (key, tidy, typed) in [
        (
            "[scores]\nAnn",
            "480",
            &["'480'", "' 480 '", "0480", "+480", "0x1e0", "４８０"][..],
        ),
        ("[rules]\ntarget", "1000", &["'1000'", "1_000"]),
        (
            "[rules]\njump-in",
            "true",
            &["'yes'", "Yes", "on", "'ON'", "True"],
        ),
        (
            "preset = party\n[rules]\njump-in",
            "false",
            &["'no'", "no", "off", "'false'"],
        ),
        (
            "[rules]\nturn-limit",
            "'90m'",
            &["1h30m", "'1h 30m'", "90 minutes", "01:30:00"],
        ),
        ("[rules]\nturn-limit", "'none'", &["off", "false", "no"]),
        (
            "[rules]\nuno–window",
            "'next-turn'",
            &["next turn", "Next-turn."],
        ),
        ("[emotes]\nwave", "'waves'", &["waves"]),
    ] {
        assert_same(&format!("{PLAYERS}{key} = "), tidy, typed);
    }
}

#[test]
fn a_rule_may_be_repeated_with_the_same_value() {
    let start = format!("{PLAYERS}[rules]\nhand-size = 3\n");
    assert_same(&start, "", &["hand_size = 3"]);
}

#[test]
fn a_copied_example_may_keep_its_fence() {
    assert_same("", PLAYERS, &[&format!("```toml\n{PLAYERS}```\n")]);
}

#[test]
fn mending_one_line_leaves_the_others_alone() {
    let start = format!("{PLAYERS}[emotes]\nhi = \"says “hi” # twice\"\n[rules]\njump-in = ");
    assert_same(&start, "true", &["yes"]);
}

#[test]
fn a_refusal_names_the_line_the_cause_and_the_fix() {
    let mut transcript = String::new();
    let whole_files = [
        "players = 4",
        "players = Ann Ben",
        "players = 'Ann, Ben, ANN'",
        "players = [\n'Ann',\n'B!',\n]",
        "players = ['Ann' 'Ben']",
        "players = [\"Ann\", \"Ben]",
        "players = ['Ann', 'Ben'\n[rules]\ntarget = 5",
        "players = [\n'Ann',\n'Ben'\n",
        "players = [\n'Ann'\n'Ben'\n]",
        "players = [\nAnn,\nBen\n]",
        "players: Ann, Ben",
        "player = 'Ann, Ben'",
        "[players]\nAnn = 1",
        "[rules]\nplayers = 'Ann, Ben'",
        "{\\rtf1\\ansi players}",
    ];
    let after_players = [
        "preset =",
        "= 5",
        "preset = fast",
        "preset = ['simple']",
        "preset = \"a\\q\"",
        "jump-in = yes",
        "rules = 'classic'",
        "[house rules]",
        "[rules]\n[rules]",
        "[rules]\n[Rules]",
        "[rules]\nhand-size = 3\nhand-size = 9",
        "[rules]\nhand-size = 3\nHand_Size = 9",
        "[rules]\nhand-size = 7.5",
        "[rules]\nturn-limit = 90",
        "[rules]\nstacking = yes",
        "[hands]\nMary Ann = ['r5']",
        "[hands]\nZoë = r5",
        "[hands]\nJ.R = ['r5']",
        "[hands]\nMary-Ann = 'r5'\n'mary ann' = 'r6'",
        "[hands]\nAnn = 'r5 b3'",
        "[hands]\nAnn = [['r5']]",
        "[hands]\nAnn = 'r0'\n[piles]\ndraw = 'r0'",
        "[hands]\ndiscard = 'r5'",
        "[piles]\ntop = 'r5'",
        "[scores]\nAnn = 1,000",
        "[scores]\nAnn = 99999999999999999999",
        "[synonyms]\nyeet = 'play'\nzap = 'teleport'",
    ];
    let mut tell = |start: &str, text: &str| {
        let problem = self::start(&format!("{start}{text}")).unwrap_err();
        transcript += &format!("{text}\n=> {problem}\n");
        for hint in &problem.hints {
            if let Hint::Text(hint) = hint {
                transcript += &format!("   {hint}\n");
            }
        }
        transcript += "\n";
    };
    for text in whole_files {
        tell("", text);
    }
    for text in after_players {
        tell(PLAYERS, text);
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn only_a_score_that_has_reached_the_target_is_pointed_out() {
    for (target, cautions) in [(0, 0), (200, 1), (430, 1), (431, 0)] {
        let text = format!("{PLAYERS}[rules]\ntarget = {target}\n[scores]\nAnn = 430");
        let found = plan(&text).unwrap().cautions().unwrap();
        assert_eq!(found.len(), cautions, "{target}");
    }
}
