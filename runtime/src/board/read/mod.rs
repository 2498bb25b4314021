//! Boards from the texts in which graphs are kept.
//!
//! Each format has a reader that accounts for every character, or refuses. A format that announces itself goes to its
//! own reader. Any other text goes to all the rest, and those that take it must agree.

mod adjacency;
mod choice;
mod counted;
mod dimacs;
mod dot;
mod foreign;
mod guess;
mod heading;
mod listing;
mod lists;
mod literal;
mod lookalikes;
mod market;
mod matrix;
mod names;
mod nauty;
mod page;
mod rows;
mod table;
#[cfg(test)]
mod tests;
mod tgf;
mod typed;

use cgtlang_lang::Diagnostic;

use self::choice::Format;
pub use self::choice::{Choice, Via};
use self::listing::Listing;
use self::page::{Attempt, Page};
use super::Board;

type Read<T> = Result<T, Diagnostic>;

/// A board, with what was guessed or passed over in its text and could change a value.
pub struct Reading {
    pub board: Board,
    pub notes: Vec<String>,
}

impl Reading {
    /// The one graph that a text holds.
    pub fn of(text: &str, choice: &Choice) -> Read<Reading> {
        let lines = page::lines(text);
        if lines.is_empty() {
            return Err(Diagnostic::error("there is no graph in it").help(typed::HELP));
        }
        let page = Page { text, lines: &lines, order: None, choice };
        if let Some(format) = choice.format.or_else(|| announced(page)) {
            return guess::among(&[format], page);
        }
        foreign::refuse(page)?;
        let mut reading = guess::among(&guess::UNANNOUNCED, page)?;
        reading.notes.extend(foreign::notes_on_comments(page, &reading.board));
        Ok(reading)
    }
}

impl Board {
    /// The board of a [`Reading`], whose notes go to the log. They and the errors name the file, if there is one.
    pub fn read(text: &str, file: Option<&str>, choice: &Choice) -> Read<Board> {
        let placed = |message| file.map(|name| format!("in `{name}`, {message}")).unwrap_or(message);
        let Reading { board, notes } =
            Reading::of(text, choice).map_err(|fault| Diagnostic { message: placed(fault.message), ..fault })?;
        notes.into_iter().for_each(|note| log::warn!("{}", placed(note)));
        Ok(board)
    }

    /// One line of graph6, sparse6 or digraph6.
    pub fn from_graph6(line: &str) -> Read<Board> {
        nauty::board(line)
    }
}

fn announced(page: Page) -> Option<Format> {
    match () {
        () if dot::is_announced(page.text) => Some(Format::Dot),
        () if market::is_announced(page.text) => Some(Format::MatrixMarket),
        () if dimacs::is_announced(page) => Some(Format::Dimacs),
        () => nauty::is_announced(page).then_some(Format::Graph6),
    }
}

impl Format {
    fn read(self, page: Page) -> Attempt<Listing> {
        match self {
            Format::Edges => typed::read(page),
            Format::Pairs => table::read(&rows::by_blanks(page)?, page),
            Format::Csv => table::read(&rows::by_separators(page)?, page),
            Format::List => lists::read(page),
            Format::Adjacency => adjacency::read(page),
            Format::Matrix => matrix::read(page),
            Format::Counted => counted::read(page),
            Format::Metis => counted::read_metis(page),
            Format::Tgf => tgf::read(page),
            Format::Dimacs => dimacs::read(page),
            Format::MatrixMarket => market::read(page),
            Format::Dot => Ok(dot::read(page.text)?),
            Format::Graph6 => Ok(nauty::read(page)?),
        }
    }
}
