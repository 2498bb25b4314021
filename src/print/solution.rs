//! Who wins, and with which moves.

use cgtlang_runtime::Result;
use cgtlang_runtime::rules::{Game, SumMove, Term};
use cgtlang_runtime::values::Store;
use cgtlang_text::{Sheet, counted, padded, paint};
use serde_json::{Value, json};

use super::sketch::brief_value;
use super::{Printer, Wording, board, json, loopy, style};
use crate::{Convention, Notation, Outcome, Player, Runtime};

pub fn report(
    runtime: &mut Runtime,
    game: &Game,
    convention: Convention,
    with_moves: bool,
    printer: &Printer,
) -> Result<String> {
    if convention == Convention::Normal && runtime.can_loop(game)? {
        return loopy::solution(runtime, game, with_moves, printer);
    }
    let outcome = runtime.outcome(game, convention)?;
    let mut winners = [None, None];
    for player in Player::BOTH.into_iter().filter(|_| with_moves) {
        winners[player.index()] = Some(runtime.winning_moves(game, player, convention)?);
    }
    if printer.is_json() {
        return Ok(object(runtime, outcome, &winners, printer)?.to_string());
    }
    let mut sheet = Sheet::default();
    sheet.row(if convention == Convention::Misere { "misère outcome" } else { "outcome" }, style::outcome(outcome));
    for (player, winners) in Player::BOTH.into_iter().zip(&winners) {
        let verdict = match winners.as_deref() {
            _ if !outcome.wins_first(player) => "loses".to_owned(),
            None => "wins".to_owned(),
            Some([]) => "wins, having no move".to_owned(),
            Some(moves) => {
                format!("wins, with {}:{}", counted(moves.len(), "move"), lines(runtime, game, moves, player, printer)?)
            }
        };
        sheet.row(format!("{player} first"), verdict);
    }
    Ok(format!("{}{sheet}", board::summands(runtime, game, printer.notation, false)?))
}

fn object(
    runtime: &mut Runtime,
    outcome: Outcome,
    winners: &[Option<Vec<SumMove>>; 2],
    printer: &Printer,
) -> Result<Value> {
    let [left, right] = Player::BOTH.map(|player| if outcome.wins_first(player) { "win" } else { "loss" });
    let mut object = json!({ "outcome": outcome.letter(), "left_first": left, "right_first": right });
    for (key, moves) in ["left_moves", "right_moves"].into_iter().zip(winners) {
        let Some(moves) = moves else { continue };
        let entry = |played| json::played(&mut runtime.store, played, json!({}), printer);
        object[key] = moves.iter().map(entry).collect::<Result<_>>()?;
    }
    Ok(object)
}

/// A line for each move, each after a line end, with what the moves on boards leave in one column.
pub fn lines(
    runtime: &mut Runtime,
    game: &Game,
    moves: &[SumMove],
    player: Player,
    printer: &Printer,
) -> Result<String> {
    let name = |played| Ok(Wording::of(&mut runtime.store, game, played, printer.notation)?.name);
    let names = moves.iter().map(name).collect::<Result<Vec<_>>>()?;
    let width = names.iter().map(|name| cgtlang_text::width(name)).max().unwrap_or(0);
    let line = |(name, played): (&String, &SumMove)| {
        Ok(match leaves(&mut runtime.store, played, printer.notation)? {
            Some(leaves) => format!("\n  {}  leaves {leaves}", paint(style::of(player), padded(name, width))),
            None => format!("\n  {}", paint(style::of(player), name)),
        })
    };
    names.iter().zip(moves).map(line).collect()
}

/// The positions that a move leaves, as they can be typed, and its points; unless its name says what it changes.
fn leaves(store: &mut Store, played: &SumMove, notation: Notation) -> Result<Option<String>> {
    if !played.labelled.as_ref().is_some_and(|it| it.name().is_some() || it.rules.board().is_some()) {
        return Ok(None);
    }
    let summands = played.leaves.summands().map(|summand| {
        let Term::Position(position) = &summand.term else { return brief_value(store, summand, notation) };
        let vars: String = position.vars().map(|(name, value)| format!(", {name} = {value}")).collect();
        Ok(format!("{}{position}{vars}", if summand.negated { "minus " } else { "" }))
    });
    let summands = summands.collect::<Result<Vec<_>>>()?;
    Ok(Some(if summands.is_empty() { "nothing".to_owned() } else { summands.join(" + ") }))
}
