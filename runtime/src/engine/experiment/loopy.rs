//! The built-ins that are about loopy games, and what the others give for a loopy value.

use cgtlang_lang::{Builtin, Diagnostic, Player};
use indexmap::IndexSet;
use num_bigint::BigInt;

use super::Experiment;
use super::arguments::{player, style};
use crate::interpret::Games;
use crate::loopy::{Calculator, Link, Links, Loopy, LoopyNimValue};
use crate::rules::{Blame, Datum, Fallible, Fault, List};
use crate::{Result, limits};

const GRAPH_HELP: &str =
    "a graph lists `[Left's successors, Right's successors]` for each node: `[[[1], [0]], [[], []]]`";

impl Experiment<'_, '_> {
    /// The value of any game, or of a dyadic number.
    fn loopy(&mut self, datum: &Datum) -> Fallible<Loopy> {
        let game = self.engine.game(datum)?;
        Ok(self.engine.loopy_value(&game)?)
    }

    pub(super) fn loopy_datum(&mut self, value: Loopy) -> Fallible<Datum> {
        Ok(match self.engine.calculator().as_short(value) {
            Some(form) => self.engine.datum(form),
            None => Datum::Game(self.engine.term(value)?.into()),
        })
    }

    fn loopy_list(&mut self, values: impl IntoIterator<Item = Loopy>) -> Fallible<Datum> {
        Datum::list(values.into_iter().map(|value| self.loopy_datum(value)).collect::<Fallible<_>>()?)
    }

    pub(super) fn calculate(&mut self, work: impl FnOnce(&mut Calculator) -> Result<Loopy>) -> Fallible<Datum> {
        let value = work(&mut self.engine.calculator())?;
        self.loopy_datum(value)
    }

    pub(super) fn side(&mut self, game: &Datum, favoured: Player) -> Fallible<Datum> {
        let game = self.loopy(game)?;
        self.calculate(|calculator| calculator.known_side(game, favoured))
    }

    pub(super) fn sides(&mut self, upper: &Datum, lower: &Datum) -> Fallible<Datum> {
        let (upper, lower) = (self.loopy(upper).operand(0)?, self.loopy(lower).operand(1)?);
        self.calculate(|calculator| calculator.with_sides(upper, lower))
    }

    pub(super) fn equals_stopper(&mut self, game: &Datum) -> Fallible<Datum> {
        let game = self.loopy(game)?;
        Ok(self.engine.calculator().is_stopper(game)?.into())
    }

    pub(super) fn result(&mut self, game: &Datum, by: &Datum) -> Fallible<Datum> {
        let (game, by) = (self.engine.game(game).operand(0)?, player(by).operand(1)?);
        Ok(self.engine.verdict(&game, by).operand(0)?.word().into())
    }

    pub(super) fn loopy_nim_value(&mut self, game: &Datum) -> Fallible<Datum> {
        let game = self.engine.game(game)?;
        match self.engine.grundy(&game)? {
            LoopyNimValue::Finite(heap) => Ok(BigInt::from(heap).into()),
            LoopyNimValue::Infinite(exits) => {
                Datum::list(exits.into_iter().map(|exit| BigInt::from(exit).into()).collect())
            }
        }
    }

    pub(super) fn graph_value(&mut self, nodes: &Datum) -> Fallible<Datum> {
        let nodes = nodes.elements().ok_or_else(|| Fault::expected("a list of nodes", nodes).help(GRAPH_HELP))?;
        if nodes.is_empty() {
            return Err(Fault::new("this graph has no node 0 to start from").help(GRAPH_HELP));
        }
        let graph = nodes.iter().enumerate().map(|(number, node)| self.links(node, number, nodes.len()));
        let graph = graph.collect::<Fallible<Vec<_>>>()?;
        self.calculate(|calculator| Ok(calculator.value(&graph)?))
    }

    fn links(&mut self, node: &Datum, number: usize, count: usize) -> Fallible<Links> {
        let malformed = || Fault::new(format!("node {number} is {}, and not two lists", node.brief())).help(GRAPH_HELP);
        let Some([left, right]) = node.elements() else { return Err(malformed()) };
        let mut links = Links::default();
        for (links, successors) in links.iter_mut().zip([left, right]) {
            for successor in successors.elements().ok_or_else(malformed)? {
                self.meter().tick()?;
                match successor {
                    Datum::List(games) => {
                        for game in games.iter().flat_map(|it| it.elements().unwrap_or(std::slice::from_ref(it))) {
                            links.push(Link::Game(self.loopy(game)?));
                        }
                    }
                    &Datum::Integer(next) if (0..count as i64).contains(&next) => links.push(Link::Node(next as usize)),
                    _ => {
                        let successor = self.text(successor)?;
                        return Err(Fault::new(format!("node {number} leads to {successor}, which is not a node"))
                            .help(format!(
                                "the nodes are numbered 0 to {}; a game goes in brackets, as in `[1/2]`",
                                count - 1
                            )));
                    }
                }
            }
        }
        Ok(links)
    }

