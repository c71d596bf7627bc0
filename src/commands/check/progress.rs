//! What the terminal shows while tests are checked: a bar, or now and then a line where there is no terminal.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use check::Report;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parking_lot::Mutex;

const TICK: Duration = Duration::from_millis(100);
const BETWEEN_LINES: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    state: Mutex<State>,
}

struct State {
    functions: usize,
    differing: usize,
    last_line: Instant,
    notes: HashSet<String>,
}

/// It turns until it is dropped.
pub fn spinner(message: String) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(harness::escaped(&message));
    spinner.enable_steady_tick(TICK);
    spinner.with_finish(ProgressFinish::AndClear)
}

impl Progress {
    pub fn new(files: usize) -> Self {
        let style = ProgressStyle::with_template("{spinner} [{bar:20}] {pos} of {len} files{wide_msg}");
        let bar = ProgressBar::new(files as u64)
            .with_style(style.expect("the template is valid").progress_chars("=> "));
        bar.enable_steady_tick(TICK);
        let state = State { functions: 0, differing: 0, last_line: Instant::now(), notes: HashSet::new() };
        Self { bar: bar.with_finish(ProgressFinish::AndClear), state: state.into() }
    }

    /// Many tests have the same thing to say.
    pub fn note(&self, note: &str) {
        if self.state.lock().notes.insert(note.into()) {
            self.bar.suspend(|| eprintln!("{note}"));
        }
    }

    /// One more file is done.
    pub fn advance(&self, report: &Report) {
        let state = &mut *self.state.lock();
        state.functions += report.functions.len();
        state.differing += report.counts().differs;
        let message = format!(", {} functions, {} differ", state.functions, state.differing);
        self.bar.inc(1);
        if self.bar.is_hidden() && state.last_line.elapsed() > BETWEEN_LINES {
            state.last_line = Instant::now();
            eprintln!("{} of {} files{message}", self.bar.position(), self.bar.length().unwrap_or(0));
        }
        self.bar.set_message(message);
    }
}
