//! Loopy values that can leave their store.

use std::fmt;
use std::sync::Arc;

use cgtlang_lang::Successor;

use super::sides::{Calculator, Side, Sides, System, replaced};
use super::value::{Link, Links, Loopy};
use super::worklist::Worklist;
use crate::Player;
use crate::meter::Stop;
use crate::values::{Notation, Portable, Store};

/// A [`Loopy`] that belongs to no store. Equal games that [have canonical forms](Self::is_canonical) give equal ones.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LoopyForm(Arc<Shape>);

#[derive(PartialEq, Eq, Hash)]
enum Shape {
    /// The onside, and the onside of the negative.
    Sides([Stopper; 2]),
    Wild(Vec<[Vec<Successor<LoopyForm>>; 2]>),
    /// The onside of one game, with the offside of another.
    Witnesses([LoopyForm; 2]),
}

#[derive(PartialEq, Eq, Hash)]
struct Stopper {
    /// The followers that are not short, from the stopper itself. An exit is an index into `shorts`.
    nodes: Vec<[Vec<Successor<usize>>; 2]>,
    shorts: Vec<Portable>,
}

impl LoopyForm {
    pub fn is_canonical(&self) -> bool {
        matches!(*self.0, Shape::Sides(_))
    }

    /// Whether its options are known.
    pub fn has_moves(&self) -> bool {
        !matches!(*self.0, Shape::Witnesses(_))
    }

    /// The value or its negative written out, unless that takes more than `limit` characters.
    pub fn text(
        &self,
        store: &mut Store,
        negated: bool,
        notation: Notation,
        limit: usize,
    ) -> Result<Option<String>, Stop> {
        let mut sides = Sides::default();
        let mut calculator = sides.with(store);
        let game = calculator.import(self)?;
        calculator.text(game.negated_if(negated), notation, limit)
    }
}

impl fmt::Debug for LoopyForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LoopyForm").finish_non_exhaustive()
    }
}

impl Calculator<'_> {
    pub fn export(&mut self, game: Loopy) -> Result<LoopyForm, Stop> {
        if let Some(form) = self.sides.exported.get(&game) {
            return Ok(form.clone());
        }
        let shape = if self.is_canonical(game) {
            Shape::Sides([self.export_stopper(game.onside)?, self.export_stopper(game.mirror)?])
        } else if !self.has_moves(game) {
            let [upper, lower] = self.witnesses(game)?;
            Shape::Witnesses([self.export(upper)?, self.export(lower)?])
        } else {
            let graph = self.wild_graph(game)?;
            let mut successor = |link: &Link| match *link {
                Link::Node(node) => Ok(Successor::Node(node)),
                Link::Game(exit) => self.export(exit).map(Successor::Exit),
            };
            let mut all = |links: &[Link]| links.iter().map(&mut successor).collect::<Result<_, Stop>>();
            Shape::Wild(graph.iter().map(|[left, right]| Ok([all(left)?, all(right)?])).collect::<Result<_, Stop>>()?)
        };
        let form = LoopyForm(Arc::new(shape));
        self.sides.exported.insert(game, form.clone());
        self.sides.imported.insert(form.clone(), game);
        Ok(form)
    }

    fn export_stopper(&mut self, stopper: Side) -> Result<Stopper, Stop> {
        let ranks = self.ranks(stopper)?;
        let (mut loopy, mut shorts, mut nodes) = (Worklist::default(), Worklist::default(), Vec::new());
        match self.sides.form(stopper) {
            Some(form) => shorts.number(form),
            None => loopy.number(stopper),
        };
        while let Some(side) = loopy.take_next() {
            self.store.meter.tick()?;
            let mut node: [Vec<_>; 2] = Default::default();
            for player in Player::BOTH {
                for option in self.ranked_options(side, player, &ranks)? {
                    node[player.index()].push(match self.sides.form(option) {
                        Some(form) => Successor::Exit(shorts.number(form)),
                        None => Successor::Node(loopy.number(option)),
                    });
                }
            }
            nodes.push(node);
        }
        Ok(Stopper { nodes, shorts: shorts.into_keys().map(|form| self.store.export(form)).collect::<Result<_, _>>()? })
    }

    pub fn import(&mut self, form: &LoopyForm) -> Result<Loopy, Stop> {
        if let Some(&game) = self.sides.imported.get(form) {
            return Ok(game);
        }
        let game = match &*form.0 {
            Shape::Sides([onside, mirror]) => {
                Loopy { onside: self.import_stopper(onside)?, mirror: self.import_stopper(mirror)? }
            }
            Shape::Witnesses([upper, lower]) => {
                Loopy { onside: self.import(upper)?.onside, mirror: self.import(lower)?.mirror }
            }
            Shape::Wild(nodes) => {
                let mut link = |successor: &Successor<LoopyForm>| match successor {
                    Successor::Node(node) => Ok(Link::Node(*node)),
                    Successor::Exit(exit) => self.import(exit).map(Link::Game),
                };
                let mut all = |successors: &[_]| successors.iter().map(&mut link).collect::<Result<_, Stop>>();
                let graph = nodes.iter().map(|[left, right]| Ok([all(left)?, all(right)?]));
                let graph = graph.collect::<Result<Vec<Links>, Stop>>()?;
                self.values(&graph)?[0]
            }
        };
        self.sides.imported.insert(form.clone(), game);
        Ok(game)
    }

    fn import_stopper(&mut self, Stopper { nodes, shorts }: &Stopper) -> Result<Side, Stop> {
        let exits = shorts.iter().map(|short| self.store.import(short).map(|form| self.short_side(form)));
        let exits = exits.collect::<Result<Vec<_>, _>>()?;
        if nodes.is_empty() {
            return Ok(exits[0]);
        }
        let side = |successor: &Successor<usize>| match *successor {
            Successor::Node(node) => Side::draft(node),
            Successor::Exit(exit) => exits[exit],
        };
        let options = nodes.iter().map(|node| node.each_ref().map(|successors| successors.iter().map(side).collect()));
        self.draft(options.map(|options| replaced(&options, |_, option| option)).collect::<System>());
        Ok(self.keep_drafts()?[0])
    }
}
