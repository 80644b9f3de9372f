//! Making a puzzle: playing random games, and cutting out a place that needs the wanted pattern.

use super::cut::Frame;
use super::playthrough::Playthrough;
use super::{Puzzle, ROUNDING, rating};
use crate::rng::Rng;
use crate::solver::{Finding, Means, Notes};
use crate::{Cell, Error, Pattern, Preset, Solver, generator};

/// Far more games than the rarest pattern takes.
const MOST_GAMES: usize = 5000;
/// The frames that are tried around each place.
const FRAMES: usize = 4;
const SHORTEST_SIDE: usize = 5;

/// A rating is sought among so many puzzles, of the patterns that are typically this near to it,
/// and one that comes this near will do.
const CANDIDATES: usize = 6;
const NEAR_PATTERN: u32 = 200;
const NEAR_ENOUGH: u32 = 50;

/// The most cells to find, and the most steps to any of them.
const MOST_ANSWERS: usize = 6;
const MOST_STEPS: usize = 8;
/// The most covered cells among which to count mines, or to weigh a guess.
const MOST_TO_WEIGH: usize = 14;
/// A guess has at most so many right answers, and every other cell is riskier by this much.
const MOST_BEST: usize = 3;
const CLEAR_MARGIN: f64 = 0.08;

impl Puzzle {
    /// A puzzle of the given pattern, as near to the given [rating](Self::rating) as a few tries
    /// come. Without a pattern it is never a guess.
    ///
    /// Unlike a board's seed, a puzzle's may give another in a later version: keep its code.
    pub fn make(seed: u32, pattern: Option<Pattern>, rating: Option<u32>) -> Result<Self, Error> {
        if let Some(rating) = rating {
            let [min, max] = [Self::RATINGS.start(), Self::RATINGS.end()].map(|&end| end as usize);
            Error::check_range("rating", rating as usize, min, max)?;
        }
        // One seed gives each pattern games of its own.
        let rng = &mut Rng::new(seed ^ pattern.map_or(0, |pattern| pattern as u32 + 1) << 28);
        let miss = |found: u32| rating.map_or(0, |wanted| wanted.abs_diff(found));
        let patterns = pattern.map_or_else(|| patterns_near(&miss), |pattern| vec![pattern]);
        let mut best: Option<Self> = None;
        for _ in 0..CANDIDATES {
            let pattern = patterns[rng.below(patterns.len())];
            let found = (0..MOST_GAMES).find_map(|_| from_a_game(pattern, rng));
            best = (best.into_iter().chain(found)).min_by_key(|puzzle| miss(puzzle.rating()));
            if (best.as_ref()).is_none_or(|puzzle| miss(puzzle.rating()) <= NEAR_ENOUGH) {
                break;
            }
        }
        best.ok_or_else(|| Error::Argument {
            name: "seed",
            value: seed.to_string(),
            allowed: "one that leads to such a puzzle",
        })
    }
}

/// The patterns whose typical rating misses by little, or else the one that misses by least.
fn patterns_near(miss: &dyn Fn(u32) -> u32) -> Vec<Pattern> {
    let mut patterns = Pattern::ALL.to_vec();
    patterns.retain(|&pattern| pattern != Pattern::Guess);
    let distance = |&pattern: &Pattern| miss(rating::typical(pattern)).max(NEAR_PATTERN);
    let least = patterns.iter().map(distance).min();
    patterns.retain(|pattern| Some(distance(pattern)) == least);
    patterns
}

/// Plays one random game, until a place in it gives a puzzle.
fn from_a_game(wanted: Pattern, rng: &mut Rng) -> Option<Puzzle> {
    // The plain patterns need walls that no known mine touches, which sparser boards have more of.
    let is_plain = wanted < Pattern::Reduction;
    let config = [Preset::Expert, Preset::Intermediate][usize::from(is_plain)].config();
    let first = rng.below(config.grid().area());
    let mut game = Playthrough::new(generator::ordinary(config, rng.next_u32(), first));
    game.open(first);
    if wanted == Pattern::Single {
        (0..=rng.below(4)).for_each(|_| _ = game.play_round());
        let places = any_number(&game.notes, rng);
        return cut_at_any(&mut game, places, wanted, rng);
    }
    game.play(&[]);
    while game.notes.in_doubt() > 0 {
        let (places, findings) = look_over(&mut game.notes, wanted, rng);
        if let Some(puzzle) = cut_at_any(&mut game, places, wanted, rng) {
            return Some(puzzle);
        }
        if findings.is_empty() {
            return None;
        }
        game.play(&findings);
    }
    None
}

