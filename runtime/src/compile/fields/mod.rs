//! The compiled move generator for `position` games.
//!
//! A position of small integers is packed into one word, and its moves are made by register code in which the params
//! are constants. Any other position, and any on which that code meets something unexpected, is interpreted.

mod assembler;
mod bindings;
mod code;
mod conditions;
mod constants;
mod heaps;
mod keys;
mod lists;
mod machine;
mod steps;
mod tidy;
mod values;

use std::sync::{Arc, Mutex};

use cgtlang_lang::{Diagnostic, Player, Span};
use num_bigint::BigInt;
use smallvec::SmallVec;

use self::code::Code;
use self::heaps::Heaps;
use self::keys::{Key, Keys};
use self::machine::{Bail, Machine};
use crate::Result;
use crate::depot::{Reader, Writer};
use crate::game::{Distance, Guide, MoveGenerator, Nature, Options};
use crate::interpret::moves::Size;
use crate::interpret::{Interpretation, Reference};
use crate::meter::{Meter, Stop};
use crate::rules::{Contents, Datum, Rules};
use crate::tables::lock;

/// Generates the moves of a game without a board.
pub struct Fields {
    reference: Reference,
    keys: Keys,
    /// Left's and Right's, or the place that could not be compiled.
    code: [Result<Code, Span>; 2],
    /// For an impartial game of one integer. Its values are found in order, so threads have no way to share the work.
    heaps: Option<Mutex<Heaps>>,
}

pub struct Scratch {
    interpretation: Interpretation,
    machines: [Option<Machine>; 2],
}

impl Fields {
    /// `rules` must be those of a `position` game.
    pub fn new(rules: &Arc<Rules>, meter: &mut Meter) -> Result<Fields, Stop> {
        let (reference, scratch) = (Reference::new(Arc::clone(rules)), &mut Interpretation::default());
        let code =
            Player::BOTH.map(|player| steps::compile(rules, player, reference.interpreter(scratch, player, meter)));
        // A stop looks like an obstacle to the assembler, and must not be remembered as one.
        if code.iter().any(Result::is_err) {
            meter.reserve(0)?;
        }
        let keys = Keys::new(rules.ruleset());
        let is_heap_game = rules.ruleset().impartial && (keys.packing.fields, keys.packing.vars) == (1, 0);
        Ok(Fields { reference, keys, code, heaps: is_heap_game.then(Mutex::default) })
    }

    fn as_heap(&self, key: Key) -> Option<(&Mutex<Heaps>, BigInt)> {
        let (heaps, size) = (self.heaps.as_ref()?, self.keys.contents(key).fields[0].to_rational()?);
        (size.is_integer() && size >= BigInt::ZERO.into()).then(|| (heaps, size.to_integer()))
    }

    /// Appends the options that the code of `player` gives, and says whether it got to its end.
    #[inline]
    fn run(
        &self,
        scratch: &mut Scratch,
        key: Key,
        player: Player,
        options: &mut Options<Key>,
        meter: &mut Meter,
    ) -> Result<bool> {
        let (Fields { reference, keys, code, .. }, Scratch { interpretation, machines }) = (self, scratch);
        let (Ok(code), Some(machine)) = (&code[player.index()], &mut machines[player.index()]) else {
            return Ok(false);
        };
        let first = options.len();
        match machine.run(code, keys.packing, key, options, &mut reference.interpreter(interpretation, player, meter)) {
            Ok((position, largest)) => {
                let size = |magnitude| Size { room: keys.packing.words(), magnitude };
                let (count, rules) = (options.len() - first, reference.rules());
                interpretation.growth.note(size(position), size(largest), count, rules, || keys.contents(key))?;
                Ok(true)
            }
            Err(Bail::Stopped(stop)) => Err(stop.into()),
            Err(Bail::Unexpected) => Ok(false),
        }
    }

    pub fn position(&self, contents: &Contents) -> Key {
        self.keys.key(&contents.vars, &contents.fields)
    }

