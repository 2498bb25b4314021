//! What may stand above a graph: a title, or the names of columns.

use std::cell::LazyCell;

use cgtlang_lang::Diagnostic;
use rustc_hash::FxHashSet;

use super::names::{count, quantity};
use super::page::{Line, Page, Refusal};
use super::{Read, nauty};

/// The most lines that a title may have.
pub(super) const TITLE_LINES: usize = 8;

const TAILS: [&str; 9] = ["source", "from", "tail", "src", "start", "origin", "parent", "u", "sender"];
const HEADS: [&str; 11] =
    ["target", "to", "head", "dst", "dest", "end", "destination", "child", "v", "receiver", "tgt"];
/// These name the ends with `1` and `2` or `a` and `b` after them, and may come after a tail's or a head's word.
const STEMS: [&str; 10] = ["", "v", "x", "node", "vertex", "id", "nodeid", "name", "column", "col"];

/// What a first line is to the lines under it.
#[derive(PartialEq)]
pub(super) enum Role {
    Data,
    /// It shares no vertex with them, but has names like theirs.
    LikelyData,
    Heading,
    Unsure,
}

/// `first` and `rest` are the names that the lines would give to vertices.
pub(super) fn role<'a>(first: &[&str], rest: impl Iterator<Item = &'a str>) -> Role {
    let is_number = |name: &&str| quantity(name).is_some();
    let rest: FxHashSet<&str> = rest.collect();
    let mut words = first.iter().filter(|name| !is_number(name)).peekable();
    if rest.is_empty() || words.peek().is_none() || words.any(|word| rest.contains(word)) {
        return Role::Data;
    }
    let is_short = first.iter().all(|name| name.chars().count() <= 3 || name.starts_with('('));
    let is_sentence = matches!(first, [only] if only.split_whitespace().count() > 2);
    match rest.iter().all(is_number) {
        _ if is_sentence => Role::Heading,
        true if !first.iter().any(is_number) && (!is_short || first.len() > 1) => Role::Heading,
        false if is_short || first.iter().copied().all(has_kin_among(&rest)) => Role::LikelyData,
        _ => Role::Unsure,
    }
}

/// Whether one of `others` differs from a name only in its digits. R's `[,1]` and `[1,]` are no names.
pub(super) fn has_kin_among(others: &FxHashSet<&str>) -> impl Fn(&str) -> bool {
    let stem = |name: &str| name.replace(|it: char| it.is_ascii_digit(), "");
    let stems = LazyCell::new(move || others.iter().map(|other| stem(other)).collect::<FxHashSet<String>>());
    move |name| name.contains(|it: char| it.is_ascii_digit()) && !name.starts_with('[') && stems.contains(&stem(name))
}

pub(super) fn unsure(page: Page) -> Refusal {
    let (yes, no) = (page.choice.with("header"), page.choice.with("no-header"));
    page.lines[0].unsure("could be a title, a header or a part of the graph", format!("choose with {yes} or {no}"))
}

/// The columns of the tails and of the heads, if a row calls them by usual names.
pub(super) fn end_columns(cells: &[String]) -> Option<[usize; 2]> {
    let plain = |cell: &String| cell.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
    let names: Vec<String> = cells.iter().map(plain).collect();
    let called = |words: &[&str]| {
        let is_called = |name: &String, word| name.strip_prefix(word).is_some_and(|rest| STEMS.contains(&rest));
        words.iter().find_map(|&word| names.iter().position(|name| is_called(name, word)))
    };
    let numbered = |[one, other]: [&str; 2]| {
        let tail = names.iter().position(|name| name.strip_suffix(one).is_some_and(|it| STEMS[1..].contains(&it)))?;
        let stem = names[tail].strip_suffix(one)?;
        let is_head = |name: &String| name.strip_suffix(other) == Some(stem);
        names.get(tail + 1).is_some_and(is_head).then_some([tail, tail + 1])
    };
    // R prints a matrix under `[,1] [,2]`.
    let of_r = || matches!(cells, [one, other] if one == "[,1]" && other == "[,2]").then_some([0, 1]);
    let named = called(&TAILS).zip(called(&HEADS)).map(<[usize; 2]>::from);
    named.or_else(|| [["1", "2"], ["a", "b"]].into_iter().find_map(numbered)).or_else(of_r)
}

/// Whether the first line is prose about the others. If a reader could take it for an edge, it must have no number.
pub(super) fn may_be_title(lines: &[Line], is_readable: bool) -> bool {
    fn words<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> {
        line.text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())
    }
    let [first, rest @ ..] = lines else { return false };
    let own: FxHashSet<&str> = words(first).filter(|word| word.contains(char::is_alphabetic)).collect();
    let heads_columns = |line: &Line| end_columns(&words(line).map(str::to_owned).collect::<Vec<_>>()).is_some();
    let body = rest.iter().take(TITLE_LINES).position(|line| !line.text.contains(char::is_alphabetic));
    let is_used = || rest[body.unwrap_or(0)..].iter().flat_map(words).any(|word| own.contains(word));
    let has_number = words(first).any(|word| count(word).is_some());
    let is_prose =
        own.iter().any(|word| word.chars().count() > 2) && !first.text.starts_with(['[', '{', '(', '<', '*']);
    let is_header = is_readable && heads_columns(first);
    is_prose
        && !is_header
        && !rest.is_empty()
        && (rest.iter().take(TITLE_LINES).any(heads_columns) || !(is_readable && has_number || is_used()))
}

/// The page under `Graph 1, order 4.`, with which nauty's `showg` and `listg` begin each graph.
pub(super) fn under_nautys(page: Page) -> Read<Page> {
    let order = |line: &Line| count(line.text.strip_prefix("Graph ")?.split_once(", order ")?.1.strip_suffix('.')?);
    match (page.lines, page.lines.iter().filter_map(order).count()) {
        (_, graphs @ 2..) => Err(nauty::several(graphs)),
        ([only], 1) => Err(Diagnostic::error(only.remark("has no graph under it"))),
        ([first, lines @ ..], 1) if order(first).is_some() => Ok(Page { lines, order: order(first), ..page }),
        _ => Ok(page),
    }
}
