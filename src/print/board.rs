//! Any position, drawn in text.

use cgtlang_lang::State;
use cgtlang_runtime::Result;
use cgtlang_runtime::board::{Board, Cell, Grid, Vertex};
use cgtlang_runtime::rules::{Datum, Game, Position, Term};
use cgtlang_text::{LABEL, STRONG, counted, grouped, paint};

use super::style;
use crate::{Notation, Player, Runtime};

/// Larger boards are described, not drawn.
const MOST_ROWS: usize = 40;
const MOST_COLUMNS: usize = 60;
const MOST_NEIGHBOURS: usize = 16;
const MOST_SUMMANDS: usize = 8;
const LONGEST_VALUE: usize = 60;

/// Each summand drawn, with its own value if there are several, and a blank line after it.
pub fn sum(runtime: &mut Runtime, game: &Game, notation: Notation) -> Result<String> {
    summands(runtime, game, notation, game.len() > 1)
}

/// Each summand drawn, with its own value if `valued`, and a blank line after it.
pub fn summands(runtime: &mut Runtime, game: &Game, notation: Notation, valued: bool) -> Result<String> {
    let mut text = String::new();
    for (index, summand) in game.summands().enumerate().take(MOST_SUMMANDS) {
        let sign = if summand.negated {
            "minus "
        } else if index > 0 {
            "plus "
        } else {
            ""
        };
        match &summand.term {
            Term::Value(_) | Term::Loopy(_) if game.len() == 1 => {}
            Term::Value(_) | Term::Loopy(_) => {
                let value = runtime.value_text(&summand.term.clone().into(), notation, LONGEST_VALUE)?;
                text += &format!("{sign}{}\n\n", value.as_deref().unwrap_or("a long value"));
            }
            Term::Position(position) => {
                text += &format!("{sign}{}", heading(position));
                if valued {
                    let own = runtime.value_text(&position.clone().into(), notation, LONGEST_VALUE)?;
                    text.extend(own.map(|own| format!(", worth {own}")));
                }
                let lines: String = drawing(position).iter().map(|line| format!("  {line}\n")).collect();
                text += &if lines.is_empty() { "\n\n".to_owned() } else { format!("\n\n{lines}\n") };
            }
        }
    }
    if game.len() > MOST_SUMMANDS {
        text += &format!("and {} more\n\n", grouped((game.len() - MOST_SUMMANDS) as u64));
    }
    Ok(text)
}

/// A player's moves in all the summands.
pub fn count_moves(runtime: &mut Runtime, game: &Game, player: Player) -> Result<u64> {
    let counts = game.summands().map(|summand| {
        let mover = if summand.negated { player.opponent() } else { player };
        Ok(match &summand.term {
            Term::Position(position) => runtime.moves(position, mover)?.len() as u64,
            term @ Term::Loopy(_) => runtime.term_moves(term, mover)?.len() as u64,
            Term::Value(form) => match runtime.store.as_nimber(*form) {
                Some(heap) => heap,
                None => runtime.store.options(*form, mover)?.len() as u64,
            },
        })
    });
    counts.sum()
}

/// The ruleset with its params, and what it is played on.
pub fn heading(position: &Position) -> String {
    let rules = position.rules();
    let name = paint(STRONG, rules.name());
    let params = rules.ruleset().params.iter().zip(rules.params());
    let params: Vec<_> = params.map(|(param, value)| format!("{} = {}", param.name, rules.describe(value))).collect();
    let params = if params.is_empty() { String::new() } else { format!(" with {}", params.join(", ")) };
    match rules.board() {
        Some(board) => format!("{name}{params} on {}", description(board)),
        None => format!("{name}{params}"),
    }
}

fn description(board: &Board) -> String {
    let vertices = if board.order() == 1 { "1 vertex".into() } else { grouped(board.order()) + " vertices" };
    let edges = board.edge_count() as u64;
    match board.as_grid() {
        Some(grid) => {
            let shape = match (grid.rows(), grid.wrap().south, grid.wrap().east) {
                (1, false, false) => "path",
                (1, false, true) => "cycle",
                (_, false, false) => "grid",
                (_, true, true) => "torus",
                _ => "cylinder",
            };
            let size = match shape {
                "path" | "cycle" => format!("a {shape} of {vertices}"),
                _ => format!("a {shape} of {} by {}", grid.rows(), grid.columns()),
            };
            let usual = grid.steps() == Grid::plain(1, 1).steps();
            if usual { size } else { format!("{size}, joined in {}", counted(grid.steps().len() as u64, "direction")) }
        }
        None if board.is_directed() => format!("a digraph of {vertices} and {}", counted(edges, "arc")),
        None => format!("a graph of {vertices} and {}", counted(edges, "edge")),
    }
}

