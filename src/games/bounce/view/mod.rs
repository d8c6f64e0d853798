//! Shows the brick breaker.

mod hud;
pub mod pieces;
mod steering;

use super::art::{self, sounds};
use super::level::Kind;
use super::rules::{self, Bounce, Command, DANGER_LINE, Effect, Event, FIELD, NET_Y, PADDLE_DEPTH, PADDLE_Y};
use crate::engine::canvas::Camera;
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::effects::Burst;
use crate::engine::input::{Input, Lean};
use crate::engine::language::Line;
use crate::engine::language::{Phrase, translate};
use crate::engine::layout::{Layout, centred};
use crate::engine::sprite::{at, still};
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::{Moment, Outcome, Scene, View};
use crate::text;
use steering::Steering;

const WALL: f32 = 13.0;
/// The radius of the ball's art.
const BALL_ART: f32 = 10.0;
/// Trails are left by this many balls at most, a puff every few ticks.
const TRAILED_BALLS: usize = 9;
const TRAIL_TICKS: u32 = 2;

#[derive(Default)]
pub struct BounceView {
    steering: Steering,
    camera: Camera,
    half_paddle: Option<f32>,
    shown_score: Option<f32>,
    /// Seconds left of the paddle's dip, and of the bolt of help and where that struck.
    dip: f32,
    help: (f32, Vec2),
    trailed_at: u32,
    has_served: bool,
}

/// The title's ball, hopping along a row of gems.
pub fn draw_mascot(stage: &mut Stage, centre: Vec2) {
    let beat = 2.4 + stage.time * stage.motion() / 0.6;
    let (along, hop) = ((beat.rem_euclid(8.0) - 4.0).abs(), beat.fract());
    for index in 0..5 {
        let pressed = tween::ramp((along - index as f32).abs(), 0.25, 0.0);
        let place = at(centre + vec2((index - 2) as f32 * 52.0, 40.0 + 5.0 * pressed)).scaled(1.75);
        pieces::draw_brick(
            Kind::Gem([0, 2, 3, 5, 6][index as usize]),
            place,
            0.0,
            Paint::PLAIN.flashed(0.35 * pressed),
            &mut stage.canvas,
        );
    }
    let height = 4.0 * hop * (1.0 - hop);
    stage.canvas.draw(
        &art::BALL,
        at(centre + vec2((along - 2.0) * 52.0, 10.0 - 52.0 * height))
            .scaled(1.7)
            .squashed(0.25 * tween::ramp(height, 0.2, 0.0)),
    );
}

fn field() -> Rect {
    Rect::new(0.0, 0.0, FIELD.x, FIELD.y)
}

fn draw_bricks(bounce: &Bounce, stage: &mut Stage) {
    for brick in &bounce.state.bricks {
        let centre = Vec2::from(bounce.centre(brick));
        // A new row of the endless game unfolds from under the top wall.
        let shown = tween::ramp(centre.y, -rules::BRICK.y / 2.0, rules::BRICK.y / 2.0);
        let place = if brick.room == (0, 0) && !bounce.is_endless() {
            still(centre)
        } else {
            at(centre + vec2(0.0, (1.0 - shown) * rules::BRICK.y / 2.0)).stretched(1.0, shown)
        };
        // A glint crosses the wall now and then.
        let glint =
            tween::ramp(((stage.time * 260.0) % 1500.0 - centre.x - centre.y * 0.6).abs(), 45.0, 0.0) * stage.motion();
        pieces::draw_brick(brick.kind, place, stage.time, Paint::PLAIN.flashed(0.25 * glint), &mut stage.canvas);
        if brick.hits < brick.kind.hits() {
            stage.canvas.draw(&art::CRACK[usize::from(brick.hits == 1)], place);
        }
    }
    if bounce.is_endless() {
        let near = tween::ramp(bounce.depth(), DANGER_LINE - 160.0, DANGER_LINE - 30.0);
        for dash in 0..13 {
            stage.canvas.fill(
                Rect::new(dash as f32 * 28.0 + 6.0, DANGER_LINE, 16.0, 2.0 + near),
                palette::RED.faded(0.3 + 0.7 * near),
            );
        }
    }
}

impl BounceView {
    fn draw_paddle(&mut self, bounce: &Bounce, x: f32, elapsed: f32, stage: &mut Stage) {
        let half = self.half_paddle.get_or_insert(bounce.half_paddle());
        tween::chase(half, bounce.half_paddle(), 0.08, elapsed);
        let dip = tween::pulse(self.dip / 0.16);
        let body = centred(vec2(x, PADDLE_Y + PADDLE_DEPTH / 2.0 + 3.0 * dip), 2.0 * *half + 6.0 * dip, PADDLE_DEPTH);
        if bounce.stats.has_net {
            stage.canvas.tile(&art::NET, Rect::new(0.0, NET_Y, FIELD.x, 10.0), vec2(0.0, NET_Y), Paint::PLAIN);
        }
        for side in [-1.0, 1.0].into_iter().filter(|_| bounce.stats.has_lasers) {
            stage.canvas.draw(&art::CANNON, at(vec2(x + side * (*half - 13.0), body.y + 2.0)));
        }
        stage.canvas.three_slice(
            if bounce.stats.catches { &art::PADDLE_STICKY } else { &art::PADDLE },
            body,
            Paint::PLAIN.flashed(0.3 * dip),
        );
        stage.landmark(Id("Paddle", 0), body);
    }

