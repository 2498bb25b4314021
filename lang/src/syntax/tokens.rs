//! Cuts any text into words, strings, comments and single symbols. It cannot fail, and leaves nothing out.

use std::ops::Range;

use pest::unicode::XID_CONTINUE;

use super::strings;
use crate::typography::{Quote, is_blank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name, a keyword or a run of digits.
    Word,
    String,
    /// From its quote to the end of the line.
    UnclosedString,
    Comment,
    LineEnd,
    Blank,
    Symbol(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn bytes(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// Whether it is more than layout or a comment.
    pub fn is_code(&self) -> bool {
        !matches!(self.kind, TokenKind::Comment | TokenKind::LineEnd | TokenKind::Blank)
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut start, mut form_end) = (0, 0);
    std::iter::from_fn(move || {
        let rest = &text[start..];
        let first = rest.chars().next()?;
        let until = |ends: fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
        let (kind, length) = match first {
            '#' if start >= form_end => (TokenKind::Comment, until(is_line_end)),
            _ if is_line_end(first) => (TokenKind::LineEnd, 1),
            _ if is_blank(first) => (TokenKind::Blank, until(|next| !is_blank(next) || is_line_end(next))),
            _ if is_word_part(first) => (TokenKind::Word, until(|next| !is_word_part(next))),
            _ if matches!(Quote::of(first), Some(Quote::Double | Quote::Single)) => match strings::length(rest) {
                Some(length) => (TokenKind::String, length),
                None => (TokenKind::UnclosedString, until(is_line_end)),
            },
            _ => (TokenKind::Symbol(first), first.len_utf8()),
        };
        form_end = misere_form_length(rest).map_or(form_end, |form| start + form);
        let token = Token { kind, text: &rest[..length], start };
        start += length;
        Some(token)
    })
}

/// The length of the misère form, such as `*[2#0]`, that `text` starts with. Inside one, `#` starts no comment.
fn misere_form_length(text: &str) -> Option<usize> {
    let mut depth = 1;
    let inside = text.strip_prefix("*[")?.bytes().take_while(|byte| b"0123456789#&;()[]".contains(byte));
    let mut depths = inside.map(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth
    });
    depths.position(|depth| depth == 0).map(|last| "*[".len() + last + 1)
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

fn is_word_part(character: char) -> bool {
    match character.is_ascii() {
        true => character.is_ascii_alphanumeric() || character == '_',
        false => XID_CONTINUE(character) && !is_blank(character),
    }
}
