//! Misère play. No move may be left out, and each theory refuses the games that it is not about.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Region, Theory, TheoryName, ValueId};
use crate::depot::{Numbering, Reader, Writer};
use crate::game::Convention;
use crate::meter::Meter;
use crate::misere::impartial::{Form, NimValues};
use crate::misere::partizan::Tree;
use crate::misere::quotient::{Piece, Sum};
use crate::misere::{Algebra, Universe};
use crate::values::Store;
use crate::{Error, Player, Result};

/// The theories of misère play, over one algebra.
#[derive(Clone)]
pub struct Misere {
    pub algebra: Arc<Algebra>,
    pub(super) impartial: Impartial,
    pub(super) unsimplified: Unsimplified,
    pub(super) dicot: Partizan,
    pub(super) dead_ending: Partizan,
}

impl Default for Misere {
    fn default() -> Self {
        let algebra = Arc::<Algebra>::default();
        let partizan = |universe| Partizan { algebra: Arc::clone(&algebra), universe };
        Misere {
            impartial: Impartial(Arc::clone(&algebra)),
            unsimplified: Unsimplified(Arc::clone(&algebra)),
            dicot: partizan(Universe::Dicot),
            dead_ending: partizan(Universe::DeadEnding),
            algebra,
        }
    }
}

impl TheoryName {
    /// The theory whose values are the canonical forms of a universe.
    pub fn of_forms(universe: Universe) -> TheoryName {
        match universe {
            Universe::Impartial => TheoryName::MisereImpartial,
            Universe::Dicot => TheoryName::Dicot,
            Universe::DeadEnding => TheoryName::DeadEnding,
        }
    }

    /// The games that a theory of misère play is about, at the most.
    pub fn universe(self) -> Universe {
        match self {
            TheoryName::Dicot => Universe::Dicot,
            TheoryName::DeadEnding => Universe::DeadEnding,
            _ => Universe::Impartial,
        }
    }

    /// The error with which it gives up on another game.
    pub fn refusal(self) -> Error {
        self.universe().refusal(None).into()
    }
}

/// The options of both players, in order and without repeats, if they are the same.
fn common(left: &[ValueId], right: &[ValueId]) -> Option<Vec<u32>> {
    let set = |side: &[ValueId]| {
        let mut values: Vec<u32> = side.iter().map(|value| value.0).collect();
        values.sort_unstable();
        values.dedup();
        values
    };
    Some(set(left)).filter(|options| left == right || *options == set(right))
}

/// Games whose every follower behaves like a position of Nim. A value is the two nim-values, so sums cost nothing.
pub struct Tame;

impl Tame {
    pub fn values(value: ValueId) -> NimValues {
        let normal = value.0 >> 1;
        NimValues { normal, misere: normal ^ (!value.0 & 1) }
    }

    fn id(values: NimValues) -> ValueId {
        ValueId(values.normal << 1 | u32::from(!values.are_fickle()))
    }
}

impl Theory for Tame {
    fn name(&self) -> TheoryName {
        TheoryName::Tame
    }

    fn convention(&self) -> Convention {
        Convention::Misere
    }

    fn negative(&self, value: ValueId, _: &mut Store) -> Result<ValueId> {
        Ok(value)
    }

    fn sum(&self, a: ValueId, b: ValueId, _: &mut Store) -> Result<ValueId> {
        Ok(Self::id(Self::values(a).of_tame_sum(Self::values(b))))
    }

    /// Equal values do not show that two options are the same game, so this is only for rules that are impartial.
    fn of_options(&self, left: &[ValueId], _: &[ValueId], _: &mut dyn Region) -> Result<ValueId> {
        let values = NimValues::of_options(left.iter().copied().map(Self::values));
        if values.are_of_nim() { Ok(Self::id(values)) } else { Err(self.name().refusal()) }
    }

    fn write(&self, value: ValueId, _: &mut Numbering, out: &mut Writer, _: &Store) -> Option<()> {
        let NimValues { normal, misere } = Self::values(value);
        [normal, misere].into_iter().for_each(|number| out.number(number));
        Some(())
    }

    fn read(&self, _: &mut Numbering, from: &mut Reader, _: &mut Store) -> Option<ValueId> {
        Some(Self::id(NimValues { normal: from.number()?, misere: from.number()? }))
    }
}

/// Conway's canonical forms.
#[derive(Clone)]
pub struct Impartial(Arc<Algebra>);

impl Theory for Impartial {
    fn name(&self) -> TheoryName {
        TheoryName::MisereImpartial
    }

    fn convention(&self) -> Convention {
        Convention::Misere
    }

    fn negative(&self, value: ValueId, _: &mut Store) -> Result<ValueId> {
        Ok(value)
    }

    fn sum(&self, a: ValueId, b: ValueId, store: &mut Store) -> Result<ValueId> {
        Ok(ValueId(self.0.forms.sum(Form(a.0), Form(b.0), &mut store.meter)?.0))
    }

    fn of_options(&self, left: &[ValueId], right: &[ValueId], region: &mut dyn Region) -> Result<ValueId> {
        let options = common(left, right).ok_or_else(|| self.name().refusal())?.into_iter().map(Form).collect();
        Ok(ValueId(self.0.forms.with_options(options, &mut region.store().meter)?.0))
    }

    fn write(&self, value: ValueId, known: &mut Numbering, out: &mut Writer, _: &Store) -> Option<()> {
        self.0.forms.encode(Form(value.0), known, out)
    }

