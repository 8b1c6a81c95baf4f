// Carries the live engine's mix to the browser's sound device: puller.js fetches it, and speaker.js plays it.

const RATE = 48000;
const PULLER = "puller.js";
let context = null;

/** Sees what is leaving for the device; null until the stream has started. */
let analyser = null;

/** A browser lets sound start only after a key or a click, so call it again at each. */
export async function startStream(route) {
  if (context) {
    context.resume();
    return;
  }
  context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
  await context.audioWorklet.addModule("speaker.js");
  const speaker = new AudioWorkletNode(context, "speaker", { numberOfInputs: 0, outputChannelCount: [2] });
  const { port1, port2 } = new MessageChannel();
  speaker.port.postMessage(port1, [port1]);
  // The page's policy takes no plain text for the address of a script.
  const policy = self.trustedTypes?.createPolicy("puller", { createScriptURL: () => PULLER });
  new Worker(policy?.createScriptURL("") ?? PULLER, { type: "module" }).postMessage({ route, speaker: port2 }, [port2]);
  analyser = new AnalyserNode(context, { fftSize: 8192, smoothingTimeConstant: 0 });
  speaker.connect(analyser);
  speaker.connect(context.destination);
}

/** The peak of the last 170 ms, as a linear gain. */
export function peak() {
  const samples = new Float32Array(analyser?.fftSize ?? 0);
  analyser?.getFloatTimeDomainData(samples);
  return samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
}
