//! Where the sides of loopy values are kept.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::components::Components;
use super::keep::Fingerprint;
use super::order::Claims;
use super::portable::LoopyForm;
use super::value::Loopy;
use crate::Player;
use crate::meter::Stop;
use crate::values::{Form, Store};

/// A game in which endless play is a win for Left. It is kept in [`Sides`], or is a *draft*: a node of a [`System`].
///
/// Two that are kept, and not wild, are equal games exactly when they are `==`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Side(u32);

impl Side {
    pub const ZERO: Side = Side(0);
    pub const ON: Side = Side(1);
    pub const OFF: Side = Side(2);
    const DRAFT: u32 = 1 << 31;

    pub const fn number(self) -> u32 {
        self.0
    }

    pub const fn draft(index: usize) -> Side {
        Side(index as u32 | Side::DRAFT)
    }

    #[inline]
    pub fn as_draft(self) -> Option<usize> {
        self.is_draft().then_some((self.0 ^ Side::DRAFT) as usize)
    }

    #[inline]
    pub fn is_draft(self) -> bool {
        self.0 >= Side::DRAFT
    }
}

/// Left's options and Right's.
pub(super) type Options = [SmallVec<[Side; 4]>; 2];

/// Games that are given in terms of one another. An option that is kept already is an *exit*.
pub(super) type System = Vec<Options>;

/// The same options, each replaced, in order and without repeats.
pub(super) fn replaced(options: &Options, mut replace: impl FnMut(Player, Side) -> Side) -> Options {
    let mut lists = Options::default();
    for (list, player) in lists.iter_mut().zip(Player::BOTH) {
        list.extend_from_slice(&options[player.index()]);
        list.iter_mut().for_each(|option| *option = replace(player, *option));
        list.sort_unstable();
        list.dedup();
    }
    lists
}

pub(super) fn components(system: &[Options]) -> Components {
    Components::new(system.len(), |node| system[node].iter().flatten().filter_map(|option| option.as_draft()))
}

