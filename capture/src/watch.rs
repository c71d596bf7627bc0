//! Waits for the program, and notices where it would not end by itself.

use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use launch::{Attended, Family};

use crate::error::Result;
use crate::record::{self, Compilation, Entry, Fate};

const TICK: Duration = Duration::from_millis(100);
/// A program that takes longer than this to end after Ctrl-C is pointed out.
const SLOW_END: Duration = Duration::from_secs(2);
/// `multiprocessing.Pool` waits for ever for a worker that crashed. This much idleness looks like that.
const IDLE: Duration = Duration::from_secs(5);
/// The processor time that an idle program may still use in that time.
const NOISE: Duration = Duration::from_millis(100);
/// With no time limit, a compilation that runs this long is pointed out.
const LONG: Duration = Duration::from_secs(60);

const HANG_ADVICE: &str = "to capture a hang, run again with --timeout";

/// What is worth more than a notice.
pub enum Event {
    /// With the compilation that ran past the time limit, if one did.
    Ended(ExitStatus, Option<Compilation>),
    /// The program seems to wait for the worker that died in this. It comes once at most.
    Stuck(Compilation),
}

/// Looks at a program's records while it runs.
pub struct Watch {
    program: Attended,
    timeout: Option<Duration>,
    timed_out: Option<Compilation>,
    interrupted: Option<Instant>,
    idleness: Idleness,
    was_stuck: bool,
    said: Vec<String>,
}

impl Watch {
    pub fn new(program: Attended, timeout: Option<Duration>) -> Self {
        let (idleness, said) = Default::default();
        Self { program, timeout, timed_out: None, interrupted: None, idleness, was_stuck: false, said }
    }

    pub fn leader(&self) -> i32 {
        self.program.pid().as_raw_pid()
    }

    /// It is an error if the program ends after Ctrl-C or SIGTERM.
    pub fn next(&mut self, records: &Path, notice: &dyn Fn(&str)) -> Result<Event> {
        loop {
            let status = self.program.wait_at_most(TICK)?;
            let running = record::entries(records, record::RUNNING);
            if self.program.was_interrupted() {
                if self.interrupted.is_none() && self.timeout.is_none() && !running.is_empty() {
                    notice(&format!("a compilation was running; {HANG_ADVICE}"));
                }
                if status.is_some() {
                    return Err(harness::Error::Cancelled.into());
                }
                if self.interrupted.get_or_insert_with(Instant::now).elapsed() > SLOW_END {
                    self.say_once("waiting for the program to end; a second Ctrl-C kills it", notice);
                }
            } else if let Some(status) = status {
                return Ok(Event::Ended(status, self.timed_out.take()));
            } else if let Some(dead) = self.look_at(running, notice) {
                return Ok(Event::Stuck(dead.read(Fate::Died)));
            }
        }
    }

    /// Gives the compilation that the program seems to be stuck on.
    fn look_at(&mut self, running: Vec<Entry>, notice: &dyn Fn(&str)) -> Option<Entry> {
        if running.is_empty() || self.timed_out.is_some() {
            return None;
        }
        let family = Family::of(self.program.pid());
        let members = family.members();
        let is_alive =
            |entry: &Entry| members.is_empty() || members.iter().any(|pid| pid.as_raw_pid() == entry.process);
        let (living, dead): (Vec<_>, Vec<_>) = running.into_iter().partition(is_alive);
        let oldest = living.into_iter().min_by_key(|entry| entry.since);
        let age = oldest.as_ref().and_then(|entry| entry.since.elapsed().ok()).unwrap_or_default();
        if self.timeout.is_some_and(|timeout| age > timeout) {
            notice("a compilation has run past --timeout; stopping the program");
            // The module of a tool may be in a file that goes when the program does.
            self.timed_out = oldest.map(|entry| entry.read(Fate::TimedOut));
            self.program.kill();
            return None;
        } else if self.timeout.is_none() && age > LONG {
            self.say_once(&format!("a compilation has run for a minute; {HANG_ADVICE}"), notice);
        }

        // The record of a tool stays only if the program itself has killed it.
        let worker = dead.into_iter().filter(|entry| !entry.is_tool()).max_by_key(|entry| entry.since)?;
        let idle = self.idleness.length(&family);
        if idle > IDLE && !std::mem::replace(&mut self.was_stuck, true) {
            notice("a worker died in a compilation, and the program has been idle since, as a stuck pool is");
            return Some(worker);
        }
        if self.timeout.is_some_and(|timeout| idle > timeout.max(IDLE)) {
            self.say_once("it has waited for that compilation past --timeout; stopping the program", notice);
            self.program.kill();
        }
        None
    }

    fn say_once(&mut self, message: &str, notice: &dyn Fn(&str)) {
        if !self.said.iter().any(|said| said == message) {
            self.said.push(message.into());
            notice(message);
        }
    }
}

/// When the program was last seen to work, and its processor time then.
#[derive(Default)]
struct Idleness(Option<(Instant, Duration)>);

impl Idleness {
    fn length(&mut self, family: &Family) -> Duration {
        let used = family.processor_time();
        self.0.take_if(|(_, before)| used.abs_diff(*before) > NOISE);
        self.0.get_or_insert((Instant::now(), used)).0.elapsed()
    }
}
