//! Figures of games, as SVG or TikZ.
//!
//! ```
//! use cgtlang::Engine;
//! use cgtlang::figure::{Figure, Format, Kind};
//!
//! let mut engine = Engine::new();
//! let game = engine.expression("domineering(grid(2, 3))")?;
//! let figure = Figure::draw(&mut engine, &Kind::Thermograph(Default::default()), &[game], &["two by three"])?;
//! assert!(figure.text(Format::Svg).starts_with("<svg"));
//! # Ok::<(), cgtlang::Error>(())
//! ```

// Each of the kinds builds a scene, which either of the formats writes out.
pub(crate) mod formats;
pub(crate) mod kinds;
mod layout;
mod options;
pub(crate) mod picture;
pub(crate) mod scene;

use std::fmt;

use cgtlang_runtime as runtime;
use cgtlang_text::counted;
pub use options::{BoardOptions, Detail, Kind, Layout, ThermographOptions, TreeOptions};

use self::formats::{svg, tikz};
use self::kinds::{Subject, board, brackets, coupons, graph, numberline, thermograph, tree};
use self::scene::{Align, Scene, point};
use crate::error::refusal;
use crate::{Engine, Game, Result, Runtime};

const MARGIN: f64 = 8.0;
const MOST_GAMES: usize = 100;
const DEEPEST_TREE: usize = 8;

/// A figure that has been drawn, and can be written in any format.
#[derive(Clone)]
pub struct Figure {
    scene: Scene,
    /// What it shows, for those who cannot see it.
    title: String,
}

/// What a figure is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// An image.
    Svg,
    /// A `tikzpicture`, to `\input`.
    Tikz,
    /// A LaTeX document that is just the picture.
    Standalone,
}

impl Figure {
    /// Draws some games side by side, or overlaid. `labels` are what to call the first of them.
    pub fn draw(engine: &mut Engine, kind: &Kind, games: &[Game], labels: &[&str]) -> Result<Figure> {
        check_counts(games.len(), labels.len())?;
        let side_by_side = |scenes| Scene::flow(scenes, 640.0, point(32.0, 28.0), Align::Start);
        engine.as_one_call(|engine| {
            let easel = Easel { engine, games, labels };
            match kind {
                Kind::Board(options) => {
                    easel.draw("Board", |runtime, subject| board::Panel::new(runtime, subject, options), board::draw)
                }
                Kind::Thermograph(options) => easel.draw(
                    "Thermograph",
                    |runtime, subject| thermograph::Plot::new(runtime, subject, options),
                    |plots| thermograph::draw(plots, options),
                ),
                Kind::NumberLine => easel.draw("Confusion interval", numberline::row, numberline::draw),
                Kind::Brackets => easel.draw("Up-bracket", brackets::row, brackets::draw),
                Kind::Coupons(options) => easel.draw(
                    "Play with coupons",
                    |runtime, subject| coupons::draw(runtime, subject, options),
                    side_by_side,
                ),
                Kind::Graph => easel.draw("Canonical form", graph::draw, side_by_side),
                Kind::Tree(options) if !(1..=DEEPEST_TREE).contains(&options.depth) => {
                    Err(refusal(format!("a tree is drawn to a depth of 1 to {DEEPEST_TREE}"), "give such a `depth`"))
                }
                Kind::Tree(options) => {
                    easel.draw("Options", |runtime, subject| tree::draw(runtime, subject, options), side_by_side)
                }
            }
        })
    }

    /// The whole file.
    pub fn text(&self, format: Format) -> String {
        match format {
            Format::Svg => svg::image(&self.scene, &self.title),
            Format::Tikz => tikz::picture(&tikz::fitted(self.scene.clone()), &self.title),
            Format::Standalone => tikz::document(&tikz::fitted(self.scene.clone()), &self.title),
        }
    }

    pub(crate) fn new(scene: Scene, title: String) -> Figure {
        Figure { scene: scene.framed(MARGIN), title }
    }
}

impl fmt::Debug for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Figure").field(&self.title).finish()
    }
}

fn check_counts(games: usize, labels: usize) -> Result<()> {
    let count = counted(games, "game");
    match games {
        0 => Err(refusal("there is nothing to draw: the list is empty", "give at least one game")),
        _ if games > MOST_GAMES => Err(refusal(
            format!("{count} are too many for one figure"),
            format!("the limit is {MOST_GAMES}; `take(games, n)` gives the first n of a list"),
        )),
        _ if games < labels => Err(refusal(
            format!("there are {} for {count}", counted(labels, "label")),
            "give each game at most one label",
        )),
        _ => Ok(()),
    }
}

struct Easel<'a> {
    engine: &'a mut Engine,
    games: &'a [Game],
    labels: &'a [&'a str],
}

impl Easel<'_> {
    /// Works out each game's `part` of the figure, and puts the `whole` together.
    fn draw<Panel>(
        self,
        kind: &str,
        part: impl Fn(&mut Runtime, &Subject) -> runtime::Result<Panel>,
        whole: impl FnOnce(Vec<Panel>) -> Scene,
    ) -> Result<Figure> {
        let (mut names, mut parts) = (Vec::new(), Vec::new());
        for (index, game) in self.games.iter().enumerate() {
            parts.push(self.engine.with_game(game, |runtime, game| {
                let subject = Subject::new(&mut runtime.store, game, self.labels.get(index).copied())?;
                names.push(subject.name.text());
                part(runtime, &subject)
            })?);
        }
        Ok(Figure::new(whole(parts), format!("{kind}: {}", names.join("; "))))
    }
}