    fn draw_balls(&mut self, bounce: &Bounce, paddle: f32, scene: Scene, stage: &mut Stage) {
        let (sprite, glow) =
            if bounce.stats.burns { (&art::BALL_FIRE, palette::ORANGE) } else { (&art::BALL, palette::PURPLE) };
        let leaves_trail = bounce.state.ticks >= self.trailed_at + TRAIL_TICKS;
        if leaves_trail {
            self.trailed_at = bounce.state.ticks;
        }
        for (index, ball) in bounce.state.balls.iter().enumerate() {
            let (mut position, scale) =
                (Vec2::from(ball.was).lerp(ball.at.into(), scene.blend), (ball.radius + 0.8) / BALL_ART);
            if let Some(hold) = ball.held {
                position = vec2(ball.at.x + paddle - bounce.state.paddle, ball.at.y);
                for dot in 1..=7 {
                    let place = at(position + Vec2::from(bounce.aim(hold)) * (8.0 + 14.0 * dot as f32))
                        .scaled(0.27 - 0.015 * dot as f32);
                    stage.canvas.paint(
                        &art::BALL,
                        place,
                        Paint::silhouette(palette::CREAM.faded(1.0 - 0.1 * dot as f32)),
                    );
                }
            } else if leaves_trail && index < TRAILED_BALLS {
                let trail = Burst {
                    colour: glow.faded(0.55).as_light(),
                    seconds: 0.24,
                    scale: [scale * 0.95, scale * 0.35],
                    ..Burst::of(&art::BALL)
                };
                stage.effects.world.burst(position - Vec2::from(ball.heading) * ball.radius, trail);
            }
            let opacity = tween::ramp(position.y, FIELD.y + 10.0, FIELD.y - 10.0);
            // A bright rim keeps a purple ball easy to follow on indigo.
            stage.canvas.paint(
                &art::BALL,
                at(position).scaled(scale + 0.14),
                Paint::silhouette(palette::CREAM.faded(opacity)),
            );
            stage.canvas.paint(sprite, at(position).scaled(scale), Paint::PLAIN.flashed(0.15).faded(opacity));
        }
    }

    /// A jagged bolt from the top wall to the brick that help has struck.
    fn draw_help(&self, stage: &mut Stage) {
        let (left, target) = self.help;
        let joint = |index: i32| {
            vec2(
                target.x + if index % 6 == 0 { 0.0 } else { 9.0 * (index % 2 * 2 - 1) as f32 },
                target.y * index as f32 / 6.0,
            )
        };
        for index in (0..6).filter(|_| left > 0.0) {
            let (from, to, half) = (joint(index), joint(index + 1), vec2(3.0, 0.0));
            stage
                .canvas
                .shape([from - half, from + half, to + half, to - half], [palette::BUTTER.faded(left * 4.0); 4]);
        }
    }
}

impl View<Bounce> for BounceView {
    fn input(&mut self, input: Input, bounce: &Bounce, stage: &mut Stage) -> Option<Command> {
        self.steering.input(input, bounce, self.camera, stage)
    }

    fn steer(&mut self, bounce: &Bounce, lean: Lean) -> Option<Command> {
        self.steering.steer(bounce, lean)
    }

    fn release(&mut self) {
        self.steering = Steering::default();
    }

    fn verdict(&self, bounce: &Bounce) -> Option<Line> {
        let words = if bounce.state.lives_lost == 0 {
            Phrase("Not a life lost!")
        } else {
            Phrase("Lose no lives for three stars.")
        };
        (bounce.state.outcome == Outcome::Won).then(|| text!("{words}"))
    }

