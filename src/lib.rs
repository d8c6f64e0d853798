//! Four little games in one program. docs/architecture.md is the map.

pub mod app;
pub mod engine;
pub mod games;
pub mod platform;
pub mod profile;
pub mod replay;
pub mod shell;

/// What miniquad calls when the activity starts.
#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    app::run(shell::Launch::default(), None);
}
