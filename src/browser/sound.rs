//! Quiet tones, made in the page.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const LINE: [f32; 1] = [330.0];
const BOX: [f32; 2] = [523.0, 659.0];
const WIN: [f32; 4] = [523.0, 659.0, 784.0, 1047.0];
const LOUDNESS: f32 = 0.08;
const TONE_SECONDS: f64 = 0.11;

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// Sounds a new line, which has closed so many boxes.
pub fn line(boxes: usize, wins_game: bool) {
    match boxes {
        _ if wins_game => play(&WIN),
        0 => play(&LINE),
        _ => play(&BOX),
    }
}

/// Plays tones of these frequencies one after another. A browser without sound stays silent.
fn play(frequencies: &[f32]) {
    AUDIO.with(|audio| audio.iter().for_each(|audio| _ = schedule(audio, frequencies)));
}

fn schedule(audio: &AudioContext, frequencies: &[f32]) -> Result<(), JsValue> {
    // A browser keeps sound suspended until the page has been touched.
    let _ = audio.resume()?;
    for (&frequency, place) in frequencies.iter().zip(0_u8..) {
        let start = audio.current_time() + f64::from(place) * TONE_SECONDS;
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.frequency().set_value(frequency);
        volume.gain().set_value_at_time(LOUDNESS, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + 2.0 * TONE_SECONDS)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + 2.0 * TONE_SECONDS)?;
    }
    Ok(())
}
