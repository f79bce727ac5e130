//! Carries calls between a worker and the library.
//!
//! A call and its reply are each some JSON and some bytes. The worker writes the call where
//! `reserve` says, runs `call`, and finds the reply with `address` and `length`.

use std::cell::RefCell;
use std::error::Error;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sudoku_scan::board::Canvas;

pub type Reply = Result<(Value, Vec<u8>), Box<dyn Error>>;

thread_local!(static PARTS: RefCell<[Vec<u8>; 2]> = RefCell::default());

#[unsafe(no_mangle)]
pub extern "C" fn reserve(part: usize, length: usize) -> *mut u8 {
    PARTS.with_borrow_mut(|parts| {
        parts[part] = vec![0; length];
        parts[part].as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn address(part: usize) -> *const u8 {
    PARTS.with_borrow(|parts| parts[part].as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn length(part: usize) -> usize {
    PARTS.with_borrow(|parts| parts[part].len())
}

pub fn serve<T: DeserializeOwned>(answer: fn(T, &[u8]) -> Reply) {
    let [call, bytes] = PARTS.take();
    let reply =
        serde_json::from_slice(&call).map_err(Into::into).and_then(|call| answer(call, &bytes));
    let (reply, bytes) = match reply {
        Ok((value, bytes)) => (json!({ "value": value }), bytes),
        Err(error) => (json!({ "error": error.to_string() }), Vec::new()),
    };
    PARTS.set([reply.to_string().into_bytes(), bytes]);
}

/// A picture as a reply: its size, and its pixels as RGBA.
pub fn drawn(canvas: &Canvas) -> (Value, Vec<u8>) {
    let rgba = canvas.rgb().as_chunks().0.iter().flat_map(|&[r, g, b]| [r, g, b, u8::MAX]);
    (json!({ "width": canvas.size()[0] }), rgba.collect())
}
