//! Colours, and the ways a sprite can be coloured.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// Channels are premultiplied, so fading scales all four.
    pub fn faded(self, opacity: f32) -> Self {
        let opacity = (opacity.clamp(0.0, 1.0) * 256.0) as u32;
        Self(self.0.map(|channel| ((u32::from(channel) * opacity) >> 8) as u8))
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share + 0.5) as u8
        }))
    }

    /// This colour as it looks under `light`.
    pub fn lit(self, light: Self) -> Self {
        Self(std::array::from_fn(|i| ((u32::from(self.0[i]) * u32::from(light.0[i]) + 127) / 255) as u8))
    }

    pub fn shares(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }

    /// Adds to what lies beneath and hides none of it.
    pub fn as_light(self) -> Self {
        Self([self.0[0], self.0[1], self.0[2], 0])
    }

    /// The colour at `position` along evenly spaced stops, one apart.
    pub fn along(stops: &[Self], position: f32) -> Self {
        let index = (position.max(0.0) as usize).min(stops.len() - 1);
        stops[index].mixed(stops[(index + 1).min(stops.len() - 1)], position - index as f32)
    }
}

const CLEAR: Colour = Colour([0; 4]);

/// A texel is multiplied by `tint`, and `glow` is added wherever it is opaque.
/// The alpha of `glow` drops the black outline from a glyph.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Paint {
    tint: Colour,
    glow: Colour,
}

impl Paint {
    pub const PLAIN: Self = Self { tint: Colour::hex(0xFFFFFF), glow: CLEAR };

    /// A rival's run, or a demonstration.
    pub const GHOST: Self = Self { tint: Colour([85, 85, 85, 150]), glow: Colour([45, 52, 65, 0]) };

    /// The sprite's shape in one flat colour.
    pub fn silhouette(colour: Colour) -> Self {
        Self { tint: Colour([0, 0, 0, colour.0[3]]), glow: colour.as_light() }
    }

    /// A glyph's letter without its outline.
    pub fn letter(colour: Colour) -> Self {
        Self { tint: colour, glow: Colour([0, 0, 0, 255]) }
    }

    /// Part of the way to one flat colour.
    pub fn towards(self, colour: Colour, amount: f32) -> Self {
        if amount <= 0.0 {
            return self;
        }
        let flat = Self::silhouette(colour.faded(f32::from(self.tint.0[3]) / 255.0));
        Self { tint: self.tint.mixed(flat.tint, amount), glow: self.glow.mixed(flat.glow, amount) }
    }

    pub fn flashed(self, amount: f32) -> Self {
        self.towards(Self::PLAIN.tint, amount)
    }

    pub fn faded(self, opacity: f32) -> Self {
        if opacity >= 1.0 {
            return self;
        }
        let mut glow = self.glow.faded(opacity);
        glow.0[3] = self.glow.0[3];
        Self { tint: self.tint.faded(opacity), glow }
    }

    pub fn is_clear(self) -> bool {
        self.tint == CLEAR
    }
}

impl From<Colour> for Paint {
    fn from(tint: Colour) -> Self {
        Self { tint, glow: CLEAR }
    }
}
