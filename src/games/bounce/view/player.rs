//! The paddle, the balls and all else that is the player's.

use super::pieces::GEMS;
use super::signs::sprite_of;
use crate::engine::clock::TICK;
use crate::engine::colour::Paint;
use crate::engine::controls::Id;
use crate::engine::effects::Burst;
use crate::engine::finery::Wear;
use crate::engine::layout::centred;
use crate::engine::sprite::at;
use crate::engine::stage::Stage;
use crate::engine::{Rect, Vec2, palette, tween, vec2};
use crate::games::bounce::art;
use crate::games::bounce::rules::{
    Ball, Bounce, CANNON_INSET, DartKind, Family, HEIGHT, MOST_SPARKS, NET_Y, PADDLE_DEPTH, PADDLE_Y, SWING_SECONDS,
    Stat,
};
use crate::games::{Moment, Scene};

/// The radius of the ball's art, and half the width of the paddle's.
const BALL_ART: f32 = 10.0;
const PADDLE_ART: f32 = 36.0;
/// Trails are left by this many balls at most, a puff every few ticks.
const TRAILED_BALLS: usize = 6;
const TRAIL_TICKS: u32 = 2;
const DIP_SECONDS: f32 = 0.16;
const SWING_LIFT: f32 = 7.0;

#[derive(Default)]
pub struct Player {
    half_paddle: Option<f32>,
    /// Seconds left of the paddle's dip.
    dip: f32,
    trailed_at: u32,
}

/// Gems, power-ups and darts. `lag` is the seconds by which the picture is behind the last tick.
pub fn draw_flying(bounce: &Bounce, lag: f32, stage: &mut Stage) {
    let (canvas, time) = (&mut stage.canvas, stage.time);
    // A crowd of sparks is drawn smaller, so that the field can still be read.
    let spark = tween::lerp(0.95, 0.7, bounce.state.darts.len() as f32 / MOST_SPARKS as f32);
    for dart in &bounce.state.darts {
        let heading = Vec2::from(dart.heading);
        let place = at(Vec2::from(dart.at) - heading * lag * dart.kind.speed());
        let pointing = || place.turned(Vec2::NEG_Y.angle_between(heading));
        match dart.kind {
            DartKind::Spark => canvas.draw(&art::SPARK, place.scaled((dart.ticks_left as f32 * TICK * 3.0).min(spark))),
            DartKind::Bolt => canvas.draw(&art::BOLT, pointing()),
            DartKind::Shard => canvas.paint(&art::SHARD, pointing().scaled(1.3), palette::ICE),
            DartKind::Missile => canvas.draw(&art::MISSILE, pointing().scaled(1.2)),
            DartKind::Saw => canvas.draw(&art::SAW, place.turned(time * 14.0)),
            DartKind::Meteor => canvas.paint(&art::METEOR, place.scaled(0.8), Paint::PLAIN.towards(palette::SKY, 0.6)),
        }
    }
    for gem in &bounce.state.gems {
        let place = at(Vec2::from(gem.at) - Vec2::from(gem.velocity) * lag).turned(gem.velocity.x * 0.02);
        let colour = if gem.worth > 1 { GEMS[6] } else { palette::GOLD };
        canvas.paint(&art::NUGGET, place.scaled(if gem.worth > 1 { 1.5 } else { 1.1 }), colour);
    }
    for drop in &bounce.state.drops {
        let place = at(Vec2::from(drop.at) - vec2(0.0, lag * bounce.tuning.drop_speed));
        let place = place.turned(0.15 * tween::sway(drop.at.y, 110.0)).scaled(0.92);
        sprite_of(drop.power).inspect(|sprite| canvas.draw(sprite, place));
    }
}

fn draw_bat(bounce: &Bounce, body: Rect, paint: Paint, stage: &mut Stage) {
    let chosen = bounce.state.kit.iter().find(|held| held.power.row().family == Family::Paddle);
    let prize = stage.worn(Wear::Paddle).and_then(|name| art::SPRITES.get(name));
    let own = prize.or_else(|| sprite_of(chosen?.power)).unwrap_or(&art::PADDLE_PLAIN);
    let sprite = if bounce.stats.has(Stat::Catch) { &art::PADDLE_STICKY } else { own };
    if body.w < 2.0 * PADDLE_ART {
        stage.canvas.paint(sprite, at(body.center()).stretched(body.w / (2.0 * PADDLE_ART), 1.0), paint);
    } else {
        stage.canvas.three_slice(sprite, body, paint);
    }
}

fn draw_helpers(bounce: &Bounce, stage: &mut Stage) {
    if bounce.stats.has(Stat::Net) {
        stage.canvas.tile(&art::NET, Rect::new(0.0, NET_Y, bounce.width, 10.0), vec2(0.0, NET_Y), Paint::PLAIN);
    }
    for racket in bounce.rackets() {
        let body = Rect::new(racket.top.x - racket.half, racket.top.y, 2.0 * racket.half, PADDLE_DEPTH);
        match racket.is_drone {
            true => stage.canvas.draw(&art::DRONE, at(body.center() - vec2(0.0, 3.0))),
            false => draw_bat(bounce, body, Paint::GHOST, stage),
        }
    }
}

fn draw_aim(bounce: &Bounce, ball: &Ball, position: Vec2, stage: &mut Stage) {
    let Some(aim) = ball.held.map(|hold| Vec2::from(bounce.aim(hold))) else { return };
    for dot in (1..=7_u8).map(f32::from) {
        let place = at(position + aim * (8.0 + 14.0 * dot)).scaled(0.27 - 0.015 * dot);
        stage.canvas.paint(&art::BALL, place, Paint::silhouette(palette::CREAM.faded(1.0 - 0.1 * dot)));
    }
}

