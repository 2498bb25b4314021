//! The explanation of a game that can loop, for a person and as JSON.

use cgtlang_runtime::Result;
use cgtlang_runtime::engine::explain::{LoopyExplanation, LoopyOption, Standing, Tree};
use cgtlang_runtime::loopy::Loopy;
use cgtlang_text::{Block, STRONG, Sheet, counted, paint};
use serde_json::Value;

use super::options::{Entry, listing, reference};
use super::{chapters, option_name, regions};
use crate::print::{Printer, Wording, json, loopy, sketch};
use crate::{Notation, Player, Prospect, Runtime};

pub fn text(runtime: &mut Runtime, tree: &Tree<LoopyExplanation>, width: usize, printer: &Printer) -> Result<String> {
    let notation = printer.notation;
    chapters(runtime, tree, notation, |runtime, explanation| {
        let mut writer = Writer { runtime, tree, explanation, width, notation };
        let mut text = writer.regions()?;
        for player in Player::BOTH {
            text += &writer.side(player)?;
        }
        let mut sheet = Sheet::default();
        for (name, text) in writer.conclusion(if printer.full { usize::MAX } else { 400 })? {
            sheet.row(name, text);
        }
        Ok(text + &sheet.to_string())
    })
}

/// Writes about one game.
pub(super) struct Writer<'a> {
    pub runtime: &'a mut Runtime,
    pub tree: &'a Tree<LoopyExplanation>,
    pub explanation: &'a LoopyExplanation,
    pub width: usize,
    pub notation: Notation,
}

impl Writer<'_> {
    pub fn brief(&mut self, value: Loopy) -> Result<String> {
        sketch::brief_loopy(&mut self.runtime.calculator(), value, self.notation)
    }

    fn regions(&mut self) -> Result<String> {
        let LoopyExplanation { game, value, .. } = self.explanation;
        let regions = self.runtime.loopy_regions(game)?;
        if regions.len() < 2 {
            return Ok(String::new());
        }
        let terms = regions.iter().take(self.width).map(|region| self.brief(region.value)).collect::<Result<_>>()?;
        Ok(regions::addition(game, &regions, terms, &self.brief(*value)?))
    }

    fn side(&mut self, player: Player) -> Result<String> {
        let (explanation, mut entries) = (self.explanation, Vec::new());
        for index in explanation.foremost(player, self.width) {
            let after = explanation.game.after(&explanation.options(player)[index].played);
            let picture = sketch::sketch(&mut self.runtime.store, &after, self.notation)?;
            let remarks = Block(self.remarks(player, index, &reference(self.tree, &after))?);
            entries.push(Entry { index, picture, remarks });
        }
        let rest =
            self.unlisted(player).map(|rest| format!("  Not shown without --all: {rest}.\n\n")).unwrap_or_default();
        Ok(listing(player, explanation.options(player).len(), entries) + &rest)
    }

    pub fn unlisted(&self, player: Player) -> Option<String> {
        let rest = self.explanation.options(player).len().saturating_sub(self.width);
        (rest > 0).then(|| format!("{} no better than these", counted(rest, "move")))
    }

    /// The move, what comes of it, and how it compares. `reference` says where it is explained in turn.
    pub fn remarks(&mut self, player: Player, index: usize, reference: &str) -> Result<Vec<String>> {
        let (explanation, opponent) = (self.explanation, player.opponent());
        let LoopyOption { played, value, prospect, standing } = &explanation.options(player)[index];
        let phrase = Wording::of(&mut self.runtime.store, &explanation.game, played, self.notation)?.phrase;
        let mut lines =
            vec![format!("{player} plays {phrase}, leaving {}{reference}", paint(STRONG, self.brief(*value)?))];
        lines.push(match prospect {
            Prospect::Wins => format!("it wins: {opponent} can neither win nor keep the game going"),
            Prospect::Waits => "it keeps the win, but gets no nearer: such moves can go round for ever".to_owned(),
            Prospect::Draws => "it draws: after it, neither player can force a win".to_owned(),
            Prospect::Loses => format!("it loses: {opponent} can then force a win"),
        });
        lines.extend(match *standing {
            Standing::Unbeaten => None,
            Standing::Repeats(first) => Some(format!("equal in value to {}", option_name(player, first))),
            Standing::Dominated(better) => Some(format!("dominated in value by {}", option_name(player, better))),
            Standing::Reversed(through) => Some(format!(
                "reversible: {opponent} can answer with a move to {}, at least as good for {opponent} as the game",
                self.brief(through)?
            )),
        });
        Ok(lines)
    }

    /// Named facts, with a value of at most so many characters.
    pub fn conclusion(&mut self, longest: usize) -> Result<Vec<(&'static str, String)>> {
        let LoopyExplanation { game, value, outcome, .. } = self.explanation;
        let mut sides = [Vec::new(), Vec::new()];
        for (player, side) in Player::BOTH.into_iter().zip(&mut sides) {
            let options = self.explanation.options(player);
            for option in options.iter().take(self.width) {
                side.push(self.brief(option.value)?);
            }
            side.extend((options.len() > self.width).then(|| "...".to_owned()));
        }
        let mut rows = vec![("options", format!("{{{} | {}}}", sides[0].join(", "), sides[1].join(", ")))];
        let (notation, grundy) = (self.notation, self.runtime.impartial_grundy(game)?);
        let mut calculator = self.runtime.calculator();
        let text = match longest {
            usize::MAX => calculator.show(*value, notation, true)?,
            _ => calculator.text(*value, notation, longest)?.unwrap_or("long; --full prints it".into()),
        };
        rows.push(("value", paint(STRONG, text)));
        if calculator.as_short(*value).is_none() {
            rows.push(("kind", loopy::kind(&mut calculator, *value)?));
        }
        rows.extend(grundy.map(|grundy| ("nim-value", grundy.to_string())));
        rows.push(("outcome", loopy::outcome(*outcome)));
        Ok(rows)
    }
}

