//! The rules for guesses, against a list of every layout that fits.

use crate::games::position;
use crate::saves::strict_copy;
use crate::uniform::{assert_uniform, bits};
use crate::{brute, game, seeded};
use minewise::{
    Action, Cell, Config, Game, Guesses, LossKind, Move, Preset, Status, Verdict, View,
};
use proptest::{collection::vec, prelude::*};

/// The cells that a move opens at once, as a mask.
fn opened_by(view: &View, Move { action, row, col }: Move) -> u32 {
    let (cells, index) = (view.cells(), view.grid().index(row, col).unwrap());
    let around = |cell| {
        brute::mask(
            view.grid()
                .neighbours(index)
                .filter(|&next| cells[next] == cell),
        )
    };
    match (action, cells[index].number()) {
        (Action::Reveal, _) if cells[index] == Cell::Covered => 1 << index,
        (Action::Chord, Some(n)) if around(Cell::Flag).count_ones() == u32::from(n) => {
            around(Cell::Covered)
        }
        _ => 0,
    }
}

/// Whether the rule makes opening these cells lose, or survive. `None` where luck decides.
fn must_lose(rule: Guesses, view: &View, opened: u32) -> Option<bool> {
    let layouts = brute::layouts(view);
    let is_safe =
        |index: usize| !view.cells()[index].is_open() && brute::chance(&layouts, index) == 0.0;
    if !(0..view.cells().len()).any(is_safe) {
        Some(layouts.iter().all(|layout| layout & opened != 0))
    } else if rule == Guesses::Strict {
        Some(layouts.iter().any(|layout| layout & opened != 0))
    } else {
        None
    }
}

/// Makes the move, and checks all that the rule says of it.
fn play_checked(game: &mut Game, chosen: Move) {
    let (view, rule) = (game.view().clone(), game.config().guesses().unwrap());
    let (opened, before) = (opened_by(&view, chosen), bits(game.layout().unwrap()));
    let was_mine = before & opened != 0;
    let loses = must_lose(rule, &view, opened).unwrap_or(was_mine);
    let update = game.apply(chosen).unwrap();
    let after = bits(game.layout().unwrap());
    assert_eq!(
        update.status == Status::Lost,
        loses,
        "{chosen:?} in\n{view}"
    );
    assert_eq!(after == before, loses == was_mine);
    assert!(brute::layouts(&view).contains(&after));
    assert_eq!(
        [update.forgiven, game.last_move().unwrap().forgiven],
        [was_mine && !loses; 2]
    );
}

fn under(rule: Guesses, mut game: Game) -> Game {
    game.restart_under(Some(rule), false);
    game
}

fn rules() -> impl Strategy<Value = Guesses> {
    prop::sample::select(&Guesses::ALL[..])
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_move_in_any_position_ends_as_the_rule_says(view in brute::positions(), rule in rules(), seed: u32) {
        let Ok(first) = Game::from_position(&view, seed) else { return Ok(()) };
        for (row, col) in (0..view.cells().len()).map(|index| view.grid().coords(index)) {
            for chosen in [Action::Reveal, Action::Chord].map(|action| action.at(row, col)) {
                if opened_by(&view, chosen) != 0 {
                    play_checked(&mut under(rule, first.clone()), chosen);
                }
            }
        }
    }

    #[test]
    fn a_game_keeps_to_the_rule_through_undo_retry_and_saving(
        rule in rules(), auto_singles: bool, seed: u32, mines in 3..7usize,
        steps in vec((0..8usize, 0..3usize, 0..5usize), 1..20),
    ) {
        let config = Config::new(3, 5, mines).unwrap().with_guesses(Some(rule)).with_auto_singles(auto_singles);
        let mut game = Game::new(config, seed);
        for (kind, row, col) in steps {
            let mut loaded = Game::load(&game.save()).unwrap();
            prop_assert_eq!((loaded.view(), loaded.config()), (game.view(), config));
            prop_assert!(loaded.moves().eq(game.moves()));
            let chosen = [Action::Flag, Action::Chord].get(kind).unwrap_or(&Action::Reveal).at(row, col);
            if game.status().is_over() {
                prop_assert_eq!(game.loss(), loaded.to_replay().unwrap().loss());
                prop_assert!(Game::load(&game.save_board().unwrap()).unwrap().config() == config);
                if kind == 0 { game.retry().unwrap() } else { drop(game.undo()) }
            } else if game.has_mines() {
                play_checked(&mut game, chosen);
                loaded.apply(chosen).unwrap();
                prop_assert_eq!(loaded.layout(), game.layout());
            } else {
                let update = game.apply(chosen).unwrap();
                prop_assert!(update.status != Status::Lost && !update.forgiven);
            }
        }
    }
}

