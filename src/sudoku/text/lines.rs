//! Splits bytes into lines of text, whatever their encoding and line ends.

use std::io::{BufRead, BufReader, Chain, Cursor, Read};

use super::error::Cause;

/// The most bytes in a line of text.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// After this much of one line, the input is given up as endless.
const MOST_BYTES_SKIPPED: usize = 64 << 20;

#[derive(Clone, Copy)]
enum Encoding {
    /// Or Latin-1, for a line that is not valid UTF-8.
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Lines<R> {
    source: BufReader<Chain<Cursor<Vec<u8>>, R>>,
    encoding: Option<Encoding>,
    /// The line being read, as bytes of its encoding.
    bytes: Vec<u8>,
    follows_return: bool,
    is_done: bool,
    /// The number of the last line given, from 1.
    pub number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        let source = BufReader::with_capacity(1 << 16, Cursor::new(Vec::new()).chain(source));
        let (follows_return, is_done) = (false, false);
        Lines { source, encoding: None, bytes: Vec::new(), follows_return, is_done, number: 0 }
    }

    pub fn next(&mut self) -> Option<Result<String, Cause>> {
        if self.is_done {
            return None;
        }
        let line = self.read_line().transpose();
        self.is_done |= matches!(line, None | Some(Err(Cause::Io(_) | Cause::Binary)));
        line
    }

    fn detect_encoding(&mut self) -> Result<Encoding, Cause> {
        let (peeked, source) = self.source.get_mut().get_mut();
        source.take(4).read_to_end(peeked.get_mut())?;
        Ok(match peeked.get_ref()[..] {
            [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255] => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        })
    }

    fn read_line(&mut self) -> Result<Option<String>, Cause> {
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => self.detect_encoding()?,
        };
        self.encoding = Some(encoding);
        self.bytes.clear();
        let mut length = 0;
        loop {
            let (taken, end) = self.read_piece(encoding)?;
            length += taken;
            let ends_crlf = self.follows_return && length == 0 && end == Some(b'\n');
            self.follows_return = end == Some(b'\r');
            match end {
                Some(0) => return Err(Cause::Binary),
                Some(_) if ends_crlf => {}
                Some(_) => break,
                None if length == 0 => return Ok(None),
                None if taken == 0 || length > MOST_BYTES_SKIPPED => {
                    self.is_done = true;
                    break;
                }
                None => {}
            }
        }
        self.number += 1;
        if length > MAX_LINE_BYTES {
            return Err(Cause::LongLine { line: self.number });
        }
        Ok(Some(match encoding {
            Encoding::Utf8 => str::from_utf8(&self.bytes).map_or_else(
                |_| self.bytes.iter().map(|&b| char::from(b)).collect(),
                str::to_owned,
            ),
            Encoding::Utf16(unit) => {
                let units: Vec<u16> = self.bytes.as_chunks().0.iter().copied().map(unit).collect();
                String::from_utf16_lossy(&units)
            }
        }))
    }

    /// Reads some of a line. Gives the number of its bytes, and the line end or zero byte if met.
    fn read_piece(&mut self, encoding: Encoding) -> Result<(usize, Option<u8>), Cause> {
        let has_room = self.bytes.len() <= MAX_LINE_BYTES;
        if let Encoding::Utf16(unit) = encoding {
            let mut pair = [0; 2];
            match self.source.read_exact(&mut pair) {
                Err(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
                    return Ok((0, None));
                }
                other => other?,
            }
            if let end @ (0 | 10 | 13) = unit(pair) {
                return Ok((0, Some(end as u8)));
            }
            self.bytes.extend(pair.iter().filter(|_| has_room));
            return Ok((2, None));
        }
        let available = self.source.fill_buf()?;
        let stop = memchr::memchr3(b'\n', b'\r', 0, available);
        let (taken, end) = (stop.unwrap_or(available.len()), stop.map(|at| available[at]));
        if has_room {
            self.bytes.extend_from_slice(&available[..taken]);
        }
        self.source.consume(taken + usize::from(end.is_some()));
        Ok((taken, end))
    }
}
