//! Finds the first step of a sequence at which something holds. The steps are passes, rewrites,
//! values or releases; the search is the same.

mod passes;

use std::collections::BTreeSet;
use std::ops::Range;

pub use passes::{FailingPass, failing_pass, last_pass_started};

/// What testing one step showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// It does not hold yet.
    Absent,
    /// It holds.
    Present,
    /// The step cannot be tested, and is skipped.
    Unknown,
}

impl From<bool> for Seen {
    fn from(holds: bool) -> Self {
        if holds { Self::Present } else { Self::Absent }
    }
}

/// A bisection in progress, or its answer. It takes for granted that what holds once goes on holding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Narrowing {
    /// The steps after the last absent one and before the first present one.
    open: Range<usize>,
    skipped: BTreeSet<usize>,
    last_absent: Option<usize>,
    first_present: Option<usize>,
}

impl Narrowing {
    /// Over `steps`, of which nothing is known.
    pub fn new(steps: Range<usize>) -> Self {
        Self { open: steps, skipped: BTreeSet::new(), last_absent: None, first_present: None }
    }

    /// Between two steps that were tested already.
    pub fn between(absent: usize, present: usize) -> Self {
        Self { last_absent: Some(absent), first_present: Some(present), ..Self::new(absent + 1..present) }
    }

    /// Up to `count` steps to test next, ascending, which split what is left evenly. None at the end.
    pub fn next_steps(&self, count: usize) -> Vec<usize> {
        let untested = |step: &usize| !self.skipped.contains(step);
        let nearest_untested = |part: usize| {
            let ideal = self.open.start + part * self.open.len() / (count + 1);
            let around = [(self.open.start..ideal).rfind(untested), (ideal..self.open.end).find(untested)];
            around.into_iter().flatten().min_by_key(|step| step.abs_diff(ideal))
        };
        (1..=count).filter_map(nearest_untested).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Takes in what a step showed. A step that earlier answers have ruled out changes nothing.
    pub fn record(&mut self, step: usize, seen: Seen) {
        match seen {
            _ if !self.open.contains(&step) => {}
            Seen::Absent => (self.open.start, self.last_absent) = (step + 1, Some(step)),
            Seen::Present => (self.open.end, self.first_present) = (step, Some(step)),
            Seen::Unknown => drop(self.skipped.insert(step)),
        }
    }

    /// Tests one step at a time until none is left.
    pub fn run<E>(mut self, mut test: impl FnMut(usize) -> Result<Seen, E>) -> Result<Self, E> {
        while let Some(&step) = self.next_steps(1).first() {
            self.record(step, test(step)?);
        }
        Ok(self)
    }

    /// Tests two steps at a time, on the current rayon pool. The answer does not depend on its size.
    pub fn run_in_pairs<E: Send>(
        mut self,
        test: impl Fn(usize) -> Result<Seen, E> + Sync,
    ) -> Result<Self, E> {
        while let steps @ [_, ..] = &self.next_steps(2)[..] {
            self.test_together(steps, &test)?;
        }
        Ok(self)
    }

    fn test_together<E: Send>(
        &mut self,
        steps: &[usize],
        test: &(impl Fn(usize) -> Result<Seen, E> + Sync),
    ) -> Result<(), E> {
        if let [early, late] = *steps
            && rayon::current_num_threads() > 1
        {
            let (seen_early, seen_late) = rayon::join(|| test(early), || test(late));
            self.record(early, seen_early?);
            self.record(late, seen_late?);
            return Ok(());
        }
        for &step in steps {
            if self.open.contains(&step) {
                self.record(step, test(step)?);
            }
        }
        Ok(())
    }

    /// The last step at which it was seen not to hold.
    pub fn last_absent(&self) -> Option<usize> {
        self.last_absent
    }

    /// The first step at which it was seen to hold. Any steps between the two were skipped.
    pub fn first_present(&self) -> Option<usize> {
        self.first_present
    }

    /// The step at which it was seen to hold, if it was seen not to at the step just before.
    pub fn culprit(&self) -> Option<usize> {
        self.first_present.filter(|&step| self.last_absent.is_some_and(|before| before + 1 == step))
    }
}

/// Bisects `steps`, one at a time.
pub fn narrow<E>(steps: Range<usize>, test: impl FnMut(usize) -> Result<Seen, E>) -> Result<Narrowing, E> {
    Narrowing::new(steps).run(test)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen(step: usize, first: usize, untestable: &Range<usize>) -> Result<Seen, ()> {
        Ok(if untestable.contains(&step) { Seen::Unknown } else { (step >= first).into() })
    }

    #[test]
    fn every_boundary_is_found_in_few_tests() {
        for first in 0..=64 {
            let mut tests = 0;
            let found = narrow(0..64, |step| {
                tests += 1;
                seen(step, first, &(0..0))
            });
            let found = found.unwrap();
            assert_eq!(found.first_present(), (first < 64).then_some(first));
            assert_eq!(found.culprit(), (1..64).contains(&first).then_some(first));
            assert!(tests <= 7);
            assert_eq!(Narrowing::new(0..64).run_in_pairs(|step| seen(step, first, &(0..0))), Ok(found));
        }
    }

    #[test]
    fn skipped_steps_leave_a_range_only_where_they_hide_the_boundary() {
        let hidden = narrow(0..20, |step| seen(step, 10, &(8..12))).unwrap();
        assert_eq!(
            (hidden.last_absent(), hidden.first_present(), hidden.culprit()),
            (Some(7), Some(12), None)
        );
        assert_eq!(narrow(0..20, |step| seen(step, 15, &(8..12))).unwrap().culprit(), Some(15));
    }
}
