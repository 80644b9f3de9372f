//! The buttons of the classic game: which presses and releases make which click.

use crate::PointerSample;
use crate::formats::{Button, Input};

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Click {
    /// The left button was released by itself.
    Left,
    /// The right button was pressed on a covered cell. It acts at once, so the same press can go on
    /// to be half of a chord: that is the 1.5-click.
    Right,
    /// The right button was pressed on this open cell, or off the board, and no chord came of it.
    IdleRight(Option<usize>),
    /// The first of both buttons was released, or the middle one.
    Chord,
    /// The left button was released after the right one had made a chord.
    LeftAfterChord,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Left {
    #[default]
    Up,
    Down,
    WithShift,
    AfterChord,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Right {
    #[default]
    Up,
    Down,
    Idle(Option<usize>),
}

/// Programs lose events along with the focus, so a second press or release in a row is passed over.
#[derive(Default)]
pub(super) struct Mouse {
    left: Left,
    right: Right,
    middle: bool,
}

impl Mouse {
    /// The buttons that are down, as a [`PointerSample`] has them.
    pub fn buttons(&self) -> u8 {
        u8::from(self.left != Left::Up) * PointerSample::LEFT
            + u8::from(self.right != Right::Up) * PointerSample::RIGHT
            + u8::from(self.middle) * PointerSample::MIDDLE
    }

    /// Follows an input on `cell`, which is `None` off the board.
    pub fn follow(&mut self, input: Input, cell: Option<usize>, is_covered: bool) -> Option<Click> {
        let (left_is_up, right_is_up) = (self.left == Left::Up, self.right == Right::Up);
        let input = match input {
            Input::Toggle(button) => {
                let is_up = [left_is_up, right_is_up, !self.middle][button as usize];
                [Input::Release, Input::Press][usize::from(is_up)](button)
            }
            other => other,
        };
        match input {
            Input::Press(Button::Left) if left_is_up => self.left = Left::Down,
            Input::ShiftPress if left_is_up => self.left = Left::WithShift,
            Input::Press(Button::Right) if right_is_up && left_is_up => {
                self.right = if is_covered {
                    Right::Down
                } else {
                    Right::Idle(cell)
                };
                return is_covered.then_some(Click::Right);
            }
            Input::Press(Button::Right) if right_is_up => self.right = Right::Down,
            Input::Press(Button::Middle) => self.middle = true,
            Input::PressOther => {
                self.left = Left::Down;
                if right_is_up {
                    self.right = Right::Down;
                }
            }
            Input::Release(Button::Left) => return self.release_left(),
            Input::Release(Button::Right) => return self.release_right(),
            Input::Release(Button::Middle) => {
                self.middle = false;
                return Some(Click::Chord);
            }
            Input::EarlyFlag => return is_covered.then_some(Click::Right),
            _ => {}
        }
        None
    }

    fn release_left(&mut self) -> Option<Click> {
        match std::mem::take(&mut self.left) {
            Left::Up => None,
            _ if self.right != Right::Up => {
                self.right = Right::Down;
                Some(Click::Chord)
            }
            Left::Down => Some(Click::Left),
            Left::WithShift => Some(Click::Chord),
            Left::AfterChord => Some(Click::LeftAfterChord),
        }
    }

    fn release_right(&mut self) -> Option<Click> {
        match std::mem::take(&mut self.right) {
            Right::Up => None,
            _ if self.left != Left::Up => {
                self.left = Left::AfterChord;
                Some(Click::Chord)
            }
            Right::Idle(cell) => Some(Click::IdleRight(cell)),
            Right::Down => None,
        }
    }
}
