//! Lines cut into cells: at blanks, or at the separators of CSV.

use std::io::{Cursor, SeekFrom};

use cgtlang_lang::typography::{is_blank, is_quote};

use super::names::{bracketed, count, is_brief, quoted, tidied};
use super::page::{Attempt, COMMENT_MARKS, Line, Page, Refusal, is_comment, require};
use super::typed::HELP;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// The last is not empty.
    pub cells: Vec<String>,
    /// Whether quotes show where names begin and end.
    pub has_quotes: bool,
    /// What NetworkX writes after an edge: `{'weight': 3}`.
    pub attributes: Option<&'a str>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// A row for each line; or several, where commas part short pairs: `0 1, 1 2`.
pub(super) fn by_blanks<'a>(page: Page<'a>) -> Attempt<Vec<Row<'a>>> {
    let (mut rows, mut is_csv) = (Vec::new(), true);
    for &line in page.lines {
        let (text, attributes) = without_attributes(line.text);
        let (groups, has_quotes) = groups(text).ok_or_else(|| line.faulty("has a quote that is out of place", HELP))?;
        let row = |cells| Row { line, cells, has_quotes, attributes };
        let is_pair = |group: &Vec<String>| group.len() > 1 && group.iter().all(|word| is_brief(word));
        if groups.len() > 1 && groups.iter().all(|group| group.len() == 1) {
            rows.push(row(groups.concat()));
        } else if groups.len() == 1 || groups.iter().all(is_pair) || !page.choice.is_open() {
            // Above CSV, a line without commas is a title.
            is_csv &= groups.iter().all(|group| group.len() == 1 || rows.is_empty() && !is_pair(group));
            rows.extend(groups.into_iter().map(row));
        } else {
            return Err(line.faulty("is not an edge", HELP));
        }
    }
    require(!rows.is_empty())?;
    require(!is_csv || !page.choice.is_open() || rows.iter().all(|row| !is_parted(row)))?;
    Ok(rows)
}

fn is_parted(row: &Row) -> bool {
    groups(without_attributes(row.line.text).0).is_some_and(|(groups, _)| groups.len() > 1)
}

/// The words between each two commas or semicolons, and whether any is in quotes.
pub(super) fn groups(line: &str) -> Option<(Vec<Vec<String>>, bool)> {
    let (mut groups, mut has_quotes, mut rest) = (vec![Vec::new()], false, line);
    // After a bracket that is never closed, each search for the end of another could run through the whole line.
    let mut are_closed = true;
    let ends_word = |it| is_blank(it) || it == ',' || it == ';';
    while let Some(first) = rest.chars().next().filter(|_| !is_comment(rest)) {
        if ends_word(first) {
            groups.extend((!is_blank(first)).then(Vec::new));
            rest = &rest[first.len_utf8()..];
            continue;
        }
        let (word, unread) = if is_quote(first) {
            has_quotes = true;
            quoted(rest).filter(|(_, unread)| unread.is_empty() || unread.starts_with(ends_word))?
        } else {
            let bracket = match first {
                '[' => index_of_r(rest),
                '(' if are_closed => bracketed(rest),
                _ => None,
            };
            are_closed &= first != '(' || bracket.is_some();
            let from = bracket.unwrap_or(0);
            let length = rest[from..].find(ends_word).map_or(rest.len(), |at| from + at);
            let comment = rest[..length].find('#').filter(|&at| count(&rest[..at]).is_some());
            rest.split_at(comment.unwrap_or(length))
        };
        groups.last_mut()?.extend(Some(tidied(word.trim())).filter(|word| !word.is_empty()));
        rest = unread;
    }
    groups.retain(|group| !group.is_empty());
    Some((groups, has_quotes))
}

/// The length of what R prints over a column or before a row, `[,1]` or `[1,]`, if a text starts with that.
fn index_of_r(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('[')?;
    let end = inside.find(|it: char| it != ',' && !it.is_ascii_digit())?;
    (inside[end..].starts_with(']') && count(inside[..end].trim_matches(',')).is_some()).then_some(end + 2)
}

