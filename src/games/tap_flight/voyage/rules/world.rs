//! A game's zones and their obstacles, and the script of a journey's level. docs/flights.md has both formats.

use crate::engine::ron::{self, Fault};
use crate::games::tap_flight::voyage::ADVENTURE;
use crate::games::tap_flight::{Hazard, Layout, Physics};
use crate::games::{Air, Course, Row};
use nanoserde::{DeRon, SerRon};

/// What one gate is made of.
#[derive(DeRon)]
pub struct Obstacle {
    /// Only a zone's own two have one.
    #[nserde(default)]
    pub id: String,
    pub hazards: Vec<Hazard>,
    /// Factors on the gap, on the time before and after it, and on the flier's pull on the way to it.
    #[nserde(default = "1.0")]
    pub gap: f32,
    #[nserde(default = "1.0")]
    pub room: f32,
    #[nserde(default = "1.0")]
    pub pull: f32,
    #[nserde(default)]
    pub slide: f32,
    #[nserde(default)]
    pub wind: f32,
    #[nserde(default)]
    pub is_dark: bool,
}

#[derive(DeRon)]
pub struct Zone {
    pub id: String,
    /// On a journey.
    pub gap: f32,
    pub first: Obstacle,
    pub second: Obstacle,
    pub both: Obstacle,
}

#[derive(DeRon)]
pub struct World {
    /// Its `gap` and `spacing` are an adventure's first, and what they tend to.
    pub layout: Layout,
    gate: Obstacle,
    sliding: Obstacle,
    chase: Obstacle,
    pub zones: Vec<Zone>,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Role {
    Gate,
    Sliding,
    First,
    Second,
    Both,
    Chase,
}

#[derive(Clone, Copy, Debug, PartialEq, SerRon, DeRon)]
pub enum Prize {
    /// At the near (-1) or the far (1) edge of the gap.
    Pickup(f32),
    Helmet,
}

/// One gate, as a script or an adventure asks for it.
#[derive(Clone, Copy)]
pub struct Cue {
    pub role: Role,
    /// From 0 to 1 across the course. It is moved as far as is needed to be within reach.
    pub lane: f32,
    pub prize: Option<Prize>,
}

#[derive(DeRon)]
struct Script {
    name: String,
    gates: Vec<String>,
}

impl Row for Zone {
    fn id(&self) -> &str {
        &self.id
    }
}

impl World {
    /// A mode's own; a journey is through its adventure's.
    pub fn read<P: Physics>(mode: usize) -> Result<(P, Self), Fault> {
        match P::cabinet().modes[mode].course {
            Course::Single { file, .. } => ron::read(file()),
            Course::Campaign(_) => Self::read(ADVENTURE),
        }
    }

    pub(super) fn twist(&mut self, air: &Air) {
        self.layout.speed *= air.speed;
        let own = self.zones.iter_mut().flat_map(|zone| [&mut zone.first, &mut zone.second, &mut zone.both]);
        for obstacle in own.chain([&mut self.gate, &mut self.sliding]) {
            obstacle.gap *= air.gap;
            obstacle.wind = obstacle.wind.max(air.wind);
            obstacle.slide = obstacle.slide.max(air.slide);
            obstacle.is_dark |= air.is_dark;
        }
    }

    pub fn obstacle(&self, zone: usize, role: Role) -> &Obstacle {
        let zone = &self.zones[zone];
        match role {
            Role::Gate => &self.gate,
            Role::Sliding => &self.sliding,
            Role::Chase => &self.chase,
            Role::First => &zone.first,
            Role::Second => &zone.second,
            Role::Both => &zone.both,
        }
    }
}

fn cue(word: &str) -> Option<Cue> {
    const ROLES: [(u8, Role); 6] = [
        (b'g', Role::Gate),
        (b's', Role::Sliding),
        (b'a', Role::First),
        (b'b', Role::Second),
        (b'x', Role::Both),
        (b'c', Role::Chase),
    ];
    let [letter, lane @ b'1'..=b'9', mark @ ..] = word.as_bytes() else { return None };
    let prize = match mark {
        b"" => None,
        b"-" => Some(Prize::Pickup(-1.0)),
        b"+" => Some(Prize::Pickup(1.0)),
        b"h" => Some(Prize::Helmet),
        _ => return None,
    };
    let (_, role) = ROLES.into_iter().find(|(known, _)| known == letter)?;
    Some(Cue { role, lane: f32::from(lane - b'1') / 8.0, prize })
}

pub fn cues_of(script: &str) -> Result<Vec<Cue>, Fault> {
    let script: Script = ron::read(script)?;
    let words = script.gates.iter().flat_map(|row| row.split_whitespace());
    words.map(|word| cue(word).ok_or_else(|| Fault::new(format!("{word:?} is not a gate")))).collect()
}

pub fn name_of(script: &str) -> Option<String> {
    ron::read(script).ok().map(|script: Script| script.name)
}
