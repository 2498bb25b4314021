//! Each vertex with its neighbours: `0: 1 2`, NetworkX's `0 1 2`, `{0: [1, 2]}` or `[[1, 2], [0], [0]]`.

use cgtlang_lang::Diagnostic;
use cgtlang_lang::typography::is_blank;
use rustc_hash::FxHashSet;

use super::listing::{Listing, Sense};
use super::literal::{self, Literal};
use super::names::{count, is_dash, is_plain, letter, quantity};
use super::page::{Attempt, Line, Page, Refusal, require, shown};
use super::{lists, rows};

const HELP: &str = "give each vertex one line, with its neighbours after a colon: `0: 1 2`";

pub(super) fn read(page: Page) -> Attempt<Listing> {
    // A dash before the colon makes a typed edge with its state: `0-1:L`.
    let is_vertex = |(before, after): (&str, &str)| {
        !before.contains(['{', '>', '→'])
            && !after.starts_with('/')
            && (!before.contains(is_dash) || after.starts_with(is_blank) && letter(after.trim()).is_none())
    };
    // nauty may give the order on a line of its own.
    let with_colon = page.lines.iter().filter(|line| line.text.contains(':')).count();
    let has_order = with_colon > 0 && count(page.lines[0].text) == Some(with_colon);
    let page = Page { lines: &page.lines[usize::from(has_order)..], ..page };
    match literal::parse(page) {
        Ok(document) if !document.is_loose && !page.lines[0].text.starts_with('(') => of_literal(&document.value, page),
        _ if page.lines[0].text.split_once(':').is_some_and(is_vertex) => with_colons(page),
        _ => without_colons(page),
    }
}

fn with_colons(page: Page) -> Attempt<Listing> {
    let mut lists: Vec<(Line, String, Vec<String>)> = Vec::new();
    let mut is_unfinished = false;
    for line in page.lines {
        let names = |text: &str| {
            let (groups, has_quotes) = rows::groups(text).ok_or(Refusal::Unlike)?;
            let is_name = |name: &String| is_plain(name) && !name.starts_with(is_dash);
            let is_sound = has_quotes || groups.iter().flatten().all(is_name);
            is_sound.then_some(groups).ok_or_else(|| line.faulty("is not a vertex with its neighbours", HELP))
        };
        let (vertex, list) = line.text.split_once(':').map_or((None, line.text), |(vertex, list)| (Some(vertex), list));
        let list = list.trim_matches(is_blank);
        let groups = names(list.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(list))?;
        // Where there are commas, a name may have spaces.
        let neighbours =
            if groups.len() > 1 { groups.iter().map(|it| it.join(" ")).collect() } else { groups.concat() };
        match (vertex, lists.last_mut()) {
            (Some(vertex), _) => {
                let [words] = &names(vertex)?[..] else { return Err(Refusal::Unlike) };
                lists.push((*line, words.join(" "), neighbours));
            }
            // nauty breaks a long list, and ends each with a semicolon.
            (None, Some((.., list))) if is_unfinished && page.lines.last().is_some_and(is_ended) => {
                list.extend(neighbours)
            }
            _ => return Err(line.faulty("has no colon", HELP)),
        }
        is_unfinished = !is_ended(line);
    }
    let mut listing = owners(lists.iter().map(|(line, vertex, _)| (*line, vertex.as_str())))?;
    let owners = listing.order();
    for (vertex, (line, _, neighbours)) in lists.iter().enumerate() {
        let whole = neighbours.join(" ");
        if listing.find(&whole).is_some() {
            listing.join_from(vertex, &whole, None);
            continue;
        }
        if neighbours.iter().any(|name| name.split(' ').filter_map(count).count() > 1) {
            return Err(line.faulty("parts its vertices in two ways", HELP));
        }
        neighbours.iter().for_each(|neighbour| listing.join_from(vertex, neighbour, None));
    }
    require(!page.choice.is_open() || !has_keys(&listing, owners))?;
    Ok(listing)
}

/// Whether the words before the colons are only keys or a title, as in `nodes: 3`: the rest is all numbers.
fn has_keys(listing: &Listing, owners: usize) -> bool {
    let is_listed: FxHashSet<usize> = listing.edges.iter().map(|&(_, head, _)| head).collect();
    let mut words = listing.names().enumerate().filter(|(_, name)| quantity(name).is_none()).peekable();
    words.peek().is_some() && words.all(|(vertex, _)| vertex < owners && !is_listed.contains(&vertex))
}

fn is_ended(line: &Line) -> bool {
    line.text.ends_with(';')
}

/// A listing of the vertices that have a list, numbered in the order of the lists. None may have two.
fn owners<'a>(vertices: impl Iterator<Item = (Line<'a>, &'a str)>) -> Attempt<Listing> {
    let mut listing = Listing::typed(Sense::Neighbours);
    for (place, (line, vertex)) in vertices.enumerate() {
        if listing.vertex(vertex) != place {
            return Err(line.faulty(&format!("gives {} a second list", shown(vertex)), HELP));
        }
    }
    Ok(listing)
}

/// Only this shows the format: each vertex starts one line, and some line has more than a pair or they are mirrored.
fn without_colons(page: Page) -> Attempt<Listing> {
    let rows = rows::by_blanks(page).or_else(|_| rows::by_separators(page)).map_err(|_| Refusal::Unlike)?;
    let is_open = page.choice.is_open();
    let listing = owners(rows.iter().map(|row| (row.line, row.cell(0))));
    let mut listing = if is_open { listing.map_err(|_| Refusal::Unlike) } else { listing }?;
    for (vertex, row) in rows.iter().enumerate() {
        require(row.attributes.is_none() && row.cells.iter().all(|cell| !cell.is_empty()))?;
        row.cells[1..].iter().for_each(|neighbour| listing.join_from(vertex, neighbour, None));
    }
    let is_usual = || {
        let is_once = |row: &rows::Row| row.cells.iter().collect::<FxHashSet<_>>().len() == row.cells.len();
        let is_even = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
        let are_names = rows.iter().all(|row| row.has_quotes || is_plain(row.cell(0)));
        are_names && rows.iter().any(|row| row.cells.len() > 2) && (!is_even || rows.iter().all(is_once))
    };
    require(!is_open || listing.order() == rows.len() && is_usual())?;
    Ok(listing)
}

