use crate::*;
use minewise::{Config, Game, Preset, View};
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn a_save_goes_on_where_it_left_off_and_replaces_no_other_file() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    let played = run(
        SEEDED,
        "o 0 0\nf 0 6\nS My Game.minewise\ns Plain\ns notes.txt\ns no/such/folder\n",
    );
    assert!(
        played.contains("notes.txt exists and is not a save") && played.contains("cannot write")
    );
    assert_eq!(
        fs::read_to_string(folder.join("notes.txt")).unwrap(),
        "mine"
    );
    assert_eq!(last_board(&run("--load Plain", "")), last_board(&played));
    let loaded = run("--preset expert", "l My Game.minewise\nl notes.txt\n\n");
    assert!(loaded.contains("cannot load notes.txt: this is text with no board"));
    assert_eq!(last_board(&loaded), last_board(&played));
    assert!(failure("--load missing").contains("cannot read missing"));
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut child = spawn("--rows 300 --cols 300");
    drop(child.stdout.take());
    let output = finish(child, b"o 0 0\n");
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

/// An empty folder of this name, within the one that the program runs in.
pub fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    folder
}

fn earlier_save() -> String {
    Game::new(Preset::Expert.config(), 1).save()
}

#[test]
fn saving_replaces_only_a_whole_save_with_nothing_beside_it() {
    let (file, save) = (folder("replace").join("file"), earlier_save());
    let others = [
        "minewise.log\ntarget/\n".into(),
        "minewise.1.tar.gz\n".into(),
        save.replace(".1.", ".3."),
        save[..save.len() - 1].into(),
        format!("My best game: {save}"),
        format!("{save}\nwas my best game"),
    ];
    for text in others {
        fs::write(&file, &text).unwrap();
        assert!(run(SEEDED, "s replace/file\n").contains("is not a save"));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
    fs::write(&file, save).unwrap();
    assert!(run(SEEDED, "s replace/file\ns replace\n").contains("replace exists and is not"));
    assert!(run("--load replace/file", "").contains("Mines left: 10"));
    assert_eq!(fs::read_dir(file.parent().unwrap()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_follows_links_keeps_the_mode_and_spares_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder("modes");
    for (name, mode) in [("private", 0o600), ("locked", 0o444)] {
        fs::write(folder.join(name), earlier_save()).unwrap();
        fs::set_permissions(folder.join(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    for (link, target) in [("link", "private"), ("ahead", "new"), ("loop", "loop")] {
        symlink(target, folder.join(link)).unwrap();
    }
    let output = run(
        SEEDED,
        "s modes/link\ns modes/ahead\ns modes/loop\ns modes/locked\n",
    );
    assert!(output.contains("in a loop") && output.contains("modes/locked is read-only"));
    assert!(
        ["link", "ahead", "loop"]
            .iter()
            .all(|link| folder.join(link).is_symlink())
    );
    for (name, mines) in [("private", 10), ("new", 10), ("locked", 99)] {
        let loaded = run(&format!("--load modes/{name}"), "");
        assert!(loaded.contains(&format!("Mines left: {mines}")), "{name}");
    }
    let mode = folder
        .join("private")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn the_wrong_kind_of_file_is_named_with_the_right_command() {
    let (file, save) = (folder("kinds").join("file"), earlier_save());
    let cases = [
        (
            "analyze",
            &*save,
            "a save, not a position (play it with: minewise --load",
        ),
        (
            "analyze",
            "*..\n...",
            "a layout of mines, not a position (play it with",
        ),
        (
            "--load",
            "3x1x1\n1HH",
            "not a game (study it with: minewise analyze",
        ),
        (
            "--load",
            "#daily=expert",
            "a link, not a game (open it in a browser)",
        ),
        ("--load", "%PDF-1.7", "this is a PDF document, not a game\n"),
    ];
    for (command, text, message) in cases {
        fs::write(&file, text).unwrap();
        let complaint = failure(&format!("{command} kinds/file"));
        assert!(complaint.contains(message), "{complaint}");
    }
    assert!(run(SEEDED, "l kinds/file\n").contains("this is a PDF document"));
}

#[test]
fn a_screen_of_any_size_reads_back_as_its_position() {
    for (rows, cols, mines) in [
        (1, 1, 0),
        (1, 12, 3),
        (12, 1, 3),
        (2, 2, 1),
        (3, 3, 4),
        (16, 30, 99),
        (102, 102, 2000),
    ] {
        let mut game = Game::new(Config::new(rows, cols, mines).unwrap(), 5);
        let mut typed = format!("f {} {}\no 0 0\n", rows - 1, cols - 1);
        game.flag(rows - 1, cols - 1).unwrap();
        game.reveal(0, 0).unwrap();
        let mut screens = vec![(typed.clone() + "h\n?\n", game.to_string())];
        let hidden = |&index: &usize| {
            game.clone()
                .layout()
                .is_some_and(|layout| layout.is_mine(index))
        };
        if let Some(mine) = (0..rows * cols).find(hidden) {
            typed += &format!("o {} {}\n", mine / cols, mine % cols);
            game.reveal(mine / cols, mine % cols).unwrap();
            screens.push((typed, game.to_string()));
        }
        for ((typed, shown), colour) in screens
            .iter()
            .flat_map(|screen| [(screen, ""), (screen, "1")])
        {
            let args = format!("--rows {rows} --cols {cols} --mines {mines} --seed 5");
            let child = program(&args)
                .env_remove("NO_COLOR")
                .env("CLICOLOR_FORCE", colour)
                .spawn()
                .unwrap();
            let output = String::from_utf8(finish(child, typed.as_bytes()).stdout).unwrap();
            assert_eq!(output.contains('\x1b'), colour == "1");
            let screen = &output[output.rfind("Mines left").unwrap()..];
            let expected = View::parse(shown, Some(mines)).unwrap();
            assert_eq!(
                View::parse(screen, Some(mines)).as_ref(),
                Ok(&expected),
                "{screen}"
            );
            if !screen.starts_with("Mines left: -") {
                assert_eq!(View::parse(screen, None), Ok(expected), "{screen}");
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_output_is_a_failure_and_no_panic() {
    let full = || fs::File::create("/dev/full").unwrap();
    for args in ["--load missing", "--rows 3", SEEDED, "bench -n 1"] {
        let child = program(args).stdout(full()).stderr(full()).spawn().unwrap();
        assert_eq!(finish(child, b"").status.code(), Some(2), "{args}");
    }
}
