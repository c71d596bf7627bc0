//! What the terminal shows while a reduction runs: a bar, or plain lines where there is no terminal.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use harness::{Case, Harness};
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;
use reducer::{Observer, ResultFile, Size};

use super::summary::describe;

const BAR_INTERVAL: Duration = Duration::from_millis(100);
const BAR_LENGTH: f64 = 100.0;

/// Lines grow rarer as a job goes on, but a CI job that kills a silent step still hears from it.
fn line_interval(elapsed: Duration) -> Duration {
    (elapsed / 2).clamp(Duration::from_secs(2), Duration::from_secs(300))
}

/// How many candidates it takes to finish a module of a few lines, and to halve a larger one: the medians of the
/// corpus's cases.
const CANDIDATES_TO_FINISH: f64 = 45.0;
const CANDIDATES_TO_HALVE: f64 = 3.0;

/// How often a module of this length has to be halved to be a few lines.
fn halvings(bytes: usize) -> f64 {
    (bytes as f64 / 400.0).max(1.01).log2()
}

/// A guess, from the `pace` of the candidates so far and how many of them have failed since the last success.
fn time_left(bytes: usize, failures: usize, pace: Duration) -> String {
    let finishing = (CANDIDATES_TO_FINISH - failures as f64).max(CANDIDATES_TO_FINISH / 4.0);
    let seconds = pace.as_secs_f64() * (CANDIDATES_TO_HALVE * halvings(bytes) + finishing);
    match seconds {
        ..90.0 => format!("about {} s left", (seconds / 5.0).ceil() * 5.0),
        ..5400.0 => format!("about {:.0} min left", seconds / 60.0),
        _ => format!("about {:.1} h left", seconds / 3600.0),
    }
}

pub struct Progress<'a> {
    harness: &'a Harness,
    output: Option<&'a ResultFile>,
    bar: ProgressBar,
    start: Instant,
    best: Mutex<Option<Best>>,
    /// When the latest candidates were judged, the earliest first.
    judged: Mutex<VecDeque<Instant>>,
    has_failed_to_save: AtomicBool,
}

#[derive(Clone)]
struct Best {
    size: Size,
    /// The reduction that gave it.
    reduction: String,
    /// The bytes of the largest case before it, from which the bar starts.
    largest: usize,
    /// How many candidates have failed since.
    failures: usize,
}

impl<'a> Progress<'a> {
    pub fn new(harness: &'a Harness, output: Option<&'a ResultFile>) -> Self {
        let style =
            ProgressStyle::with_template("{spinner} [{bar:20}] {wide_msg}").expect("the template is valid");
        let bar = ProgressBar::new(BAR_LENGTH as u64).with_style(style.progress_chars("=> "));
        Self {
            harness,
            output,
            bar,
            start: Instant::now(),
            best: Mutex::default(),
            judged: Mutex::default(),
            has_failed_to_save: false.into(),
        }
    }

    /// Keeps the display fresh while `job` runs.
    pub fn during<T>(&self, job: impl FnOnce() -> T) -> T {
        let interval =
            move || if self.bar.is_hidden() { line_interval(self.start.elapsed()) } else { BAR_INTERVAL };
        let result = std::thread::scope(|scope| {
            let (_running, ended) = mpsc::channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(interval()) == Err(mpsc::RecvTimeoutError::Timeout) {
                    self.refresh();
                }
            });
            job()
        });
        self.bar.finish_and_clear();
        result
    }

    /// How long a candidate has taken of late.
    fn pace(&self) -> Option<Duration> {
        let judged = self.judged.lock();
        judged.front().filter(|_| judged.len() > 1).map(|first| first.elapsed() / judged.len() as u32)
    }

    fn refresh(&self) {
        let best = self.best.lock().clone();
        let rate = self.harness.runs() as f64 / self.start.elapsed().as_secs_f64();
        let line = match &best {
            Some(Best { size, reduction, failures, .. }) => {
                let left = self.pace().map(|pace| format!(", {}", time_left(size.bytes, *failures, pace)));
                let digits = if rate < 2.0 { 2 } else { 0 };
                format!("{}, {rate:.digits$} runs/s, {reduction}{}", describe(size), left.unwrap_or_default())
            }
            None => format!("running the input, {:.0} s", self.start.elapsed().as_secs_f64()),
        };
        if self.bar.is_hidden() {
            return eprintln!("{line}");
        }
        let done = best.map_or(0.0, |best| 1.0 - halvings(best.size.bytes) / halvings(best.largest));
        self.bar.set_position((done * BAR_LENGTH) as u64);
        self.bar.set_message(line);
    }
}

impl Observer for Progress<'_> {
    fn started(&self, failure: &str) {
        self.bar.suspend(|| eprintln!("failure: {}", failure.replace(char::is_control, " ")));
    }

    fn notice(&self, message: &str) {
        self.bar.suspend(|| eprintln!("note: {message}"));
    }

    fn tried(&self) {
        const REMEMBERED: usize = 16;
        self.best.lock().iter_mut().for_each(|best| best.failures += 1);
        let mut judged = self.judged.lock();
        if judged.len() == REMEMBERED {
            judged.pop_front();
        }
        judged.push_back(Instant::now());
    }

    fn improved(&self, case: &Case, size: Size, reduction: &str) {
        let mut best = self.best.lock();
        let largest = best.as_ref().map_or(0, |best| best.largest).max(size.bytes);
        *best = Some(Best { size, reduction: reduction.into(), largest, failures: 0 });
        if let Some(Err(error)) = self.output.map(|file| file.write_unfinished(case))
            && !self.has_failed_to_save.swap(true, Relaxed)
        {
            self.notice(&format!("{error:#}"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_falls_with_the_size_and_with_each_failure() {
        let minute = Duration::from_secs(60);
        let left =
            [(400 << 10, 0), (400, 0), (400, 30)].map(|(bytes, failures)| time_left(bytes, failures, minute));
        assert_eq!(left, ["about 75 min left", "about 45 min left", "about 15 min left"]);
    }

    #[test]
    fn an_hour_takes_a_screen_of_lines() {
        let times = std::iter::successors(Some(Duration::ZERO), |&time| Some(time + line_interval(time)));
        let times: Vec<_> = times.take_while(|time| time.as_secs() < 3600).collect();
        assert!(times[1].as_secs() == 2 && times.len() < 30, "{times:?}");
    }
}
