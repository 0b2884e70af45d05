//! The faces of the ladder's opponents.

use engine::Level;
use leptos::prelude::*;

/// Each face's strokes on a grid of 40, from the first step to the last: eyes, mouth, and the rest.
const FEATURES: [&str; 12] = [
    "M14 17v1M26 17v1 M15 25q5 5 10 0 M20 5q-1-4 3-4",
    "M13 16v1M27 18v1 M14 27q3-3 6 0t6 0 M24 12l5 1",
    "M14 16v2M23 17h6 M14 24q6 6 12 0 M19 28v3h4v-4",
    "M14 18v1M26 18v1 M15 27h10 M11 13h6",
    "M11 18q3-4 6 0M23 18q3-4 6 0 M13 24h14q-1 6-7 6t-7-6",
    "M11 16h7v4h-7zM22 16h7v4h-7zM18 17h4 M16 27q4 2 8 0",
    "M14 17v1M26 17v1 M11 25q5 2 9-2q4 4 9 2M18 30h4",
    "M11 17h6M16 17v2M23 17h6M28 17v2 M15 28q7 1 11-4",
    "M14 19v1M26 19v1 M15 28h10 M10 12l8 3M30 12l-8 3",
    "M14 18v1M26 14a4 4 0 1 0 .1 0M30 19v9 M15 28h8 M11 13l6-1",
    "M10 15h20M11 15v4h6v-4M23 15v4h6v-4 M15 26q5 4 10 0 M12 10h16",
    "M11 20q3 2 6 0M23 20q3 2 6 0 M15 27q5 3 10 0 M12 14l-1-11l5 5l4-6l4 6l5-5l-1 11z",
];

/// A box with a face. The text beside it names the opponent.
pub fn face(level: Level) -> AnyView {
    view! {
        <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
            <path class="face-box" d="M5 5h30v30H5z" />
            <path class="face-dots" d="M5 5h0M35 5h0M5 35h0M35 35h0" />
            <path d=FEATURES[level.step() - 1] />
        </svg>
    }
    .into_any()
}
