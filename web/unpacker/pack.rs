//! Packs standard input as a bare LZMA2 stream on standard output. It may refer back to the files that are named.

use lzma_rust2::{Lzma2Options, Lzma2Writer};
use std::io::{self, Write};
use std::{env, fs};

fn main() -> io::Result<()> {
    let known = env::args_os().skip(1).map(fs::read).collect::<io::Result<Vec<_>>>()?.concat();
    let mut options = Lzma2Options::with_preset(9);
    // The longest matches, no alignment and the most context suit wasm and text.
    options.lzma_options.nice_len = 273;
    options.lzma_options.pb = 0;
    options.lzma_options.lc = 4;
    options.lzma_options.preset_dict = (!known.is_empty()).then_some(known);
    let mut writer = Lzma2Writer::new(io::stdout().lock(), options);
    io::copy(&mut io::stdin(), &mut writer)?;
    writer.finish()?.flush()
}
