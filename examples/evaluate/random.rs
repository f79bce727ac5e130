//! Random numbers that depend on a seed alone.

use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Random(DefaultHasher);

impl Random {
    pub fn new(seed: impl Hash) -> Random {
        let mut hasher = DefaultHasher::new();
        seed.hash(&mut hasher);
        Random(hasher)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.write_u8(0);
        low + (high - low) * (self.0.finish() >> 40) as f32 / (1 << 24) as f32
    }
}
