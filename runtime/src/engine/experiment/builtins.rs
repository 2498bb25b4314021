//! The built-ins on games.

use cgtlang_lang::{Builtin, Player};
use num_bigint::BigInt;

use super::{Experiment, games};
use crate::engine::Engine;
use crate::game::Convention;
use crate::interpret::Ranker;
use crate::rules::{Blame, Datum, Fallible};
use crate::values::{Kind, Store};

impl Experiment<'_, '_> {
    pub(super) fn apply(&mut self, builtin: Builtin, arguments: &[Datum], rank: &mut Ranker<'_>) -> Fallible<Datum> {
        let argument = |index: usize| &arguments[index];
        if let Some(result) = self.apply_to_loopy(builtin, arguments)? {
            return Ok(result);
        }
        match builtin {
            Builtin::Value => self.value(argument(0)).operand(0),
            Builtin::Nimber => self.nimber(argument(0)).operand(0),
            Builtin::Outcome => self.outcome(argument(0), Convention::Normal).operand(0),
            Builtin::MisereOutcome => self.outcome(argument(0), Convention::Misere).operand(0),
            Builtin::WinningMoves => self.winning_moves(argument(0), argument(1), argument(2)),
            Builtin::Confused => self.confused(argument(0), argument(1)),
            Builtin::LeftOptions => self.of_game(argument(0), |store, g| Ok(store.sorted_options(g, Player::Left)?)),
            Builtin::RightOptions => self.of_game(argument(0), |store, g| Ok(store.sorted_options(g, Player::Right)?)),
            Builtin::LeftMoves => self.after_moves(argument(0), Player::Left).operand(0),
            Builtin::RightMoves => self.after_moves(argument(0), Player::Right).operand(0),
            Builtin::Impartial => self.with_shared_moves(argument(0)).operand(0),
            Builtin::PositionText => self.position_text(argument(0)).operand(0),
            Builtin::BoardOf => self.board_of(argument(0)).operand(0),
            Builtin::Regions => self.regions(argument(0)).operand(0),
            Builtin::LeftStop => self.of_sum(argument(0), |engine, g| engine.stop(g, Player::Left)),
            Builtin::RightStop => self.of_sum(argument(0), |engine, g| engine.stop(g, Player::Right)),
            Builtin::Mean => self.of_sum(argument(0), Engine::mean),
            Builtin::Temperature => self.of_sum(argument(0), Engine::temperature),
            Builtin::Kind => self.of_game(argument(0), |store, g| Ok(store.kind(g)?.to_string())),
            Builtin::Notation => self.notation(argument(0), argument(1)),

            Builtin::IsNumber => self.of_game(argument(0), |store, g| Ok(store.is_number(g))),
            Builtin::IsNimber => self.of_game(argument(0), |store, g| Ok(store.as_nimber(g).is_some())),
            Builtin::IsSwitch => self.of_game(argument(0), |store, g| Ok(store.kind(g)? == Kind::Switch)),
            Builtin::IsInfinitesimal => self.of_game(argument(0), |store, g| Ok(store.is_infinitesimal(g))),
            Builtin::IsAllSmall => self.of_game(argument(0), Store::is_all_small),
            Builtin::NimValue => self.of_game(argument(0), |store, g| store.nim_value(g).map(BigInt::from)),
            Builtin::Followers => self.of_game(argument(0), Store::followers),
            Builtin::Birthday => self.of_game(argument(0), Store::birthday),
            Builtin::BornBy => self.born_by(argument(0)).operand(0),
            Builtin::Incentives => self.of_game(argument(0), |store, g| store.incentives(g, &Player::BOTH)),
            Builtin::LeftIncentives => self.of_game(argument(0), |store, g| store.incentives(g, &[Player::Left])),
            Builtin::RightIncentives => self.of_game(argument(0), |store, g| store.incentives(g, &[Player::Right])),
            Builtin::OrdinalSum => self.of_games(arguments, |store, [g, h]| store.ordinal_sum(g, h)),
            Builtin::OrdinalProduct => self.of_games(arguments, |store, [g, h]| store.ordinal_product(g, h)),
            Builtin::ConwayProduct => self.of_games(arguments, |store, [g, h]| store.conway_product(g, h)),
            Builtin::Norton => self.of_games(arguments, |store, [g, unit]| store.norton(g, unit)),
            Builtin::Tiny => self.of_game(argument(0), Store::tiny),

            Builtin::AtomicWeight => self.of_game(argument(0), Store::atomic_weight),
            Builtin::UpBracket => self.of_game(argument(0), |store, g| store.up_bracket(g).map(|(a, b)| vec![a, b])),
            Builtin::Reduced => self.of_sum(argument(0), Engine::reduced),
            Builtin::IsUptimal => self.of_game(argument(0), |store, g| Ok(store.uptimal(g)?.is_some())),
            Builtin::Uptimal => self.of_game(argument(0), games::uptimal),
            Builtin::FromUptimal => self.uptimal_sum(argument(0)).operand(0),

            Builtin::Result => self.result(argument(0), argument(1)),
            Builtin::FromGraph => self.graph_value(argument(0)).operand(0),
            Builtin::ToGraph => self.canonical_graph(argument(0)).operand(0),
            Builtin::Onside => self.side(argument(0), Player::Left).operand(0),
            Builtin::Offside => self.side(argument(0), Player::Right).operand(0),
            Builtin::Sides => self.sides(argument(0), argument(1)),
            Builtin::IsStopper => self.equals_stopper(argument(0)).operand(0),
            Builtin::LoopyNimValue => self.loopy_nim_value(argument(0)).operand(0),

            Builtin::Thermograph => self.of_game(argument(0), games::walls),
            Builtin::Cool => self.cool(argument(0), argument(1)),
            Builtin::Freeze => self.of_game(argument(0), Store::freeze),
            Builtin::Heat => self.of_games(arguments, |store, [g, t]| store.heat(g, t)),
            Builtin::Overheat => self.of_games(arguments, |store, [g, s, t]| store.overheat(g, s, t)),
            Builtin::FollowUp => self.of_game(argument(0), Store::follow_up),

            Builtin::Coupons => self.coupons(arguments),
            Builtin::CouponLine => self.coupon_line(arguments),
            Builtin::CouponEntries => self.coupon_entries(arguments),
            Builtin::WorthMoving => self.ambient_ranges(arguments, |ranges| ranges.worth_moving),
            Builtin::Answered => self.ambient_ranges(arguments, |ranges| ranges.answered),
            Builtin::Sente => self.ambient_ranges(arguments, |ranges| ranges.sente),
            Builtin::ReverseSente => self.ambient_ranges(arguments, |ranges| ranges.reverse_sente),
            Builtin::PerfectScore => self.perfect_score(argument(0), argument(1)),
            Builtin::StrategyScore => self.strategy_score(arguments, rank),
            Builtin::Period => self.period(argument(0), argument(1), argument(2)),

            _ => unreachable!("the interpreter applies the built-ins that are not about games"),
        }
    }
}
