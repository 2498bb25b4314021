//! An edge to a row, perhaps with a header, an index column and further columns.

use rustc_hash::FxHashSet;

use super::heading::{self, Role};
use super::listing::{Listing, Sense};
use super::lookalikes::{is_literal, is_square_of_bits, refuse_matrix, refuse_typed_edges};
use super::names::{count, counts_up, is_brief, is_plain, letter, quantity};
use super::page::{Attempt, Page, Refusal, require, shown};
use super::rows::Row;
use super::typed::HELP;

/// What programs write where there is no value.
const MISSING: [&str; 6] = ["NA", "NaN", "nan", "None", "null", "NULL"];

struct Table<'a> {
    /// Empty if there is none.
    header: Vec<String>,
    body: &'a [Row<'a>],
    /// The columns of the tails and of the heads.
    ends: [usize; 2],
    /// Whether the header or the person has said what the columns are, so that their cells need not show it.
    is_declared: bool,
    page: Page<'a>,
}

pub(super) fn read(rows: &[Row], page: Page) -> Attempt<Listing> {
    require(page.order.is_none())?;
    require(!page.choice.is_open() || !is_literal(page) && !is_square_of_bits(&rows[1..]))?;
    let mut listing = Listing::typed(Sense::Pairs);
    let mut table = Table { header: Vec::new(), body: rows, ends: [0, 1], is_declared: !page.choice.is_open(), page };
    let named = named_ends(rows, page);
    if named.is_none() && !table.is_declared {
        refuse_matrix(&rows[1..], 2)?;
        refuse_typed_edges(rows, page)?;
    }
    if named.is_some() || has_header(rows, page, &mut listing)? {
        table.take_header(named, &mut listing)?;
    }
    if named.is_none() && table.has_index()? {
        table.ends = [1, 2];
    }
    let state = table.further_columns(&mut listing)?;
    for row in table.body {
        table.add(row, state, &mut listing)?;
    }
    table.check(state, &mut listing)?;
    Ok(listing)
}

/// The columns that the first row calls by the usual names, unless those are vertices.
fn named_ends(rows: &[Row], page: Page) -> Option<[usize; 2]> {
    let ends = heading::end_columns(&rows[0].cells).filter(|_| page.choice.header != Some(false))?;
    let own = ends.map(|column| rows[0].cell(column));
    let others = rows[1..].iter().filter(|row| row.cells != rows[0].cells);
    let below: FxHashSet<&str> = others.flat_map(|row| &row.cells).map(String::as_str).collect();
    let is_used = |name: &&str| below.contains(name);
    let is_edge = own.iter().all(is_used)
        || own.into_iter().any(heading::has_kin_among(&below))
        || own.iter().all(|name| is_brief(name)) && (below.is_empty() || own.iter().any(is_used));
    (page.choice.header == Some(true) || !is_edge).then_some(ends)
}

fn has_header(rows: &[Row], page: Page, listing: &mut Listing) -> Attempt<bool> {
    let (first, rest) = (&rows[0], &rows[1..]);
    if let Some(header) = page.choice.header {
        return Ok(header);
    }
    if rest.first().is_none_or(|second| second.line.number == first.line.number) || first.attributes.is_some() {
        return Ok(false);
    }
    let names = || rest.iter().flat_map(|row| row.cells.iter().take(2)).map(String::as_str);
    let is_datum = |cell: &str| quantity(cell).is_some() || letter(cell).is_some();
    let heads_data = first.cells.len() > 2 && !is_datum(first.cell(2)) && rest.iter().all(|row| is_datum(row.cell(2)));
    // pandas calls columns by their numbers if they have no names.
    let is_numbered = first.cells == ["0", "1"] && names().all(|name| quantity(name).is_none());
    let own: Vec<&str> = first.cells.iter().take(2).map(String::as_str).collect();
    match heading::role(&own, names()) {
        _ if first.cell(0).is_empty() || is_numbered => Ok(true),
        role if heads_data && role != Role::Data => Ok(true),
        Role::Data => Ok(false),
        Role::LikelyData => {
            let help = page.choice.with("header");
            listing.note(first.line.remark(&format!("is taken for a part of the graph; {help} passes over it")));
            Ok(false)
        }
        Role::Heading => Ok(true),
        Role::Unsure if first.cells.len() > 2 && !is_datum(first.cell(2)) => {
            Err(first.line.faulty("is not an edge", HELP))
        }
        Role::Unsure => Err(heading::unsure(page)),
    }
}