    fn read(&self, known: &mut Numbering, from: &mut Reader, store: &mut Store) -> Option<ValueId> {
        self.0.forms.decode(known, from, &mut store.meter).map(|form| ValueId(form.0))
    }
}

/// Impartial games as sums of pieces, for quotients.
#[derive(Clone)]
pub struct Unsimplified(Arc<Algebra>);

impl Unsimplified {
    fn canonical(&self, games: &[ValueId], meter: &mut Meter) -> Result<Vec<ValueId>> {
        let Algebra { forms, pieces, .. } = &*self.0;
        let games: Vec<Sum> = games.iter().map(|game| Sum(game.0)).collect();
        let all = |games: &[Sum], known: &FxHashMap<Piece, Form>, meter: &mut Meter| {
            let form = |&game| pieces.of(game).iter().try_fold(Form::ZERO, |sum, it| forms.sum(sum, known[it], meter));
            games.iter().map(form).collect::<Result<Vec<Form>, _>>()
        };
        let mut known = FxHashMap::default();
        for piece in pieces.followers(&games, |_| false, meter)? {
            let options = all(pieces.options(piece), &known, meter)?;
            known.insert(piece, forms.with_options(options, meter)?);
        }
        Ok(all(&games, &known, meter)?.into_iter().map(|form| ValueId(form.0)).collect())
    }
}

impl Theory for Unsimplified {
    fn name(&self) -> TheoryName {
        TheoryName::Unsimplified
    }

    fn convention(&self) -> Convention {
        Convention::Misere
    }

    fn negative(&self, value: ValueId, _: &mut Store) -> Result<ValueId> {
        Ok(value)
    }

    fn sum(&self, a: ValueId, b: ValueId, store: &mut Store) -> Result<ValueId> {
        Ok(ValueId(self.0.pieces.sum(Sum(a.0), Sum(b.0), &mut store.meter)?.0))
    }

    fn of_options(&self, left: &[ValueId], right: &[ValueId], region: &mut dyn Region) -> Result<ValueId> {
        let meter = &mut region.store().meter;
        // One game can be split into pieces in two ways, so it takes canonical forms to show that the sides differ.
        if common(left, right).is_none() {
            let sides = [self.canonical(left, meter)?, self.canonical(right, meter)?];
            common(&sides[0], &sides[1]).ok_or_else(|| self.name().refusal())?;
        }
        Ok(ValueId(self.0.pieces.with_options(left.iter().map(|option| Sum(option.0)).collect())?.0))
    }
}

/// Canonical forms modulo dicots or dead-ending games. A game in which a player can move may equal one in which they
/// cannot, so a value has a bit for each player who can, below the number of its tree.
#[derive(Clone)]
pub struct Partizan {
    algebra: Arc<Algebra>,
    universe: Universe,
}

impl Partizan {
    pub fn tree(value: ValueId) -> Tree {
        Tree(value.0 >> 2)
    }

    fn can_move(value: ValueId, player: Player) -> bool {
        value.0 >> player.index() & 1 == 1
    }

    fn id(tree: Tree, can_move: impl Fn(Player) -> bool) -> ValueId {
        ValueId(tree.0 << 2 | u32::from(can_move(Player::Right)) << 1 | u32::from(can_move(Player::Left)))
    }
}

impl Theory for Partizan {
    fn name(&self) -> TheoryName {
        TheoryName::of_forms(self.universe)
    }

    fn convention(&self) -> Convention {
        Convention::Misere
    }

    fn negative(&self, value: ValueId, store: &mut Store) -> Result<ValueId> {
        let tree = self.algebra.trees.negative(Self::tree(value), &mut store.meter)?;
        Ok(Self::id(tree, |player| Self::can_move(value, player.opponent())))
    }

    fn sum(&self, a: ValueId, b: ValueId, store: &mut Store) -> Result<ValueId> {
        let tree = self.algebra.trees.sum(self.universe, Self::tree(a), Self::tree(b), &mut store.meter)?;
        Ok(Self::id(tree, |player| Self::can_move(a, player) || Self::can_move(b, player)))
    }

    fn of_options(&self, left: &[ValueId], right: &[ValueId], region: &mut dyn Region) -> Result<ValueId> {
        let sides = [left, right];
        let can_move = |player: Player| !sides[player.index()].is_empty();
        for stuck in Player::BOTH.into_iter().filter(|&player| !can_move(player)) {
            let is_barred = |&option| self.universe == Universe::Dicot || Self::can_move(option, stuck);
            if sides[stuck.opponent().index()].iter().any(is_barred) {
                return Err(self.name().refusal());
            }
        }
        let options = sides.map(|side| side.iter().copied().map(Self::tree).collect());
        Ok(Self::id(self.algebra.trees.simplest(self.universe, options, &mut region.store().meter)?, can_move))
    }

    fn write(&self, value: ValueId, known: &mut Numbering, out: &mut Writer, _: &Store) -> Option<()> {
        Player::BOTH.into_iter().for_each(|player| out.number(Self::can_move(value, player)));
        self.algebra.trees.encode(Self::tree(value), known, out)
    }

    fn read(&self, known: &mut Numbering, from: &mut Reader, store: &mut Store) -> Option<ValueId> {
        let can_move = [from.number::<u8>()? == 1, from.number::<u8>()? == 1];
        Some(Self::id(self.algebra.trees.decode(known, from, &mut store.meter)?, |player| can_move[player.index()]))
    }
}
