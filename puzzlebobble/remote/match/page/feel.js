// Sound and vibration. Browsers allow both only after a touch.

const SOUNDS = { fire: "fire", stick: "stick", dropped: "drop", missed: "gutter", hurry: "hurry", won: "won", lost: "lost" };
const BUZZ_MS = { fire: 10, popped: 30, hurry: [30, 50, 30], lost: 500, won: [60, 60, 60, 60, 160] };
const POPS = 6;

export class Feel {
  muted = false;
  #audio = null;
  #buffers = new Map();
  #latest = new Map();

  start() {
    this.#audio ??= new AudioContext();
    this.#audio.resume();
    for (const name of [...Object.values(SOUNDS), ...Array.from({ length: POPS }, (_, n) => `pop${n}`)]) {
      if (this.#buffers.has(name)) continue;
      this.#buffers.set(name, null);
      fetch(`sounds/${name}.wav`)
        .then(async (response) => this.#buffers.set(name, await this.#audio.decodeAudioData(await response.arrayBuffer())))
        .catch(() => this.#buffers.delete(name));
    }
  }

  play(what, { ring = 0 }) {
    const name = SOUNDS[what] ?? `pop${Math.min(ring, POPS - 1)}`;
    if (!this.#audio || performance.now() - this.#latest.get(name) < 80) return; // once for a whole group
    this.#latest.set(name, performance.now());
    if (what in BUZZ_MS) navigator.vibrate?.(BUZZ_MS[what]);
    const buffer = this.#buffers.get(name);
    if (this.muted || !buffer) return;
    const source = new AudioBufferSourceNode(this.#audio, { buffer });
    source.connect(this.#audio.destination);
    source.start(this.#audio.currentTime + Math.min(ring, POPS) * 0.05);
  }
}
