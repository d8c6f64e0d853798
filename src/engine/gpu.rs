//! Sends a canvas to the GPU. This is the one place that calls GL.

use super::atlas::Atlas;
use super::canvas::{Batch, CROSSING, Canvas, Vertex};
use super::colour::Colour;
use super::sprite::{MOST_PAGES, Page, Sheet, Sprite, at};
use super::{Vec2, palette};
use macroquad::miniquad::{self as mq, RenderingBackend, UniformType, VertexFormat};

/// The most that 16-bit indices reach.
const QUADS_A_CALL: usize = 16_384;

const QUAD_VERTEX: &str = "#version 100
attribute vec2 position, texel;
attribute vec4 tint, glow;
uniform vec4 view;
uniform vec2 texel_size;
varying vec2 uv;
varying lowp vec4 multiply, add;
void main() {
    gl_Position = vec4(position * view.xy + view.zw, 0, 1);
    uv = texel * texel_size;
    multiply = tint / 255.0;
    add = glow / 255.0;
}";

// The negative bias reads a sharper mipmap than the default would.
const QUAD_FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D atlas;
varying vec2 uv;
varying lowp vec4 multiply, add;
void main() {
    lowp vec4 colour = texture2D(atlas, uv, -0.5);
    gl_FragColor = vec4(colour.rgb * multiply.rgb + colour.a * add.rgb, mix(colour.a, colour.g, add.a) * multiply.a);
}";

const PLAIN_FRAGMENT: &str = "#version 100
varying lowp vec4 multiply;
void main() {
    gl_FragColor = multiply;
}";

// miniquad's shorts are unsigned, so this is how to take the size of a signed one.
const POINT_VERTEX: &str = "#version 100
attribute vec2 position;
uniform vec4 view;
uniform float size;
void main() {
    gl_Position = vec4(min(position, 65536.0 - position) * view.xy + view.zw, 0, 1);
    gl_PointSize = size;
}";

const POINT_FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D atlas;
void main() {
    gl_FragColor = texture2D(atlas, gl_PointCoord);
}";

