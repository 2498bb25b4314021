//! Any game, drawn as it stands: boards as cells or as graphs, and other positions as text.

mod cells;
mod graph;
mod hexagons;
mod pieces;
mod targets;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use cgtlang_lang::{Diagnostic, Facts, State};
use cgtlang_runtime::Result;
use cgtlang_runtime::board::{Board, Cell, Grid, Vertex};
use cgtlang_runtime::rules::{Game, Position, Rules, Term};
use cgtlang_text::grouped;

use self::hexagons::Honeycomb;
use self::pieces::Pieces;
pub use self::pieces::{edge_samples, ring_sample, state_sample};
pub use self::targets::Target;
use super::Layout;
use super::layout::Embedding;
use super::scene::{Align, Colour, Label, Scene, point};
use crate::print::board::fields;
use crate::{Player, Runtime};

const MOST_CELLS: usize = 10_000;
const MOST_VERTICES: usize = 500;
const MOST_EDGES: usize = 2_500;
const MOST_SUMMANDS: usize = 100;

/// What is drawn on a board besides its pieces.
#[derive(Default)]
pub struct Overlay {
    pub rings: BTreeSet<(Vertex, Player)>,
    pub patches: Vec<Patch>,
}

/// Cells that are tinted alike.
pub struct Patch {
    pub cells: BTreeSet<Cell>,
    pub tint: Colour,
    pub name: Option<String>,
}

impl Overlay {
    fn patch(&self, cell: Cell) -> Option<&Patch> {
        self.patches.iter().find(|patch| patch.cells.contains(&cell))
    }
}

enum Plan {
    Cells(Grid),
    Hexagons(Honeycomb),
    Graph(Embedding),
}

/// Draws each board as it drew the first position on it, so that a game and its options look alike.
#[derive(Default)]
pub struct Artist {
    layout: Layout,
    plans: HashMap<Arc<Rules>, Option<Plan>>,
}

impl Artist {
    pub fn new(layout: Layout) -> Artist {
        Artist { layout, plans: HashMap::new() }
    }

    /// Refuses a game of which [`game`](Self::game) would have to leave something out.
    pub fn check(&mut self, runtime: &mut Runtime, game: &Game) -> Result<()> {
        if game.len() > MOST_SUMMANDS {
            let message = format!("this sum is too long to draw: the limit is {MOST_SUMMANDS} games");
            return Err(Diagnostic::error(message).help("draw a part of it").into());
        }
        for summand in game.summands() {
            if let Term::Position(position) = &summand.term
                && let Some(board) = position.rules().board()
                && self.plan(runtime, position, board)?.is_none()
            {
                let [cells, vertices, edges] = [MOST_CELLS, MOST_VERTICES, MOST_EDGES].map(grouped);
                let help = format!(
                    "the limit is a grid of {cells} cells, or a graph of {vertices} vertices and {edges} edges"
                );
                return Err(Diagnostic::error("this board is too large to draw").help(help).into());
            }
        }
        Ok(())
    }

    /// The summands with signs between them, each under its overlay if it has one.
    pub fn game(&mut self, runtime: &mut Runtime, game: &Game, overlays: &[Overlay], numbered: bool) -> Result<Scene> {
        let (mut parts, bare) = (Vec::new(), Overlay::default());
        for (index, summand) in game.summands().enumerate().take(MOST_SUMMANDS) {
            let drawn = match &summand.term {
                Term::Position(it) => self.position(runtime, it, overlays.get(index).unwrap_or(&bare), numbered)?,
                Term::Loopy(form) => card(Label::loopy_form(&mut runtime.store, form, false)?),
                Term::Value(form) => card(Label::value(&mut runtime.store, *form)?),
            };
            let sign = if summand.negated { Some("−") } else { (index > 0).then_some("+") };
            let sign = sign.map(|sign| Scene::from(Label::plain(sign).sized(14.0)));
            parts.push(Scene::row(sign.into_iter().chain([drawn]), 7.0, Align::Middle));
        }
        match game.len() {
            0 => parts.push(card(Label::plain("nothing"))),
            1..=MOST_SUMMANDS => {}
            all => parts.push(Label::plain(format!("and {} more", grouped((all - MOST_SUMMANDS) as u64))).into()),
        }
        Ok(Scene::flow(parts, 560.0, point(7.0, 10.0), Align::Middle))
    }

