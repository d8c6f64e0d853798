//! Bakes the tables of translations, and what the page says before the game is there to say it.

use crate::phrase_key::key_of;
use crate::{Outcome, art};
use nanoserde::{DeRon, SerJson};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub fn bake(out: &Path) -> Outcome {
    let wanted = fs::read_to_string("web/phrases.txt")?;
    let mut for_page = BTreeMap::from([("en".to_owned(), wanted.lines().map(String::from).collect::<Vec<_>>())]);
    for table in art::entries(Path::new("assets/text")) {
        let code = table.file_stem().and_then(|name| name.to_str()).ok_or("a table has a name")?;
        let mut rows = BTreeMap::new();
        for (english, words) in Vec::<(String, String)>::deserialize_ron(&fs::read_to_string(&table)?)? {
            if rows.insert(key_of(&english), words).is_some() {
                return Err(format!("{code}.ron: {english:?} is there twice, or shares its key with another").into());
            }
        }
        // A line for each translation, a zero, and then their keys.
        let lines = rows.values().flat_map(|words| words.bytes().chain([b'\n']));
        let file: Vec<u8> = lines.chain([0]).chain(rows.keys().flat_map(|key| key.to_le_bytes())).collect();
        fs::write(out.join(format!("{code}.text")), file)?;
        let translation = |english: &str| rows.get(&key_of(english)).map_or(english, String::as_str).to_owned();
        for_page.insert(code.to_owned(), wanted.lines().map(translation).collect());
    }
    Ok(fs::write(out.join("page.phrases"), for_page.serialize_json())?)
}
