mod client;
mod formats;
mod handover;
mod keeping;
mod playing;
mod simulation;
mod support;
mod trust;
