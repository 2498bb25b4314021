//! Loopy values as text. A move to the game itself is `pass`, and a longer cycle goes back to a label: `a{{|a}|}`.

use cgtlang_text::grouped;
use rustc_hash::FxHashMap;

use super::diagram::Ranks;
use super::names::word;
use super::sides::{Calculator, Side};
use super::value::{Link, Loopy};
use crate::Player;
use crate::meter::{Stop, deeper};
use crate::values::{Notation, TEXT_LIMIT};

impl Calculator<'_> {
    /// A value for a person. Past [`TEXT_LIMIT`] that is a summary or, if `full`, a text that labels every shared part,
    /// and so is linear in the size of the form.
    pub fn show(&mut self, game: Loopy, notation: Notation, full: bool) -> Result<String, Stop> {
        if let Some(form) = self.as_short(game) {
            return self.store.show(form, notation, full);
        }
        if let Some(text) = self.text(game, notation, TEXT_LIMIT)? {
            return Ok(text);
        }
        if full && let Some(text) = self.spell(game, notation, None)? {
            return Ok(text);
        }
        let mut parts = self.followers(game.onside)?.len();
        if !self.is_stopper(game)? {
            parts += self.followers(game.mirror)?.len();
        }
        Ok(format!("<too long to print: a loopy form of {} parts>", grouped(parts as u64)))
    }

    /// The value written out, unless that takes more than `limit` characters.
    pub fn text(&mut self, game: Loopy, notation: Notation, limit: usize) -> Result<Option<String>, Stop> {
        match self.as_short(game) {
            Some(form) => self.store.text(form, notation, limit),
            None => Ok(self.spell(game, notation, Some(limit))?.filter(|text| text.chars().count() <= limit)),
        }
    }

    fn spell(&mut self, game: Loopy, notation: Notation, limit: Option<usize>) -> Result<Option<String>, Stop> {
        let and = if notation == Notation::Latex { "\\mathbin{\\&}" } else { "&" };
        if !self.has_moves(game) {
            let [upper, lower] = self.witnesses(game)?;
            let texts = self.spell(upper, notation, limit)?.zip(self.spell(lower, notation, limit)?);
            return Ok(texts.map(|(upper, lower)| format!("{upper} {and} {lower}")));
        }
        if !self.is_canonical(game) {
            return self.wild_text(game, notation, limit);
        }
        if game == Loopy::DUD && notation != Notation::Plain {
            return Ok(Some(word("dud", notation)));
        }
        let Some(onside) = self.side_text(game.onside, notation, limit)? else { return Ok(None) };
        if self.is_stopper(game)? {
            return Ok(Some(onside));
        }
        let offside = self.negative_side(game.mirror)?;
        Ok(self.side_text(offside, notation, limit)?.map(|offside| format!("{onside} {and} {offside}")))
    }

    /// The graph of a wild value. Each node is written where it is first met, and then known as `w1`, `w2` and so on.
    fn wild_text(&mut self, game: Loopy, notation: Notation, limit: Option<usize>) -> Result<Option<String>, Stop> {
        let (graph, [open, bar, close]) = (self.wild_graph(game)?, notation.braces());
        let (mut text, mut labels) = (String::new(), FxHashMap::default());
        let mut pending = vec![Token::Option(Link::Node(0))];
        while let Some(next) = pending.pop() {
            self.store.meter.tick()?;
            match next {
                _ if limit.is_some_and(|limit| text.len() / 4 > limit) => return Ok(None),
                Token::Mark(mark) => text += mark,
                Token::Option(Link::Game(exit)) => match self.spell(exit, notation, limit)? {
                    Some(exit) => text += &exit,
                    None => return Ok(None),
                },
                Token::Option(Link::Node(node)) => {
                    let fresh = labels.len() + 1;
                    let number = *labels.entry(node).or_insert(fresh);
                    text += &if notation == Notation::Latex { format!("w_{{{number}}}") } else { format!("w{number}") };
                    if number == fresh {
                        text += open;
                        for (links, end) in graph[node].iter().zip([bar, close]).rev() {
                            pending.push(Token::Mark(end));
                            pending.extend(
                                links.iter().rev().flat_map(|&link| [Token::Mark(","), Token::Option(link)]).skip(1),
                            );
                        }
                    }
                }
            }
        }
        Ok(Some(text))
    }

    fn side_text(&mut self, side: Side, notation: Notation, limit: Option<usize>) -> Result<Option<String>, Stop> {
        if let Some(form) = self.sides.form(side).filter(|&form| self.store.as_closed(form).is_some()) {
            // `&` binds more tightly than the plus sign of `2+*3`.
            let text = self.store.show(form, notation, true)?;
            return Ok(Some(if text.contains('+') { format!("({text})") } else { text }));
        }
        let mut writer = Writer {
            ranks: self.ranks(side)?,
            calculator: self,
            notation,
            limit,
            pieces: Vec::new(),
            written: FxHashMap::default(),
            atoms: FxHashMap::default(),
        };
        Ok(writer.write(side)?.map(|_| writer.finish()))
    }
}