/// Where single numbers give no more: the numbers of each place that may need the wanted pattern,
/// and the findings with which the game goes on.
fn look_over(notes: &mut Notes, wanted: Pattern, rng: &mut Rng) -> (Vec<Vec<usize>>, Vec<Finding>) {
    let (mut places, mut findings) = (Vec::new(), Vec::new());
    let mut shapes = notes.pairs();
    if wanted == Pattern::Corner {
        let is_beyond_pairs = |found| shapes.iter().all(|pair| !pair.findings.contains(found));
        let corners = notes.corners();
        let needed = corners
            .iter()
            .filter(|corner| corner.findings.iter().all(is_beyond_pairs));
        places.extend(needed.map(|corner| corner.numbers.clone()));
    }
    for shape in &mut shapes {
        findings.append(&mut shape.findings);
        if shape.pattern == wanted {
            places.push(std::mem::take(&mut shape.numbers));
        }
    }
    if findings.is_empty() {
        findings = notes.provable(Means::NumbersAndCount);
        match wanted {
            Pattern::Chain => places.extend(findings.iter().map(|found| vec![found.0])),
            Pattern::Counting | Pattern::Guess => places = any_number(notes, rng),
            _ => {}
        }
    }
    (places, findings)
}

/// One number of the frontier as a place, if there is any.
fn any_number(notes: &Notes, rng: &mut Rng) -> Vec<Vec<usize>> {
    let frontier = notes.frontier();
    Vec::from_iter(
        frontier
            .get(rng.below(frontier.len()))
            .map(|&index| vec![index]),
    )
}

fn cut_at_any(
    game: &mut Playthrough,
    mut places: Vec<Vec<usize>>,
    wanted: Pattern,
    rng: &mut Rng,
) -> Option<Puzzle> {
    let grid = game.layout.config().grid();
    let longest = match wanted {
        Pattern::Single => 6,
        _ if wanted < Pattern::Reduction => 7,
        _ => Puzzle::MAX_SIDE,
    };
    rng.shuffle(&mut places);
    let view = game.notes.view();
    for cells in places {
        let place = Frame::around(grid, cells.iter().flat_map(|&cell| grid.neighbours(cell)))?;
        for _ in 0..FRAMES {
            let [rows, cols] =
                [(); 2].map(|()| SHORTEST_SIDE + rng.below(longest + 1 - SHORTEST_SIDE));
            let frames = place.widened(rows, cols);
            let mut piece = frames[rng.below(frames.len())].cut(&game.layout, view)?;
            play_all_but(&mut piece, wanted);
            if piece.notes.in_doubt() > 0
                && let Ok(puzzle) = Puzzle::new(piece.notes.view().clone())
                && is_good_drill(&puzzle, wanted)
            {
                return Some(puzzle);
            }
        }
    }
    None
}

/// Plays a piece on, with whatever else its cut has made possible, until only `kept` is left.
pub(super) fn play_all_but(piece: &mut Playthrough, kept: Pattern) {
    if kept == Pattern::Single {
        return;
    }
    let mut findings = Vec::new();
    loop {
        piece.play(&findings);
        findings = match kept {
            Pattern::Counting => piece.notes.provable(Means::Numbers),
            Pattern::Guess => piece.notes.provable(Means::NumbersAndCount),
            _ => (piece.notes.pairs().into_iter())
                .find(|shape| shape.pattern != kept)
                .map_or(Vec::new(), |shape| shape.findings),
        };
        if findings.is_empty() {
            break;
        }
    }
}

/// Whether a puzzle is short, looks like a game under way, and asks for `wanted` and nothing else.
fn is_good_drill(puzzle: &Puzzle, wanted: Pattern) -> bool {
    let cells = puzzle.view.cells();
    let open = cells.iter().filter(|cell| cell.is_open()).count();
    let covered = cells.iter().filter(|&&cell| cell == Cell::Covered).count();
    let needs_count = wanted >= Pattern::Counting;
    if puzzle.pattern != wanted
        || puzzle.shows_count != needs_count
        || open * 3 < cells.len()
        || (needs_count && covered > MOST_TO_WEIGH)
    {
        return false;
    }
    if wanted == Pattern::Guess {
        return has_clear_best(puzzle, covered);
    }
    let answers = [&puzzle.safe[..], &puzzle.mines].concat();
    let follows_pattern = |&cell: &usize| {
        (puzzle.explain(cell)).is_some_and(|why| {
            why.filed_under(&puzzle.view) == wanted && why.steps.len() <= MOST_STEPS
        })
    };
    // Some cell stays in doubt, or else marking every cell would be a way to the answer.
    !puzzle.safe.is_empty()
        && answers.len() <= MOST_ANSWERS.min(covered - 1)
        && answers.iter().all(follows_pattern)
}

/// Whether a few cells are clearly the safest, and the guess most likely to win is one of them.
fn has_clear_best(puzzle: &Puzzle, covered: usize) -> bool {
    let (best, least) = (puzzle.best(), puzzle.least_risk());
    let is_clear = |(_, risk)| !(least + ROUNDING..least + CLEAR_MARGIN).contains(&risk);
    let is_best = |row, col| best.contains(&(row * puzzle.view.grid().cols() + col));
    best.len() <= MOST_BEST.min(covered / 2)
        && puzzle.risks().all(is_clear)
        && matches!(Solver::default().hint(&puzzle.view), Ok(Some(hint)) if is_best(hint.row, hint.col))
}
