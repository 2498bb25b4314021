//! A graph as a text lists it, and the board that it then is.

use cgtlang_lang::Diagnostic;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::names::whole;
use super::page::shown;
use super::{Board, Choice, Read, Reading};
use crate::board::{Label, check_size};

type Entry = (usize, usize, Label);

/// What a text means by giving two vertices together.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sense {
    /// It does not say. They are taken for an edge.
    #[default]
    Pairs,
    Edges,
    Arcs,
    /// The second is in the list of the first. An edge may be in the lists of both its ends.
    Neighbours,
    /// They are a row and a column. An edge is two entries, and an arc is one.
    Entries,
}

#[derive(Default)]
pub(super) struct Listing {
    names: IndexSet<String, FxBuildHasher>,
    pub edges: Vec<Entry>,
    pub sense: Sense,
    is_typed: bool,
    /// Whether the text itself shows where a title above it ends.
    pub has_header: bool,
    notes: Vec<String>,
    passed_over: IndexSet<String, FxBuildHasher>,
}

impl Listing {
    pub fn new(sense: Sense) -> Listing {
        Listing { sense, ..Listing::default() }
    }

    /// For a format in which people type the names, and so may spell one in two ways.
    pub fn typed(sense: Sense) -> Listing {
        Listing { is_typed: true, ..Listing::new(sense) }
    }

    /// With so many vertices, whose names count up from `first`.
    pub fn numbered(sense: Sense, first: usize, order: usize) -> Read<Listing> {
        check_size(order, 0)?;
        Ok(Listing { names: (first..first + order).map(|name| name.to_string()).collect(), ..Listing::new(sense) })
    }

    pub fn vertex(&mut self, name: &str) -> usize {
        self.names.insert_full(normalized(name)).0
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.names.get_index_of(&normalized(name))
    }

    pub fn join(&mut self, tail: &str, head: &str, label: Label) {
        let tail = self.vertex(tail);
        self.join_from(tail, head, label);
    }

    pub fn join_from(&mut self, tail: usize, head: &str, label: Label) {
        let head = self.vertex(head);
        self.edges.push((tail, head, label));
    }

    pub fn order(&self) -> usize {
        self.names.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    /// Records something that the board has no place for: "the weights".
    pub fn pass_over(&mut self, what: impl Into<String>) {
        self.passed_over.insert(what.into());
    }

    /// Whether there are edges, and each is given as often from one end as from the other.
    pub fn is_mirrored(&self) -> bool {
        let proper = |edges: &[Entry]| edges.iter().filter(|(tail, head, _)| tail != head).count();
        proper(&self.edges) > 0 && 2 * proper(&folded(&self.edges)) == proper(&self.edges)
    }

    /// Makes edges of the entries. Two that are each other's reverse are one edge.
    pub fn fold(&mut self) {
        (self.edges, self.sense) = (folded(&self.edges), Sense::Edges);
    }

    /// Numbers are put in rising order, and other names are left in the order in which they came.
    pub fn finish(mut self, choice: &Choice) -> Read<Reading> {
        if self.is_typed {
            self.check_spelling(choice)?;
        }
        let directed = choice.directed.map_or_else(|| self.is_directed(choice), Ok)?;
        if !directed && matches!(self.sense, Sense::Arcs | Sense::Neighbours | Sense::Entries) {
            self.fold();
        }
        self.settle_repeats(directed, choice);
        self.note_what_is_passed_over();

        let mut order: Vec<usize> = (0..self.order()).collect();
        if let Some(numbers) = self.names().map(whole).collect::<Option<Vec<_>>>() {
            order.sort_by_key(|&vertex| numbers[vertex]);
        }
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);
        let edges = self.edges.iter().map(|&(tail, head, label)| (places[tail], places[head], label));
        let board = Board::graph(order.len(), directed, edges)?;
        let names: Vec<_> = order.iter().map(|&vertex| self.names[vertex].clone()).collect();
        let is_plain = names.iter().enumerate().all(|(place, name)| *name == place.to_string());
        Ok(Reading { board: if is_plain { board } else { board.with_names(names) }, notes: self.notes })
    }

