//! What a recording says that the player did, and saw.

use super::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move,
    Press(Button),
    Release(Button),
    /// A press if the button is up, and otherwise a release.
    Toggle(Button),
    /// A press of whichever of the left and right buttons is up.
    PressOther,
    /// A left press with Shift held, which chords.
    ShiftPress,
    /// A flag that was set before the recording began.
    EarlyFlag,
    /// Question marks were switched on or off.
    SwitchMarks,
}

impl Input {
    /// The inputs that RMV and EVF number from 1. RMV has the first seven.
    pub(super) const NUMBERED: [Self; 12] = [
        Self::Move,
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
        Self::EarlyFlag,
        Self::PressOther,
        Self::Toggle(Button::Left),
        Self::Toggle(Button::Right),
        Self::Toggle(Button::Middle),
    ];

    pub(super) fn numbered(code: u8) -> Result<Self, Fault> {
        let place = usize::from(code).wrapping_sub(1);
        Self::NUMBERED.get(place).copied().ok_or(Fault::Event)
    }
}

/// An input, with its place in pixels from the board's top left corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MouseEvent {
    pub input: Input,
    pub time_ms: u32,
    pub x: i32,
    pub y: i32,
}

/// What a cell came to look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Covered,
    Flag,
    QuestionMark,
    Open,
}

/// A change on the player's screen, which some formats record.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardEvent {
    /// How many mouse events came before it.
    pub after: usize,
    pub index: usize,
    pub look: Look,
}

#[derive(Default)]
pub(crate) struct Events {
    /// In order of time.
    pub mouse: Vec<MouseEvent>,
    pub board: Vec<BoardEvent>,
    has_clicked: bool,
}

impl Events {
    /// Half an hour of a mouse that reports every millisecond.
    pub const MAX: usize = 2_000_000;

    /// Adds an event. One that is dated before the last happens with it.
    pub fn push(&mut self, input: Input, time_ms: u32, x: i32, y: i32) -> Result<(), Fault> {
        self.check_room()?;
        self.has_clicked |= !matches!(input, Input::Move | Input::EarlyFlag);
        let time_ms = time_ms.max(self.end_ms());
        self.mouse.push(MouseEvent {
            input,
            time_ms,
            x,
            y,
        });
        Ok(())
    }

    /// [`push`](Self::push) for a program that starts to record when the first click is released.
    pub(super) fn push_after_start(
        &mut self,
        input: Input,
        time_ms: u32,
        x: i32,
        y: i32,
    ) -> Result<(), Fault> {
        if !self.has_clicked && input == Input::Release(Button::Left) {
            self.push(Input::Press(Button::Left), time_ms, x, y)?;
        }
        self.push(input, time_ms, x, y)
    }

    pub(super) fn show(&mut self, index: usize, look: Look) -> Result<(), Fault> {
        self.check_room()?;
        let after = self.mouse.len();
        self.board.push(BoardEvent { after, index, look });
        Ok(())
    }

    fn check_room(&self) -> Result<(), Fault> {
        let has_room = self.mouse.len() + self.board.len() < Self::MAX;
        has_room.then_some(()).ok_or(Fault::TooLarge)
    }

    pub fn end_ms(&self) -> u32 {
        self.mouse.last().map_or(0, |last| last.time_ms)
    }
}
