//! Edges as people type them: `0-1-2, 2-3:L, 4`, `a -> b`, or Mathematica's `{1 <-> 2}`.

use cgtlang_lang::typography::{Quote, is_blank, is_quote};
use rustc_hash::FxHashSet;

use super::heading::{self, Role};
use super::listing::{Listing, Sense};
use super::names::{bracketed, count, is_dash, letter, quoted, tidied};
use super::page::{Attempt, Line, Page, is_comment, require};
use crate::board::Label;

pub(super) const HELP: &str =
    "write edges as `0-1, 1-2`, arcs as `a->b`, or two vertices to a line; `#` starts a comment";

/// Those that are more than dashes and an arrowhead. Mathematica has a name and a character for each of its own.
const LINKS: [(&str, Sense); 7] = [
    ("→", Sense::Arcs),
    ("\\[DirectedEdge]", Sense::Arcs),
    ("\u{f3d5}", Sense::Arcs),
    ("<->", Sense::Edges),
    ("↔", Sense::Edges),
    ("\\[UndirectedEdge]", Sense::Edges),
    ("\u{f3d4}", Sense::Edges),
];

enum Entry {
    Vertex(String),
    Edge { ends: [String; 2], sense: Sense, label: Label },
}

#[derive(PartialEq)]
enum Token {
    Name(String),
    Link(Sense),
    Colon,
    Comma,
    Bracket(char),
}

pub(super) fn read(page: Page) -> Attempt<Listing> {
    let lines = &page.lines[usize::from(page.choice.header == Some(true))..];
    let has_link = |line: &Line| line.text.contains(is_dash) || LINKS.iter().any(|(link, _)| line.text.contains(link));
    require(lines.iter().any(has_link))?;
    let (mut parsed, mut open) = (Vec::new(), Vec::new());
    for line in lines {
        let wrapped = line.text.strip_prefix("Graph").filter(|rest| parsed.is_empty() && rest.starts_with('['));
        let tokens = tokens(wrapped.unwrap_or(line.text)).filter(|tokens| is_nested(tokens, &mut open));
        let help = || format!("{HELP}; a name with a space or a dash goes in quotes");
        parsed.push((line, tokens.and_then(|it| entries(&it)).ok_or_else(|| line.faulty("is not an edge", help()))?));
    }
    if let (Some(last), Some(bracket)) = (lines.last(), open.last()) {
        return Err(last.faulty(&format!("ends the text before a `{bracket}`"), "see whether the file was cut short"));
    }
    check_first_line(&parsed, page)?;

    let (mut listing, mut alone) = (Listing::typed(Sense::Edges), FxHashSet::default());
    for (line, entry) in parsed.iter().flat_map(|(line, entries)| entries.iter().map(move |entry| (line, entry))) {
        match entry {
            // A name that stands alone twice is a cell of a table.
            Entry::Vertex(name) => require(alone.insert(listing.vertex(name)) || !page.choice.is_open())?,
            Entry::Edge { ends: [tail, head], sense, label } => {
                if !listing.edges.is_empty() && listing.sense != *sense {
                    let help = "write all as `a-b`, or all as `a->b`";
                    return Err(line.faulty("joins vertices in another way than the first edge", help));
                }
                listing.sense = *sense;
                listing.join(tail, head, *label);
            }
        }
    }
    require(!listing.edges.is_empty())?;
    Ok(listing)
}

/// Refuses a first line that may be a title.
fn check_first_line(parsed: &[(&Line, Vec<Entry>)], page: Page) -> Attempt<()> {
    let ([(_, first), rest @ ..], None) = (parsed, page.choice.header) else { return Ok(()) };
    let own: Vec<&str> = first.iter().flat_map(Entry::names).collect();
    let is_short = own.iter().all(|name| name.chars().count() <= 3);
    match heading::role(&own, rest.iter().flat_map(|(_, entries)| entries).flat_map(Entry::names)) {
        Role::Heading => require(is_short),
        Role::Unsure if own.len() == 1 => Err(heading::unsure(page)),
        _ => Ok(()),
    }
}

impl Entry {
    fn names(&self) -> impl Iterator<Item = &str> {
        let names = match self {
            Entry::Vertex(name) => std::slice::from_ref(name),
            Entry::Edge { ends, .. } => ends,
        };
        names.iter().map(String::as_str)
    }
}

