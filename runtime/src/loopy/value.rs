//! Loopy values, and what can be asked of them.

use std::cmp::Ordering;

use cgtlang_lang::Diagnostic;
use num_bigint::BigInt;
use num_traits::Signed;
use smallvec::SmallVec;

use super::retrograde::{LoopyOutcome, Verdict};
use super::sides::{Calculator, Side, System};
use super::worklist::Worklist;
use crate::meter::Stop;
use crate::values::Form;
use crate::{Player, Result};

/// The value of any game with finitely many positions, short ones included. It means something only to its own
/// [`Sides`](super::Sides). Two that [have canonical forms](Calculator::is_canonical) are equal just if they are `==`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loopy {
    pub(super) onside: Side,
    /// The onside of the negative.
    pub(super) mirror: Side,
}

impl Loopy {
    pub const ZERO: Loopy = Loopy { onside: Side::ZERO, mirror: Side::ZERO };
    pub const ON: Loopy = Loopy { onside: Side::ON, mirror: Side::OFF };
    pub const OFF: Loopy = Loopy::ON.negated();
    pub const DUD: Loopy = Loopy { onside: Side::ON, mirror: Side::ON };

    #[must_use]
    pub const fn negated(self) -> Loopy {
        Loopy { onside: self.mirror, mirror: self.onside }
    }

    #[must_use]
    pub const fn negated_if(self, negated: bool) -> Loopy {
        if negated { self.negated() } else { self }
    }

    /// The game as `player` sees it when playing Left.
    const fn seen_by(self, player: Player) -> Loopy {
        self.negated_if(matches!(player, Player::Right))
    }
}

/// An option of a node of a graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Node(usize),
    Game(Loopy),
}

/// Left's options and Right's.
pub type Links = [SmallVec<[Link; 4]>; 2];

