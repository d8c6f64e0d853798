//! The one macroquad loop: read input, run the shell's frame, draw it, play its sounds.

use crate::engine::gpu::Gpu;
use crate::engine::sound::Player;
use crate::engine::stage::Window;
use crate::platform::{self, DataFolder};
use crate::profile::Keeper;
use crate::shell::{Launch, Shell};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad;
use std::path::PathBuf;

pub fn run(launch: Launch, data_folder: Option<PathBuf>) {
    let mut conf = Conf::from(miniquad::conf::Conf {
        window_title: "Quadcade".into(),
        window_width: 1024,
        window_height: 640,
        high_dpi: true,
        icon: None,
        ..Default::default()
    });
    conf.miniquad_conf.platform.blocking_event_loop = true;
    conf.miniquad_conf.platform.linux_wm_class = "quadcade";
    conf.update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        ..Default::default()
    });
    // macroquad's own batcher draws nothing here.
    (conf.draw_call_vertex_capacity, conf.draw_call_index_capacity) = (64, 64);
    platform::open_window(conf, main_loop(launch, data_folder));
}

async fn main_loop(launch: Launch, data_folder: Option<PathBuf>) {
    macroquad::input::simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let profile = Keeper::open(DataFolder::at(data_folder).store(), platform::entropy());
    let mut shell = Shell::new(profile, launch);
    let (mut gpu, mut player) = (Gpu::default(), Player::default());
    let mut has_drawn = false;
    loop {
        let now = platform::frame_time();
        platform::begin_frame();
        repeat_all_miniquad_input(&mut shell.queue, subscriber);
        std::iter::from_fn(platform::next_message).for_each(|message| shell.receive(message));

        let size = miniquad::window::screen_size().into();
        shell.frame(
            now,
            platform::unix_time(),
            Window { size, density: platform::density(), insets: platform::insets() },
        );
        let stage = shell.stage();
        stage.atlases.iter().flatten().for_each(|atlas| gpu.load(atlas));
        gpu.render(&stage.canvas);

        let (music, effects) = shell.volumes();
        player.set_volumes(music, effects);
        stage.effects.cues.iter().for_each(|cue| player.play(*cue));
        if std::mem::replace(&mut has_drawn, !stage.canvas.quads.is_empty()) {
            player.prepare(shell.pack());
        }
        shell.context.requests.drain(..).for_each(platform::perform);
        platform::end_frame(now, shell.is_awake());
        macroquad::window::next_frame().await;
    }
}
