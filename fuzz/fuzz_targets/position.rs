//! Any text as a position, and the solver on whatever reads as one.
#![no_main]

use minewise::{Cell, Solver, View};

libfuzzer_sys::fuzz_target!(|input: (Option<u8>, &[u8])| {
    let Ok(view) = View::from_file(input.1, input.0.map(usize::from)) else {
        return;
    };
    let mut solver = Solver::default();
    match (solver.analyze(&view), solver.hint(&view)) {
        (Ok(analysis), Ok(hint)) if analysis.exact => {
            let expected: f64 = analysis.probabilities.iter().sum();
            assert!((expected - view.mines() as f64).abs() < 1e-6);
            if let Some(hint) = hint {
                let chance = analysis.probabilities[hint.row * view.grid().cols() + hint.col];
                assert!((chance - hint.mine_probability).abs() < 1e-9);
            }
            let is_safe = |(cell, &chance): (&Cell, &f64)| !cell.is_open() && chance == 0.0;
            let any_safe = view
                .cells()
                .iter()
                .zip(&analysis.probabilities)
                .any(is_safe);
            assert_eq!(solver.explain(&view).unwrap().is_some(), any_safe);
        }
        (Ok(analysis), _) => assert!(!analysis.exact),
        (Err(error), hint) => assert!(error.code() == "inconsistent-position" && hint.is_err()),
    }
});
