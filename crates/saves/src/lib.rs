//! What the browser keeps, when it is written, and which tab wins. The page has one [`Tab`], tells
//! it what happens, and carries out the effects that it returns. The formats are in
//! `docs/formats.md`.

mod device;
mod file;
mod games;
mod keys;
mod notice;
mod offer;
mod settings;
mod shelf;
mod stand;
mod tab;

pub use device::{Device, Refused, Storage};
pub use file::{MOST_FILE_BYTES, too_large};
pub use games::Listed;
pub use keys::is_worth_keeping;
pub use offer::Offer;
pub use stand::{FirstScreen, Stand};
pub use tab::{Entry, Tab};
