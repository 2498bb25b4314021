//! Where the work is done.

mod advice;
mod check;
mod doubts;
mod formula;
mod loopy;
mod moves;
mod scripts;
mod solve;

use std::borrow::Cow;
use std::fmt;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use cgtlang_lang::{Compiler, Sources};
use cgtlang_runtime::{self as runtime, rules};
pub use check::Check;
pub use formula::Formula;
pub use moves::Move;

use crate::clock::Instant;
use crate::game::Given;
use crate::source::Access;
use crate::{Budget, Error, Game, Method, Result, Ruleset, Runtime, Setup, Statistics, Value, custom, memory};

/// Evaluates games, and keeps what it finds: a second position of a ruleset costs less than the first.
///
/// If the caller's own code panics in a call, the engine forgets what it has found, and is good again.
///
/// ```
/// use cgtlang::{Engine, Player, Ruleset};
///
/// let mut engine = Engine::new();
/// let game = engine.game(&Ruleset::bundled("domineering")?, "...|...")?;
/// assert_eq!(engine.value(&game)?.to_string(), "{2|-1/2}");
///
/// let middle = &engine.moves(&game, Player::Left)?[1];
/// assert_eq!(middle.result().to_string(), "domineering .#.|.#.");
/// # Ok::<(), cgtlang::Error>(())
/// ```
pub struct Engine {
    runtime: Runtime,
    custom: custom::Tables,
    /// For expressions.
    compiler: Compiler,
    pub(crate) access: Access,
    budget: Budget,
    #[cfg(feature = "cache")]
    cache: Option<crate::Cache>,
    /// When the outermost call that is under way began.
    started: Option<Instant>,
}

impl Engine {
    /// An engine that knows nothing yet, and has no limits.
    pub fn new() -> Self {
        Self::with_method(Method::default())
    }

    /// An engine that evaluates in a given way. [`Method::Reference`] is slow, and is there to check the other.
    pub fn with_method(method: Method) -> Self {
        let (runtime, compiler) = (Runtime::new(method), Access::Bundled.compiler());
        Engine {
            runtime,
            custom: custom::Tables::default(),
            compiler,
            access: Access::Bundled,
            budget: Budget::new(),
            #[cfg(feature = "cache")]
            cache: None,
            started: None,
        }
    }

    /// Sets what each call may spend from now on.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
        self.watch();
    }

    /// Lets one long evaluation or search use so many threads. The default is one. No result depends on it.
    pub fn set_jobs(&mut self, jobs: NonZeroUsize) {
        self.runtime.jobs = jobs;
    }

    /// Keeps costly results in a cache from now on, and starts from those that are there. They are written out as a call
    /// goes on, and at its end. This frees all that the engine has worked out so far.
    #[cfg(feature = "cache")]
    pub fn set_cache(&mut self, cache: Option<&crate::Cache>) {
        self.cache = cache.cloned();
        self.start_afresh(Runtime::new(self.runtime.method).keeping(cache.map(crate::Cache::depot)));
    }

    /// Lets the texts that this engine is given read the files that they name: by `use`, by `read_graph`, or as a
    /// board. It is off at first, so that a stranger's text can read nothing.
    pub fn allow_files(&mut self, allowed: bool) {
        self.access = if allowed { Access::Files } else { Access::Bundled };
        self.access.grant(&mut self.compiler);
    }

    /// Where the work has gone, over all calls.
    pub fn statistics(&self) -> Statistics {
        self.runtime.store.meter.statistics
    }

    /// Runs `work` with one allowance of time, however many calls it makes.
    pub fn as_one_call<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.started.is_some() {
            return work(self);
        }
        self.started = Some(Instant::now());
        self.watch();
        let result = panic::catch_unwind(AssertUnwindSafe(|| work(self)));
        self.started = None;
        #[cfg(feature = "cache")]
        self.cache.iter().for_each(crate::Cache::save);
        result.unwrap_or_else(|cause| {
            self.clear();
            panic::resume_unwind(cause)
        })
    }

    /// Frees all that has been worked out.
    pub fn clear(&mut self) {
        self.start_afresh(Runtime::new(self.runtime.method).keeping(self.runtime.depot()));
    }

    pub(crate) fn start_afresh(&mut self, mut runtime: Runtime) {
        (runtime.meter().statistics, runtime.jobs) = (self.statistics(), self.runtime.jobs);
        self.runtime = runtime;
        self.watch();
        self.custom = custom::Tables::default();
        memory::release();
    }

    /// Sets up a game of a ruleset from a position's text or a [`Setup`], without evaluating it.
    pub fn game(&mut self, ruleset: &Ruleset, setup: impl Into<Setup>) -> Result<Game> {
        self.as_one_call(|this| {
            let mut compiler = Cow::Borrowed(&*ruleset.compiler);
            let made = setup.into().game(ruleset, this.access, &mut compiler, &mut this.runtime);
            let sources = match compiler {
                Cow::Borrowed(_) => ruleset.sources.clone(),
                Cow::Owned(extended) => Arc::new(extended.sources().clone()),
            };
            let game = made.and_then(|game| Ok(Game::export(&game, &sources, &mut this.runtime.store)?));
            game.map_err(|error| this.error(error, Some(&sources)))
        })
    }

    /// The canonical form of a game. One that equals no short game is an error, and has a
    /// [`loopy_value`](Self::loopy_value).
    pub fn value(&mut self, game: &Game) -> Result<Value> {
        self.with_any_game(game, |runtime, game| {
            let form = runtime.value(game)?;
            Ok(Value::export(&mut runtime.store, form)?)
        })
    }
}

