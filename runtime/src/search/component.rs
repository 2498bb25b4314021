//! A generator with all that is known of its positions, and a way to hold one whatever its type.

use std::any::Any;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, OnceLock};

use super::Shared;
use super::evaluator::Evaluator;
use super::keeping::{Named, heap_value};
use super::memory::{Known, Memory};
use super::nimbers::{NimberSearch, Nimbers};
use super::payoff::{Gauges, Payoff};
use super::solver::{Positions, Stacks};
use super::turns::{Strategy, Work, take_turns};
use crate::depot::Digest;
use crate::game::{Contest, Convention, Distance, Finite, Guide, Orientation};
use crate::loopy::{Atlas, Calculator, Chart, Place};
use crate::meter::{Meter, within};
use crate::tables::lock;
use crate::theories::{TheoryName, ValueId};
use crate::values::Store;
use crate::{Error, Result};

/// A generator, and what the searches of one [`Shared`] have found out about it.
pub struct Searchable<G: Guide> {
    pub generator: G,
    pub(super) finite: Option<Finite>,
    pub(super) known: [OnceLock<Box<Known>>; TheoryName::COUNT],
    pub(super) payoff: Payoff,
    number: OnceLock<u64>,
    /// What the generator is called in a depot.
    pub(super) identity: OnceLock<Option<Digest>>,
    /// Those that no search is using.
    spare: Mutex<Vec<Workspace<G>>>,
}

/// What one search needs for itself, and leaves to the next.
pub struct Workspace<G: Guide> {
    pub scratch: G::Scratch,
    pub(super) gauges: Gauges,
}

/// A workspace that goes back to its generator.
pub struct Lease<'a, G: Guide> {
    home: &'a Searchable<G>,
    workspace: Option<Workspace<G>>,
}

impl<G: Guide> Searchable<G> {
    pub fn new(generator: G, finite: Option<Finite>) -> Arc<Self> {
        let (known, payoff, number, identity, spare) = Default::default();
        Arc::new(Searchable { generator, finite, known, payoff, number, identity, spare })
    }

    pub fn component(self: &Arc<Self>, position: G::Position) -> Component {
        Component { generator: Arc::clone(self) as _, position: Arc::new(position), is_negated: false }
    }

    pub fn workspace(&self) -> Lease<'_, G> {
        let spare = lock(&self.spare).pop();
        let fresh = || Workspace { scratch: self.generator.scratch(), gauges: Gauges::default() };
        Lease { home: self, workspace: Some(spare.unwrap_or_else(fresh)) }
    }
}

impl<G: Guide> Deref for Lease<'_, G> {
    type Target = Workspace<G>;

    #[inline]
    fn deref(&self) -> &Workspace<G> {
        self.workspace.as_ref().expect("it is taken only on drop")
    }
}

impl<G: Guide> DerefMut for Lease<'_, G> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Workspace<G> {
        self.workspace.as_mut().expect("it is taken only on drop")
    }
}

impl<G: Guide> Drop for Lease<'_, G> {
    fn drop(&mut self) {
        lock(&self.home.spare).extend(self.workspace.take());
    }
}

/// A position of any generator.
#[derive(Clone)]
pub struct Component {
    pub(super) generator: Arc<dyn AnyGenerator>,
    pub(super) position: Arc<dyn Any + Send + Sync>,
    pub(super) is_negated: bool,
}

impl Component {
    #[must_use]
    pub fn negated_if(self, is_negated: bool) -> Component {
        Component { is_negated: self.is_negated != is_negated, ..self }
    }

    /// Whether its generator is known to have no cycles.
    pub fn is_finite(&self) -> bool {
        self.generator.finite().is_some()
    }

    /// The same for all components of one generator, and for no others.
    pub fn generator_number(&self, shared: &Shared) -> u64 {
        self.generator.number(shared)
    }

