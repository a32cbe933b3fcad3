//! The Debian package. It is installed over a throwaway layer of the system's folders.

use std::fs;
use std::process::Command;

use crate::support::{Home, PROJECT, finish};
use crate::unix::Terminal;

const INSTALL: &str = r#"
for folder in /usr /var /etc; do
    mkdir -p "layer$folder" "work$folder"
    mount -t overlay -o "lowerdir=$folder,upperdir=$PWD/layer$folder,workdir=$PWD/work$folder" overlay "$folder"
done
dpkg --install --no-triggers --path-include='*' "$0"-*.deb > installed
exec "$@""#;

/// Runs a program in a home that has nothing of `uno` but the package.
fn installed(home: &Home, program: &[&str]) -> Command {
    let package = format!(
        "{PROJECT}/target/debian/uno-table_{}",
        env!("CARGO_PKG_VERSION")
    );
    let mut unshare = home.program("unshare");
    unshare
        .env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin")
        .args(["--mount", "bash", "-ec", INSTALL, &package])
        .args(program);
    unshare
}

#[test]
fn the_packaged_manual_page_is_the_programs() {
    let packaged = fs::read_to_string(format!("{PROJECT}/docs/uno.1")).unwrap();
    assert!(
        Home::new().run("man").success() == packaged,
        "run: cargo run -- man > docs/uno.1"
    );
}

#[test]
#[ignore = "needs root, man, and the package from cargo deb"]
fn the_package_has_a_manual_page() {
    let home = Home::new();
    let page = finish(installed(&home, &["man", "uno"]), b"").success();
    assert!(page.contains("UNO for the shell"), "{page}");
}

#[test]
#[ignore = "needs root, bash-completion, zsh, fish, and the package from cargo deb"]
fn with_the_package_tab_works_in_each_shell_as_debian_sets_it_up() {
    for (shell, start_up_file, set_up) in [
        (
            "bash",
            ".bashrc",
            ". /usr/share/bash-completion/bash_completion",
        ),
        ("zsh", ".zshrc", "autoload -Uz compinit && compinit -u"),
        ("fish", ".config/fish/config.fish", ""),
    ] {
        let home = Home::game("Mary Ann: r5 b9; Bob: b1 b2", "", "");
        home.write(start_up_file, format!("{set_up}\necho ready-now\n"));
        // With this folder in place, fish starts no background job to fill it.
        fs::create_dir_all(home.path(".local/share/fish/generated_completions")).unwrap();
        let mut terminal = Terminal::start(installed(&home, &[shell, "-i"]));
        terminal.answers("ready-now", "uno pla\tMar\tred\t\n");
        terminal.answers("Mary Ann played Red 5", "exit\n");
        terminal.ends();
    }
}