fn tokens(line: &str) -> Option<Vec<Token>> {
    let ends_name = |it: char| {
        let is_mark = ",;:()[]{}<>=\\→↔\u{f3d4}\u{f3d5}".contains(it) || Quote::of(it) == Some(Quote::Double);
        is_mark || is_blank(it) || is_dash(it) || it.is_control()
    };
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next().filter(|_| !is_comment(rest)) {
        let after = &rest[first.len_utf8()..];
        let link = LINKS.iter().find_map(|&(link, sense)| Some((Token::Link(sense), rest.strip_prefix(link)?)));
        let (token, unread) = match first {
            _ if let Some((link, unread)) = link => (Some(link), unread),
            ',' | ';' | '\t' => (Some(Token::Comma), after),
            '(' if let Some((tuple, unread)) = tuple(rest) => (Some(Token::Name(tidied(tuple))), unread),
            '(' | ')' | '[' | ']' | '{' | '}' => (Some(Token::Bracket(first)), after),
            ':' => (Some(Token::Colon), after),
            _ if is_blank(first) => (None, after),
            _ if is_quote(first) => {
                let (name, unread) = quoted(rest).filter(|(name, _)| !name.trim().is_empty())?;
                (Some(Token::Name(name.trim().into())), unread)
            }
            _ if is_dash(first) => match after.trim_start_matches(is_dash) {
                unread if unread.starts_with('>') => (Some(Token::Link(Sense::Arcs)), &unread[1..]),
                unread => (Some(Token::Link(Sense::Edges)), unread),
            },
            _ if ends_name(first) => return None,
            _ => {
                let (name, unread) = rest.split_at(rest.find(ends_name).unwrap_or(rest.len()));
                let comment = name.find('#').filter(|&at| count(&name[..at]).is_some());
                let (name, unread) = comment.map_or((name, unread), |at| rest.split_at(at));
                (Some(Token::Name(name.into())), unread)
            }
        };
        // Neither `f(a-b)` nor `a-b (c)` is a list in brackets.
        if matches!((tokens.last(), &token), (Some(Token::Name(_)), Some(Token::Bracket('(' | '[' | '{')))) {
            return None;
        }
        tokens.extend(token);
        rest = unread;
    }
    // A tab beside a dash only lays the line out.
    let has_tab = line.contains('\t');
    tokens.dedup_by(|next, last| match (&*last, &*next) {
        (Token::Link(_), Token::Comma) => has_tab,
        (Token::Comma, Token::Link(_)) if has_tab => {
            std::mem::swap(last, next);
            true
        }
        _ => false,
    });
    Some(tokens)
}

/// A name such as `(0, 1)`, and what comes after it.
fn tuple(text: &str) -> Option<(&str, &str)> {
    const LONGEST: usize = 200;
    let (tuple, rest) = text.split_at(bracketed(&text[..text.floor_char_boundary(LONGEST)])?);
    let has_link = tuple.split([',', '(']).any(|part| part.trim().trim_start_matches('-').contains(is_dash));
    (tuple.contains(',') && !has_link && !tuple.contains('→')).then_some((tuple, rest))
}

/// Whether each bracket that closes is the one that `open` awaits.
fn is_nested(tokens: &[Token], open: &mut Vec<char>) -> bool {
    tokens.iter().all(|token| {
        let Token::Bracket(bracket) = *token else { return true };
        let closer = [('(', ')'), ('[', ']'), ('{', '}')].into_iter().find(|&(opener, _)| opener == bracket);
        open.extend(closer.map(|(_, closer)| closer));
        closer.is_some() || open.pop() == Some(bracket)
    })
}

fn entries(tokens: &[Token]) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    for mut rest in tokens.split(|token| matches!(token, Token::Comma | Token::Bracket(_))) {
        if let [Token::Name(alone)] = rest {
            entries.push(Entry::Vertex(alone.clone()));
            continue;
        }
        while !rest.is_empty() {
            let [Token::Name(tail), Token::Link(sense), Token::Name(head), after @ ..] = rest else { return None };
            let (label, unread) = match after {
                [Token::Link(_), ..] => (None, &rest[2..]),
                [Token::Colon, Token::Name(name), after @ ..] => (Some(letter(name)?), after),
                _ => (None, after),
            };
            entries.push(Entry::Edge { ends: [tail.clone(), head.clone()], sense: *sense, label });
            rest = unread;
        }
    }
    // Two names with only a comma between them are an edge of another format.
    (entries.len() < 2 || entries.iter().any(|entry| matches!(entry, Entry::Edge { .. }))).then_some(entries)
}
