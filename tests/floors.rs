//! Imports point down the table in docs/architecture.md, and never up or sideways.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

/// How far down the table each folder and file of `src/` is.
fn floors() -> BTreeMap<String, usize> {
    let page = fs::read_to_string(format!("{PROJECT}/docs/architecture.md")).unwrap();
    let (_, table) = page.split_once("| Folder in `src/` |").unwrap();
    let rows = table.lines().skip(2).take_while(|row| !row.is_empty());
    let mut floors = BTreeMap::new();
    for (depth, row) in rows.enumerate() {
        let names = row.split('|').nth(1).unwrap();
        for name in names.split('`').skip(1).step_by(2) {
            let module = name.trim_end_matches('/').trim_end_matches(".rs");
            floors.insert(module.to_owned(), depth);
        }
    }
    floors
}

/// The source files under `path`, without those that hold only tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if name.ends_with("tests") || name == "testing" {
        return Vec::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    let is_rust = path.extension().is_some_and(|extension| extension == "rs");
    Vec::from_iter(is_rust.then(|| path.to_owned()))
}

/// The names that `source` takes from the crate's root, if it lies `depth` modules below that.
fn imports(source: &str, depth: usize) -> Vec<&str> {
    let (code, _) = source
        .split_once("#[cfg(test)]\nmod tests {")
        .unwrap_or((source, ""));
    let mut names = Vec::new();
    for root in ["crate::", &"super::".repeat(depth)] {
        for path in code.split(root).skip(1) {
            let items = match path.strip_prefix('{') {
                Some(group) => group.split(';').next().unwrap().split(',').collect(),
                None => vec![path],
            };
            names.extend(items.into_iter().filter_map(first_name));
        }
    }
    names
}

fn first_name(path: &str) -> Option<&str> {
    path.trim_start()
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
}

#[test]
fn every_way_to_name_another_floor_is_seen() {
    let source = "use crate::{cli, text::inert};\nuse super::super::store; crate::words::help()";
    assert_eq!(imports(source, 2), ["cli", "text", "words", "store"]);
}

#[test]
fn imports_point_down() {
    let floors = floors();
    let src = Path::new(PROJECT).join("src");
    let mut seen = 0;
    for file in sources(&src) {
        let module = file.strip_prefix(&src).unwrap().with_extension("");
        let parts: Vec<_> = module
            .iter()
            .map(|part| part.to_str().unwrap())
            .filter(|&part| part != "mod")
            .collect();
        let own = parts[0];
        if ["lib", "main"].contains(&own) {
            continue;
        }
        let floor = floors
            .get(own)
            .unwrap_or_else(|| panic!("the table lacks {own}"));
        let source = fs::read_to_string(&file).unwrap();
        for name in imports(&source, parts.len()) {
            if let Some(other) = floors.get(name).filter(|_| name != own) {
                assert!(other > floor, "{} imports {name}", file.display());
                seen += 1;
            }
        }
    }
    assert!(seen > 100, "only {seen} imports were found");
}

#[test]
fn no_two_types_share_a_name() {
    let mut declared = BTreeMap::new();
    for file in sources(&Path::new(PROJECT).join("src")) {
        for line in fs::read_to_string(&file).unwrap().lines() {
            let mut words = line.split(' ').skip_while(|word| word.starts_with("pub"));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next().and_then(first_name))
            {
                let other = declared.insert(name.to_owned(), file.clone());
                assert_eq!(other, None, "{name} is also in {}", file.display());
            }
        }
    }
    assert!(declared.len() > 100);
}
