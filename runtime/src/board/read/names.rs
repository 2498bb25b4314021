//! What the words of a text can be: numbers, states, and names of vertices.

use std::ops::RangeInclusive;

use cgtlang_lang::typography::{Quote, is_blank};
use unicode_normalization::UnicodeNormalization;

/// The number that a word of digits is.
pub(super) fn count(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// Any number, as programs write them: `-2`, `0.5`, `1.0e+00`, or `0,5` from a spreadsheet.
pub(super) fn quantity(word: &str) -> Option<f64> {
    let number = word.parse().ok().or_else(|| word.contains(',').then(|| word.replace(',', ".").parse().ok())?);
    number.filter(|number: &f64| number.is_finite())
}

/// Whether a word is 0 or 1, however that is written.
pub(super) fn is_bit(word: &str) -> bool {
    quantity(word).is_some_and(|number| number == 0.0 || number == 1.0)
}

/// Whether some words are the numbers in order, from 0 or from 1.
pub(super) fn counts_up<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    (0..2).any(|first| words.clone().zip(first..).all(|(word, place)| count(word) == Some(place)))
}

/// The whole number that a name is, though it be written as `1.0`.
pub(super) fn whole(name: &str) -> Option<u64> {
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    if !name.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let with_point = || name.parse().ok().filter(|it: &f64| name.contains('.') && it.fract() == 0.0 && *it < EXACT);
    name.parse().ok().or_else(|| with_point().map(|number| number as u64))
}

/// The state that a word is, if it is one letter.
pub(super) fn letter(word: &str) -> Option<char> {
    word.parse().ok().filter(|character: &char| character.is_alphabetic())
}

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '‐'..='―' | '−')
}

/// Whether a word is as short as those that people make up for vertices.
pub(super) fn is_brief(word: &str) -> bool {
    word.chars().count() <= 2 || count(word).is_some()
}

/// What stands between the quotes at the start of a text, and what comes after them.
pub(super) fn quoted(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    let kind = Quote::of(first)?;
    text[first.len_utf8()..].split_once(|it| Quote::of(it) == Some(kind))
}

/// The length of the brackets at the start of a text, with all that is in them.
pub(super) fn bracketed(text: &str) -> Option<usize> {
    let mut depth = 0;
    let end = text.find(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        depth <= 0
    });
    end.filter(|_| text.starts_with('(')).map(|at| at + 1)
}

/// A tuple has one name however it is spaced, `(0, 1)`, and a word however its accents are stored.
pub(super) fn tidied(name: &str) -> String {
    let name: String = name.nfc().collect();
    match bracketed(&name) == Some(name.len()) {
        true => name.split(',').map(|part| part.trim_matches(is_blank)).collect::<Vec<_>>().join(", "),
        false => name,
    }
}

/// Whether a word without quotes is free of the punctuation of other formats.
pub(super) fn is_plain(name: &str) -> bool {
    const BOX_DRAWING: RangeInclusive<char> = '─'..='╿';
    let mut depth = 0;
    let is_sound = name.replace("://", "").chars().all(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        depth >= 0 && (it != ',' || depth > 0) && !it.is_control() && !"{}[]<>=:;|\\\"→↔".contains(it)
    });
    is_sound
        && depth == 0
        && !name.contains(|it| BOX_DRAWING.contains(&it))
        && (name.contains(char::is_alphanumeric) || !name.is_ascii() && !name.contains(is_dash))
}
