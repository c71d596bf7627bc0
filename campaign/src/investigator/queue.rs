//! Failures that wait for their reduction, so that a burst of them does not stall the search.

use std::path::PathBuf;

use harness::Kind;
use parking_lot::Mutex;

use crate::budget::Expense;
use crate::known::Claim;
use crate::suspect::Suspect;

pub struct Waiting {
    pub suspect: Suspect,
    /// A wrong result has none: before its reduction it is like no other.
    pub claim: Option<Claim>,
    /// The share of the time that it has to fit into, besides that of all reductions.
    pub expense: Option<Expense>,
    /// Where it is saved.
    pub file: PathBuf,
}

impl Waiting {
    /// Lower goes first. The order is that of findings, and then the quickest to reduce.
    fn rank(&self) -> impl Ord + use<> {
        let Suspect { signature, is_real, case, .. } = &self.suspect;
        let is_mild = matches!(signature.kind, Kind::InvalidIr | Kind::Diagnostic);
        (self.expense, signature.kind != Kind::WrongResult, !is_real, is_mild, case.module.len())
    }
}

#[derive(Default)]
pub struct Queue(Mutex<Vec<Waiting>>);

impl Queue {
    pub fn push(&self, waiting: Waiting) {
        self.0.lock().push(waiting);
    }

    /// How many wait for which `counts` holds.
    pub fn count(&self, counts: impl Fn(&Waiting) -> bool) -> usize {
        self.0.lock().iter().filter(|waiting| counts(waiting)).count()
    }

    /// Takes out the least urgent of those for which `is_alike` holds, if there are more than `most`.
    pub fn take_surplus(&self, most: usize, is_alike: impl Fn(&Waiting) -> bool) -> Option<Waiting> {
        let mut all = self.0.lock();
        let alike: Vec<_> = (0..all.len()).filter(|&at| is_alike(&all[at])).collect();
        let last = alike.iter().copied().max_by_key(|&at| all[at].rank()).filter(|_| alike.len() > most)?;
        Some(all.swap_remove(last))
    }

    /// Gives each wrong result the expense that it has with what is known by now.
    pub fn reconsider(&self, expense_of: impl Fn(&Suspect) -> Option<Expense>) {
        let is_fresh = |it: &&mut Waiting| it.claim.is_none() && it.expense != Some(Expense::Unfinished);
        for waiting in self.0.lock().iter_mut().filter(is_fresh) {
            waiting.expense = expense_of(&waiting.suspect);
        }
    }

    /// Takes the most urgent of those whose expense is allowed now.
    pub fn take(&self, allows: impl Fn(Expense) -> bool) -> Option<Waiting> {
        let mut all = self.0.lock();
        let ready = (0..all.len()).filter(|&at| all[at].expense.is_none_or(&allows));
        let first = ready.min_by_key(|&at| all[at].rank())?;
        Some(all.swap_remove(first))
    }
}

#[cfg(test)]
mod tests {
    use harness::{Command, Signature};

    use super::*;

    #[test]
    fn wrong_results_go_first_and_what_is_over_its_share_waits() {
        let queue = Queue::default();
        for (name, kind, expense) in [
            ("hang", Kind::Hang, Some(Expense::Hangs)),
            ("crash", Kind::Signal, None),
            ("wrong", Kind::WrongResult, None),
        ] {
            let (command, signature) = (Command::parse("opt %s").unwrap(), Signature::new(kind, "opt", ""));
            let suspect = Suspect::new("", command, &signature, Vec::new());
            queue.push(Waiting { suspect, claim: None, expense, file: name.into() });
        }
        let taken: Vec<_> =
            std::iter::from_fn(|| queue.take(|_| false)).map(|waiting| waiting.file).collect();
        assert_eq!(taken, ["wrong", "crash"].map(PathBuf::from));
        assert!(queue.take(|_| true).is_some());
    }
}
