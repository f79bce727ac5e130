//! Digits, and the ways in which puzzles print them.

use std::fmt;
use std::num::NonZeroU8;

use super::{Digits, Shape};

/// The most digits that a puzzle has.
pub const MOST_DIGITS: usize = 16;

/// One of a puzzle's digits, from 1 to 16.
///
/// A large puzzle may print them in its own way, so the digit 1 is `0` where they run from 0 to F.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if that is from 1 to 16.
    pub fn new(value: u8) -> Option<Digit> {
        NonZeroU8::new(value).filter(|_| usize::from(value) <= MOST_DIGITS).map(Digit)
    }

    /// Counting from 0.
    pub(crate) fn at(index: usize) -> Digit {
        Digit(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// Its value, from 1. That is what it adds to a cage's sum.
    pub fn value(self) -> u8 {
        self.0.get()
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.value() - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alphabet {
    /// 1 to 9, then letters.
    FromOne,
    /// 1 to 16. Where a cell has one character, 10 to 16 are `A` to `G`.
    Numbered,
    /// 0 to 9, then letters.
    FromZero,
    Letters,
}

/// A puzzle's digits as it prints them. It prints as one character for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols {
    alphabet: Alphabet,
    count: usize,
}

const NUMBERS: [&str; MOST_DIGITS] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];

impl Symbols {
    /// Up to nine digits are always plain numbers from 1.
    pub const fn new(alphabet: Alphabet, count: usize) -> Symbols {
        Symbols { alphabet: if count <= 9 { Alphabet::FromOne } else { alphabet }, count }
    }

    /// For a grid that doesn't say.
    pub fn usual(shape: Shape) -> Symbols {
        Symbols::new(Alphabet::FromOne, shape.digit_count())
    }

    /// From what it prints as, in either case.
    pub fn named(characters: &str, count: usize, is_numbered: bool) -> Option<Symbols> {
        let from_one = if is_numbered { Alphabet::Numbered } else { Alphabet::FromOne };
        let all = [from_one, Alphabet::FromZero, Alphabet::Letters].map(|a| Symbols::new(a, count));
        all.into_iter().find(|symbols| symbols.characters().eq_ignore_ascii_case(characters))
    }

    pub fn characters(self) -> &'static str {
        let all = match self.alphabet {
            Alphabet::FromOne | Alphabet::Numbered => "123456789ABCDEFG",
            Alphabet::FromZero => "0123456789ABCDEF",
            Alphabet::Letters => "ABCDEFGHIJKLMNOP",
        };
        &all[..self.count]
    }

    pub fn digits(self) -> Digits {
        Digits::up_to(self.count)
    }

    pub fn is_numbered(self) -> bool {
        self.alphabet == Alphabet::Numbered
    }

    /// For files, links and JSON.
    pub fn character(self, digit: Digit) -> char {
        self.characters().as_bytes()[digit.index()].into()
    }

    /// For people.
    pub fn label(self, digit: Digit) -> &'static str {
        match self.alphabet {
            Alphabet::Numbered => NUMBERS[digit.index()],
            _ => &self.characters()[digit.index()..][..1],
        }
    }

    pub fn of_character(self, character: char) -> Option<Digit> {
        self.characters().find(character.to_ascii_uppercase()).map(Digit::at)
    }

    /// From a character or, where the digits start with 1, a number.
    pub fn of_word(self, word: &str) -> Option<Digit> {
        let counts_from_one = matches!(self.alphabet, Alphabet::FromOne | Alphabet::Numbered);
        let number = NUMBERS[..self.count].iter().position(|number| *number == word);
        let character = word.parse().ok().and_then(|character| self.of_character(character));
        character.or(number.filter(|_| counts_from_one).map(Digit::at))
    }

    /// The symbols from 0 for those from 1, and the other way round. One is easily taken for the other.
    pub fn counterpart(self) -> Option<Symbols> {
        let other = match self.alphabet {
            Alphabet::FromOne => Alphabet::FromZero,
            Alphabet::FromZero => Alphabet::FromOne,
            Alphabet::Numbered | Alphabet::Letters => return None,
        };
        Some(Symbols::new(other, self.count)).filter(|&other| other != self)
    }

    pub fn starts_at_zero(self) -> bool {
        self.alphabet == Alphabet::FromZero
    }

    /// The digit that looks the same in the counterpart. The one that it lacks gives the one it adds.
    pub fn in_counterpart(self, digit: Digit) -> Digit {
        let step = if self.starts_at_zero() { self.count - 1 } else { 1 };
        Digit::at((digit.index() + step) % self.count)
    }

    /// One character for each.
    pub fn spelled(self, digits: Digits) -> String {
        digits.iter().map(|digit| self.character(digit)).collect()
    }

    /// Such as "1 to 9".
    pub fn range(self) -> String {
        format!("{} to {}", self.label(Digit::at(0)), self.label(Digit::at(self.count - 1)))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.characters())
    }
}
