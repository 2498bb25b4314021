//! Values with a side that is not a stopper. Their sides do not say what their options are, so those are kept too.
//! One that was given only as `S & T` has none, and nor has what is made from it.

use cgtlang_lang::Diagnostic;
use indexmap::IndexSet;

use super::sides::{Calculator, Side};
use super::value::{Link, Links, Loopy};
use super::worklist::Worklist;
use crate::Player;
use crate::meter::Stop;

impl Calculator<'_> {
    /// Keeps the options of the nodes of a graph that have wild values. No two nodes have the same.
    pub(super) fn note_wild(&mut self, graph: &[Links], values: &[Loopy]) {
        if graph.iter().flatten().flatten().any(|link| matches!(*link, Link::Game(exit) if !self.has_moves(exit))) {
            return;
        }
        let value = |link: &Link| match *link {
            Link::Node(node) => values[node],
            Link::Game(game) => game,
        };
        for (links, &game) in graph.iter().zip(values) {
            if !self.is_canonical(game) {
                self.sides.wild.insert(
                    game,
                    links
                        .each_ref()
                        .map(|links| links.iter().map(value).collect::<IndexSet<_>>().into_iter().collect()),
                );
            }
        }
    }

    /// Whether its options are known.
    pub fn has_moves(&self, game: Loopy) -> bool {
        self.is_canonical(game) || [game, game.negated()].iter().any(|game| self.sides.wild.contains_key(game))
    }

    pub fn check_moves(&self, game: Loopy) -> Result<(), Diagnostic> {
        self.has_moves(game).then_some(()).ok_or_else(|| {
            Diagnostic::error("this value has no moves to list: it is known only by two sides, which are not stoppers")
                .help("write the game itself, with a label for each cycle, or use `from_graph`")
        })
    }

    pub(super) fn wild_options(&self, game: Loopy, player: Player) -> Option<Vec<Loopy>> {
        if let Some(options) = self.sides.wild.get(&game) {
            return Some(options[player.index()].clone());
        }
        let options = &self.sides.wild.get(&game.negated())?[player.opponent().index()];
        Some(options.iter().map(|option| option.negated()).collect())
    }

    pub fn add(&mut self, a: Loopy, b: Loopy) -> Result<Loopy, Stop> {
        if let Some(sum) = self.plain_sum(a, b)? {
            return Ok(sum);
        }
        let (mut pairs, mut graph) = (Worklist::default(), Vec::new());
        pairs.number([a, b]);
        while let Some([a, b]) = pairs.take_next() {
            self.store.meter.tick()?;
            let mut links = Links::default();
            for player in Player::BOTH {
                let in_first = self.options(a, player)?.into_iter().map(|option| [option, b]);
                for pair @ [a, b] in in_first.chain(self.options(b, player)?.into_iter().map(|option| [a, option])) {
                    let sum = self.plain_sum(a, b)?;
                    links[player.index()].push(sum.map_or_else(|| Link::Node(pairs.number(pair)), Link::Game));
                }
            }
            graph.push(links);
        }
        let sums = self.values(&graph)?;
        self.sides.wild_sums.extend(pairs.into_keys().zip(sums.iter().copied()));
        Ok(sums[0])
    }

    /// The sum, unless it is wild and its options have yet to be found.
    fn plain_sum(&mut self, a: Loopy, b: Loopy) -> Result<Option<Loopy>, Stop> {
        let sum = Loopy { onside: self.add_sides(a.onside, b.onside)?, mirror: self.add_sides(a.mirror, b.mirror)? };
        if self.is_canonical(sum) || a == Loopy::ZERO || b == Loopy::ZERO || !self.has_moves(a) || !self.has_moves(b) {
            return Ok(Some(sum));
        }
        Ok(self.sides.wild_sums.get(&[a, b]).copied())
    }

    /// Games that have moves, one with the onside of `game` and one with its offside.
    pub fn witnesses(&mut self, game: Loopy) -> Result<[Loopy; 2], Stop> {
        Ok([self.witness(game.onside)?, self.witness(game.mirror)?.negated()])
    }

    fn witness(&mut self, onside: Side) -> Result<Loopy, Stop> {
        if !self.sides.is_wild(onside) {
            return self.stopper(onside);
        }
        let (mut followers, mut graph) = (Worklist::default(), Vec::new());
        followers.number(onside);
        while let Some(side) = followers.take_next() {
            self.store.meter.tick()?;
            let mut links = Links::default();
            for (links, options) in links.iter_mut().zip(self.sides.options(side).clone()) {
                for option in options {
                    links.push(match self.sides.is_wild(option) {
                        true => Link::Node(followers.number(option)),
                        false => Link::Game(self.stopper(option)?),
                    });
                }
            }
            graph.push(links);
        }
        self.value(&graph)
    }

    /// A wild value and its wild followers. Each link to another game is to one that has a canonical form.
    pub(super) fn wild_graph(&mut self, game: Loopy) -> Result<Vec<Links>, Stop> {
        let (mut followers, mut graph) = (Worklist::default(), Vec::new());
        followers.number(game);
        while let Some(game) = followers.take_next() {
            self.store.meter.tick()?;
            let mut links = Links::default();
            for player in Player::BOTH {
                for option in self.options(game, player)? {
                    let is_exit = self.is_canonical(option);
                    let link = if is_exit { Link::Game(option) } else { Link::Node(followers.number(option)) };
                    links[player.index()].push(link);
                }
            }
            graph.push(links);
        }
        Ok(graph)
    }
}
