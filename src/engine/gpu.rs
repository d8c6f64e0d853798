//! Sends a canvas to the GPU. This is the one place that calls GL.

use super::atlas::Atlas;
use super::canvas::{Batch, CROSSING, Canvas, LARGEST_POINT, Vertex};
use super::sprite::{Pack, Page, Sprite};
use macroquad::miniquad::{self as mq, RenderingBackend, UniformType, VertexFormat};

/// The most that 16-bit indices reach.
const QUADS_A_CALL: usize = 16_384;

const QUAD_VERTEX: &str = "#version 100
attribute vec2 position, texel;
attribute vec4 tint, glow;
uniform vec4 view, area;
varying vec2 uv;
varying lowp vec4 multiply, add;
void main() {
    gl_Position = vec4(position * view.xy + view.zw, 0, 1);
    uv = texel * area.xy;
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
uniform vec4 area;
void main() {
    gl_FragColor = texture2D(atlas, gl_PointCoord * area.xy + area.zw, -0.5);
}";

/// `view` and `area` are each a scale and an offset: to clip space, and into the atlas.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
struct Uniforms {
    view: [f32; 4],
    area: [f32; 4],
    size: f32,
}

pub struct Gpu {
    quad_pipeline: mq::Pipeline,
    plain_pipeline: mq::Pipeline,
    point_pipeline: mq::Pipeline,
    indices: mq::BufferId,
    /// One for each run of `QUADS_A_CALL` quads, with its size in bytes.
    quad_buffers: Vec<Option<(mq::BufferId, usize)>>,
    crowd_buffer: Option<(mq::BufferId, usize)>,
    textures: [Option<(mq::TextureId, &'static Pack)>; 2],
    stamp: Option<Stamp>,
    /// What the last draw of this pass used.
    applied: Option<(mq::Pipeline, Uniforms)>,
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
    let uniforms = [("view", UniformType::Float4), ("area", UniformType::Float4), ("size", UniformType::Float1)];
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
            quad_pipeline: pipeline(gl, QUAD_VERTEX, QUAD_FRAGMENT, &corner),
            plain_pipeline: pipeline(gl, QUAD_VERTEX, PLAIN_FRAGMENT, &corner),
            point_pipeline: pipeline(gl, POINT_VERTEX, POINT_FRAGMENT, &[("position", Short2)]),
            indices: gl.new_buffer(
                mq::BufferType::IndexBuffer,
                mq::BufferUsage::Immutable,
                mq::BufferSource::slice(&indices),
            ),
            quad_buffers: Vec::new(),
            crowd_buffer: None,
            textures: [None; 2],
            stamp: None,
            applied: None,
        }
    }
}

impl Gpu {
    /// Uploads an atlas, unless it is there already.
    pub fn load(&mut self, atlas: &Atlas) {
        if self.textures[atlas.pack.page as usize].is_some_and(|(_, pack)| std::ptr::eq(pack, atlas.pack)) {
            return;
        }
        let gl = backend();
        let [width, height] = atlas.pack.size;
        let texture = gl.new_texture(
            mq::TextureAccess::Static,
            mq::TextureSource::Empty,
            mq::TextureParams { width, height, ..Default::default() },
        );
        atlas.image.fill(gl, texture);
        gl.texture_generate_mipmaps(texture);
        gl.texture_set_min_filter(texture, mq::FilterMode::Linear, mq::MipmapFilterMode::Nearest);
        if let Some((old, _)) = self.textures[atlas.pack.page as usize].replace((texture, atlas.pack)) {
            gl.delete_texture(old);
        }
    }

    /// A page's texture and its size.
    fn atlas(&self, page: Page) -> Option<(mq::TextureId, [f32; 2])> {
        self.textures[page as usize].map(|(texture, pack)| (texture, pack.size.map(|side| side as f32)))
    }

    /// In a browser every call is costly, so what has not changed is not set again.
    fn apply(&mut self, pipeline: mq::Pipeline, buffer: mq::BufferId, texture: mq::TextureId, uniforms: Uniforms) {
        let (gl, last) = (backend(), self.applied.replace((pipeline, uniforms)));
        if last.is_none_or(|(last, _)| last != pipeline) {
            gl.apply_pipeline(&pipeline);
        }
        gl.apply_bindings_from_slice(&[buffer], self.indices, &[texture]);
        if last != self.applied {
            gl.apply_uniforms(mq::UniformsSource::table(&uniforms));
        }
    }

    fn draw_points(&mut self, count: usize, texture: mq::TextureId, uniforms: Uniforms) {
        self.apply(self.point_pipeline, self.crowd_buffer.expect("filled before any pass").0, texture, uniforms);
        // SAFETY: the bound buffer holds this many points. miniquad itself draws only with indices.
        unsafe { mq::gl::glDrawArrays(mq::gl::GL_POINTS, 0, count as i32) };
    }

    fn begin_pass(&mut self, target: Option<mq::RenderPass>, clear: Option<[f32; 4]>) {
        self.applied = None;
        let clear =
            clear.map(|colour| mq::PassAction::Clear { color: Some(colour.into()), depth: None, stencil: None });
        backend().begin_pass(target, clear.unwrap_or(mq::PassAction::Nothing));
    }

    fn prepare_stamp(&mut self, sprite: &'static Sprite, size: f32) {
        let [left, top, across, down] = sprite.texels.map(f32::from);
        // Larger than it is drawn, so that being filtered twice does not soften it.
        let side = (size * 1.5).min(across).min(LARGEST_POINT).ceil() as u32;
        let Some((atlas, [width, height])) = self.atlas(sprite.page) else { return };
        if let Some(old) = self.stamp.take_if(|stamp| !std::ptr::eq(stamp.sprite, sprite) || stamp.side != side) {
            backend().delete_render_pass(old.pass);
        }
        if self.stamp.is_none() {
            let texture =
                backend().new_render_texture(mq::TextureParams { width: side, height: side, ..Default::default() });
            let pass = backend().new_render_pass(texture, None);
            self.begin_pass(Some(pass), Some([0.0; 4]));
            // Upside down, since a point counts its rows from the top and a texture from the bottom.
            let area = [across / width, -down / height, left / width, (top + down) / height];
            self.draw_points(1, atlas, Uniforms { view: [0.0; 4], area, size: side as f32 });
            backend().end_render_pass();
            self.stamp = Some(Stamp { sprite, side, pass });
        }
    }

    pub fn render(&mut self, canvas: &Canvas) {
        let chunks = canvas.quads.chunks(QUADS_A_CALL);
        self.quad_buffers.resize(self.quad_buffers.len().max(chunks.len()), None);
        for (chunk, slot) in chunks.zip(&mut self.quad_buffers) {
            upload::<Vertex>(backend(), slot, chunk.as_flattened());
        }
        for batch in &canvas.batches {
            if let Batch::Crowd { sprite, size, .. } = *batch {
                upload(backend(), &mut self.crowd_buffer, &canvas.crowd);
                self.prepare_stamp(sprite, size);
            }
        }
        self.begin_pass(None, canvas.clear_colour.map(|colour| colour.shares()));
        let ([x, y], mut next) = ([2.0 / canvas.size.x, -2.0 / canvas.size.y], 0);
        for batch in &canvas.batches {
            match *batch {
                Batch::Quads { page, count } => {
                    let Some((texture, [width, height])) = self.atlas(page.unwrap_or(Page::Shell)) else { break };
                    let pipeline = page.map_or(self.plain_pipeline, |_| self.quad_pipeline);
                    let uniforms =
                        Uniforms { view: [x, y, -1.0, 1.0], area: [1.0 / width, 1.0 / height, 0.0, 0.0], size: 0.0 };
                    let end = next + count;
                    while next < end {
                        let (chunk, first) = (next / QUADS_A_CALL, next % QUADS_A_CALL);
                        let count = (end - next).min(QUADS_A_CALL - first);
                        self.apply(pipeline, self.quad_buffers[chunk].expect("just filled").0, texture, uniforms);
                        backend().draw(first as i32 * 6, count as i32 * 6, 1);
                        next += count;
                    }
                }
                Batch::Crowd { size, pixels, .. } => {
                    let Some(stamp) = &self.stamp else { break };
                    let view =
                        [x * pixels.w / CROSSING, y * pixels.h / CROSSING, x * pixels.x - 1.0, y * pixels.y + 1.0];
                    let texture = backend().render_pass_texture(stamp.pass);
                    self.draw_points(canvas.crowd.len(), texture, Uniforms { view, area: [1.0, 1.0, 0.0, 0.0], size });
                }
            }
        }
        backend().end_render_pass();
    }
}
