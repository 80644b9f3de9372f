use crate::{assert_sound, careless_game, replay};
use minewise::Action::Reveal;
use minewise::{Config, Game, MistakeKind, Pattern, Replay, Verdict};

#[test]
fn a_misreading_comes_back_as_the_position_that_was_misread() {
    let game = replay(".*./*.*/.../...", &[(Reveal, 3, 0, 0), (Reveal, 1, 2, 900)]);
    let [mistake] = &game.mistakes()[..] else {
        panic!()
    };
    assert_eq!(
        (mistake.kind, mistake.move_index, mistake.fatal),
        (MistakeKind::ProvenMine, 1, true)
    );
    assert_eq!(
        (mistake.pattern, mistake.cell, mistake.clicked),
        (Pattern::OneTwoOne, Some(5), Some(5))
    );
    assert_eq!(
        mistake.puzzle.as_ref().unwrap().view().to_string(),
        ". . .\n. . .\n1 2 1\n0 0 0"
    );
}

#[test]
fn a_proof_too_wide_for_a_phone_gives_its_pattern_and_no_puzzle() {
    // Each 1 has one mine, and those are all the mines, so the cells between them are safe.
    let opened = [(Reveal, 0, 1, 0), (Reveal, 0, 13, 0), (Reveal, 0, 2, 0)];
    let mistakes = replay("*.............*", &opened).mistakes();
    let last = mistakes.last().unwrap();
    assert_eq!(
        (last.kind, last.move_index, last.fatal),
        (MistakeKind::NeedlessGuess, 2, false)
    );
    assert_eq!((last.pattern, &last.puzzle), (Pattern::Counting, &None));
}

#[test]
fn the_mistakes_of_whole_games_are_the_reviews_and_nearly_all_make_sound_puzzles() {
    let (mut all, mut cut) = (0, 0);
    for seed in 0..300 {
        let mut game = careless_game(seed, seed % 2 == 0);
        let mistakes = game.mistakes();
        let is_fatal = game.loss().is_some_and(|loss| {
            loss.mine.is_some() || loss.kind == minewise::LossKind::NeedlessGuess
        });
        assert_eq!(mistakes.last().is_some_and(|last| last.fatal), is_fatal);
        for mistake in mistakes {
            all += 1;
            let judged = game.judge(mistake.move_index).unwrap().unwrap();
            let is_mine = mistake.kind == MistakeKind::ProvenMine;
            assert_eq!(
                (judged.verdict, judged.mine_probability == 1.0),
                (Verdict::NeedlessGuess, is_mine)
            );
            if let Some(puzzle) = mistake.puzzle {
                cut += 1;
                assert_sound(&puzzle);
                let answers = if is_mine {
                    puzzle.mines()
                } else {
                    puzzle.safe()
                };
                assert!(answers.contains(&mistake.cell.unwrap()));
            }
        }
    }
    assert!(all > 300 && cut * 10 >= all * 9, "{cut} of {all}");
}

#[test]
fn a_huge_game_is_judged_in_part_but_for_its_last_move() {
    let mut game = Game::new(Config::new(400, 400, 30_000).unwrap(), 1);
    game.reveal(200, 200).unwrap();
    let layout = Replay::load(&game.save()).unwrap().layout().clone();
    let (grid, mine) = (
        layout.config().grid(),
        (0..).find(|&index| layout.is_mine(index)).unwrap(),
    );
    let lucky = (1000..grid.area())
        .step_by(53)
        .filter(|&index| !layout.is_mine(index));
    let cells = [200 * 400 + 200]
        .into_iter()
        .chain(lucky)
        .chain([mine])
        .map(|index| grid.coords(index));
    let game = Replay::new(
        layout.clone(),
        cells.map(|(row, col)| (Reveal.at(row, col), 0)),
    )
    .unwrap();
    let mistakes = game.mistakes();
    assert!(mistakes.len() <= 20 && mistakes.last().unwrap().fatal);
    assert!(!game.timing().complete);
}
