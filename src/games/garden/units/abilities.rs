//! The parts that units are made of. docs/levels.md explains each.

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
    /// A pip flies through it.
    Passed,
    Bitten,
    Eaten,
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
}

/// Where a zombie is. Everything can touch those on the ground.
#[derive(DeRon, Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Ground,
    Air,
    /// In the middle of a leap.
    Leap,
    Under,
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
    /// Bursts a pogo stick.
    Trip,
    /// Takes the nearest zombie whole. One that is too heavy gets the other effects.
    Swallow,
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
    /// With none, its effects come at once.
    pub shot: Option<Path>,
    /// The sprite of its shot, or of its cloud.
    pub look: Option<String>,
    pub effects: Vec<Effect>,
}

/// How a zombie comes on.
#[derive(DeRon, Clone, Copy, Debug, Default, PartialEq)]
pub enum Gait {
    #[default]
    Walk,
    Pogo,
    Fly,
    Tunnel,
}

#[derive(DeRon, Clone, Debug, PartialEq)]
pub enum Trick {
    /// One zombie of this id in each lane beside it.
    Summon(String),
    /// To another lane.
    Wander,
    /// The plants in its lane, for this many seconds.
    Freeze(f32),
}

impl Trigger {
    /// Whether the plant starts it by itself, rather than answering something.
    pub fn is_timed(self) -> bool {
        match self {
            Self::Clock | Self::Target | Self::Trap | Self::Fuse => true,
            Self::Passed | Self::Bitten | Self::Eaten => false,
        }
    }
}

impl Area {
    /// In cells; 0 for a whole lane.
    pub fn reach(self) -> f32 {
        match self {
            Self::Lane => 0.0,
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

    pub fn is_on_zombies(self) -> bool {
        match self {
            Self::Damage(_) | Self::Chill(_) | Self::Push(_) | Self::Down | Self::Trip | Self::Swallow => true,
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
            | Effect::Boost(amount) => (kind(amount) == *effect).then_some(amount),
            _ => None,
        };
        self.effects.iter().filter_map(of_kind).sum()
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
