//! What the player chooses before a run. In a setup it is words: cards by their ids, `+boon` and `@place`.

use super::{CLIMATES, Place};
use crate::engine::ron::Fault;
use crate::games::garden::boons::{Boon, Boons};

#[derive(Default)]
pub struct Choice {
    pub cards: Vec<String>,
    /// From the shed.
    pub boons: Vec<&'static Boon>,
    pub place: Option<Place>,
}

impl Choice {
    pub fn read(words: &str) -> Result<Self, Fault> {
        let unknown = || Fault::new("that run uses something that this release does not have");
        let mut choice = Self::default();
        for word in words.split_whitespace() {
            if let Some(id) = word.strip_prefix('+') {
                let boon = Boons::all().shed.iter().find(|boon| boon.id == id).ok_or_else(unknown)?;
                choice.boons.retain(|had| had.id != id);
                choice.boons.push(boon);
            } else if let Some(id) = word.strip_prefix('@') {
                choice.place = Some(CLIMATES.iter().find(|climate| climate.id == id).ok_or_else(unknown)?.place);
            } else {
                choice.cards.push(word.to_owned());
            }
        }
        Ok(choice)
    }

    pub fn words(&self) -> String {
        let mut words = self.cards.clone();
        words.extend(self.boons.iter().map(|boon| format!("+{}", boon.id)));
        words.extend(self.place.map(|place| format!("@{}", place.id())));
        words.join(" ")
    }
}
