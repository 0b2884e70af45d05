//! The clock behind every limit and every reported time.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use cpu_time::ThreadTime;
use engine::Limit;

static COUNTS_CPU_TIME: AtomicBool = AtomicBool::new(false);

/// From now on, [`now`] stands still while the thread waits for a processor. A search then gets
/// about as far on a busy machine as on an idle one.
pub fn count_cpu_time() -> std::io::Result<()> {
    ThreadTime::try_now()?;
    COUNTS_CPU_TIME.store(true, Ordering::Relaxed);
    Ok(())
}

/// Milliseconds since some moment in the past.
pub fn now() -> f64 {
    if COUNTS_CPU_TIME.load(Ordering::Relaxed) {
        ThreadTime::now().as_duration().as_secs_f64() * 1000.0
    } else {
        wall()
    }
}

/// Milliseconds of real time since the first call.
pub fn wall() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

pub fn limit(ms: u64) -> Limit<'static> {
    Limit::time(ms as f64, &now)
}
