// A worker that fetches what the speaker asks for, so that drawing on the page cannot hold up the sound.

const RETRY_MILLIS = 1000;

self.onmessage = ({ data: { route, speaker } }) => {
  speaker.onmessage = async ({ data: frames }) => {
    let piece;
    do piece = await pull(route, frames);
    while (piece.length === 0);
    speaker.postMessage(piece, [piece.buffer]);
  };
};

/** Empty if the engine is at rest, or the room is away; the page tells of that. */
async function pull(route, frames) {
  const response = await fetch(route, { method: "POST", body: JSON.stringify({ frames }) }).catch(() => null);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (bytes) return new Float32Array(bytes);
  await new Promise((resume) => setTimeout(resume, RETRY_MILLIS));
  return new Float32Array();
}
