use std::path::PathBuf;

use cgtlang::figure::{self, BoardOptions, Detail, Figure, Format, Layout, ThermographOptions, TreeOptions};
use clap::ArgAction;

use crate::options::{CouponOptions, GameOptions, WorkOptions, one_of};
use crate::output;
use crate::process::{Failure, Session};

const FORMATS: [(&str, Format, &str); 3] = [
    ("svg", Format::Svg, "An image"),
    ("tikz", Format::Tikz, "A tikzpicture, to \\input"),
    ("standalone", Format::Standalone, "A LaTeX document that is just the picture"),
];

const LAYOUTS: [(&str, Layout, &str); 4] = [
    (
        "auto",
        Layout::Auto,
        "On the ground if pieces stand on edges and moves use `reach`; else a grid as cells, or a graph",
    ),
    ("graph", Layout::Graph, "Vertices and edges, where the board puts them if it does"),
    ("distances", Layout::Distances, "Vertices and edges, placed by their distances in the graph"),
    ("ground", Layout::Ground, "Standing on vertex 0"),
];

const DETAILS: [(&str, Detail, &str); 5] = [
    ("title", Detail::Title, ""),
    ("value", Detail::Value, "The value, the outcome and the regions, which are all that needs the game evaluated"),
    ("regions", Detail::Regions, ""),
    ("moves", Detail::Moves, "The rings and the numbers of moves"),
    ("key", Detail::Key, ""),
];

const EXAMPLES: &str = "\
Examples:
  cgtlang draw board col L.. -o col.svg
  cgtlang draw board col --board petersen --beside snort -o both.svg
  cgtlang draw thermograph domineering '...|...' -o hot.tex
  cgtlang draw numberline -e '{2|0}' -e '{4||3|-3}' -o line.svg
  cgtlang draw brackets -e '[clobber(row) for row in words(\"LR\", 3)]' -o ups.svg";

/// Draw a figure, as SVG or TikZ
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds")]
#[command(disable_help_subcommand = true)]
pub struct Draw {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// The position, with where each player can move, its regions and its value
    Board {
        /// How to place the vertices
        #[arg(long, default_value = "auto", value_parser = one_of(&LAYOUTS))]
        layout: Layout,

        /// Number the vertices, or the rows and columns
        #[arg(long)]
        numbered: bool,

        /// Leave out some of the figure
        #[arg(long, value_name = "PARTS", value_delimiter = ',', value_parser = one_of(&DETAILS))]
        without: Vec<Detail>,

        #[command(flatten)]
        request: Request,
    },
    /// The walls and the mast; several games are overlaid
    Thermograph {
        /// Add the right wall of each Left option, and the left wall of each Right option
        #[arg(long)]
        options: bool,

        /// Go down to temperature -1, as is done anyway unless every game is hot
        #[arg(long)]
        below_zero: bool,

        #[command(flatten)]
        request: Request,
    },
    /// The stops, the mean and the confusion interval
    Numberline(Request),
    /// The multiples of up between which an infinitesimal lies
    Brackets(Request),
    /// A line of perfect play beside a stack of coupons
    Coupons {
        #[command(flatten)]
        coupons: CouponOptions,
        #[command(flatten)]
        request: Request,
    },
    /// The options, with the dominated and the reversible marked, beside the canonical form
    Tree {
        /// How to place the vertices
        #[arg(long, default_value = "auto", value_parser = one_of(&LAYOUTS))]
        layout: Layout,

        /// The most options to draw for each player; those that are kept come first
        #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u16).range(1..=200))]
        most: u16,

        /// How many moves deep to go, through the options that are kept
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
        depth: u8,

        #[command(flatten)]
        request: Request,
    },
    /// The canonical form as a graph, in which a loopy game's moves can lead back
    Graph(Request),
}

#[derive(clap::Args)]
#[command(mut_arg("expression", |expression| expression.action(ArgAction::Append).help(
    "Any sum of games, or a list of them, in place of a ruleset; may be repeated: -e 'col(\"L..\")' -e '{2|0}'"
)))]
struct Request {
    #[command(flatten)]
    game: GameOptions,

    /// Add the same position under other rules; may be repeated
    #[arg(long, value_name = "RULESET", conflicts_with = "expression")]
    beside: Vec<PathBuf>,

    /// What to call a game; one for each, in order
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    label: Vec<String>,

    /// The file to write: .svg, or .tex or .tikz for TikZ [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Overwrite the file even if cgtlang did not draw it
    #[arg(long, requires = "out")]
    force: bool,

    /// What to write [default: by the file's ending, or svg]
    #[arg(long, value_parser = one_of(&FORMATS))]
    format: Option<Format>,

    #[command(flatten)]
    work: WorkOptions,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        match self.kind {
            Kind::Board { layout, numbered, without, request } => {
                let mut board = BoardOptions::default();
                (board.layout, board.numbered, board.without) = (layout, numbered, without);
                request.draw(&figure::Kind::Board(board))
            }
            Kind::Thermograph { options, below_zero, request } => {
                let mut thermograph = ThermographOptions::default();
                (thermograph.options, thermograph.below_zero) = (options, below_zero);
                request.draw(&figure::Kind::Thermograph(thermograph))
            }
            Kind::Numberline(request) => request.draw(&figure::Kind::NumberLine),
            Kind::Graph(request) => request.draw(&figure::Kind::Graph),
            Kind::Brackets(request) => request.draw(&figure::Kind::Brackets),
            Kind::Coupons { coupons, request } => request.draw(&figure::Kind::Coupons(coupons.coupons())),
            Kind::Tree { layout, most, depth, request } => {
                let mut tree = TreeOptions::default();
                (tree.layout, tree.most, tree.depth) = (layout, most.into(), depth.into());
                request.draw(&figure::Kind::Tree(tree))
            }
        }
    }
}

impl Request {
    fn draw(&self, kind: &figure::Kind) -> Result<(), Failure> {
        let (format, labels) = (self.format()?, Vec::from_iter(self.label.iter().map(String::as_str)));
        self.out.iter().filter(|_| !self.force).try_for_each(|path| output::protect(path))?;
        let text = Session::start(&self.work)?.work(|engine| {
            let games = self.game.games(&self.beside, engine)?;
            Ok(Figure::draw(engine, kind, &games, &labels)?.text(format))
        })?;
        match &self.out {
            Some(path) => output::save(path, &text),
            None => output::say(text),
        }
    }

    fn format(&self) -> Result<Format, Failure> {
        let (None, Some(path)) = (self.format, &self.out) else { return Ok(self.format.unwrap_or(Format::Svg)) };
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => Ok(Format::Svg),
            Some("tex" | "tikz") => Ok(Format::Tikz),
            _ => Err(Failure::refused(
                format!("the ending of `{}` is not that of a figure", path.display()),
                "end it with .svg, or with .tex or .tikz for TikZ; `rsvg-convert` turns SVG into PNG or PDF",
            )),
        }
    }
}
