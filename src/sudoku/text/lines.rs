//! Splits bytes into lines of text, whatever their encoding and line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{Cause, MAX_LINE_BYTES};

/// After this much of one line, the input is given up as endless.
const MOST_BYTES_SKIPPED: usize = 64 << 20;

pub type Text = Result<String, Cause>;
type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub struct Lines<R> {
    /// The source, until the first line is asked for.
    unopened: Option<R>,
    source: Option<Decoded<R>>,
    put_back: VecDeque<Text>,
    follows_return: bool,
    /// The number of the last line given, from 1.
    pub number: usize,
}

fn decoded<R: Read>(mut source: R) -> io::Result<Decoded<R>> {
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    // No library tells UTF-16 that lacks its byte-order mark.
    let unmarked = match start[..] {
        [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(unmarked).bom_override(true).utf8_passthru(true).strip_bom(true);
    Ok(BufReader::with_capacity(1 << 16, decoder.build(Cursor::new(start).chain(source))))
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        let put_back = VecDeque::new();
        Lines { unopened: Some(source), source: None, put_back, follows_return: false, number: 0 }
    }

    pub fn next(&mut self) -> Option<Text> {
        let line = self.put_back.pop_front().or_else(|| self.read_line().transpose());
        if matches!(line, None | Some(Err(Cause::Io(_) | Cause::Binary))) {
            self.source = None;
        }
        self.number += usize::from(line.is_some());
        line
    }

    /// Makes the lines that were given last come again.
    pub fn put_back(&mut self, lines: Vec<Text>) {
        self.number -= lines.len();
        lines.into_iter().rev().for_each(|line| self.put_back.push_front(line));
    }

    /// Whether the next line can be had without waiting for the source.
    pub fn has_line_at_hand(&self) -> bool {
        let waiting = self.source.as_ref().map_or(&[][..], BufReader::buffer);
        let waiting =
            waiting.strip_prefix(b"\n").filter(|_| self.follows_return).unwrap_or(waiting);
        !self.put_back.is_empty() || memchr::memchr2(b'\n', b'\r', waiting).is_some()
    }

    fn read_line(&mut self) -> Result<Option<String>, Cause> {
        if let Some(source) = self.unopened.take() {
            self.source = Some(decoded(source)?);
        }
        let (mut bytes, mut length) = (Vec::new(), 0);
        while let Some(source) = &mut self.source {
            let available = source.fill_buf()?;
            let stop = memchr::memchr3(b'\n', b'\r', 0, available);
            let (taken, end) = (stop.unwrap_or(available.len()), stop.map(|at| available[at]));
            if length <= MAX_LINE_BYTES {
                bytes.extend_from_slice(&available[..taken]);
            }
            source.consume(taken + usize::from(end.is_some()));
            length += taken;
            let ends_crlf = self.follows_return && length == 0 && end == Some(b'\n');
            self.follows_return = end == Some(b'\r');
            match end {
                Some(0) => return Err(Cause::Binary),
                Some(_) if !ends_crlf => break,
                None if taken == 0 || length > MOST_BYTES_SKIPPED => self.source = None,
                _ => {}
            }
        }
        if length > MAX_LINE_BYTES {
            return Err(Cause::LongLine { line: self.number + 1 });
        }
        let legacy = |bytes: &[u8]| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
        let text = String::from_utf8(bytes).unwrap_or_else(|error| legacy(error.as_bytes()));
        Ok((length > 0 || self.source.is_some()).then_some(text))
    }
}