    /// Its position, which is not negated, with all that can follow from it. The chart is that of its generator.
    pub fn place(&self, atlas: &mut Atlas, chart: &mut Chart, calculator: &mut Calculator) -> Result<Place> {
        self.generator.place(&*self.position, atlas, chart, calculator)
    }

    /// The work of finding the value of its position, which is not negated.
    pub(super) fn evaluation<'a>(&'a self, theory: TheoryName, shared: &'a Shared) -> Work<'a, ValueId> {
        self.with_record(theory, shared, self.generator.evaluation(&*self.position, theory, shared))
    }
}

/// Makes components from the states of a table's cells.
pub(crate) type Generator = Arc<dyn Fn(&[u8]) -> Component + Send + Sync>;

/// A [`Searchable`] of any type. The positions that it is given must be its own.
pub(super) trait AnyGenerator: Named + Send + Sync {
    /// Sets its keys apart from those of all other generators.
    fn number(&self, shared: &Shared) -> u64;
    fn finite(&self) -> Option<Finite>;
    /// Whether it has bounds and an order of moves, which make a search for the winner the likelier to finish.
    fn is_guided(&self) -> bool;
    fn is_mirrored(&self, position: &dyn Any) -> bool;
    /// Impartial positions of any generators are the same game if this is equal: their shape, or else their exact key.
    fn identity(&self, position: &dyn Any, shared: &Shared) -> (Vec<u8>, Vec<u64>);
    /// Whether its canonical form is a nimber that has a quicker way to it than any other theory's value.
    fn is_impartial(&self, position: &dyn Any) -> bool;
    fn evaluation<'a>(&'a self, position: &'a dyn Any, theory: TheoryName, shared: &'a Shared) -> Work<'a, ValueId>;
    /// For a game that is finite and impartial: see [`NimberSearch::ask`].
    fn nimber<'a>(
        &'a self,
        position: &'a dyn Any,
        wanted: Nimbers,
        shared: &'a Shared,
    ) -> Work<'a, Option<Option<u32>>>;
    /// See [`Guide::wins_by_packing`].
    fn wins_by_packing(&self, position: &dyn Any, contest: Contest, meter: &mut Meter) -> Result<Option<bool>>;
    /// Keeps a value that was found without evaluation, and says whether it is news.
    fn remember(
        &self,
        position: &dyn Any,
        value: (TheoryName, ValueId),
        shared: &Shared,
        store: &mut Store,
    ) -> Result<bool>;
    /// The canonical form of a position, if it is remembered, and how it stands to the position.
    fn recall(&self, position: &dyn Any) -> Option<(ValueId, Orientation)>;
    fn stacks<'a>(&'a self, sample: &dyn Any, convention: Convention, shared: &'a Shared) -> Box<dyn Positions + 'a>;
    fn place(&self, position: &dyn Any, atlas: &mut Atlas, chart: &mut Chart, with: &mut Calculator) -> Result<Place>;
}

pub(super) fn own<P: Any>(position: &dyn Any) -> &P {
    position.downcast_ref().expect("a position goes back to its own generator")
}

impl<G: Guide> AnyGenerator for Searchable<G> {
    fn number(&self, shared: &Shared) -> u64 {
        *self.number.get_or_init(|| shared.generators.fetch_add(1, Ordering::Relaxed))
    }

    fn finite(&self) -> Option<Finite> {
        self.finite
    }

    fn is_guided(&self) -> bool {
        G::SMALL > 0
    }

