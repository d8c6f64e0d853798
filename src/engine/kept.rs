//! Drawing that is worked out once and copied into each frame.

use super::canvas::Canvas;

/// For sprites that stand still. They are drawn again when the window, the camera or `Key` changes.
#[derive(Default)]
pub struct Kept<Key> {
    key: Option<Key>,
    drawing: Canvas,
}

impl<Key: Copy + PartialEq> Kept<Key> {
    pub fn draw(&mut self, key: Key, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        let drawing = &mut self.drawing;
        if self.key.replace(key) != Some(key) || drawing.size != canvas.size || drawing.camera != canvas.camera {
            drawing.begin(canvas.size);
            drawing.camera = canvas.camera;
            draw(drawing);
        }
        canvas.append(drawing);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sprite::at;
    use crate::engine::{art, vec2};

    #[test]
    fn a_drawing_is_made_again_only_after_a_change() {
        let (mut kept, mut canvas, mut drawings) = (Kept::default(), Canvas::default(), Vec::new());
        let frames = [(1, 90.0, 1.0), (1, 90.0, 1.0), (2, 90.0, 1.0), (2, 80.0, 1.0), (2, 80.0, 2.0), (2, 80.0, 2.0)];
        for (frame, (key, side, scale)) in frames.into_iter().enumerate() {
            canvas.begin(vec2(side, side));
            canvas.camera.scale = scale;
            let place = at(vec2(10.0 * key as f32, 10.0));
            canvas.draw(&art::SPARK, place);
            kept.draw(key, &mut canvas, |canvas| {
                drawings.push(frame);
                canvas.draw(&art::SPARK, place);
            });
            let corners: Vec<_> = canvas.quads.iter().map(|quad| quad.map(|vertex| vertex.position)).collect();
            assert_eq!((&corners[..], canvas.batches.len()), (&[corners[0]; 2][..], 1));
        }
        assert_eq!(drawings, [0, 2, 3, 4]);
    }
}
