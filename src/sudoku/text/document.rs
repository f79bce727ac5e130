//! JSON and XML, which are read whole rather than line by line.

use std::io::Read;

use super::error::Parsed;
use super::foreign::opensudoku;
use super::json;
use super::lines::Lines;

/// A longer document is read line by line, which keeps memory flat.
const MOST_BYTES: usize = 16 << 20;

/// The name of the kind of document that starts with this line, if any.
pub fn kind(first: &str) -> Option<&'static str> {
    match first.trim_start().as_bytes() {
        [b'<', b'?' | b'A'..=b'Z' | b'a'..=b'z', ..] => Some("XML"),
        [b'{', ..] | [b'[', b'{', ..] | [b'['] => Some("JSON"),
        _ => None,
    }
}

/// The puzzles of the document that starts with `first`, the line that `lines` gave last.
///
/// `None`, with no further line taken, if it is no document or has no puzzle. Only the text's
/// first line may start one that has several lines.
pub fn read<R: Read>(first: &str, lines: &mut Lines<R>, is_first: bool) -> Option<Vec<Parsed>> {
    let (line, start) = (lines.number, first.trim_start());
    let parse = match start.as_bytes() {
        [b'<', ..] => opensudoku::puzzles,
        [b'{', ..] | [b'[', b'{', ..] => json::puzzles,
        _ if is_first && (start.starts_with("ipuz(") || json::is_unfinished(start)) => {
            json::puzzles
        }
        _ => return None,
    };
    let found = |text: &str| Some(parse(line, text)).filter(|found| !found.is_empty());
    // The first of several games that lack a root is a document by itself.
    let may_go_on = is_first && start.starts_with("<game");
    if let Some(found) = (!may_go_on).then(|| found(first)).flatten() {
        return Some(found);
    } else if !is_first || (start.starts_with('{') && !json::is_unfinished(start)) {
        return None;
    }
    let (mut text, mut taken) = (first.to_owned(), Vec::new());
    while text.len() <= MOST_BYTES
        && let Some(next) = lines.next()
    {
        text.extend(["\n", next.as_deref().unwrap_or("\0")]);
        taken.push(next.map(drop));
    }
    let found = (text.len() <= MOST_BYTES).then(|| found(&text)).flatten();
    if found.is_none() {
        let rest = taken.into_iter().zip(text.split('\n').skip(1));
        lines.put_back(rest.map(|(taken, line)| taken.map(|()| line.to_owned())).collect());
    }
    found
}
