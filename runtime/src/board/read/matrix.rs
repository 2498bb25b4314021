//! Adjacency matrices in rows, with or without names.

use cgtlang_lang::Diagnostic;
use cgtlang_text::counted;

use super::listing::{Listing, Sense};
use super::literal::{self, Literal};
use super::names::{count, counts_up, quantity};
use super::page::{Attempt, Page, Refusal, require};
use super::{Choice, heading, lists, rows};
use crate::board::check_size;

type Cells = Vec<Vec<String>>;

pub(super) fn read(page: Page) -> Attempt<Listing> {
    let mut rows = cells(page)?;
    // nauty may give the order on a line of its own.
    if matches!(&rows[0][..], [order] if count(order) == Some(rows.len() - 1)) && rows.len() > 2 {
        rows.remove(0);
    }
    if rows.iter().all(|row| matches!(&row[..], [bits] if bits.chars().all(|it| matches!(it, '0' | '1')))) {
        rows = rows.iter().map(|row| row[0].chars().map(String::from).collect()).collect();
    }
    let names = take_names(&mut rows, page.choice)?;
    let numbers = |row: &Vec<String>| row.iter().map(|cell| entry(cell)).collect::<Option<Vec<_>>>();
    let entries: Vec<Vec<f64>> = rows.iter().map(numbers).collect::<Option<_>>().ok_or(Refusal::Unlike)?;
    check_shape(&entries, page)?;

    let mut listing = Listing::numbered(Sense::Entries, 0, if names.is_empty() { entries.len() } else { 0 })?;
    require(names.iter().enumerate().all(|(place, name)| listing.vertex(name) == place))?;
    let all =
        entries.iter().enumerate().flat_map(|(tail, row)| (0..).zip(row).map(move |(head, &it)| (tail, head, it)));
    add_entries(all, page.choice, &mut listing)?;
    Ok(listing)
}

/// R prints a dot for each zero of a sparse matrix.
fn entry(cell: &str) -> Option<f64> {
    match cell {
        "True" | "TRUE" | "true" => Some(1.0),
        "False" | "FALSE" | "false" | "." | "" => Some(0.0),
        _ => quantity(cell),
    }
}

fn cells(page: Page) -> Attempt<Cells> {
    let words = |row: &Literal| row.items()?.iter().map(|item| Some(item.word()?.to_owned())).collect();
    let nested =
        literal::parse(page).ok().and_then(|it| lists::unwrapped(&it.value).0.items()?.iter().map(words).collect());
    let rows: Cells = match nested {
        Some(rows) => rows,
        None => {
            let rows = rows::by_blanks(page).ok().filter(|_| !page.lines[0].untrimmed.contains(['\t', ';']));
            let rows = rows.or_else(|| rows::by_separators(page).ok()).or_else(|| rows::by_blanks(page).ok());
            let rows = rows.filter(|rows| rows.iter().all(|row| row.attributes.is_none())).ok_or(Refusal::Unlike)?;
            rows.into_iter().map(|row| row.cells).collect()
        }
    };
    require(!rows.is_empty() && rows.iter().all(|row| !row.is_empty()))?;
    Ok(rows)
}

