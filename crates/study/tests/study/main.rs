mod drill;
mod position;
mod replay;
mod support;
