//! The browser's services, one small module each. None panics, whatever the browser does.
//!
//! The build renders the static pages without a browser. Event handlers and effects do not run then,
//! and the services that a component may call while it is being built do nothing.

pub mod assets;
pub mod calendar;
pub mod clipboard;
pub mod double_tap;
pub mod file;
pub mod focus;
pub mod history;
pub mod listener;
pub mod print;
pub mod random;
pub mod runner;
pub mod screen;
pub mod search;
pub mod site;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

/// Whether a static page is being rendered. No module outside this one needs to know.
const IS_STATIC: bool = !cfg!(target_arch = "wasm32");
