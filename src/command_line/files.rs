//! The files that commands read and write.

use super::Outcome;
use quadcade::platform;
use std::fs::File;
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> Outcome<String> {
    let text =
        File::open(path).and_then(platform::read_text).map_err(|cause| format!("{}: {cause}", path.display()))?;
    // Every other byte of UTF-16 is zero.
    if text.contains('\0') {
        Err(format!("{}: this is not UTF-8 text; save it as UTF-8", path.display()).into())
    } else {
        Ok(text)
    }
}

/// The text of a file, or else the argument itself.
pub fn file_or_text(source: &Path) -> Outcome<String> {
    if source.exists() { read(source) } else { Ok(source.to_string_lossy().into_owned()) }
}

pub fn write(path: &Path, text: &str) -> Outcome {
    Ok(std::fs::write(path, text).map_err(|cause| format!("{}: {cause}", path.display()))?)
}

/// Refuses an output that is one of the inputs under any name, or lies in one that is a folder.
pub fn refuse_input<'a>(option: &str, output: &Path, mut inputs: impl Iterator<Item = &'a PathBuf>) -> Outcome {
    let is_input = |input: &&PathBuf| {
        let is_same = |path: &Path| path == *input || same_file::is_same_file(path, input).unwrap_or(false);
        is_same(output) || output.parent().is_some_and(is_same)
    };
    match inputs.find(is_input) {
        Some(input) => {
            Err(format!("{option} would write over {}, which this command reads; name another file", input.display())
                .into())
        }
        None => Ok(()),
    }
}
