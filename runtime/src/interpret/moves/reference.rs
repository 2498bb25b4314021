//! The move generator that defines what a ruleset means.

use std::collections::VecDeque;
use std::iter::repeat;
use std::ops::Range;
use std::sync::Arc;

use cgtlang_lang::{Diagnostic, Player, State};
use rustc_hash::FxHashSet;

use super::growth::{Growth, Size};
use super::way::Way;
use crate::depot::{Reader, Writer};
use crate::game::{ENDLESS_HELP, Guide, MoveGenerator, Options};
use crate::interpret::{Interpreter, Memo};
use crate::meter::{Meter, Patience};
use crate::rules::{Contents, Datum, Fallible, Fault, Rules};
use crate::tables::Interner;
use crate::{Result, limits};

/// Interprets the steps on a position's contents. It knows no regions and no symmetry.
pub struct Reference {
    rules: Arc<Rules>,
    /// The vars and fields that do not fit in a word of a key.
    data: Interner<Datum>,
    scores: bool,
}

/// What one thread remembers as it interprets some rules.
#[derive(Default)]
pub struct Interpretation {
    memo: Memo,
    pub(crate) growth: Growth,
}

impl Reference {
    pub fn new(rules: Arc<Rules>) -> Reference {
        Reference { scores: rules.ruleset().scores(), rules, data: Interner::default() }
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    #[inline]
    fn word(&self, datum: &Datum) -> u64 {
        match *datum {
            Datum::Integer(integer) if integer << 1 >> 1 == integer => integer.cast_unsigned() << 1,
            _ => u64::from(self.data.intern(datum)) << 1 | 1,
        }
    }

    /// Where the vars and fields are in a key of so many words.
    fn data_words(&self, words: usize) -> Range<usize> {
        let (ruleset, end) = (self.rules.ruleset(), words.saturating_sub(self.scores.into()));
        end.saturating_sub(ruleset.vars.len() + ruleset.position.as_ref().map_or(0, |it| it.fields.len()))..end
    }

    pub(crate) fn interpreter<'a>(
        &'a self,
        scratch: &'a mut Interpretation,
        mover: Player,
        meter: &'a mut Meter,
    ) -> Interpreter<'a> {
        Interpreter::in_play(&self.rules, Some(mover), &mut scratch.memo, meter)
    }

    /// Reports each way in which `player` can move, and by which of the declared moves.
    pub(crate) fn ways(
        &self,
        scratch: &mut Interpretation,
        contents: &Contents,
        player: Player,
        meter: &mut Meter,
        mut report: impl FnMut(usize, Way<'_>),
    ) -> Result<()> {
        let rules = &*self.rules;
        let mut interpreter = Interpreter::in_play(rules, Some(player), &mut scratch.memo, meter);
        interpreter.load(contents.clone());
        let (mut options, mut largest) = (0, Size::default());
        let (ruleset, roles) = (rules.ruleset(), rules.roles(player).iter());
        if interpreter.winner(ruleset)?.is_some() {
            return Ok(());
        }
        for (player, (index, declared)) in roles.flat_map(|&role| repeat(role).zip(ruleset.moves.iter().enumerate())) {
            if !declared.is_open_to(player) {
                continue;
            }
            interpreter.play_as(player);
            let mut count = |way: Way<'_>| -> Fallible<()> {
                options += way.left.len().max(1);
                if options > limits::OPTIONS {
                    return Err(Fault::limit("this position has too many moves", limits::OPTIONS, "options"));
                }
                largest = largest.max(way.size());
                report(index, way);
                Ok(())
            };
            interpreter.make(ruleset, declared, &mut count).map_err(|fault| {
                fault.note(declared.span, format!("as {player} makes this move in {}", rules.brief(contents)))
            })?;
        }
        Ok(scratch
            .growth
            .note(Size::of(&contents.vars, &contents.fields), largest, options, rules, || contents.clone())?)
    }

    /// The declared move, if a short search finds one, with which a player can start a way back to `position`, and
    /// whether it is the whole way.
    fn way_back(&self, scratch: &mut Interpretation, position: &Contents) -> Option<(usize, Player, bool)> {
        const SEARCHED: usize = 5_000;
        let mut meter = Meter::default();
        meter.watch(Some(Box::new(Patience(1_000))));
        let mut seen = FxHashSet::default();
        let mut queue = VecDeque::from([(position.clone(), None)]);
        while let Some((from, first)) = queue.pop_front() {
            for player in Player::BOTH {
                let mut found = None;
                self.ways(scratch, &from, player, &mut meter, |index, way| {
                    let (index, starter) = first.unwrap_or((index, player));
                    for next in way.summands() {
                        if next == *position {
                            found.get_or_insert((index, starter, first.is_none()));
                        } else if seen.len() < SEARCHED && seen.insert(next.clone()) {
                            queue.push_back((next, Some((index, starter))));
                        }
                    }
                })
                .ok()?;
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    }
}

impl Guide for Reference {}

impl MoveGenerator for Reference {
    type Position = Contents;
    type Scratch = Interpretation;

    fn scratch(&self) -> Interpretation {
        Interpretation::default()
    }

    #[inline]
    fn key<'a>(&self, position: &'a Contents, buffer: &'a mut Vec<u64>) -> &'a [u64] {
        let cells = |states: &[State]| states.iter().fold(0, |word, state| word << 8 | u64::from(state.0));
        let datum = |datum| self.word(datum);
        buffer.clear();
        buffer
            .extend(position.cells.chunks(8).map(cells).chain(position.vars.iter().chain(&position.fields).map(datum)));
        buffer.extend(self.scores.then_some(u64::from(position.points.cast_unsigned())));
        buffer
    }

    fn identify(&self, out: &mut Writer) -> Option<()> {
        out.text("reference");
        self.rules.identify(out)
    }

    fn write_key(&self, key: &[u64], out: &mut Writer) -> Option<()> {
        let data = self.data_words(key.len());
        out.count(key.len());
        for (place, &word) in key.iter().enumerate() {
            match (data.contains(&place), word & 1) {
                (false, _) => out.number(word),
                (true, 0) => Datum::Integer(word.cast_signed() >> 1).encode(out)?,
                (true, _) => self.data.get((word >> 1) as u32).encode(out)?,
            }
        }
        Some(())
    }

    fn read_key(&self, from: &mut Reader, key: &mut Vec<u64>) -> Option<()> {
        let words = from.number()?;
        let data = self.data_words(words);
        for place in 0..words {
            key.push(if data.contains(&place) { self.word(&Datum::decode(from)?) } else { from.number()? });
        }
        Some(())
    }

    fn options(
        &self,
        scratch: &mut Interpretation,
        position: &Contents,
        player: Player,
        options: &mut Options<Contents>,
        meter: &mut Meter,
    ) -> Result<()> {
        if position.points == 0 {
            return self.ways(scratch, position, player, meter, |_, way| {
                options.push_sum(way.summands().chain(position.scored(way.points)));
            });
        }
        if (position.points > 0) == (player == Player::Left) {
            options.push_sum(position.scored(position.points - position.points.signum()));
        }
        Ok(())
    }

    fn endless(&self, scratch: &mut Interpretation, position: &Contents) -> Diagnostic {
        let way_back = self.way_back(scratch, position);
        let error = Diagnostic::error(format!("this game never ends: {} can come back", self.rules.brief(position)))
            .help(if self.rules.ruleset().loopy {
                "this can be asked only of a game that must end"
            } else {
                ENDLESS_HELP
            });
        let moves = &self.rules.ruleset().moves;
        match way_back {
            Some((index, player, true)) => {
                error.at(moves[index].span, format!("{player} can make this move and leave the position as it was"))
            }
            Some((index, player, false)) => {
                error.at(moves[index].span, format!("after {player} makes this move, play can return"))
            }
            None => moves.iter().fold(error, |error, declared| error.at(declared.span, "play can return by this move")),
        }
    }
}
