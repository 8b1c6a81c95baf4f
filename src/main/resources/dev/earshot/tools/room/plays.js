// Gathers a scene's events into plays. A play has `losses`: why it was refused, stolen or unheard.

import { meaning, whyStolen, whyUnheard } from "./reasons.js";

export function playsOf(scene) {
  const details = new Map(scene.voices.map((voice) => [voice.voice, voice]));
  const voices = new Map();
  const plays = [];
  let robbed = [];
  for (const event of scene.events.map((line) => JSON.parse(line))) {
    const play = voices.get(event.voice);
    switch (event.event) {
      case "refused":
        plays.push(refused(event, scene.homes[event.sound]));
        break;
      case "start":
        plays.push(accepted(event, details.get(event.voice)));
        voices.set(event.voice, plays.at(-1));
        // The engine steals for a play just before it starts that play.
        for (const loss of robbed) if (loss.t === event.t) loss.why = whyStolen(loss.limit, event.sound);
        robbed = [];
        break;
      case "virtual":
        play.silences.push([event.t, Infinity]);
        break;
      case "real":
        if (play.silences.length) play.silences.at(-1)[1] = event.t;
        break;
      case "track":
        play.names.add(event.sound);
        break;
      case "stolen":
        robbed.push({ t: event.t, kind: "stolen", reason: "stolen", limit: event.reason, why: whyStolen(event.reason) });
        play.losses.push(robbed.at(-1));
        play.end = event.t;
        break;
      case "end":
        play.end = event.t;
    }
  }
  return plays;
}

export const lost = (play, kind) => play.losses.some((loss) => loss.kind === kind);

function refused({ t, sound, reason }, { bus, shipped }) {
  const why = meaning(reason) + (shipped ? `. The shipped bank ${shipped} has it: start the room with --bank ${shipped} too` : "");
  return { t, sound, bus, names: new Set([sound]), losses: [{ t, kind: "refused", reason, why }] };
}

function accepted({ t, sound, startAt, as, variant }, { bus, unheard }) {
  const losses = unheard ? [{ t, kind: "unheard", reason: unheard.causes[0].reason, why: whyUnheard(unheard) }] : [];
  return { t, sound, bus, names: new Set([sound, as, variant].filter(Boolean)), losses, start: startAt, end: Infinity, silences: [] };
}
