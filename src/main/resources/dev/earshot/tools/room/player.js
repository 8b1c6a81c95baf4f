// Plays and saves a WAV file that the engine rendered.

import { element } from "./dom.js";

export class WavPlayer {
  #audio;
  #name = "";
  #url = null;

  /** `onFrame` gets the time for as long as it plays, and null when it stops. */
  constructor(audio, onFrame) {
    this.#audio = audio;
    const frame = () => {
      onFrame(audio.paused ? null : audio.currentTime);
      if (!audio.paused) requestAnimationFrame(frame);
    };
    audio.addEventListener("play", frame);
  }

  get playing() {
    return !this.#audio.paused;
  }

  /** With no file it unloads. */
  load(wav, name = "") {
    this.stop();
    if (this.#url) URL.revokeObjectURL(this.#url);
    this.#url = wav ? URL.createObjectURL(wav) : null;
    this.#name = `${name.replace(/[^\p{L}\p{N}_-]+/gu, "_")}.wav`;
    if (wav) this.#audio.src = this.#url;
  }

  play(from = 0) {
    if (!this.#url) return;
    this.#audio.currentTime = from;
    // A browser refuses to play before the first key or click, and when a newer file interrupts.
    this.#audio.play().catch(() => {});
  }

  stop() {
    this.#audio.pause();
  }

  download() {
    if (this.#url) element("a", { href: this.#url, download: this.#name }).click();
  }
}

/** One that has a Play and a Download button to itself. */
export class Player extends WavPlayer {
  #buttons;

  constructor(audio, playButton, downloadButton, onFrame) {
    super(audio, (time) => {
      playButton.textContent = time === null ? "Play" : "Stop";
      onFrame(time);
    });
    this.#buttons = [playButton, downloadButton];
    downloadButton.addEventListener("click", () => this.download());
  }

  load(wav, name) {
    super.load(wav, name);
    for (const button of this.#buttons) button.disabled = !wav;
  }
}
