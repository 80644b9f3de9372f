//! What the targets for the replay formats have in common.

use minewise::{ContentKind, Replay, identify};

/// A file is opened or refused with a code. What opens can be played, and written as EVF.
pub fn check(file: &[u8]) {
    let mut replay = match Replay::from_file(file) {
        Ok(replay) => replay,
        Err(error) => return assert!(matches!(error.code(), "invalid-format" | "wrong-status")),
    };
    assert!(matches!(
        identify(file),
        ContentKind::Replay | ContentKind::Save
    ));
    let count = replay.moves().len();
    assert_eq!(replay.seek(count).unwrap().status, replay.outcome());
    assert!(replay.time_ms() <= replay.elapsed_ms());
    assert!(
        replay
            .clone()
            .with_pointer(replay.pointer().to_vec())
            .is_ok()
    );
    if let Ok(evf) = replay.to_evf() {
        let mut copy = Replay::from_file(&evf).unwrap();
        let count = copy.moves().len();
        copy.seek(count).unwrap();
        assert_eq!(
            (copy.layout(), copy.view()),
            (replay.layout(), replay.view())
        );
        assert_eq!(copy.elapsed_ms(), replay.elapsed_ms());
    }
}
