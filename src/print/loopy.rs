//! The values and the outcomes of games that can loop.

use cgtlang_runtime::Result;
use cgtlang_runtime::loopy::{Calculator, Loopy};
use cgtlang_runtime::rules::{Game, SumMove};
use cgtlang_runtime::values::TEXT_LIMIT;
use cgtlang_text::{STRONG, Sheet, counted, grouped, paint};
use serde_json::{Value, json};

use super::board::count_moves;
use super::evaluation::for_both;
use super::solution::lines;
use super::{Printer, board, json, style};
use crate::{LoopyNimValue, LoopyOutcome, Notation, Player, Prospect, Runtime, Verdict};

/// Those that a loopy value has in JSON, beside the keys of a short one.
pub const KEYS: [&str; 6] = ["kind", "onside", "offside", "left_first", "right_first", "loopy_nim_value"];

pub fn evaluation(runtime: &mut Runtime, game: &Game, value: Loopy, printer: &Printer) -> Result<String> {
    if printer.is_json() {
        return Ok(object(&mut runtime.calculator(), value, printer)?.to_string());
    }
    let drawn = board::sum(runtime, game, printer.notation)?;
    let (grundy, mut calculator) = (runtime.impartial_grundy(game)?, runtime.calculator());
    let text = calculator.show(value, printer.notation, printer.full)?;
    let hint = if text.starts_with('<') { "; --full prints it" } else { "" };
    let mut sheet = Sheet::default();
    sheet.row("value", paint(STRONG, text) + hint).row("kind", kind(&mut calculator, value)?);
    sheet.row("outcome", outcome(calculator.outcome(value)?));
    if let [Some(left), Some(right)] = stops(&mut calculator, value, printer.notation)? {
        sheet.row("stops", for_both([left, right]));
    }
    if let Some(grundy) = grundy {
        sheet.row("nim-value", grundy);
    }
    if game.has_known_moves() {
        let moves = [count_moves(runtime, game, Player::Left)?, count_moves(runtime, game, Player::Right)?];
        sheet.row("moves", for_both(moves.map(grouped)));
    }
    Ok(format!("{drawn}{sheet}"))
}

pub fn kind(calculator: &mut Calculator, value: Loopy) -> Result<String> {
    let meaning = match (calculator.is_stopper(value)?, calculator.is_canonical(value)) {
        (true, _) => "loopy, but alternating play always ends",
        (false, true) => "play can go on for ever, so it is written onside & offside",
        (false, false) => "it has no canonical form, so an equal game may be written otherwise",
    };
    Ok(format!("{}: {meaning}", calculator.kind(value)?))
}

/// Who wins or draws, in words and by name.
pub fn outcome(outcome: LoopyOutcome) -> String {
    outcome.decisive().map_or_else(|| format!("{} ({outcome})", outcome.in_words()), style::outcome)
}

pub fn stops(calculator: &mut Calculator, value: Loopy, notation: Notation) -> Result<[Option<String>; 2]> {
    let mut stop = |player| calculator.stop(value, player)?.map(|it| calculator.show(it, notation, true)).transpose();
    Ok([stop(Player::Left)?, stop(Player::Right)?])
}

/// A value and its facts. It has the keys of a short value, with nothing for those that it lacks, and then its own.
pub fn object(calculator: &mut Calculator, value: Loopy, printer: &Printer) -> Result<Value> {
    if let Some(form) = calculator.as_short(value) {
        return json::value(calculator.store, form, printer);
    }
    let text = |calculator: &mut Calculator, value, notation| match printer.full {
        true => calculator.show(value, notation, true).map(Some),
        false => calculator.text(value, notation, TEXT_LIMIT),
    };
    let ([left_stop, right_stop], outcome) = (stops(calculator, value, Notation::Ascii)?, calculator.outcome(value)?);
    let mut object = json!({
        "value": text(calculator, value, printer.notation)?,
        "form": text(calculator, value, Notation::Plain)?,
        "outcome": outcome.name(),
        "left_stop": left_stop,
        "right_stop": right_stop,
        "mean": null,
        "temperature": null,
        "kind": calculator.kind(value)?,
    });
    for (key, favoured) in ["onside", "offside"].into_iter().zip(Player::BOTH) {
        let side = calculator.side(value, favoured)?;
        object[key] = side.map(|side| text(calculator, side, printer.notation)).transpose()?.flatten().into();
    }
    add_results(&mut object, outcome, calculator.grundy(value)?);
    Ok(object)
}

