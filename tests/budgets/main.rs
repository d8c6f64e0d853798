//! Limits that are the same on every machine: allocations, draw calls, fill, and the memory that bad input can take.

mod frames;
mod fuzz;
#[path = "../support/mod.rs"]
mod support;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// How many allocations this thread has made, and the largest.
    static ALLOCATIONS: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

struct Counting;

// SAFETY: every call goes straight to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.with(|cell| cell.update(|(count, largest)| (count + 1, largest.max(layout.size()))));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The number of allocations that `work` makes, and the largest in bytes.
fn allocations(work: impl FnOnce()) -> (usize, usize) {
    ALLOCATIONS.set((0, 0));
    work();
    ALLOCATIONS.get()
}
