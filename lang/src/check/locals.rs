//! Local names, their slots, and what lambdas capture.

use rustc_hash::FxHashMap;

use crate::Slot;
use crate::syntax::tree::Name;

#[derive(Default)]
pub struct Locals {
    /// The frames of the enclosing lambdas, from the outermost in.
    frames: Vec<Frame>,
    bindings: Vec<Binding>,
    /// For each name, its bindings from the outermost in.
    by_name: FxHashMap<String, Vec<usize>>,
}

#[derive(Default)]
pub struct Frame {
    pub slots: usize,
    pub captures: Vec<(Slot, Slot)>,
    /// The same, by the slot of the enclosing frame.
    captured: FxHashMap<Slot, Slot>,
}

struct Binding {
    name: Name,
    frame: usize,
    slot: Slot,
    used: bool,
}

impl Frame {
    fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    /// The slot here that holds a copy of one in the enclosing frame.
    fn capture(&mut self, outer: Slot) -> Slot {
        if let Some(&inner) = self.captured.get(&outer) {
            return inner;
        }
        let inner = self.new_slot();
        self.captured.insert(outer, inner);
        self.captures.push((outer, inner));
        inner
    }
}

impl Locals {
    pub fn open_frame(&mut self) {
        self.frames.push(Frame::default());
    }

    pub fn close_frame(&mut self) -> Frame {
        self.frames.pop().expect("a frame is open")
    }

    pub fn new_slot(&mut self) -> Slot {
        self.frames.last_mut().expect("a frame is open").new_slot()
    }

    pub fn bind(&mut self, name: &Name, slot: Slot) {
        if name.text != "_" {
            self.by_name.entry(name.text.clone()).or_default().push(self.bindings.len());
            self.bindings.push(Binding { name: name.clone(), frame: self.frames.len() - 1, slot, used: false });
        }
    }

    /// The point to come back to when a scope ends.
    pub fn mark(&self) -> usize {
        self.bindings.len()
    }

    /// Ends the names bound since `mark`, and returns those that were never used.
    pub fn release(&mut self, mark: usize) -> Vec<Name> {
        for binding in &self.bindings[mark..] {
            self.by_name.get_mut(&binding.name.text).and_then(Vec::pop);
        }
        self.bindings.drain(mark..).filter(|binding| !binding.used).map(|binding| binding.name).collect()
    }

    pub fn depth(&self) -> usize {
        self.frames.len()
    }

    /// Ends the scopes and the frames that a mistake has left open.
    pub fn unwind(&mut self, mark: usize, depth: usize) {
        self.release(mark);
        self.frames.truncate(depth);
    }

    pub fn has(&self, name: &str) -> bool {
        self.by_name.get(name).is_some_and(|bindings| !bindings.is_empty())
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.bindings.iter().map(|binding| &binding.name.text)
    }

    /// The name's slot in the innermost frame. Every lambda between there and its binding captures it.
    pub fn slot(&mut self, name: &str) -> Option<Slot> {
        let binding = &mut self.bindings[*self.by_name.get(name)?.last()?];
        binding.used = true;
        Some(self.frames[binding.frame + 1..].iter_mut().fold(binding.slot, |slot, frame| frame.capture(slot)))
    }
}