    fn react(&mut self, event: &Event, bounce: &Bounce, stage: &mut Stage) {
        let (effects, paddle) = (&mut stage.effects, vec2(bounce.state.paddle, PADDLE_Y));
        let shards = |colour, count| Burst { colour, drift: vec2(0.0, -40.0), ..Burst::debris(&art::SHARD, count) };
        let shards_of =
            |brick: rules::Brick| shards(pieces::look_of(brick.kind).map_or(palette::WHITE, |look| look.1), 6);
        let (sound, position, burst) = match *event {
            Event::Served => (sounds::SERVE, paddle, Burst::ring(palette::LILAC, 1.2)),
            Event::Paddled(at) => (sounds::PADDLE, at.into(), Burst::sparks(palette::LILAC, 4)),
            Event::Walled(at) => (sounds::WALL, at.into(), Burst::ring(palette::LILAC.faded(0.6), 0.55)),
            Event::Clanged(at) => (sounds::STEEL, at.into(), Burst::sparks(palette::BUTTER, 2)),
            Event::Cracked(at) => (sounds::CRACK, at.into(), shards(palette::SILVER, 3)),
            Event::Exploded(at) => (
                sounds::BLAST,
                at.into(),
                Burst { colour: palette::ORANGE.as_light(), scale: [0.8, 2.2], ..Burst::of(&crate::engine::art::GLOW) },
            ),
            Event::Warped(_, exit) => (sounds::PORTAL, exit.into(), Burst::ring(palette::MINT, 1.3)),
            Event::Collected(power) => (
                if bounce.power(power).effects.contains(&Effect::Life) { sounds::LIFE } else { sounds::POWER },
                paddle,
                Burst::sparks(palette::GOLD, 10),
            ),
            Event::Fired => (sounds::LASER, paddle, Burst::sparks(palette::RED, 0)),
            Event::Helped(at) => (sounds::HELP, at.into(), Burst::ring(palette::BUTTER, 1.8)),
            Event::LostLife => (sounds::LOST, paddle, shards(palette::PURPLE, 18)),
            Event::Crumbled { brick, at } => return effects.world.burst(at.into(), shards_of(brick)),
            Event::Broke { brick, at, points } => {
                effects.play_rising(sounds::BRICK, bounce.state.combo.saturating_sub(1));
                effects.shake(1.0);
                if bounce.state.combo.is_multiple_of(5) {
                    effects.world.caption(at.into(), &text!("+{points}"), palette::BUTTER);
                }
                return effects.world.burst(at.into(), shards_of(brick));
            }
        };
        effects.play(sound);
        effects.world.burst(position, burst);
        match *event {
            Event::Served => self.has_served = true,
            Event::Paddled(_) => self.dip = 0.16,
            Event::Exploded(_) => effects.shake(3.5),
            Event::LostLife => effects.shake(7.0),
            Event::Helped(at) => self.help = (0.45, at.into()),
            Event::Collected(power) => effects.world.caption(
                vec2(paddle.x.clamp(80.0, FIELD.x - 80.0), PADDLE_Y - 24.0),
                translate(&bounce.power(power).name),
                palette::MINT,
            ),
            _ => {}
        }
    }

    fn draw(&mut self, bounce: &Bounce, _ghost: Option<&Bounce>, scene: Scene, stage: &mut Stage) {
        let (elapsed, paddle) =
            (scene.elapsed(stage), self.steering.wanted.map_or(bounce.state.paddle, |x| bounce.paddle_at(x)));
        (self.dip, self.help.0) = (self.dip - elapsed, self.help.0 - elapsed);
        pieces::draw_cavern(if scene.moment == Moment::Backdrop { stage.time * 60.0 } else { paddle }, stage);
        if scene.moment == Moment::Backdrop {
            return;
        }
        let mut room = stage.safe;
        room.cut_top(if stage.is_wide() { 4.0 } else { 58.0 });
        self.camera = Camera::fitting(
            field().inset(-WALL, -WALL / 2.0).offset(vec2(0.0, -WALL / 2.0)),
            stage.menu_camera.rect_to_pixels(room),
            vec2(0.5, 0.1),
        );
        stage.use_world_camera(self.camera);
        let shaft = Rect { h: stage.canvas.visible().bottom().max(FIELD.y), ..field() };
        // Upright, the field is nearly the whole window, and there is nothing to set it off from.
        if stage.is_wide() {
            stage.canvas.fill(shaft, palette::MIDNIGHT.faded(0.45));
        }
        draw_bricks(bounce, stage);
        pieces::draw_frame(shaft, &mut stage.canvas);
        let lag = (1.0 - scene.blend) * TICK;
        for bolt in &bounce.state.bolts {
            stage.canvas.draw(&art::BOLT, at(Vec2::from(*bolt) + vec2(0.0, 8.0 + lag * rules::BOLT_SPEED)));
        }
        for drop in &bounce.state.drops {
            let place = at(Vec2::from(drop.at) - vec2(0.0, lag * bounce.tuning.drop_speed))
                .turned(0.15 * tween::sway(drop.at.y, 110.0));
            stage.canvas.draw(hud::sprite_of(bounce.power(drop.power)), place.scaled(0.92));
        }
        self.draw_help(stage);
        self.draw_paddle(bounce, paddle, elapsed, stage);
        self.draw_balls(bounce, paddle, scene, stage);
        stage.draw_world_effects(elapsed);
        if scene.teaching && !self.has_served {
            let words = stage.words_for_device([
                Phrase("Drag to move, tap to serve"),
                Phrase("Click to serve"),
                Phrase("Arrows move, {} serves"),
                Phrase("Stick moves, {} serves"),
            ]);
            stage.hint(
                vec2(FIELD.x / 2.0 + 90.0 * tween::sway(stage.time, 3.2), 470.0),
                &words,
                vec2(FIELD.x / 2.0, 400.0),
            );
        }

        stage.use_menu_camera();
        let score = self.shown_score.get_or_insert(bounce.state.score as f32);
        tween::chase(score, bounce.state.score as f32, 0.16, stage.elapsed);
        hud::draw(bounce, stage.menu_camera.rect_to_units(self.camera.rect_to_pixels(field())), *score, stage);
    }
}
