//! One thread of a hunt: it makes climbs, and offers what it finds.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use cgtlang_runtime::rules::{Datum, Game};
use cgtlang_runtime::{Error, Result};
use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::finds::{Best, Find, Score, Standing};
use super::ledger::{Climb, Ledger, Stage};
use super::outline::{bulk, outline};
use super::settings::Hunt;
use super::space::{Candidate, Space};
use super::walk::{Verdict, Walk};
use crate::Stop;
use crate::sweep::digest::scramble;
use crate::sweep::plan::{Plan, position_text};
use crate::sweep::report::{Answer, Rank, Row};
use crate::sweep::work::{Tables, Tenant, lock};

/// The bytes of the positions whose verdicts a hunter remembers.
const REMEMBERED: usize = 1 << 23;

/// Unless the caller has said how long a position may take, it gets this long, or a share of the time so far. So a walk
/// that strays into hopeless positions comes back, and a longer hunt tries harder ones.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);
const PATIENCE_SHARE: u32 = 200;
const PATIENCE_SHARE_AT_FIRST: u32 = 8;
/// The columns of a good position are worth more.
const PATIENCE_FOR_COLUMNS: u32 = 20;

/// All that the hunters share.
pub struct Party {
    pub hunt: Hunt,
    pub plan: Arc<Plan>,
    pub space: Space,
    pub ledger: Mutex<Ledger>,
    pub started: Instant,
}

pub struct Hunter {
    party: Arc<Party>,
    seat: usize,
    tenant: Tenant,
    verdicts: FxHashMap<Candidate, Verdict>,
    remembered: usize,
    has_score: bool,
}

impl Party {
    pub fn is_out_of_time(&self) -> bool {
        self.hunt.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    fn score(&self, rank: Rank) -> Score {
        if self.hunt.minimises() { Score::Low(Reverse(rank)) } else { Score::High(rank) }
    }
}

impl Hunter {
    pub fn new(party: &Arc<Party>, tables: &Arc<Tables>, seat: usize) -> Hunter {
        let (tenant, verdicts) = (Tenant::new(&party.plan, tables), FxHashMap::default());
        Hunter { party: Arc::clone(party), seat, tenant, verdicts, remembered: 0, has_score: false }
    }

    pub fn run(mut self) {
        let party = Arc::clone(&self.party);
        let next = || lock(&party.ledger).take();
        while let Some(climb) = next() {
            if self.climb(&climb).is_none() {
                return;
            }
            lock(&party.ledger).give_back(&climb);
        }
    }

    /// Nothing if the hunt is stopped first.
    fn climb(&mut self, climb: &Climb) -> Option<()> {
        let party = Arc::clone(&self.party);
        let mut rng = Rng::with_seed(scramble(scramble(party.hunt.sweep.seed) ^ climb.number));
        let mut given = party.space.given(&mut rng).filter(|_| climb.number.is_multiple_of(2));
        let mut walk = Walk::default();
        for step in climb.steps.clone() {
            (!party.plan.cancel.is_set() && !party.is_out_of_time()).then_some(())?;
            if step >= lock(&party.ledger).end {
                break;
            }
            let candidate = given.take().unwrap_or_else(|| match walk.base(&mut rng) {
                Some(base) => party.space.near(base, &mut rng),
                None => party.space.random(&mut rng),
            });
            let known = self.verdicts.get(&candidate).cloned();
            let verdict = known.or_else(|| self.judge(&candidate, step))?;
            walk.consider(candidate, verdict);
            let mut ledger = lock(&party.ledger);
            ledger.steps += 1;
            ledger.statistics[self.seat] = self.tenant.statistics();
            self.has_score = ledger.has_score;
        }
        Some(())
    }

