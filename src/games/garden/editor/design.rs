//! A level as the editor holds it: its file's own fields, so that those it cannot edit are kept.

use crate::engine::ron::{self, Fields, Lined};
use crate::games::garden::lawn::{CELLS, COLUMNS, Ground, Tier, place_of};
use crate::games::garden::level::{CLIMATES, MOST_CARDS, Place, Plan};
use crate::games::garden::units::{Units, is_same_name};
use nanoserde::{DeRon, SerRon};

const BLANK: &str = r#"(name: "", plants: ["producer", "shooter", "wall"], zombies: ["shambler", "potted"],
    waves: (count: 6, first: 1, growth: 1, delay: 12, gap: 22, massed: 0.25, glowing: 0.3))"#;
/// What each place does by itself, by `Place`.
const NATURES: [&str; CLIMATES.len()] = ["[]", "[Mire]", "[Blizzard(40)]", "[Tide(5)]", "[Mist(4)]", "[Wind]"];
const FIRST_PURSE: u32 = 600;

pub struct Design {
    pub name: String,
    fields: Fields,
}

/// A plant, its lane and its column.
type Planted = (String, usize, usize);

impl Design {
    pub fn of(text: Option<&str>) -> Self {
        let fields =
            text.and_then(|text| ron::read_written(text).ok()).or_else(|| ron::read(BLANK).ok()).unwrap_or_default();
        let mut design = Self { name: String::new(), fields };
        design.name = design.get("name").unwrap_or_default();
        design.fields.0.remove("name");
        design
    }

    pub fn text(&self) -> String {
        let lines: String = self.fields.0.iter().map(|(name, value)| format!("  {name}: {value},\n")).collect();
        format!("(\n  name: {},\n{lines})\n", self.name.serialize_ron())
    }

    pub fn plan(&self) -> Result<Plan, ron::Fault> {
        Plan::read(&self.text())
    }

    pub fn get<T: DeRon>(&self, field: &str) -> Option<T> {
        ron::read(self.fields.0.get(field)?).ok()
    }

    pub fn set(&mut self, field: &str, value: &impl SerRon) {
        self.fields.0.insert(field.to_owned(), value.serialize_ron().split_whitespace().collect());
    }

    pub fn remove(&mut self, field: &str) {
        self.fields.0.remove(field);
    }

    pub fn is_siege(&self) -> bool {
        self.fields.0.contains_key("horde")
    }

    /// Turns a lawn to defend into one to besiege, or back.
    pub fn change_sides(&mut self) {
        let was_siege = self.is_siege();
        let of_one_side =
            ["horde", "waves", "script", "conveyor", "hand", "plants", "goal", "boss", "sun", "sky", "solution"];
        of_one_side.into_iter().for_each(|field| self.remove(field));
        if was_siege {
            let blank = Self::of(None).fields.0;
            self.fields.0.extend(blank.into_iter().filter(|(field, _)| field != "zombies"));
        } else {
            self.set("horde", &FIRST_PURSE);
            self.set("zombies", &self.list("zombies").into_iter().take(MOST_CARDS).collect::<Vec<_>>());
        }
    }

    pub fn place(&self) -> Place {
        let id: String = self.get("place").unwrap_or_default();
        CLIMATES.iter().find(|climate| is_same_name(climate.id, &id)).map_or(Place::default(), |climate| climate.place)
    }

    pub fn move_to(&mut self, place: Place) {
        self.set("place", &place.id().to_owned());
        self.fields.0.insert("nature".to_owned(), NATURES[place as usize].to_owned());
    }

    pub fn wave_figure(&self, name: &str) -> Option<f32> {
        ron::read(self.get::<Fields>("waves")?.0.get(name)?).ok()
    }

    pub fn set_wave_figure(&mut self, name: &str, value: f32) {
        if let Some(mut waves) = self.get::<Fields>("waves") {
            waves.0.insert(name.to_owned(), value.to_string());
            self.set("waves", &waves);
        }
    }

    pub fn list(&self, field: &str) -> Vec<String> {
        self.get::<Vec<String>>(field).unwrap_or_default().iter().map(|id| id.trim().to_ascii_lowercase()).collect()
    }

    /// Adds a unit to a list or takes it off. False if that would leave the list empty or too long.
    pub fn toggle(&mut self, field: &str, id: &str) -> bool {
        let mut ids = self.list(field);
        match ids.iter().position(|listed| listed == id) {
            Some(place) => _ = ids.remove(place),
            None => ids.push(id.to_owned()),
        }
        let fits = !ids.is_empty() && (!self.is_siege() || ids.len() <= MOST_CARDS);
        if fits {
            self.set(field, &ids);
        }
        fits
    }

    pub fn lawn(&self) -> Vec<Ground> {
        let rows: Vec<Lined<String>> = self.get("lawn").unwrap_or_default();
        let mut lawn: Vec<_> =
            rows.iter().flat_map(|row| row.cells::<_, COLUMNS>(&Ground::LEGEND).unwrap_or_default()).collect();
        lawn.resize(CELLS, Ground::Grass);
        lawn
    }

    /// What grew there goes, unless it still can.
    pub fn lay(&mut self, ground: Ground, cell: usize) {
        let mut lawn = self.lawn();
        lawn[cell] = ground;
        let letter = |ground: &Ground| {
            Ground::LEGEND.iter().find(|(_, known)| known == ground).map_or('.', |(letter, _)| *letter)
        };
        self.set("lawn", &lawn.chunks(COLUMNS).map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>());
        if !ground.is_soil() || ground == Ground::Marrow {
            self.sow(None, cell);
        }
    }

    /// Puts a plant of the usual table in a cell, on grass, or with none clears the cell.
    pub fn sow(&mut self, plant: Option<usize>, cell: usize) {
        let (plants, (lane, _)) = (&Units::standard().plants, place_of(cell));
        let kind = plant.map(|plant| &plants[plant]);
        let tier_of =
            |id: &str| plants.iter().find(|kind| is_same_name(&kind.id, id)).map_or(Tier::Plant, |kind| kind.tier);
        let spot = (lane + 1, cell % COLUMNS + 1);
        let mut planted: Vec<Planted> = self.get("planted").unwrap_or_default();
        planted
            .retain(|(id, lane, column)| (*lane, *column) != spot || kind.is_some_and(|kind| kind.tier != tier_of(id)));
        planted.extend(kind.map(|kind| (kind.id.clone(), spot.0, spot.1)));
        planted.sort_unstable_by(|a, b| (a.1, a.2, &a.0).cmp(&(b.1, b.2, &b.0)));
        if planted.is_empty() {
            self.remove("planted")
        } else {
            self.set("planted", &planted)
        }
        let ground = self.lawn()[cell];
        if kind.is_some() && (!ground.is_soil() || ground == Ground::Marrow) {
            self.lay(Ground::Grass, cell);
        }
    }
}