/// The way in to the runtime. Each of these holds it to the budget, and gives its errors their sources.
impl Engine {
    /// Works on what holds no text.
    pub(crate) fn with_runtime<T>(&mut self, work: impl FnOnce(&mut Runtime) -> runtime::Result<T>) -> Result<T> {
        self.as_one_call(|this| work(&mut this.runtime).map_err(|error| this.error(error, None)))
    }

    /// Works on texts that `compiler` reads.
    pub(crate) fn with_compiler<T>(
        &mut self,
        compiler: &mut Compiler,
        work: impl FnOnce(&mut Runtime, &mut Compiler) -> runtime::Result<T>,
    ) -> Result<T> {
        self.as_one_call(|this| {
            work(&mut this.runtime, compiler).map_err(|error| this.error(error, Some(compiler.sources())))
        })
    }

    /// Lends a copy of the engine's compiler. The copy is kept only if it has loaded a module, which later texts then
    /// share with their tables; so the texts of many questions do not pile up.
    fn with_own_compiler<T>(&mut self, work: impl FnOnce(&mut Self, &mut Compiler) -> T) -> T {
        let mut compiler = self.compiler.clone();
        let result = work(self, &mut compiler);
        if compiler.program().modules().len() > self.compiler.program().modules().len() {
            compiler.take_warnings();
            self.compiler = compiler;
        }
        result
    }

    /// Works on a game whose summands can be gone through one by one.
    pub(crate) fn with_game<T>(
        &mut self,
        game: &Game,
        work: impl FnOnce(&mut Runtime, &rules::Game) -> runtime::Result<T>,
    ) -> Result<T> {
        self.with_any_game(game, |runtime, game| {
            game.check_length()?;
            work(runtime, game)
        })
    }

    /// Works on a game in this engine's store. A game written in Rust goes in as its value.
    pub(crate) fn with_any_game<T>(
        &mut self,
        game: &Game,
        work: impl FnOnce(&mut Runtime, &rules::Game) -> runtime::Result<T>,
    ) -> Result<T> {
        self.blaming(game, |this| {
            let lowered = game.sum.try_map(|given| this.lowered(given))?;
            work(&mut this.runtime, &lowered)
        })
    }

    fn lowered(&mut self, given: &Given) -> runtime::Result<runtime::values::Form> {
        match given {
            Given::Value(value) => Ok(value.import(&mut self.runtime.store)?),
            Given::Custom(position) => position.value(&mut self.custom, &mut self.runtime.worker()),
        }
    }

    /// Points an error into the texts of the game's ruleset that is at fault.
    fn blaming<T>(&mut self, game: &Game, work: impl FnOnce(&mut Self) -> runtime::Result<T>) -> Result<T> {
        self.as_one_call(|this| {
            this.runtime.take_culprit();
            work(this).map_err(|error| {
                let culprit = this.runtime.take_culprit();
                this.error(error, game.sources(culprit.as_ref()).map(Arc::as_ref))
            })
        })
    }

    fn error(&self, error: runtime::Error, sources: Option<&Sources>) -> Error {
        Error::of(error, sources, &self.runtime, self.started())
    }

    fn watch(&mut self) {
        let watcher = self.budget.watcher(self.started());
        self.runtime.meter().watch(Some(watcher));
    }

    fn started(&self) -> Instant {
        self.started.unwrap_or_else(Instant::now)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("budget", &self.budget).finish_non_exhaustive()
    }
}
