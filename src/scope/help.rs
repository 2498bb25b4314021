//! What a name stands for.

use cgtlang_lang::{Compiler, Meaning, Module, Signature, is_unfinished, ruleset_usage};

use crate::analysis::keywords;
use crate::{Error, Result, Scope};

/// A function, a ruleset or a `let`, described for a person.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// How it is called, a way to a line.
    pub usage: String,
    /// What it does, or else its own text.
    pub description: String,
    /// Expressions that use it.
    pub examples: Vec<String>,
}

impl Scope {
    /// Describes one of the [`names`](Self::names), or a word of the language.
    pub fn help(&mut self, name: &str) -> Result<Help> {
        let compiler = &mut self.compiler;
        let meaning = match compiler.meaning(name) {
            Ok(meaning) => meaning,
            Err(fault) => return keywords::help(name).ok_or_else(|| Error::invalid(fault, compiler.sources())),
        };
        Ok(match meaning {
            Meaning::Builtin(it) => Help::new(it.usage(), it.description(), &[it.example().to_owned()]),
            Meaning::Defined(signature) => definition(compiler, &signature),
            Meaning::Ruleset(id) => ruleset(compiler, compiler.program().module(id)),
            Meaning::PartOfRules => Help::new(name, "This has a meaning only in the rules of a game.", &[]),
        })
    }
}

impl Help {
    pub(crate) fn new(usage: &str, description: &str, examples: &[String]) -> Help {
        Help { usage: usage.to_owned(), description: description.to_owned(), examples: examples.to_vec() }
    }
}

/// What has no comment is described by its own text.
fn definition(compiler: &Compiler, signature: &Signature) -> Help {
    let Signature { name, span, usage, description, examples, .. } = signature;
    let (line, _) = compiler.sources().line_and_column(*span);
    let mut lines = compiler.sources().text(span.source).lines().skip(line - 1);
    let mut written = lines.next().unwrap_or_default().to_owned();
    while let Some(next) = lines.next().filter(|_| is_unfinished(&written)) {
        written = format!("{written}\n{next}");
    }
    let description = if description.is_empty() { &written } else { description };
    Help::new(if usage.is_empty() { name } else { usage }, description, examples)
}

/// How to call it, and its file.
fn ruleset(compiler: &Compiler, module: &Module) -> Help {
    let rules = module.ruleset.iter();
    let settings = rules.clone().flat_map(|rules| rules.params.iter().chain(&rules.vars));
    let fields = rules.flat_map(|rules| &rules.position).next().map(|position| &position.fields[..]);
    let usage = ruleset_usage(&module.name, fields, settings.map(|setting| &setting.name));
    Help::new(&usage, compiler.sources().snippet(module.span), &[])
}
