//! What the terminal can show.

use std::io;

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;

/// Lines, or else how many columns they would need.
pub type Drawn = Result<Vec<String>, usize>;

pub struct Terminal {
    pub is_coloured: bool,
    /// Its columns.
    pub width: usize,
}

impl Terminal {
    pub fn new() -> Terminal {
        let stated = std::env::var("COLUMNS").ok().and_then(|text| text.parse().ok());
        let measured = || terminal_size::terminal_size_of(io::stdout()).map(|size| size.0.0.into());
        Terminal {
            is_coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            width: stated.or_else(measured).filter(|&width| width > 0).unwrap_or(usize::MAX),
        }
    }

    /// Colour is already left out where unwanted; this only adapts it to old Windows consoles.
    pub fn out(&self) -> AutoStream<io::StdoutLock<'static>> {
        let choice = if self.is_coloured { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
        AutoStream::new(io::stdout().lock(), choice)
    }

    pub fn styled(&self, text: &str, style: Style) -> String {
        if self.is_coloured { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}
