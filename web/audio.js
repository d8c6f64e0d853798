// Plays the samples that the game synthesises.

const MUSIC_SLOT = -1;
/** A tune starts this much later, so that its layers start together. */
const LEAD_SECONDS = 0.03;
const SPARE_VOICES = 6;

/** @type {AudioBuffer[]} */
const effects = [];
/** The layers of the next tune, and of the present one. @type {AudioBuffer[][]} */
let [layers, tune] = [[], []];
/** @type {AudioBufferSourceNode[]} */
let playing = [];
/** @type {{context: AudioContext, music: GainNode[], sounds: GainNode} | undefined} */
let output;
/** @type {AudioBufferSourceNode[]} */
const voices = [];
let musicVolumes = [0, 0];
let [soundVolume, wanted, hasPlayed] = [0, false, false];

function connect() {
  const context = new AudioContext({ latencyHint: 'interactive' });
  // Sounds enter at half level, so that the curve can round off sums of up to twice full scale.
  const curve = Float32Array.from({ length: 513 }, (_, index) => Math.tanh(index / 128 - 2));
  const [limiter, sounds] = [new WaveShaperNode(context, { curve }), new GainNode(context)];
  const music = musicVolumes.map(() => new GainNode(context, { gain: 0 }));
  for (const gain of [...music, sounds]) gain.connect(limiter);
  limiter.connect(context.destination);
  return { context, music, sounds };
}

function update() {
  if (!output) return;
  const { context, music } = output;
  const now = context.currentTime;
  music.forEach(({ gain }, layer) => gain.setTargetAtTime(musicVolumes[layer] / 2, now, 0.05));
  if (playing.length === 0) {
    playing = tune.map((buffer) => new AudioBufferSourceNode(context, { buffer, loop: true }));
    playing.forEach((source, layer) => source.connect(music[layer]) && source.start(now + LEAD_SECONDS));
  }
  // A hidden tab gets no frames, so the game cannot silence itself there.
  const audible = wanted && !document.hidden;
  if (audible !== (context.state === 'running')) (audible ? context.resume() : context.suspend()).catch(() => {});
}

/** Browsers allow sound only after a gesture, and may take it away again. */
export function unlock() {
  output ??= connect();
  update();
}

/** @param {number} slot @param {number} start @param {number} length @param {number} sampleRate */
export function load(slot, start, length, sampleRate) {
  const buffer = length > 0 ? new AudioBuffer({ length, sampleRate }) : undefined;
  buffer?.copyToChannel(new Float32Array(wasm_memory.buffer, start, length), 0);
  if (slot === MUSIC_SLOT) layers = buffer ? [...layers, buffer] : [];
  else if (buffer) effects[slot] = buffer;
}

export function loopLayers() {
  for (const source of playing) source.stop();
  playing = [];
  tune = layers;
  layers = [];
  update();
}

/** @param {NonNullable<typeof output>} output */
function newVoice({ context, sounds }) {
  const voice = new AudioBufferSourceNode(context);
  voice.connect(sounds);
  return voice;
}

/** A voice plays once and is slow to make, so a few are made ahead, one in each frame that plays nothing. */
export function finishFrame() {
  if (output && !hasPlayed && voices.length < SPARE_VOICES) voices.push(newVoice(output));
  hasPlayed = false;
}

/** @param {number} slot @param {number} volume @param {number} playbackRate */
export function play(slot, volume, playbackRate) {
  if (!output || document.hidden) return;
  if (volume !== soundVolume) output.sounds.gain.value = (soundVolume = volume) / 2;
  const voice = voices.pop() ?? newVoice(output);
  voice.buffer = effects[slot];
  voice.playbackRate.value = playbackRate;
  voice.start();
  hasPlayed = true;
}

/** @param {number} calm @param {number} danger @param {number} on */
export function setOutput(calm, danger, on) {
  musicVolumes = [calm, danger];
  wanted = on !== 0;
  update();
}

document.addEventListener('visibilitychange', update);
