//! Names that only a bundled module has: an entry gets them unasked, and a file is told which `use` it lacks.

use std::sync::Arc;

use cgtlang_text::closest;

use super::Compiler;
use crate::check::{Failure, Unknown, Wanted};
use crate::syntax::comments;
use crate::syntax::tree::LineKind;
use crate::{Diagnostic, Request, Result, SourceId, Span, foreign, syntax};

impl Compiler {
    /// Each bundled ruleset and then each definition, with the module that has it. A library is parsed only when its
    /// turn comes, and nothing is compiled.
    pub(super) fn bundled_names(&self) -> impl Iterator<Item = (String, String)> {
        let libraries = self.loader.libraries();
        let mut rulesets = self.loader.names();
        rulesets.retain(|name| !libraries.contains(name));
        let definitions = libraries.into_iter().filter(|library| library != "prelude").flat_map(|library| {
            let file = self.loader.load(Request::Bundled(&library), "").ok().flatten();
            file.into_iter().flat_map(|file| defined_in(&file.text)).map(move |name| (name, library.clone()))
        });
        rulesets.into_iter().map(|name| (name.clone(), name)).chain(definitions)
    }

    /// Loads the module that has the name whose lack was the failure. Returns whether that brought the name in.
    pub(super) fn load_bundled_for(&mut self, failure: &Failure) -> Result<bool> {
        let Some(Unknown { name: unknown, .. }) = &failure.unknown else { return Ok(false) };
        let Some((_, module)) = self.bundled_names().find(|(name, _)| name == unknown) else {
            return Ok(false);
        };
        let Some(file) = self.loader.load(Request::Bundled(&module), "").map_err(Diagnostic::error)? else {
            return Ok(false);
        };
        if matches!(self.loader.load(Request::Name(&module), ""), Ok(Some(own)) if own.text != file.text) {
            log::warn!("this is the bundled `{module}`; write `use {module};` first for the file here");
        }
        let exports = self.unit(&file)?.exports.clone();
        let is_new = exports.contains_key(unknown) && !self.bundled.contains_key(unknown);
        Arc::make_mut(&mut self.bundled).extend((*exports).clone());
        Ok(is_new)
    }

    /// The failure's diagnostic, with help for an unknown name.
    pub(super) fn explain(&self, failure: Failure, is_entry: bool) -> Diagnostic {
        let Failure { diagnostic, unknown, .. } = failure;
        let Some(Unknown { name: unknown, wanted, fitting }) = unknown else { return diagnostic };
        let bundled: Vec<_> = self.bundled_names().collect();
        if let Some((_, module)) = bundled.iter().find(|(name, _)| *name == unknown) {
            let file = self.sources.whole(diagnostic.labels[0].0.source);
            let top = file.inner(comments::end_of_leading(self.sources.snippet(file)), 0);
            return diagnostic
                .help(format!("add `use {module}` at the top of the file"))
                .fix(top, format!("use {module}\n"));
        }
        if self.loader.libraries().contains(&unknown) {
            let names: Vec<_> = bundled.iter().filter(|it| it.1 == unknown).map(|it| format!("`{}`", it.0)).collect();
            return diagnostic.help(format!("that is a library module, which defines {}", names.join(", ")));
        }
        if is_entry && let Ok(Some(file)) = self.loader.load(Request::Name(&unknown), "") {
            return diagnostic.help(format!("write `use {unknown};` first, which brings in {}", file.path));
        }
        if let Some(help) = foreign::help(&unknown) {
            return diagnostic.help(help);
        }
        if let Some(meant) = foreign::meant(&unknown) {
            return diagnostic.meant(&meant);
        }
        let unasked = bundled.iter().filter(|_| is_entry).map(|(name, _)| name);
        let library = self.prelude.iter().flat_map(|prelude| prelude.names()).chain(unasked).map(String::as_str);
        let others = library.chain(["true", "false", "left", "right"]).filter(|_| wanted != Wanted::State);
        let candidates = fitting.iter().map(String::as_str).chain(others).filter(|name| name.len() > 2);
        match closest(&unknown, candidates) {
            Some(meant) => diagnostic.meant(meant),
            None if is_entry => {
                diagnostic.help("name it first with `let` or `def`, or `use` its file; a position goes in quotes")
            }
            None => diagnostic
                .help("declare it with `def`, `param` or `state`, name it with `choose` or `let`, or `use` its file"),
        }
    }
}

/// The public names that a library's text defines. One that cannot be parsed says so when it is used.
fn defined_in(text: &str) -> Vec<String> {
    let whole = Span { source: SourceId(0), start: 0, end: text.len() as u32 };
    let names = syntax::parse_lines(text, whole).into_iter().flatten().filter_map(|line| match &line.kind {
        LineKind::Def(header, _) | LineKind::Action(header, _) => Some(header.name.text.clone()),
        _ => None,
    });
    names.filter(|name| !name.starts_with('_')).collect()
}
