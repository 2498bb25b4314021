//! `--cache` and `--cache-limit`.

use std::ffi::OsString;
use std::path::Path;

use cgtlang::Cache;

use super::limits::size;
use crate::process::{Failure, flush_on_exit};

pub const VARIABLE: &str = "CGTLANG_CACHE";

#[derive(Default, clap::Args)]
pub struct CacheOptions {
    /// Keep costly results in this folder, and start from those that are there; '' for none
    #[arg(long, value_name = "DIR", env = VARIABLE, hide_env_values = true, value_hint = clap::ValueHint::DirPath)]
    cache: Option<OsString>,

    /// The most that the cache may hold, from now on: 500M, 16G [default: as last set, or 4G]
    #[arg(long, value_name = "SIZE", value_parser = size, requires = "cache")]
    cache_limit: Option<usize>,
}

impl CacheOptions {
    pub fn open(&self) -> Result<Option<Cache>, Failure> {
        let Some(folder) = self.cache.as_ref().filter(|folder| !folder.is_empty()) else { return Ok(None) };
        let cache = Cache::open(Path::new(folder))?;
        self.cache_limit.into_iter().for_each(|bytes| cache.set_limit(bytes as u64));
        flush_on_exit(&cache);
        Ok(Some(cache))
    }
}
