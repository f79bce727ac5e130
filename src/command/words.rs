//! From the words of the command line to its arguments. A mistyped option must never show a solution.

use std::ffi::OsString;
use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};

use super::arguments::{Arguments, Level};

/// Exits with a message if they are wrong.
pub fn parse(words: impl IntoIterator<Item = OsString>) -> Arguments {
    let mut words = with_hint_joined(words);
    let lacks_input = Arguments::try_parse_from(&words).is_err_and(|error| {
        use ErrorKind::*;
        matches!(error.kind(), MissingRequiredArgument | DisplayHelpOnMissingArgumentOrSubcommand)
    });
    let is_piped =
        || !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|b| !b.is_empty());
    if lacks_input && is_piped() {
        words.push("-".into());
    }
    let arguments = Arguments::parse_from(words);
    if let Some((word, option)) =
        arguments.inputs.iter().find_map(|input| Some((input, meant_option(input)?)))
    {
        let message = format!("there is no file {word:?}; for the option, write {option}");
        Arguments::command().error(ErrorKind::UnknownArgument, message).exit();
    }
    arguments
}

/// The level of `--hint` is optional, so with a space before it, it would pass for an input.
fn with_hint_joined(words: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let mut joined: Vec<OsString> = Vec::new();
    for word in words {
        let is_letters = word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
        match joined.last_mut() {
            Some(last) if last == "--hint" && is_letters && !Path::new(&word).exists() => {
                last.extend(["=".into(), word]);
            }
            _ => joined.push(word),
        }
    }
    joined
}

/// The option that an input stands for if it lost its dashes, or a word processor changed them.
fn meant_option(input: &Path) -> Option<String> {
    let word = input.to_str()?.trim_start_matches(['–', '—', '−']).to_ascii_lowercase();
    let name = word.split('=').next()?;
    let is_plain = name.chars().all(|symbol| symbol.is_ascii_alphabetic() || symbol == '-');
    (is_plain && !input.exists()).then_some(())?;
    if Level::from_str(&word, false).is_ok() {
        return Some(format!("--hint={word}"));
    }
    let is_option = Arguments::command().get_arguments().any(|own| own.get_long() == Some(name));
    is_option.then(|| format!("--{word}"))
}
