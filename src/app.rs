//! The one macroquad loop: read input, run the shell's frame, draw it, play its sounds.

use crate::engine::gpu::Gpu;
use crate::engine::sound::Player;
use crate::engine::stage::Window;
use crate::platform::{self, DataFolder};
use crate::profile::Keeper;
use crate::shell::{Launch, Phase, Shell};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad;
use std::path::PathBuf;

const USUAL_SIZE: (u32, u32) = (1024, 640);
/// A remembered size is brought into this range, so that no window opens too small to use or too large to draw.
const SIDES: (u32, u32) = (320, 8192);
/// A new size is remembered once the player has stopped dragging it.
const SIZE_SETTLES_IN: f64 = 1.0;

pub fn run(launch: Launch, data_folder: Option<PathBuf>) {
    let profile = Keeper::open(DataFolder::at(data_folder).store(), platform::entropy());
    let (width, height) = profile.settings.window_size.unwrap_or(USUAL_SIZE);
    let mut conf = Conf::from(miniquad::conf::Conf {
        window_title: "Quadcade".into(),
        window_width: width.clamp(SIDES.0, SIDES.1) as i32,
        window_height: height.clamp(SIDES.0, SIDES.1) as i32,
        high_dpi: true,
        // miniquad's 1 asks for multisampling, which slows a phone, and aborts on one that lacks it.
        sample_count: 0,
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
        mouse_wheel: true,
        ..Default::default()
    });
    // macroquad's own batcher draws nothing here.
    (conf.draw_call_vertex_capacity, conf.draw_call_index_capacity) = (64, 64);
    platform::open_window(conf, main_loop(profile, launch));
}

struct WindowSize {
    /// `None` in full screen, and where the system decides.
    size: Option<(u32, u32)>,
    /// When it last changed, if that is still to be remembered.
    changed_at: Option<f64>,
}

impl WindowSize {
    fn follow(&mut self, now: f64, shell: &mut Shell) {
        let size = platform::size_to_remember().filter(|_| !shell.context.profile.settings.full_screen);
        if std::mem::replace(&mut self.size, size) != size {
            self.changed_at = size.map(|_| now);
        }
        if self.changed_at.take_if(|at| now - *at >= SIZE_SETTLES_IN).is_some() {
            shell.context.profile.edit_settings(|settings| settings.window_size = size);
        }
    }
}

async fn main_loop(profile: Keeper, launch: Launch) {
    macroquad::input::simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let mut window_size = WindowSize { size: platform::size_to_remember(), changed_at: None };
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
        gpu.hold(&stage.atlases);
        gpu.render(&stage.canvas);

        let (music, effects) = shell.volumes();
        player.set_volumes(music, shell.music().map_or(0.0, |music| music.danger), effects);
        stage.effects.cues.iter().for_each(|cue| player.play(*cue));
        if std::mem::replace(&mut has_drawn, !stage.canvas.quads.is_empty()) {
            let is_in_play = shell.sign().phase == Phase::Playing;
            player.prepare(shell.sounding_pack(), shell.music().map(|music| music.tune), is_in_play);
        }
        shell.context.requests.drain(..).for_each(platform::perform);
        window_size.follow(now, &mut shell);
        platform::end_frame(now, shell.is_awake() || window_size.changed_at.is_some());
        macroquad::window::next_frame().await;
    }
}
