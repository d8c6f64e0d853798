//! Splits the page's wasm, linked with `--emit-relocs`, into a core and the parts that `plan` describes.
//!
//! The core keeps the input's file name, and a part is `NAME.wasm`. web/program.js joins them again.

mod data;
mod graph;
mod module;
mod output;
mod plan;
mod symbols;

use graph::Graph;
use module::Module;
use plan::Plan;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};
use symbols::Symbols;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [input, folder] = arguments.as_slice() else {
        eprintln!("usage: split INPUT.wasm OUTPUT_FOLDER");
        return ExitCode::FAILURE;
    };
    if let Err(error) = split(input, folder) {
        eprintln!("cannot split {}: {error}", input.display());
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn split(input: &Path, folder: &Path) -> Result<()> {
    let bytes = fs::read(input)?;
    let module = Module::read(&bytes)?;
    let symbols = Symbols::read(&module)?;
    let graph = Graph::new(&module, &symbols)?;
    let plan = Plan::new(&graph, &symbols)?;

    let core_name = input.file_name().ok_or("it is not a file")?;
    save(&folder.join(core_name), &output::core(&module, &symbols, &plan)?)?;
    for part in &plan.parts {
        let path = folder.join(format!("{}.wasm", part.name));
        save(&path, &output::part(&module, &symbols, &plan, part)?)?;
    }
    Ok(())
}

fn save(path: &Path, wasm: &[u8]) -> Result<()> {
    wasmparser::validate(wasm).map_err(|error| format!("{} would be invalid: {error}", path.display()))?;
    fs::write(path, wasm).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(())
}
