//! A game's value in words, and its regions.

use cgtlang_runtime as runtime;
use cgtlang_runtime::engine::explain::Region;
use cgtlang_runtime::loopy::Loopy;
use cgtlang_runtime::rules::Game as Sum;
use cgtlang_runtime::values::{Form, Store};
use serde::Serialize;

use super::drawing::Part;
use crate::figure::formats::svg;
use crate::figure::kinds::board::TINTS;
use crate::figure::kinds::{Subject, letters, thermograph};
use crate::figure::picture::{Artist, Overlay, Patch};
use crate::figure::{self, Figure, Format, Layout};
use crate::print::evaluation::for_both;
use crate::print::{loopy, sketch};
use crate::{Engine, Error, Game, Kind, Notation, Number, Outcome, Player, Result, Runtime};

const NOTATION: Notation = Notation::Unicode;
const LONGEST_VALUE: usize = 2_000;
const WIDEST_THERMOGRAPH: f64 = 150.0;

/// What is known of a game once it is evaluated.
#[derive(Serialize)]
pub struct Appraisal {
    #[serde(flatten)]
    worth: Worth,
    /// None, unless there are several.
    regions: Vec<NamedRegion>,
    /// With their regions tinted. There are none if the boards are too large to draw.
    parts: Vec<Part>,
    /// The thermograph or, for a loopy value, the graph of its form, if that is small enough.
    figure: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Worth {
    /// Nothing if it is too long.
    value: Option<String>,
    outcome: &'static str,
    winner: &'static str,
    meaning: String,
    facts: Vec<(&'static str, String)>,
    is_loopy: bool,
}

#[derive(Serialize)]
struct NamedRegion {
    summand: usize,
    value: String,
    /// The letter and the tint that it has on its board, if that has several.
    mark: Option<(String, String)>,
}

/// `name` is what the figure calls the game.
pub fn appraisal(engine: &mut Engine, game: &Game, name: &str) -> Result<Appraisal> {
    let mut appraisal = engine.with_game(game, |runtime, game| {
        let worth = match runtime.endless_value(game)? {
            Some(value) => Worth::loopy(runtime, game, value)?,
            None => runtime.value(game).and_then(|form| Worth::short(&mut runtime.store, form))?,
        };
        let (mut artist, mut parts) = (Artist::new(Layout::Auto), Vec::new());
        let mut overlays: Vec<_> = game.summands().map(|_| Overlay::default()).collect();
        let regions = marked(regions(runtime, game)?, &mut overlays);
        if artist.check(runtime, game).is_ok() {
            for (summand, overlay) in game.summands().zip(&overlays) {
                parts.push(Part::new(runtime, &mut artist, summand, overlay)?);
            }
        }
        Ok(Appraisal { worth, regions, parts, figure: None })
    })?;
    let figure = match appraisal.worth.is_loopy {
        true => Figure::draw(engine, &figure::Kind::Graph, std::slice::from_ref(game), &[name]),
        false => engine.with_game(game, |runtime, game| narrow_thermograph(runtime, game, name)),
    };
    appraisal.figure = match figure {
        Err(Error::Invalid(_)) => None,
        drawn => Some(drawn?.text(Format::Svg)),
    };
    Ok(appraisal)
}

fn narrow_thermograph(runtime: &mut Runtime, game: &Sum, name: &str) -> runtime::Result<Figure> {
    let (subject, options) = (Subject::new(&mut runtime.store, game, Some(name))?, &Default::default());
    let plot = thermograph::Plot::new(runtime, &subject, options)?;
    Ok(Figure::new(thermograph::draw_within(vec![plot], options, WIDEST_THERMOGRAPH), format!("Thermograph: {name}")))
}

fn regions(runtime: &mut Runtime, game: &Sum) -> runtime::Result<Vec<Region<String>>> {
    if runtime.can_loop(game)? {
        let found = runtime.loopy_regions(game)?;
        return worded(found, |value| sketch::brief_loopy(&mut runtime.calculator(), value, NOTATION));
    }
    let found = runtime.regions(game)?;
    worded(found, |value| sketch::brief(&mut runtime.store, value, NOTATION))
}

fn worded<V>(
    regions: Vec<Region<V>>,
    mut text: impl FnMut(V) -> runtime::Result<String>,
) -> runtime::Result<Vec<Region<String>>> {
    let worded = |Region { summand, cells, value }| Ok(Region { summand, cells, value: text(value)? });
    regions.into_iter().map(worded).collect()
}

fn marked(regions: Vec<Region<String>>, overlays: &mut [Overlay]) -> Vec<NamedRegion> {
    if regions.len() < 2 {
        return Vec::new();
    }
    let is_split = regions.windows(2).any(|pair| pair[0].summand == pair[1].summand);
    let named = |(index, Region { summand, cells, value }): (usize, Region<String>)| {
        let mark = cells.filter(|cells| is_split && !cells.is_empty()).map(|cells| {
            let (name, tint) = (letters(index).to_lowercase(), TINTS[index % TINTS.len()]);
            let patch = Patch { cells: cells.into_iter().collect(), tint, name: Some(name.clone()) };
            overlays[summand].patches.push(patch);
            (name, svg::hex(tint))
        });
        NamedRegion { summand, value, mark }
    };
    regions.into_iter().enumerate().map(named).collect()
}

impl Worth {
    fn short(store: &mut Store, form: Form) -> runtime::Result<Worth> {
        let (kind, outcome) = (store.kind(form)?, store.outcome(form));
        let (mean, temperature) = (store.mean(form)?, store.temperature(form)?);
        let stops = for_both(Player::BOTH.map(|player| NOTATION.number(&store.stop(form, player))));
        Ok(Worth {
            value: store.text(form, NOTATION, LONGEST_VALUE)?,
            outcome: outcome.letter(),
            winner: outcome.in_words(),
            meaning: meaning(kind, outcome, &mean, &temperature),
            facts: vec![
                ("kind", kind.to_string()),
                ("stops", stops),
                ("mean", NOTATION.number(&mean)),
                ("temperature", NOTATION.number(&temperature)),
            ],
            is_loopy: false,
        })
    }

    fn loopy(runtime: &mut Runtime, game: &Sum, value: Loopy) -> runtime::Result<Worth> {
        let (grundy, mut calculator) = (runtime.impartial_grundy(game)?, runtime.calculator());
        let outcome = calculator.outcome(value)?;
        let mut facts = Vec::new();
        if let [Some(left), Some(right)] = loopy::stops(&mut calculator, value, NOTATION)? {
            facts.push(("stops", for_both([left, right])));
        }
        facts.extend(grundy.map(|grundy| ("nim-value", grundy.to_string())));
        Ok(Worth {
            value: calculator.text(value, NOTATION, LONGEST_VALUE)?,
            outcome: outcome.name(),
            winner: outcome.in_words(),
            meaning: format!("{}.", loopy::kind(&mut calculator, value)?),
            facts,
            is_loopy: true,
        })
    }
}

/// For someone who does not read the notation yet.
fn meaning(kind: Kind, outcome: Outcome, mean: &Number, temperature: &Number) -> String {
    let moves = |number: &Number| {
        let text = NOTATION.number(number);
        match number.to_f64() {
            _ if number.to_i64() == Some(1) => "1 move".to_owned(),
            ..1.0 => format!("{text} of a move"),
            _ => format!("{text} moves"),
        }
    };
    let lead = match (mean.is_zero(), mean.is_negative()) {
        (true, _) => "neither player is ahead".to_owned(),
        (_, true) => format!("Right is {} ahead", moves(&mean.abs())),
        _ => format!("Left is {} ahead", moves(mean)),
    };
    match (kind, outcome) {
        (Kind::Number, Outcome::Previous) => "A cold game, in balance: whoever has to move first loses.".to_owned(),
        (Kind::Number, _) => format!("A cold game: {lead}, and nobody is keen to move."),
        (Kind::Nimber, _) => "It is as good as a heap in Nim, and favours neither side.".to_owned(),
        (Kind::Infinitesimal, Outcome::Left) => "Left is ahead, but by less than any fraction of a move.".to_owned(),
        (Kind::Infinitesimal, Outcome::Right) => "Right is ahead, but by less than any fraction of a move.".to_owned(),
        (Kind::Infinitesimal, _) => "It is nearer to 0 than any fraction of a move, yet it pays to start.".to_owned(),
        (Kind::Tepid, _) => format!("{lead}, give or take less than any fraction of a move."),
        _ => format!("A hot game: the next turn is worth {}. On average, {lead}.", moves(temperature)),
    }
}
