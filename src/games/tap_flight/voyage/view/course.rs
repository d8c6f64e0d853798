//! The gates, their hazards, the warnings of those, and the prizes.

use super::{ALERT_SECONDS, Frame, Look, SIGHT};
use crate::engine::colour::Paint;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, art, palette, tween};
use crate::games::tap_flight::voyage::rules::{Beat, Prize, Role, Voyage};
use crate::games::tap_flight::{Hazard, Motion, POUNCE_SECONDS, Shape};
use crate::text;

const CHASER: &str = "chaser";
/// A chaser lurks this far behind the flier, and takes up its line this long before it lunges.
const LURK: f32 = 92.0;
const TAKING_AIM: f32 = 1.6;
const FRAMES_A_SECOND: f32 = 5.0;
/// A smashed gate's halves fly apart at this speed.
const SCATTER_SPEED: f32 = 1300.0;
const ALERT_MARGIN: f32 = 20.0;

#[derive(Default)]
pub struct Course {
    /// The last gates to be smashed, and the seconds since.
    smashed: [(u32, f32); 4],
    chaser: Option<Vec2>,
}

/// Ropes are on another atlas page than their loads, so drawing them all first saves draw calls.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    Ropes,
    Bodies,
}

/// A rope from where it hangs to its load.
fn draw_rope<L: Look>(from: Vec2, to: Vec2, paint: Paint, stage: &mut Stage) {
    let Some(rope) = L::sprite("rope", "") else { return };
    let area = Rect { y: 0.0, h: from.distance(to), ..rope.rect() };
    stage.canvas.tile_turned(rope, area, area.point(), at(to).turned(Vec2::Y.angle_between(from - to)), paint);
}

impl Course {
    pub fn note_smash(&mut self, index: u32) {
        self.smashed.rotate_right(1);
        self.smashed[0] = (index + 1, 0.0);
    }

    /// Seconds since it was smashed; long, for one that this view did not see go.
    fn scattering(&self, beat: &Beat) -> f32 {
        let seen = self.smashed.iter().find(|(number, _)| *number == beat.gate.index + 1);
        if beat.is_smashed { seen.map_or(f32::MAX, |(_, age)| *age) } else { 0.0 }
    }

    fn draw_hazard<L: Look>(
        &self,
        voyage: &Voyage<L::Physics>,
        (beat, hazard, side): (&Beat, &Hazard, f32),
        pass: Pass,
        frame: Frame,
        stage: &mut Stage,
    ) {
        let (gate, eta, layout) = (&beat.gate, frame.eta(beat), &voyage.world.layout);
        let hanging = hazard.hanging(gate, eta, side, layout);
        let scattered = L::ACROSS * side * SCATTER_SPEED * self.scattering(beat).min(1.0);
        let place_of =
            |spot: crate::engine::shapes::Point| frame.place::<L>(spot.x, eta * layout.speed - spot.y) + scattered;
        let head = place_of(hanging.head);
        let front = (head - frame.origin).dot(L::AHEAD) - hazard.shape.thickness() / 2.0;
        let seen = tween::lerp(1.0, tween::ramp(front, SIGHT + 50.0, SIGHT), frame.gloom);
        let paint = Paint::PLAIN.faded(seen * tween::ramp(self.scattering(beat), 0.3, 0.1));
        if pass == Pass::Ropes {
            let to_hook = match (hazard.shape, hazard.swing, hazard.motion) {
                (Shape::Ball(_), Some(_), _) => 0.0,
                (Shape::Ball(_), _, Some(Motion::Hang(rope, ..))) => hazard.inset + rope,
                _ => return,
            };
            return draw_rope::<L>(place_of(hanging.pivot) + L::ACROSS * side * to_hook, head, paint, stage);
        }
        let look = if hazard.look.is_empty() { beat.zone.name() } else { &hazard.look };
        if !matches!(hazard.shape, Shape::Ball(_)) {
            if matches!(hazard.motion, Some(Motion::Pounce(_))) && eta > POUNCE_SECONDS[1] {
                let omen = Paint::silhouette(palette::ORANGE.faded(0.55 + 0.15 * tween::sway(stage.time, 0.5)));
                L::draw_bar(look, hazard.shape.thickness(), place_of(hanging.pivot), side, omen, stage);
            }
            return L::draw_bar(look, hazard.shape.thickness(), head, side, paint, stage);
        }
        // Its art faces left, or for a fan blows to the right.
        let facing = match hazard.motion {
            Some(Motion::Cross(_)) if L::ACROSS == Vec2::X => gate.chance_side(),
            None if gate.wind != 0.0 && hazard.swing.is_none() => gate.wind.signum(),
            _ => 1.0,
        };
        let part = ["_0", "_1"][(stage.time * FRAMES_A_SECOND + gate.phase * 2.0) as usize % 2];
        L::sprite(look, part).inspect(|sprite| stage.canvas.paint(sprite, at(head).stretched(facing, 1.0), paint));
    }

    pub fn draw_gates<L: Look>(&mut self, voyage: &Voyage<L::Physics>, frame: Frame, stage: &mut Stage) {
        self.smashed.iter_mut().for_each(|(_, age)| *age += frame.elapsed);
        for pass in [Pass::Ropes, Pass::Bodies] {
            for beat in &voyage.state.beats {
                for hazard in voyage.obstacle(beat).hazards.iter().filter(|hazard| hazard.look != CHASER) {
                    for side in hazard.sides(&beat.gate) {
                        self.draw_hazard::<L>(voyage, (beat, hazard, side), pass, frame, stage);
                    }
                }
            }
        }
    }

