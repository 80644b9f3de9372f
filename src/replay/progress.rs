//! How a game's 3BV was solved, move by move.

use super::Replay;
use crate::Status;
use crate::measure::Bbbv;

impl Replay {
    /// The solved 3BV after each number of moves, from none to all of them.
    ///
    /// ```
    /// use minewise::{Action::{Flag, Reveal}, Replay};
    ///
    /// let moves = [(Reveal.at(0, 0), 0), (Flag.at(0, 1), 400), (Reveal.at(0, 4), 900)];
    /// assert_eq!(Replay::new(".*...".parse()?, moves)?.progress(), [0, 1, 1, 2]);
    /// # Ok::<(), minewise::Error>(())
    /// ```
    pub fn progress(&self) -> Vec<u32> {
        let entries = self.history.entries();
        let mut cursor = self.shown.clone();
        cursor.seek(&self.layout, &[]);
        let never = entries.len() + 1;
        let mut opened_at: Vec<usize> = (cursor.board().view().cells().iter())
            .map(|cell| if cell.is_open() { 0 } else { never })
            .collect();
        for count in 1..never {
            let update = cursor.seek_and_compare(&self.layout, &entries[..count]);
            for (&index, cell) in update.changed.iter().zip(&update.cells) {
                if cell.is_open() {
                    opened_at[index as usize] = count;
                }
            }
        }

        let mut solved = vec![0; never + 1];
        for count in Bbbv::solved_at(&self.layout, &opened_at) {
            solved[count] += 1;
        }
        solved.pop();
        for count in 1..never {
            solved[count] += solved[count - 1];
        }
        solved
    }

    /// How long a lost game would have taken at its pace: its time, times the 3BV over the solved
    /// 3BV. There is none for another game, or for one that took no time or solved nothing.
    pub fn projected_ms(&self) -> Option<u64> {
        let bbbv = Bbbv::of(&self.layout, self.history.board().view().cells());
        let has_pace = self.outcome() == Status::Lost && self.elapsed_ms() > 0;
        let whole = u64::from(self.elapsed_ms()) * u64::from(bbbv.total);
        whole.checked_div(bbbv.solved.into()).filter(|_| has_pace)
    }
}
