//! A misère quotient, and play by it.

use cgtlang_lang::abridged;
use cgtlang_runtime::Result;
use cgtlang_runtime::engine::Periodic;
use cgtlang_runtime::rules::Game;
use cgtlang_text::{STRONG, Sheet, counted, grouped, paint};
use serde_json::{Value, json};

use super::{Printer, json, solution, style};
use crate::misere::{Games, Quotient};
use crate::{Outcome, Player, Runtime};

const LINE: usize = 88;

pub fn object(quotient: &Quotient) -> Value {
    let (p_portion, elements) = (quotient.p_elements(), quotient.elements());
    let periodic = quotient.verified.periodic.as_ref();
    let verified = match quotient.games {
        _ if periodic.is_some() => "all heaps".to_owned(),
        Games::Heaps(count) => format!("heaps up to {}", count - 1),
        Games::Listed(_) => "listed games".to_owned(),
    };
    let period = periodic.map(|Periodic { code, period, .. }| {
        json!({ "period": period.period, "preperiod": period.preperiod, "octal_code": code.to_string() })
    });
    json!({
        "order": quotient.order(),
        "p_portion": p_portion.len(),
        "generators": quotient.generators(),
        "relations": quotient.relations(),
        "p_elements": p_portion,
        "elements": elements,
        "verified": verified,
        "period": period,
    })
}

pub fn sheet(quotient: &Quotient) -> Sheet {
    let (p_portion, mut elements) = (quotient.p_elements(), quotient.elements());
    let relations: Vec<String> = quotient.relations().iter().map(|(long, short)| format!("{long} = {short}")).collect();
    let mut sheet = Sheet::default();
    sheet
        .row("order", paint(STRONG, grouped(quotient.order() as u64)))
        .row("generators", listed(&quotient.generators()))
        .row("relations", listed(&relations))
        .row("P-portion", format!("{}:\n{}", counted(p_portion.len(), "element"), listed(&p_portion)));
    match (&quotient.games, &quotient.verified.periodic) {
        (Games::Listed(games), _) => {
            let widest = elements.iter().map(String::len).max().unwrap_or(0);
            let lines =
                games.iter().zip(&elements).map(|(game, it)| format!("{it:widest$}  {}", abridged(game, 2 * LINE)));
            let scope = format!("for all sums of {} and of their followers", counted(games.len(), "game"));
            sheet.row("games", lines.collect::<Vec<_>>().join("\n")).row("verified", scope)
        }
        (Games::Heaps(count), None) => {
            let scope = format!("for all sums of heaps up to {}", grouped(*count as u64 - 1));
            sheet.row("heaps", heaps(&elements, 10)).row("verified", scope)
        }
        (Games::Heaps(_), Some(Periodic { code, period, .. })) => {
            let row = if (6..=12).contains(&period.period) { period.period } else { 10 };
            elements.truncate(period.preperiod + period.period);
            let scope = format!("for all sums of all heaps, by the periodicity theorem for the octal game {code}");
            sheet
                .row("heaps", heaps(&elements, row))
                .row("period", format!("{}, from heap {} on", period.period, period.preperiod))
                .row("verified", scope)
        }
    };
    sheet
}

/// The quotient, and then the element of a sum, who wins it, and how.
pub fn with_sum(runtime: &mut Runtime, quotient: &Quotient, game: &Game, printer: &Printer) -> Result<String> {
    let (verified, monoid) = (&quotient.verified, &quotient.verified.quotient.monoid);
    let element = runtime.element(verified, game)?;
    let (name, outcome) = (monoid.name(element), monoid.outcome(element));
    let moves =
        if outcome == Outcome::Next { runtime.moves_by_quotient(verified, game, Player::Left)? } else { vec![] };
    let moves: Vec<_> = moves.into_iter().filter_map(|(played, wins)| wins.then_some(played)).collect();
    if printer.is_json() {
        let moves = moves.iter().map(|played| json::played(&mut runtime.store, played, json!({}), printer));
        let mut object = object(quotient);
        object["sum"] =
            json!({ "element": name, "outcome": outcome.letter(), "moves": moves.collect::<Result<Vec<_>>>()? });
        return Ok(object.to_string());
    }
    let mut play = Sheet::default();
    play.row("the sum", name).row("outcome", style::outcome(outcome));
    if !moves.is_empty() {
        let lines = solution::lines(runtime, game, &moves, Player::Left, printer)?;
        play.row("won with", format!("{}:{lines}", counted(moves.len(), "move")));
    }
    Ok(format!("{}\n{play}", sheet(quotient)))
}

/// Between commas, in as many lines as they need.
fn listed(items: &[String]) -> String {
    let (mut text, mut line) = (String::from(if items.is_empty() { "none" } else { "" }), 0);
    for item in items {
        if line > 0 {
            let is_full = line + item.len() > LINE;
            text += if is_full { ",\n" } else { ", " };
            line = if is_full { 0 } else { line + 2 };
        }
        text += item;
        line += item.len();
    }
    text
}

/// So many to a row, each row after the size of its first heap.
fn heaps(elements: &[String], row: usize) -> String {
    let widths = (0..row).map(|column| elements.iter().skip(column).step_by(row).map(String::len).max().unwrap_or(0));
    let (widths, digits) = (widths.collect::<Vec<_>>(), elements.len().to_string().len());
    let lines = elements.chunks(row).zip((0..).step_by(row)).map(|(elements, first): (_, usize)| {
        let cells: String =
            elements.iter().zip(&widths).map(|(element, &width)| format!("  {element:width$}")).collect();
        format!("{first:>digits$}:{}", cells.trim_end())
    });
    lines.collect::<Vec<_>>().join("\n")
}
