//! Reads the linker's table of symbols: what relocations refer to, and where each static lies.

use crate::Result;
use crate::module::{Module, items};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{DefinedDataSymbol, Linking, SymbolInfo};

const CONSTANT_SEGMENT: &str = ".rodata";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    /// By function index.
    Function(u32),
    /// By symbol index.
    Data(u32),
}

/// A static, or a constant that has an address. The linker may let several share bytes.
pub struct Datum {
    /// As in Rust, such as `quadcade::games::GAMES`.
    pub path: String,
    pub segment: usize,
    /// Within the segment.
    pub range: Range<usize>,
}

#[derive(Default)]
pub struct Symbols {
    /// By symbol index. Globals and tables are left out, as is data that starts as zeros: every module has them all.
    pub items: BTreeMap<u32, Item>,
    /// By symbol index.
    pub data: BTreeMap<u32, Datum>,
    /// The segment that the program never writes to.
    pub constant_segment: Option<usize>,
}

impl Symbols {
    pub fn read(module: &Module) -> Result<Self> {
        let linking = module.linking.as_ref().ok_or("it has no symbols; link it with --emit-relocs")?;
        let mut symbols = Self::default();
        for subsection in linking.subsections() {
            match subsection? {
                Linking::SymbolTable(table) => {
                    for (index, symbol) in (0..).zip(items(table)?) {
                        symbols.take(index, symbol, module);
                    }
                }
                Linking::SegmentInfo(segments) => {
                    let segments = items(segments)?;
                    symbols.constant_segment = segments.iter().position(|segment| segment.name == CONSTANT_SEGMENT);
                }
                _ => {}
            }
        }
        Ok(symbols)
    }

    fn take(&mut self, index: u32, symbol: SymbolInfo, module: &Module) {
        match symbol {
            SymbolInfo::Func { index: function, .. } => {
                self.items.insert(index, Item::Function(function));
            }
            SymbolInfo::Data { name, symbol: Some(place), .. } if (place.index as usize) < module.segments.len() => {
                self.items.insert(index, Item::Data(index));
                self.data.insert(index, Datum::new(name, place));
            }
            _ => {}
        }
    }
}

impl Datum {
    fn new(name: &str, place: DefinedDataSymbol) -> Self {
        let start = place.offset as usize;
        Self {
            path: format!("{:#}", rustc_demangle::demangle(name)),
            segment: place.index as usize,
            range: start..start + place.size as usize,
        }
    }
}
