//! Settles comments, strings, white space and brackets, so that the grammar need not.

use super::tokens::{TokenKind, tokens};
use crate::limits::{NESTING, SOURCE_BYTES};
use crate::{Diagnostic, Result, SourceId, Span};

/// An open bracket.
struct Open {
    bracket: char,
    at: usize,
    /// A bar shows that braces are a value's, and not a block's.
    is_value: bool,
    line_ends: Vec<usize>,
}

/// A part of a source with its offsets unchanged, in the plain form that the grammar describes.
pub fn clean(source: &str, part: Span) -> Result<String> {
    match scan(source, part)? {
        (clean, None) => Ok(clean),
        (_, Some(opened)) => {
            let span = part.inner(opened.at, 1);
            Err(commented_form(source, span).unwrap_or_else(|| never_closed(opened.bracket, span)))
        }
    }
}

/// A misère form whose `]` is lost in a comment.
fn commented_form(source: &str, bracket: Span) -> Option<Diagnostic> {
    let (before, rest) = source.split_at(bracket.start as usize);
    let (_, comment) = rest.strip_prefix('[')?.lines().next()?.split_once('#')?;
    (before.ends_with('*') && comment.contains(']')).then(|| {
        Diagnostic::error("the `#` of this misère form starts a comment")
            .at(bracket, "so this is never closed")
            .help("write a form that has a `#` without commas or spaces: `*[2#0]`")
    })
}

pub fn never_closed(bracket: char, span: Span) -> Diagnostic {
    Diagnostic::error(format!("this `{bracket}` is never closed"))
        .at(span, "opened here")
        .help(format!("add the missing `{}`", closer(bracket)))
}

/// Whether a text must go on in another line: a bracket is open, or it ends in a word after which lines go on.
pub fn is_unfinished(text: &str) -> bool {
    scan(text, Span { source: SourceId(0), start: 0, end: text.len() as u32 }).is_ok_and(|(clean, opened)| {
        let last_word = clean.trim_end().rsplit(|it: char| !it.is_alphanumeric() && it != '_').next();
        opened.is_some()
            || clean.trim_end().ends_with(['=', ':', ','])
            || matches!(last_word, Some("and" | "or" | "then" | "else"))
    })
}

/// The clean text, and the innermost bracket that it leaves open.
fn scan(source: &str, part: Span) -> Result<(String, Option<Open>)> {
    let span = |at: usize, length: usize| part.inner(at, length);
    if source.len() > SOURCE_BYTES {
        return Err(Diagnostic::error(format!("this text is longer than the limit of {} MB", SOURCE_BYTES >> 20))
            .at(span(0, 1), "it starts here")
            .help("make long lists with a comprehension, or read positions and graphs from files of their own"));
    }
    let text = &source[part.start as usize..part.end as usize];
    let mut bytes = text.as_bytes().to_vec();
    let mut open: Vec<Open> = Vec::new();
    for token in tokens(text) {
        let (at, written) = (token.start, token.bytes());
        match token.kind {
            TokenKind::Symbol('#') => bytes[at] = b'_',
            TokenKind::Comment | TokenKind::Blank => bytes[written].fill(b' '),
            TokenKind::LineEnd => {
                bytes[at] = b'\n';
                if let Some(innermost) = open.last_mut() {
                    innermost.line_ends.push(at);
                }
            }
            TokenKind::Symbol(character @ ('(' | '[' | '{')) => {
                if open.len() == NESTING {
                    return Err(too_deep(span(at, 1)));
                }
                let is_value = character != '{' || text[..at].ends_with("+-") || text[..at].ends_with('±');
                open.push(Open { bracket: character, at, is_value, line_ends: Vec::new() });
            }
            TokenKind::Symbol('|' | '∣' | '‖' | '∥' | '│') => {
                open.last_mut().into_iter().for_each(|innermost| innermost.is_value = true)
            }
            TokenKind::Symbol(character @ (')' | ']' | '}')) => match open.pop() {
                Some(opened) if closer(opened.bracket) != character => {
                    let (bracket, wanted) = (opened.bracket, closer(opened.bracket));
                    return Err(Diagnostic::error(format!("`{bracket}` is closed by `{character}`"))
                        .at(span(at, 1), format!("`{wanted}` must come before this"))
                        .at(span(opened.at, 1), "opened here"));
                }
                Some(opened) if opened.is_value && !starts_a_block(&bytes[opened.at..]) => {
                    opened.line_ends.iter().for_each(|&end| bytes[end] = b' ')
                }
                Some(_) => {}
                None => {
                    return Err(Diagnostic::error(format!("this `{character}` closes nothing"))
                        .at(span(at, 1), "nothing is open here")
                        .help("remove it, or add the bracket that it should close"));
                }
            },
            TokenKind::String => {
                bytes[written].fill(b'_');
                (bytes[at], bytes[token.end() - 1]) = (b'"', b'"');
            }
            TokenKind::UnclosedString => {
                return Err(Diagnostic::error("this string is never closed")
                    .at(span(at, token.text.ceil_char_boundary(1)), "it starts here")
                    .help("close it on the same line; join a position's rows with `|`"));
            }
            TokenKind::Word | TokenKind::Symbol(_) => {}
        }
    }
    Ok((String::from_utf8(bytes).expect("only whole characters were replaced"), open.pop()))
}

pub fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(format!("this is nested too deeply: the limit is {NESTING} levels"))
        .at(span, "too deep here")
        .help("name the inner parts with `let`")
}

/// Whether a bracket opens on a step, so that a bar inside it is a slip for `or`.
fn starts_a_block(text: &[u8]) -> bool {
    let steps = ["choose ", "require ", "let ", "if ", "for ", "maybe ", "leave ", "show ", "expect "];
    text[0] == b'{' && steps.iter().any(|step| text[1..].trim_ascii_start().starts_with(step.as_bytes()))
}

fn closer(bracket: char) -> char {
    match bracket {
        '(' => ')',
        '[' => ']',
        _ => '}',
    }
}
