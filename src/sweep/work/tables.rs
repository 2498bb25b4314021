//! The tables that the jobs share, and drop together when memory runs short.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock;
use crate::sweep::plan::Plan;
use crate::{Runtime, Statistics, memory};

/// A quick position never looks at the memory itself.
const MEASURE_EVERY: Duration = Duration::from_millis(10);

/// The runtime whose tables all the jobs share, and how many times they have been dropped for new ones.
pub struct Tables(Mutex<(Runtime, u64)>);

impl Tables {
    pub fn new(plan: &Plan) -> Arc<Tables> {
        Arc::new(Tables(Mutex::new((plan.runtime(), 0))))
    }
}

/// One job's way into the tables.
pub struct Tenant {
    pub runtime: Runtime,
    plan: Arc<Plan>,
    tables: Arc<Tables>,
    generation: u64,
    measured: Instant,
}

impl Tenant {
    pub fn new(plan: &Arc<Plan>, tables: &Arc<Tables>) -> Tenant {
        let (runtime, generation) = &*lock(&tables.0);
        let (plan, tables, runtime) = (Arc::clone(plan), Arc::clone(tables), runtime.sibling());
        Tenant { runtime, plan, tables, generation: *generation, measured: Instant::now() }
    }

    /// Lets go of the tables. They are freed once each job has, which it does when it next makes room.
    pub fn clear(&mut self) {
        let mut shared = lock(&self.tables.0);
        if shared.1 == self.generation {
            *shared = (self.plan.runtime(), self.generation + 1);
        }
        drop(shared);
        *self = Tenant::new(&self.plan, &self.tables);
        memory::release();
    }

    /// Clears the tables if memory is short or another job has, and says whether it did.
    pub fn make_room(&mut self, now: Instant) -> bool {
        if now - self.measured <= MEASURE_EVERY {
            return false;
        }
        self.measured = now;
        let is_stale = lock(&self.tables.0).1 != self.generation;
        let must =
            is_stale || self.plan.limits.memory.zip(memory::in_use()).is_some_and(|(limit, used)| used > limit / 8 * 7);
        if must {
            self.clear();
        }
        must
    }

    pub fn statistics(&self) -> Statistics {
        self.runtime.store.meter.statistics
    }
}
