//! What stands for an English text in a baked table of translations, which then need not repeat it.

use std::hash::Hasher;

pub fn key_of(english: &str) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(english.as_bytes());
    hasher.finish() as u32
}