#[test]
fn new_layouts_are_uniform_among_those_with_that_outcome() {
    let tied = ".1.1../......";
    let cases = [
        (
            Guesses::Forgiven,
            position(tied, 3),
            Action::Reveal.at(0, 2),
            false,
        ),
        (
            Guesses::Strict,
            position(tied, 3),
            Action::Reveal.at(1, 5),
            false,
        ),
        (
            Guesses::Forgiven,
            position("F1.2../......", 4),
            Action::Chord.at(0, 1),
            false,
        ),
        (
            Guesses::Strict,
            position("1....0/......", 3),
            Action::Reveal.at(1, 2),
            true,
        ),
        (
            Guesses::Strict,
            position(".2F..0/.F....", 3),
            Action::Chord.at(0, 1),
            true,
        ),
    ];
    for (rule, view, chosen, loses) in cases {
        let opened = opened_by(&view, chosen);
        assert_eq!(must_lose(rule, &view, opened), Some(loses), "{view}");
        let mut possible = brute::layouts(&view);
        possible.retain(|layout| (layout & opened != 0) == loses);
        let mut drawn = Vec::new();
        for seed in 0.. {
            let mut game = under(rule, Game::from_position(&view, seed).unwrap());
            let before = bits(game.layout().unwrap());
            game.apply(chosen).unwrap();
            drawn.extend(Some(bits(game.layout().unwrap())).filter(|&after| after != before));
            if drawn.len() == 100 * possible.len() {
                break;
            }
        }
        assert_uniform(&possible, &drawn);
    }
}

#[test]
fn the_total_alone_can_make_a_cell_safe_or_a_mine() {
    let play = |rule, mines, col| {
        let mut game = under(
            rule,
            Game::from_position(&position(".1..", mines), 1).unwrap(),
        );
        let status = game.reveal(0, col).unwrap().status;
        (
            status == Status::Lost,
            game.loss().map(|loss| (loss.kind, loss.strict)),
        )
    };
    // With one mine the last cell is safe, so the 50/50 beside the 1 need not be risked yet.
    for col in [0, 2] {
        assert_eq!(
            play(Guesses::Strict, 1, col),
            (true, Some((LossKind::NeedlessGuess, true)))
        );
        assert_eq!(play(Guesses::Strict, 2, col), (false, None));
    }
    assert_eq!(
        play(Guesses::Forgiven, 2, 3),
        (true, Some((LossKind::ProvenMine, false)))
    );
}

#[test]
fn a_player_who_guesses_only_when_forced_always_wins() {
    let mut forgiven = 0;
    for (seed, rule) in (0..20).zip(Guesses::ALL.into_iter().cycle()) {
        let mut game = Game::new(Preset::Expert.config().with_guesses(Some(rule)), seed);
        assert_eq!(game.play_out(), Ok(Status::Won));
        let verdicts = game.review().unwrap();
        assert!(
            verdicts
                .iter()
                .all(|one| one.verdict != Verdict::NeedlessGuess)
        );
        let guesses = verdicts
            .iter()
            .filter(|one| one.verdict == Verdict::ForcedGuess);
        let saved = game.moves().filter(|made| made.forgiven).count();
        assert!(saved <= guesses.count());
        let metrics = game.metrics().unwrap();
        assert_eq!(metrics.bbbv_solved, metrics.bbbv);
        forgiven += saved;
    }
    assert!(forgiven > 0);
}

#[test]
fn the_first_move_on_given_mines_is_forgiven_and_is_no_help() {
    let mut played = game("..*");
    played.reveal(0, 1).unwrap();
    let mut shared = under(Guesses::Forgiven, played.fresh_copy().unwrap());
    assert_eq!(shared.start(), Some((0, 1)));
    assert!(shared.reveal(0, 2).unwrap().forgiven && !shared.is_assisted());
    assert_eq!(Game::load(&shared.save()).unwrap().view(), shared.view());
}

#[test]
fn past_the_budget_mines_move_only_in_the_players_favour() {
    // A number in every other cell of every other row ties the whole board together, and forces
    // nothing.
    let side = 41;
    let is_number = |index: usize| index / side % 2 == 1 && index % side % 2 == 1;
    let rows = (0..side).map(|row| {
        (0..side)
            .map(|col| {
                if row % 2 == 1 && col % 2 == 0 {
                    '*'
                } else {
                    '.'
                }
            })
            .collect::<String>()
    });
    let mut tangled = game(&rows.collect::<Vec<_>>().join("/"));
    for index in (0..side * side).filter(|&index| is_number(index)) {
        tangled.reveal(index / side, index % side).unwrap();
    }
    let mut forgiven = strict_copy(&mut tangled);
    assert!(!forgiven.probabilities().unwrap().exact);
    assert!(forgiven.reveal(21, 20).unwrap().forgiven);
    assert_eq!(
        Game::load(&forgiven.save()).unwrap().view(),
        forgiven.view()
    );

    let mut lattice =
        strict_copy(&mut Game::load(include_str!("../data/lattice.minewise")).unwrap());
    let (layout, chances) = (
        lattice.layout().unwrap().clone(),
        lattice.probabilities().unwrap().probabilities,
    );
    let lucky = (0..chances.len())
        .find(|&index| chances[index] > 0.0 && !layout.is_mine(index))
        .unwrap();
    let (row, col) = layout.config().grid().coords(lucky);
    let judged = lattice.judge(Action::Reveal.at(row, col)).unwrap().unwrap();
    assert_eq!(
        (judged.verdict, judged.exact),
        (Verdict::NeedlessGuess, false)
    );
    assert_eq!(lattice.reveal(row, col).unwrap().status, Status::Playing);
    assert_eq!(lattice.layout(), Some(&layout));
}
