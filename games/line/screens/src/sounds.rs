//! What each of the cue board's effects sounds like. There is always a caption too.

use line::Effect;
use web::browser::{
    audio::{
        Envelope,
        Filter::{Bandpass, Lowpass},
        Note,
        Note::{Noise, Tone},
        Wave::{Sawtooth, Sine, Triangle},
    },
    chance,
};

pub fn sound_of(effect: Effect) -> Vec<Note> {
    match effect {
        Effect::Thunder => vec![
            Noise(Lowpass, 900.0, Envelope(0.0, 0.6, 0.9)),
            Noise(Lowpass, 160.0, Envelope(0.1, 3.5, 2.5)),
        ],
        Effect::Doorbell => vec![
            Tone(Sine, 659.0, Envelope(0.0, 1.0, 0.5)),
            Tone(Sine, 523.0, Envelope(0.5, 1.6, 0.5)),
        ],
        // Two rings of a clapper going between two bells.
        Effect::Telephone => Vec::from_iter((0..32).map(|strike| {
            let start = f64::from(strike) * 0.04 + f64::from(strike / 16) * 0.3;
            let hertz = if strike % 2 == 0 { 1_150.0 } else { 1_420.0 };
            Tone(Triangle, hertz, Envelope(start, 0.12, 0.3))
        })),
        Effect::Applause => Vec::from_iter((0..120).map(|_| {
            let [when, pitch] = [(); 2].map(|()| (chance::number() % 1_000) as f32 / 1_000.0);
            Noise(
                Bandpass,
                900.0 + 1_600.0 * pitch,
                Envelope(2.8 * f64::from(when), 0.07, 1.1 - when),
            )
        })),
        Effect::Sting => {
            let chord = |(root, start, length): (f32, f64, f64)| {
                [1.0, 1.19, 2.0]
                    .map(|ratio| Tone(Sawtooth, root * ratio, Envelope(start, length, 0.16)))
            };
            [(156.0, 0.0, 0.35), (131.0, 0.4, 0.35), (185.0, 0.8, 2.0)].map(chord).concat()
        }
        Effect::Foghorn => {
            [98.0, 99.5, 147.0].map(|hertz| Tone(Sawtooth, hertz, Envelope(0.0, 2.8, 0.2))).into()
        }
        Effect::Blackout | Effect::Dawn | Effect::Moonlight | Effect::Inferno => Vec::new(),
    }
}
