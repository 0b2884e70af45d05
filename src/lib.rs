//! The Leptos app. Components draw and report intent; the rules are in `engine`, the flow of a game
//! is in `play`, and what is saved is decided in `saves`. `docs/architecture.md` has the map.

mod app;
mod articles;
mod browser;
mod game;
mod learn;
mod live;
mod print;
mod stand;
#[cfg(not(target_arch = "wasm32"))]
pub mod static_page;
mod stores;
mod trick;
mod ui;
mod whiteboard;

pub use app::App;
pub use browser::site::app_root;
