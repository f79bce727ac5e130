//! The parts of messages. Users' text stays text in them.

/// Whether a character could steer a terminal, or reorder the text around it.
fn is_unsafe(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The text with such characters spelled out.
pub fn printable(text: &str) -> String {
    escaped(text, |symbol| symbol.escape_default().to_string())
}

pub fn escaped(text: &str, spell: impl Fn(char) -> String) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if is_unsafe(symbol) { safe += &spell(symbol) } else { safe.push(symbol) }
    }
    safe
}

/// As one word of a command that can be copied.
pub fn quoted(word: &str) -> String {
    let is_plain = word.chars().all(|symbol| symbol.is_alphanumeric() || "._-/".contains(symbol));
    if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
