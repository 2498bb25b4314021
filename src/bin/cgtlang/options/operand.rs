//! Positions and expressions may begin with `-`, so they have to be told from misspelt options.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Parser};

/// The command line. A wrong one ends the process.
pub fn parse<T: Parser>(arguments: &[OsString]) -> T {
    T::try_parse_from(arguments).unwrap_or_else(|error| {
        // An unknown option is taken for an operand, and then the blame falls on what follows it.
        let unknown = without_hyphens(T::command()).try_get_matches_from(arguments).err().filter(|strict| {
            let blamed = strict.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
            let is_typed = || arguments.iter().any(|argument| *argument == *blamed);
            let is_short = matches!(blamed.as_bytes(), [b'-', b'a'..=b'z']) && is_typed();
            error.use_stderr() && strict.kind() == ErrorKind::UnknownArgument && (is_short || is_long_option(&blamed))
        });
        unknown.map_or_else(|| with_tip_on_sums(error), without_tip_on_hyphens).exit()
    })
}

/// A word too many after a position is most often another heap.
fn with_tip_on_sums(mut error: clap::Error) -> clap::Error {
    let text = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    if error.kind() == ErrorKind::UnknownArgument
        && !text(ContextKind::InvalidArg).starts_with('-')
        && text(ContextKind::Usage).contains("[POSITION]")
    {
        let tip = "a position is one argument: write a sum as '3 + 4 + 5', and fields as 2,4";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// Clap's advice to put `--` before an unknown option would only lead to another error.
fn without_tip_on_hyphens(mut error: clap::Error) -> clap::Error {
    if error.get(ContextKind::Suggested).is_some_and(|tip| tip.to_string().contains("'-- ")) {
        error.remove(ContextKind::Suggested);
    }
    error
}

fn without_hyphens(command: Command) -> Command {
    let command = command.mut_args(|it| if it.is_positional() { it.allow_hyphen_values(false) } else { it });
    command.mut_subcommands(without_hyphens)
}

/// A position or an expression.
pub fn operand(text: &str) -> Result<String, &'static str> {
    if is_long_option(text) { Err("there is no such option") } else { Ok(text.to_owned()) }
}

fn is_long_option(text: &str) -> bool {
    let name = text.strip_prefix("--").and_then(|option| option.split(['=', '-']).next()).unwrap_or_default();
    name.len() > 2 && name.chars().all(|letter| letter.is_ascii_lowercase())
}
