//! What a position proves and which pattern that takes, by trying every layout. It is written from
//! the definitions in docs/puzzles.md, and uses nothing of the solver.

use minewise::{Cell, Pattern, View};

/// A set of cells of a board of at most 128.
pub type Cells = u128;

pub fn set(cells: impl IntoIterator<Item = usize>) -> Cells {
    cells.into_iter().fold(0, |set, index| set | 1 << index)
}

pub fn showing(view: &View, wanted: impl Fn(Cell) -> bool) -> Cells {
    set((0..view.cells().len()).filter(|&index| wanted(view.cells()[index])))
}

/// An open number: `need` of `cells` are mines.
#[derive(Clone, Copy, Debug)]
struct Number {
    place: (i32, i32),
    shown: u32,
    cells: Cells,
    need: u32,
}

pub struct Oracle<'a> {
    view: &'a View,
    numbers: Vec<Number>,
    /// The covered cells, and the mines among them.
    covered: Cells,
    mines: u32,
}

#[derive(Debug, Default, PartialEq)]
pub struct Certain {
    pub safe: Cells,
    pub mines: Cells,
}

impl Certain {
    fn any(&self) -> bool {
        self.safe | self.mines != 0
    }
}

impl<'a> Oracle<'a> {
    /// Takes `known` as mines. Any other flag is a covered cell.
    pub fn new(view: &'a View, known: Cells) -> Self {
        let (grid, covered) = (view.grid(), showing(view, |cell| !cell.is_open()) & !known);
        let number = |index: usize| {
            let (shown, around) = (
                view.cells()[index].number()?.into(),
                set(grid.neighbours(index)),
            );
            let (row, col) = grid.coords(index);
            Some(Number {
                place: (row as i32, col as i32),
                shown,
                cells: around & covered,
                need: shown - (around & known).count_ones(),
            })
        };
        Self {
            view,
            numbers: (0..grid.area())
                .filter_map(number)
                .filter(|n| n.cells != 0)
                .collect(),
            covered,
            mines: view.mines() as u32 - known.count_ones(),
        }
    }

    /// Each cell's share of the layouts that fit the numbers and the count.
    pub fn chances(&self) -> Vec<f64> {
        let mut all = layouts(&self.numbers, self.covered);
        all.retain(|layout| layout.count_ones() == self.mines);
        let with = |index: usize| {
            all.iter()
                .filter(|&layout| layout >> index & 1 == 1)
                .count()
        };
        (0..self.view.cells().len())
            .map(|index| with(index) as f64 / all.len() as f64)
            .collect()
    }

    pub fn by_numbers(&self) -> Certain {
        forced_by(&self.numbers)
    }

    pub fn with_count(&self) -> Certain {
        let touched = touched(&self.numbers);
        let others = self.covered & !touched;
        let (mut may_be_mine, mut may_be_safe) = (0, 0);
        for layout in layouts(&self.numbers, touched) {
            let left = self.mines.checked_sub(layout.count_ones());
            if let Some(left) = left.filter(|&left| left <= others.count_ones()) {
                may_be_mine |= layout | if left > 0 { others } else { 0 };
                may_be_safe |= touched & !layout
                    | if left < others.count_ones() {
                        others
                    } else {
                        0
                    };
            }
        }
        Certain {
            safe: self.covered & !may_be_mine,
            mines: self.covered & !may_be_safe,
        }
    }

    /// The first pattern of the list that settles any cell.
    pub fn simplest(&self) -> Pattern {
        let settle = |numbers: &[Number]| forced_by(numbers).any();
        let all = || self.numbers.iter().copied();
        let pairs = all().flat_map(|a| all().map(move |b| [a, b]));
        let pairs = pairs.filter(|[a, b]| a.place < b.place && a.cells & b.cells != 0);
        let corners = all().flat_map(|n| [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|to| (n, to)));
        let mut corners = corners.filter_map(|(n, (down, right))| {
            Some([n, self.beside(n, (down, 0))?, self.beside(n, (0, right))?])
        });
        if all().any(|number| settle(&[number])) {
            Pattern::Single
        } else if let Some(name) = pairs
            .filter(|pair| settle(pair))
            .map(|pair| self.name(pair))
            .min()
        {
            name
        } else if corners.any(|corner| settle(&corner)) {
            Pattern::Corner
        } else if self.by_numbers().any() {
            Pattern::Chain
        } else if self.with_count().any() {
            Pattern::Counting
        } else {
            Pattern::Guess
        }
    }

