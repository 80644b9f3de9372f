use crate::{careless_game, replay};
use minewise::Action::{Chord, Flag, Reveal};
use minewise::Pattern::{self, *};
use minewise::{Action, PointerSample, Replay, Verdict};

/// Its first reveal, at the bottom, shows 1 2 1 under a wall.
const WALL: &str = ".../*.*/.../...";
/// The same for a long wall, with 1-1 at its left end and 1-2-1 at its right.
const LONG_WALL: &str = ".....*.*..../*..*..*..*.*/............/............";

/// Each pattern with its count, its errors and its time.
fn costs(replay: &Replay) -> Vec<(Pattern, u32, u32, u32)> {
    let patterns = replay.timing().patterns.into_iter();
    patterns
        .map(|p| (p.pattern, p.count, p.errors, p.time_ms))
        .collect()
}

fn after_opening(layout: &str, moves: &[(Action, usize, usize, u32)]) -> Replay {
    replay(layout, &[&[(Reveal, 3, 0, 0)], moves].concat())
}

#[test]
fn a_pattern_is_charged_once_to_the_first_move_that_needs_it_with_flags_or_without() {
    let no_flags = [
        (Reveal, 1, 1, 4000),
        (Reveal, 0, 0, 4300),
        (Reveal, 0, 1, 4500),
    ];
    assert_eq!(
        costs(&after_opening(WALL, &no_flags)),
        [(Single, 2, 0, 500), (OneTwoOne, 1, 0, 4000)]
    );
    let flags = [(Flag, 1, 0, 4000), (Flag, 1, 2, 4300), (Chord, 2, 1, 4500)];
    assert_eq!(
        costs(&after_opening(WALL, &flags)),
        [(Single, 2, 0, 500), (OneTwoOne, 1, 0, 4000)]
    );
    assert_eq!(
        costs(&after_opening(WALL, &[(Reveal, 0, 0, 90_000)])),
        [(Counting, 1, 0, 30_000)]
    );
    assert_eq!(
        costs(&after_opening(LONG_WALL, &[(Reveal, 1, 2, 700)])),
        [(OneOne, 1, 0, 700)]
    );
}

#[test]
fn an_error_is_charged_to_the_pattern_that_was_missed() {
    assert_eq!(
        costs(&after_opening(WALL, &[(Reveal, 1, 0, 800)])),
        [(OneTwoOne, 1, 1, 0)]
    );
    let misled = [(Flag, 1, 1, 500), (Chord, 2, 0, 800)];
    assert_eq!(costs(&after_opening(WALL, &misled)), [(OneTwoOne, 1, 1, 0)]);
    // A lucky guess is an error too.
    assert_eq!(
        costs(&after_opening(LONG_WALL, &[(Reveal, 0, 0, 800)])),
        [(OneOne, 1, 1, 0)]
    );
    // The 1 has one mine in two cells, and the other mine is in one of the last seven.
    let guess = |col| {
        costs(&replay(
            "*.....*...",
            &[(Reveal, 0, 1, 0), (Reveal, 0, col, 600)],
        ))
    };
    assert_eq!(
        (guess(9), guess(2)),
        (vec![(Guess, 1, 0, 600)], vec![(Guess, 1, 1, 0)])
    );
}

