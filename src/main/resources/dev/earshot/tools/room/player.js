// Plays and saves a WAV file that the engine rendered.

import { element } from "./dom.js";

export class Player {
  #audio;
  #buttons;
  #name = "";
  #url = null;

  /** `onFrame` gets the time for as long as it plays, and null when it stops. */
  constructor(audio, playButton, downloadButton, onFrame) {
    this.#audio = audio;
    this.#buttons = [playButton, downloadButton];
    const frame = () => {
      playButton.textContent = audio.paused ? "Play" : "Stop";
      onFrame(audio.paused ? null : audio.currentTime);
      if (!audio.paused) requestAnimationFrame(frame);
    };
    audio.addEventListener("play", frame);
    downloadButton.addEventListener("click", () => element("a", { href: this.#url, download: this.#name }).click());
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
    for (const button of this.#buttons) button.disabled = !wav;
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
}
