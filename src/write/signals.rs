//! This module makes Ctrl-C and its like wait until a site is whole.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

use crate::engine::mutex::locked;

/// The signal handlers share these flags with the writer, so that a signal can be put off until a site is whole.
struct Signals {
    /// Whether a signal ends the process at once, as it usually does.
    ends_at_once: Arc<AtomicBool>,
    /// The number of the last signal that came, or 0.
    received: Arc<AtomicUsize>,
}

/// Handlers belong to the whole process, and cannot be removed again.
static SIGNALS: LazyLock<Mutex<Signals>> = LazyLock::new(|| {
    let signals = Signals { ends_at_once: Arc::new(AtomicBool::new(true)), received: Arc::default() };
    #[cfg(unix)]
    let closed_terminal = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let closed_terminal = [];
    for &signal in TERM_SIGNALS.iter().chain(&closed_terminal) {
        // Without its handlers a signal only does what a kill does, and the next build repairs that.
        let _ = flag::register_conditional_default(signal, Arc::clone(&signals.ends_at_once))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&signals.received), signal as usize));
    }
    Mutex::new(signals)
});

/// Does `work` to its end. A signal that comes meanwhile ends the process afterwards.
pub(super) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let signals = locked(&SIGNALS);
    signals.ends_at_once.store(false, Ordering::SeqCst);
    let result = work();
    signals.ends_at_once.store(true, Ordering::SeqCst);
    let signal = signals.received.swap(0, Ordering::SeqCst);
    if signal != 0 {
        let _ = low_level::emulate_default_handler(signal as c_int);
    }
    result
}
