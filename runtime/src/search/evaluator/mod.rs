//! The one recursion. A position's value is the sum of its regions' values, and a region's value follows from its
//! options' values. The theory says how; this only says which to work out next.

mod kept;
mod stack;

use self::stack::{Child, Children, Frame, Pass, Stack, Task};
use super::keeping::{Findings, Lookout};
use super::line::comes_back;
use super::memory::Memory;
use super::solver::Unsettled;
use crate::game::{Guide, Nature, Stem};
use crate::theories::ValueId;
use crate::values::Store;
use crate::{Player, Result};

pub(super) struct Evaluator<'a, G: Guide> {
    pub memory: Memory<'a, G>,
    /// A heap can last for millions of moves. So only the last two stretches of a line are held, and of each earlier
    /// one just its start and depth, from which it is played again.
    stack: Stack<G::Position>,
    earlier: Stack<G::Position>,
    starts: Vec<(G::Position, usize)>,
    marks: Vec<G::Position>,
    lookout: Lookout,
    regions: Vec<G::Position>,
    values: Vec<ValueId>,
}

impl<'a, G: Guide> Evaluator<'a, G> {
    pub fn new(memory: Memory<'a, G>) -> Self {
        let (stack, earlier, starts, marks, regions, values) = Default::default();
        Evaluator { lookout: Lookout::new(memory.shared), memory, stack, earlier, starts, marks, regions, values }
    }

    /// Gives up any evaluation that is under way, and sets out on another.
    pub fn start(&mut self, position: &G::Position) {
        self.earlier.clear();
        self.starts.clear();
        self.lookout.restart();
        self.start_stretch(position.clone(), 0);
    }

    /// A step that is stopped has changed nothing, and is made again when the work is resumed.
    pub fn resume(&mut self, store: &mut Store) -> Result<ValueId> {
        self.run(store).inspect_err(|_| self.memory.write_journal(Findings::Values(store)))
    }

    fn run(&mut self, store: &mut Store) -> Result<ValueId> {
        self.stack.tidy();
        loop {
            if self.lookout.is_due(&store.meter) {
                self.consult(store)?;
            }
            if let Some(child) = self.unknown_child(store)? {
                self.open(child, store)?;
            } else if let Some(value) = self.close(store)? {
                return Ok(value);
            }
        }
    }

    /// Looks the top frame's children up, as far as one that has to be worked out.
    #[inline]
    fn unknown_child(&mut self, store: &mut Store) -> Result<Option<G::Position>> {
        let Stack { frames, options, children, .. } = &mut self.stack;
        let Some(frame) = frames.last_mut() else { return Ok(None) };
        loop {
            while let Some(child) = children.get_mut(frame.next) {
                if child.value.is_none() {
                    store.meter.tick()?;
                    let position = options.part(frame.next);
                    let Some(value) = self.memory.recall(position) else { return Ok(Some(position.clone())) };
                    child.value = Some(self.memory.oriented(value, child.orientation, store)?);
                }
                frame.next = if child.value == frame.enough { usize::MAX } else { frame.next + 1 };
            }
            if frame.pass != Pass::FirstOfTwo {
                return Ok(None);
            }
            (frame.pass, frame.next) = (Pass::Last, options.start(frame.options.start));
        }
    }

    /// Begins on the top frame's child.
    #[inline]
    fn open(&mut self, position: G::Position, store: &mut Store) -> Result<()> {
        let is_full = self.stack.room() > self.memory.shared.tuning.stretch;
        let parent = self.stack.top();
        let (task, depth) = (parent.task, parent.depth);
        if depth == 1 && task != Task::Sum && task != Task::Start {
            store.meter.note_first_moves(parent.next.saturating_sub(parent.options.start), parent.options.len());
        }
        if store.meter.is_in_team() && parent.pass != Pass::Last && !self.memory.claim(&position) {
            (parent.pass, parent.next) = (Pass::FirstOfTwo, parent.next + 1);
        } else if is_full && matches!(task, Task::Region { .. }) {
            std::mem::swap(&mut self.stack, &mut self.earlier);
            self.starts.extend(self.stack.frames.first().map(|start| (start.position.clone(), start.depth)));
            self.start_stretch(position, depth);
        } else if task != Task::Sum && self.memory.split(&position, &mut self.regions, &mut store.meter) {
            self.stack.options.push_sum(self.regions.drain(..));
            self.push(position, Task::Sum, depth, None);
        } else {
            self.open_region(position, depth + 1, store)?;
        }
        Ok(())
    }

