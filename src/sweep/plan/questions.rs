//! What is asked of each game: `--where`, `--show`, `--by` and `--tally`.

use std::mem::discriminant;

use cgtlang_lang::{Body, Compiler, Diagnostic, Program};
use cgtlang_runtime::rules::{Datum, Game, Term};
use cgtlang_runtime::values::Form;
use cgtlang_runtime::{Error, Result};

use super::columns::{Aim, Column, Usual, named};
use super::need::{Need, need};
use super::words::mentions;
use crate::Runtime;
use crate::print::Printer;
use crate::sweep::format::{Format, Key};
use crate::sweep::report::{Answer, Rank};
use crate::sweep::settings::Sweep;

pub struct Questions {
    filters: Vec<Body>,
    columns: Vec<(Column, Body)>,
    order: Order,
    until: Option<Body>,
    format: Format,
    printer: Printer,
    /// Whether any expression has `p`, the text of the position.
    reads_text: bool,
    only_of_value: bool,
    only_of_heat: bool,
}

enum Order {
    None,
    /// With the flag that gives it.
    By(&'static str, Body),
    /// By the only column, whatever it holds.
    Tally,
}

impl Questions {
    pub fn compile(
        sweep: &Sweep,
        aim: Option<&Aim>,
        usual: &Usual,
        columns: Vec<Column>,
        compiler: &mut Compiler,
    ) -> Result<Questions, Diagnostic> {
        let (format, by_flag) = (sweep.format, aim.map_or("by", |aim| aim.flag));
        let loops: Vec<&str> = sweep.loops.iter().map(|(name, _)| name.as_str()).collect();
        let own = ["g", "p", "b"].map(|name| if loops.contains(&name) { format!("_{name}") } else { name.to_owned() });
        let names: Vec<&str> = own.iter().map(String::as_str).chain(loops.iter().copied()).collect();
        let mut reads_text = false;
        let mut compile = |flag: &str, text: &str| {
            reads_text |= mentions(text, "p");
            let text = usual.expression(text);
            if sweep.misere.is_some() && mentions(text, "outcome") && !mentions(text, "misere_outcome") {
                log::warn!(
                    "in an expression, `outcome(g)` is that of normal play; for misère play, write `misere_outcome(g)`"
                );
            }
            compiler.expression(flag, text, &names).map_err(|fault| {
                let is_several = flag == "show" && compiler.expression(flag, &format!("({text})"), &names).is_ok();
                if is_several { fault.help("give each column a --show of its own") } else { fault }
            })
        };
        let columns = columns.into_iter().map(|column| compile(column.flag, &column.text).map(|body| (column, body)));
        let columns = columns.collect::<Result<Vec<_>, _>>()?;
        let filters = sweep.filters.iter().map(|text| compile("where", text)).collect::<Result<Vec<_>, _>>()?;
        let order = match sweep.by() {
            Some(by) => Order::By(by_flag, compile(by_flag, named(by).1)?),
            None if sweep.tally.is_some() => Order::Tally,
            None => Order::None,
        };
        let until = aim.and_then(|aim| aim.until.as_ref()).map(|text| compile(Aim::UNTIL, text)).transpose()?;

        let ranked = if let Order::By(_, body) = &order { Some(body) } else { None };
        let bodies = filters.iter().chain(columns.iter().map(|(_, body)| body)).chain(ranked);
        let most = bodies.map(|body| need(&body.expr)).fold(Need::Nothing, Need::with);
        let only_of_value = matches!(most, Need::Heat | Need::Value)
            && filters.first().is_none_or(|first| !matches!(need(&first.expr), Need::Nothing | Need::Outcome));
        let only_of_heat = most == Need::Heat;
        // Two values that are too long to print must not be counted as one.
        let printer =
            Printer { notation: sweep.notation, full: sweep.full || sweep.tally.is_some(), ..Printer::default() };
        Ok(Questions { filters, columns, order, until, format, printer, reads_text, only_of_value, only_of_heat })
    }

    /// Whether the value is needed in any case, and games of the same value have the same answer.
    pub fn are_only_of_value(&self) -> bool {
        self.only_of_value
    }

    /// The value of the game, or a simpler one that has the same answer.
    pub fn value(&self, runtime: &mut Runtime, game: &Game) -> Result<Form> {
        if self.only_of_heat { runtime.stand_in(game) } else { runtime.value(game) }
    }

    /// Nothing if `--where` turns the game down.
    pub fn answer(
        &self,
        runtime: &mut Runtime,
        program: &Program,
        game: &Game,
        loops: &[Datum],
    ) -> Result<Option<Answer>> {
        let variables = self.variables(game, loops);
        if self.first_unmet(runtime, program, &variables)?.is_some() {
            return Ok(None);
        }
        let answer = self.columns(runtime, program, &variables)?;
        let rank = self.rank(runtime, program, &variables)?.map(|(rank, _)| rank).or(answer.rank);
        Ok(Some(Answer { rank, ..answer }))
    }

