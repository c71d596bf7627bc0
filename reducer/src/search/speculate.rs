//! A parallel search that gives the answer of a sequential one.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use harness::Cancel;

use crate::error::Result;

/// What a sequential search would have seen, and what the threads saw beyond that.
pub struct Attempts<N, T> {
    /// One for each attempt, up to and including the one that found something, and then for those that were finished.
    pub notes: Vec<N>,
    /// With the index of its attempt.
    pub found: Option<(usize, T)>,
}

/// What becomes of the attempts that are running when an earlier one finds something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Later {
    Cancelled,
    /// They are so dear that their notes are worth the wait.
    Finished,
}

struct Board<N, T> {
    next: usize,
    /// Attempts from here on no longer matter.
    end: usize,
    running: BTreeMap<usize, Cancel>,
    finished: BTreeMap<usize, Result<(N, Option<T>)>>,
}

/// Makes attempts `0..count` on all threads, in order, until one finds something.
pub fn until_first<N: Send, T: Send>(
    count: usize,
    later: Later,
    cancel: &Cancel,
    attempt: impl Fn(usize, &Cancel) -> Result<(N, Option<T>)> + Sync,
) -> Result<Attempts<N, T>> {
    cancel.check()?;
    let shared =
        Mutex::new(Board { next: 0, end: count, running: BTreeMap::new(), finished: BTreeMap::new() });
    let work = || {
        let mut board = shared.lock();
        while board.next < board.end {
            let (index, own) = (board.next, cancel.child());
            board.next += 1;
            board.running.insert(index, own.clone());
            drop(board);
            let result = attempt(index, &own);
            board = shared.lock();
            board.running.remove(&index);
            if !matches!(result, Ok((_, None))) {
                board.end = board.end.min(index);
                board
                    .running
                    .range(index..)
                    .filter(|_| later == Later::Cancelled)
                    .for_each(|(_, it)| it.cancel());
            }
            board.finished.insert(index, result);
        }
    };
    rayon::in_place_scope(|scope| {
        (1..rayon::current_num_threads().min(count)).for_each(|_| scope.spawn(|_| work()));
        work();
    });
    let mut attempts = Attempts { notes: Vec::new(), found: None };
    for (index, result) in std::mem::take(&mut shared.lock().finished) {
        if attempts.found.is_some() && later == Later::Cancelled {
            break;
        }
        let (note, found) = result?;
        attempts.notes.push(note);
        attempts.found = attempts.found.or(found.map(|found| (index, found)));
    }
    Ok(attempts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_early_find_beats_a_quick_late_one() {
        let late_is_done = Cancel::default();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(4).build().unwrap();
        let attempts = pool.install(|| {
            until_first(9, Later::Cancelled, &Cancel::default(), |index, _| {
                while index == 1 && !late_is_done.is_cancelled() {
                    std::thread::yield_now();
                }
                if index == 3 {
                    late_is_done.cancel();
                }
                Ok((index, [1, 3].contains(&index).then_some(index)))
            })
        });
        let attempts = attempts.unwrap();
        assert_eq!((attempts.notes, attempts.found), (vec![0, 1], Some((1, 1))));
    }
}
