//! Unpacks files for web/unpacking.js, which starts this module afresh for each, so nothing is freed.
#![cfg(target_arch = "wasm32")]

use lzma_rust2::{Lzma2Reader, Read};

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    vec![0; length].leak().as_mut_ptr()
}

/// The input is the files that it was packed after, `known` bytes in all, and then the stream. False if that is damaged.
///
/// # Safety
/// Both ranges came from `reserve`.
#[unsafe(no_mangle)]
unsafe extern "C" fn unpack(
    input: *const u8,
    known: usize,
    input_length: usize,
    output: *mut u8,
    output_length: usize,
) -> bool {
    // SAFETY: as the caller promises.
    let (input, output) = unsafe {
        (std::slice::from_raw_parts(input, input_length), std::slice::from_raw_parts_mut(output, output_length))
    };
    let (dictionary, stream) = input.split_at(known);
    Lzma2Reader::new(stream, (known + output_length) as u32, Some(dictionary)).read_exact(output).is_ok()
}
