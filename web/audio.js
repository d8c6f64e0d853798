// Plays the samples that the game synthesises.

const MUSIC_SLOT = -1;
const SPARE_VOICES = 6;

/** @type {AudioBuffer[]} */
const effects = [];
/** @type {AudioBuffer | undefined} */
let tune;
/** @type {AudioBufferSourceNode | undefined} */
let playing;
/** @type {{context: AudioContext, music: GainNode, sounds: GainNode} | undefined} */
let output;
/** @type {AudioBufferSourceNode[]} */
const voices = [];
let [musicVolume, soundVolume, wanted, hasPlayed] = [0, 0, false, false];

function connect() {
  const context = new AudioContext({ latencyHint: 'interactive' });
  // Sounds enter at half level, so that the curve can round off sums of up to twice full scale.
  const curve = Float32Array.from({ length: 513 }, (_, index) => Math.tanh(index / 128 - 2));
  const [limiter, music, sounds] = [new WaveShaperNode(context, { curve }), new GainNode(context, { gain: 0 }), new GainNode(context)];
  for (const gain of [music, sounds]) gain.connect(limiter);
  limiter.connect(context.destination);
  return { context, music, sounds };
}

function update() {
  if (!output) return;
  const { context, music } = output;
  music.gain.setTargetAtTime(musicVolume / 2, context.currentTime, 0.05);
  if (tune && !playing) {
    playing = new AudioBufferSourceNode(context, { buffer: tune, loop: true });
    playing.connect(music);
    playing.start();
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
  if (slot === MUSIC_SLOT) {
    playing?.stop();
    [playing, tune] = [undefined, buffer];
    update();
  } else if (buffer) {
    effects[slot] = buffer;
  }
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

/** @param {number} volume @param {number} on */
export function setOutput(volume, on) {
  [musicVolume, wanted] = [volume, on !== 0];
  update();
}

document.addEventListener('visibilitychange', update);