fn of_literal(value: &Literal, page: Page) -> Attempt<Listing> {
    let (value, sense) = lists::unwrapped(value);
    let Literal::Dictionary(entries) = value else { return by_place(value.items().ok_or(Refusal::Unlike)?, page) };
    require(!entries.is_empty() && (!page.choice.is_open() || !lists::is_node_link(value)))?;
    if page.choice.is_open() && is_table(entries) {
        let help = format!("save it with `to_csv`; if it gives neighbours, say {}", page.choice.with("adjacency"));
        return Err(Diagnostic::error("the text is a table as pandas writes it in JSON, which is not read")
            .help(help)
            .into());
    }
    let fault = |vertex: &str| {
        let error = Diagnostic::error(format!("{} is not given a list of its neighbours", shown(vertex)));
        Refusal::from(error.help("write `{0: [1, 2], 1: [2]}`"))
    };
    let names: Vec<String> =
        entries.iter().map(|(vertex, _)| vertex.name()).collect::<Option<_>>().ok_or(Refusal::Unlike)?;
    let mut listing = owners(names.iter().map(|name| (page.lines[0], name.as_str())))?;

    for (place, (vertex, (_, neighbours))) in names.iter().zip(entries).enumerate() {
        let neighbours: Vec<(&Literal, Option<&Literal>)> = match neighbours {
            Literal::Dictionary(entries) => entries.iter().map(|(neighbour, data)| (neighbour, Some(data))).collect(),
            Literal::Call(name, inside) if name == "set" && inside.is_empty() => Vec::new(),
            list => list.items().ok_or_else(|| fault(vertex))?.iter().map(|neighbour| (neighbour, None)).collect(),
        };
        for (neighbour, data) in neighbours {
            // `{0: [(1, 5)]}` gives a weight.
            let name = neighbour
                .name()
                .filter(|name| neighbour.word().is_some() != vertex.starts_with('(') || listing.find(name).is_some());
            let label = data.and_then(Literal::word).and_then(letter);
            let copies = data.filter(|_| label.is_none()).map_or(1, |data| parallel_edges(data, &mut listing));
            let name = name.ok_or_else(|| fault(vertex))?;
            (0..copies).for_each(|_| listing.join_from(place, &name, label));
        }
    }
    if sense == Some(Sense::Arcs) {
        listing.sense = Sense::Arcs;
    } else if sense.is_some() && page.choice.directed.is_none() {
        listing.fold();
    }
    Ok(listing)
}

/// Whether each entry has a cell under each of the same names.
fn is_table(entries: &[(Literal, Literal)]) -> bool {
    fn names(row: &Literal) -> Option<Vec<&Literal>> {
        let Literal::Dictionary(cells) = row else { return None };
        let is_cell = |(name, cell): &(Literal, Literal)| matches!(name, Literal::Text(_)) && cell.name().is_some();
        cells.iter().any(is_cell).then(|| cells.iter().map(|(name, _)| name).collect())
    }
    let [(_, first), rest @ ..] = entries else { return false };
    let first = names(first);
    let has_ends = entries[0].1.get("source").and(entries[0].1.get("target")).is_some();
    first.is_some() && (has_ends || !rest.is_empty()) && rest.iter().all(|(_, row)| names(row) == first)
}

/// How many edges the data of a neighbour stand for. A multigraph has a list of labels, or attributes under each key.
fn parallel_edges(data: &Literal, listing: &mut Listing) -> usize {
    let is_keyed =
        |(key, value): &(Literal, Literal)| matches!((key, value), (Literal::Bare(_), Literal::Dictionary(_)));
    let each: Vec<&Literal> = match data {
        Literal::Dictionary(entries) if !entries.is_empty() && entries.iter().all(is_keyed) => {
            entries.iter().map(|(_, attributes)| attributes).collect()
        }
        Literal::Sequence('[', labels) => labels.iter().collect(),
        one => vec![one],
    };
    for data in &each {
        match data {
            Literal::Dictionary(_) => lists::pass_over_keys(data, &[], listing),
            _ if data.name().is_some() => listing.pass_over("the weights or labels of the edges"),
            _ => {}
        }
    }
    each.len()
}

/// The list at each place is of the vertex with that number, counted from 0 or from 1.
fn by_place(lists: &[Literal], page: Page) -> Attempt<Listing> {
    let numbers = |list: &Literal| list.items()?.iter().map(|item| count(item.word()?)).collect::<Option<Vec<_>>>();
    let lists: Vec<Vec<usize>> = lists.iter().map(numbers).collect::<Option<_>>().ok_or(Refusal::Unlike)?;
    let first = usize::from(lists.iter().flatten().any(|&vertex| vertex == lists.len()));
    let mut listing = Listing::numbered(Sense::Neighbours, first, lists.len())?;
    for (tail, list) in lists.iter().enumerate() {
        for head in list {
            let head = head.checked_sub(first).filter(|&head| head < lists.len()).ok_or(Refusal::Unlike)?;
            require(head != tail || !page.choice.is_open())?;
            listing.edges.push((tail, head, None));
        }
    }
    require(listing.is_mirrored() || !page.choice.is_open())?;
    Ok(listing)
}