    #[inline]
    fn open_region(&mut self, region: G::Position, depth: usize, store: &mut Store) -> Result<()> {
        if self.memory.is_mirrored(&region) {
            return self.deliver(ValueId::ZERO, store);
        }
        let shape = self.memory.shape(&region, &mut self.stack.shapes, &mut store.meter);
        if let Some((orientation, Some(value))) = shape {
            let value = self.memory.oriented(value, orientation, store)?;
            self.memory.cache(&region, value, &mut store.meter)?;
            self.stack.tidy();
            return self.deliver(value, store);
        }
        let (generator, theory) = (&self.memory.home.generator, self.memory.theory);
        let (scratch, options) = (&mut self.memory.workspace.scratch, &mut self.stack.options);
        if comes_back(&region, depth, &mut self.marks) {
            return Err(generator.endless(scratch, &region).into());
        }
        let shape = shape.map(|shape| shape.0);
        if theory.stem_rule().is_some()
            && !self.memory.home.payoff.splits_cost_too_much()
            && let Some(Stem { movers, branch }) = generator.stem(scratch, &region)
        {
            options.push(branch);
            self.push(region, Task::Region { children: Children::Branch { movers }, shape }, depth, None);
            return Ok(());
        }
        let (nature, first) = (generator.nature(&region), options.len());
        let mut lefts = None;
        for &player in nature.movers() {
            generator.useful_options(scratch, &region, player, self.memory.convention, options, &mut store.meter)?;
            lefts.get_or_insert(if player == Player::Left { options.len() - first } else { 0 });
        }
        let enough = match nature {
            Nature::OnePlayer { player, most_moves: Some(most) } => {
                theory.free_moves((i64::from(most) - 1) * if player == Player::Left { 1 } else { -1 }, store)
            }
            _ => None,
        };
        self.memory.note_region(&mut store.meter);
        self.memory.note_options(self.stack.options.len() - first, &mut store.meter);
        let children = lefts.filter(|_| nature != Nature::Impartial).map_or(Children::Shared, Children::LeftsFirst);
        self.push(region, Task::Region { children, shape }, depth, enough);
        Ok(())
    }

    fn start_stretch(&mut self, position: G::Position, depth: usize) {
        self.stack.clear();
        self.lookout.truncate(0);
        self.stack.options.push(position.clone());
        self.push(position, Task::Start, depth, None);
    }

    /// Makes a frame of the options and the shape that lie above the top one.
    #[inline]
    fn push(&mut self, position: G::Position, task: Task, depth: usize, enough: Option<ValueId>) {
        let Stack { frames, options, children, shapes } = &mut self.stack;
        let (first, shape) = frames.last().map_or((0, 0), |top| (top.options.end, top.shape.end));
        let next = children.len();
        children.extend(options.parts_from(first).iter_mut().map(|part| {
            let orientation = self.memory.home.generator.represent(part);
            self.memory.prefetch(part);
            Child { orientation, value: None }
        }));
        let pass = if enough.is_some() || task == Task::Start { Pass::Last } else { Pass::First };
        let (options, shape) = (first..options.len(), shape..shapes.len());
        frames.push(Frame { position, task, depth, options, shape, next, pass, enough });
    }

    /// Works out the top frame's value, and hands it to the frame below. Gives it, if there is none.
    #[inline]
    fn close(&mut self, store: &mut Store) -> Result<Option<ValueId>> {
        let Evaluator { memory, stack: Stack { frames, options, children, .. }, values, .. } = self;
        let Some(frame) = frames.last() else { unreachable!("an evaluation has been started") };
        values.clear();
        for option in frame.options.clone() {
            values.extend(match &children[options.parts(option)] {
                [only] => only.value,
                summands => {
                    let mut summands = summands.iter().filter_map(|child| child.value);
                    let first = summands.next().unwrap_or(ValueId::ZERO);
                    Some(summands.try_fold(first, |sum, value| memory.theory.sum(sum, value, store))?)
                }
            });
        }
        let value = match frame.task {
            Task::Start => return self.end_stretch(self.values[0], store),
            Task::Sum => values[0],
            Task::Region { children, .. } => {
                let Memory { home, shared, theory, .. } = *memory;
                let region = &mut Unsettled { generator: home, position: &frame.position, shared, store };
                match (children, theory.stem_rule()) {
                    (Children::Branch { movers }, Some(on_stem)) => on_stem(movers, values[0], region.store)?,
                    (Children::LeftsFirst(lefts), _) => {
                        let (left, right) = values.split_at(lefts.min(values.len()));
                        theory.of_options(left, right, region)?
                    }
                    _ => theory.of_options(values, values, region)?,
                }
            }
        };
        if let Some(work) = self.lookout.leave(frames.len() - 1, &memory.shared.tuning, &store.meter) {
            self.keep(value, work, store);
        }
        self.settle(value, store).map(|()| None)
    }

    /// Remembers the top frame's value, and hands it to the frame below.
    #[inline(always)]
    fn settle(&mut self, value: ValueId, store: &mut Store) -> Result<()> {
        let Evaluator { memory, stack: Stack { frames, shapes, .. }, .. } = self;
        let Some(frame) = frames.last() else { unreachable!("an evaluation has been started") };
        match frame.task {
            Task::Region { shape: None, .. } => memory.keep(&frame.position, value)?,
            Task::Region { shape: Some(orientation), .. } => {
                memory.keep_shape(&shapes[frame.shape.clone()], memory.oriented(value, orientation, store)?)?;
                memory.cache(&frame.position, value, &mut store.meter)?;
            }
            _ => memory.cache(&frame.position, value, &mut store.meter)?,
        }
        frames.pop();
        self.stack.tidy();
        self.deliver(value, store)
    }

    fn end_stretch(&mut self, value: ValueId, store: &mut Store) -> Result<Option<ValueId>> {
        if !self.earlier.frames.is_empty() {
            std::mem::swap(&mut self.stack, &mut self.earlier);
            self.earlier.clear();
            self.lookout.truncate(0);
            self.deliver(value, store)?;
        } else if let Some((position, depth)) = self.starts.pop() {
            self.start_stretch(position, depth);
        } else {
            return Ok(Some(value));
        }
        Ok(None)
    }

    /// Gives the top frame the value of the child in hand.
    #[inline]
    fn deliver(&mut self, value: ValueId, store: &mut Store) -> Result<()> {
        let next = self.stack.top().next;
        let child = &mut self.stack.children[next];
        child.value = Some(self.memory.oriented(value, child.orientation, store)?);
        Ok(())
    }
}
