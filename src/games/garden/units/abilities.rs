//! The parts that plants are made of. docs/units.md explains each.

use super::Status;
use nanoserde::DeRon;

/// Seconds from the start of an attack to its effect, between the shots of a volley, and for a fuse to burn.
pub const WIND_UP: f32 = 0.2;
pub const VOLLEY_SECONDS: f32 = 0.1;
pub const FUSE: f32 = 0.9;

#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// `every` so often, whatever is about.
    Clock,
    /// `every` so often, while a zombie is in its area.
    Target,
    /// It wakes after `every` seconds, and zombies then walk onto it.
    Trap,
    /// A moment after it is planted.
    Fuse,
    /// By the player, `every` so often at most.
    Tapped,
    /// A pip flies through it.
    Passed,
    Bitten,
    Eaten,
    /// A zombie falls in its area.
    Felled,
}

/// Distances are in cells from the plant's middle.
#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Area {
    /// All the lawn in front of it.
    #[default]
    Lane,
    /// This far past its own cell.
    Ahead(f32),
    Around(f32),
    /// Its whole lane, behind it too.
    Row,
    Lawn,
}

/// Where a zombie is. Everything can touch those on the ground.
#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Ground,
    Air,
    /// In the middle of a leap.
    Leap,
    Under,
    Water,
}

#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Path {
    /// The plain kind, which lids stop and hoops boost.
    Pip,
    /// Straight, and round lids.
    Puff,
    /// Over lids and whoever is in between.
    Lob,
    /// Through everyone.
    Spear,
    /// To the zombie nearest the house, wherever that is.
    Seek,
    /// Along the ground, and off each zombie into the next lane.
    Roll,
}

#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Damage(f32),
    /// For this many seconds.
    Chill(f32),
    /// By this many cells.
    Push(f32),
    /// Brings a flyer down.
    Down,
    /// Bursts a pogo stick or a tyre.
    Trip,
    /// Takes the nearest zombie whole. One that is too heavy gets the other effects.
    Swallow,
    /// For this many seconds.
    Inflict(Status, f32),
    /// Multiplies the damage to a zombie with this status.
    Bonus(Status, f32),
    /// Pulls off its armour.
    Strip,
    /// Sends it to another lane.
    Divert,
    /// Brings it into the plant's lane.
    Lure,
    /// To the plants in the area, for this many seconds.
    Give(Status, f32),
    Heal(f32),
    /// Turns the area's ice and drifts to grass.
    Melt,
    /// Every card, by this many seconds.
    Recharge(f32),
    Compost,
    Sun(f32),
    /// Multiplies the damage of the pip that is passing.
    Boost(f32),
    /// The plant is used up.
    Vanish,
    /// The level is lost.
    Lose,
}

#[derive(DeRon, Clone)]
pub struct Ability {
    pub when: Trigger,
    #[nserde(default)]
    pub every: f32,
    #[nserde(default = "1")]
    pub volley: u32,
    #[nserde(default)]
    pub area: Area,
    /// Works on the lanes either side too.
    #[nserde(default)]
    pub spread: bool,
    /// The layers that it touches besides the ground.
    #[nserde(default)]
    pub reaches: Vec<Layer>,
    /// It affects only this many, nearest the house first.
    pub most: Option<usize>,
    /// A shot also hits those this many cells around its zombie, in the lanes beside it too.
    pub splash: Option<f32>,
    /// With none, its effects come at once.
    pub shot: Option<Path>,
    /// The sprite of its shot, or of its cloud.
    pub look: Option<String>,
    pub effects: Vec<Effect>,
}

impl Trigger {
    /// Whether the plant starts it by itself, rather than answering something.
    pub fn is_timed(self) -> bool {
        match self {
            Self::Clock | Self::Target | Self::Trap | Self::Fuse | Self::Tapped => true,
            Self::Passed | Self::Bitten | Self::Eaten | Self::Felled => false,
        }
    }
}

impl Area {
    /// In cells; 0 for one that has no end.
    pub fn reach(self) -> f32 {
        match self {
            Self::Lane | Self::Row | Self::Lawn => 0.0,
            Self::Ahead(reach) | Self::Around(reach) => reach,
        }
    }
}

impl Effect {
    /// The amount that a level file calls a plant's `power`.
    pub fn power(&mut self) -> Option<&mut f32> {
        match self {
            Self::Damage(amount) | Self::Sun(amount) | Self::Boost(amount) => Some(amount),
            _ => None,
        }
    }

    /// A light or a scent is none.
    pub fn is_blow(self) -> bool {
        self.is_on_zombies() && !matches!(self, Self::Inflict(..) | Self::Lure)
    }

    pub fn is_on_zombies(self) -> bool {
        match self {
            Self::Damage(_) | Self::Chill(_) | Self::Push(_) | Self::Down | Self::Trip | Self::Swallow => true,
            Self::Inflict(..) | Self::Bonus(..) | Self::Strip | Self::Divert | Self::Lure => true,
            Self::Give(..) | Self::Heal(_) | Self::Melt | Self::Recharge(_) | Self::Compost => false,
            Self::Sun(_) | Self::Boost(_) | Self::Vanish | Self::Lose => false,
        }
    }
}

impl Ability {
    pub fn has(&self, effect: Effect) -> bool {
        self.effects.contains(&effect)
    }

    pub fn touches(&self, layer: Layer) -> bool {
        layer == Layer::Ground || self.reaches.contains(&layer)
    }

    /// The total of one kind of effect, such as `Effect::Chill`.
    pub fn amount(&self, kind: fn(f32) -> Effect) -> f32 {
        let of_kind = |effect: &Effect| match *effect {
            Effect::Damage(amount)
            | Effect::Chill(amount)
            | Effect::Push(amount)
            | Effect::Sun(amount)
            | Effect::Heal(amount)
            | Effect::Recharge(amount)
            | Effect::Boost(amount) => (kind(amount) == *effect).then_some(amount),
            _ => None,
        };
        self.effects.iter().filter_map(of_kind).sum()
    }

    /// The seconds of a status that it brings on a zombie or a plant.
    pub fn seconds_of(&self, wanted: Status) -> f32 {
        let seconds = |effect: &Effect| match *effect {
            Effect::Inflict(status, seconds) | Effect::Give(status, seconds) if status == wanted => seconds,
            Effect::Chill(seconds) if wanted == Status::Chilled => seconds,
            _ => 0.0,
        };
        self.effects.iter().map(seconds).sum()
    }

    /// The least time that it takes, from the start of one use to that of the next.
    pub fn shortest_beat(&self) -> f32 {
        WIND_UP + VOLLEY_SECONDS * self.volley as f32
    }

    pub fn wind_up(&self) -> f32 {
        if self.when == Trigger::Fuse { FUSE } else { WIND_UP }
    }

    /// Whether the last shot of a volley has left before the next volley begins.
    pub(super) fn outlasts_its_volley(&self) -> bool {
        self.when == Trigger::Fuse || self.every > WIND_UP + VOLLEY_SECONDS * (self.volley - 1) as f32
    }

    pub fn is_attack(&self) -> bool {
        self.effects.iter().any(|effect| effect.is_on_zombies())
    }
}
