//! The comments and section names that mean something.

use super::error::Cause;
use super::line::Line;
use crate::sudoku::{Cell, Puzzle, Regions, Variant};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Puzzle,
    State,
    /// Holds rows that are no puzzle, such as a saved game's solution or colours.
    Other,
}

/// What a `#C` line says about the puzzle after it.
pub enum Announcement {
    Uncertain(Vec<Cell>),
    Unclear(Vec<Cell>),
    Rules(Variant),
    Regions(Regions),
}

impl Announcement {
    /// `None` for any other comment. Prose may start with "rules" or "regions" too.
    pub fn parse(line: usize, word: &str, rest: &str) -> Option<Result<Announcement, Cause>> {
        let words = Vec::from_iter(rest.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        let cells = || words.iter().map(|name| name.parse()).collect::<Result<Vec<Cell>, _>>();
        let bad = |cause: &dyn ToString| Cause::Announcement { line, cause: cause.to_string() };
        let names_rules =
            || words.len() == 1 || words.first().is_some_and(|w| w.parse::<Variant>().is_ok());
        Some(match word {
            "uncertain" => cells().map(Announcement::Uncertain).map_err(|e| bad(&e)),
            "unclear" => cells().map(Announcement::Unclear).map_err(|e| bad(&e)),
            "rules" if names_rules() => rest.parse().map(Announcement::Rules).map_err(|e| bad(&e)),
            "regions" if words.len() == 1 || words.concat().len() == 81 => {
                words.concat().parse().map(Announcement::Regions).map_err(|e| bad(&e))
            }
            _ => return None,
        })
    }
}

/// The announcements that wait for their puzzle.
#[derive(Default)]
pub struct Announced(Vec<(usize, Result<Announcement, Cause>)>);

impl Announced {
    pub fn push(&mut self, line: usize, announcement: Result<Announcement, Cause>) {
        self.0.push((line, announcement));
    }

    /// Uses them all up.
    pub fn apply_to(&mut self, puzzle: &mut Puzzle) -> Result<(), Cause> {
        let mut jigsaw_line = None;
        for (line, announcement) in self.0.drain(..) {
            match announcement? {
                Announcement::Uncertain(cells) => puzzle.uncertain.extend(cells),
                Announcement::Unclear(cells) => puzzle.unclear_entries.extend(cells),
                Announcement::Regions(regions) => puzzle.rules.regions = Some(regions),
                Announcement::Rules(variant) => {
                    puzzle.rules.diagonal |= variant.diagonal;
                    puzzle.rules.hyper |= variant.hyper;
                    jigsaw_line = jigsaw_line.or(variant.jigsaw.then_some(line));
                }
            }
        }
        let lacking = jigsaw_line.filter(|_| puzzle.rules.regions.is_none());
        lacking.map_or(Ok(()), |line| Err(Cause::NoRegions { line }))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// `None` unless the line is a section's name or a comment.
pub fn parse(line: usize, text: &str) -> Option<Result<Line, Cause>> {
    if let Some(name) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return Some(Ok(Line::Section(match name.to_ascii_lowercase().as_str() {
            "puzzle" => Section::Puzzle,
            "state" => Section::State,
            "solution" | "colors" | "colours" | "pencilmarks" => Section::Other,
            _ => return None,
        })));
    }
    let comment = text.strip_prefix('#').or_else(|| text.strip_prefix("//"))?.to_ascii_lowercase();
    let words = Vec::from_iter(comment.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
    let ["c", word, rest @ ..] = &words[..] else { return Some(Ok(Line::Ignored)) };
    Some(match Announcement::parse(line, word, &rest.join(" ")) {
        None => Ok(Line::Ignored),
        Some(Err(cause)) if word.starts_with("un") => Err(cause),
        // Without its rules, the puzzle would be solved under others.
        Some(announcement) => Ok(Line::Announcement(announcement)),
    })
}
