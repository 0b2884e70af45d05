//! A site's files and its address. They are apart from `site` so that `xtask` can use them without
//! waiting for Leptos to compile.

mod address;
mod files;
mod relay;

pub use address::Address;
pub use files::Files;
pub use relay::Relay;
