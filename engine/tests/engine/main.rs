//! The engine through its public API. One binary, since each costs a link.

mod book;
mod dice;
mod estimate;
mod game;
mod ladder;
mod levels;
mod master;
mod notation;
mod oracle;
mod prunings;
mod release_1;
mod seats;
mod solver;
mod support;