    fn position(
        &mut self,
        runtime: &mut Runtime,
        position: &Position,
        overlay: &Overlay,
        numbered: bool,
    ) -> Result<Scene> {
        let drawn = self.board(runtime, position, overlay, numbered)?;
        let vars = position.vars().map(|(name, value)| (Label::code(name) + " = " + Label::code(value)).small());
        Ok(Scene::column([drawn, Scene::lines(vars, Align::Middle)], 4.0, Align::Middle))
    }

    /// Where each cell is in the scene that [`board`](Self::board) gives.
    pub fn targets(&mut self, runtime: &mut Runtime, position: &Position) -> Result<Vec<Target>> {
        let Some(board) = position.rules().board() else { return Ok(Vec::new()) };
        Ok(self.plan(runtime, position, board)?.as_ref().map_or_else(Vec::new, |plan| targets::of(plan, board)))
    }

    /// A position without its vars.
    pub fn board(
        &mut self,
        runtime: &mut Runtime,
        position: &Position,
        overlay: &Overlay,
        numbered: bool,
    ) -> Result<Scene> {
        runtime.meter().reserve(0)?;
        Ok(match position.rules().board() {
            None => card(Label::code(fields(position))),
            Some(board) if board.order() == 0 => card(Label::plain("no board")),
            Some(board) => {
                let pieces = Pieces { position, board, overlay, numbered };
                match self.plan(runtime, position, board)? {
                    Some(Plan::Cells(grid)) => cells::draw(&pieces, grid),
                    Some(Plan::Hexagons(honeycomb)) => hexagons::draw(&pieces, honeycomb),
                    Some(Plan::Graph(embedding)) => graph::draw(&pieces, embedding),
                    None => card(Label::plain("too large to draw")),
                }
            }
        })
    }

    fn plan(&mut self, runtime: &mut Runtime, position: &Position, board: &Board) -> Result<&Option<Plan>> {
        if !self.plans.contains_key(position.rules()) {
            let plan = Plan::new(self.layout, position, board, runtime)?;
            self.plans.insert(Arc::clone(position.rules()), plan);
        }
        Ok(&self.plans[position.rules()])
    }
}

impl Plan {
    /// There is none for a board that is too large.
    fn new(layout: Layout, position: &Position, board: &Board, runtime: &mut Runtime) -> Result<Option<Plan>> {
        let edges = &position.contents().cells[board.order()..];
        let edges_hold_pieces = edges.iter().any(|&state| state != State::EMPTY && state != State::BLOCKED);
        // A ground matters only to moves that ask what is still joined to it.
        let may_have_ground = position.rules().ruleset().moves.iter().any(|rule| rule.body.facts.has(Facts::REACH));
        let squares = board.as_grid().filter(|grid| grid.steps() == Grid::plain(1, 1).steps());
        let embed = match (layout, squares) {
            (Layout::Auto, _) if edges_hold_pieces && may_have_ground => Embedding::grounded,
            (Layout::Auto, _) if edges_hold_pieces => Embedding::free,
            (Layout::Auto, Some(grid)) => return Ok((board.order() <= MOST_CELLS).then(|| Plan::Cells(grid.clone()))),
            (Layout::Auto, None) if let Some(honeycomb) = Honeycomb::of(board) => {
                return Ok((board.order() <= MOST_CELLS).then_some(Plan::Hexagons(honeycomb)));
            }
            (Layout::Auto | Layout::Graph, _) => Embedding::free,
            (Layout::Distances, _) => Embedding::by_distances,
            (Layout::Ground, _) => Embedding::grounded,
        };
        let fits = board.order() <= MOST_VERTICES && board.edge_count() <= MOST_EDGES;
        fits.then(|| embed(board, runtime.meter()).map(Plan::Graph)).transpose()
    }
}

/// Text in a frame, standing in for a board.
fn card(label: Label) -> Scene {
    let text = Scene::from(label.sized(12.0));
    Scene::of(|scene| {
        scene.rect(text.bounds().grown(6.0), Colour::PAPER.edged(Colour::GREY.pen(0.8)));
        scene.put(text, scene.bounds().at(Align::Middle, Align::Middle), Align::Middle, Align::Middle);
    })
}
