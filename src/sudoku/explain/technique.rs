//! The techniques: their names, their order, and why each works.

use std::cmp::Ordering;
use std::fmt;

/// A way to make progress. They sort from easiest to hardest; [`Technique::why`] explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Technique {
    // New ones go last, which keeps the discriminants. `IN_ORDER` has them from easy to hard.
    LastOfADigit,
    HiddenSingle,
    NakedSingle,
    LockedCandidates,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    XyWing,
    Trial,
    NakedQuad,
    HiddenQuad,
    Swordfish,
    Skyscraper,
    TwoStringKite,
    EmptyRectangle,
    XyzWing,
    WWing,
    RemotePair,
    UniqueRectangle,
    HiddenRectangle,
    BugPlusOne,
    FinnedXWing,
    Jellyfish,
    FinnedSwordfish,
    FinnedJellyfish,
    Colouring,
    XChain,
    XyChain,
    AlternatingChain,
    GroupedChain,
    AlmostLockedSets,
    CageCombinations,
    RuleOf45,
    RequiredDigit,
    InniesAndOuties,
    InnieOutieDifference,
}

use Technique::*;

const IN_ORDER: [(Technique, &str); 38] = [
    (LastOfADigit, "last of a digit"),
    (HiddenSingle, "hidden single"),
    (NakedSingle, "naked single"),
    (CageCombinations, "cage combinations"),
    (RuleOf45, "rule of 45"),
    (LockedCandidates, "locked candidates"),
    (RequiredDigit, "required digit"),
    (NakedPair, "naked pair"),
    (HiddenPair, "hidden pair"),
    (InniesAndOuties, "innies and outies"),
    (NakedTriple, "naked triple"),
    (HiddenTriple, "hidden triple"),
    (InnieOutieDifference, "innie-outie difference"),
    (XWing, "X-wing"),
    (XyWing, "XY-wing"),
    (NakedQuad, "naked quad"),
    (HiddenQuad, "hidden quad"),
    (Swordfish, "swordfish"),
    (Skyscraper, "skyscraper"),
    (TwoStringKite, "two-string kite"),
    (EmptyRectangle, "empty rectangle"),
    (XyzWing, "XYZ-wing"),
    (WWing, "W-wing"),
    (RemotePair, "remote pair"),
    (UniqueRectangle, "unique rectangle"),
    (HiddenRectangle, "hidden rectangle"),
    (BugPlusOne, "BUG+1"),
    (FinnedXWing, "finned X-wing"),
    (Jellyfish, "jellyfish"),
    (FinnedSwordfish, "finned swordfish"),
    (FinnedJellyfish, "finned jellyfish"),
    (Colouring, "colouring"),
    (XChain, "X-chain"),
    (XyChain, "XY-chain"),
    (AlternatingChain, "alternating chain"),
    (GroupedChain, "grouped chain"),
    (AlmostLockedSets, "almost locked sets"),
    (Trial, "trial"),
];

impl Technique {
    pub(crate) const HARDEST_BELOW_EXPERT: Technique = XyWing;

    pub(crate) fn up_to(hardest: Technique) -> impl Iterator<Item = Technique> {
        IN_ORDER[..=hardest.rank()].iter().map(|(technique, _)| *technique)
    }