/// A row for each line of CSV. Columns that are empty all the way down are left out.
pub(super) fn by_separators<'a>(page: Page<'a>) -> Attempt<Vec<Row<'a>>> {
    // Excel may name the separator on a line of its own.
    let stated = page.lines[0].untrimmed.strip_prefix("sep=").and_then(|rest| rest.parse().ok()).filter(char::is_ascii);
    let lines = &page.lines[usize::from(stated.is_some())..];
    let separator = stated.or_else(|| separator(lines)).ok_or(Refusal::Unlike)?;
    let mut rows = Vec::new();
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader.delimiter(separator as u8).has_headers(false).flexible(true).from_reader(Cursor::default());
    for &line in lines {
        let (text, attributes) = without_attributes(without_comment(line.untrimmed));
        if text.matches('"').count() % 2 == 1 {
            return Err(line.faulty("has a quote that is never closed", "keep each row on one line"));
        }
        // The reader would take a quote after a space for a letter.
        *reader.get_mut() = Cursor::new(text.replace(&format!("{separator} \""), &format!("{separator}\"")));
        let mut record = csv::StringRecord::new();
        (reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).and_then(|()| reader.read_record(&mut record)))
            .map_err(|cause| line.faulty(&format!("is not CSV: {cause}"), HELP))?;
        let mut cells: Vec<String> = record.iter().map(bare).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let has_quotes = text.split(separator).any(|cell| cell.trim_start().starts_with(is_quote));
        rows.extend((!cells.is_empty()).then_some(Row { line, cells, has_quotes, attributes }));
    }
    // Markdown draws a rule under the header.
    let is_rule = |row: &Row| row.cells.iter().flat_map(|cell| cell.chars()).all(|it| matches!(it, '-' | ':' | '+'));
    if separator == '|' && rows.get(1).is_some_and(is_rule) {
        rows.remove(1);
    }
    let margin = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
    let margin = margin.ok_or(Refusal::Unlike)?;
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin)));
    Ok(rows)
}

/// The one that the most lines have outside quotes.
fn separator(lines: &[Line]) -> Option<char> {
    let has = |line: &Line, separator| {
        without_attributes(without_comment(line.text)).0.split('"').step_by(2).any(|part| part.contains(separator))
    };
    let counts = SEPARATORS.map(|separator| (lines.iter().filter(|line| has(line, separator)).count(), separator));
    counts.into_iter().rev().filter(|&(lines, _)| lines > 0).max_by_key(|&(lines, _)| lines).map(|(_, it)| it)
}

fn bare(cell: &str) -> String {
    let cell = cell.trim_matches(is_blank);
    tidied(quoted(cell).filter(|(_, rest)| rest.is_empty()).map_or(cell, |(inside, _)| inside.trim()))
}

/// A name in CSV may have a `#` in it, so a comment needs a blank on each side of its mark.
fn without_comment(line: &str) -> &str {
    let is_apart = |&(at, mark): &(usize, &str)| {
        let (before, after) = (&line[..at], &line[at + mark.len()..]);
        before.ends_with(is_blank) && after.starts_with(is_blank) && before.matches('"').count() % 2 == 0
    };
    let starts = COMMENT_MARKS.iter().filter_map(|mark| line.match_indices(mark).next().filter(is_apart));
    &line[..starts.map(|(at, _)| at).min().unwrap_or(line.len())]
}

fn without_attributes(line: &str) -> (&str, Option<&str>) {
    let line = line.trim_end_matches(is_blank);
    let start = line.find('{').filter(|&at| at > 0 && line[at + 1..].starts_with(['}', '\'']) && line.ends_with('}'));
    start.map_or((line, None), |at| (&line[..at], Some(&line[at..])))
}
