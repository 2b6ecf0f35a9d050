//! This module shows a progress bar that only appears on a terminal, and only when the work turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::engine::scenario::compute::Progress;

const STEPS: u64 = 1000;
const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

pub(super) fn shown<T>(work: impl FnOnce(Progress<'_>) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_, _| ());
    }
    let style = ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = &ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden())
        .with_style(style.progress_chars("=> "))
        .with_message("working");
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if done.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        let _working = working;
        work(&|table, share| {
            bar.set_message(table.to_owned());
            bar.set_position((share * STEPS as f64) as u64);
        })
    })
}
