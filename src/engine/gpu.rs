//! Sends a canvas to the GPU. This is the one place that calls GL.

use super::atlas::Atlas;
use super::canvas::{Batch, Canvas, Vertex};
use super::sprite::{Pack, Page};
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

const POINT_VERTEX: &str = "#version 100
attribute vec2 position;
uniform vec4 view;
uniform float size;
void main() {
    gl_Position = vec4(position * view.xy + view.zw, 0, 1);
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
#[repr(C)]
struct Uniforms {
    view: [f32; 4],
    area: [f32; 4],
    size: f32,
}

pub struct Gpu {
    quad_pipeline: mq::Pipeline,
    point_pipeline: mq::Pipeline,
    indices: mq::BufferId,
    /// One for each run of `QUADS_A_CALL` quads, with its size in bytes.
    quad_buffers: Vec<Option<(mq::BufferId, usize)>>,
    crowd_buffer: Option<(mq::BufferId, usize)>,
    textures: [Option<(mq::TextureId, &'static Pack)>; 2],
    /// Kept so that a frame allocates nothing.
    bindings: Option<mq::Bindings>,
}

fn backend() -> &'static mut dyn RenderingBackend {
    // SAFETY: only the main loop calls this, and it holds the result for one call of `Gpu` at most.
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
        use VertexFormat::{Byte4, Float2};
        let gl = backend();
        let indices: Vec<u16> =
            (0..QUADS_A_CALL as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner)).collect();
        for switch in crate::platform::POINT_SPRITE_SWITCHES {
            // SAFETY: the context is current, and an unknown switch only sets an error flag.
            unsafe { mq::gl::glEnable(*switch) };
        }
        Self {
            quad_pipeline: pipeline(
                gl,
                QUAD_VERTEX,
                QUAD_FRAGMENT,
                &[("position", Float2), ("texel", Float2), ("tint", Byte4), ("glow", Byte4)],
            ),
            point_pipeline: pipeline(gl, POINT_VERTEX, POINT_FRAGMENT, &[("position", Float2)]),
            indices: gl.new_buffer(
                mq::BufferType::IndexBuffer,
                mq::BufferUsage::Immutable,
                mq::BufferSource::slice(&indices),
            ),
            quad_buffers: Vec::new(),
            crowd_buffer: None,
            textures: [None; 2],
            bindings: None,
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

    pub fn render(&mut self, canvas: &Canvas) {
        let gl = backend();
        let to_clip = [2.0 / canvas.size.x, -2.0 / canvas.size.y];
        let chunks = canvas.quads.chunks(QUADS_A_CALL);
        self.quad_buffers.resize(self.quad_buffers.len().max(chunks.len()), None);
        for (chunk, slot) in chunks.zip(&mut self.quad_buffers) {
            upload::<Vertex>(gl, slot, chunk.as_flattened());
        }
        let mut bind = |gl: &mut dyn RenderingBackend, pipeline, buffer, texture| {
            let bindings = self.bindings.get_or_insert_with(|| mq::Bindings {
                vertex_buffers: vec![buffer],
                index_buffer: self.indices,
                images: vec![texture],
            });
            (bindings.vertex_buffers[0], bindings.images[0]) = (buffer, texture);
            gl.apply_pipeline(pipeline);
            gl.apply_bindings(bindings);
        };
        let clear = |[red, green, blue, alpha]: [f32; 4]| mq::PassAction::Clear {
            color: Some((red, green, blue, alpha)),
            depth: None,
            stencil: None,
        };
        gl.begin_default_pass(canvas.clear_colour.map_or(mq::PassAction::Nothing, |colour| clear(colour.shares())));
        let mut next = 0;
        for batch in &canvas.batches {
            let page: Page = match batch {
                Batch::Quads { page, .. } => *page,
                Batch::Crowd { sprite, .. } => sprite.page,
            };
            let Some((texture, pack)) = self.textures[page as usize] else { break };
            let [width, height] = pack.size.map(|side| side as f32);
            match *batch {
                Batch::Quads { count, .. } => {
                    let end = next + count;
                    while next < end {
                        let (chunk, first) = (next / QUADS_A_CALL, next % QUADS_A_CALL);
                        let count = (end - next).min(QUADS_A_CALL - first);
                        bind(gl, &self.quad_pipeline, self.quad_buffers[chunk].expect("just filled").0, texture);
                        let (view, area) = ([to_clip[0], to_clip[1], -1.0, 1.0], [1.0 / width, 1.0 / height, 0.0, 0.0]);
                        gl.apply_uniforms(mq::UniformsSource::table(&Uniforms { view, area, size: 0.0 }));
                        gl.draw(first as i32 * 6, count as i32 * 6, 1);
                        next += count;
                    }
                }
                Batch::Crowd { sprite, size, camera } => {
                    let buffer = upload(gl, &mut self.crowd_buffer, &canvas.crowd);
                    bind(gl, &self.point_pipeline, buffer, texture);
                    let [x, y] = to_clip;
                    let view =
                        [x * camera.scale, y * camera.scale, x * camera.origin.x - 1.0, y * camera.origin.y + 1.0];
                    let [left, top, across, down] = sprite.texels.map(f32::from);
                    let area = [across / width, down / height, left / width, top / height];
                    gl.apply_uniforms(mq::UniformsSource::table(&Uniforms { view, area, size }));
                    // SAFETY: the bound buffer holds this many points. miniquad itself draws only with indices.
                    unsafe { mq::gl::glDrawArrays(mq::gl::GL_POINTS, 0, canvas.crowd.len() as i32) };
                }
            }
        }
        gl.end_render_pass();
    }
}