    pub(super) fn canonical_graph(&mut self, game: &Datum) -> Fallible<Datum> {
        let game = self.loopy(game)?;
        let mut calculator = self.engine.calculator();
        if !calculator.is_stopper(game)? {
            return Err(not_a_stopper("a canonical graph"));
        }
        let vertices = calculator.diagram(game, limits::GRAPH_ARCS)?;
        let vertices =
            vertices.ok_or_else(|| Fault::limit("this form is too large to list", limits::GRAPH_ARCS, "moves"))?;
        self.ask(|_| Ok(vertices.into_iter().map(|vertex| Vec::from(vertex.options)).collect::<Vec<_>>()))
    }

    /// What a built-in on short games gives where a game is not short. Those that are not here refuse it.
    pub(super) fn apply_to_loopy(&mut self, builtin: Builtin, arguments: &[Datum]) -> Fallible<Option<Datum>> {
        use Builtin::{
            Followers, IsInfinitesimal, IsNimber, IsNumber, IsSwitch, IsUptimal, Kind, LeftOptions, LeftStop, NimValue,
            Notation, Outcome, RightOptions, RightStop, Tiny, Value,
        };
        let Some(Datum::Game(game)) = arguments.first() else { return Ok(None) };
        if builtin == Outcome {
            return Ok(Some(self.engine.loopy_outcome(game).operand(0)?.name().into()));
        }
        let extended = [
            Value,
            LeftOptions,
            RightOptions,
            LeftStop,
            RightStop,
            Kind,
            Notation,
            IsNumber,
            IsNimber,
            IsSwitch,
            IsUptimal,
            IsInfinitesimal,
            NimValue,
            Followers,
            Tiny,
        ];
        if !extended.contains(&builtin) {
            return Ok(None);
        }
        let Some(value) = self.engine.endless_value(game).operand(0)? else { return Ok(None) };
        let by = if matches!(builtin, LeftOptions | LeftStop) { Player::Left } else { Player::Right };
        let mut calculator = self.engine.calculator();
        if matches!(builtin, LeftOptions | RightOptions | Followers) {
            calculator.check_moves(value).operand(0)?;
        }
        Ok(Some(match builtin {
            Value => self.loopy_datum(value)?,
            LeftOptions | RightOptions => {
                let options = calculator.options(value, by)?;
                self.loopy_list(options)?
            }
            LeftStop | RightStop => {
                let stop = calculator.stop(value, by)?.ok_or_else(|| not_a_stopper("stops"))?;
                self.loopy_datum(stop)?
            }
            Tiny => self.calculate(|calculator| Ok(calculator.tiny(value)?))?,
            Kind => calculator.kind(value)?.into(),
            Notation => {
                let text = calculator.show(value, style(&arguments[1]).operand(1)?, true)?;
                self.ask(|_| Ok(text))?
            }
            IsInfinitesimal => calculator.is_infinitesimal(value)?.into(),
            Followers => {
                let followers = followers(&mut calculator, value)?;
                self.loopy_list(followers)?
            }
            NimValue => {
                let error = Diagnostic::error("this game is loopy, and equals no Nim heap")
                    .help("`loopy_nim_value` gives the nim-value of an impartial loopy game");
                return Err(error).operand(0);
            }
            _ => false.into(),
        }))
    }
}

fn not_a_stopper(what: &str) -> Fault {
    Fault::new(format!("only a stopper has {what}, and alternating play in this game can go on for ever"))
        .help("ask about `onside(g)` or `offside(g)`, which are stoppers")
        .operand(0)
}

/// A value and all that its options lead to.
fn followers(calculator: &mut Calculator, value: Loopy) -> Fallible<IndexSet<Loopy>> {
    let (mut found, mut next) = (IndexSet::from([value]), 0);
    while let Some(&game) = found.get_index(next) {
        calculator.store.meter.tick()?;
        for player in Player::BOTH {
            found.extend(calculator.options(game, player)?);
        }
        List::check_length(found.len())?;
        next += 1;
    }
    Ok(found)
}
