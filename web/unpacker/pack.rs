//! Packs standard input as a bare LZMA2 stream on standard output.

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut options = Lzma2Options::with_preset(9);
    // The longest matches, and no alignment, suit wasm and text.
    (options.lzma_options.nice_len, options.lzma_options.pb) = (273, 0);
    let mut writer = Lzma2Writer::new(io::stdout().lock(), options);
    io::copy(&mut io::stdin(), &mut writer)?;
    writer.finish()?.flush()
}
