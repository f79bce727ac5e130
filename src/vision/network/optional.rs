//! The models that a classic puzzle doesn't need.
//!
//! With the feature `models-apart` they are not embedded, so that a page's first download is
//! smaller. A scan then does without them until they are supplied.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Network;

const ARE_EMBEDDED: bool = cfg!(not(all(feature = "models-apart", target_family = "wasm")));

pub static SUMS: Optional = Optional::new(include_bytes!("../../../models/sums.onnx"));
pub static WALLS: Optional = Optional::new(include_bytes!("../../../models/walls.onnx"));

pub struct Optional {
    embedded: Option<&'static [u8]>,
    supplied: OnceLock<Vec<u8>>,
    network: OnceLock<Network>,
    was_missed: AtomicBool,
}

impl Optional {
    const fn new(onnx: &'static [u8]) -> Optional {
        Optional {
            embedded: if ARE_EMBEDDED { Some(onnx) } else { None },
            supplied: OnceLock::new(),
            network: OnceLock::new(),
            was_missed: AtomicBool::new(false),
        }
    }

    pub fn loaded(&'static self, input_shape: &[usize]) -> Option<&'static Network> {
        let Some(onnx) = self.embedded.or(self.supplied.get().map(Vec::as_slice)) else {
            self.was_missed.store(true, Ordering::Relaxed);
            return None;
        };
        Some(self.network.get_or_init(|| Network::load(onnx, &[input_shape])))
    }
}

/// For the page. Not part of the stable interface.
#[cfg(feature = "models-apart")]
pub mod apart {
    use super::*;

    static BY_NAME: [(&str, &Optional); 2] = [("sums", &SUMS), ("walls", &WALLS)];

    /// The models that a scan has had to do without since the last call.
    pub fn take_missed_models() -> Vec<&'static str> {
        let missed = BY_NAME.iter().filter(|own| own.1.was_missed.swap(false, Ordering::Relaxed));
        missed.map(|own| own.0).collect()
    }

    /// Takes the file of that name in `models`.
    pub fn supply_model(name: &str, onnx: &[u8]) {
        for (_, model) in BY_NAME.iter().filter(|own| own.0 == name) {
            model.supplied.get_or_init(|| onnx.to_vec());
        }
    }
}
