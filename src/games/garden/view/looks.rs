//! The colours and sprites of each place.

use crate::engine::colour::Colour;
use crate::engine::layout::Layout;
use crate::engine::random::Dice;
use crate::engine::sprite::Sprite;
use crate::engine::{Rect, Vec2, palette, vec2};
use crate::games::garden::art;
use crate::games::garden::level::{CLIMATES, Place};

/// What drifts through the air, at so many units a second.
pub struct Specks {
    pub sprite: &'static Sprite,
    pub glows: bool,
    pub drift: Vec2,
    pub count: usize,
}

pub struct Look {
    pub sky: [Colour; 2],
    pub earth: Colour,
    pub cells: [Colour; 2],
    sprigs: &'static [Sprite; 3],
    pub path: &'static Sprite,
    pub house: &'static Sprite,
    /// Far to near.
    pub layers: [&'static Sprite; 3],
    pub props: &'static [Sprite; 3],
    /// What the road is multiplied by, and how thick the clouds are.
    pub road: Colour,
    pub clouds: f32,
    pub specks: Option<Specks>,
}

impl Look {
    pub fn of(place: Place) -> &'static Self {
        &LOOKS[place as usize]
    }

    /// A tuft or the like, and a spot for it well inside `area`.
    pub fn sprig_in(&self, area: Rect, dice: &Dice) -> (&'static Sprite, Vec2) {
        let room = area.inset(19.0, 12.0);
        (&self.sprigs[dice.below(3) as usize], room.point() + room.size() * vec2(dice.unit(), dice.unit()))
    }
}

/// By `Place`.
static LOOKS: [Look; CLIMATES.len()] = [
    Look {
        sky: [palette::SKY, palette::ICE],
        earth: palette::GREEN,
        cells: [Colour::hex(0x89CE4E), Colour::hex(0x73C448)],
        sprigs: &art::ALLOTMENT_SPRIG,
        path: &art::ALLOTMENT_PATH,
        house: &art::ALLOTMENT_HOUSE,
        layers: [&art::ALLOTMENT_FAR, &art::ALLOTMENT_MID, &art::ALLOTMENT_FENCE],
        props: &art::ALLOTMENT_PROP,
        road: palette::CREAM,
        clouds: 0.9,
        specks: None,
    },
    Look {
        sky: [palette::MIDNIGHT, palette::DUSK],
        earth: palette::PINE,
        cells: [Colour::hex(0x378E71), Colour::hex(0x308068)],
        sprigs: &art::MARSH_SPRIG,
        path: &art::MARSH_PATH,
        house: &art::MARSH_HOUSE,
        layers: [&art::MARSH_FAR, &art::MARSH_MID, &art::MARSH_FENCE],
        props: &art::MARSH_PROP,
        road: Colour::hex(0x7478A8),
        clouds: 0.18,
        specks: Some(Specks { sprite: &art::FIREFLY, glows: true, drift: vec2(0.0, -4.0), count: 18 }),
    },
    Look {
        sky: [palette::BLUE, palette::ICE],
        earth: palette::ICE,
        cells: [Colour::hex(0xC2E6F8), Colour::hex(0xB3DCF5)],
        sprigs: &art::YARD_SPRIG,
        path: &art::YARD_PATH,
        house: &art::YARD_HOUSE,
        layers: [&art::YARD_FAR, &art::YARD_MID, &art::YARD_FENCE],
        props: &art::YARD_PROP,
        road: palette::ICE,
        clouds: 0.9,
        specks: Some(Specks { sprite: &art::SNOWFLAKE, glows: false, drift: vec2(0.0, 34.0), count: 46 }),
    },
    Look {
        sky: [Colour::hex(0x58B8F2), Colour::hex(0xD6F3FF)],
        earth: Colour::hex(0xDDB478),
        cells: [Colour::hex(0xF0D29A), Colour::hex(0xE8C488)],
        sprigs: &art::SHORE_SPRIG,
        path: &art::SHORE_PATH,
        house: &art::SHORE_HOUSE,
        layers: [&art::SHORE_FAR, &art::SHORE_MID, &art::SHORE_FENCE],
        props: &art::SHORE_PROP,
        road: palette::SAND,
        clouds: 0.9,
        specks: None,
    },
    Look {
        sky: [Colour::hex(0x8FC48A), Colour::hex(0xF5EBA8)],
        earth: Colour::hex(0x527A4C),
        cells: [Colour::hex(0xC9955C), Colour::hex(0xBC8650)],
        sprigs: &art::GLASSHOUSE_SPRIG,
        path: &art::GLASSHOUSE_PATH,
        house: &art::GLASSHOUSE_HOUSE,
        layers: [&art::GLASSHOUSE_FAR, &art::GLASSHOUSE_MID, &art::GLASSHOUSE_FENCE],
        props: &art::GLASSHOUSE_PROP,
        road: Colour::hex(0xD8E0C0),
        clouds: 0.0,
        specks: Some(Specks { sprite: &art::FIREFLY, glows: true, drift: vec2(3.0, 5.0), count: 10 }),
    },
    Look {
        sky: [Colour::hex(0xC8709C), Colour::hex(0xFFD878)],
        earth: Colour::hex(0x7E8C40),
        cells: [Colour::hex(0xB4BE52), Colour::hex(0xA4B049)],
        sprigs: &art::HILL_SPRIG,
        path: &art::HILL_PATH,
        house: &art::HILL_HOUSE,
        layers: [&art::HILL_FAR, &art::HILL_MID, &art::HILL_FENCE],
        props: &art::HILL_PROP,
        road: Colour::hex(0xF0D0B8),
        clouds: 0.5,
        specks: Some(Specks { sprite: &art::FALLEN_LEAF, glows: false, drift: vec2(60.0, 22.0), count: 14 }),
    },
];
