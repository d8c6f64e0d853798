//! What refers to what, among functions and data. The relocations list every call and every address taken.

use crate::Result;
use crate::module::Module;
use crate::symbols::{Item, Symbols};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use wasmparser::{ExternalKind, RelocationEntry, RelocationType};

#[derive(Default)]
pub struct Graph {
    /// What the page can reach directly, and what it supplies.
    pub roots: Vec<Item>,
    references: BTreeMap<Item, Vec<Reference>>,
}

pub struct Reference {
    pub target: Item,
    /// A direct call needs the function in the caller's module or among its imports; a pointer does not.
    pub is_call: bool,
}

impl Graph {
    pub fn new(module: &Module, symbols: &Symbols) -> Result<Self> {
        let mut graph = Self { roots: roots(module), ..Self::default() };
        let extents = extents(module, symbols);
        for section in &module.relocations {
            let start = module.section_starts.get(section.section_index() as usize);
            let start = start.ok_or("it has relocations for a missing section")?;
            for relocation in section.entries() {
                let relocation = relocation?;
                let position = start + u64::from(relocation.offset);
                graph.take(relocation, position, &extents, symbols)?;
            }
        }
        Ok(graph)
    }

    fn take(
        &mut self,
        relocation: RelocationEntry,
        position: u64,
        extents: &[Extent],
        symbols: &Symbols,
    ) -> Result<()> {
        // Its index is a type's, not a symbol's.
        if relocation.ty == RelocationType::TypeIndexLeb {
            return Ok(());
        }
        let Some(&target) = symbols.items.get(&relocation.index) else { return Ok(()) };
        let is_call = relocation.ty == RelocationType::FunctionIndexLeb;
        let holders: Vec<&Extent> = extents.iter().filter(|extent| extent.range.contains(&position)).collect();
        if holders.is_empty() {
            return Err(format!("the relocation at byte {position} is in no function or static").into());
        }
        for holder in holders {
            self.references.entry(holder.item).or_default().push(Reference { target, is_call });
        }
        Ok(())
    }

    pub fn references(&self, item: Item) -> &[Reference] {
        self.references.get(&item).map_or(&[], Vec::as_slice)
    }

    /// The starts and all that they lead to, by the steps that `may_step(from, to)` allows.
    pub fn reach(&self, starts: &[Item], may_step: impl Fn(Item, Item) -> bool) -> BTreeSet<Item> {
        let mut reached = BTreeSet::new();
        let mut waiting = starts.to_vec();
        while let Some(item) = waiting.pop() {
            if reached.insert(item) {
                let targets = self.references(item).iter().map(|reference| reference.target);
                waiting.extend(targets.filter(|&target| may_step(item, target)));
            }
        }
        reached
    }
}

/// Where an item's bytes are in the file.
struct Extent {
    item: Item,
    range: Range<u64>,
}

fn extents(module: &Module, symbols: &Symbols) -> Vec<Extent> {
    let mut extents = Vec::new();
    for (&function, body) in &module.bodies {
        extents.push(Extent { item: Item::Function(function), range: body.range() });
    }
    for (&symbol, datum) in &symbols.data {
        let start = module.segments[datum.segment].position + datum.range.start as u64;
        extents.push(Extent { item: Item::Data(symbol), range: start..start + datum.range.len() as u64 });
    }
    extents
}

fn roots(module: &Module) -> Vec<Item> {
    let imported = 0..module.imports.len() as u32;
    let exports = module.exports.iter().filter(|export| export.kind == ExternalKind::Func);
    let exported = exports.map(|export| export.index);
    imported.chain(exported).chain(module.start).map(Item::Function).collect()
}
