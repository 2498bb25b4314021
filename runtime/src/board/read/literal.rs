//! Data as Python, Sage, JSON and Mathematica write it: sequences, dictionaries and calls.

use cgtlang_lang::typography::{Quote, is_blank};

use super::names::count;
use super::page::{Attempt, Line, Page, Refusal, require};

const DEEPEST: usize = 32;
const HELP: &str = "write a list of edges as `[(0, 1), (1, 2)]`, or lists of neighbours as `{0: [1, 2], 1: [2]}`";

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Literal {
    /// A number or a word.
    Bare(String),
    Text(String),
    /// With its opening bracket.
    Sequence(char, Vec<Literal>),
    Dictionary(Vec<(Literal, Literal)>),
    Call(String, Vec<Literal>),
}

/// All that a text holds.
pub(super) struct Document {
    /// Several values, or one that has only words in it, are taken together as a sequence.
    pub value: Literal,
    /// Whether values follow one another with no comma between them and no brackets round them.
    pub is_loose: bool,
}

impl Literal {
    pub fn word(&self) -> Option<&str> {
        if let Literal::Bare(word) | Literal::Text(word) = self { Some(word) } else { None }
    }

    pub fn items(&self) -> Option<&[Literal]> {
        match self {
            Literal::Sequence(_, items) => Some(items),
            Literal::Dictionary(entries) if entries.is_empty() => Some(&[]),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Literal> {
        let Literal::Dictionary(entries) = self else { return None };
        entries.iter().find(|(own, _)| own.word() == Some(key)).map(|(_, value)| value)
    }

    /// As the name of a vertex. JSON has only square brackets for a tuple.
    pub fn name(&self) -> Option<String> {
        match self {
            Literal::Bare(word) if matches!(word.as_str(), "..." | "None" | "null") => None,
            Literal::Bare(word) | Literal::Text(word) => Some(word.clone()),
            Literal::Sequence(_, items) => {
                Some(format!("({})", items.iter().map(Literal::name).collect::<Option<Vec<_>>>()?.join(", ")))
            }
            _ => None,
        }
    }
}

pub(super) fn parse(page: Page) -> Attempt<Document> {
    let mut parser = Parser { line: page.lines[0], rest: page.lines[0].text, later: &page.lines[1..] };
    // `edges = [...]`
    let is_word = |text: &str| text.trim().chars().all(|it| it.is_alphanumeric() || matches!(it, '_' | '.'));
    if let Some((_, value)) = parser.rest.split_once('=').filter(|(name, _)| is_word(name.trim_end_matches(':'))) {
        parser.rest = value;
    }
    let opens = parser.rest.split_once(['(', '[', '{']).map(|(before, _)| before.trim_start());
    require(opens.is_some_and(|before| is_word(before) && !before.ends_with(is_blank)))?;
    let (mut values, mut is_loose) = (vec![parser.value(0)?], false);
    loop {
        let is_parted = parser.take(',') || parser.take(';');
        if parser.peek().is_none() {
            break;
        }
        is_loose |= !is_parted;
        values.push(parser.value(0)?);
    }
    let is_flat = |value: &Literal| value.items().is_some_and(|it| it.first().is_some_and(|it| it.word().is_some()));
    let value =
        if values.len() == 1 && !is_flat(&values[0]) { values.remove(0) } else { Literal::Sequence('(', values) };
    Ok(Document { value, is_loose })
}

struct Parser<'a> {
    line: Line<'a>,
    rest: &'a str,
    later: &'a [Line<'a>],
}

