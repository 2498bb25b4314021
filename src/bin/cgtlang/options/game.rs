//! The GAME argument: `RULESET [POSITION] [--board EXPR] [--param NAME=EXPR]...`, or `-e EXPR`.

use std::path::{Path, PathBuf};

use cgtlang::{Engine, Game, Setup};

use super::{find_file, load_ruleset, operand};
use crate::process::Failure;
use crate::{input, output};

#[derive(clap::Args)]
pub struct GameOptions {
    /// A .game file, or the name of a bundled ruleset (see `cgtlang list`)
    #[arg(required_unless_present = "expression")]
    ruleset: Option<PathBuf>,

    /// A character for each vertex, with rows joined by | ('L..', '..#|...'); fields (7, 2,4); or a sum ('3 + 4').
    /// A lone - reads it from standard input [default: the ruleset's own start]
    #[arg(allow_hyphen_values = true, value_parser = operand)]
    position: Option<String>,

    #[command(flatten)]
    setup: SetupOptions,

    /// Any sum of games, in place of a ruleset: 'clobber("LRL") + {2|0}'
    #[arg(short, long, value_name = "EXPR", allow_hyphen_values = true, action = clap::ArgAction::Set)]
    #[arg(conflicts_with_all = ["ruleset", "position", "board", "board_format", "edges", "param"])]
    expression: Vec<String>,
}

impl GameOptions {
    /// The game, set up but not evaluated.
    pub fn game(&self, engine: &mut Engine) -> Result<Game, Failure> {
        match &self.ruleset {
            Some(path) => play(path, self.setup()?, engine),
            None => remarked(engine.expression(&self.expression.concat())?, engine),
        }
    }

    pub fn expression(&self) -> Option<&str> {
        self.expression.first().map(String::as_str)
    }

    /// The game and then its position under `other_rules`; or all that the expressions stand for, which may be lists.
    pub fn games(&self, other_rules: &[PathBuf], engine: &mut Engine) -> Result<Vec<Game>, Failure> {
        if self.ruleset.is_none() {
            let lists = self.expression.iter().map(|text| engine.expressions(text));
            return Ok(lists.collect::<Result<Vec<_>, _>>()?.concat());
        }
        let setup = self.setup()?;
        self.ruleset.iter().chain(other_rules).map(|path| play(path, setup.clone(), engine)).collect()
    }

    fn setup(&self) -> Result<Setup, Failure> {
        if self.position.as_deref() != Some("-") {
            return Ok(self.setup.with_position(self.position.clone()));
        }
        match input::all()? {
            blank if blank.trim().is_empty() => {
                Err(Failure::refused("there is no position on standard input", "give one, or leave out the `-`"))
            }
            position => Ok(self.setup.with_position(Some(position))),
        }
    }
}

fn play(ruleset: &Path, setup: Setup, engine: &mut Engine) -> Result<Game, Failure> {
    let word = ruleset.to_string_lossy();
    let file = match find_file(ruleset) {
        Err(_) if !ruleset.exists() && looks_like_an_expression(&word) => {
            let message = format!("`{word}` is neither a file nor a bundled ruleset");
            return Err(Failure::refused(message, format!("an expression goes after -e: -e '{word}'")));
        }
        found => found?,
    };
    remarked(engine.game(&load_ruleset(&file)?, setup)?, engine)
}

fn remarked(game: Game, engine: &mut Engine) -> Result<Game, Failure> {
    engine.doubt(&game)?.inspect(|doubt| output::tell(format!("Note: {doubt}")));
    Ok(game)
}

fn looks_like_an_expression(word: &str) -> bool {
    !word.ends_with(".game") && (word.contains(['{', '(', '*', '^', '+']) || !word.contains(char::is_alphabetic))
}

#[derive(clap::Args)]
pub struct SetupOptions {
    /// The board to play on: 'cycle(5)', 'grid(3, 4)', edges (0-1,1-2), graph6, or a file (CSV, a matrix, DOT and more)
    #[arg(long, value_name = "EXPR")]
    board: Option<String>,

    /// How to read the board's file or text, if that is unclear: csv, pairs, matrix, adjacency, csv,no-header, directed
    #[arg(long, value_name = "WORDS", requires = "board")]
    board_format: Option<String>,

    /// A character for each edge of the board: LRE
    #[arg(long, value_name = "STATES", allow_hyphen_values = true)]
    edges: Option<String>,

    /// Set a param or a var of the ruleset: 'amounts=[1, 4]'
    #[arg(long, value_name = "NAME=EXPR", value_parser = assignment)]
    param: Vec<(String, String)>,
}

impl SetupOptions {
    pub fn with_position(&self, position: Option<String>) -> Setup {
        let setup = position.into_iter().fold(Setup::new(), Setup::position);
        let setup = self.board.iter().fold(setup, Setup::board);
        let setup = self.board_format.iter().fold(setup, Setup::board_format);
        let setup = self.edges.iter().fold(setup, Setup::edges);
        self.param.iter().fold(setup, |setup, (name, text)| setup.param(name, text))
    }
}

/// `NAME=EXPR`
pub fn assignment(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().to_owned(), value.trim().to_owned())),
        _ => Err("expected a name, an equals sign and an expression, such as k=3"),
    }
}
