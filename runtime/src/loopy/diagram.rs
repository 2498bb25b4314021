//! Canonical stoppers as graphs, in an order that depends on the games alone.

use rustc_hash::FxHashMap;

use super::sides::{Calculator, Side};
use super::value::Loopy;
use super::worklist::Worklist;
use crate::Player;
use crate::meter::Stop;

/// A follower of a game, with the places of Left's options and of Right's.
pub struct Vertex {
    pub value: Loopy,
    pub options: [Vec<usize>; 2],
}

/// The order in which the followers of a side are listed: short games first.
pub(super) struct Ranks(FxHashMap<Side, usize>);

impl Calculator<'_> {
    /// A stopper's canonical form, from vertex 0, unless it has more than so many moves.
    pub fn diagram(&mut self, stopper: Loopy, most_moves: usize) -> Result<Option<Vec<Vertex>>, Stop> {
        let mut moves = 0;
        self.listing(
            stopper,
            |_, _, _| true,
            |vertex| {
                moves += vertex.options[0].len() + vertex.options[1].len();
                moves <= most_moves
            },
        )
    }

    /// What is drawn of a stopper or of a wild value, unless that is more than so many vertices. A follower has no
    /// options if its text says enough: if it is short in a loopy game, or has a canonical form in a wild one.
    pub fn outline(&mut self, game: Loopy, most: usize) -> Result<Option<Vec<Vertex>>, Stop> {
        let (is_short, mut count) = (self.as_short(game).is_some(), 0);
        let is_opened = |this: &mut Self, follower: Loopy, is_first: bool| match this.as_short(follower) {
            Some(form) => is_short && (is_first || this.store.as_closed(form).is_none()),
            None => this.is_canonical(follower) == this.is_canonical(game),
        };
        self.listing(game, is_opened, |_| {
            count += 1;
            count <= most
        })
    }

    fn listing(
        &mut self,
        game: Loopy,
        is_opened: impl Fn(&mut Self, Loopy, bool) -> bool,
        mut has_room: impl FnMut(&Vertex) -> bool,
    ) -> Result<Option<Vec<Vertex>>, Stop> {
        let ranks = self.is_canonical(game).then(|| self.ranks(game.onside)).transpose()?;
        let (mut followers, mut vertices) = (Worklist::default(), Vec::new());
        followers.number(game);
        while let Some(value) = followers.take_next() {
            self.store.meter.tick()?;
            let mut vertex = Vertex { value, options: Default::default() };
            let is_opened = is_opened(self, value, vertices.is_empty());
            for player in Player::BOTH.into_iter().filter(|_| is_opened) {
                let options = match &ranks {
                    Some(ranks) => {
                        let sides = self.ranked_options(value.onside, player, ranks)?;
                        sides.into_iter().map(|side| self.stopper(side)).collect::<Result<_, _>>()?
                    }
                    None => self.options(value, player)?,
                };
                vertex.options[player.index()] = options.into_iter().map(|option| followers.number(option)).collect();
            }
            if !has_room(&vertex) {
                return Ok(None);
            }
            vertices.push(vertex);
        }
        Ok(Some(vertices))
    }

    pub(super) fn sorted_options(&mut self, side: Side, player: Player) -> Result<Vec<Side>, Stop> {
        let options = &self.list(side)?[player.index()];
        if options.len() < 2 {
            return Ok(options.to_vec());
        }
        let ranks = self.ranks(side)?;
        self.ranked_options(side, player, &ranks)
    }

    /// A player's options in order, with a pass last.
    pub(super) fn ranked_options(&mut self, side: Side, player: Player, ranks: &Ranks) -> Result<Vec<Side>, Stop> {
        if let Some(form) = self.sides.form(side) {
            let options = self.store.sorted_options(form, player)?;
            return Ok(options.into_iter().map(|option| self.short_side(option)).collect());
        }
        let mut options = self.sides.options(side)[player.index()].to_vec();
        options.sort_by_key(|&option| (option == side, ranks.0[&option]));
        Ok(options)
    }

    /// The loopy followers of a side, and the short games that are their options.
    pub(super) fn followers(&mut self, root: Side) -> Result<Vec<Side>, Stop> {
        let mut followers = Worklist::default();
        followers.number(root);
        while let Some(side) = followers.take_next() {
            self.store.meter.tick()?;
            if self.sides.form(side).is_none() {
                self.sides.options(side).iter().flatten().for_each(|&option| _ = followers.number(option));
            }
        }
        Ok(followers.into_keys().collect())
    }

    /// Ranks the short games as they are printed, and then tells the rest apart by the ranks of their options.
    pub(super) fn ranks(&mut self, root: Side) -> Result<Ranks, Stop> {
        let mut loopy = self.followers(root)?;
        let forms: Vec<_> = loopy.iter().filter_map(|&side| self.sides.form(side)).collect();
        loopy.retain(|&side| self.sides.form(side).is_none());
        let mut ranks: FxHashMap<Side, usize> =
            self.store.sorted(&forms)?.into_iter().map(|form| self.short_side(form)).zip(0..).collect();
        ranks.extend(loopy.iter().map(|&side| (side, forms.len())));
        let has_ties = |ranks: &FxHashMap<Side, usize>| {
            let mut lists = loopy.iter().flat_map(|&side| self.sides.options(side));
            lists.any(|list| (1..list.len()).any(|at| list[..at].iter().any(|other| ranks[other] == ranks[&list[at]])))
        };
        let mut classes = 1;
        while has_ties(&ranks) {
            self.store.meter.charge(loopy.len())?;
            let sorted = |list: &[Side]| {
                let mut list: Vec<usize> = list.iter().map(|option| ranks[option]).collect();
                list.sort_unstable();
                list
            };
            let key = |side: Side| (ranks[&side], self.sides.options(side).each_ref().map(|list| sorted(list)));
            let mut keyed: Vec<_> = loopy.iter().map(|&side| (key(side), side)).collect();
            keyed.sort_unstable();
            let before = std::mem::take(&mut classes);
            for alike in keyed.chunk_by(|a, b| a.0 == b.0) {
                ranks.extend(alike.iter().map(|&(_, side)| (side, forms.len() + classes)));
                classes += 1;
            }
            if classes == before {
                break;
            }
        }
        Ok(Ranks(ranks))
    }
}
