use crate::*;

#[test]
fn a_save_goes_on_where_it_left_off_and_replaces_no_other_file() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("notes.txt"), "mine").unwrap();
    let played = run(
        SEEDED,
        "o 0 0\nf 0 6\nS My Game.minewise\ns Plain\ns notes.txt\ns no/such/folder\n",
    );
    assert!(
        played.contains("notes.txt exists and is not a save") && played.contains("cannot write")
    );
    assert_eq!(
        std::fs::read_to_string(folder.join("notes.txt")).unwrap(),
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