/// A ring that closes on a falling ball, and is gold while a tap would smash it.
fn draw_timing(bounce: &Bounce, ball: &Ball, position: Vec2, stage: &mut Stage) {
    let seconds = (PADDLE_Y - ball.radius - ball.at.y) / (ball.heading.y * bounce.speed_of(ball));
    let window = SWING_SECONDS * bounce.stats[Stat::SmashTime];
    let is_near = ball.heading.y > 0.0 && ball.held.is_none() && (0.0..window + 0.3).contains(&seconds);
    if is_near && bounce.state.board.finale.is_none() {
        let colour = if seconds < window { palette::GOLD } else { palette::LILAC.faded(0.5) };
        stage.canvas.paint(&art::BUBBLE, at(position).scaled(0.6 + 2.2 * seconds), Paint::silhouette(colour));
    }
}

impl Player {
    pub fn dip(&mut self) {
        self.dip = DIP_SECONDS;
    }

    pub fn draw_paddle(&mut self, bounce: &Bounce, x: f32, elapsed: f32, stage: &mut Stage) {
        let state = &bounce.state;
        draw_helpers(bounce, stage);
        self.dip -= elapsed;
        let half = self.half_paddle.get_or_insert(bounce.half_paddle());
        tween::chase(half, bounce.half_paddle(), 0.08, elapsed);
        let dip = tween::pulse(self.dip / DIP_SECONDS);
        let lift = tween::ease_out(state.swing as f32 * TICK / SWING_SECONDS);
        let middle = vec2(x, PADDLE_Y + PADDLE_DEPTH / 2.0 + 3.0 * dip - SWING_LIFT * lift);
        let body = centred(middle, 2.0 * *half + 6.0 * dip, PADDLE_DEPTH);
        for side in [-1.0, 1.0].into_iter().filter(|_| bounce.stats.has(Stat::Lasers)) {
            stage.canvas.draw(&art::CANNON, at(vec2(x + side * (*half - CANNON_INSET), body.y + 2.0)));
        }
        let is_spent = state.recovery > state.swing && state.swing == 0;
        let paint = Paint::from(if is_spent { palette::SILVER } else { palette::WHITE }).flashed(0.3 * dip.max(lift));
        draw_bat(bounce, body, paint, stage);
        let beat =
            if state.shots.is_empty() { 0.8 } else { 1.0 + 0.12 * tween::sway(stage.time, 0.5) * stage.motion() };
        stage.canvas.paint(
            &art::CORE,
            at(middle).scaled(beat),
            Paint::PLAIN.faded(if state.mercy > 0 { 0.35 } else { 1.0 }),
        );
        for guard in 0..state.guards.min(3) {
            stage.canvas.draw(&art::BUBBLE, at(middle).scaled(0.9 + 0.2 * guard as f32));
        }
        stage.landmark(Id("Paddle", 0), body);
    }

    /// `paddle` is where the paddle is drawn.
    pub fn draw_balls(&mut self, bounce: &Bounce, paddle: f32, scene: Scene, stage: &mut Stage) {
        let leaves_trail = bounce.state.ticks.abs_diff(self.trailed_at) >= TRAIL_TICKS;
        if leaves_trail {
            self.trailed_at = bounce.state.ticks;
        }
        for (index, ball) in bounce.state.balls.iter().enumerate() {
            let is_fiery = ball.is_smashed || bounce.stats.has(Stat::Burn) || bounce.state.board.finale.is_some();
            let (sprite, glow) =
                if is_fiery { (&art::BALL_FIRE, palette::ORANGE) } else { (&art::BALL, palette::LILAC) };
            let scale = (ball.radius + 1.2) / BALL_ART;
            let position = match ball.held {
                Some(_) => vec2(ball.at.x + paddle - bounce.state.paddle, ball.at.y),
                None => Vec2::from(ball.was).lerp(ball.at.into(), scene.blend),
            };
            draw_aim(bounce, ball, position, stage);
            draw_timing(bounce, ball, position, stage);
            if ball.held.is_none() && leaves_trail && index < TRAILED_BALLS {
                let trail = Burst {
                    colour: glow.as_light(),
                    seconds: 0.26,
                    scale: [0.6 * scale, 0.2 * scale],
                    ..Burst::of(&art::HALO)
                };
                stage.effects.world.burst(position - Vec2::from(ball.heading) * ball.radius, trail);
            }
            if ball.held.is_none() && index == 0 && scene.moment == Moment::Playing {
                stage.leave_trail(position, Vec2::ZERO);
            }
            let opacity = tween::ramp(position.y, HEIGHT + 10.0, HEIGHT - 10.0) * if ball.is_ghost { 0.6 } else { 1.0 };
            stage.canvas.paint(&art::HALO, at(position).scaled(1.5 * scale), glow.faded(opacity).as_light());
            stage.canvas.paint(
                &art::BALL,
                at(position).scaled(scale + 0.16),
                Paint::silhouette(palette::WHITE.faded(opacity)),
            );
            stage.canvas.paint(sprite, at(position).scaled(scale), Paint::PLAIN.flashed(0.42).faded(opacity));
            for moon in bounce.moons(ball.at).filter(|_| index == 0) {
                stage.canvas.draw(&art::MOON, at(Vec2::from(moon) + position - Vec2::from(ball.at)).scaled(0.75));
            }
        }
    }
}