    fn is_directed(&mut self, choice: &Choice) -> Read<bool> {
        let (as_arcs, as_edges) = (choice.with("directed"), choice.with("undirected"));
        match self.sense {
            Sense::Pairs | Sense::Edges => Ok(false),
            Sense::Arcs => Ok(true),
            _ if self.is_mirrored() || self.edges.iter().all(|(tail, head, _)| tail == head) => Ok(false),
            Sense::Entries => {
                self.note(format!("the matrix is not symmetric, and is read as a digraph; {as_edges} makes a graph"));
                Ok(true)
            }
            Sense::Neighbours if folded(&self.edges).len() == self.edges.len() => {
                self.note(format!("each edge is listed at one end only; {as_arcs} makes them arcs"));
                Ok(false)
            }
            Sense::Neighbours => Err(Diagnostic::error("some edges are listed at both ends, and some at one only")
                .help(format!("choose with {as_arcs} or {as_edges}"))),
        }
    }

    fn settle_repeats(&mut self, directed: bool, choice: &Choice) {
        let mut seen = FxHashSet::default();
        let mut is_new = |&(tail, head, label): &Entry| {
            seen.insert(if directed { (tail, head, label) } else { (tail.min(head), tail.max(head), label) })
        };
        let (once, as_arcs) = (choice.with("simple"), choice.with("directed"));
        match (choice.multi, self.sense) {
            (Some(false), _) => self.edges.retain(is_new),
            (None, Sense::Pairs | Sense::Edges) if !directed && self.is_mirrored() => self.note(format!(
                "each edge is listed both ways, and so counts twice; {once} counts it once, and {as_arcs} makes arcs"
            )),
            (None, Sense::Pairs) => {
                if let Some(&(tail, head, _)) = self.edges.iter().find(|edge| !is_new(edge)) {
                    let [tail, head] = [tail, head].map(|end| shown(&self.names[end]));
                    self.note(format!("{tail} and {head} are joined more than once; {once} counts each edge once"));
                }
            }
            _ => {}
        }
    }

    fn note_what_is_passed_over(&mut self) {
        const MOST_NAMED: usize = 6;
        let named = self.passed_over.iter().take(MOST_NAMED).map(String::as_str);
        let named: Vec<_> = named.chain((self.passed_over.len() > MOST_NAMED).then_some("more")).collect();
        if !named.is_empty() {
            self.note(format!("the board leaves out {}", named.join(", ")));
        }
    }

    /// Finds names that differ only in case, width, a full stop or zeros. Short ones such as `a` and `A` are meant to.
    fn check_spelling(&self, choice: &Choice) -> Read<()> {
        let mut seen = FxHashMap::default();
        let alike = self.names().filter(|_| choice.is_open()).find_map(|name| {
            let plain: String = name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect();
            let number = whole(&plain).map(|number| number.to_string());
            let is_telling = number.is_some() || plain.chars().filter(|it| it.is_alphabetic()).count() > 2;
            Some([seen.insert(number.unwrap_or(plain), name).filter(|_| is_telling)?, name].map(shown))
        });
        let Some([one, other]) = alike else { return Ok(()) };
        let help = format!("spell them just alike; if they are two, name the format, as in {}", choice.with("csv"));
        Err(Diagnostic::error(format!("{one} and {other} could be one vertex or two")).help(help))
    }
}

/// An accent can be stored in two ways that look the same. A control character is written as its escape.
fn normalized(name: &str) -> String {
    let mut normal = String::new();
    name.nfc().for_each(|it| if it.is_control() { normal.extend(it.escape_debug()) } else { normal.push(it) });
    normal
}

/// Without each entry that only gives an earlier one from its other end.
fn folded(entries: &[Entry]) -> Vec<Entry> {
    let mut awaited: FxHashMap<Entry, usize> = FxHashMap::default();
    let is_first = |&(tail, head, label): &Entry| match awaited.get_mut(&(tail, head, label)) {
        Some(count @ 1..) if tail != head => {
            *count -= 1;
            false
        }
        _ => {
            *awaited.entry((head, tail, label)).or_default() += 1;
            true
        }
    };
    entries.iter().copied().filter(is_first).collect()
}
