//! Components draw and report intent. None knows a rule.

mod article;
mod board;
mod controls;
mod diagram;
mod icon;
mod live_region;
mod print;
mod shell;

pub use article::ArticlePage;
pub use board::{Board, TypedMove};
pub use controls::{Button, Choice, Confirm, Panel, SizeControl, Switch};
pub use diagram::{Diagram, Shapes, shape_element};
pub use icon::Icon;
pub use live_region::{LiveRegion, announce};
pub use print::{PrintBlank, PrintPage};
pub use shell::{Footer, Header, NotFound};
