//! Shares out the bytes of memory. Every byte keeps its address.
//!
//! Only constants move: a part arrives while the program runs, and must not undo what it has written.

use crate::module::Module;
use crate::plan::{Part, Plan};
use crate::symbols::{Item, Symbols};
use std::collections::BTreeSet;
use wasm_encoder::{ConstExpr, DataSection};

/// A segment's header takes about this many bytes, so a shorter gap is cheaper to copy than to skip.
const LONGEST_COPIED_GAP: usize = 8;
const MEMORY: u32 = 0;

/// All the segments, with zeros in place of what the parts bring. Zeros pack to almost nothing.
pub fn of_core(module: &Module, symbols: &Symbols, plan: &Plan) -> DataSection {
    let mut section = DataSection::new();
    for (index, segment) in module.segments.iter().enumerate() {
        let mut bytes = segment.bytes.to_vec();
        for offset in plan.parts.iter().flat_map(|part| moved(index, symbols, plan, part)) {
            bytes[offset] = 0;
        }
        section.active(MEMORY, &ConstExpr::i32_const(segment.address as i32), bytes);
    }
    section
}

pub fn of_part(module: &Module, symbols: &Symbols, plan: &Plan, part: &Part) -> DataSection {
    let mut section = DataSection::new();
    for (index, segment) in module.segments.iter().enumerate() {
        let offsets = moved(index, symbols, plan, part);
        for run in offsets.chunk_by(|before, after| after - before <= LONGEST_COPIED_GAP + 1) {
            let (first, last) = (run[0], run[run.len() - 1]);
            let address = ConstExpr::i32_const((segment.address + first as u32) as i32);
            section.active(MEMORY, &address, segment.bytes[first..=last].iter().copied());
        }
    }
    section
}

/// The offsets in a segment, rising, of the bytes that come with this part.
fn moved(segment: usize, symbols: &Symbols, plan: &Plan, part: &Part) -> Vec<usize> {
    if symbols.constant_segment != Some(segment) {
        return Vec::new();
    }
    let wanted = covered(segment, symbols, &part.items);
    let in_core = covered(segment, symbols, &plan.core);
    wanted.difference(&in_core).copied().collect()
}

fn covered(segment: usize, symbols: &Symbols, items: &BTreeSet<Item>) -> BTreeSet<usize> {
    let mut offsets = BTreeSet::new();
    for (&symbol, datum) in &symbols.data {
        if datum.segment == segment && items.contains(&Item::Data(symbol)) {
            offsets.extend(datum.range.clone());
        }
    }
    offsets
}
