//! Finding races while the iterations of parallel loops run one after another.
//!
//! A clock ticks at the start of each iteration, and each byte remembers when it was written and read. An
//! earlier access is concurrent with the present one if it belongs to an earlier iteration of a loop that is
//! still running.

use std::ops::Range;

use crate::halt::{Result, require, undecided};

/// When a byte was last written, and when it was read by the access that is most likely to race.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stamps {
    written: u32,
    read: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Clock {
    now: u32,
    /// For each running loop, the times of its earlier iterations.
    loops: Vec<Range<u32>>,
    /// Set during an atomic update, which races with nothing that is checked here.
    pub is_paused: bool,
    /// Whether two iterations have written the same value to one place.
    pub has_seen_overlap: bool,
}

impl Clock {
    pub fn enter_loop(&mut self) {
        let first = self.now.saturating_add(1);
        self.loops.push(first..first);
    }

    pub fn start_iteration(&mut self) -> Result {
        self.now = self.now.checked_add(1).ok_or_else(|| undecided("too many parallel iterations"))?;
        if let Some(earlier) = self.loops.last_mut() {
            earlier.end = self.now;
        }
        Ok(())
    }

    pub fn leave_loop(&mut self) {
        self.loops.pop();
    }

    pub fn is_in_loop(&self) -> bool {
        !self.loops.is_empty()
    }

    #[inline]
    pub(super) fn is_running(&self) -> bool {
        !self.loops.is_empty() && !self.is_paused
    }

    fn is_concurrent(&self, time: u32) -> bool {
        self.loops.iter().any(|earlier| earlier.contains(&time))
    }

    /// Notes a read of `range` in an allocation of `size` bytes.
    #[inline]
    pub(super) fn read(&self, stamps: &mut Vec<Stamps>, size: usize, range: Range<usize>) -> Result {
        if !self.is_running() {
            return Ok(());
        }
        stamps.resize(size, Stamps::default());
        for byte in &mut stamps[range] {
            require(!self.is_concurrent(byte.written), "a data race: it reads what another iteration wrote")?;
            if !self.is_concurrent(byte.read) {
                byte.read = self.now;
            }
        }
        Ok(())
    }

    /// Notes a write. Iterations may write the same value, since every order then gives the same result.
    #[inline]
    pub(super) fn write(
        &mut self,
        stamps: &mut Vec<Stamps>,
        size: usize,
        range: Range<usize>,
        is_same: bool,
    ) -> Result {
        if !self.is_running() {
            return Ok(());
        }
        stamps.resize(size, Stamps::default());
        for byte in &mut stamps[range] {
            require(!self.is_concurrent(byte.read), "a data race: it writes what another iteration read")?;
            match self.is_concurrent(byte.written) {
                true => {
                    require(is_same, "a data race: it writes what another iteration wrote")?;
                    self.has_seen_overlap = true;
                }
                false => byte.written = self.now,
            }
        }
        Ok(())
    }
}
