//! The limit on a search.

/// How often a search may apply a rule to its cells before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u64);

impl Effort {
    /// For a puzzle's verdict: about a minute, or over ten times the hardest published killer.
    pub const FULL: Effort = Effort(500_000_000);
    /// For a question on the side, such as whether other rules would suit the givens.
    pub const BRIEF: Effort = Effort(2_000_000);

    pub fn shared_by(self, searches: usize) -> Effort {
        Effort(self.0 / searches as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;
