//! Hints to the processor and the system. Neither changes what a program computes.
#![allow(
    unsafe_code,
    reason = "large worlds are bound by cache and page misses, which only these hints avoid"
)]

use aligned_vec::{AVec, RuntimeAlign};

const HUGE_PAGE: usize = 2 << 20;

/// A vector that can start on a huge page. A `Vec` starts just after one, and so with up to 512 small pages.
pub type AlignedVec<T> = AVec<T, RuntimeAlign>;

/// An empty vector with room for `capacity` items, unless the system refuses.
///
/// Its pages cost nothing until they are written, and are huge ones where that can be asked for.
pub fn reserve<T>(capacity: usize) -> Option<Vec<T>> {
    let mut items = Vec::<T>::new();
    items.try_reserve_exact(capacity).ok()?;
    ask_for_huge_pages(items.as_mut_ptr().cast(), capacity * size_of::<T>());
    Some(items)
}

/// Like [`reserve`], but a large one is in huge pages from its first item.
pub fn reserve_aligned<T>(capacity: usize) -> Option<AlignedVec<T>> {
    let bytes = capacity.checked_mul(size_of::<T>())?;
    let is_huge = cfg!(target_os = "linux") && bytes >= HUGE_PAGE;
    let mut items = AlignedVec::<T>::new(if is_huge { HUGE_PAGE } else { align_of::<T>() });
    items.try_reserve_exact(capacity).ok()?;
    ask_for_huge_pages(items.as_mut_ptr().cast(), bytes);
    Some(items)
}

/// Asks for as many huge pages as fit in an allocation.
fn ask_for_huge_pages(start: *mut u8, bytes: usize) {
    let skipped = start.align_offset(HUGE_PAGE);
    let length = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        #[cfg(target_os = "linux")]
        // SAFETY: the range lies within the allocation, and this advice leaves its bytes alone.
        unsafe {
            libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE);
        }
    }
}

/// Like `vec![item; length]`, in huge pages where that can be asked for.
pub fn filled<T: Clone>(item: T, length: usize) -> Vec<T> {
    let mut items = reserve(length).unwrap_or_default();
    items.resize(length, item);
    items
}

/// Starts to bring `items[index]` into the cache.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch never faults, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
