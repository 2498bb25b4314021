//! Texts of other formats that can be cut into rows, and so could pass for a table of edges.

use cgtlang_lang::typography::is_blank;
use rustc_hash::FxHashMap;

use super::literal;
use super::names::{is_bit, is_brief, is_dash, quantity};
use super::page::{Attempt, Page, require};
use super::rows::Row;
use super::typed::HELP;

/// JSON and Python have commas and quotes too, but their brackets show that those part no cells.
pub(super) fn is_literal(page: Page) -> bool {
    let first = page.lines[0].text;
    !first.starts_with('(') && first.contains(['[', '{']) && literal::parse(page).is_ok()
}

/// A matrix, perhaps with a name before each row. R heads one `V1,V2,V3`, as it does a table of edges.
pub(super) fn is_square_of_bits(rows: &[Row]) -> bool {
    let is_row = |row: &Row| match row.cells.len().checked_sub(rows.len()) {
        Some(names @ (0 | 1)) => row.cells[names..].iter().all(|cell| is_bit(cell)),
        _ => false,
    };
    rows.len() > 2 && rows.iter().all(is_row)
}

/// No list of edges has three columns with only zeros and ones in them.
pub(super) fn refuse_matrix(rows: &[Row], fewest: usize) -> Attempt<()> {
    require(
        rows.len() <= fewest || !rows.iter().all(|row| row.cells.len() > 2 && row.cells.iter().all(|it| is_bit(it))),
    )
}

/// Whether a cell could be an edge by itself: `a-b` or `a b`.
fn is_edge(cell: &str) -> bool {
    let is_pair = cell.contains(is_blank) && cell.split(is_blank).all(is_brief);
    quantity(cell).is_none() && !cell.starts_with('(') && (is_pair || cell.contains(is_dash))
}

/// Cells such as `a-b` are names only if the rows share vertices, and the parts of no such name are vertices too.
pub(super) fn refuse_typed_edges(rows: &[Row], page: Page) -> Attempt<()> {
    fn ends<'a>(row: &'a Row) -> impl Iterator<Item = &'a str> {
        row.cells.iter().take(2).map(String::as_str)
    }
    let mut first_rows: FxHashMap<&str, usize> = FxHashMap::default();
    let mut is_shared = false;
    for (place, row) in rows.iter().enumerate() {
        ends(row).for_each(|name| is_shared |= *first_rows.entry(name).or_insert(place) != place);
    }
    // A first row without such a cell may be a title.
    let rows = &rows[usize::from(rows.len() > 1 && !rows[0].cells.iter().any(|it| is_edge(it)))..];
    let has_edge = |row: &Row| !row.has_quotes && ends(row).any(is_edge);
    require(is_shared || !rows.iter().all(has_edge))?;
    let is_compound = |name: &str| {
        let mut parts = name.split(|it| it == ' ' || is_dash(it));
        is_edge(name) && parts.any(|part| part.is_empty() || first_rows.contains_key(part))
    };
    match rows.iter().find(|row| has_edge(row) && (row.cells.len() == 1 || ends(row).any(is_compound))) {
        Some(row) if rows.iter().all(has_edge) => Err(row.line.faulty("is not an edge", HELP)),
        Some(row) => Err(row.line.faulty(
            "joins vertices in another way than the other lines",
            format!(
                "write all edges alike; if a name has a dash, put it in quotes or give {}",
                page.choice.with("csv")
            ),
        )),
        None => Ok(()),
    }
}
