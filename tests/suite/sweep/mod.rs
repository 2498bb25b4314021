//! `sweep`, `merge` and `hunt`.

#[cfg(unix)]
mod cluster;
mod crossing;
mod embedded;
mod formats;
mod hunts;
mod resuming;
mod revising;
mod shards;
mod sources;
mod stored;

use serde_json::Value;

use crate::support::{Folder, Run};

/// Arguments are parted by spaces, so an expression is written without any.
fn sweep_in(folder: &Folder, arguments: &str) -> Run {
    sweep_reading(folder, arguments, b"")
}

fn sweep_reading(folder: &Folder, arguments: &str, input: &[u8]) -> Run {
    folder.cgtlang_reading(&["sweep"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), input)
}

fn sweep(arguments: &str) -> Run {
    sweep_in(&Folder::new(), arguments)
}

fn rows(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(jsonl: &str, key: &str) -> Vec<String> {
    rows(jsonl).iter().map(|row| row[key].as_str().unwrap_or("none").to_owned()).collect()
}

#[track_caller]
fn assert_refused(run: &Run, reason: &str) {
    assert!(run.status == 1 && run.stderr.contains(reason), "{run:?}");
}