/// The options of a node in the system of its component alone. `solved` has the sides of the earlier components.
pub(super) fn within_component(options: &Options, components: &Components, solved: &[Side]) -> Options {
    replaced(options, |_, option| match option.as_draft() {
        Some(node) if solved[node].is_draft() => Side::draft(components.place(node)),
        Some(node) => solved[node],
        None => option,
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Short(Form),
    Number(Form),
    /// A canonical stopper with a cycle among its followers.
    Stopper,
    /// No stopper is known to equal it. The bound is one that is greater.
    Wild {
        bound: Side,
    },
}

pub(super) struct Node {
    pub class: Class,
    /// Those of a short game are listed when they are first needed.
    pub options: Option<Options>,
    pub fingerprint: Fingerprint,
    pub negative: Option<Side>,
}

/// Holds the sides of loopy values. It belongs with one [`Store`], which holds their short followers.
pub struct Sides {
    pub(super) nodes: Vec<Node>,
    shorts: FxHashMap<Form, Side>,
    /// The system that is being compared.
    pub(super) drafts: System,
    pub(super) claims: Claims,
    /// Whether one side is at least another.
    pub(super) order: FxHashMap<[Side; 2], bool>,
    /// The stopper with these options, in which draft 0 is a pass.
    pub(super) built: FxHashMap<Options, Side>,
    /// The canonical stoppers that lie on cycles.
    pub(super) on_cycles: FxHashMap<Fingerprint, Vec<Side>>,
    pub(super) sums: FxHashMap<[Side; 2], Side>,
    /// Left's options and Right's, for each wild value or its negative.
    pub(super) wild: FxHashMap<Loopy, [Vec<Loopy>; 2]>,
    pub(super) wild_sums: FxHashMap<[Loopy; 2], Loopy>,
    pub(super) exported: FxHashMap<Loopy, LoopyForm>,
    pub(super) imported: FxHashMap<LoopyForm, Loopy>,
}

impl Default for Sides {
    fn default() -> Sides {
        let mut sides = Sides {
            nodes: Vec::new(),
            shorts: FxHashMap::from_iter([(Form::ZERO, Side::ZERO)]),
            drafts: System::new(),
            claims: Claims::default(),
            order: FxHashMap::default(),
            built: FxHashMap::default(),
            on_cycles: FxHashMap::default(),
            sums: FxHashMap::default(),
            wild: FxHashMap::default(),
            wild_sums: FxHashMap::default(),
            exported: FxHashMap::default(),
            imported: FxHashMap::default(),
        };
        sides.push(Class::Number(Form::ZERO), None, Fingerprint::of_short(Form::ZERO));
        for (side, options) in
            [(Side::ON, [smallvec![Side::ON], smallvec![]]), (Side::OFF, [smallvec![], smallvec![Side::OFF]])]
        {
            let fingerprint = sides.fingerprints(&[replaced(&options, |_, _| Side::draft(0))])[0];
            sides.push(Class::Stopper, Some(options.clone()), fingerprint);
            sides.built.insert(options, side);
            sides.on_cycles.entry(fingerprint).or_default().push(side);
        }
        sides
    }
}

impl Sides {
    pub fn with<'a>(&'a mut self, store: &'a mut Store) -> Calculator<'a> {
        Calculator { sides: self, store }
    }

    /// The side that will be kept after so many more.
    pub(super) fn upcoming(&self, later: usize) -> Side {
        Side((self.nodes.len() + later) as u32)
    }

    pub(super) fn push(&mut self, class: Class, options: Option<Options>, fingerprint: Fingerprint) -> Side {
        let side = self.upcoming(0);
        self.nodes.push(Node { class, options, fingerprint, negative: None });
        side
    }

    #[inline]
    pub(super) fn node(&self, kept: Side) -> &Node {
        &self.nodes[kept.0 as usize]
    }

    pub(super) fn node_mut(&mut self, kept: Side) -> &mut Node {
        &mut self.nodes[kept.0 as usize]
    }

    #[inline]
    pub(super) fn class(&self, side: Side) -> Option<Class> {
        (!side.is_draft()).then(|| self.node(side).class)
    }

    #[inline]
    pub(super) fn form(&self, side: Side) -> Option<Form> {
        match self.class(side)? {
            Class::Short(form) | Class::Number(form) => Some(form),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn is_wild(&self, side: Side) -> bool {
        matches!(self.class(side), Some(Class::Wild { .. }))
    }

    /// The options of a side, which must have been [listed](Calculator::list) if it is short.
    #[inline]
    pub(super) fn options(&self, side: Side) -> &Options {
        match side.as_draft() {
            Some(index) => &self.drafts[index],
            None => self.node(side).options.as_ref().expect("a short game's options are listed before they are read"),
        }
    }
}

/// Arithmetic on loopy values.
pub struct Calculator<'a> {
    pub(super) sides: &'a mut Sides,
    pub store: &'a mut Store,
}

impl Calculator<'_> {
    pub(super) fn short_side(&mut self, form: Form) -> Side {
        if let Some(&side) = self.sides.shorts.get(&form) {
            return side;
        }
        let class = if self.store.is_number(form) { Class::Number(form) } else { Class::Short(form) };
        let side = self.sides.push(class, None, Fingerprint::of_short(form));
        self.sides.shorts.insert(form, side);
        side
    }

    /// Lists the options of a side, if that has not been done, and gives them.
    #[inline]
    pub(super) fn list(&mut self, side: Side) -> Result<&Options, Stop> {
        if let Some(form) = self.sides.form(side).filter(|_| self.sides.node(side).options.is_none()) {
            let mut options = Options::default();
            for player in Player::BOTH {
                let forms = self.store.options(form, player)?;
                options[player.index()] = forms.into_iter().map(|option| self.short_side(option)).collect();
            }
            self.sides.node_mut(side).options = Some(options);
        }
        Ok(self.sides.options(side))
    }

    /// Makes a system's nodes the drafts, so that they can be compared.
    pub(super) fn draft(&mut self, system: System) {
        self.sides.drafts = system;
        self.sides.claims.clear();
    }
}
