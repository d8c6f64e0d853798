//! Chance that depends only on what it is for, so a course is the same however it is played.

use quad_rand::RandGenerator;

pub struct Dice(RandGenerator);

impl Dice {
    /// The draws for the `index`th thing of its kind in the run with this seed.
    pub fn new(seed: u64, purpose: &str, index: u32) -> Self {
        use std::hash::Hasher;
        let mut key = fnv::FnvHasher::default();
        for bytes in [&index.to_le_bytes()[..], purpose.as_bytes(), &seed.to_le_bytes()] {
            key.write(bytes);
        }
        let generator = RandGenerator::new();
        generator.srand(key.finish());
        Self(generator)
    }

    pub fn seed(&self) -> u64 {
        u64::from(self.0.rand()) << 32 | u64::from(self.0.rand())
    }

    /// One that keeps a link short.
    pub fn short_seed(&self) -> u64 {
        self.seed() >> 36
    }

    /// From 0 up to, but never, 1. quad-rand's own ranges can reach their upper bound.
    pub fn unit(&self) -> f32 {
        (self.0.rand() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn below(&self, count: u32) -> u32 {
        ((u64::from(self.0.rand()) * u64::from(count)) >> 32) as u32
    }

    pub fn chance(&self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Close to a normal distribution of deviation 1.
    pub fn bell(&self) -> f32 {
        (0..12).map(|_| self.unit()).sum::<f32>() - 6.0
    }

    /// -1 or 1.
    pub fn sign(&self) -> f32 {
        if self.chance(0.5) { -1.0 } else { 1.0 }
    }

    pub fn pick<'a, T>(&self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }
}

impl Default for Dice {
    /// For looks alone: no rule may draw from it.
    fn default() -> Self {
        Self::new(0, "cosmetic", 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn first_draws_are_even_across_neighbouring_seeds_and_indices() {
        let mut counts = [[0; 5]; 2];
        for n in 0..10_000 {
            counts[0][Dice::new(n.into(), "lane", 0).below(5) as usize] += 1;
            counts[1][Dice::new(7, "lane", n).below(5) as usize] += 1;
        }
        assert!(counts.as_flattened().iter().all(|count| (1850..2150).contains(count)), "{counts:?}");
    }

    #[test]
    fn each_purpose_has_its_own_draws() {
        assert_eq!(Dice::new(1, "gap", 2).seed(), Dice::new(1, "gap", 2).seed());
        assert_ne!(Dice::new(1, "gap", 2).seed(), Dice::new(1, "wind", 2).seed());
    }
}