impl Calculator<'_> {
    pub fn short(&mut self, form: Form) -> Loopy {
        let negative = self.store.neg(form);
        Loopy { onside: self.short_side(form), mirror: self.short_side(negative) }
    }

    /// The short game that it equals, if there is one.
    pub fn as_short(&mut self, game: Loopy) -> Option<Form> {
        let form = self.sides.form(game.onside)?;
        (self.sides.form(game.mirror)? == self.store.neg(form)).then_some(form)
    }

    /// The value of each node of a graph. Every link must be to one of its nodes.
    pub fn values(&mut self, graph: &[Links]) -> Result<Vec<Loopy>, Stop> {
        let system = |player: Player| -> System {
            let side = |link: &Link| match *link {
                Link::Node(node) => Side::draft(node),
                Link::Game(game) => game.seen_by(player).onside,
            };
            let list = |links: &Links, mover: Player| links[mover.index()].iter().map(side).collect();
            graph.iter().map(|links| [list(links, player), list(links, player.opponent())]).collect()
        };
        let own = system(Player::Left);
        let onsides = self.onsides(&own)?;
        let mut is_stopper = self.is_stopper_system(&own);
        for link in graph.iter().flatten().flatten() {
            if let Link::Game(game) = link {
                is_stopper = is_stopper && self.is_stopper(*game)?;
            }
        }
        if is_stopper {
            return onsides.into_iter().map(|side| self.stopper(side)).collect();
        }
        let mirrors = self.onsides(&system(Player::Right))?;
        let values: Vec<_> =
            onsides.into_iter().zip(mirrors).map(|(onside, mirror)| Loopy { onside, mirror }).collect();
        self.note_wild(graph, &values);
        Ok(values)
    }

    /// The value of node 0 of a graph, of which only what that leads to is looked at.
    pub fn value(&mut self, graph: &[Links]) -> Result<Loopy, Stop> {
        let (mut nodes, mut reached) = (Worklist::default(), Vec::new());
        nodes.number(0);
        while let Some(node) = nodes.take_next() {
            let mut links = graph[node].clone();
            for link in links.iter_mut().flatten() {
                if let Link::Node(next) = link {
                    *next = nodes.number(*next);
                }
            }
            reached.push(links);
        }
        Ok(self.values(&reached)?[0])
    }

    /// `{left | right}`.
    pub fn build(&mut self, left: &[Loopy], right: &[Loopy]) -> Result<Loopy, Stop> {
        Ok(self.values(&[[left, right].map(|games| games.iter().copied().map(Link::Game).collect())])?[0])
    }

    /// `{0 | pass}`.
    pub fn over(&mut self) -> Result<Loopy, Stop> {
        Ok(self.values(&[[Link::Game(Loopy::ZERO), Link::Node(0)].map(|link| [link].into_iter().collect())])?[0])
    }

    /// `{pass | *}`.
    pub fn upon(&mut self) -> Result<Loopy, Stop> {
        let star = self.store.nimber(1)?;
        let links = [Link::Node(0), Link::Game(self.short(star))];
        Ok(self.values(&[links.map(|link| [link].into_iter().collect())])?[0])
    }

    /// `{0 || 0 | -game}`.
    pub fn tiny(&mut self, game: Loopy) -> Result<Loopy, Stop> {
        let threat = self.build(&[Loopy::ZERO], &[game.negated()])?;
        self.build(&[Loopy::ZERO], &[threat])
    }

    pub(super) fn stopper(&mut self, side: Side) -> Result<Loopy, Stop> {
        Ok(Loopy { onside: side, mirror: self.negative_side(side)? })
    }

    /// Whether both sides are stoppers.
    pub fn is_canonical(&self, game: Loopy) -> bool {
        !self.sides.is_wild(game.onside) && !self.sides.is_wild(game.mirror)
    }

    /// Whether it equals a stopper.
    pub fn is_stopper(&mut self, game: Loopy) -> Result<bool, Stop> {
        Ok(self.is_canonical(game) && self.negative_side(game.onside)? == game.mirror)
    }

    /// What sort of value it is, if it is not short.
    pub fn kind(&mut self, game: Loopy) -> Result<&'static str, Stop> {
        Ok(match (self.is_stopper(game)?, self.is_canonical(game)) {
            (true, _) => "stopper",
            (false, true) => "stopper-sided",
            (false, false) => "not stopper-sided",
        })
    }

    /// The stopper that a game equals when `favoured` wins all endless play, if one is known.
    pub fn side(&mut self, game: Loopy, favoured: Player) -> Result<Option<Loopy>, Stop> {
        let side = game.seen_by(favoured).onside;
        if self.sides.is_wild(side) { Ok(None) } else { Ok(Some(self.stopper(side)?.seen_by(favoured))) }
    }

    /// The same, where there has to be one.
    pub fn known_side(&mut self, game: Loopy, favoured: Player) -> Result<Loopy> {
        self.side(game, favoured)?.ok_or_else(|| {
            let name = if favoured == Player::Left { "onside" } else { "offside" };
            Diagnostic::error(format!("no stopper is known to equal this game's {name}"))
                .help("such a game has no canonical form, but it can still be added, compared and solved")
                .into()
        })
    }

    /// `upper & lower`: the game with the onside of one and the offside of the other.
    pub fn with_sides(&mut self, upper: Loopy, lower: Loopy) -> Result<Loopy> {
        // Left, moving second, must survive their difference.
        let (greater, lesser) = if self.sides.is_wild(lower.mirror) {
            (self.add_sides(upper.onside, lower.mirror)?, Side::ZERO)
        } else {
            (upper.onside, self.negative_side(lower.mirror)?)
        };
        if !self.at_least(greater, lesser)? {
            return Err(Diagnostic::error("in `S & T`, the onside `S` must be at least the offside `T`")
                .help("the onside gives all endless play to Left, so it is the greater: `1 & 0`, not `0 & 1`")
                .into());
        }
        Ok(Loopy { onside: upper.onside, mirror: lower.mirror })
    }

    pub fn times(&mut self, game: Loopy, copies: &BigInt) -> Result<Loopy, Stop> {
        let unit = if copies.is_negative() { game.negated() } else { game };
        (0..copies.bits()).rev().try_fold(Loopy::ZERO, |half, bit| {
            self.store.meter.tick()?;
            let double = self.add(half, half)?;
            if copies.magnitude().bit(bit) { self.add(double, unit) } else { Ok(double) }
        })
    }

    pub fn le(&mut self, a: Loopy, b: Loopy) -> Result<bool, Stop> {
        Ok(self.at_least(b.onside, a.onside)? && self.at_least(a.mirror, b.mirror)?)
    }

    /// The order of two games; nothing if they are confused.
    pub fn compare(&mut self, a: Loopy, b: Loopy) -> Result<Option<Ordering>, Stop> {
        Ok(match (self.le(a, b)?, self.le(b, a)?) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Less),
            (false, true) => Some(Ordering::Greater),
            (false, false) => None,
        })
    }

    /// What comes of it for `player`, moving first.
    pub fn verdict(&mut self, game: Loopy, player: Player) -> Result<Verdict, Stop> {
        let game = game.seen_by(player);
        Ok(if !self.at_least(game.mirror, Side::ZERO)? {
            Verdict::Win
        } else if self.at_least(Side::ZERO, game.onside)? {
            Verdict::Loss
        } else {
            Verdict::Draw
        })
    }

    pub fn outcome(&mut self, game: Loopy) -> Result<LoopyOutcome, Stop> {
        Ok(LoopyOutcome::from_first_moves(self.verdict(game, Player::Left)?, self.verdict(game, Player::Right)?))
    }

    /// Whether it is less than every positive number, and greater than every negative one.
    pub fn is_infinitesimal(&mut self, game: Loopy) -> Result<bool, Stop> {
        let over = self.over()?;
        Ok(self.le(game, over)? && self.le(over.negated(), game)?)
    }

    /// A player's options: in a stopper, those of the canonical form. `S & T` has none of its own, so it stands for
    /// `{S^L & off, T^L | S^R, on & T^R}`, which has those sides, less its dominated options. The game must
    /// [have moves](Self::has_moves).
    pub fn options(&mut self, game: Loopy, player: Player) -> Result<Vec<Loopy>, Stop> {
        if !self.is_canonical(game) {
            return Ok(self.wild_options(game, player).expect("the caller has seen that it has moves"));
        }
        let seen = game.seen_by(player);
        let (upper, lower) = (seen.onside, self.negative_side(seen.mirror)?);
        let mut all = Vec::new();
        for option in self.sorted_options(lower, Player::Left)? {
            all.push(self.stopper(option)?);
        }
        if upper != lower {
            for onside in self.sorted_options(upper, Player::Left)? {
                let hope = Loopy { onside, mirror: Side::ON };
                let mut is_dominated = false;
                for &option in &all {
                    is_dominated = is_dominated || self.le(hope, option)?;
                }
                all.extend((!is_dominated).then_some(hope));
            }
        }
        Ok(all.into_iter().map(|option| option.seen_by(player)).collect())
    }
}
