//! A list for the recursion, which grows and shrinks by a few items millions of times a second.

use std::ops::{Deref, DerefMut};

use super::index::GROUP;

/// A list that keeps old items past its end, so that growing writes nothing and the last group is always whole.
#[derive(Default)]
pub struct Stack<T> {
    items: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> Stack<T> {
    /// Adds so many items, which the caller must set.
    #[inline(always)]
    pub fn grow(&mut self, more: usize) -> &mut [T] {
        &mut self.grow_by_groups(more).as_flattened_mut()[..more]
    }

    /// The same, with old items to fill the last group.
    #[inline(always)]
    pub fn grow_by_groups(&mut self, more: usize) -> &mut [[T; GROUP]] {
        let (first, padded) = (self.length, more.next_multiple_of(GROUP));
        if self.items.len() < first + padded {
            self.items.resize(first + padded, T::default());
        }
        self.length += more;
        self.items[first..][..padded].as_chunks_mut().0
    }

    /// Starts again with so many items, which the caller must set.
    #[inline(always)]
    pub fn renew(&mut self, length: usize) -> &mut [T] {
        self.length = 0;
        self.grow(length)
    }

    /// Every item, with old ones to fill the last group.
    #[inline(always)]
    pub fn groups(&self) -> &[[T; GROUP]] {
        self.items[..self.length.next_multiple_of(GROUP)].as_chunks().0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline(always)]
    pub fn truncate(&mut self, length: usize) {
        self.length = self.length.min(length);
    }
}

impl<T> Deref for Stack<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.length]
    }
}

impl<T> DerefMut for Stack<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.length]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_items_fill_the_last_group_but_are_not_in_the_list() {
        let mut stack = Stack::default();
        stack.grow(7).copy_from_slice(&[1, 2, 3, 4, 5, 6, 7]);
        stack.truncate(3);
        stack.grow(2).copy_from_slice(&[8, 9]);
        assert_eq!(*stack, [1, 2, 3, 8, 9]);
        assert_eq!(stack.groups(), [[1, 2, 3, 8], [9, 6, 7, 0]]);
        stack.renew(1)[0] = 5;
        assert_eq!(*stack, [5]);
    }
}
