//! Writes the core and the parts. Only functions are numbered afresh; types, globals and slots keep their numbers.

use crate::module::Module;
use crate::plan::{self, Part, Plan};
use crate::symbols::Symbols;
use crate::{Result, data};
use std::collections::{BTreeMap, BTreeSet};
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind, ExportSection, FunctionSection,
    GlobalSection, ImportSection, MemorySection, StartSection, TableSection, TypeSection,
};

/// The name under which web/program.js gives the core's exports to a part.
const CORE: &str = "core";
const MEMORY_NAME: &str = "m";
const TABLE_NAME: &str = "t";

fn function_name(function: u32) -> String {
    format!("f{function}")
}

fn global_name(global: u32) -> String {
    format!("g{global}")
}

pub fn core(module: &Module, symbols: &Symbols, plan: &Plan) -> Result<Vec<u8>> {
    let functions: Vec<u32> = plan::functions(plan.core.iter().copied()).collect();
    let (imported, defined) = functions.split_at(module.imports.len());
    let mut writer = Writer::new(module, imported, defined);
    let mut wasm = wasm_encoder::Module::new();
    wasm.section(&writer.types()?);
    wasm.section(&writer.core_imports()?);
    wasm.section(&writer.signatures(defined));
    wasm.section(TableSection::new().table(writer.table_type(module.tables[0].ty)?));
    wasm.section(MemorySection::new().memory(writer.memory_type(module.memories[0])?));
    wasm.section(&writer.globals()?);
    wasm.section(&writer.core_exports(plan)?);
    if let Some(start) = module.start {
        wasm.section(&StartSection { function_index: writer.function_index(start)? });
    }
    wasm.section(&writer.slots(&functions));
    wasm.section(&writer.code(defined)?);
    wasm.section(&data::of_core(module, symbols, plan));
    Ok(wasm.finish())
}

pub fn part(module: &Module, symbols: &Symbols, plan: &Plan, part: &Part) -> Result<Vec<u8>> {
    let imported: Vec<u32> = part.borrowed.iter().copied().collect();
    let defined: Vec<u32> = plan::functions(part.items.iter().copied()).collect();
    let mut writer = Writer::new(module, &imported, &defined);
    let mut wasm = wasm_encoder::Module::new();
    wasm.section(&writer.types()?);
    wasm.section(&writer.part_imports(&imported)?);
    wasm.section(&writer.signatures(&defined));
    wasm.section(&writer.slots(&defined));
    wasm.section(&writer.code(&defined)?);
    wasm.section(&data::of_part(module, symbols, plan, part));
    Ok(wasm.finish())
}

/// Makes the sections of one output. It takes functions by their indices in the input.
struct Writer<'a> {
    module: &'a Module<'a>,
    new_indices: BTreeMap<u32, u32>,
}

impl Reencode for Writer<'_> {
    type Error = std::io::Error;

    fn function_index(&mut self, function: u32) -> std::result::Result<u32, reencode::Error<Self::Error>> {
        let missing = || std::io::Error::other(format!("function {function} is called, but no relocation says so"));
        self.new_indices.get(&function).copied().ok_or_else(|| reencode::Error::UserError(missing()))
    }
}

impl<'a> Writer<'a> {
    fn new(module: &'a Module<'a>, imported: &[u32], defined: &[u32]) -> Self {
        let functions = imported.iter().chain(defined).copied();
        Self { module, new_indices: functions.zip(0..).collect() }
    }

    fn types(&mut self) -> Result<TypeSection> {
        let mut section = TypeSection::new();
        let types = self.module.types.clone().ok_or("it has no types")?;
        self.parse_type_section(&mut section, types)?;
        Ok(section)
    }

    fn core_imports(&mut self) -> Result<ImportSection> {
        let mut section = ImportSection::new();
        for import in &self.module.imports {
            section.import(import.module, import.name, self.entity_type(import.ty)?);
        }
        Ok(section)
    }

    fn part_imports(&mut self, functions: &[u32]) -> Result<ImportSection> {
        let mut section = ImportSection::new();
        section.import(CORE, MEMORY_NAME, self.memory_type(self.module.memories[0])?);
        section.import(CORE, TABLE_NAME, self.table_type(self.module.tables[0].ty)?);
        for (index, global) in (0..).zip(&self.module.globals) {
            section.import(CORE, &global_name(index), self.global_type(global.ty)?);
        }
        for &function in functions {
            let function_type = self.module.function_types[function as usize];
            section.import(CORE, &function_name(function), EntityType::Function(function_type));
        }
        Ok(section)
    }

    /// The input's exports, and then whatever some part imports.
    fn core_exports(&mut self, plan: &Plan) -> Result<ExportSection> {
        let mut section = ExportSection::new();
        for &export in &self.module.exports {
            self.parse_export(&mut section, export)?;
        }
        section.export(MEMORY_NAME, ExportKind::Memory, 0);
        section.export(TABLE_NAME, ExportKind::Table, 0);
        for index in 0..self.module.globals.len() as u32 {
            section.export(&global_name(index), ExportKind::Global, index);
        }
        let lent: BTreeSet<u32> = plan.parts.iter().flat_map(|part| &part.borrowed).copied().collect();
        for function in lent {
            section.export(&function_name(function), ExportKind::Func, self.function_index(function)?);
        }
        Ok(section)
    }

    fn signatures(&self, functions: &[u32]) -> FunctionSection {
        let mut section = FunctionSection::new();
        for &function in functions {
            section.function(self.module.function_types[function as usize]);
        }
        section
    }

    fn globals(&mut self) -> Result<GlobalSection> {
        let mut section = GlobalSection::new();
        for global in &self.module.globals {
            self.parse_global(&mut section, global.clone())?;
        }
        Ok(section)
    }

    /// Fills the slots of these functions. Where parts share a function, the last one's copy serves them all.
    fn slots(&self, functions: &[u32]) -> ElementSection {
        let own_slots = self.module.slots.iter().filter(|(_, function)| functions.contains(function));
        let entries: Vec<(u32, u32)> = own_slots.map(|(&slot, function)| (slot, self.new_indices[function])).collect();
        let mut section = ElementSection::new();
        for run in entries.chunk_by(|(before, _), (after, _)| before + 1 == *after) {
            let (first_slot, _) = run[0];
            let indices = run.iter().map(|&(_, index)| index).collect();
            section.active(None, &ConstExpr::i32_const(first_slot as i32), Elements::Functions(indices));
        }
        section
    }

    /// Encoding afresh also shortens the numbers that the linker padded to five bytes.
    fn code(&mut self, functions: &[u32]) -> Result<CodeSection> {
        let mut section = CodeSection::new();
        for function in functions {
            self.parse_function_body(&mut section, self.module.bodies[function].clone())?;
        }
        Ok(section)
    }
}
