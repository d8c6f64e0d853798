//! The `quadcade` program.

// On Windows, a game that is started by a double click opens no console.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
mod command_line;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    quadcade::platform::join_terminal();
    command_line::main()
}

/// The page passes its address as a message once the loop is running.
#[cfg(target_arch = "wasm32")]
fn main() {
    quadcade::app::run(Default::default(), None);
}
