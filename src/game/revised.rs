use std::ops::Deref;

/// A value that cannot be changed without its revision going up.
#[derive(Clone, Debug)]
pub(super) struct Revised<T> {
    value: T,
    revision: u32,
}

impl<T> Revised<T> {
    pub fn new(value: T) -> Self {
        Self { value, revision: 0 }
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn edit(&mut self) -> &mut T {
        self.revision = self.revision.wrapping_add(1);
        &mut self.value
    }
}

impl<T> Deref for Revised<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