    fn judge(&mut self, candidate: &Candidate, step: u64) -> Option<Verdict> {
        let now = Instant::now();
        self.tenant.make_room(now);
        self.watch(now, 1);
        let game = self.party.space.game(candidate, &self.party.plan, &mut self.tenant.runtime);
        let stage = if game.is_ok() { Stage::Questions } else { Stage::Position };
        let verdict = match game.and_then(|game| self.examine(candidate, &game, step)) {
            Ok(verdict) => verdict,
            Err(Error::Stopped(Stop::Cancelled)) => return None,
            Err(Error::Stopped(reason @ (Stop::Time | Stop::Memory))) => {
                if reason == Stop::Memory {
                    self.tenant.clear();
                }
                lock(&self.party.ledger).limits += 1;
                return Some(Verdict::Failed);
            }
            Err(error) => {
                let error = || self.party.plan.failure(error, &mut self.tenant.runtime);
                lock(&self.party.ledger).add_error(stage, step, error);
                return Some(Verdict::Failed);
            }
        };
        self.remembered += candidate.room();
        if self.remembered > REMEMBERED {
            self.verdicts.clear();
            self.remembered = 0;
        }
        self.verdicts.insert(candidate.clone(), verdict.clone());
        Some(verdict)
    }

    fn examine(&mut self, candidate: &Candidate, game: &Game, step: u64) -> Result<Verdict> {
        let party = Arc::clone(&self.party);
        let (questions, program, runtime) = (&party.plan.questions, party.plan.program(), &mut self.tenant.runtime);
        let variables = questions.variables(game, &party.space.values(candidate));
        if let Some(met) = questions.first_unmet(runtime, program, &variables)? {
            return Ok(Verdict::Refused(met));
        }
        let (rank, datum) = questions.rank(runtime, program, &variables)?.expect("a hunt has an objective");
        let until = questions.until(runtime, program, &variables, &rank)?;
        let (score, has_objective) = (party.score(rank), party.hunt.objective.is_some());
        let is_wanted = match until {
            Some(Rank::Boolean(truth)) => truth,
            Some(enough) => score >= party.score(enough),
            None => !has_objective && score == Score::High(Rank::Boolean(true)),
        };
        let standing = Standing { score: Reverse(score.clone()), bulk: bulk(game), step };
        let mut ledger = lock(&party.ledger);
        ledger.has_score = true;
        if is_wanted || has_objective && ledger.finds().has_room_for(&standing) {
            drop(ledger);
            let answer = self.columns(&variables)?;
            let find = self.find(candidate, game, &datum, standing, answer);
            lock(&party.ledger).add(find, is_wanted);
        }
        Ok(Verdict::Scored(Arc::new(score)))
    }

    /// A position keeps its place even if they fail.
    fn columns(&mut self, variables: &[Datum]) -> Result<Answer> {
        self.watch(Instant::now(), PATIENCE_FOR_COLUMNS);
        let plan = &self.party.plan;
        match plan.questions.columns(&mut self.tenant.runtime, plan.program(), variables) {
            Err(error) if !matches!(error, Error::Stopped(Stop::Cancelled)) => Ok(plan.failed(error)),
            answer => answer,
        }
    }

    fn find(&self, candidate: &Candidate, game: &Game, score: &Datum, standing: Standing, answer: Answer) -> Find {
        let Party { plan, space, .. } = &*self.party;
        let (graph, values, position) = (space.graph(candidate), space.values(candidate), position_text(game));
        let loops = plan.loops.names().zip(&values).map(|(name, value)| format!("{name}={value}"));
        let words: Vec<_> = graph.clone().into_iter().chain(loops).chain([position.clone()]).collect();
        Find {
            outline: outline(game, &answer.cells),
            brief: Best { score: score.to_string(), position: words.join(" ") },
            row: Row {
                case: standing.step,
                labels: plan.labels(graph.as_deref(), &values),
                position: plan.format().text("position", position),
                answer: Arc::new(answer),
            },
            standing,
        }
    }

    fn watch(&mut self, now: Instant, times: u32) {
        let Party { hunt, plan, started, .. } = &*self.party;
        let share = if self.has_score { PATIENCE_SHARE } else { PATIENCE_SHARE_AT_FIRST };
        let is_told = hunt.steps.is_some() || plan.limits.are_timed();
        let patience = (!is_told).then(|| times * LEAST_PATIENCE.max((now - *started) / share));
        plan.limits.watch_within(&mut self.tenant.runtime, now, patience);
    }
}

/// Passes a panic on to the caller, who would otherwise wait for the climb for ever.
impl Drop for Hunter {
    fn drop(&mut self) {
        lock(&self.party.ledger).has_panicked |= thread::panicking();
    }
}
