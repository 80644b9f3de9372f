//! The engine against a model that is too naive to be wrong.

use crate::seeded;
use minewise::{Action, Cell, Game, Status};
use proptest::{collection::vec, prelude::*};

struct Model {
    cols: usize,
    mine: Vec<bool>,
    open: Vec<bool>,
    flag: Vec<bool>,
}

impl Model {
    fn all(&self) -> std::ops::Range<usize> {
        0..self.mine.len()
    }

    fn around(&self, i: usize) -> Vec<usize> {
        let near = |a: usize, b: usize| a.abs_diff(b) <= 1;
        let cols = self.cols;
        self.all()
            .filter(|&j| j != i && near(i / cols, j / cols) && near(i % cols, j % cols))
            .collect()
    }

    fn count(&self, i: usize, marks: &[bool]) -> usize {
        self.around(i).into_iter().filter(|&j| marks[j]).count()
    }

    fn status(&self) -> Status {
        if self.all().any(|i| self.open[i] && self.mine[i]) {
            Status::Lost
        } else if self.all().all(|i| self.open[i] || self.mine[i]) {
            Status::Won
        } else if self.open.contains(&true) {
            Status::Playing
        } else {
            Status::Ready
        }
    }

    fn open(&mut self, i: usize) {
        if !self.open[i] && !self.flag[i] {
            self.open[i] = true;
            if !self.mine[i] && self.count(i, &self.mine) == 0 {
                self.around(i).into_iter().for_each(|j| self.open(j));
            }
        }
    }

    fn play(&mut self, action: Action, i: usize) {
        match action {
            _ if self.status().is_over() => {}
            Action::Reveal => self.open(i),
            Action::Flag => self.flag[i] ^= !self.open[i],
            Action::Chord
                if self.open[i] && self.count(i, &self.flag) == self.count(i, &self.mine) =>
            {
                self.around(i).into_iter().for_each(|j| self.open(j));
            }
            Action::Chord => {}
        }
    }

    fn cell(&self, i: usize) -> Cell {
        match (self.status(), self.open[i], self.mine[i], self.flag[i]) {
            (_, true, true, _) => Cell::Exploded,
            (_, true, false, _) => Cell::from_code(self.count(i, &self.mine) as u8).unwrap(),
            (Status::Lost, _, false, true) => Cell::WrongFlag,
            (Status::Lost, _, true, false) => Cell::Mine,
            (Status::Won, ..) | (.., true) => Cell::Flag,
            _ => Cell::Covered,
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_moves_agree_with_the_model(
        rows in 1..7usize,
        cols in 1..7usize,
        mut mine in vec(proptest::bool::weighted(0.12), 36),
        moves in vec((0..3usize, 0..36usize), 0..40),
    ) {
        let area = rows * cols;
        mine.truncate(area);
        prop_assume!(mine.contains(&false));
        let line = |row: &[bool]| row.iter().map(|&mine| if mine { '*' } else { '.' }).collect::<String>() + "\n";
        let mut game = Game::from_layout(mine.chunks(cols).map(line).collect::<String>().parse().unwrap());
        let mut model = Model { cols, mine, open: vec![false; area], flag: vec![false; area] };
        let mut mirror = vec![Cell::Covered; area];

        for (kind, index) in moves {
            let (action, index) = ([Action::Reveal, Action::Flag, Action::Chord][kind], index % area);
            let update = game.apply(action.at(index / cols, index % cols)).unwrap();
            model.play(action, index);
            for (&changed, &cell) in update.changed.iter().zip(&update.cells) {
                prop_assert_ne!(std::mem::replace(&mut mirror[changed as usize], cell), cell);
            }
            let expected: Vec<Cell> = model.all().map(|i| model.cell(i)).collect();
            let flags = expected.iter().filter(|cell| matches!(cell, Cell::Flag | Cell::WrongFlag)).count();
            prop_assert_eq!(&mirror, &expected);
            prop_assert_eq!(game.view().cells(), &expected);
            prop_assert_eq!(update.status, model.status());
            prop_assert_eq!(update.mines_left, game.config().mines() as i32 - flags as i32);
            prop_assert_eq!(game.revealed(), expected.iter().filter(|cell| cell.is_open()).count());
        }
    }
}
