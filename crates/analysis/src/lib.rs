//! What can be proved about a move: values, reasons, faults, chain parity, mistakes and puzzles.
//!
//! Only [`assess`] and [`generate`] search. [`Review`] and [`LineValues`] say which [`Inquiry`]
//! they need next and are told the [`Assessment`], so a page can leave all searching to the worker.

mod advice;
mod assess;
mod count;
mod decline;
mod estimates;
mod fact;
mod fault;
mod generate;
mod line_values;
mod offer;
mod playout;
mod practice;
mod puzzle;
mod reason;
mod review;
mod snapshot;
mod warm_up;

pub use advice::{Aim, ChainAdvice, boxes_on_offer, unopened_chains};
pub use assess::{Assessment, Fallback, Inquiry, assess};
pub use count::ChainCount;
pub use decline::{Decline, Opened};
pub use estimates::Doubt;
pub use fact::{Fact, FactKind};
pub use fault::Fault;
pub use generate::generate;
pub use line_values::LineValues;
pub use offer::declined_boxes;
pub use playout::{Opening, Playout};
pub use practice::{Outcome, Practice, Slip};
pub use puzzle::{Grade, Puzzle, Way};
pub use reason::Reason;
pub use review::{Finding, Mistake, Review};
pub use snapshot::{Snapshot, chains_matter, final_score};
