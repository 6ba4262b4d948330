/** The game's sounds are synthesised here, so the package needs no audio files. */

/** A sound schedules itself on an audio context, starting now. */
export type Sound = (context: BaseAudioContext) => void;

/** The volume swells to `level` within `attack` seconds of `at`, and is silent again by `end`. */
function envelope(context: BaseAudioContext, at: number, attack: number, end: number, level: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, at).linearRampToValueAtTime(level, at + attack);
  node.gain.linearRampToValueAtTime(level * 0.6, (at + attack + 2 * end) / 3).linearRampToValueAtTime(0, end);
  node.connect(context.destination);
  return node;
}

/** Brass is a sawtooth that scoops up to its pitch, and brightens as it is blown. */
function brass(context: BaseAudioContext, at: number, length: number, frequency: number): void {
  const bell = new BiquadFilterNode(context, { type: "lowpass", Q: 2 });
  bell.frequency.setValueAtTime(frequency, at).linearRampToValueAtTime(frequency * 6, at + 0.05);
  bell.frequency.linearRampToValueAtTime(frequency * 3.5, at + length);
  bell.connect(envelope(context, at, 0.025, at + length, 0.05));
  for (const detune of [-4, 4]) {
    const lips = new OscillatorNode(context, { type: "sawtooth", frequency });
    lips.detune.setValueAtTime(detune - 60, at).linearRampToValueAtTime(detune, at + 0.04);
    lips.connect(bell);
    lips.start(at);
    lips.stop(at + length);
  }
}

/** Card on cloth is a breath of noise around one pitch. */
function rustle(context: BaseAudioContext, at: number, length: number, frequency: number, attack: number): void {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  samples.set(samples.map((_, index) => (Math.random() * 2 - 1) * (1 - index / samples.length)));
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.8 }))
    .connect(envelope(context, at, attack, at + length, 0.16));
  source.start(at);
}

/** The bugle calls on G, C, E and G. Each note has a start and a length in seconds, and a pitch in hertz. */
const CALL = [
  [0, 0.1, 392],
  [0.12, 0.1, 523.25],
  [0.24, 0.1, 659.25],
  [0.36, 0.22, 783.99],
  [0.6, 0.1, 659.25],
  [0.72, 0.45, 783.99],
] as const;

export const trumpet: Sound = (context) => {
  for (const [at, length, frequency] of CALL) brass(context, context.currentTime + at, length, frequency);
};

/** A card is drawn across the cloth. */
export const slide: Sound = (context) => rustle(context, context.currentTime, 0.16, 2200, 0.05);

/** A card is turned over. */
export const flick: Sound = (context) => rustle(context, context.currentTime, 0.06, 3200, 0.004);

/** A card is moved and put down. */
export const lay: Sound = (context) => {
  slide(context);
  rustle(context, context.currentTime + 0.17, 0.07, 650, 0.003);
};

/** Many cards fall, one after another. */
export const riffle: Sound = (context) => {
  for (let card = 0; card < 8; card++)
    rustle(context, context.currentTime + card * 0.05, 0.05, 2400 + card * 90, 0.004);
};
