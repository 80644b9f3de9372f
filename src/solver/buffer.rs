/// Makes `items` hold `len` copies of `value`, in the memory that it already has.
pub(super) fn refill<T: Clone>(items: &mut Vec<T>, len: usize, value: T) {
    items.clear();
    items.resize(len, value);
}
