//! Which columns the rows have, before any is compiled.

use cgtlang_lang::{Diagnostic, Module};

use super::words::is_name;
use crate::misere::Universe;
use crate::print::{json, loopy, misere};
use crate::sweep::format::{Format, Key};
use crate::sweep::report::Shape;
use crate::sweep::settings::Sweep;

/// The usual columns of normal play. Each is also a function, and `--show` takes its bare name.
pub const USUAL: [&str; 4] = ["value", "outcome", "mean", "temperature"];

/// The other keys of a row of JSON that are functions too.
const STOPS: [&str; 2] = ["left_stop", "right_stop"];

/// What a hunt adds to the questions of a sweep. Its score stands in the place of `--by`.
pub struct Aim {
    /// The flag that gives the score.
    pub flag: &'static str,
    pub until: Option<String>,
}

impl Aim {
    /// Without an objective, the score is whether the position is wanted.
    pub const UNTIL: &str = "until";
}

pub struct Column {
    pub name: String,
    /// The flag that asks for it.
    pub flag: &'static str,
    /// An expression, or the bare name of a usual column.
    pub text: String,
    pub key: Key,
}

/// The columns that have bare names, each with its expression.
pub struct Usual {
    columns: Vec<(&'static str, String)>,
    /// Those that a table has only if they are asked for.
    further: Vec<(&'static str, String)>,
}

impl Usual {
    pub fn new(sweep: &Sweep) -> Usual {
        let Some(universe) = sweep.misere else {
            let called = |name| (name, format!("{name}(g)"));
            let stops = STOPS.into_iter().filter(|stop| sweep.loops.iter().all(|(name, _)| name != stop));
            return Usual { columns: USUAL.map(called).into(), further: stops.map(called).collect() };
        };
        let form = ("value", format!("misere_form(g, \"{universe}\")"));
        let genus = (universe == Universe::Impartial).then(|| ("genus", "genus(g)".into()));
        let columns = [form].into_iter().chain(genus).chain([("outcome", "misere_outcome(g)".into())]).collect();
        Usual { columns, further: Vec::new() }
    }

    /// That for which a bare name stands. Any other text is one already.
    pub fn expression<'t>(&'t self, text: &'t str) -> &'t str {
        self.find(text).unwrap_or(text)
    }

    fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    fn find(&self, name: &str) -> Option<&str> {
        let mut all = self.columns.iter().chain(&self.further);
        all.find(|(usual, _)| *usual == name).map(|(_, expression)| expression.as_str())
    }

    /// The columns of one `--show`: several if it is some of the bare names between commas.
    fn listed<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let names: Vec<_> = text.split(',').map(str::trim).collect();
        if names.iter().all(|name| self.has(name)) { names } else { vec![text] }
    }

    /// Those that are asked for, then the score unless it is among them, and in a figure the outcome.
    pub fn columns(&self, sweep: &Sweep, aim: Option<&Aim>, module: &Module) -> Result<Vec<Column>, Diagnostic> {
        let (format, shown) = (sweep.format, self.shown(sweep, module));
        if format == Format::Bfile && shown.len() > 1 {
            return Err(Diagnostic::error("a b-file has one number to a line").help("give one --show"));
        }
        if format.is_figure() && !Shape::is_matrix(sweep, shown.len()) {
            let help =
                "give just two --for and at most one --show, with no other source and no --where, --top or --tally";
            return Err(Diagnostic::error("a figure is a table of two parameters").help(help));
        }
        let is_usual = sweep.tally.is_none() && sweep.columns.is_empty();
        let is_shown = |score: &str| match is_usual {
            true if format == Format::Jsonl && self.has(score) => true,
            true => (self.columns.iter().filter(|(name, _)| format == Format::Jsonl || shown.contains(name)))
                .any(|(name, expression)| score == *name || score == expression),
            false => shown.iter().any(|shown| named(shown).1 == score),
        };
        // The first release gave `--by n` a column beside that of `--for n`, and its files are still to be resumed.
        let is_label = |score: &str| {
            (aim.is_some() || format == Format::Jsonl) && sweep.loops.iter().any(|(name, _)| name == score)
        };
        let score_flag = aim.map_or("by", |aim| aim.flag);
        let score = (sweep.by().filter(|_| format != Format::Bfile && score_flag != Aim::UNTIL))
            .filter(|score| !is_shown(score) && !is_label(score));

        let flag = if sweep.tally.is_some() { "tally" } else { "show" };
        let mut columns = Vec::from_iter(shown.iter().map(|text| self.column(flag, text)));
        if format == Format::Jsonl && is_usual {
            columns[0].key = Key::All;
        }
        columns.extend(score.map(|score| self.column(score_flag, score)));
        columns.extend(format.is_figure().then(|| self.column("show", "outcome")));
        Ok(columns)
    }

    fn shown<'s>(&self, sweep: &'s Sweep, module: &Module) -> Vec<&'s str> {
        let (is_misere, ruleset) = (sweep.misere.is_some(), module.ruleset.as_ref());
        match (&sweep.tally, sweep.format) {
            (Some(key), _) => vec![key],
            _ if !sweep.columns.is_empty() => sweep.columns.iter().flat_map(|text| self.listed(text)).collect(),
            (_, Format::Bfile) if is_misere => vec!["misere_nim_value(g)"],
            (_, Format::Bfile) if ruleset.is_some_and(|ruleset| ruleset.impartial) => vec!["nim_value(g)"],
            (_, Format::Bfile | Format::Jsonl) => vec!["value"],
            _ if Shape::is_matrix(sweep, 1) => vec!["value"],
            // A loopy value has no mean and no temperature.
            _ if !is_misere && ruleset.is_some_and(|ruleset| ruleset.loopy) => vec!["value", "outcome"],
            _ => self.columns.iter().map(|&(name, _)| name).collect(),
        }
    }

    fn column(&self, flag: &'static str, given: &str) -> Column {
        let (name, text) = named(given);
        let key = if name == text && self.has(name) { Key::Usual } else { Key::Own };
        Column { name: name.to_owned(), flag, text: text.to_owned(), key }
    }
}

/// The keys that some columns may give a row of JSON.
pub fn keys<'c>(columns: &'c [Column], sweep: &Sweep, module: &Module) -> Vec<&'c str> {
    let keys = columns.iter().flat_map(|column| match column.key {
        Key::All if sweep.misere.is_some() => misere::KEYS.to_vec(),
        Key::All if module.ruleset.as_ref().is_some_and(|it| it.loopy) => {
            [&json::VALUE_KEYS[..], &loopy::KEYS].concat()
        }
        Key::All => json::VALUE_KEYS.to_vec(),
        Key::Own | Key::Usual => vec![column.name.as_str()],
    });
    keys.collect()
}

/// The name of a column and its expression, from `NAME=EXPR` or just `EXPR`.
pub fn named(text: &str) -> (&str, &str) {
    match text.split_once('=') {
        Some((name, rest)) if is_name(name.trim()) && !rest.starts_with(['=', '>']) => (name.trim(), rest.trim()),
        _ => (text, text),
    }
}
