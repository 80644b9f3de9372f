use crate::assert_sound;
use crate::oracle::{Oracle, set, showing};
use minewise::{Cell, ExplanationKind, Pattern, Puzzle, View};
use std::collections::BTreeSet;

fn made(pattern: Pattern, count: u32) -> impl Iterator<Item = Puzzle> {
    (0..count).map(move |seed| Puzzle::make(seed, Some(pattern), None).unwrap())
}

#[test]
fn thousands_are_solvable_from_what_is_shown_and_need_their_pattern() {
    for &pattern in Pattern::ALL {
        let (mut codes, mut directions) = (BTreeSet::new(), BTreeSet::new());
        for puzzle in made(pattern, 250) {
            assert_sound(&puzzle);
            assert_eq!(puzzle.pattern(), pattern);
            assert_eq!(puzzle.mines_left().is_some(), pattern >= Pattern::Counting);
            assert!(puzzle.safe().len() + puzzle.mines().len() <= 6);
            assert_eq!(puzzle.safe().is_empty(), pattern == Pattern::Guess);
            let (view, grid) = (puzzle.view(), puzzle.view().grid());
            for zero in (0..grid.area()).filter(|&index| view.cells()[index] == Cell::Zero) {
                assert!(
                    grid.neighbours(zero)
                        .all(|next| view.cells()[next].is_open()),
                    "{view}"
                );
            }
            if let Some(why) = puzzle.explanation()
                && let Some(&number) = why.steps.iter().flat_map(|step| &step.numbers).last()
            {
                let (row, col) = grid.coords(number as usize);
                directions.insert((why.row.cmp(&row), why.col.cmp(&col)));
            }
            codes.insert(puzzle.code());
        }
        assert!(codes.len() >= 240, "{pattern:?} repeats itself");
        let enough = if pattern == Pattern::Guess { 0 } else { 4 };
        assert!(
            directions.len() >= enough,
            "{pattern:?} faces only {directions:?}"
        );
    }
}

#[test]
fn every_provable_answer_is_accepted_and_every_other_is_refuted() {
    let patterns = Pattern::ALL
        .iter()
        .filter(|&&pattern| pattern != Pattern::Guess);
    for puzzle in patterns.flat_map(|&pattern| made(pattern, 12)) {
        let (view, grid) = (puzzle.view(), puzzle.view().grid());
        let certain = Oracle::new(view, 0).with_count();
        for index in (0..grid.area()).filter(|&index| view.cells()[index] == Cell::Covered) {
            let (row, col) = grid.coords(index);
            let [safe, mine] = [certain.safe, certain.mines].map(|cells| cells >> index & 1 == 1);
            for (claim, holds) in [(ExplanationKind::Safe, safe), (ExplanationKind::Mine, mine)] {
                let answer = puzzle.check(row, col, claim).unwrap();
                assert_eq!(answer.right, holds);
                if safe || mine {
                    let why = answer.explanation.unwrap();
                    assert_eq!((why.row, why.col, why.kind == claim), (row, col, holds));
                    let counts = why.steps.iter().any(|step| step.total);
                    assert_eq!(counts, puzzle.mines_left().is_some(), "{view}");
                } else {
                    let layout = set(answer.layout.unwrap());
                    assert_eq!(layout >> index & 1 == 1, claim == ExplanationKind::Safe);
                    assert_fits(view, layout);
                }
            }
        }
    }
}

fn assert_fits(view: &View, layout: u128) {
    assert_eq!(layout.count_ones() as usize, view.mines());
    assert_eq!(layout & showing(view, Cell::is_open), 0);
    for (index, cell) in view.cells().iter().enumerate() {
        let around = (layout & set(view.grid().neighbours(index))).count_ones();
        assert!(
            cell.number()
                .is_none_or(|number| u32::from(number) == around)
        );
    }
}

#[test]
fn a_guess_accepts_the_safest_cells_which_are_clearly_so() {
    for puzzle in made(Pattern::Guess, 100) {
        let view = puzzle.view();
        let chances = Oracle::new(view, showing(view, |cell| cell == Cell::Flag)).chances();
        let covered = (0..chances.len()).filter(|&index| view.cells()[index] == Cell::Covered);
        let least = covered
            .clone()
            .map(|index| chances[index])
            .fold(1.0, f64::min);
        for index in covered {
            let (row, col) = view.grid().coords(index);
            let answer = puzzle.check(row, col, ExplanationKind::Safe).unwrap();
            assert_eq!(answer.right, chances[index] == least);
            assert_eq!(answer.right, puzzle.best().contains(&index));
            assert!(answer.right || chances[index] > least + 0.079);
            assert!((answer.risk.unwrap() - chances[index]).abs() < 1e-9);
            assert!((answer.best_risk.unwrap() - least).abs() < 1e-9);
            let flagged = puzzle.check(row, col, ExplanationKind::Mine).unwrap();
            assert!(!flagged.right && !flagged.layout.unwrap().contains(&index));
        }
    }
}

#[test]
fn a_rating_is_followed_over_its_whole_range() {
    for wanted in (400..=2400).step_by(200) {
        let miss = |seed| {
            let puzzle = Puzzle::make(seed, None, Some(wanted)).unwrap();
            assert_sound(&puzzle);
            assert_ne!(puzzle.pattern(), Pattern::Guess);
            puzzle.rating().abs_diff(wanted)
        };
        let mean = (0..12).map(miss).sum::<u32>() / 12;
        assert!(mean <= 100, "{wanted} is missed by {mean}");
    }
    assert_eq!(
        Puzzle::make(1, None, Some(399)).unwrap_err().code(),
        "invalid-argument"
    );
}

#[test]
fn a_position_is_a_puzzle_only_if_it_asks_something_and_its_flags_are_provable() {
    let puzzle = |text: &str, mines| Puzzle::new(View::parse(text, Some(mines)).unwrap());
    let wall = puzzle(". . .\n. . .\n1 2 1", 3).unwrap();
    assert_eq!(
        (wall.pattern(), wall.safe(), wall.mines()),
        (Pattern::OneTwoOne, &[4][..], &[3, 5][..])
    );
    assert_eq!(wall.mines_left(), None);
    // With two mines the top row is safe, which only the count can show.
    assert_eq!(
        puzzle(". . .\n. . .\n1 2 1", 2).unwrap().mines_left(),
        Some(2)
    );
    assert_eq!(
        wall.check(2, 0, ExplanationKind::Safe).unwrap_err().code(),
        "invalid-argument"
    );
    assert_eq!(
        wall.check(3, 0, ExplanationKind::Safe).unwrap_err().code(),
        "out-of-bounds"
    );
    for (text, mines, code) in [
        ("F . .\n. . .\n1 2 1", 3, "invalid-argument"),
        ("F 1", 1, "invalid-argument"),
        (". 1 . . . . . . . .", 2, "invalid-argument"),
        (". 3 .", 2, "inconsistent-position"),
    ] {
        assert_eq!(puzzle(text, mines).unwrap_err().code(), code, "{text}");
    }
}
