//! The search over versions that stand in a row.

use harness::{Narrowing, Seen};

use super::tester::{Fitted, Tester};
use super::{Bisection, Edge, Mark};
use crate::{Error, Result};

/// If a bisection met this many skipped releases and no good one, the rest of that side is not worth its downloads.
const HOPELESS: usize = 3;

pub struct Releases<'a, 'b> {
    /// Oldest first.
    pub names: Vec<String>,
    pub tester: Tester<'a>,
    /// Gets the release of an index ready.
    pub fit: &'b mut dyn FnMut(usize, &mut Tester) -> Result<Fitted>,
}

/// The most releases that one search tries: four to find a bad one, and a bisection on each side of it. What
/// those leave over goes to looking among skipped releases.
pub fn most_trials(count: usize) -> usize {
    count.min(2 * count.next_power_of_two().ilog2() as usize + 4)
}

impl Releases<'_, '_> {
    pub fn mark(&mut self, index: usize) -> Result<Mark> {
        if let Some(mark) = self.tester.mark_of(&self.names[index]) {
            return Ok(mark);
        }
        let fitted = (self.fit)(index, &mut self.tester)?;
        self.tester.try_version(&self.names[index], fitted)
    }

    /// Searches on both sides of the first of `likely` that is bad.
    pub fn search(mut self, likely: impl IntoIterator<Item = usize>, advice: &str) -> Result<Bisection> {
        for index in likely {
            if self.mark(index)? == Mark::Bad
                && let Some(signature) = self.tester.signature().cloned()
            {
                let sides: [Vec<_>; 2] = [(index..self.names.len()).collect(), (0..=index).rev().collect()];
                sides.iter().try_for_each(|away| self.bisect(away))?;
                let (went, mut came) = (self.edge(&sides[0])?, self.edge(&sides[1])?);
                came.unjudged.reverse();
                return Ok(Bisection::new(signature, came, went, self.tester.trials));
            }
        }
        let tried: Vec<_> = self.tester.trials.iter().map(|trial| trial.version.as_str()).collect();
        Err(Error::DoesNotFail(format!("with {}\n{advice}", tried.join(", "))))
    }

    /// `away` starts at a bad release and leads away from it.
    fn bisect(&mut self, away: &[usize]) -> Result<()> {
        // Releases that cannot run the case mostly lie together at the far end, so at first they count as good.
        Narrowing::between(0, away.len())
            .run(|step| self.mark(away[step]).map(|mark| Seen::from(mark != Mark::Bad)))
            .map(drop)
    }

    /// Narrows what [`Releases::bisect`] left, as far as the limit on trials allows.
    fn edge(&mut self, away: &[usize]) -> Result<Edge> {
        let marks: Vec<_> =
            away.iter().filter_map(|&index| self.tester.mark_of(&self.names[index])).collect();
        let skipped = marks.iter().filter(|&&mark| mark == Mark::Skipped).count();
        let limit =
            if skipped < HOPELESS || marks.contains(&Mark::Good) { most_trials(self.names.len()) } else { 0 };
        let mut narrowing = Narrowing::new(0..away.len());
        loop {
            for (step, &index) in away.iter().enumerate() {
                match self.tester.mark_of(&self.names[index]) {
                    Some(Mark::Skipped) => narrowing.record(step, Seen::Unknown),
                    Some(mark) => narrowing.record(step, Seen::from(mark == Mark::Good)),
                    None => {}
                }
            }
            match narrowing.next_steps(1).first() {
                Some(&step) if self.tester.trials.len() < limit => self.mark(away[step])?,
                _ => break,
            };
        }
        let (bad, good) = (narrowing.last_absent().unwrap_or(0), narrowing.first_present());
        let name = |step: usize| self.names[away[step]].clone();
        Ok(Edge {
            good: good.map(name),
            bad: name(bad),
            unjudged: (bad + 1..good.unwrap_or(away.len())).map(name).collect(),
        })
    }
}
