//! The Matrix Market format: a banner, the size, and then `ROW COLUMN [VALUE]` for each entry, or all the values column
//! by column.

use cgtlang_lang::Diagnostic;

use super::listing::{Listing, Sense};
use super::matrix::add_entries;
use super::names::{count, quantity};
use super::page::{Attempt, Page};

pub(super) fn is_announced(text: &str) -> bool {
    text.trim_start().get(..14).is_some_and(|banner| banner.eq_ignore_ascii_case("%%MatrixMarket"))
}

pub(super) fn read(page: Page) -> Attempt<Listing> {
    const HELP: &str = "an adjacency matrix is square, real, and `general` or `symmetric`";
    let banner = page.text.trim_start().lines().next().unwrap_or_default().to_lowercase();
    let [
        _,
        "matrix",
        layout,
        "pattern" | "integer" | "real" | "unsigned-integer",
        symmetry @ ("general" | "symmetric"),
    ] = banner.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return Err(Diagnostic::error("its first line does not announce an adjacency matrix").help(HELP).into());
    };
    let (size, lines, is_half) = (page.lines[0], &page.lines[1..], symmetry == "symmetric");
    let (order, stated) = match (layout, &size.words().into_iter().map(count).collect::<Vec<_>>()[..]) {
        ("coordinate", &[Some(rows), Some(columns), Some(entries)]) if rows == columns => (rows, Some(entries)),
        ("array", &[Some(rows), Some(columns)]) if rows == columns => (rows, None),
        _ => return Err(size.faulty("is not the size of a square matrix", HELP)),
    };
    let mut listing = Listing::numbered(if is_half { Sense::Edges } else { Sense::Entries }, 1, order)?;
    let wanted =
        stated.unwrap_or(if is_half { order.saturating_mul(order + 1) / 2 } else { order.saturating_mul(order) });
    if wanted != lines.len() {
        let what = format!("calls for {wanted} entries, but there are {}", lines.len());
        return Err(size.faulty(&what, "see whether the file was cut short"));
    }
    let mut places =
        (0..order).flat_map(|column| (if is_half { column } else { 0 }..order).map(move |row| (row, column)));
    let place = |word| count(word).filter(|place| (1..=order).contains(place)).map(|place| place - 1);
    let entries = lines.iter().map(|line| {
        let entry = match (stated, &line.words()[..]) {
            (None, [value]) => places.next().zip(quantity(value)),
            (Some(_), [row, column]) => place(row).zip(place(column)).zip(Some(1.0)),
            (Some(_), [row, column, value]) => place(row).zip(place(column)).zip(quantity(value)),
            _ => None,
        };
        let help = || format!("write a row and a column from 1 to {order}, and perhaps a value");
        entry.map(|((row, column), value)| (row, column, value)).ok_or_else(|| line.faulty("is not an entry", help()))
    });
    add_entries(entries.collect::<Attempt<Vec<_>>>()?.into_iter(), page.choice, &mut listing)?;
    Ok(listing)
}