    fn rank(self) -> usize {
        IN_ORDER.iter().take_while(|(technique, _)| *technique != self).count()
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        match self {
            LastOfADigit | HiddenSingle | NakedSingle | CageCombinations | RuleOf45 => {
                Difficulty::Easy
            }
            LockedCandidates | RequiredDigit | NakedPair | HiddenPair | InniesAndOuties => {
                Difficulty::Medium
            }
            NakedTriple | HiddenTriple | InnieOutieDifference | XWing | XyWing => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }

    pub(crate) fn is_single(self) -> bool {
        matches!(self, LastOfADigit | HiddenSingle | NakedSingle)
    }

    pub(crate) fn is_about_sums(self) -> bool {
        matches!(
            self,
            CageCombinations | RuleOf45 | RequiredDigit | InniesAndOuties | InnieOutieDifference
        )
    }

    /// In lower case and with hyphens, as JSON has it.
    pub(crate) fn key(self) -> String {
        self.to_string().to_lowercase().replace(' ', "-")
    }

    /// Why it works, in a sentence or two for someone who has never heard of it.
    pub fn why(self) -> &'static str {
        match self {
            LastOfADigit => {
                "Every row and every column needs each digit once. When just one row and one \
                 column still lack a digit, it goes where they cross."
            }
            HiddenSingle => {
                "Every row, column and box needs each digit. If all of its cells but one are ruled \
                 out for a digit, that cell gets it."
            }
            NakedSingle => {
                "A cell can't repeat a digit from its row, column or box. If that rules out every \
                 digit but one, the cell gets that one."
            }
            LockedCandidates => {
                "If all the places for a digit in a box lie on one line, the line gets the digit \
                 there and nowhere else. The same holds with box and line swapped."
            }
            NakedPair | NakedTriple | NakedQuad => {
                "If some cells of a row, column or box have only as many digits to choose from as \
                 there are cells, they use those digits up. No other cell there can have them."
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                "If some digits have only as many places in a row, column or box as there are \
                 digits, they fill those cells. No other digit has room there."
            }
            XWing | Swordfish | Jellyfish => {
                "If a digit's places in some rows all lie in equally many columns, those rows give \
                 each of the columns its digit, and no other row can. The same holds with rows \
                 and columns swapped."
            }
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
                "A digit's places in some lines would use it up for as many crossing lines, but \
                 for a few extra places, the fin. What is ruled out both with the digit in the \
                 fin and without it must go."
            }
            Skyscraper => {
                "Two parallel lines have two places each for a digit, and one place of each is on \
                 the same crossing line. Those can't both have it, so one of the other two does."
            }
            TwoStringKite => {
                "A row and a column have two places each for a digit, and one place of each is in \
                 the same box. Those can't both have it, so one of the two far ends does."
            }
            EmptyRectangle => {
                "A box has a digit only along one row and one column. A line with two places for \
                 that digit rules out the same cell either way: directly, or through the box."
            }
            XyWing | XyzWing => {
                "Whichever digit the middle cell takes, one cell of the pattern ends up with the \
                 same digit. A cell that shares a line or box with all of those can't have it."
            }
            WWing => {
                "Two cells have the same two choices. If both took the same one of them, some row, \
                 column or box would have no place for it, so one takes the other digit."
            }
            RemotePair => {
                "Linked cells with the same two choices take them in turn. A cell that shares a \
                 line or box with one of each turn can have neither digit."
            }
            UniqueRectangle | HiddenRectangle => {
                "If four empty corners of a rectangle in two boxes held just two digits, those \
                 could be swapped for a second solution. This puzzle has only one, so whatever \
                 leads there is wrong."
            }
            BugPlusOne => {
                "With exactly two choices everywhere, a solution could be flipped into a second \
                 one. This puzzle has only one, so the single extra choice must be right."
            }
            Colouring => {
                "Where a digit has two places in a line or box, give them opposite colours. One \
                 whole colour is right and the other wrong, so whatever clashes with both must go."
            }
            XChain | XyChain | AlternatingChain | GroupedChain => {
                "Suppose that the chain's first candidate is wrong. Step by step that makes its \
                 last one right, so whatever clashes with both ends must go."
            }
            AlmostLockedSets => {
                "Some cells of a line or box have one digit more than they need, so losing any \
                 one makes them use all the rest. Such sets pass on a consequence like the links \
                 of a chain, and whatever clashes with both ends must go."
            }
            CageCombinations => {
                "A cage's digits all differ, and add up to its sum. Only a few sets of digits do \
                 that, and a candidate that belongs to none of them must go."
            }
            RuleOf45 | InniesAndOuties => {
                "Every row, column and box has the same total, which is 45 with nine digits. Compare \
                 that with the cages there, and you know the sum of the cells that stick in or out."
            }
            RequiredDigit => {
                "If every way to make a sum uses a certain digit, those cells have it. A cell that \
                 clashes with all of its places there can't have it too."
            }
            InnieOutieDifference => {
                "Where some cages stick into a row, column or box and others stick out, its total \
                 tells by how much the cells inside differ from those outside."
            }
            Trial => {
                "No pattern helps here, so try a candidate and follow what it forces. If that \
                 leaves a cell without a digit, or a digit without a place, it was wrong."
            }
        }
    }
}

impl Ord for Technique {
    fn cmp(&self, other: &Technique) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Technique) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(IN_ORDER[self.rank()].1)
    }
}

/// How hard a puzzle is, by its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Difficulty {
    /// Singles are enough.
    Easy,
    /// Needs locked candidates or pairs.
    Medium,
    /// Needs triples, an X-wing or an XY-wing.
    Hard,
    /// Needs more than that.
    Expert,
}

impl Difficulty {
    /// By a puzzle's hardest technique, of which a full grid has none.
    pub(crate) fn of(hardest: Option<Technique>) -> Difficulty {
        hardest.map_or(Difficulty::Easy, Technique::difficulty)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::Expert => "expert",
        })
    }
}