fn add_results(object: &mut Value, outcome: LoopyOutcome, grundy: Option<LoopyNimValue>) {
    for (key, player) in ["left_first", "right_first"].into_iter().zip(Player::BOTH) {
        object[key] = outcome.moving_first(player).word().into();
    }
    object["loopy_nim_value"] = match grundy {
        Some(LoopyNimValue::Finite(heap)) => heap.into(),
        Some(LoopyNimValue::Infinite(exits)) => exits.into_iter().collect(),
        None => Value::Null,
    };
}

/// A player's moves that do not lose.
#[derive(Default)]
struct Sound {
    winning: Vec<SumMove>,
    waiting: Vec<SumMove>,
    drawing: Vec<SumMove>,
}

impl Sound {
    fn of(runtime: &mut Runtime, game: &Game, player: Player) -> Result<Sound> {
        let (moves, mut sound) = (runtime.sum_moves(game, player)?, Sound::default());
        for (prospect, played) in runtime.prospects(game, player, &moves)?.into_iter().zip(moves) {
            match prospect {
                Prospect::Wins => sound.winning.push(played),
                Prospect::Waits => sound.waiting.push(played),
                Prospect::Draws => sound.drawing.push(played),
                Prospect::Loses => {}
            }
        }
        Ok(sound)
    }

    /// Those that get the player what is to be had.
    fn best(&self) -> &[SumMove] {
        if self.winning.is_empty() { &self.drawing } else { &self.winning }
    }
}

pub fn solution(runtime: &mut Runtime, game: &Game, with_moves: bool, printer: &Printer) -> Result<String> {
    let (result, grundy) = (runtime.loopy_outcome(game)?, runtime.impartial_grundy(game)?);
    let mut moves = [None, None];
    for player in Player::BOTH.into_iter().filter(|_| with_moves) {
        moves[player.index()] = Some(Sound::of(runtime, game, player)?);
    }
    if printer.is_json() {
        let mut object = json!({ "outcome": result.name() });
        add_results(&mut object, result, grundy);
        for (name, sound) in ["left", "right"].into_iter().zip(&moves) {
            let Some(sound) = sound else { continue };
            for (key, moves) in [("moves", sound.best()), ("waiting_moves", &sound.waiting)] {
                let entry = |played| json::played(&mut runtime.store, played, json!({}), printer);
                object[format!("{name}_{key}")] = moves.iter().map(entry).collect::<Result<_>>()?;
            }
        }
        return Ok(object.to_string());
    }
    let mut sheet = Sheet::default();
    sheet.row("outcome", outcome(result));
    for (player, sound) in Player::BOTH.into_iter().zip(&moves) {
        let mut text = match result.moving_first(player) {
            Verdict::Win => "wins",
            Verdict::Draw => "draws",
            Verdict::Loss => "loses",
        }
        .to_owned();
        if let Some(sound) = sound {
            let mut listed = |moves: &[SumMove], before: &str, after: &str| -> Result<String> {
                let (count, lines) = (counted(moves.len(), "move"), lines(runtime, game, moves, player, printer)?);
                Ok(if moves.is_empty() { String::new() } else { format!("{before} {count}{after}:{lines}") })
            };
            text += &listed(sound.best(), ", with", "")?;
            text += &listed(&sound.waiting, "\nand keeps the win with", " more, but gets no nearer")?;
        }
        sheet.row(format!("{player} first"), text);
    }
    if let Some(grundy) = grundy {
        sheet.row("nim-value", grundy);
    }
    Ok(format!("{}{sheet}", board::summands(runtime, game, printer.notation, false)?))
}
