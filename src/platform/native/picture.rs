//! Takes a picture of the frame that has just been drawn.

use crate::platform::Picture;
use macroquad::miniquad::{gl, window};

const CHANNELS: usize = 4;

pub fn png_of(Picture { area: [x, y, width, height], .. }: &Picture) -> Option<Vec<u8>> {
    let row_bytes = CHANNELS * *width as usize;
    let mut pixels = vec![0_u8; row_bytes * *height as usize];
    let bottom = window::screen_size().1 as i32 - (y + height) as i32;
    // SAFETY: this is the thread that draws, and the buffer has room for every pixel that is asked for.
    unsafe {
        let buffer = pixels.as_mut_ptr().cast();
        gl::glReadPixels(*x as i32, bottom, *width as i32, *height as i32, gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, buffer);
    }
    // GL's rows go upwards, and its fourth channel means nothing here.
    let rows = pixels.chunks(row_bytes.max(1)).rev();
    let colours: Vec<u8> = rows.flat_map(|row| row.chunks(CHANNELS)).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, *width, *height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&colours)).ok()?;
    Some(file)
}