#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
struct Uniforms {
    /// A scale and an offset, to clip space.
    view: [f32; 4],
    texel_size: [f32; 2],
    size: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Shader {
    Quad,
    Plain,
    Point,
}

pub struct Gpu {
    /// By `Shader`, each with the uniforms that it holds.
    pipelines: [(mq::Pipeline, Option<Uniforms>); 3],
    indices: mq::BufferId,
    /// One for each run of `QUADS_A_CALL` quads, with its size in bytes.
    quad_buffers: Vec<Option<(mq::BufferId, usize)>>,
    crowd_buffer: Option<(mq::BufferId, usize)>,
    textures: [Option<(mq::TextureId, &'static Sheet)>; MOST_PAGES],
    stamp: Option<Stamp>,
    /// What the last draw of this pass used.
    applied: Option<Shader>,
}

/// A crowd's sprite alone in a small texture, which is far quicker to sample than a mipmapped atlas.
struct Stamp {
    sprite: &'static Sprite,
    side: u32,
    pass: mq::RenderPass,
}

fn backend() -> &'static mut dyn RenderingBackend {
    // SAFETY: only the main loop calls this, and no result is used after the next call.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

fn pipeline(
    gl: &mut dyn RenderingBackend,
    vertex: &str,
    fragment: &str,
    layout: &[(&'static str, VertexFormat)],
) -> mq::Pipeline {
    let uniforms = [("view", UniformType::Float4), ("texel_size", UniformType::Float2), ("size", UniformType::Float1)];
    let uniforms = uniforms.map(|(name, kind)| mq::UniformDesc::new(name, kind)).to_vec();
    let meta = mq::ShaderMeta { images: vec!["atlas".into()], uniforms: mq::UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(mq::ShaderSource::Glsl { vertex, fragment }, meta).expect("the driver takes GLSL 100");
    let attributes: Vec<_> = layout.iter().map(|&(name, format)| mq::VertexAttribute::new(name, format)).collect();
    let rest = mq::BlendFactor::OneMinusValue(mq::BlendValue::SourceAlpha);
    let color_blend = Some(mq::BlendState::new(mq::Equation::Add, mq::BlendFactor::One, rest));
    gl.new_pipeline(
        &[mq::BufferLayout::default()],
        &attributes,
        shader,
        mq::PipelineParams { color_blend, ..Default::default() },
    )
}

/// Fills a vertex buffer, which is replaced by a larger one when it is too small.
fn upload<T>(gl: &mut dyn RenderingBackend, slot: &mut Option<(mq::BufferId, usize)>, data: &[T]) -> mq::BufferId {
    if let Some((small, _)) = slot.take_if(|(_, bytes)| *bytes < size_of_val(data)) {
        gl.delete_buffer(small);
    }
    let (buffer, _) = *slot.get_or_insert_with(|| {
        let count = data.len().next_power_of_two();
        (
            gl.new_buffer(mq::BufferType::VertexBuffer, mq::BufferUsage::Stream, mq::BufferSource::empty::<T>(count)),
            count * size_of::<T>(),
        )
    });
    gl.buffer_update(buffer, mq::BufferSource::slice(data));
    buffer
}

impl Default for Gpu {
    fn default() -> Self {
        use VertexFormat::{Byte4, Float2, Short2};
        let gl = backend();
        let indices: Vec<u16> =
            (0..QUADS_A_CALL as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect();
        for switch in crate::platform::POINT_SPRITE_SWITCHES {
            // SAFETY: the context is current, and an unknown switch only sets an error flag.
            unsafe { mq::gl::glEnable(*switch) };
        }
        let corner = [("position", Float2), ("texel", Float2), ("tint", Byte4), ("glow", Byte4)];
        Self {
            pipelines: [
                pipeline(gl, QUAD_VERTEX, QUAD_FRAGMENT, &corner),
                pipeline(gl, QUAD_VERTEX, PLAIN_FRAGMENT, &corner),
                pipeline(gl, POINT_VERTEX, POINT_FRAGMENT, &[("position", Short2)]),
            ]
            .map(|pipeline| (pipeline, None)),
            indices: gl.new_buffer(
                mq::BufferType::IndexBuffer,
                mq::BufferUsage::Immutable,
                mq::BufferSource::slice(&indices),
            ),
            quad_buffers: Vec::new(),
            crowd_buffer: None,
            textures: [None; MOST_PAGES],
            stamp: None,
            applied: None,
        }
    }
}

impl Gpu {
    /// Makes the textures those of these atlases.
    pub fn hold(&mut self, atlases: &[Option<Atlas>; MOST_PAGES]) {
        for (held, atlas) in self.textures.iter_mut().zip(atlases) {
            let is_stale =
                |(_, sheet): &mut (_, &Sheet)| atlas.as_ref().is_none_or(|atlas| !std::ptr::eq(*sheet, atlas.sheet));
            if let Some((old, _)) = held.take_if(is_stale) {
                backend().delete_texture(old);
            }
            if let (None, Some(atlas)) = (&held, atlas) {
                *held = Some((Self::texture_of(atlas), atlas.sheet));
            }
        }
    }

    fn texture_of(atlas: &Atlas) -> mq::TextureId {
        let gl = backend();
        let [width, height] = atlas.sheet.size;
        let texture = gl.new_texture(
            mq::TextureAccess::Static,
            mq::TextureSource::Empty,
            mq::TextureParams { width, height, ..Default::default() },
        );
        atlas.image.fill(gl, texture);
        gl.texture_generate_mipmaps(texture);
        gl.texture_set_min_filter(texture, mq::FilterMode::Linear, mq::MipmapFilterMode::Nearest);
        texture
    }

    /// In a browser every call is costly, so what has not changed is not set again.
    fn apply(&mut self, shader: Shader, buffer: mq::BufferId, texture: mq::TextureId, uniforms: Uniforms) {
        let (gl, (pipeline, held)) = (backend(), &mut self.pipelines[shader as usize]);
        if self.applied.replace(shader) != Some(shader) {
            gl.apply_pipeline(pipeline);
        }
        gl.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
        if held.replace(uniforms) != Some(uniforms) {
            gl.apply_uniforms(mq::UniformsSource::table(&uniforms));
        }
    }

    fn prepare_stamp(&mut self, sprite: &'static Sprite, size: f32) {
        // Larger than it is drawn, so that being filtered twice does not soften it.
        let side = (size * 1.5).min(sprite.texels[2].into()).ceil() as u32;
        if let Some(old) = self.stamp.take_if(|stamp| !std::ptr::eq(stamp.sprite, sprite) || stamp.side != side) {
            backend().delete_render_pass(old.pass);
        }
        if self.stamp.is_none() {
            let texture =
                backend().new_render_texture(mq::TextureParams { width: side, height: side, ..Default::default() });
            let (pass, mut canvas) = (backend().new_render_pass(texture, None), Canvas::default());
            canvas.begin(Vec2::splat(side as f32));
            canvas.clear_colour = Some(palette::WHITE.faded(0.0));
            // Upside down, since a point counts its rows from the top and a texture from the bottom.
            let scale = canvas.size / sprite.size();
            canvas.draw(sprite, at(canvas.size / 2.0).stretched(scale.x, -scale.y));
            self.draw(&canvas, Some(pass));
            self.stamp = Some(Stamp { sprite, side, pass });
        }
    }

    pub fn render(&mut self, canvas: &Canvas) {
        for batch in &canvas.batches {
            if let Batch::Crowd { sprite, size, .. } = *batch {
                self.prepare_stamp(sprite, size);
            }
        }
        self.draw(canvas, None);
    }

    fn draw(&mut self, canvas: &Canvas, target: Option<mq::RenderPass>) {
        let chunks = canvas.quads.chunks(QUADS_A_CALL);
        self.quad_buffers.resize(self.quad_buffers.len().max(chunks.len()), None);
        for (chunk, slot) in chunks.zip(&mut self.quad_buffers) {
            upload::<Vertex>(backend(), slot, chunk.as_flattened());
        }
        let clear =
            |colour: Colour| mq::PassAction::Clear { color: Some(colour.shares().into()), depth: None, stencil: None };
        backend().begin_pass(target, canvas.clear_colour.map_or(mq::PassAction::Nothing, clear));
        self.applied = None;
        let ([x, y], mut next) = ([2.0 / canvas.size.x, -2.0 / canvas.size.y], 0);
        for batch in &canvas.batches {
            match *batch {
                Batch::Quads { page, count } => {
                    let Some((texture, sheet)) = self.textures[page.unwrap_or(Page::SHELL).slot()] else {
                        next += count;
                        continue;
                    };
                    let shader = page.map_or(Shader::Plain, |_| Shader::Quad);
                    let texel_size = sheet.size.map(|side| 1.0 / side as f32);
                    let (uniforms, end) = (Uniforms { view: [x, y, -1.0, 1.0], texel_size, size: 0.0 }, next + count);
                    while next < end {
                        let (chunk, first) = (next / QUADS_A_CALL, next % QUADS_A_CALL);
                        let count = (end - next).min(QUADS_A_CALL - first);
                        self.apply(shader, self.quad_buffers[chunk].expect("just filled").0, texture, uniforms);
                        backend().draw(first as i32 * 6, count as i32 * 6, 1);
                        next += count;
                    }
                }
                Batch::Clip(pixels) => {
                    let from_bottom = canvas.size.y - pixels.bottom();
                    backend().apply_scissor_rect(pixels.x as i32, from_bottom as i32, pixels.w as i32, pixels.h as i32);
                }
                Batch::Crowd { size, pixels, .. } => {
                    let Some(stamp) = &self.stamp else { break };
                    let texture = backend().render_pass_texture(stamp.pass);
                    let buffer = upload(backend(), &mut self.crowd_buffer, &canvas.crowd);
                    let view =
                        [x * pixels.w / CROSSING, y * pixels.h / CROSSING, x * pixels.x - 1.0, y * pixels.y + 1.0];
                    self.apply(Shader::Point, buffer, texture, Uniforms { view, texel_size: [0.0; 2], size });
                    // SAFETY: the bound buffer holds this many points. miniquad itself draws only with indices.
                    unsafe { mq::gl::glDrawArrays(mq::gl::GL_POINTS, 0, canvas.crowd.len() as i32) };
                }
            }
        }
        backend().end_render_pass();
    }
}
