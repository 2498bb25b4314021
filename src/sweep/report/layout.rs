//! From rows of cells to lines of text.

use serde::{Deserialize, Serialize};

use super::figure;
use super::indices::Indices;
use super::matrix::Matrix;
use super::row::Row;
use super::shape::Shape;
use crate::sweep::format::Format;

/// The rows of a table are lined up this many at a time.
const PAGE: usize = 1000;
/// A cell that is wider than the narrowest of its column by this much, or more, does not widen the column.
const SPREAD: usize = 60;
/// The most that a cell is padded with.
static SPACES: &str = match str::from_utf8(&[b' '; 4096]) {
    Ok(spaces) => spaces,
    Err(_) => unreachable!(),
};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Layout {
    /// The rows that cannot be written yet: a page of a table, or all of a matrix.
    held: Vec<Row>,
    /// Those of a table, which only grow.
    widths: Vec<usize>,
    has_begun: bool,
    #[serde(default, skip_serializing_if = "Indices::is_unused")]
    pub indices: Indices,
}

impl Layout {
    pub fn add(&mut self, shape: &Shape, mut row: Row, text: &mut String) {
        if shape.is_matrix || shape.format == Format::Table {
            self.held.push(row);
            if self.held.len() >= PAGE {
                self.flush(shape, text);
            }
            return;
        }
        self.begin(shape.format, &shape.header, text);
        if shape.format == Format::Bfile {
            row.position = self.indices.next(row.position, shape.first_index);
            text.push_str(if row.answer.failed.is_some() { "# " } else { "" });
        }
        self.line(shape.format, row.cells(), text);
    }

    /// All the rows so far, if none has been written.
    pub fn unwritten(&self) -> Option<&[Row]> {
        (!self.has_begun).then_some(&self.held)
    }

    /// Writes the rows of a table without waiting for the page to fill.
    pub fn flush(&mut self, shape: &Shape, text: &mut String) {
        if !shape.is_matrix && !self.held.is_empty() {
            let rows = std::mem::take(&mut self.held);
            self.block(shape.format, &shape.header, || rows.iter().map(Row::cells), text);
        }
    }

    pub fn finish(mut self, shape: &Shape, text: &mut String) {
        if shape.format.is_figure() {
            return text.push_str(&figure::draw(&Matrix::new(&self.held), shape));
        }
        let rows = if shape.is_matrix { std::mem::take(&mut self.held) } else { Vec::new() };
        if shape.is_matrix {
            let matrix = Matrix::new(&rows);
            let lines = matrix.lines(shape.format);
            self.block(shape.format, &matrix.header(shape), || lines.iter().map(|cells| cells.iter().copied()), text);
        }
        self.flush(shape, text);
        self.begin(shape.format, &shape.header, text);
        if shape.format == Format::Latex {
            text.push_str("\\end{tabular}\n");
        }
        for row in rows.iter().filter(|row| row.answer.failed.is_some()) {
            text.push_str(if shape.format == Format::Latex { "% " } else { "" });
            let message = row.answer.failed.iter().map(|failed| failed.message.replace(char::is_control, " "));
            text.extend([row.labels.join(", "), ": ".into()].into_iter().chain(message).chain(["\n".into()]));
        }
    }

    fn block<'c, Lines>(&mut self, format: Format, header: &[String], lines: impl Fn() -> Lines, text: &mut String)
    where
        Lines: Iterator<Item: Iterator<Item = &'c str>>,
    {
        let mut columns = vec![Vec::new(); header.len()];
        for cells in lines() {
            // The last cell of a line needs no room of its own, and may be an error.
            let mut cells = cells.peekable();
            let padded = std::iter::from_fn(|| cells.next().filter(|_| cells.peek().is_some()));
            columns.iter_mut().zip(padded).for_each(|(widths, cell)| widths.push(width(cell)));
        }
        self.widths.resize(header.len(), 0);
        for ((widest, widths), name) in self.widths.iter_mut().zip(columns).zip(header) {
            let too_wide = SPREAD + widths.iter().min().map_or(1, |&narrowest| narrowest.max(1));
            *widest = widths.into_iter().chain([width(name)]).filter(|&it| it < too_wide).fold(*widest, usize::max);
        }
        self.begin(format, header, text);
        lines().for_each(|cells| self.line(format, cells, text));
    }

    fn begin(&mut self, format: Format, header: &[String], text: &mut String) {
        if std::mem::replace(&mut self.has_begun, true) || matches!(format, Format::Jsonl | Format::Bfile) {
            return;
        }
        if format == Format::Latex {
            *text += &format!("\\begin{{tabular}}{{l|{}}}\n", "l".repeat(header.len().saturating_sub(1)));
        }
        self.line(format, header.iter().map(String::as_str), text);
        text.push_str(if format == Format::Latex { "\\hline\n" } else { "" });
    }

    fn line<'c>(&self, format: Format, cells: impl Iterator<Item = &'c str>, text: &mut String) {
        let [open, between, close] = match format {
            Format::Table | Format::Svg | Format::Tikz => ["", "  ", "\n"],
            Format::Csv => ["", ",", "\n"],
            Format::Jsonl => ["{", ",", "}\n"],
            Format::Latex => ["", " & ", " \\\\\n"],
            Format::Bfile => ["", " ", "\n"],
        };
        text.push_str(open);
        let mut padding = 0;
        for (column, cell) in cells.enumerate() {
            if column > 0 {
                text.push_str(&SPACES[..padding]);
                text.push_str(between);
            }
            text.push_str(cell);
            if let (Format::Table, Some(&widest)) = (format, self.widths.get(column)) {
                padding = widest.saturating_sub(width(cell)).min(SPACES.len());
            }
        }
        if format == Format::Table {
            text.truncate(text.trim_end_matches(' ').len());
        }
        text.push_str(close);
    }
}

/// A cell has no control characters, and so no colour codes to look for.
fn width(cell: &str) -> usize {
    if cell.is_ascii() { cell.len() } else { cgtlang_text::width(cell) }
}