    fn beside(&self, number: Number, (down, right): (i32, i32)) -> Option<Number> {
        let place = (number.place.0 + down, number.place.1 + right);
        self.numbers
            .iter()
            .copied()
            .find(|other| other.place == place)
    }

    /// The cells at these offsets from a number, or `None` if one is off the board.
    fn cells_at(&self, number: Number, offsets: &[(i32, i32)]) -> Option<Cells> {
        offsets.iter().try_fold(0, |cells, (down, right)| {
            let [row, col] = [number.place.0 + down, number.place.1 + right].map(|n| n as usize);
            Some(cells | 1 << self.view.grid().index(row, col).ok()?)
        })
    }

    /// The pattern of two numbers, of which `a` comes first in reading order.
    fn name(&self, [a, b]: [Number; 2]) -> Pattern {
        let (down, right) = (b.place.0 - a.place.0, b.place.1 - a.place.1);
        if down.abs() + right.abs() != 1 {
            return Pattern::Pair;
        }
        let plain_or_reduced =
            |numbers: &[Number], pattern| match numbers.iter().all(|n| n.need == n.shown) {
                true => pattern,
                false => Pattern::Reduction,
            };
        let wall = |n: Number, side: i32| {
            self.cells_at(
                n,
                &[-1, 0, 1].map(|k| (k * down + side * right, k * right + side * down)),
            )
        };
        for (needs, pattern) in [
            (&[1, 2, 2, 1][..], Pattern::OneTwoTwoOne),
            (&[1, 2, 1], Pattern::OneTwoOne),
        ] {
            for before in 0..needs.len() as i32 - 1 {
                let steps = -before..needs.len() as i32 - before;
                let line: Vec<Number> = steps
                    .filter_map(|k| self.beside(a, (k * down, k * right)))
                    .collect();
                let faces = |side| {
                    (line.iter().filter(|n| n.need == 2)).all(|&n| wall(n, side) == Some(n.cells))
                };
                if line.iter().map(|n| &n.need).eq(needs) && (faces(1) || faces(-1)) {
                    return plain_or_reduced(&line, pattern);
                }
            }
        }
        let is_hole = |gap, front: Number| {
            self.cells_at(gap, &[(right, down), (-right, -down)]) == Some(front.cells)
        };
        match (a.need, b.need) {
            _ if is_hole(a, b) || is_hole(b, a) => Pattern::Hole,
            (1, 1) => plain_or_reduced(&[a, b], Pattern::OneOne),
            (1, 2) | (2, 1) => plain_or_reduced(&[a, b], Pattern::OneTwo),
            _ => Pattern::Pair,
        }
    }
}

fn touched(numbers: &[Number]) -> Cells {
    numbers.iter().fold(0, |cells, number| cells | number.cells)
}

fn forced_by(numbers: &[Number]) -> Certain {
    let cells = touched(numbers);
    let all = layouts(numbers, cells);
    assert!(!all.is_empty());
    Certain {
        safe: all.iter().fold(cells, |safe, layout| safe & !layout),
        mines: all.iter().fold(cells, |mines, layout| mines & layout),
    }
}

/// Every way to lay mines in `cells` that satisfies the numbers.
fn layouts(numbers: &[Number], mut cells: Cells) -> Vec<Cells> {
    let mut partial: Vec<Cells> = vec![0];
    while cells != 0 {
        let cell = 1 << cells.trailing_zeros();
        cells ^= cell;
        let near: Vec<_> = numbers
            .iter()
            .filter(|number| number.cells & cell != 0)
            .collect();
        let may_fit = |layout: &Cells| {
            near.iter().all(|number| {
                let laid = (layout & number.cells).count_ones();
                (laid..=laid + (cells & number.cells).count_ones()).contains(&number.need)
            })
        };
        partial = (partial.iter().flat_map(|&layout| [layout, layout | cell]))
            .filter(may_fit)
            .collect();
    }
    partial
}
