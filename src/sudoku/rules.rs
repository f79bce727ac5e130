//! The rules of a puzzle, as data.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Regions;

/// Which cells must hold each digit once, besides the rows and columns. The default is classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// Both long diagonals.
    pub diagonal: bool,
    /// The four 3x3 windows that start at r2c2, r2c6, r6c2 and r6c6.
    pub hyper: bool,
    /// For a jigsaw, the regions that replace the boxes.
    pub regions: Option<Regions>,
}

impl Rules {
    /// Rows, columns and boxes.
    pub const CLASSIC: Rules = Rules { diagonal: false, hyper: false, regions: None };

    /// The names of these rules.
    pub fn variant(&self) -> Variant {
        Variant { diagonal: self.diagonal, hyper: self.hyper, jigsaw: self.regions.is_some() }
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.variant() == Variant::default()
    }

    pub(crate) fn regions_or_boxes(&self) -> Regions {
        self.regions.unwrap_or(Regions::BOXES)
    }
}

/// Rules by name alone. It prints as, and parses from, `classic` or a list such as `diagonal,hyper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub(crate) diagonal: bool,
    pub(crate) hyper: bool,
    pub(crate) jigsaw: bool,
}

impl Variant {
    /// The extra rules, sorted; none for a classic puzzle.
    pub fn names(self) -> Vec<&'static str> {
        let all = [(self.diagonal, "diagonal"), (self.hyper, "hyper"), (self.jigsaw, "jigsaw")];
        all.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
    }

    /// `regions` only count for a jigsaw.
    pub(crate) fn with(self, regions: Option<Regions>) -> Rules {
        let Variant { diagonal, hyper, jigsaw } = self;
        Rules { diagonal, hyper, regions: regions.filter(|_| jigsaw) }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names().join(",");
        f.write_str(if names.is_empty() { "classic" } else { &names })
    }
}

/// The text does not name rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} names no rules; write classic, or any of diagonal, hyper and jigsaw")]
pub struct ParseVariantError(String);

impl FromStr for Variant {
    type Err = ParseVariantError;

    fn from_str(list: &str) -> Result<Variant, ParseVariantError> {
        let (mut variant, lower) = (Variant::default(), list.trim().to_ascii_lowercase());
        for name in lower.split([',', ' ', '\t']).filter(|name| !name.is_empty()) {
            match name {
                "diagonal" => variant.diagonal = true,
                "hyper" => variant.hyper = true,
                "jigsaw" => variant.jigsaw = true,
                _ if lower == "classic" => return Ok(variant),
                _ => return Err(ParseVariantError(list.to_owned())),
            }
        }
        let is_named = variant != Variant::default();
        is_named.then_some(variant).ok_or_else(|| ParseVariantError(list.to_owned()))
    }
}