    /// It lurks behind the flier, takes up the line of its next lunge, and comes round again after it.
    pub fn draw_chaser<L: Look>(&mut self, voyage: &Voyage<L::Physics>, frame: Frame, stage: &mut Stage) {
        let (state, layout) = (&voyage.state, &voyage.world.layout);
        let Some(zone) = state.beats.first().map(|beat| beat.zone).filter(|_| voyage.is_chase()) else { return };
        let is_lunge = |beat: &&Beat| beat.role == Role::Chase && (-0.5..TAKING_AIM).contains(&frame.eta(beat));
        let lunge = state.beats.iter().find(is_lunge).and_then(|beat| {
            let hazard = voyage.obstacle(beat).hazards.iter().find(|hazard| hazard.look == CHASER)?;
            let head = hazard.hanging(&beat.gate, frame.eta(beat), hazard.sides(&beat.gate).next()?, layout).head;
            Some((head.x, frame.eta(beat) * layout.speed - head.y))
        });
        // Once the finish is in sight, it falls back.
        let lag = voyage.finish().map_or(0.0, |finish| 200.0 * tween::ramp(frame.eta_of(finish), 0.9, 0.0));
        let (across, ahead) = lunge.unwrap_or((state.fliers[0].body.position, -LURK - lag));
        let wanted = frame.place::<L>(across, ahead.max(-LURK - lag));
        let position = self.chaser.get_or_insert(wanted - L::AHEAD * 200.0);
        let is_lunging = ahead > -LURK;
        let is_returning = !is_lunging && (*position - wanted).dot(L::AHEAD) > 30.0;
        tween::chase(&mut position.x, wanted.x, if is_lunging { 0.02 } else { 0.3 }, frame.elapsed);
        tween::chase(&mut position.y, wanted.y, if is_lunging { 0.02 } else { 0.3 }, frame.elapsed);
        let paint = Paint::PLAIN.faded(if is_returning { 0.4 } else { 1.0 });
        let place = at(*position).turned(0.08 * tween::sway(stage.time, 0.7));
        let part = text!("_{CHASER}_{}", u8::from(lunge.is_some()));
        L::sprite(zone.name(), &part).inspect(|sprite| stage.canvas.paint(sprite, place, paint));
    }
}

/// Prizes shine even in the dark, and so do the edges of each gap.
pub fn draw_prizes<L: Look>(voyage: &Voyage<L::Physics>, frame: Frame, stage: &mut Stage) {
    let layout = &voyage.world.layout;
    for beat in voyage.state.beats.iter().filter(|beat| !beat.is_smashed) {
        let (eta, gate) = (frame.eta(beat), &beat.gate);
        if let Some(across) = voyage.prize_at(beat, eta) {
            let name = if beat.prize == Some(Prize::Helmet) { "helmet" } else { "pickup" };
            let place =
                at(frame.place::<L>(across, eta * layout.speed)).scaled(1.0 + 0.08 * tween::sway(stage.time, 0.8));
            L::sprite(name, "").inspect(|sprite| stage.canvas.draw(sprite, place));
        }
        for side in [-1.0, 1.0] {
            let edge = frame.place::<L>(gate.centre_at(eta) + side * gate.gap / 2.0, eta * layout.speed);
            L::sprite("twinkle", "")
                .inspect(|glint| stage.canvas.paint(glint, at(edge), palette::MINT.faded(frame.gloom)));
        }
    }
    if let (Some(finish), Some(ribbon)) = (voyage.finish(), L::sprite("finish", "")) {
        let area = Rect { y: 0.0, h: layout.breadth, ..ribbon.rect() };
        let place =
            at(frame.place::<L>(0.0, frame.eta_of(finish) * layout.speed)).turned(Vec2::Y.angle_between(L::ACROSS));
        stage.canvas.tile_turned(ribbon, area, area.point(), place, Paint::PLAIN);
    }
}

/// A sign at the window's edge on the line of each thing that will come faster than the course.
pub fn draw_alerts<L: Look>(voyage: &Voyage<L::Physics>, frame: Frame, stage: &mut Stage) {
    let view = stage.canvas.visible();
    let (least, most) = (view.point() + ALERT_MARGIN, view.point() + view.size() - ALERT_MARGIN);
    for beat in voyage.state.beats.iter().filter(|beat| (0.3..ALERT_SECONDS).contains(&frame.eta(beat))) {
        for hazard in &voyage.obstacle(beat).hazards {
            let Some(Motion::Rush(factor)) = hazard.motion else { continue };
            for side in hazard.sides(&beat.gate) {
                let across = hazard.hanging(&beat.gate, 0.0, side, &voyage.world.layout).head.x;
                let (spot, limit) =
                    (frame.eta(beat) * voyage.world.layout.speed * factor, tween::lerp(230.0, SIGHT, frame.gloom));
                let position = frame.place::<L>(across, if factor < 0.0 { -40.0 } else { limit - ALERT_MARGIN });
                if factor < 0.0 || spot > limit {
                    let size = 0.9 + 0.1 * tween::sway(stage.time, 0.4) * stage.motion();
                    stage.canvas.paint(
                        &art::ICON_WARNING,
                        at(position.clamp(least, most.max(least))).scaled(size),
                        palette::GOLD,
                    );
                }
            }
        }
    }
}