    pub fn contents(&self, key: Key) -> Contents {
        self.keys.contents(key)
    }

    /// The first place in the rules that leaves a player's moves to the interpreter.
    pub fn obstacle(&self) -> Option<Span> {
        self.code.iter().find_map(|code| code.as_ref().err().copied())
    }

    /// Whether a position is one of small integers, which the compiled code can take.
    pub fn is_compact(&self, contents: &Contents) -> bool {
        self.keys.packing.pack(&contents.vars, &contents.fields).is_some()
    }
}

impl MoveGenerator for Fields {
    type Position = Key;
    type Scratch = Scratch;

    fn scratch(&self) -> Scratch {
        let machines = self.code.each_ref().map(|code| code.as_ref().ok().map(Machine::new));
        Scratch { interpretation: Interpretation::default(), machines }
    }

    #[inline]
    fn key<'a>(&self, position: &'a Key, _: &'a mut Vec<u64>) -> &'a [u64] {
        std::slice::from_ref(&position.0)
    }

    fn identify(&self, out: &mut Writer) -> Option<()> {
        out.text("fields");
        self.reference.rules().identify(out)
    }

    fn write_key(&self, key: &[u64], out: &mut Writer) -> Option<()> {
        (0..self.keys.packing.words()).try_for_each(|place| self.keys.datum(Key(key[0]), place).encode(out))
    }

    fn read_key(&self, from: &mut Reader, key: &mut Vec<u64>) -> Option<()> {
        let data: SmallVec<[_; 4]> =
            (0..self.keys.packing.words()).map(|_| Datum::decode(from)).collect::<Option<_>>()?;
        let (fields, vars) = data.split_at(self.keys.packing.fields);
        key.push(self.keys.key(vars, fields).0);
        Some(())
    }

    fn options(
        &self,
        scratch: &mut Scratch,
        &key: &Key,
        player: Player,
        options: &mut Options<Key>,
        meter: &mut Meter,
    ) -> Result<()> {
        let (Fields { reference, keys, .. }, first) = (self, options.len());
        let mut is_done = key.is_packed();
        for &role in reference.rules().roles(player) {
            is_done = is_done && self.run(scratch, key, role, options, meter)?;
        }
        if is_done {
            return Ok(());
        }
        options.truncate(first);
        reference.ways(&mut scratch.interpretation, &keys.contents(key), player, meter, |_, way| {
            options.push_sum(way.left.iter().map(|fields| keys.key(&way.contents.vars, fields)));
        })
    }

    #[inline]
    fn number(&self, &key: &Key) -> Option<u32> {
        self.keys.packing.number(key)
    }

    fn nature(&self, _: &Key) -> Nature {
        if self.reference.rules().is_impartial() { Nature::Impartial } else { Nature::Partizan }
    }

    fn endless(&self, scratch: &mut Scratch, &key: &Key) -> Diagnostic {
        self.reference.endless(&mut scratch.interpretation, &self.keys.contents(key))
    }
}

impl Guide for Fields {
    fn heap_distance(&self, &key: &Key) -> Option<Distance> {
        let (heaps, size) = self.as_heap(key)?;
        Some(if heaps.try_lock().is_ok_and(|heaps| !heaps.is_near(&size)) { Distance::Far } else { Distance::Near })
    }

    fn heap_value(&self, scratch: &mut Scratch, &key: &Key, meter: &mut Meter) -> Result<Option<u32>> {
        self.as_heap(key).map_or(Ok(None), |(heaps, size)| lock(heaps).value(&size, self, scratch, meter))
    }

    fn heap_values(&self, first: usize) -> Vec<u32> {
        self.heaps.as_ref().map(|heaps| lock(heaps).values_from(first).to_vec()).unwrap_or_default()
    }

    fn learn_heaps(&self, first: usize, values: &[u32]) {
        self.heaps.iter().for_each(|heaps| lock(heaps).learn(first, values));
    }
}
