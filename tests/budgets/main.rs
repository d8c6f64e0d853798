//! Limits that are the same on every machine: allocations, draw calls, fill, and the memory that bad input can take.

mod frames;
mod fuzz;
#[path = "../support/mod.rs"]
mod support;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// How many allocations this thread has made, and the most bytes that it has held.
    static ALLOCATIONS: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
    static HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes straight to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        ALLOCATIONS.with(|cell| cell.update(|(count, most)| (count + 1, most.max(HELD.get()))));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// The number of allocations that `work` makes, and the most bytes that it holds at once.
fn allocations(work: impl FnOnce()) -> (usize, isize) {
    HELD.set(0);
    ALLOCATIONS.set((0, 0));
    work();
    ALLOCATIONS.get()
}
