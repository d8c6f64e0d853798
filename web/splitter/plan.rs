//! Decides what goes in the core and what in each game's part.
//!
//! A game's doors are the function pointers in its `CABINET`, or in data that the cabinet leads to without passing
//! through a function. The shell's `SCREENS` is the door of one more part. The core is all that can be reached without a door. A part is the rest of what its doors
//! reach, so what only games share is copied into each of them.

use crate::Result;
use crate::graph::Graph;
use crate::symbols::{Item, Symbols};
use std::collections::BTreeSet;

const BEFORE_GAME: &str = "quadcade::games::";
const AFTER_GAME: &str = "::CABINET";
const SCREENS: &str = "quadcade::shell::routes::SCREENS";

pub struct Plan {
    pub core: BTreeSet<Item>,
    pub parts: Vec<Part>,
}

pub struct Part {
    pub name: String,
    pub items: BTreeSet<Item>,
    /// The core's functions that it calls directly.
    pub borrowed: BTreeSet<u32>,
}

struct Cabinet<'a> {
    name: &'a str,
    /// The static itself, and the data that it leads to.
    data: Vec<Item>,
}

impl Plan {
    pub fn new(graph: &Graph, symbols: &Symbols) -> Result<Self> {
        let cabinets = cabinets(graph, symbols);
        if cabinets.is_empty() {
            return Err(format!("it has no static named {BEFORE_GAME}GAME{AFTER_GAME}").into());
        }
        let cabinet_data: BTreeSet<Item> = cabinets.iter().flat_map(|cabinet| &cabinet.data).copied().collect();
        let is_door = |from, to| cabinet_data.contains(&from) && matches!(to, Item::Function(_));
        let core = graph.reach(&graph.roots, |from, to| !is_door(from, to));
        let parts = cabinets.iter().map(|cabinet| Part::new(cabinet, graph, &core)).collect();
        Ok(Self { core, parts })
    }
}

impl Part {
    fn new(cabinet: &Cabinet, graph: &Graph, core: &BTreeSet<Item>) -> Self {
        // Stopping at the core keeps a game that looks at the list of games out of the others' doors.
        let reached = graph.reach(&cabinet.data, |_, to| !core.contains(&to));
        let items = &reached - core;
        let references = items.iter().flat_map(|&item| graph.references(item));
        let called = references.filter(|reference| reference.is_call).map(|reference| reference.target);
        let borrowed = functions(called.filter(|target| core.contains(target))).collect();
        Self { name: cabinet.name.to_owned(), items, borrowed }
    }
}

/// The indices of the functions among these items.
pub fn functions(items: impl Iterator<Item = Item>) -> impl Iterator<Item = u32> {
    items.filter_map(|item| match item {
        Item::Function(function) => Some(function),
        Item::Data(_) => None,
    })
}

fn cabinets<'a>(graph: &Graph, symbols: &'a Symbols) -> Vec<Cabinet<'a>> {
    let mut cabinets = Vec::new();
    for (&symbol, datum) in &symbols.data {
        if let Some(name) = part_of(&datum.path) {
            let data = graph.reach(&[Item::Data(symbol)], |_, to| matches!(to, Item::Data(_)));
            cabinets.push(Cabinet { name, data: data.into_iter().collect() });
        }
    }
    cabinets
}

fn part_of(path: &str) -> Option<&str> {
    if path == SCREENS {
        return Some("screens");
    }
    path.strip_prefix(BEFORE_GAME)?.strip_suffix(AFTER_GAME)
}