    /// The game, its position and its board, and then the values of the `--for`s.
    pub fn variables(&self, game: &Game, loops: &[Datum]) -> Vec<Datum> {
        let text = if self.reads_text { position_text(game).as_str().into() } else { Datum::Nowhere };
        let board = game.as_position().and_then(|position| position.rules().board().cloned());
        [&[Datum::Game(game.clone()), text, board.map_or(Datum::Nowhere, Datum::Board)], loops].concat()
    }

    /// The place of the first `--where` that does not hold.
    pub fn first_unmet(&self, runtime: &mut Runtime, program: &Program, variables: &[Datum]) -> Result<Option<usize>> {
        for (place, filter) in self.filters.iter().enumerate() {
            match settled(runtime, program, filter, variables)? {
                Datum::Boolean(true) => {}
                Datum::Boolean(false) => return Ok(Some(place)),
                other => return Err(misfit(filter, "--where needs true or false", &other).into()),
            }
        }
        Ok(None)
    }

    /// It has a rank only in a tally.
    pub fn columns(&self, runtime: &mut Runtime, program: &Program, variables: &[Datum]) -> Result<Answer> {
        let mut answer = Answer::default();
        for (Column { name, key, .. }, body) in &self.columns {
            let datum = settled(runtime, program, body, variables)
                .map_err(|error| if *key == Key::Own { error } else { outside(body, error) })?;
            if matches!(datum, Datum::Function(_)) {
                let help = "give the function its arguments, as in `temperature(g)`";
                return Err(misfit(body, "a column needs a result", &datum).help(help).into());
            }
            if self.format == Format::Bfile && !datum.to_rational().is_some_and(|number| number.is_integer()) {
                let help = "give one with --show, such as 'nim_value(g)' or 'birthday(g)'";
                return Err(misfit(body, "a b-file holds whole numbers", &datum).help(help).into());
            }
            answer.cells.push(self.format.result(runtime, name, *key, &datum, &self.printer)?);
            if matches!(self.order, Order::Tally) {
                answer.rank = Rank::of(&datum);
            }
        }
        Ok(answer)
    }

    /// The result of `--by`, or the score of a hunt.
    pub fn rank(&self, runtime: &mut Runtime, program: &Program, variables: &[Datum]) -> Result<Option<(Rank, Datum)>> {
        let Order::By(flag, body) = &self.order else { return Ok(None) };
        let datum = settled(runtime, program, body, variables)?;
        if *flag == Aim::UNTIL && !matches!(datum, Datum::Boolean(_)) {
            return Err(misfit(body, "--until needs true or false", &datum).into());
        }
        let help = "games have no order from first to last; try `temperature(g)` or `mean(g)`";
        let refuse =
            || misfit(body, &format!("--{flag} needs a number, a string or a list of them"), &datum).help(help);
        Ok(Some((Rank::of(&datum).ok_or_else(refuse)?, datum)))
    }

    /// The result of `--until` beside an objective: true, false, or something of the same kind as the `score`.
    pub fn until(
        &self,
        runtime: &mut Runtime,
        program: &Program,
        variables: &[Datum],
        score: &Rank,
    ) -> Result<Option<Rank>> {
        let Some(body) = &self.until else { return Ok(None) };
        let datum = settled(runtime, program, body, variables)?;
        let fits = |rank: &Rank| matches!(rank, Rank::Boolean(_)) || discriminant(rank) == discriminant(score);
        let help = "give a result that the objective can have, or a condition such as 'g == *3'";
        let refuse = || misfit(body, "--until needs a score to reach, or true or false", &datum).help(help);
        Ok(Some(Rank::of(&datum).filter(fits).ok_or_else(refuse)?))
    }
}

fn settled(runtime: &mut Runtime, program: &Program, body: &Body, variables: &[Datum]) -> Result<Datum> {
    let datum = runtime.evaluate(program, body, variables)?;
    runtime.settle(&datum)
}

/// The user has not written the expression of a usual column, so an error does not point into it.
fn outside(body: &Body, mut error: Error) -> Error {
    if let Error::Invalid(fault) = &mut error {
        fault.labels.retain(|(span, _)| span.source != body.expr.span.source);
    }
    error
}

/// The positions of a sum, as they can be read back.
pub fn position_text(game: &Game) -> String {
    if let Some(position) = game.as_position() {
        return position.text();
    }
    let positions = game.summands().filter_map(|summand| match &summand.term {
        Term::Position(position) => Some(position.text()),
        Term::Value(_) | Term::Loopy(_) => None,
    });
    positions.collect::<Vec<_>>().join(" + ")
}

fn misfit(body: &Body, wanted: &str, found: &Datum) -> Diagnostic {
    Diagnostic::error(format!("{wanted}, but this is {}", found.kind())).at(body.expr.span, "here")
}
