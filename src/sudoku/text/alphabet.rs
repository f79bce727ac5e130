//! Decides, for a whole grid, which symbols are its digits and which its blanks.

use super::error::Cause;
use super::glyph::Glyph;
use crate::sudoku::{Alphabet, Digit, Grid, Layout, Puzzle, Shape, Symbols};

/// What one cell holds, before the alphabet is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    Blank,
    /// A numeral, or a letter in upper case.
    Character(char),
    /// With two numerals.
    Number(u8),
}

#[derive(Clone, Copy)]
pub struct Token {
    pub symbol: Symbol,
    pub line: usize,
    pub column: usize,
}

impl Token {
    /// `None` unless the glyphs could be one cell. None at all are an empty field.
    pub fn of(line: usize, word: &[Glyph]) -> Option<Token> {
        let numeral = |glyph: &Glyph| glyph.symbol.to_digit(10).map(|value| value as u8);
        let symbol = match word {
            [] | [Glyph { symbol: '-', .. }, Glyph { symbol: '1', .. }] => Symbol::Blank,
            [glyph] if glyph.is_cell() && numeral(glyph).is_none() => Symbol::Blank,
            [glyph] if glyph.symbol.is_ascii_alphanumeric() => {
                Symbol::Character(glyph.symbol.to_ascii_uppercase())
            }
            [Glyph { symbol: '0', .. }, ones] => {
                numeral(ones).map(|_| Symbol::Character(ones.symbol))?
            }
            [tens, ones] => Symbol::Number(10 * numeral(tens)? + numeral(ones)?),
            _ => return None,
        };
        Some(Token { symbol, line, column: word.first().map_or(0, |glyph| glyph.column) })
    }

    fn digit(self, symbols: Symbols) -> Option<Digit> {
        match self.symbol {
            Symbol::Blank => None,
            Symbol::Character(letter) if symbols.is_numbered() && letter.is_alphabetic() => None,
            Symbol::Character(character) => symbols.of_character(character),
            Symbol::Number(_) if !symbols.is_numbered() => None,
            Symbol::Number(number) => symbols.of_word(&number.to_string()),
        }
    }
}

/// From a token for each cell.
pub fn puzzle(tokens: &[Token], shape: Shape) -> Result<Puzzle, Cause> {
    let (symbols, is_zero_blank) = alphabet(tokens, shape);
    let digit = |token: &Token| match (token.symbol, token.digit(symbols)) {
        (Symbol::Character('0'), _) if is_zero_blank => Ok(None),
        (Symbol::Blank, _) | (_, Some(_)) => Ok(token.digit(symbols)),
        (Symbol::Character(found), None) => Err(stray(token, found, shape, symbols)),
        (Symbol::Number(found), None) => Err(stray(token, found, shape, symbols)),
    };
    let mut digits = tokens.iter().map(digit).collect::<Result<Vec<_>, _>>()?.into_iter();
    let givens = Grid::from_fn(shape, |_| digits.next().flatten());
    Ok(Puzzle::new(Layout::plain(shape, symbols), givens))
}

fn stray(token: &Token, found: impl ToString, shape: Shape, symbols: Symbols) -> Cause {
    let (line, column, found) = (token.line, token.column, found.to_string());
    Cause::Alphabet { line, column, found, shape, range: symbols.range() }
}

/// The symbols that explain the most cells, and whether `0` is a blank.
fn alphabet(tokens: &[Token], shape: Shape) -> (Symbols, bool) {
    let count = |symbol: Symbol| tokens.iter().filter(|token| token.symbol == symbol).count();
    let (size, zeros) = (shape.digit_count(), count(Symbol::Character('0')));
    let unexplained = |&(symbols, is_zero_blank): &(Symbols, bool)| {
        let is_blank = |t: &Token| {
            t.symbol == Symbol::Blank || (is_zero_blank && t.symbol == Symbol::Character('0'))
        };
        tokens.iter().filter(|token| !is_blank(token) && token.digit(symbols).is_none()).count()
    };
    // As a digit, 0 stands once in a row, give or take a player's mistakes.
    let (must_be_blank, may_be_blank) = (size <= 9 || zeros > 2 * size, count(Symbol::Blank) == 0);
    let hex = (zeros > 0 && !must_be_blank).then_some((Alphabet::FromZero, false));
    let others = [Alphabet::FromOne, Alphabet::Numbered, Alphabet::Letters]
        .map(|a| (a, must_be_blank || may_be_blank));
    let all =
        hex.into_iter().chain(others).map(|(alphabet, zero)| (Symbols::new(alphabet, size), zero));
    all.min_by_key(unexplained).unwrap_or((Symbols::usual(shape), true))
}
