//! The one cache on disk, which all engines, sweeps and hunts use.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use cgtlang::Cache;
use pyo3::prelude::*;

use crate::errors::exception;
use crate::notes;
use crate::pool::{self, lock};

/// It is locked only together with the interpreter, so that a `fork` never finds it locked.
static CHOSEN: Mutex<Option<Arc<Cache>>> = Mutex::new(None);

pub fn chosen() -> Option<Arc<Cache>> {
    lock(&CHOSEN).clone()
}

pub fn is_chosen(cache: Option<&Arc<Cache>>) -> bool {
    lock(&CHOSEN).as_ref().map(Arc::as_ptr) == cache.map(Arc::as_ptr)
}

#[pyfunction]
pub fn set_cache(py: Python<'_>, folder: Option<PathBuf>, limit: Option<u64>) -> PyResult<()> {
    notes::listen();
    let open = |folder| Cache::open(folder).inspect(|cache| limit.into_iter().for_each(|bytes| cache.set_limit(bytes)));
    let cache = py.detach(|| folder.map(open).transpose()).map_err(exception)?;
    flush_cache(py);
    *lock(&CHOSEN) = cache.map(Arc::new);
    pool::clear(py);
    notes::tell(py)
}

/// Writes what is waiting, and closes the files until they are next needed.
#[pyfunction]
pub fn flush_cache(py: Python<'_>) {
    if let Some(cache) = chosen() {
        py.detach(|| cache.flush());
    }
}
