//! Tab completion: the candidates, and a real Tab in real shells.

use std::fs;

use crate::support::{Home, PROJECT, UNO, finish};
use crate::unix::Terminal;

fn game() -> Home {
    let home = Home::game("Mary Ann: r5 b9 +4; Bob: b1 b2", "", "");
    home.ok("new Cy Di -g 'friday night'");
    home.ok("switch default");
    home
}

/// The candidates where `line` has a `|`, or at its end.
fn offered(home: &Home, line: &str) -> String {
    offered_to("1", home, line)
}

fn offered_to(loader: &str, home: &Home, line: &str) -> String {
    let mut command = home.command("");
    command
        .env("UNO_COMPLETE", loader)
        .args([line.split('|').next().unwrap(), &line.replace('|', "")]);
    finish(command, b"")
        .success()
        .lines()
        .map(|line| line.split('\t').next().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn candidates_know_the_game() {
    let home = game();
    let wilds = "wild-draw-4-red wild-draw-4-yellow wild-draw-4-green wild-draw-4-blue";
    for (line, candidates) in [
        ("uno ex", "export"),
        ("uno play ", "Mary-Ann Bob"),
        ("uno play m", "Mary-Ann"),
        ("uno play 'Mary Ann' ", &format!("red-5 {wilds} draw")),
        ("uno play Mary Ann wild draw 4 b", "blue"),
        ("uno play Mary Ann +4 ", "red yellow green blue"),
        ("uno play \"Mary ", "Mary Ann"),
        ("uno play Mary-Ann 'red ", "red 5"),
        ("uno play Bob ", ""),
        ("uno play Bob --u", "--uno"),
        ("uno claim Bob ", "uno wild-draw-4"),
        ("uno do Bob smi", "smile"),
        ("uno switch ", "default friday night"),
        ("uno --game=fr", "--game=friday night"),
        ("uno status -g friday\\ night ", "Cy Di"),
        ("uno status | -g 'friday night'", "Cy Di"),
        ("uno --data-dir ~/nowhere status ", ""),
        (
            "uno --data-dir=$HOME/.local/share/uno status ",
            "Mary-Ann Bob",
        ),
        ("uno new --preset c", "classic"),
        ("uno new --rule sta", "stacking="),
        (
            "uno new --rule stacking=",
            "stacking=off stacking=same stacking=any stacking=higher",
        ),
        ("uno simulate --seats hard,r", "hard,random"),
        ("uno referee open ", "Mary-Ann= Bob="),
        ("uno import set", "setup.toml"),
    ] {
        assert_eq!(offered(&home, line), candidates, "{line}");
    }
}

#[test]
fn a_name_keeps_its_apostrophe_and_a_game_elsewhere_is_offered_by_its_path() {
    let home = game();
    home.ok("new \"O'Brien\" --bots 1 -g ./club/fri.json");
    assert_eq!(offered_to("zsh", &home, "uno play O\\'"), "O'Brien");
    let path = home.path("club/fri.json").display().to_string();
    assert_eq!(
        offered(&home, "uno status -g "),
        format!("default friday night {path}")
    );
}

#[test]
fn no_cards_are_offered_for_a_seat_that_this_user_may_not_see() {
    let mut home = game();
    home.ok("login Bob");
    assert_eq!(offered(&home, "uno play Mary-Ann "), "");
    home.ok("login Mary Ann");
    assert_eq!(offered(&home, "uno play r"), "red-5");
    home.ok_with("password --password-stdin", "secret");
    home.ok("logout");
    assert_eq!(offered(&home, "uno play Mary-Ann "), "");
    home.set("UNO_GAME", "friday night");
    assert_eq!(offered(&home, "uno play "), "Cy Di");
}

#[test]
fn the_loaders_are_those_in_the_completions_folder() {
    for (shell, file) in [
        ("bash", "uno.bash"),
        ("zsh", "_uno"),
        ("fish", "uno.fish"),
        ("elvish", "uno.elv"),
        ("powershell", "uno.ps1"),
    ] {
        assert_eq!(
            Home::new().run(&format!("completions {shell}")).success(),
            fs::read_to_string(format!("{PROJECT}/completions/{file}")).unwrap()
        );
    }
}

/// Sets a shell up with the line that the help gives, and plays with Tab alone.
fn press_tab(shell: &str, flags: &[&str], start_up_file: &str) {
    let home = game();
    let help = home.run("completions --help").success();
    let line = help
        .lines()
        .find_map(|line| line.trim().strip_prefix(&format!("~/{start_up_file}")))
        .unwrap();
    home.write(start_up_file, format!("{}\necho ready-now\n", line.trim()));
    // With this folder in place, fish starts no background job to fill it.
    fs::create_dir_all(home.path(".local/share/fish/generated_completions")).unwrap();
    let mut command = home.program(shell);
    command.args(flags);
    let mut terminal = Terminal::start(command);
    terminal.answers("ready-now", "uno pla\tMar\tred\t\n");
    terminal.answers("Mary Ann played Red 5", "uno status -g fri\tC\t\n");
    terminal.answers("Cy's hand", "uno rules --rule stack\tsa\t\n");
    terminal.answers("with stacking=same", "exit\n");
    terminal.ends();
}

#[test]
fn tab_in_bash() {
    press_tab("bash", &["-i"], ".bashrc");
}

/// With arguments passed, and answers read, as Windows PowerShell 5 does it.
#[test]
#[ignore = "needs PowerShell"]
fn tab_in_powershell() {
    let mut home = game();
    home.set("POWERSHELL_TELEMETRY_OPTOUT", "1");
    home.set("POWERSHELL_UPDATECHECK", "Off");
    home.set("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    home.ok("new Zoë Di -g ./inner/zoe.json");
    home.write(r"inner/a\b.uno", "");
    home.write("inner/a.uno", "");
    let cases = [
        ("uno pla", "play"),
        ("uno switch fri", "'friday night'"),
        (r#"uno status -g "friday night" "#, "Cy Di"),
        ("uno status -g zoe.json Z", "Zoë"),
        ("uno status -g $env:HOME/inner/zoe.json D", "Di"),
        (r"uno import a\", r"a\b.uno"),
    ];
    let mut script = "$PSNativeCommandArgumentPassing = 'Legacy'
        [Console]::OutputEncoding = [Text.Encoding]::GetEncoding(437)
        uno completions powershell | Out-String | Invoke-Expression
        Set-Location inner\n"
        .to_owned();
    for (line, _) in cases {
        script += &format!(
            "(TabExpansion2 '{line}').CompletionMatches.CompletionText -join ' ' >> ../offered\n"
        );
    }
    home.write("tab.ps1", script);
    home.shell("pwsh -NoProfile -File tab.ps1").success();
    let offered = fs::read_to_string(home.path("offered")).unwrap();
    assert_eq!(
        offered.lines().collect::<Vec<_>>(),
        cases.map(|(_, offered)| offered)
    );
}

#[test]
#[ignore = "needs zsh"]
fn tab_in_zsh() {
    press_tab("zsh", &["-d", "-i"], ".zshrc");
}

#[test]
#[ignore = "needs fish"]
fn tab_in_fish() {
    press_tab("fish", &["-i"], ".config/fish/config.fish");
}

#[test]
fn a_tilde_that_the_shell_left_alone_is_the_home_folder() {
    let home = game();
    for (line, made) in [
        ("new --setup=~/setup.toml --game=~/a/b.json", "a/b.json"),
        ("export --output=~/turn.uno", "turn.uno"),
        ("import ~/turn.uno --data-dir=~/c -g d", "c/d.json"),
        ("new A B --data-dir=~ -g e", "e.json"),
        ("new A B -g ~", ".local/share/uno/~.json"),
        ("new A B -g ~x", ".local/share/uno/~x.json"),
    ] {
        home.ok(line);
        assert!(home.path(made).exists(), "{line}");
    }
    home.ok("verify ~/turn.uno");
    home.ok("switch ~/a/b.json");
    assert!(!home.path("~").exists());
}

#[test]
fn a_name_is_never_offered_where_it_would_be_a_flag_or_the_home_folder() {
    let home = game();
    home.ok("new A B --game=--force");
    home.write("-f", "");
    home.write("~/a", "");
    for (line, candidates) in [
        ("uno switch --f", ""),
        ("uno new -g --f", ""),
        ("uno switch -- --f", "--force"),
        ("uno --game=--f", "--game=--force"),
        ("uno import -- -f", "./-f"),
        ("uno import ~/set", "~/setup.toml"),
        ("uno import ", "./-f setup.toml ./~/"),
    ] {
        assert_eq!(offered(&home, line), candidates, "{line}");
    }
}

#[test]
fn a_backslash_in_powershell_is_part_of_the_path() {
    let home = Home::new();
    home.ok(r"new Cy Di --data-dir 'my\games'");
    let line = r"uno --data-dir my\games status ";
    assert_eq!(offered_to("powershell", &home, line), "Cy Di");
}

/// Each has a first letter of its own, which is all that is typed of it.
const ODD_NAMES: [&str; 14] = [
    "a$(touch ran)",
    "b`touch ran`",
    "c!!d!",
    "d';touch ran;'",
    "e\";touch ran;\"",
    r"f\'\$x\",
    "g* ?[a]{b,c}",
    "h:i=j@k #l",
    "i&touch ran|>ran",
    "jé 日本’",
    "k'!x\"!y",
    "l=~",
    "m --force",
    "~root",
];

/// A shell at its prompt, in a home with a game and a file of each odd name.
struct Prompt {
    home: Home,
    terminal: Terminal,
}

impl Prompt {
    fn start(shell: &str, set_up: &str) -> Self {
        let home = game();
        let saved = home.saved().unwrap();
        fs::remove_dir_all(home.data("")).unwrap();
        for (index, name) in ODD_NAMES.iter().enumerate() {
            let mut new = home.command(&format!("new A B --seed {index} -g"));
            new.arg(name);
            finish(new, b"").success();
            home.write(name, "");
        }
        home.write("x y/z.json", saved);
        home.write("x y/$(touch ran)", "");
        fs::create_dir_all(home.path(".local/share/fish/generated_completions")).unwrap();
        let mut command = home.program(shell);
        command.args(match shell {
            "bash" => ["--norc", "-i"],
            "zsh" => ["-f", "-i"],
            _ => ["--private", "-i"],
        });
        let mut terminal = Terminal::start(command);
        terminal.types(&format!("{set_up}\n"));
        Self { home, terminal }
    }

    fn with_loader(shell: &str, first: &str) -> Self {
        let load = match shell {
            "fish" => "uno completions fish | source".to_owned(),
            _ => format!("eval \"$(uno completions {shell})\""),
        };
        Self::start(shell, &format!("{first}{load}"))
    }

    /// Types `keys`, and returns the words of the line that they make, by running it through printf.
    fn words_after(&mut self, keys: &str) -> Vec<String> {
        let print = "printf '%s\\n' >.words ";
        self.terminal
            .types(&format!("{keys}\x01{print}\nprintf 'do%s\\n' ne-now\n"));
        self.terminal.sees("done-now");
        assert!(!self.home.path("ran").exists(), "{keys} ran a name");
        let words = fs::read_to_string(self.home.path(".words")).unwrap();
        fs::remove_file(self.home.path(".words")).unwrap();
        words.lines().map(str::to_owned).collect()
    }

    #[track_caller]
    fn completes(&mut self, keys: &str, word: &str) {
        let words = self.words_after(keys);
        assert_eq!(words.last().unwrap(), word, "{keys}");
    }

    fn inserts_text(&mut self, quotes: &[&str]) {
        for name in ODD_NAMES {
            let first = name[..1].replace('~', r"\~");
            for quote in quotes {
                let start = if quote.is_empty() { &first } else { &name[..1] };
                self.completes(&format!("uno switch {quote}{start}\t"), name);
                self.completes(&format!("uno import {first}{quote}\t"), name);
                let keys = format!("uno --game={quote}{start}\t");
                self.completes(&keys, &format!("--game={name}"));
            }
        }
        for name in ["n$(touch ran)1", "n$(touch ran)2"] {
            self.home.ok(&format!("new A B -g '{name}'"));
        }
        for quote in quotes {
            self.completes(&format!("uno switch {quote}n\t2\t"), "n$(touch ran)2");
            self.completes(&format!("uno switch {quote}c!\t"), "c!!d!");
        }
        self.completes("UNO_NOW= uno swi\t", "switch");
        self.completes("uno switch h:\t", "h:i=j@k #l");
        self.completes("uno switch h:i=j@\t", "h:i=j@k #l");
        self.completes("uno import x\t\\$\t", "x y/$(touch ran)");
        let path = self.home.path("x y/z.json");
        self.completes("uno -g ~/x\tz\t", path.to_str().unwrap());
    }

    fn finds_the_program(&mut self, alias: &str) {
        std::os::unix::fs::symlink(UNO, self.home.path("x y/uno")).unwrap();
        self.terminal.types(&format!("{alias}\n"));
        self.completes("u status Ma\t", "Mary-Ann");
        self.terminal.types("export PATH=/usr/bin:/bin\n");
        self.completes("~/x\\ y/uno swi\t", "switch");
        self.completes("./x\\ y/uno swi\t", "switch");
    }
}

// An interactive shell ignores the signal that would otherwise end it.
impl Drop for Prompt {
    fn drop(&mut self) {
        self.terminal.types("exit\n");
    }
}

const ALIAS: &str = r#"alias u='uno -g "x y/z.json"'"#;

#[test]
fn bash_inserts_text() {
    let mut prompt = Prompt::with_loader("bash", "");
    prompt.inserts_text(&["", "\"", "'", "$'"]);
    prompt.finds_the_program(&format!("{ALIAS}; complete -o nospace -F _uno u"));
}

#[test]
fn bash_needs_no_compopt() {
    let mut prompt = Prompt::with_loader("bash", "enable -n compopt; ");
    let words = prompt.words_after("uno rul\t--rule stack\tsa\t--js\t");
    assert_eq!(words, ["uno", "rules", "--rule", "stacking=same", "--json"]);
}

#[test]
#[ignore = "needs zsh"]
fn zsh_inserts_text() {
    let mut prompt = Prompt::with_loader("zsh", "bindkey -e; ");
    prompt.inserts_text(&["", "\"", "'", "$'"]);
    prompt.finds_the_program(ALIAS);
}

#[test]
#[ignore = "needs fish"]
fn fish_inserts_text() {
    let mut prompt = Prompt::with_loader("fish", "");
    prompt.inserts_text(&["", "\"", "'"]);
    prompt.finds_the_program(ALIAS);
}

fn with_first_loader(shell: &str, file: &str) -> Prompt {
    let load = format!("source '{PROJECT}/tests/format-1/completions/{file}'");
    let mut prompt = Prompt::start(shell, &load);
    prompt.completes("uno swi\ta\t", "a$(touch ran)");
    prompt.completes("uno rules --rule stack\tsa\t", "stacking=same");
    prompt.completes("uno switch \"g\t", "g* ?[a]{b,c}");
    prompt
}

#[test]
fn the_first_bash_loader_works_and_gets_no_code_to_insert() {
    let mut prompt = with_first_loader("bash", "uno.bash");
    prompt.completes("uno switch \"a\t\"", "a");
    prompt.completes("uno switch 'd\t'", "d");
    prompt.completes("uno switch 'i'\t", "i");
    prompt.completes("uno switch 'm'\t", "m");
    prompt.completes("uno --game=\"b\t\"", "--game=b");
}

#[test]
#[ignore = "needs zsh"]
fn the_first_zsh_loader_works() {
    with_first_loader("zsh", "_uno");
}

#[test]
#[ignore = "needs fish"]
fn the_first_fish_loader_works() {
    with_first_loader("fish", "uno.fish");
}

fn second_loader_inserts_text(shell: &str, file: &str) {
    let load = format!("source '{PROJECT}/tests/format-2/completions/{file}'");
    Prompt::start(shell, &load).inserts_text(&["", "\"", "'"]);
}

#[test]
fn the_second_bash_loader_works() {
    second_loader_inserts_text("bash", "uno.bash");
}

#[test]
#[ignore = "needs zsh"]
fn the_second_zsh_loader_works() {
    second_loader_inserts_text("zsh", "_uno");
}

#[test]
#[ignore = "needs fish"]
fn the_second_fish_loader_works() {
    second_loader_inserts_text("fish", "uno.fish");
}
