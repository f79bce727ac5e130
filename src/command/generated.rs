//! What `--generate` prints: the man page, the notices and shell completions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::command::arguments::{Arguments, Generated};

/// The fonts' licence asks for its notice to go wherever the program goes.
const NOTICES: &str = concat!(
    "sudoku-scan is under the MIT or the Apache 2.0 licence, as you prefer.\n",
    "It holds digits from Open Sans, copyright Google Corporation, under the Apache 2.0 licence.\n",
    "It holds Foxit's fonts for PDFs, under this licence:\n\n",
    include_str!("../../assets/PDF-FONTS-LICENSE"),
);

impl Generated {
    pub fn write(self, output: &mut impl Write) -> io::Result<()> {
        let shell = match self {
            Generated::Man => return clap_mangen::Man::new(Arguments::command()).render(output),
            Generated::Notices => return output.write_all(NOTICES.as_bytes()),
            Generated::Bash => Shell::Bash,
            Generated::Elvish => Shell::Elvish,
            Generated::Fish => Shell::Fish,
            Generated::Powershell => Shell::PowerShell,
            Generated::Zsh => Shell::Zsh,
        };
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Arguments::command(), "sudoku-scan", &mut script);
        output.write_all(&script)
    }
}
