//! Failures as they looked before reduction, so that workers and later rounds do not reduce one twice.

use std::collections::VecDeque;

use harness::Cause;

const MAX_CLAIMS: usize = 4000;

/// One worker's right to look into a failure, until it [settles](Claims::settle) it.
#[must_use]
pub struct Claim {
    cause: Cause,
    /// How many earlier tries came to nothing.
    pub failures: u32,
}

/// What came of a claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Settlement {
    /// It is a finding now, or was one before.
    Stored,
    Unconfirmed,
}

struct Entry {
    cause: Cause,
    failures: u32,
    /// How many recurrences to let pass before the next try. `None` if there is to be no other.
    wait: Option<u32>,
}

#[derive(Default)]
pub struct Claims(VecDeque<Entry>);

impl Claims {
    /// `causes` has one for each pass that may be to blame, and is not empty.
    pub fn take(&mut self, causes: &[Cause]) -> Option<Claim> {
        let is_met = |entry: &&mut Entry| {
            causes.iter().any(|cause| entry.cause == *cause || entry.cause.is_same_bug(cause))
        };
        if let Some(entry) = self.0.iter_mut().find(is_met) {
            entry.wait = entry.wait?.checked_sub(1);
            return entry
                .wait
                .is_none()
                .then(|| Claim { cause: entry.cause.clone(), failures: entry.failures });
        }
        let cause = causes.last()?.clone();
        if self.0.len() == MAX_CLAIMS {
            self.0.pop_front();
        }
        self.0.push_back(Entry { cause: cause.clone(), failures: 0, wait: None });
        Some(Claim { cause, failures: 0 })
    }

    pub fn settle(&mut self, claim: Claim, settlement: Settlement) {
        let Some(at) = self.0.iter().position(|entry| entry.cause == claim.cause) else { return };
        let entry = &mut self.0[at];
        match settlement {
            Settlement::Stored => {}
            // Another module may show it more steadily. One that never does must not take all the time.
            Settlement::Unconfirmed => {
                entry.wait = Some(4u32.saturating_pow(entry.failures) - 1);
                entry.failures += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use harness::{Kind, Signature};

    use super::*;

    fn failure(kind: Kind) -> [Cause; 1] {
        [Cause::new(Signature::new(kind, "opt", ""), Some("pass"))]
    }

    #[test]
    fn one_worker_gets_a_failure_and_a_stored_one_stays_taken() {
        let (mut claims, crash) = (Claims::default(), failure(Kind::Signal));
        let claim = claims.take(&crash).unwrap();
        assert!(claims.take(&crash).is_none());
        claims.settle(claim, Settlement::Stored);
        assert!(claims.take(&crash).is_none());
    }

    #[test]
    fn an_unconfirmed_failure_is_tried_again_ever_more_rarely() {
        let (mut claims, crash) = (Claims::default(), failure(Kind::Signal));
        let mut is_tried = |_: &usize| {
            claims.take(&crash).map(|claim| claims.settle(claim, Settlement::Unconfirmed)).is_some()
        };
        assert_eq!((0..30).filter(&mut is_tried).collect::<Vec<_>>(), [0, 1, 5, 21]);
    }
}
