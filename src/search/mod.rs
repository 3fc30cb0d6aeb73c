//! What the searches share.

pub(crate) mod queue;