enum Token {
    Mark(&'static str),
    Option(Link),
}

enum Piece {
    Text(String),
    Open {
        is_labelled: bool,
    },
    /// The label of the brace that opens at a place.
    Label(usize),
    Bars(usize),
    Close,
    /// A brace whose place is taken by a longer bar.
    Dropped,
}

struct Writer<'c, 'a> {
    calculator: &'c mut Calculator<'a>,
    notation: Notation,
    /// The most pieces. Without a limit each part is written once, and after that is known by its label.
    limit: Option<usize>,
    pieces: Vec<Piece>,
    /// Where the braces open that can be referred to.
    written: FxHashMap<Side, usize>,
    atoms: FxHashMap<Side, Option<String>>,
    ranks: Ranks,
}

impl Writer<'_, '_> {
    const LONGEST_BAR: usize = 4;
    /// A short game that is longer than this is taken apart, so that its parts can have labels.
    const LONGEST_ATOM: usize = 200;

    /// Gives the length of the side's bar, which is 0 if it has none; nothing if the limit is passed.
    fn write(&mut self, side: Side) -> Result<Option<usize>, Stop> {
        self.calculator.store.meter.tick()?;
        let open = self.pieces.len();
        if self.limit.is_some_and(|limit| open / 2 > limit) {
            return Ok(None);
        }
        if let Some(text) = self.atom(side)? {
            self.pieces.push(Piece::Text(text));
            return Ok(Some(0));
        }
        if let Some(&open) = self.written.get(&side) {
            self.pieces[open] = Piece::Open { is_labelled: true };
            if self.limit.is_none() {
                // A label can be used anywhere in the outermost braces that have one.
                self.pieces[0] = Piece::Open { is_labelled: true };
            }
            self.pieces.push(Piece::Label(open));
            return Ok(Some(0));
        }
        self.pieces.push(Piece::Open { is_labelled: false });
        self.written.insert(side, open);
        let Some(left) = deeper(|| self.options(side, Player::Left))? else { return Ok(None) };
        let middle = self.pieces.len();
        self.pieces.push(Piece::Dropped);
        let Some(right) = deeper(|| self.options(side, Player::Right))? else { return Ok(None) };
        self.pieces[middle] = Piece::Bars(left.max(right) + 1);
        self.pieces.push(Piece::Close);
        if self.limit.is_some() {
            self.written.remove(&side);
        }
        Ok(Some(left.max(right) + 1))
    }

    /// Writes a player's options, and gives the length of a bar that is left bare among them.
    fn options(&mut self, side: Side, player: Player) -> Result<Option<usize>, Stop> {
        let options = self.calculator.ranked_options(side, player, &self.ranks)?;
        let (first, mut bars) = (self.pieces.len(), 0);
        for (place, &option) in options.iter().enumerate() {
            self.pieces.extend((place > 0).then(|| Piece::Text(",".to_owned())));
            if option == side {
                self.pieces.push(Piece::Text(word("pass", self.notation)));
            } else {
                let Some(own) = self.write(option)? else { return Ok(None) };
                bars = own;
            }
        }
        let may_merge = self.notation == Notation::CgSuite && self.limit.is_some() && bars < Self::LONGEST_BAR;
        if may_merge && options.len() == 1 && matches!(self.pieces[first], Piece::Open { is_labelled: false }) {
            self.pieces[first] = Piece::Dropped;
            self.pieces.pop();
            return Ok(Some(bars));
        }
        Ok(Some(0))
    }

    /// The text of a side that is not written in braces.
    fn atom(&mut self, side: Side) -> Result<Option<String>, Stop> {
        let calculator = &mut *self.calculator;
        if let Some(known) = self.atoms.get(&side) {
            return Ok(known.clone());
        }
        let text = match calculator.sides.form(side) {
            None => calculator.name(side, self.notation)?,
            Some(form) if calculator.store.as_closed(form).is_some() => {
                let text = calculator.store.show(form, self.notation, true)?;
                Some(if self.notation == Notation::Latex { text } else { text.replace('+', "") })
            }
            Some(form) => {
                let text = calculator.store.text(form, self.notation, Self::LONGEST_ATOM)?;
                text.filter(|text| !text.trim_start_matches('\\').starts_with('{'))
            }
        };
        self.atoms.insert(side, text.clone());
        Ok(text)
    }

    fn finish(&self) -> String {
        let [open, bar, close] = self.notation.braces();
        let (mut text, mut labels) = (String::new(), FxHashMap::default());
        for (place, piece) in self.pieces.iter().enumerate() {
            match piece {
                Piece::Text(more) => text += more,
                Piece::Open { is_labelled } => {
                    if *is_labelled {
                        let next = self.label(labels.len());
                        text += &next;
                        labels.insert(place, next);
                    }
                    text += open;
                }
                Piece::Label(place) => text += &labels[place],
                Piece::Bars(length) => text += &bar.repeat(*length),
                Piece::Close => text += close,
                Piece::Dropped => {}
            }
        }
        text
    }

    /// The letters stop short of `v`, which is down.
    fn label(&self, number: usize) -> String {
        match ('a'..'v').nth(number) {
            Some(letter) => letter.to_string(),
            None if self.notation == Notation::Latex => format!("g_{{{number}}}"),
            None => format!("g{number}"),
        }
    }
}
