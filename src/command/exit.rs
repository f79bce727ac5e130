//! The exit codes.

/// With several inputs, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success = 0,
    /// A grid was read, but has no single sure solution, or has mistakes.
    NotSolved = 1,
    Usage = 2,
    NoGrid = 3,
    Error = 4,
}