pub fn prospect_name(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Wins => "wins",
        Prospect::Waits => "waits",
        Prospect::Draws => "draws",
        Prospect::Loses => "loses",
    }
}

/// The root's object, with those of the other games under `deeper`.
pub fn json(runtime: &mut Runtime, tree: &Tree<LoopyExplanation>, printer: &Printer) -> Result<Value> {
    let mut objects = tree.explanations().map(|explanation| object(runtime, tree, explanation, printer));
    let mut root = objects.next().unwrap_or(Ok(Value::Null))?;
    root["deeper"] = objects.collect::<Result<_>>()?;
    root["cut"] = tree.is_cut().into();
    Ok(root)
}

fn object(
    runtime: &mut Runtime,
    tree: &Tree<LoopyExplanation>,
    explanation: &LoopyExplanation,
    printer: &Printer,
) -> Result<Value> {
    let worth = |runtime: &mut Runtime, value| loopy::object(&mut runtime.calculator(), value, printer);
    let (game, mut object) = (&explanation.game, worth(runtime, explanation.value)?);
    object["summands"] = json::game(&mut runtime.store, game, printer)?;
    let regions = runtime.loopy_regions(game)?.into_iter();
    object["regions"] =
        regions.map(|it| Ok(super::json::region(game, &it, worth(runtime, it.value)?))).collect::<Result<_>>()?;
    for (key, player) in ["left_options", "right_options"].into_iter().zip(Player::BOTH) {
        let mut options = Vec::new();
        for LoopyOption { played, value, prospect, standing } in explanation.options(player) {
            let entry = worth(runtime, *value)?;
            let mut entry = json::played(&mut runtime.store, played, entry, printer)?;
            (entry["wins"], entry["prospect"]) =
                ((*prospect == Prospect::Wins).into(), prospect_name(*prospect).into());
            entry["explained_in"] = tree.find(&game.after(played)).map(|index| index as i64 - 1).into();
            match *standing {
                Standing::Unbeaten => entry["fate"] = "kept".into(),
                Standing::Repeats(first) => (entry["fate"], entry["equals"]) = ("equal".into(), first.into()),
                Standing::Dominated(by) => (entry["fate"], entry["dominated_by"]) = ("dominated".into(), by.into()),
                Standing::Reversed(to) => {
                    (entry["fate"], entry["through"]) = ("reversible".into(), worth(runtime, to)?)
                }
            }
            options.push(entry);
        }
        object[key] = options.into();
    }
    object["simplicity"] = Value::Null;
    Ok(object)
}
