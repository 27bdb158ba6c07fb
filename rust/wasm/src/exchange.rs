//! Passes text to and from JavaScript as UTF-16, since a mini-program has no `TextEncoder`.

use std::sync::{Mutex, MutexGuard, PoisonError};

static TEXT: Mutex<Vec<u16>> = Mutex::new(Vec::new());

fn text() -> MutexGuard<'static, Vec<u16>> {
    TEXT.lock().unwrap_or_else(PoisonError::into_inner)
}

// SAFETY, for all three: the module is linked with nothing else, so no other symbol has the name.

/// Makes room for a request of `length` units.
#[unsafe(no_mangle)]
extern "C" fn cardrules_reserve(length: usize) {
    *text() = vec![0; length];
}

/// Where the request is to be written, or where the reply is.
#[unsafe(no_mangle)]
extern "C" fn cardrules_place() -> *mut u16 {
    text().as_mut_ptr()
}

/// Puts the reply in place of the request, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn cardrules_answer() -> usize {
    let request = String::from_utf16_lossy(&text());
    let reply: Vec<u16> = crate::answer(&request).encode_utf16().collect();
    let length = reply.len();
    *text() = reply;
    length
}
