//! What a figure shows.

use crate::theory::Coupons;

/// What a figure shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// The position, with where each player can move, its regions and its value.
    Board(BoardOptions),
    /// The walls and the mast. Several games are overlaid.
    Thermograph(ThermographOptions),
    /// The stops, the mean and the confusion interval.
    NumberLine,
    /// The multiples of up between which an infinitesimal lies.
    Brackets,
    /// A line of perfect play beside a stack of coupons.
    Coupons(Coupons),
    /// The options, with the dominated and the reversible marked, beside the canonical form.
    Tree(TreeOptions),
    /// The canonical form as a graph, which may have cycles. It is also what a loopy game has for a tree.
    Graph,
}

/// How a board is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardOptions {
    /// How the vertices are placed.
    pub layout: Layout,
    /// Whether the vertices, or the rows and columns, are numbered.
    pub numbered: bool,
    /// What is left out.
    pub without: Vec<Detail>,
}

/// How a thermograph is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThermographOptions {
    /// Whether to add the right wall of each Left option, and the left wall of each Right option.
    pub options: bool,
    /// Whether to go down to temperature −1, as is done anyway unless every game is hot.
    pub below_zero: bool,
}

/// How a tree is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TreeOptions {
    /// How the vertices are placed.
    pub layout: Layout,
    /// The most options to draw for each player; those that are kept come first. The default is 8.
    pub most: usize,
    /// How many moves deep to go, through the options that are kept. The default is 1.
    pub depth: usize,
}

/// How the vertices of a board are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// On the ground if pieces stand on edges and moves use `reach`; else a grid as cells, or a graph.
    #[default]
    Auto,
    /// Vertices and edges, where the board puts them if it does.
    Graph,
    /// Vertices and edges, placed by their distances in the graph.
    Distances,
    /// Standing on vertex 0.
    Ground,
}

/// A part of the figure of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The name of the game.
    Title,
    /// The value, the outcome and the regions, which are all that needs the game evaluated.
    Value,
    /// The tints of the regions, and their values.
    Regions,
    /// The rings and the numbers of moves.
    Moves,
    /// The meanings of the marks.
    Key,
}

impl BoardOptions {
    pub(super) fn shows(&self, detail: Detail) -> bool {
        !self.without.contains(&detail)
    }
}

impl Default for TreeOptions {
    fn default() -> TreeOptions {
        TreeOptions { layout: Layout::Auto, most: 8, depth: 1 }
    }
}
