//! `--for NAME=LIST`.

use std::mem;
use std::ops::RangeInclusive;

use cgtlang_lang::{Body, Compiler, Diagnostic, Expr, ExprKind, Program};
use cgtlang_runtime::Result;
use cgtlang_runtime::families::Family;
use cgtlang_runtime::rules::Datum;
use cgtlang_text::grouped;

use super::columns::USUAL;
use super::words::is_name;
use crate::Runtime;

const MOST_CHOICES: usize = 100_000;

/// From the outermost in. A list may use the names before its own.
pub struct Loops(Vec<Loop>);

struct Loop {
    name: String,
    list: List,
}

enum List {
    /// Its two ends. It is never built, so it may be of any length.
    Range([Body; 2]),
    /// With its size. Its members are made one at a time.
    Family(Family, Body),
    Other(Body),
}

/// The elements of a list, which has some, by their places.
pub enum Choices {
    Range(RangeInclusive<i64>),
    Listed(Vec<Datum>),
}

enum Items {
    Range(RangeInclusive<i64>),
    Other(Box<dyn Iterator<Item = Datum> + Send>),
}

/// Where each loop stands.
#[derive(Default)]
pub struct Odometer {
    remaining: Vec<Items>,
    values: Vec<Datum>,
    has_begun: bool,
}

impl Loops {
    pub fn compile(given: &[(String, String)], compiler: &mut Compiler) -> Result<Loops, Diagnostic> {
        let (mut loops, mut names) = (Vec::new(), Vec::new());
        for (name, text) in given {
            if !is_name(name)
                || ["g", "position", "graph"].contains(&&**name)
                || USUAL.contains(&&**name)
                || names.contains(&&**name)
            {
                let help = "each needs a word of its own, which is not `g` or the name of a column";
                return Err(Diagnostic::error(format!("`{name}` cannot be the name of this --for")).help(help));
            }
            let is_digits = |part: &str| part.trim().parse::<u64>().is_ok();
            if let Some((from, to)) =
                text.split_once(['-', '–', ':']).filter(|(from, to)| is_digits(from) && is_digits(to))
            {
                let help = format!("a range is written {name}={}..{}", from.trim(), to.trim());
                return Err(Diagnostic::error(format!("`{text}` is not a list to go through")).help(help));
            }
            let source = format!("for {name}");
            let body = compiler.expression(&source, text, &names);
            let body =
                body.or_else(|fault| compiler.expression(&source, &format!("[{text}]"), &names).map_err(|_| fault))?;
            loops.push(Loop { name: name.clone(), list: List::new(body) });
            names.push(name.as_str());
        }
        Ok(Loops(loops))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|each| each.name.as_str())
    }

    /// For a hunt, in which no list depends on another.
    pub fn choices(&self, runtime: &mut Runtime, program: &Program) -> Result<Vec<Choices>> {
        let (mut lists, mut firsts) = (Vec::new(), Vec::new());
        for Loop { name, list } in &self.0 {
            let choices = match list.items(runtime, program, &firsts)? {
                Items::Range(range) if !range.is_empty() => Choices::Range(range),
                items => {
                    let items = items.take(MOST_CHOICES + 1).map(|item| runtime.meter().tick().map(|()| item));
                    Choices::Listed(items.collect::<Result<_, _>>()?)
                }
            };
            if matches!(&choices, Choices::Listed(items) if !(1..=MOST_CHOICES).contains(&items.len())) {
                let message = format!("a hunt needs from 1 to {} elements in --for {name}", grouped(MOST_CHOICES));
                let help = "a range may be longer, and --tree N and --graph N list nothing";
                return Err(Diagnostic::error(message).help(help).into());
            }
            firsts.push(choices.get(0));
            lists.push(choices);
        }
        Ok(lists)
    }
}

impl Choices {
    /// The place of the last.
    pub fn last(&self) -> u64 {
        match self {
            Choices::Range(range) => range.end().abs_diff(*range.start()),
            Choices::Listed(items) => items.len() as u64 - 1,
        }
    }

    pub fn get(&self, place: u64) -> Datum {
        match self {
            Choices::Range(range) => Datum::Integer(range.start().saturating_add_unsigned(place)),
            Choices::Listed(items) => items[place as usize].clone(),
        }
    }
}

impl Iterator for Items {
    type Item = Datum;

    fn next(&mut self) -> Option<Datum> {
        match self {
            Items::Range(range) => range.next().map(Datum::Integer),
            Items::Other(items) => items.next(),
        }
    }
}

impl List {
    fn new(mut body: Body) -> List {
        let frame = body.frame;
        if let ExprKind::Builtin(builtin, arguments) = &mut body.expr.kind
            && let Some(family) = Family::of(*builtin)
        {
            return List::Family(family, Body { frame, expr: arguments.remove(0) });
        }
        let ExprKind::Range(from, to) = &mut body.expr.kind else { return List::Other(body) };
        let take = |end: &mut Expr| Expr { kind: mem::replace(&mut end.kind, ExprKind::Integer(0)), ..*end };
        List::Range([from, to].map(|end| Body { frame, expr: take(end) }))
    }

    fn items(&self, runtime: &mut Runtime, program: &Program, outer: &[Datum]) -> Result<Items> {
        let mut evaluate = |body| runtime.evaluate(program, body, outer).and_then(|datum| runtime.settle(&datum));
        match self {
            List::Range(ends) => {
                let [from, to]: [Result<i64>; 2] = ends.each_ref().map(|end| match evaluate(end)? {
                    Datum::Integer(integer) => Ok(integer),
                    other => {
                        let message =
                            format!("expected a whole number of up to 18 digits, but this is {}", other.brief());
                        Err(Diagnostic::error(message).at(end.expr.span, "an end of a range").into())
                    }
                });
                Ok(Items::Range(from?..=to?))
            }
            List::Family(family, size) => {
                Ok(Items::Other(family.members(&evaluate(size)?).map_err(|fault| fault.at(size.expr.span))?))
            }
            List::Other(body) => match evaluate(body)? {
                // A value belongs to one engine, and each job has its own.
                list if list.holds_game() || list.holds_function() => {
                    let error = Diagnostic::error("--for cannot go through games or functions");
                    let help = "go through strings, and turn them into games with `value`";
                    Err(error.at(body.expr.span, "this holds one").help(help).into())
                }
                Datum::List(items) | Datum::Tuple(items) => {
                    Ok(Items::Other(Box::new((0..items.len()).map(move |at| items[at].clone()))))
                }
                only => Ok(Items::Other(Box::new([only].into_iter()))),
            },
        }
    }
}

impl Odometer {
    /// The next value for each name. Without loops, there is one round.
    pub fn next(&mut self, loops: &Loops, runtime: &mut Runtime, program: &Program) -> Result<Option<Vec<Datum>>> {
        let mut must_move = mem::replace(&mut self.has_begun, true);
        loop {
            runtime.meter().tick()?;
            if must_move {
                let Some(innermost) = self.remaining.last_mut() else { return Ok(None) };
                let value = innermost.next();
                self.values.truncate(self.remaining.len() - 1);
                must_move = value.is_none();
                match value {
                    Some(value) => self.values.push(value),
                    None => drop(self.remaining.pop()),
                }
            } else if let Some(inner) = loops.0.get(self.remaining.len()) {
                self.remaining.push(inner.list.items(runtime, program, &self.values)?);
                must_move = true;
            } else {
                return Ok(Some(self.values.clone()));
            }
        }
    }
}
