//! Writes the effects and the tune of a recipe file as WAV files; see docs/sound.md.

use nanoserde::DeRon;
use quadcade::engine::sound::{recipe::Recipes, synth};
use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let [file, out] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: sound_sheet FILE OUT_DIR".into());
    };
    let recipes = Recipes::deserialize_ron(&std::fs::read_to_string(file)?)?;
    std::fs::create_dir_all(out)?;
    let mut tune = synth::Performance::new(&recipes, |_| true);
    while tune.advance(&recipes) {}
    let effects = recipes.effects.iter().map(|effect| (effect.name.as_str(), synth::effect(&recipes, effect)));
    for (name, samples) in effects.chain([("tune", tune.samples)]) {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: synth::RATE,
            bits_per_sample: 32,
            sample_format: hound::SampleFormat::Float,
        };
        let mut wav = hound::WavWriter::create(Path::new(out).join(format!("{name}.wav")), format)?;
        samples.iter().try_for_each(|sample| wav.write_sample(*sample))?;
        wav.finalize()?;
        let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        println!("{name}.wav: {:.2} s, peak {peak:.2}", samples.len() as f32 / synth::RATE as f32);
    }
    Ok(())
}
