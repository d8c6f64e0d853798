//! What a game tells the voyage's view about its own art.

use crate::engine::colour::{Colour, Paint};
use crate::engine::finery::Wear;
use crate::engine::language::{Line, Phrase};
use crate::engine::sound::Sound;
use crate::engine::sprite::{ByName, Place, Sprite, at};
use crate::engine::stage::Stage;
use crate::engine::{Vec2, palette};
use crate::games::tap_flight::{Flying, Physics};
use crate::text;

const TRAIL_START: f32 = 20.0;
const TRAIL_SPEED: f32 = 140.0;

/// A zone's backdrop. Its sprites and its tune are named after its id.
pub struct Scenery {
    pub id: &'static str,
    /// The top and the bottom of its sky, and what lies under its lowest layer.
    pub colours: [u32; 3],
    pub is_stormy: bool,
}

impl Scenery {
    /// Has its page fetched before it is needed.
    pub fn foresee<L: Look>(&self, stage: &mut Stage) {
        L::sprite(self.id, "_chaser_0").inspect(|sprite| stage.canvas.foresee(sprite));
    }
}

/// How a zone is shown this frame.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub scenery: &'static Scenery,
    /// How far the course has moved.
    pub scroll: f32,
    /// From 0 to 1.
    pub gloom: f32,
}

impl Outlook {
    pub fn light(self) -> Colour {
        palette::WHITE.mixed(Colour::hex(0x2A2450), self.gloom)
    }

    pub fn colours(self) -> [Colour; 3] {
        self.scenery.colours.map(|colour| Colour::hex(colour).lit(self.light()))
    }
}

/// A value of it draws one flier, and remembers how that leans.
pub trait Look: Default + 'static {
    type Physics: Physics;
    /// The view's directions across the course, and ahead.
    const ACROSS: Vec2;
    const AHEAD: Vec2;
    /// In the order of the game's zones.
    const ZONES: &'static [Scenery];
    /// For a tap; and for a point, a near miss, wind and a hit.
    const SOUNDS: (Sound, [Sound; 4]);
    /// How to fly, for a finger, a mouse, keys and a gamepad.
    const LESSON: [Phrase; 4];
    /// Where a helmet sits on a flier.
    const CROWN: Vec2;
    /// From there to the brim of a hat.
    const HAT: Vec2;
    /// The sprite that a journey ends at: its name, where it stands from the finish's middle, its perch, and the greeting.
    const ARRIVAL: (&'static str, Vec2, Vec2, Phrase);

    fn sprites() -> &'static ByName;
    /// A streak and a sign, each with the turn that makes it point across the course.
    fn wind() -> [(&'static Sprite, f32); 2];
    /// Sets the camera, and gives the place of a flier at the course's near edge.
    fn frame(breadth: f32, stage: &mut Stage) -> Vec2;
    fn draw_distance(outlook: Outlook, breadth: f32, stage: &mut Stage);
    /// The ground or the walls, which hide the far ends of bars.
    fn draw_edges(outlook: Outlook, breadth: f32, stage: &mut Stage);
    /// A pipe or a girder, from its `tip` outwards on this side.
    fn draw_bar(look: &str, thickness: f32, tip: Vec2, side: f32, paint: Paint, stage: &mut Stage);
    fn draw_flier(&mut self, flying: Flying, elapsed: f32, stage: &mut Stage);
    /// Shows which way a flier is being pulled, where that is not plain.
    fn draw_heading(_flying: Flying, _stage: &mut Stage) {}
    /// What to write by the gauge, this many zones along.
    fn reading(_zones: f32) -> Line {
        Line::new()
    }

    /// Draws a helmet or a hat on a flier that has been drawn at `place`, and leaves its trail.
    fn dress(flying: Flying, place: Place, elapsed: f32, stage: &mut Stage) {
        if flying.is_ghost || flying.crash.is_some() {
            return;
        }
        let headgear = match flying.has_helmet {
            true => Some(("helmet", Self::CROWN)),
            false => stage.worn(Wear::Hat).map(|hat| (hat, Self::CROWN + Self::HAT)),
        };
        if let Some((sprite, offset)) = headgear.and_then(|(name, offset)| Some((Self::sprite(name, "")?, offset))) {
            stage.canvas.draw(sprite, place.then(at(offset).transform));
        }
        if elapsed > 0.0 && flying.ticks > 0 {
            stage.leave_trail(flying.position - Self::AHEAD * TRAIL_START * flying.size, Self::AHEAD * -TRAIL_SPEED);
        }
    }

    fn sprite(name: &str, part: &str) -> Option<&'static Sprite> {
        Self::sprites().get(&text!("{name}{part}"))
    }
}