impl Parser<'_> {
    /// The next character that is no blank and in no comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            if let Some(next) = self.rest.chars().next().filter(|&next| next != '#') {
                return Some(next);
            }
            let (line, later) = self.later.split_first()?;
            (self.line, self.rest, self.later) = (*line, line.text, later);
        }
    }

    fn take(&mut self, mark: char) -> bool {
        let is_next = self.peek() == Some(mark);
        self.rest = &self.rest[usize::from(is_next)..];
        is_next
    }

    fn fault(&self, what: &str) -> Refusal {
        self.line.faulty(what, HELP)
    }

    fn value(&mut self, depth: usize) -> Attempt<Literal> {
        let first = self.peek().ok_or_else(|| self.fault("ends the text before its brackets are closed"))?;
        if let Some(quote) = Quote::of(first) {
            return self.text(first, quote).map(Literal::Text).ok_or_else(|| self.fault("has a faulty string"));
        }
        if matches!(first, '(' | '[' | '{') {
            return self.brackets(first, depth);
        }
        let is_in_word =
            |it: char| it.is_alphanumeric() || "_.+-'".contains(it) || ('\u{300}'..='\u{36f}').contains(&it);
        let (word, rest) = self.rest.split_at(self.rest.find(|it| !is_in_word(it)).unwrap_or(self.rest.len()));
        // A dash that is no part of a number is a typed edge.
        require(!word.contains('-') && !matches!(first, '<' | '\\') || word.parse::<f64>().is_ok())?;
        if word.is_empty() {
            return Err(self.fault(&format!("has a `{}` that is out of place", first.escape_debug())));
        }
        self.rest = rest;
        let Some(opener @ ('(' | '[')) = rest.chars().next() else { return Ok(Literal::Bare(word.to_owned())) };
        match self.brackets(opener, depth)? {
            // NumPy writes `np.int64(3)`.
            Literal::Sequence(_, mut inside) if word.starts_with("np.") && inside.len() == 1 => Ok(inside.remove(0)),
            Literal::Sequence(_, arguments) => Ok(Literal::Call(word.to_owned(), arguments)),
            _ => Err(self.fault("has a `:` that is out of place")),
        }
    }

    /// NumPy and Sage print a matrix with no commas, so a sequence has all or none.
    fn brackets(&mut self, opener: char, depth: usize) -> Attempt<Literal> {
        if depth == DEEPEST {
            return Err(self.fault(&format!("has brackets that lie more than {DEEPEST} deep")));
        }
        let closer = match opener {
            '(' => ')',
            '[' => ']',
            _ => '}',
        };
        self.take(opener);
        let (mut items, mut values, mut has_commas) = (Vec::<Literal>::new(), Vec::new(), false);
        let mut since_comma = 0;
        while !self.take(closer) {
            items.push(self.value(depth + 1)?);
            if opener == '{' && self.take(':') {
                values.push(self.value(depth + 1)?);
            }
            let is_parted = self.take(',') || self.take(';');
            has_commas |= is_parted;
            if is_parted || has_commas && self.peek() == Some(closer) {
                let name = joined(&items[since_comma..]).ok_or_else(|| self.fault("lacks a comma"))?;
                if let Some(name) = name {
                    items.splice(since_comma.., [Literal::Text(name)]);
                }
                since_comma = items.len();
            }
        }
        match values.len() {
            0 if opener != '{' || !items.is_empty() => Ok(Literal::Sequence(opener, items)),
            count if count == items.len() => Ok(Literal::Dictionary(items.into_iter().zip(values).collect())),
            _ => Err(self.fault("ends a dictionary in which a key has no value")),
        }
    }

    fn text(&mut self, first: char, quote: Quote) -> Option<String> {
        let (mut units, mut characters) = (Vec::new(), self.rest[first.len_utf8()..].chars());
        loop {
            let character = match characters.next()? {
                end if end == first || !first.is_ascii() && Quote::of(end) == Some(quote) => break,
                '\\' => match characters.next()? {
                    'u' => {
                        units.push(u16::from_str_radix(&characters.by_ref().take(4).collect::<String>(), 16).ok()?);
                        continue;
                    }
                    plain @ ('\\' | '"' | '\'' | '/') => plain,
                    other => {
                        units.push(b'\\'.into());
                        other
                    }
                },
                plain => plain,
            };
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
        }
        self.rest = characters.as_str();
        String::from_utf16(&units).ok()
    }
}

/// What stands between two commas is one value, which needs no joining, or the words of a name such as `New York`.
fn joined(items: &[Literal]) -> Option<Option<String>> {
    let [Literal::Bare(first), _, ..] = items else { return (items.len() == 1).then_some(None) };
    let words: Vec<&str> = items.iter().map(Literal::word).collect::<Option<_>>()?;
    count(first).is_none().then(|| Some(words.join(" ")))
}