    fn evaluation<'a>(&'a self, position: &'a dyn Any, theory: TheoryName, shared: &'a Shared) -> Work<'a, ValueId> {
        let start = own(position);
        let mut evaluator = Evaluator::new(Memory::with_journal(self, start, theory, shared));
        evaluator.start(start);
        let mut by_options = move |store: &mut Store| evaluator.resume(store);
        let as_value = |nimber: u32, store: &mut Store| Ok(ValueId(store.nimber(nimber.into())?.0));
        if theory != TheoryName::Canonical {
            Box::new(by_options)
        } else if self.finite.is_some_and(|finite| finite.is_impartial) {
            let mut search = Some(self.nimber(position, Nimbers::ALL, shared));
            Box::new(move |store| match search.as_mut().map(|search| search(store)).transpose()? {
                Some(Some(Some(nimber))) => as_value(nimber, store),
                _ => {
                    search = None;
                    by_options(store)
                }
            })
        } else if let Some(distance) = self.generator.heap_distance(start) {
            let share = shared.tuning.first_search;
            let by_array = move |store: &mut Store| {
                let nimber = heap_value(self, start, shared, &mut store.meter)?;
                nimber.map(|nimber| as_value(nimber, store)).transpose()
            };
            // A heap may have too many options to list, and yet a period.
            let by_options = move |store: &mut Store| match by_options(store) {
                Err(fault @ Error::Invalid(_)) => {
                    within(store, shared.tuning.seeking_period, by_array)?.flatten().ok_or(fault).map(Some)
                }
                value => value.map(Some),
            };
            let mut strategies = vec![Strategy::new(16 * share, by_array), Strategy::new(share, by_options)];
            strategies.rotate_left((distance == Distance::Far).into());
            take_turns(strategies)
        } else {
            Box::new(by_options)
        }
    }

    fn nimber<'a>(
        &'a self,
        position: &'a dyn Any,
        wanted: Nimbers,
        shared: &'a Shared,
    ) -> Work<'a, Option<Option<u32>>> {
        let mut search = NimberSearch::new(Memory::with_journal(self, own(position), TheoryName::Canonical, shared));
        Box::new(move |store| search.ask(own(position), wanted, &mut store.meter))
    }

    fn wins_by_packing(&self, position: &dyn Any, contest: Contest, meter: &mut Meter) -> Result<Option<bool>> {
        self.generator.wins_by_packing(own(position), contest, meter)
    }

    fn identity(&self, position: &dyn Any, shared: &Shared) -> (Vec<u8>, Vec<u64>) {
        let mut shape = Vec::new();
        match self.generator.shape(&mut self.workspace().scratch, own(position), &mut shape) {
            Some(_) => (shape, Vec::new()),
            None => (Vec::new(), [&[self.number(shared)], self.generator.key(own(position), &mut Vec::new())].concat()),
        }
    }

    fn is_mirrored(&self, position: &dyn Any) -> bool {
        self.generator.is_mirrored(own(position), 0)
    }

    fn is_impartial(&self, position: &dyn Any) -> bool {
        self.finite.is_some_and(|finite| finite.is_impartial) || self.generator.heap_distance(own(position)).is_some()
    }

    fn remember(
        &self,
        position: &dyn Any,
        (theory, value): (TheoryName, ValueId),
        shared: &Shared,
        store: &mut Store,
    ) -> Result<bool> {
        let mut position: G::Position = Clone::clone(own(position));
        let mut memory = Memory::new(self, &position, theory, shared);
        let value = memory.oriented(value, self.generator.represent(&mut position), store)?;
        let is_news = memory.recall(&position).is_none();
        memory.keep(&position, value).map(|()| is_news)
    }

    fn recall(&self, position: &dyn Any) -> Option<(ValueId, Orientation)> {
        let mut position: G::Position = Clone::clone(own(position));
        let (known, orientation) =
            (&self.known[TheoryName::Canonical as usize], self.generator.represent(&mut position));
        Some((self.look_up(known.get()?, &position, &mut Vec::new())?, orientation))
    }

    fn stacks<'a>(&'a self, sample: &dyn Any, convention: Convention, shared: &'a Shared) -> Box<dyn Positions + 'a> {
        Box::new(Stacks::new(Evaluator::new(Memory::new(self, own(sample), TheoryName::Canonical, shared)), convention))
    }

    fn place(&self, position: &dyn Any, atlas: &mut Atlas, chart: &mut Chart, with: &mut Calculator) -> Result<Place> {
        atlas.place_of_position(chart, &self.generator, &mut self.workspace().scratch, own(position), with)
    }
}