/// The lines that show the cells or the fields, and then the vars.
pub fn drawing(position: &Position) -> Vec<String> {
    let mut lines = match position.rules().board() {
        Some(board) => Drawing { position, board }.lines(),
        None => vec![fields(position)],
    };
    lines.extend(position.vars().map(|(name, value)| format!("{name} = {value}")));
    lines
}

/// `cake(2, 4)`
pub fn fields(position: &Position) -> String {
    let rules = position.rules();
    let name = rules.ruleset().position.as_ref().map_or("", |declared| &declared.name);
    let fields: Vec<_> = position.contents().fields.iter().map(Datum::brief).collect();
    format!("{name}({})", fields.join(", "))
}

struct Drawing<'a> {
    position: &'a Position,
    board: &'a Board,
}

impl Drawing<'_> {
    fn lines(&self) -> Vec<String> {
        let plain_edges = self.board.edges().all(|edge| self.state(self.board.edge_cell(edge)) == State::EMPTY);
        match self.board.as_grid() {
            Some(grid) if grid.rows() > MOST_ROWS || grid.columns() > MOST_COLUMNS => Vec::new(),
            Some(grid) if plain_edges => self.grid(grid),
            Some(grid) if grid.is_plain() => self.lattice(grid),
            _ if self.board.order() > MOST_ROWS => Vec::new(),
            _ => self.neighbours(plain_edges),
        }
    }

    fn grid(&self, grid: &Grid) -> Vec<String> {
        let marks: Vec<_> = self.board.vertices().map(|vertex| self.mark(vertex.cell())).collect();
        marks.chunks(grid.columns().max(1)).map(|row| row.join(" ")).collect()
    }

    /// A grid with each edge's state between its ends.
    fn lattice(&self, grid: &Grid) -> Vec<String> {
        let mut rows = vec![vec![" ".to_owned(); 4 * grid.columns() - 3]; 2 * grid.rows() - 1];
        let place = |vertex| (2 * grid.row(vertex), 4 * grid.column(vertex));
        for vertex in self.board.vertices() {
            let (row, column) = place(vertex);
            rows[row][column] = self.mark(vertex.cell());
        }
        for edge in self.board.edges().filter(|&edge| self.state(self.board.edge_cell(edge)) != State::EMPTY) {
            let (tail, head) = self.board.ends(edge);
            let (tail, head) = (place(tail), place(head));
            let (row, column) = ((tail.0 + head.0) / 2, (tail.1 + head.1) / 2);
            rows[row][column] = self.mark(self.board.edge_cell(edge));
            if tail.0 == head.0 {
                rows[row][column - 1] = paint(LABEL, '-');
                rows[row][column + 1] = paint(LABEL, '-');
            }
        }
        rows.iter().map(|row| row.concat().trim_end().to_owned()).collect()
    }

    /// A line for each vertex: its name, its state, and where its edges lead.
    fn neighbours(&self, plain_edges: bool) -> Vec<String> {
        let name = |vertex: Vertex| self.board.describe(vertex.cell());
        let width = self.board.vertices().map(|vertex| cgtlang_text::width(&name(vertex))).max().unwrap_or(0);
        let link = paint(LABEL, if self.board.is_directed() { "->" } else { "--" });
        let line = |vertex: Vertex| {
            let arcs = self.board.arcs(vertex);
            let heads = arcs.iter().take(MOST_NEIGHBOURS).map(|&(edge, head)| match plain_edges {
                true => name(head),
                false => format!("{} [{}]", name(head), self.mark(self.board.edge_cell(edge))),
            });
            let heads: Vec<_> = heads.chain((arcs.len() > MOST_NEIGHBOURS).then(|| "…".to_owned())).collect();
            let margin = " ".repeat(width - cgtlang_text::width(&name(vertex)));
            let own = format!("{margin}{} [{}]", name(vertex), self.mark(vertex.cell()));
            if heads.is_empty() { own } else { format!("{own} {link} {}", heads.join(", ")) }
        };
        self.board.vertices().map(line).collect()
    }

    fn state(&self, cell: Cell) -> State {
        self.position.contents().cells[cell.index()]
    }

    fn mark(&self, cell: Cell) -> String {
        let (ruleset, state) = (self.position.rules().ruleset(), self.state(cell));
        let character = ruleset.character(state);
        ruleset.states[state.index()].owner.map_or_else(|| character.into(), |owner| paint(style::of(owner), character))
    }
}
