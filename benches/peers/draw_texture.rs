//! The swarm drawn with macroquad's own `draw_texture`, as a peer for the benchmark. It is built for the web.

use macroquad::prelude::*;

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn ball_count() -> usize;
}

#[cfg(not(target_arch = "wasm32"))]
fn ball_count() -> usize {
    1000
}

#[macroquad::main("draw_texture")]
async fn main() {
    let texture = load_texture("ball.png").await.expect("the benchmark serves the ball");
    let room = vec2(screen_width(), screen_height()) - 20.0;
    let ball = |_| {
        (
            room * vec2(rand::gen_range(0.0, 1.0), rand::gen_range(0.0, 1.0)),
            Vec2::from_angle(rand::gen_range(0.0, 7.0)) * rand::gen_range(80.0, 300.0),
        )
    };
    let mut balls: Vec<_> = (0..ball_count()).map(ball).collect();
    loop {
        clear_background(Color::from_hex(0x1B1440));
        let seconds = get_frame_time().min(0.1);
        for (place, velocity) in &mut balls {
            let moved = *place + *velocity * seconds;
            let inside = moved.clamp(Vec2::ZERO, room);
            (*place, *velocity) = (2.0 * inside - moved, Vec2::select(inside.cmpeq(moved), *velocity, -*velocity));
            draw_texture(&texture, place.x, place.y, WHITE);
        }
        next_frame().await;
    }
}
