//! Tells one sweep from another.

use std::collections::BTreeMap;
use std::path::Path;

use cgtlang_lang::Sources;
use cgtlang_text::read_text;
use serde::{Deserialize, Serialize};

use super::digest::Digest;
use super::settings::Sweep;
use crate::Ruleset;
use crate::source::BUNDLED_FOLDER;

/// What makes two runs parts of one sweep.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    flags: BTreeMap<String, Vec<String>>,
    /// Of the ruleset, and of the board's file.
    rules: Digest,
}

impl Identity {
    /// `sources` are those of the ruleset and then of the settings, and `board` is what a graph file held.
    pub fn new(sweep: &Sweep, sources: &Sources, board: &str) -> Identity {
        let flags = sweep.flags().into_iter().map(|(flag, given)| (flag.into(), given)).collect();
        Identity { flags, rules: rules_digest(&sweep.ruleset, sources).with_text(board) }
    }

    /// The name and the list of each `--for`.
    pub fn loops(&self) -> Vec<(String, String)> {
        let given = self.flags.get("--for").into_iter().flatten().filter_map(|given| given.split_once('='));
        given.map(|(name, list)| (name.to_owned(), list.to_owned())).collect()
    }

    /// How this, which was stored, differs from `other`.
    pub fn difference(&self, other: &Identity) -> Option<String> {
        let typed = |identity: &Identity, flag: &str| match identity.flags.get(flag) {
            Some(given) => {
                given.iter().map(|it| format!("`{}`", format!("{flag} {it}").trim_end())).collect::<Vec<_>>().join(" ")
            }
            None => format!("no {flag}"),
        };
        let mut flags = self.flags.keys().chain(other.flags.keys());
        match flags.find(|&flag| self.flags.get(flag) != other.flags.get(flag)) {
            Some(flag) => Some(format!("it was made with {}, not with {}", typed(self, flag), typed(other, flag))),
            None => (self.rules != other.rules).then(|| "it was made with other rules, or another graph file".into()),
        }
    }
}

/// Of the user's own texts. A bundled ruleset counts by its name and the library not at all: their words may change
/// from one release to the next, and their meaning does not.
fn rules_digest(ruleset: &Ruleset, sources: &Sources) -> Digest {
    // After those of the ruleset come the settings' expressions, which are stored as flags, and the files that they name.
    let of_ruleset = ruleset.sources.named_texts().count();
    let own = sources.named_texts().enumerate().filter(|&(index, (name, text))| match index < of_ruleset {
        true => !name.starts_with(BUNDLED_FOLDER),
        false => Path::new(name).is_file() && read_text(Path::new(name)).is_ok_and(|read| read == text),
    });
    let name = sources.name(ruleset.module.span.source).strip_prefix(BUNDLED_FOLDER);
    name.into_iter().chain(own.map(|(_, (_, text))| text)).fold(Digest::default(), Digest::with_text)
}
