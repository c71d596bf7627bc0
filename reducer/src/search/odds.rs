//! Which edits to try together. Each has a chance of being one that must not be made, which every failure
//! raises, and a chunk takes the safest edits for as long as it is likelier than not to succeed. So a run says
//! as much as one can, and chunks grow and shrink with what has been seen (after Wang et al., "Probabilistic
//! Delta Debugging").

/// The chance of success below which a chunk takes no more edits.
const EVEN: f64 = 0.45;

/// What is left of each risk after a success. Edits are not independent: where some could go, more can.
const RELIEF: f64 = 0.7;
/// The risk of an edit that is all but known to fail.
const ALL_BUT_CERTAIN: f64 = 0.99;

#[derive(Clone)]
pub struct Odds {
    /// For each edit, the chance that it must not be made. `None` once that is settled, either way.
    risks: Vec<Option<f64>>,
    /// What is left of the chunks that have failed. Each still holds an edit that must not be made.
    failed: Vec<Vec<usize>>,
}

impl Odds {
    pub fn new(risks: impl IntoIterator<Item = f64>) -> Self {
        Self {
            risks: risks.into_iter().map(|risk| Some(risk.clamp(1e-12, 0.9))).collect(),
            failed: Vec::new(),
        }
    }

    fn risk(&self, edit: usize) -> f64 {
        self.risks[edit].unwrap_or(1.0)
    }

    /// How likely `chunk` is to succeed.
    pub fn chance(&self, chunk: &[usize]) -> f64 {
        chunk.iter().map(|&edit| 1.0 - self.risk(edit)).product()
    }

    /// The indices of the edits to try next, ascending. `None` when all are settled.
    pub fn next_chunk(&self) -> Option<Vec<usize>> {
        let mut open: Vec<_> = (0..self.risks.len()).filter(|&edit| self.risks[edit].is_some()).collect();
        open.sort_by(|&a, &b| self.risk(a).total_cmp(&self.risk(b)));
        let mut chance = 1.0;
        let fits = |&&edit: &&usize| {
            chance *= 1.0 - self.risk(edit);
            chance >= EVEN
        };
        let mut length = open.iter().take_while(fits).count().max(1);
        // All of a chunk that has failed would fail again.
        let mut places = vec![usize::MAX; self.risks.len()];
        open.iter().enumerate().for_each(|(place, &edit)| places[edit] = place);
        let ends = self.failed.iter().filter_map(|chunk| chunk.iter().map(|&edit| places[edit]).max());
        length = ends.fold(length, usize::min).max(1);
        open.truncate(length);
        open.sort_unstable();
        Some(open).filter(|chunk| !chunk.is_empty())
    }

    pub fn note_failure(&mut self, chunk: &[usize]) {
        if let [only] = *chunk {
            self.risks[only] = None;
            self.failed.retain(|other| !other.contains(&only));
            return;
        }
        let failing = 1.0 - self.chance(chunk);
        for &edit in chunk {
            self.risks[edit] = self.risks[edit].map(|risk| (risk / failing).min(ALL_BUT_CERTAIN));
        }
        self.failed.push(chunk.to_vec());
    }

    pub fn note_success(&mut self, chunk: &[usize]) {
        chunk.iter().for_each(|&edit| self.risks[edit] = None);
        self.risks
            .iter_mut()
            .flatten()
            .filter(|risk| **risk < ALL_BUT_CERTAIN)
            .for_each(|risk| *risk *= RELIEF);
        // The latest are the narrowest, and mostly account for the others.
        for mut rest in std::mem::take(&mut self.failed).into_iter().rev() {
            let length = rest.len();
            rest.retain(|edit| chunk.binary_search(edit).is_err());
            let is_accounted_for =
                self.failed.iter().any(|known| known.iter().all(|it| rest.binary_search(it).is_ok()));
            match rest.len() {
                0 => {}
                _ if is_accounted_for => {}
                same if same == length => self.failed.push(rest),
                // One that is left over still gets its own run: edits may fail only together.
                1 => self.risks[rest[0]] = self.risks[rest[0]].map(|_| ALL_BUT_CERTAIN),
                _ => self.note_failure(&rest),
            }
        }
        self.failed.reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The edits that were not made, and how many runs that took.
    fn sweep(count: usize, needed: &[usize]) -> (Vec<usize>, usize) {
        let (mut odds, mut left, mut runs) =
            (Odds::new(vec![1.4 / count as f64; count]), Vec::from_iter(0..count), 0);
        while let Some(chunk) = odds.next_chunk() {
            runs += 1;
            if chunk.iter().any(|edit| needed.contains(edit)) {
                odds.note_failure(&chunk);
            } else {
                odds.note_success(&chunk);
                left.retain(|edit| !chunk.contains(edit));
            }
        }
        (left, runs)
    }

    #[test]
    fn one_edit_in_a_thousand_is_found_in_about_fifteen_runs() {
        let runs: Vec<_> = (0..1000).step_by(37).map(|needed| (needed, sweep(1000, &[needed]))).collect();
        assert!(runs.iter().all(|(needed, (left, _))| left == &[*needed]));
        let mean = runs.iter().map(|(_, (_, runs))| runs).sum::<usize>() / runs.len();
        assert!(mean <= 15, "{mean}");
    }

    #[test]
    fn where_nothing_can_go_it_takes_at_most_two_runs_an_edit() {
        let all = Vec::from_iter(0..100);
        let (left, runs) = sweep(100, &all);
        assert!(left == all && runs <= 200, "{runs}");
    }
}
