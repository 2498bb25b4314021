//! The RULESET argument: a path, or the name of a bundled ruleset.

use std::path::Path;

use cgtlang::{Bundled, Error, Ruleset, Source};

use crate::output;
use crate::process::Failure;

/// The ruleset of a file, with a note if `check` has a warning about it.
pub fn load_ruleset(file: &Source) -> Result<Ruleset, Failure> {
    let ruleset = Ruleset::from_source(file)?;
    if let Some(warning) = ruleset.warnings().next() {
        output::tell(format!("Note: `cgtlang check` has a warning about {}: {}", file.name(), warning.message()));
    }
    Ok(ruleset)
}

/// A bare name is the bundled ruleset, and `NAME.game` is the file; where there is none, each stands for the other.
pub fn find_file(argument: &Path) -> Result<Source, Failure> {
    let open = |path: &Path| Ok(Source::open(path)?);
    let Some(word) = argument.to_str().filter(|word| !word.contains(std::path::is_separator)) else {
        return open(argument);
    };
    let name = word.strip_suffix(".game").unwrap_or(word);
    let own = Path::new(name).with_added_extension("game");
    match Bundled::ruleset(name) {
        _ if argument.is_file() => open(argument),
        Ok(bundled) => {
            if name != word {
                output::tell(format!("Note: there is no {word} here, so this is the bundled `{name}`"));
            } else if open(&own).is_ok_and(|file: Source| file.text() != bundled.text()) {
                output::tell(format!("Note: this is the bundled `{name}`; write {name}.game for the file here"));
            }
            Ok(bundled.into())
        }
        Err(_) if own.is_file() => open(&own),
        Err(_) if argument.exists() || name.contains('.') => open(argument),
        Err(Error::Invalid(unknown)) => {
            let message = format!("`{word}` is neither a file nor a bundled ruleset");
            Err(Failure::Refused { message, help: unknown.help().map(str::to_owned) })
        }
        Err(error) => Err(error.into()),
    }
}