#[test]
fn a_hesitation_shows_what_was_provable_where_the_pointer_rested() {
    // The wasted click does not end the wait.
    let moves = [
        (Chord, 2, 5, 3000),
        (Reveal, 1, 10, 6000),
        (Reveal, 1, 8, 6499),
        (Reveal, 1, 2, 9000),
    ];
    let game = after_opening(LONG_WALL, &moves);
    let seen = |game: &Replay| {
        let all = game.timing().hesitations.into_iter();
        Vec::from_iter(all.map(|h| {
            (
                h.move_index,
                h.start_ms,
                h.duration_ms,
                h.col,
                h.pointer,
                h.pattern,
            )
        }))
    };
    assert_eq!(seen(&game)[0], (2, 0, 6000, 10, false, Some(OneTwoOne)));
    assert_eq!(seen(&game)[1..], [(4, 6499, 2501, 2, false, Some(Single))]);

    let track =
        [(0, -4.0), (3000, 0.5), (5000, 10.5)].map(|(ms, x)| PointerSample::new(ms, x, 2.5, 0));
    let game = game.with_pointer(track.to_vec()).unwrap();
    assert_eq!(seen(&game)[0], (2, 0, 6000, 0, true, Some(OneOne)));
    let longest = game.timing().hesitations.remove(0);
    let why = longest.explanation.unwrap();
    assert_eq!(
        (why.row, why.col, why.pattern, longest.near),
        (1, 2, Some(OneOne), true)
    );

    let stuck = replay("*.....*...", &[(Reveal, 0, 1, 5000), (Reveal, 0, 9, 7000)]);
    assert_eq!(seen(&stuck), [(1, 5000, 2000, 9, false, Some(Guess))]);
}

#[test]
fn wasted_clicks_are_told_apart() {
    let clicks = [
        (Reveal, 3, 0),
        (Chord, 2, 1),
        (Chord, 2, 0),
        (Flag, 2, 0),
        (Flag, 0, 0),
        (Flag, 0, 0),
        (Flag, 1, 0),
    ];
    let wasted = after_opening(
        WALL,
        &clicks.map(|(action, row, col)| (action, row, col, 10)),
    )
    .timing()
    .wasted;
    let found = (
        wasted.reveals,
        wasted.chords,
        wasted.flags,
        wasted.undone_flags,
        wasted.total,
    );
    assert_eq!(found, (1, 2, 1, 2, 6));
}

#[test]
fn in_whole_games_the_errors_are_the_reviews_and_the_steps_fit_the_position() {
    for seed in 0..40 {
        let mut game = careless_game(seed, seed % 2 == 0);
        let (timing, review) = (game.timing(), game.review().unwrap());
        let verdicts = |verdict| {
            review
                .iter()
                .filter(|judged| judged.verdict == verdict)
                .count() as u32
        };
        let (guesses, others): (Vec<_>, Vec<_>) =
            costs(&game).into_iter().partition(|cost| cost.0 == Guess);
        assert_eq!(
            others.iter().map(|cost| cost.2).sum::<u32>(),
            verdicts(Verdict::NeedlessGuess)
        );
        assert_eq!(
            guesses.iter().map(|cost| cost.1).sum::<u32>(),
            verdicts(Verdict::ForcedGuess)
        );
        assert!(timing.complete && timing.hesitations.len() <= 5);
        assert!(
            timing
                .hesitations
                .is_sorted_by(|a, b| a.duration_ms >= b.duration_ms)
        );
        for hesitation in timing.hesitations {
            game.seek(hesitation.move_index).unwrap();
            match hesitation.explanation {
                Some(why) => crate::assert_valid(game.view(), &why),
                None => assert_eq!(hesitation.pattern, Some(Guess)),
            }
        }
    }
}

#[test]
fn another_programs_replay_is_read_by_its_clicks_and_its_pointer() {
    // Its flood takes off the flag, which costs its player no click.
    let board = "RawVF_Version: Rev6\nBoard:\n0000*00\nEvents:\n";
    let events = "0 rc (24 8)\n0 rr (24 8)\n0 lc (8 8)\n0 lr (8 8)\n0.5 mv (56 8)\n3 lc (104 8)\n3 lr (104 8)\n3 won";
    let game = Replay::from_file(format!("{board}{events}").as_bytes()).unwrap();
    assert!((0..game.moves().len()).any(|index| game.is_implied(index)));
    let timing = game.timing();
    assert_eq!(
        (costs(&game), timing.wasted.total),
        (vec![(Counting, 1, 0, 3000)], 0)
    );
    let [wait] = &timing.hesitations[..] else {
        panic!()
    };
    assert_eq!((wait.duration_ms, wait.col, wait.pointer), (3000, 3, true));
}
