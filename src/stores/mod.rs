//! State that outlives a page. Each store is made once, by `app`.

mod game;
mod link;
mod record;

pub use game::GameStore;
pub use record::RecordStore;
