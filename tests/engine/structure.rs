//! What the crate depends on, and what each of its parts may import.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

/// Each part may import from those before it. Errors and the random generator belong to none.
const FLOORS: [&str; 10] = [
    "board",
    "rules",
    "formats",
    "solver",
    "measure",
    "generator",
    "replay",
    "puzzle",
    "game",
    "wasm",
];

/// The words and punctuation of a source file, or of all in a folder, without comments.
fn tokens(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| tokens(&entry.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.lines().map(|line| line.split("//").next().unwrap());
    let spaced = |c: char| match c {
        _ if c.is_alphanumeric() || c == '_' => c.to_string(),
        _ => format!(" {c} "),
    };
    let code: String = code
        .flat_map(|line| line.chars().chain([' ']))
        .map(spaced)
        .collect();
    code.replace(":  :", "::")
        .split_whitespace()
        .map(String::from)
        .collect()
}

/// The paths that start `tokens`, with braces multiplied out, and how many tokens they take.
fn paths(tokens: &[String]) -> (Vec<Vec<&str>>, usize) {
    if tokens[0] == "{" {
        let (mut all, mut at) = (Vec::new(), 1);
        while tokens[at] != "}" {
            let (found, taken) = paths(&tokens[at..]);
            all.extend(found.into_iter().filter(|path| path != &[","]));
            at += taken;
        }
        (all, at + 1)
    } else if tokens[1] == "::" {
        let (rests, taken) = paths(&tokens[2..]);
        let joined = |rest: Vec<_>| [vec![tokens[0].as_str()], rest].concat();
        (rests.into_iter().map(joined).collect(), taken + 2)
    } else {
        (vec![vec![tokens[0].as_str()]], 1)
    }
}

/// The names that a part's `mod.rs` offers: all in the statements that start with `pub`. Only a
/// module of the public API counts, as any other would be a way round the entry point.
fn offered(floor: &str) -> BTreeSet<String> {
    let tokens = tokens(&Path::new("src").join(floor).join("mod.rs"));
    let mut names = BTreeSet::new();
    for at in (0..tokens.len()).filter(|&at| tokens[at] == "pub") {
        let is_public = tokens[at + 1] != "(";
        let at = at + if is_public { 1 } else { 4 };
        if tokens[at] == "mod" && !is_public {
            continue;
        }
        if let "use" | "mod" | "struct" | "enum" | "fn" | "const" = tokens[at].as_str() {
            let last = |path: &Vec<&str>| path[path.len() - 1].to_string();
            names.extend(paths(&tokens[at + 1..]).0.iter().map(last));
        }
    }
    names
}

#[test]
fn imports_run_downwards_and_through_each_entry_point() {
    let offers = FLOORS.map(offered);
    for (level, floor) in FLOORS.into_iter().enumerate() {
        let tokens = tokens(&Path::new("src").join(floor));
        let starts = (2..tokens.len()).filter(|&at| tokens[at - 2..at] == ["crate", "::"]);
        let imports: Vec<_> = starts.flat_map(|at| paths(&tokens[at..]).0).collect();
        assert!(!imports.is_empty());
        for path in imports {
            let is_allowed = match FLOORS.iter().position(|&floor| floor == path[0]) {
                Some(other) if other < level => path
                    .get(1)
                    .is_none_or(|&name| name == "self" || offers[other].contains(name)),
                Some(other) => other == level,
                None if path[0] == "FormatError" => true,
                None => offers
                    .iter()
                    .position(|names| names.contains(path[0]))
                    .is_none_or(|other| other <= level),
            };
            assert!(is_allowed, "{floor} imports {}", path.join("::"));
        }
    }
}

#[test]
fn without_default_features_the_crate_needs_only_these() {
    for target in ["x86_64-unknown-linux-gnu", "wasm32-unknown-unknown"] {
        let tree = Command::new(env!("CARGO"))
            .args([
                "tree",
                "--locked",
                "--no-default-features",
                "--edges=normal",
            ])
            .args(["--depth=1", "--prefix=none", "--target", target])
            .output()
            .unwrap();
        let [tree, errors] =
            [tree.stdout, tree.stderr].map(|text| String::from_utf8(text).unwrap());
        let names: Vec<_> = tree
            .lines()
            .filter_map(|line| line.split(' ').next())
            .collect();
        assert_eq!(
            names,
            ["minewise", "crc", "serde", "thiserror"],
            "{target}: {errors}"
        );
    }
}