/// Takes away the names above the columns and before the rows, and gives those of the vertices, if it has any.
fn take_names(rows: &mut Cells, choice: &Choice) -> Attempt<Vec<String>> {
    let counts_up = |names: &[String]| counts_up(names.iter().map(|name| name.trim_matches(['[', ',', ']', 'V', 'X'])));
    let is_word = |cell: &String| cell.is_empty() || entry(cell).is_none();
    let (height, width) = (rows.len(), rows[rows.len() - 1].len());
    let is_numbered = width > 2 && (height == width + 1 || rows[0].len() + 1 == width) && counts_up(&rows[0]);
    let heads_rows = height > 1 && rows.iter().all(|row| row.len() == height + 1 && is_word(&row[0]));
    let has_header = choice.header.unwrap_or(!heads_rows && (is_numbered || rows[0].iter().any(is_word)));
    let mut above = if has_header { rows.remove(0) } else { Vec::new() };
    let order = rows.len();
    require(order > 0 && (order > 2 || !choice.is_open() || heading::end_columns(&above).is_none()))?;
    let has_index = choice.index.unwrap_or((has_header || heads_rows) && rows.iter().all(|row| row.len() == order + 1));
    let beside: Vec<String> = rows.iter_mut().filter(|_| has_index).map(|row| row.remove(0)).collect();
    if has_index && above.len() == order + 1 {
        above.remove(0);
    }
    require(above.is_empty() || above.len() == order && !above[0].is_empty())?;
    if above.is_empty() || beside.is_empty() || above == beside {
        return Ok(if above.is_empty() { beside } else { above });
    }
    require(counts_up(&above) || counts_up(&beside))?;
    let names = if counts_up(&above) { beside } else { above };
    Ok(names.iter().map(|name| name.trim_matches(['[', ',', ']']).to_owned()).collect())
}

/// Unless the format is named, a matrix has only zeros and ones, or else is too regular to be a list of edges.
fn check_shape(entries: &[Vec<f64>], page: Page) -> Attempt<()> {
    let (order, is_open) = (entries.len(), page.choice.is_open());
    let is_binary = entries.iter().flatten().all(|&entry| entry == 0.0 || entry == 1.0);
    if let Some((place, row)) = entries.iter().enumerate().find(|(_, row)| row.len() != order) {
        require(!is_open || is_binary && order > 1 && entries[0].len() > 2)?;
        let (rows, columns) = (counted(order, "row"), counted(row.len(), "column"));
        let error = Diagnostic::error(format!("the matrix has {rows}, but row {} has {columns}", place + 1));
        return Err(error.help("an adjacency matrix is square, and an incidence matrix is not read").into());
    }
    let is_hollow = (0..order).all(|place| entries[place][place] == 0.0);
    let is_symmetric = (0..order).all(|row| (0..row).all(|column| entries[row][column] == entries[column][row]));
    let has_two_ends = |column: usize| entries.iter().filter(|row| row[column] != 0.0).count() == 2;
    if is_open && is_binary && order > 2 && !is_hollow && (0..order).all(has_two_ends) {
        let help = format!("an incidence matrix is not read; for the other, give {}", page.choice.with("matrix"));
        return Err(page.lines[0].unsure("could start an incidence matrix or an adjacency matrix with loops", help));
    }
    require(!is_open || order > 1 && is_binary || order > 2 && (is_hollow || is_symmetric))
}

pub(super) fn add_entries(
    entries: impl Iterator<Item = (usize, usize, f64)>,
    choice: &Choice,
    listing: &mut Listing,
) -> Attempt<()> {
    let (mut has_weights, mut has_loops) = (false, false);
    for (tail, head, entry) in entries.filter(|&(.., entry)| entry != 0.0) {
        if entry < 0.0 || choice.multi == Some(true) && entry.fract() != 0.0 {
            let error = Diagnostic::error(format!("row {} of the matrix has the entry {entry}", tail + 1));
            return Err(error.help("an adjacency matrix has 1 for an edge, and 0 elsewhere").into());
        }
        let copies = if choice.multi == Some(true) { entry as usize } else { 1 };
        check_size(0, listing.edges.len().saturating_add(copies))?;
        listing.edges.extend(std::iter::repeat_n((tail, head, None), copies));
        (has_weights, has_loops) = (has_weights || entry != 1.0, has_loops || tail == head);
    }
    if has_weights && choice.multi.is_none() {
        listing.note(format!("each entry but 0 is taken for one edge; {} makes it so many", choice.with("multi")));
    }
    if has_loops && choice.is_open() {
        listing.note("the entries on the diagonal are taken for loops");
    }
    Ok(())
}
