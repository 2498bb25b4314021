use std::io::ErrorKind;
use std::path::PathBuf;

use cgtlang::{Bundled, Error};
use cgtlang_text::create_file;

use crate::output;
use crate::process::Failure;

const TEMPLATE: &str = include_str!("template.game");

/// Start a ruleset of your own, from a template or from a bundled one
#[derive(clap::Args)]
pub struct New {
    /// The file to write, with or without .game. The name of a bundled ruleset gives a copy of it
    name: PathBuf,

    /// The bundled ruleset to copy
    #[arg(long, value_name = "RULESET")]
    from: Option<String>,
}

impl New {
    pub fn run(self) -> Result<(), Failure> {
        let has_ending = self.name.extension().is_some_and(|ending| ending == "game");
        let path = if has_ending { self.name } else { self.name.with_added_extension("game") };
        let model = match &self.from {
            Some(name) => Some(Bundled::ruleset(name.strip_suffix(".game").unwrap_or(name))?),
            None => path.file_stem().and_then(|stem| Bundled::ruleset(stem.to_str()?).ok()),
        };
        let (shown, text) = (path.display(), model.map_or(TEMPLATE, Bundled::text));
        create_file(&path, text).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::refused(
                format!("`{shown}` is already there"),
                "choose another name; `--from RULESET` says what to copy",
            ),
            _ => Error::Unwritable { path: Some(path.clone()), cause: error }.into(),
        })?;
        let origin = model.map_or("from the template".to_owned(), |model| format!("a copy of `{}`", model.name()));
        output::tell(format!("Wrote {shown}, {origin}. Edit it, then try: cgtlang eval {shown}"));
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_word_part = |c: char| c.is_alphanumeric() || c == '_';
        if stem.starts_with(char::is_numeric) || !stem.chars().all(is_word_part) {
            output::tell(format!(
                "Note: `{stem}` cannot be written in an expression; a name like `my_game` is easier to `use` and to call"
            ));
        }
        Ok(())
    }
}
