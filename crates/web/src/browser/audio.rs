//! Sounds, made from oscillators and noise.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioNode, AudioScheduledSourceNode};
pub use web_sys::{BiquadFilterType as Filter, OscillatorType as Wave};

use super::js;

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

/// One part of a sound, with its pitch in hertz.
#[derive(Clone, Copy)]
pub enum Note {
    Tone(Wave, f32, Envelope),
    Noise(Filter, f32, Envelope),
}

/// When a note starts and how long it lasts, in seconds, and how loud it gets.
#[derive(Clone, Copy)]
pub struct Envelope(pub f64, pub f64, pub f32);

/// Audio starts only inside a tap. Call this in one that comes before a sound.
pub fn wake() -> Option<AudioContext> {
    // On iOS, any other kind of session is muted by the silent switch.
    if let Some(session) = js::capability("audioSession") {
        _ = js_sys::Reflect::set(&session, &"type".into(), &"playback".into());
    }
    CONTEXT.with_borrow_mut(|context| {
        // After a call or a sleep, iOS may leave one interrupted however it is asked to resume.
        let is_spent = |it: &mut AudioContext| {
            js::get(it, "state") == "interrupted" || js::get(it, "state") == "closed"
        };
        if let Some(spent) = context.take_if(is_spent) {
            _ = spent.close().map(js::ignore);
        }
        *context = context.take().or_else(|| AudioContext::new().ok());
        _ = context.as_ref()?.resume().map(js::ignore);
        context.clone()
    })
}

/// A browser with no audio is simply silent.
pub fn play(notes: &[Note]) {
    let Some(context) = (!notes.is_empty()).then(wake).flatten() else { return };
    _ = notes.iter().try_for_each(|note| match *note {
        Note::Tone(wave, hertz, envelope) => tone(&context, wave, hertz, envelope),
        Note::Noise(filter, hertz, envelope) => noise(&context, filter, hertz, envelope),
    });
}

fn tone(context: &AudioContext, wave: Wave, hertz: f32, envelope: Envelope) -> Result<(), JsValue> {
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(wave);
    oscillator.frequency().set_value(hertz);
    sound(context, &oscillator, &oscillator, envelope)
}

fn noise(
    context: &AudioContext,
    kind: Filter,
    hertz: f32,
    envelope: Envelope,
) -> Result<(), JsValue> {
    const RATE: f32 = 22_050.0;
    let samples = (envelope.1 as f32 * RATE) as u32;
    let samples: Vec<f32> =
        (0..samples).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
    let buffer = context.create_buffer(1, samples.len() as u32, RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = context.create_buffer_source()?;
    let filter = context.create_biquad_filter()?;
    source.set_buffer(Some(&buffer));
    filter.set_type(kind);
    filter.frequency().set_value(hertz);
    source.connect_with_audio_node(&filter)?;
    sound(context, &source, &filter, envelope)
}

fn sound(
    context: &AudioContext,
    source: &AudioScheduledSourceNode,
    output: &AudioNode,
    Envelope(start, length, peak): Envelope,
) -> Result<(), JsValue> {
    let start = context.current_time() + start;
    let volume = context.create_gain()?;
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(peak, start + 0.01)?;
    volume.gain().linear_ramp_to_value_at_time(0.0, start + length)?;
    output.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    source.start_with_when(start)?;
    source.stop_with_when(start + length)
}
