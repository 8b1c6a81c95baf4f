// On the browser's audio thread: plays the live engine's mix, and asks for more as its queue runs low.

const LEAST_SECONDS = 0.05;
const MOST_SECONDS = 0.5;
const STEP_SECONDS = 0.02;
const STEADY_SECONDS = 5;
const AUDIBLE = 1e-4;

class Speaker extends AudioWorkletProcessor {
  /** Interleaved stereo. The first is read from `at`. */
  #pieces = [];
  #at = 0;
  #frames = 0;
  #puller = null;
  #isAsking = false;
  #isSounding = false;

  /** How much is kept in the queue. It grows with each gap, and shrinks again while there is none. */
  #seconds = LEAST_SECONDS;
  #changedAt = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data: puller }) => {
      this.#puller = puller;
      puller.onmessage = ({ data: piece }) => {
        this.#pieces.push(piece);
        this.#frames += piece.length / 2;
        this.#isAsking = false;
      };
    };
  }

  process(inputs, [[left, right]]) {
    const count = Math.min(left.length, this.#frames);
    for (let i = 0; i < count; i++) {
      const [piece] = this.#pieces;
      left[i] = piece[this.#at++];
      right[i] = piece[this.#at++];
      if (this.#at === piece.length) {
        this.#pieces.shift();
        this.#at = 0;
      }
    }
    this.#frames -= count;
    this.#adapt(count < left.length && this.#isSounding);
    this.#isSounding = count === left.length && Math.abs(left[count - 1]) + Math.abs(right[count - 1]) > AUDIBLE;
    if (this.#puller && !this.#isAsking && this.#frames < this.#seconds * sampleRate) {
      this.#isAsking = true;
      this.#puller.postMessage(Math.ceil((this.#seconds + STEP_SECONDS) * sampleRate) - this.#frames);
    }
    return true;
  }

  #adapt(isGap) {
    if (!isGap && currentTime < this.#changedAt + STEADY_SECONDS) return;
    this.#seconds = Math.min(MOST_SECONDS, Math.max(LEAST_SECONDS, this.#seconds * (isGap ? 1.5 : 0.9)));
    this.#changedAt = currentTime;
  }
}

registerProcessor("speaker", Speaker);
