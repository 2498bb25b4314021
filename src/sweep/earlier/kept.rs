//! The rows that a stored sweep has kept, in the order of their cases.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::path::Path;
use std::sync::Arc;

use crate::Error;
use crate::sweep::format::Format;
use crate::sweep::plan::Plan;
use crate::sweep::report::{Answer, Row};
use crate::sweep::storage::{ROWS, State, read_rows};

/// A case, and its row unless that must be worked out again. A case that is passed over needs no row.
pub type Kept = (u64, Option<Row>);
pub type KeptRows = Box<dyn Iterator<Item = Result<Kept, Error>> + Send>;

/// Nothing if some that are needed are missing, as they may be without `FILE.rows`.
pub fn kept_rows(path: &Path, state: &State, plan: &Plan) -> Result<Option<KeptRows>, Error> {
    let kept = |row: Row| (row.case, Some(row));
    let logged = state.rows.map(|mark| read_rows(path.with_added_extension(ROWS), mark)).transpose()?;
    Ok(match logged {
        _ if plan.has_rows_in_text => Some(from_text(path, state, plan.format(), logged)?),
        Some(rows) if state.report.lists_all() => Some(Box::new(rows.map(move |row| row.map(kept)))),
        _ => {
            let held = state.report.held_rows(logged.map(Iterator::collect).transpose()?);
            held.map(|rows| Box::new(rows.into_iter().map(kept).map(Ok)) as KeptRows)
        }
    })
}

/// A line stands for its row. It does not say enough about a failure, which is among the `logged` if they are there.
fn from_text(
    path: &Path,
    state: &State,
    format: Format,
    logged: Option<impl Iterator<Item = Result<Row, Error>> + Send + 'static>,
) -> Result<KeptRows, Error> {
    let mut text = BufReader::new(File::open(path).map_err(Error::unreadable(path))?.take(state.text.length));
    let lines = iter::from_fn(move || next_line(&mut text, format).transpose()).skip((format == Format::Csv).into());
    let has_lost_failures = logged.is_none() && state.report.summary().first_failure.is_some();
    let (path, mut logged) = (path.to_owned(), logged.into_iter().flatten().peekable());
    Ok(Box::new((0..).zip(lines).map(move |(case, line)| {
        let line = line.map_err(Error::unreadable(&path))?;
        if let Some(row) = logged.next_if(|row| row.as_ref().ok().is_none_or(|row| row.case == case)) {
            return Ok((case, Some(row?)));
        }
        let (position, cell) = match format {
            Format::Jsonl => (line.get(1..line.len().saturating_sub(1)).unwrap_or_default(), None),
            Format::Bfile => ("", line.split_once(' ').map(|(_, number)| number.to_owned())),
            _ => (line.as_str(), None),
        };
        let answer = Arc::new(Answer { cells: Vec::from_iter(cell), ..Answer::default() });
        let row = Row { case, labels: Arc::default(), position: position.to_owned(), answer };
        Ok((case, (!has_lost_failures || !line.contains("error")).then_some(row)))
    })))
}

/// Without its end. In CSV it goes on past those between quotes.
fn next_line(text: &mut impl BufRead, format: Format) -> io::Result<Option<String>> {
    let (mut line, mut quotes) = (String::new(), 0);
    while let length @ 1.. = text.read_line(&mut line)? {
        quotes += line[line.len() - length..].matches('"').count();
        if format != Format::Csv || quotes % 2 == 0 {
            break;
        }
    }
    Ok(line.pop().map(|_| line))
}
