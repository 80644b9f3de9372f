use crate::{brute, follow, game, position, seeded};
use minewise::{Cell, Game, HintKind, Preset, Proof, Rule, Solver, View};
use proptest::prelude::*;

/// Whether these facts leave the cell only one way to be.
fn forces(view: &View, clues: &[usize], known_mines: u32, use_count: bool, cell: usize) -> bool {
    [0.0, 1.0].contains(&brute::chance(
        &brute::fitting(view, clues, known_mines, use_count),
        cell,
    ))
}

/// `trusted` are the flags that are provably mines.
fn assert_sufficient_and_minimal(view: &View, proof: &Proof, trusted: u32, cell: usize) {
    let clues: Vec<usize> = proof.clues.iter().map(|&clue| clue as usize).collect();
    let known = brute::mask(proof.known_mines.iter().map(|&mine| mine as usize));
    assert_eq!(
        (known & !trusted, known.count_ones() as usize),
        (0, proof.known_mines.len())
    );
    assert!(forces(view, &clues, known, proof.uses_mine_count, cell));
    for drop in 0..clues.len() {
        let fewer = [&clues[..drop], &clues[drop + 1..]].concat();
        assert!(!forces(view, &fewer, known, proof.uses_mine_count, cell));
    }
}

#[test]
fn each_rule_by_example() {
    use {HintKind::*, Rule::*};
    let examples = [
        ("1..", 1, Mine, (0, 1), Single),
        ("1F1..", 2, Safe, (0, 3), Single),
        ("1F1F.", 2, WrongFlag, (0, 3), Single),
        ("11../....", 2, Safe, (0, 2), Pair),
        ("1F..", 1, Safe, (0, 2), MineCount),
        (".1..", 1, Safe, (0, 3), MineCount),
    ];
    for (board, mines, kind, cell, rule) in examples {
        let hint = Solver::default()
            .hint(&position(board, mines))
            .unwrap()
            .unwrap();
        assert_eq!(
            (hint.kind, (hint.row, hint.col), hint.proof.unwrap().rule),
            (kind, cell, rule),
            "{board}"
        );
    }
}

#[test]
fn help_marks_only_a_game_under_way_as_assisted() {
    let mut game = game("*..*");
    game.hint().unwrap();
    game.probabilities().unwrap();
    game.reveal(0, 1).unwrap();
    assert!(!game.is_assisted());
    let (mut hinted, mut analysed) = (game.clone(), game.clone());
    hinted.hint().unwrap();
    analysed.probabilities().unwrap();
    assert!(hinted.is_assisted() && analysed.is_assisted());
    game.reveal(0, 0).unwrap();
    assert_eq!(game.hint(), None);
    assert!(game.probabilities().unwrap().exact && !game.is_assisted());
}

#[test]
fn a_solver_that_follows_a_game_agrees_with_a_fresh_one() {
    let mut rules = Vec::new();
    for seed in 0..25 {
        let mut game = Game::new(Preset::Expert.config(), seed);
        game.reveal(3, 3).unwrap();
        while let Some(hint) = game.hint() {
            let mut fresh = Solver::default();
            let chance =
                fresh.analyze(game.view()).unwrap().probabilities[hint.row * 30 + hint.col];
            assert!((chance - hint.mine_probability).abs() < 1e-12);
            assert_eq!(
                fresh.hint(game.view()).unwrap().map(|hint| hint.proof),
                Some(hint.proof.clone())
            );
            rules.extend(hint.proof.as_ref().map(|proof| proof.rule));
            follow(&mut game, &hint);
        }
    }
    assert!(
        [Rule::Single, Rule::Pair, Rule::Chain, Rule::MineCount]
            .iter()
            .all(|rule| rules.contains(rule))
    );
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn a_hint_is_true_and_its_proof_sufficient_minimal_and_simplest(view in brute::positions()) {
        let layouts = brute::layouts(&view);
        let covered: Vec<usize> = (0..view.cells().len()).filter(|&i| !view.cells()[i].is_open()).collect();
        let flagged = |i: usize| view.cells()[i] == Cell::Flag;
        let with_chance = |p: f64| covered.iter().copied().filter(|&i| brute::chance(&layouts, i) == p).collect::<Vec<_>>();
        let (safe, mines) = (with_chance(0.0), with_chance(1.0));
        let trusted = brute::mask(mines.iter().copied().filter(|&i| flagged(i)));
        let Some(hint) = Solver::default().hint(&view).unwrap() else {
            prop_assert_eq!(trusted, brute::mask(covered));
            return Ok(());
        };
        let cell = hint.row * view.grid().cols() + hint.col;
        prop_assert!((hint.mine_probability - brute::chance(&layouts, cell)).abs() < 1e-12);
        prop_assert_eq!(hint.kind == HintKind::WrongFlag, safe.iter().any(|&i| flagged(i)));
        let Some(proof) = hint.proof else {
            prop_assert!(hint.kind == HintKind::Guess && safe.is_empty() && covered.contains(&cell));
            return Ok(());
        };
        prop_assert_eq!(flagged(cell), hint.kind == HintKind::WrongFlag);

        assert_sufficient_and_minimal(&view, &proof, trusted, cell);
        if hint.kind != HintKind::WrongFlag && proof.clues.len() > 1 {
            let mut targets = safe.iter().chain(&mines).filter(|&&i| !flagged(i));
            let open = brute::open_cells(&view);
            prop_assert!(!targets.any(|&i| open.iter().any(|&clue| forces(&view, &[clue], trusted, false, i))));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn exactly_the_provable_cells_have_a_proof_and_none_cites_its_own_flag(view in brute::positions()) {
        let (chances, mut solver) = (brute::chances(&view), Solver::default());
        let trusted = brute::mask((0..chances.len()).filter(|&i| chances[i] == 1.0 && view.cells()[i] == Cell::Flag));
        for (cell, (&chance, &shown)) in chances.iter().zip(view.cells()).enumerate() {
            let expected = match (chance, shown) {
                (1.0, _) => Some(HintKind::Mine),
                (0.0, Cell::Covered) => Some(HintKind::Safe),
                (0.0, Cell::Flag) => Some(HintKind::WrongFlag),
                _ => None,
            };
            let (row, col) = view.grid().coords(cell);
            let hint = solver.prove(&view, row, col).unwrap();
            prop_assert_eq!(hint.as_ref().map(|hint| (hint.kind, hint.row, hint.col)), expected.map(|kind| (kind, row, col)));
            if let Some(hint) = hint {
                assert_sufficient_and_minimal(&view, &hint.proof.unwrap(), trusted & !(1 << cell), cell);
            }
        }
    }
}
