//! What the C calls allocate: how much, and what happens when it is refused.

#![cfg(feature = "ffi")]

mod bounds;
#[path = "../support/c_level.rs"]
mod c_level;
mod calls;
mod failures;
mod ledger;
mod max_memory;