impl Table<'_> {
    fn width(&self) -> usize {
        self.body.iter().map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.body.iter().map(move |row| row.cell(column))
    }

    /// The cells of each column that are not empty. One long row does not make the others cost more.
    fn filled_cells(&self) -> Vec<Vec<&str>> {
        let mut columns = vec![Vec::new(); self.width()];
        for row in self.body {
            for (column, cell) in columns.iter_mut().zip(&row.cells).filter(|(_, cell)| !cell.is_empty()) {
                column.push(cell.as_str());
            }
        }
        columns
    }

    fn counts_rows(&self) -> bool {
        // R prints `[1,]`, and data.table `1:`.
        counts_up(self.column(0).map(|cell| cell.trim_matches(['[', ',', ']', ':'])))
    }

    fn take_header(&mut self, named: Option<[usize; 2]>, listing: &mut Listing) -> Attempt<()> {
        let (first, choice) = (&self.body[0], self.page.choice);
        (self.header, self.body) = (first.cells.clone(), &self.body[1..]);
        if self.body.is_empty() {
            return Err(first.line.unsure("names columns, but there are no edges under it", HELP));
        }
        if let Some(again) = self.body.iter().find(|row| row.cells == first.cells && choice.header.is_none()) {
            return Err(again.line.unsure("is the header again", "keep one graph in a file, under one header"));
        }
        if let Some(ends) = named {
            // R gives the column of row names no name of its own.
            let is_short = self.body.iter().all(|row| row.cells.len() == self.header.len() + 1);
            let has_states = self.column(self.header.len()).all(|cell| matches!(cell, "L" | "R" | "E"));
            let shift = usize::from(is_short && choice.index.unwrap_or_else(|| self.counts_rows() && !has_states));
            self.header.splice(..0, vec![String::new(); shift]);
            (self.ends, self.is_declared, listing.has_header) = (ends.map(|end| end + shift), true, true);
        } else if choice.header.is_none() {
            require(self.header.len() == self.width() && self.width() > 1)?;
        }
        if choice.header.is_none() {
            let help = choice.with("no-header");
            listing.note(first.line.remark(&format!("is taken for a header; {help} makes it an edge")));
        }
        Ok(())
    }

    fn has_index(&self) -> Attempt<bool> {
        let choice = self.page.choice;
        if let Some(index) = choice.index {
            return Ok(index);
        }
        if self.header.first().is_some_and(String::is_empty) {
            require(self.is_declared || self.column(0).all(|cell| count(cell).is_some()) && self.width() == 3)?;
            return Ok(true);
        }
        if self.body.iter().any(|row| row.cells.len() != 3) || !self.counts_rows() {
            return Ok(false);
        }
        // Without a header, `1: 2 4` is a vertex and its neighbours.
        require(!self.header.is_empty() || !self.body[0].cell(0).ends_with(':'))?;
        let heads: FxHashSet<&str> = self.column(1).collect();
        let is_numeric = |column| self.column(column).all(|cell| count(cell).is_some());
        let could_be_ends =
            is_numeric(1) == is_numeric(2) && (is_numeric(1) || self.column(2).any(|it| heads.contains(it)));
        let (yes, no) = (choice.with("index"), choice.with("no-index"));
        match could_be_ends {
            true => Err(self.body[0].line.unsure(
                "could be a row's number and an edge, or an edge and a further column",
                format!("choose with {yes} or {no}"),
            )),
            false => Ok(false),
        }
    }

    /// Accounts for the columns beside the ends, and gives the one that has the states, if one does.
    fn further_columns(&self, listing: &mut Listing) -> Attempt<Option<usize>> {
        let mut state = None;
        let filled = self.filled_cells();
        let width = filled.len();
        for (column, filled) in filled.iter().enumerate().filter(|(column, _)| !self.ends.contains(column)) {
            let name = self.header.get(column).map_or("", String::as_str);
            let all_are = |word: &str| self.column(column).all(|cell| cell.eq_ignore_ascii_case(word));
            if filled.is_empty() || column == 0 && name.is_empty() {
                continue;
            } else if state.is_none() && column > self.ends[1] && filled.iter().all(|cell| letter(cell).is_some()) {
                state = Some(column);
            } else if all_are("directed") || all_are("undirected") {
                listing.sense = if all_are("directed") { Sense::Arcs } else { Sense::Edges };
            } else if filled.iter().any(|cell| cell.eq_ignore_ascii_case("directed")) {
                return Err(self.body[0].line.unsure("starts a table of both edges and arcs", "make them all alike"));
            } else if !name.is_empty() && (self.is_declared || width == 3) {
                listing.pass_over(format!("the column {}", shown(name)));
            } else {
                let is_weight = |row: &&Row| column == 2 && quantity(row.cell(column)).is_some();
                match self.body.iter().find(|row| !is_weight(row)).filter(|_| self.page.choice.is_open()) {
                    Some(odd) => return Err(self.uneven(odd, column)),
                    None => listing.pass_over(format!("column {}", column + 1)),
                }
            }
        }
        Ok(state)
    }

    fn uneven(&self, odd: &Row, column: usize) -> Refusal {
        let is_wide = |row: &&Row| !row.cell(column).is_empty() && letter(row.cell(column)).is_none();
        let row = Some(odd).filter(is_wide).or_else(|| self.body.iter().find(is_wide)).unwrap_or(odd);
        let help = "put names such as `source,target,colour` above the columns, and a name with a space in quotes";
        row.line.faulty("is not an edge: that is two vertices, and perhaps a letter or on every line a weight", help)
    }

    fn add(&self, row: &Row, state: Option<usize>, listing: &mut Listing) -> Attempt<()> {
        let [tail, head] = self.ends.map(|column| row.cell(column));
        let is_odd = |name: &&str| {
            let is_bare = !self.is_declared && !row.has_quotes && !name.is_empty();
            let is_rule = name.len() > 1 && name.chars().all(|it| matches!(it, '-' | '='));
            is_rule
                || name.contains('\x1b')
                || is_bare && (!is_plain(name) || name.split(' ').filter_map(count).count() > 1)
        };
        if let Some(odd) = [tail, head].into_iter().find(is_odd) {
            let help = format!("{HELP}; a name with punctuation goes in quotes");
            return Err(row.line.faulty(&format!("is not an edge: {} is no name of a vertex", shown(odd)), help));
        }
        if row.attributes.is_some_and(|attributes| attributes != "{}") {
            listing.pass_over("the attributes of the edges");
        }
        match (tail, head) {
            ("", _) => {
                return Err(row.line.faulty("has no first vertex", "put a vertex without edges in the first column"));
            }
            (_, "") if row.attributes.is_some() || row.cells.len() > self.ends[1] && !self.is_declared => {
                return Err(row.line.faulty("has no second vertex", HELP));
            }
            (alone, "") => drop(listing.vertex(alone)),
            _ => listing.join(tail, head, state.and_then(|column| letter(row.cell(column)))),
        }
        Ok(())
    }

    /// Looks for signs that the ends are not simply the first two cells of each row.
    fn check_unnamed_columns(&self, listing: &mut Listing) -> Attempt<()> {
        let ([first, rest @ ..], choice) = (self.body, self.page.choice) else { return Ok(()) };
        let is_word_between_numbers = |row: &Row| {
            matches!(&row.cells[..], [tail, word, head]
                if word == first.cell(1) && quantity(word).is_none() && quantity(tail).and(quantity(head)).is_some())
        };
        if self.body.iter().all(is_word_between_numbers) {
            let help = format!("put a header such as `source kind target` above it, or give {}", choice.with("pairs"));
            return Err(first.line.unsure("could have its edge in columns 1 and 3, or in columns 1 and 2", help));
        }
        let is_item = |(row, number): (&Row, usize)| row.cell(0) == format!("{number}.") && !row.cell(1).ends_with('.');
        if self.body.iter().zip(1..).all(is_item) {
            return Err(first.line.faulty("starts a numbered list", "leave out the numbers of the lines"));
        }
        let is_again = |row: &Row| row.cells == first.cells;
        if choice.header.is_none() && first.cells == ["0", "1"] && rest.iter().any(is_again) {
            let help = choice.with("header");
            listing
                .note(first.line.remark(&format!("is taken for an edge; if pandas wrote it as a header, give {help}")));
        }
        Ok(())
    }

    /// Refuses what fits the columns but is hardly meant as edges.
    fn check(&self, state: Option<usize>, listing: &mut Listing) -> Attempt<()> {
        if let Some(name) = MISSING.into_iter().find(|name| listing.find(name).is_some()) {
            listing.note(format!("`{name}` is taken for a vertex; where there is none, leave the cell empty"));
        }
        if self.is_declared {
            return Ok(());
        }
        refuse_matrix(self.body, 1)?;
        let first = self.body[0].line;
        if listing.edges.is_empty() {
            // The rows of a matrix may be written without spaces.
            let is_bits = |name: &str| name.len() > 1 && name.chars().all(|it| matches!(it, '0' | '1'));
            let is_no_number = |name: &str| count(name).is_none() || is_bits(name) && name.starts_with('0');
            if listing.names().any(is_no_number) || listing.names().all(is_bits) {
                return Err(first.faulty("is not an edge", HELP));
            }
            listing.note("each line is taken for a vertex, and there are no edges");
        }
        if self.header.is_empty() {
            self.check_unnamed_columns(listing)?;
        }
        let states = || state.into_iter().flat_map(|column| self.column(column)).filter(|cell| !cell.is_empty());
        if states().any(|it| !matches!(it, "L" | "R" | "E")) && states().all(|it| listing.find(it).is_some()) {
            let row = self.body.iter().find(|row| row.cells.len() > 2).map_or(first, |row| row.line);
            return Err(row.faulty("has three vertices", "for a vertex and its neighbours, write `a: b c`"));
        }
        let tuples = listing.names().filter(|name| name.starts_with('(')).count();
        require(tuples == 0 || tuples == listing.order() || self.body.iter().all(|row| row.has_quotes))
    }
}
