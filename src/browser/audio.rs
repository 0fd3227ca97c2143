//! The cue board's sounds, made from oscillators and noise.

use std::cell::OnceCell;

use table_read::rules::line::Effect;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioContext, AudioNode, AudioScheduledSourceNode, BiquadFilterType, OscillatorType,
};

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// When a sound starts and how long it lasts, in seconds, and how loud it gets.
#[derive(Clone, Copy)]
struct Envelope(f64, f64, f32);

/// Audio starts only inside a tap. Call this in one that comes before a cue.
pub fn wake() -> Option<AudioContext> {
    let context =
        CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone())?;
    let _ = context.resume();
    Some(context)
}

/// A browser with no audio is simply silent: there is always a caption.
pub fn play(effect: Effect) {
    let _ = wake().map(|context| synthesise(&context, effect));
}

fn synthesise(context: &AudioContext, effect: Effect) -> Result<(), JsValue> {
    use {BiquadFilterType::*, OscillatorType::*};
    let tone = |wave, hertz, envelope| tone(context, wave, hertz, envelope);
    let noise = |filter, hertz, envelope| noise(context, filter, hertz, envelope);
    match effect {
        Effect::Thunder => {
            noise(Lowpass, 900.0, Envelope(0.0, 0.6, 0.9))?;
            noise(Lowpass, 160.0, Envelope(0.1, 3.5, 2.5))
        }
        Effect::Doorbell => {
            tone(Sine, 659.0, Envelope(0.0, 1.0, 0.5))?;
            tone(Sine, 523.0, Envelope(0.5, 1.6, 0.5))
        }
        // Two rings of a clapper going between two bells.
        Effect::Telephone => (0..32).try_for_each(|strike| {
            let start = f64::from(strike) * 0.04 + f64::from(strike / 16) * 0.3;
            tone(
                Triangle,
                if strike % 2 == 0 { 1_150.0 } else { 1_420.0 },
                Envelope(start, 0.12, 0.3),
            )
        }),
        Effect::Applause => (0..120).try_for_each(|_| {
            let (when, pitch) = (js_sys::Math::random(), js_sys::Math::random() as f32);
            noise(Bandpass, 900.0 + 1_600.0 * pitch, Envelope(2.8 * when, 0.07, 1.1 - when as f32))
        }),
        Effect::Sting => [(156.0, 0.0, 0.35), (131.0, 0.4, 0.35), (185.0, 0.8, 2.0)]
            .into_iter()
            .try_for_each(|(root, start, length)| {
                [1.0, 1.19, 2.0].into_iter().try_for_each(|ratio| {
                    tone(Sawtooth, root * ratio, Envelope(start, length, 0.16))
                })
            }),
        Effect::Foghorn => [98.0, 99.5, 147.0]
            .into_iter()
            .try_for_each(|hertz| tone(Sawtooth, hertz, Envelope(0.0, 2.8, 0.2))),
        Effect::Blackout | Effect::Dawn | Effect::Moonlight | Effect::Inferno => Ok(()),
    }
}

fn tone(
    context: &AudioContext,
    wave: OscillatorType,
    hertz: f32,
    envelope: Envelope,
) -> Result<(), JsValue> {
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(wave);
    oscillator.frequency().set_value(hertz);
    sound(context, &oscillator, &oscillator, envelope)
}

fn noise(
    context: &AudioContext,
    kind: BiquadFilterType,
    hertz: f32,
    envelope: Envelope,
) -> Result<(), JsValue> {
    const RATE: f32 = 22_050.0;
    let samples = (envelope.1 as f32 * RATE) as u32;
    let samples: Vec<f32> =
        (0..samples).map(|_| js_sys::Math::random() as f32 * 2.0 - 1.0).collect();
    let buffer = context.create_buffer(1, samples.len() as u32, RATE)?;
    buffer.copy_to_channel(&samples, 0)?;
    let (source, filter) = (context.create_buffer_source()?, context.create_biquad_filter()?);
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
