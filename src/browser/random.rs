//! The browser's cryptographic generator.

/// Random bytes. Every browser with WebAssembly has the generator; should it fail all the same,
/// weaker numbers are better than no game.
pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    if getrandom::fill(&mut bytes).is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    bytes
}

pub fn byte() -> u8 {
    bytes::<1>()[0]
}

pub fn seed() -> u32 {
    u32::from_le_bytes(bytes())
}
