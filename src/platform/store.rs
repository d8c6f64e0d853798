//! Where the profile's entries are kept: each has a name, a text, and perhaps a spare copy.

/// The entry that every release looks at first, and so the one that says which format the store has.
pub const MAIN_ENTRY: &str = "profile";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Current,
    Spare,
}

impl Slot {
    /// What follows an entry's name in that of this copy.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Current => "",
            Self::Spare => ".spare",
        }
    }
}

/// A write that happens only if the entry still reads `expected`.
pub struct Change {
    pub name: String,
    pub expected: Option<String>,
    /// `None` removes both copies.
    pub text: Option<String>,
    pub with_spare: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Written {
    /// With the entry's text.
    Done(Option<String>),
    /// Another window wrote first, so nothing was written.
    Conflict,
    Failed,
}

#[derive(Debug)]
pub struct Refused;

pub trait Store {
    /// Those of the entries, among those of anything else that is there. The main entry may be left out.
    fn names(&self) -> Result<Vec<String>, Refused>;
    fn read(&self, name: &str, slot: Slot) -> Result<Option<String>, Refused>;
    /// Moves a damaged copy to a name that nothing else has.
    fn set_aside(&self, name: &str, slot: Slot) -> bool;
    /// Starts making the changes, in order.
    fn begin(&mut self, changes: Vec<Change>);
    /// How each of them went, once they are all over.
    fn outcome(&mut self, wait: bool) -> Option<Vec<Written>>;
}

impl Change {
    /// Makes the change to an entry that reads `stored`. `put` writes one copy, or with no text removes it.
    pub fn make(
        self,
        stored: Result<Option<String>, Refused>,
        mut put: impl FnMut(&str, Slot, Option<&str>) -> Result<(), Refused>,
    ) -> Written {
        match stored {
            Err(Refused) => return Written::Failed,
            Ok(stored) if stored != self.expected => return Written::Conflict,
            Ok(_) => {}
        }
        if put(&self.name, Slot::Current, self.text.as_deref()).is_err() {
            return Written::Failed;
        }
        if self.with_spare || self.text.is_none() {
            // With no room for it, the older spare stays, and the change itself is safe.
            let _ = put(&self.name, Slot::Spare, self.text.as_deref());
        }
        Written::Done(self.text)
    }
}
