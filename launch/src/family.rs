//! What a process and its descendants use, from `/proc`. Other systems show nothing, which leaves
//! the limit on wall time.

use std::time::Duration;

use rustix::process::Pid;

/// A process and its descendants, at one moment.
#[derive(Debug)]
pub struct Family(#[cfg(target_os = "linux")] Vec<procfs::process::Process>);

#[cfg(target_os = "linux")]
impl Family {
    /// That of `leader`.
    pub fn of(leader: Pid) -> Self {
        use procfs::process::Process;
        const MAX_MEMBERS: usize = 1000;
        let mut members: Vec<_> = Process::new(leader.as_raw_nonzero().get()).into_iter().collect();
        let mut next = 0;
        while let Some(member) = members.get(next).filter(|_| members.len() < MAX_MEMBERS) {
            let threads = member.tasks().into_iter().flatten().flatten();
            let children: Vec<_> = threads.flat_map(|thread| thread.children().unwrap_or_default()).collect();
            members.extend(children.into_iter().filter_map(|child| Process::new(child as i32).ok()));
            next += 1;
        }
        Self(members)
    }

    /// Its processes that have not ended.
    pub fn members(&self) -> Vec<Pid> {
        let living = self.0.iter().filter(|member| member.is_alive());
        living.filter_map(|member| Pid::from_raw(member.pid)).collect()
    }

    /// How long its processes have run on a core.
    pub fn processor_time(&self) -> Duration {
        let stats = self.0.iter().filter_map(|member| member.stat().ok());
        let ticks: u64 = stats.map(|stat| stat.utime + stat.stime).sum();
        Duration::from_millis(ticks * 1000 / procfs::ticks_per_second())
    }

    /// The bytes that its processes hold now.
    pub fn resident_memory(&self) -> u64 {
        self.0.iter().filter_map(|member| member.statm().ok()).map(|memory| memory.resident).sum::<u64>()
            * procfs::page_size()
    }

    /// The most bytes that each has held, added up.
    pub fn peak_memory(&self) -> u64 {
        self.0.iter().filter_map(|member| member.status().ok()?.vmhwm).sum::<u64>() << 10
    }

    /// Its processor time, with that of the children that have ended.
    pub fn cpu_seconds(&self) -> f64 {
        let stats = self.0.iter().filter_map(|member| member.stat().ok());
        let ticks: u64 = stats.map(|stat| stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64).sum();
        ticks as f64 / procfs::ticks_per_second() as f64
    }

    /// How many threads its processes have.
    pub fn thread_count(&self) -> usize {
        self.threads().count()
    }

    /// How long the most starved thread was ready to run and had no core.
    pub fn time_without_core(&self) -> Duration {
        let delays = self.threads().filter_map(|thread| Some(thread.schedstat().ok()?.run_delay));
        Duration::from_nanos(delays.max().unwrap_or(0))
    }

    fn threads(&self) -> impl Iterator<Item = procfs::process::Task> {
        self.0.iter().filter_map(|member| member.tasks().ok()).flatten().flatten()
    }
}

#[cfg(not(target_os = "linux"))]
#[allow(missing_docs)]
impl Family {
    pub fn of(_: Pid) -> Self {
        Self()
    }

    pub fn members(&self) -> Vec<Pid> {
        Vec::new()
    }

    pub fn processor_time(&self) -> Duration {
        Duration::ZERO
    }

    pub fn resident_memory(&self) -> u64 {
        0
    }

    pub fn peak_memory(&self) -> u64 {
        0
    }

    pub fn cpu_seconds(&self) -> f64 {
        0.0
    }

    pub fn thread_count(&self) -> usize {
        1
    }

    pub fn time_without_core(&self) -> Duration {
        Duration::ZERO
    }
}
