//! Reads the sections of a linked module, and refuses whatever the split would not carry over.

use crate::Result;
use std::collections::BTreeMap;
use wasmparser::{
    ConstExpr, Data, DataKind, Element, ElementItems, ElementKind, Export, FunctionBody, Global, Import, KnownCustom,
    LinkingSectionReader, MemoryType, Operator, Parser, Payload, RelocSectionReader, SectionLimited, Table, TypeRef,
    TypeSectionReader,
};

#[derive(Default)]
pub struct Module<'a> {
    pub types: Option<TypeSectionReader<'a>>,
    /// All are functions, and take the first function indices.
    pub imports: Vec<Import<'a>>,
    /// The type of every function, imported or not.
    pub function_types: Vec<u32>,
    pub tables: Vec<Table<'a>>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    pub start: Option<u32>,
    /// The function in each slot of the table. A function pointer is a slot's number.
    pub slots: BTreeMap<u32, u32>,
    /// By function index.
    pub bodies: BTreeMap<u32, FunctionBody<'a>>,
    pub segments: Vec<Segment<'a>>,
    pub linking: Option<LinkingSectionReader<'a>>,
    pub relocations: Vec<RelocSectionReader<'a>>,
    /// Where each section's contents start in the file, which is what relocations count from.
    pub section_starts: Vec<u64>,
}

pub struct Segment<'a> {
    /// In memory.
    pub address: u32,
    /// Of its bytes, in the file.
    pub position: u64,
    pub bytes: &'a [u8],
}

impl<'a> Module<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        wasmparser::validate(bytes)?;
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(bytes) {
            let payload = payload?;
            if let Some((_, range)) = payload.as_section() {
                module.section_starts.push(range.start);
            }
            module.take(payload)?;
        }
        if module.tables.len() != 1 || module.memories.len() != 1 {
            return Err("it must have one table and one memory".into());
        }
        Ok(module)
    }

    fn take(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(section) => self.types = Some(section),
            Payload::ImportSection(section) => section.into_imports().try_for_each(|item| self.take_import(item?))?,
            Payload::FunctionSection(section) => self.function_types.extend(items(section)?),
            Payload::TableSection(section) => self.tables = items(section)?,
            Payload::MemorySection(section) => self.memories = items(section)?,
            Payload::GlobalSection(section) => self.globals = items(section)?,
            Payload::ExportSection(section) => self.exports = items(section)?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(section) => section.into_iter().try_for_each(|item| self.take_slots(item?))?,
            Payload::DataSection(section) => section.into_iter().try_for_each(|item| self.take_segment(item?))?,
            Payload::CodeSectionEntry(body) => {
                let function = self.imports.len() + self.bodies.len();
                self.bodies.insert(function as u32, body);
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(linking) => self.linking = Some(linking),
                KnownCustom::Reloc(relocations) => self.relocations.push(relocations),
                _ => {}
            },
            Payload::Version { .. }
            | Payload::DataCountSection { .. }
            | Payload::CodeSectionStart { .. }
            | Payload::End(_) => {}
            other => return Err(format!("it has a section of an unexpected kind: {other:?}").into()),
        }
        Ok(())
    }

    fn take_import(&mut self, import: Import<'a>) -> Result<()> {
        let TypeRef::Func(function_type) = import.ty else {
            return Err(format!("its import {} is not a function", import.name).into());
        };
        self.function_types.push(function_type);
        self.imports.push(import);
        Ok(())
    }

    fn take_slots(&mut self, element: Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            return Err("its table is not filled from plain lists of functions".into());
        };
        let first_slot = constant(&offset_expr)?;
        self.slots.extend((first_slot..).zip(items(functions)?));
        Ok(())
    }

    fn take_segment(&mut self, data: Data<'a>) -> Result<()> {
        let DataKind::Active { offset_expr, .. } = data.kind else {
            return Err("it has a passive data segment".into());
        };
        let position = data.range.end - data.data.len() as u64;
        self.segments.push(Segment { address: constant(&offset_expr)?, position, bytes: data.data });
        Ok(())
    }
}

pub fn items<'a, T: wasmparser::FromReader<'a>>(section: SectionLimited<'a, T>) -> wasmparser::Result<Vec<T>> {
    section.into_iter().collect()
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    let mut operators = expression.get_operators_reader();
    match (operators.read()?, operators.read()?) {
        (Operator::I32Const { value }, Operator::End) => Ok(value as u32),
        _ => Err("a segment has no fixed place".into()),
    }
}
