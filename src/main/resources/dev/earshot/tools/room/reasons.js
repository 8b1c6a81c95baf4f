// Why a play was refused, stolen or unheard, in words.

const REFUSALS = {
  unknown: "No bank has this id",
  inaudible: "Too far away or too quiet to hear",
  distance: "At or beyond its maxDistance",
  cooldown: "It, or another of its group, started too recently",
  group_full: "It, or its group, already has maxConcurrent voices",
  global_full: "The engine is at its cap, and no voice matters less",
  parameter: "A parameter is missing, or makes it too long",
  not_loaded: "Its files did not load, and it has no fallback",
  paused: "Its bus is paused",
  stalled: "Too many calls came at once for the output to take",
};

const LIMITS = { group_full: "Its group or its choke", global_full: "The engine's cap" };

const CAUSES = {
  hidden: () => "The game is hidden",
  game_paused: () => "The game is paused",
  bus_paused: ({ bus }) => `The bus ${bus} is paused`,
  voice_paused: () => "The voice is paused",
  muted: ({ bus }) => `The bus ${bus} is muted`,
  bus_volume: ({ bus, db }) => `The game has turned the bus ${bus} ${lowered(db)}`,
  bank_volume: ({ bus, db }) => `The bank's volume for the bus ${bus} turns it ${lowered(db)}`,
  player_volume: ({ bus, db }) => `The player's settings turn the bus ${bus} ${lowered(db)}`,
  room_fader: ({ bus, db }) => `An attached room had turned the bus ${bus} ${lowered(db)}`,
  room_solo: () => "An attached room had soloed another bus",
  snapshot: ({ bus, by, db }) => `The snapshot ${by} turns the bus ${bus} ${lowered(db)}`,
  ducked: ({ bus, by, db }) => `The bus ${by} ducks the bus ${bus}, turning it ${lowered(db)}`,
  dialogue: ({ bus, db }) => `Dialogue ducks the bus ${bus}, turning it ${lowered(db)}`,
  volume: ({ db }) => `Its own volume turns it ${lowered(db)}`,
  stem_gain: ({ db }) => `Its gain in the score turns it ${lowered(db)}`,
  far: ({ metres, db }) => `It is ${Math.round(metres).toLocaleString("en")} m away, where its falloff turns it ${lowered(db)}`,
  wall: ({ db }) => `Walls turn it ${lowered(db)}`,
  occluded: ({ db }) => `Its occlusion turns it ${lowered(db)}`,
  cone: ({ db }) => `It faces away, and its cone turns it ${lowered(db)}`,
  loop_cap: () => "It is virtual, because maxLoops other loops matter more",
  faint: () => "It is virtual, because its level is under its startAbove or its falloff's minGain",
  stopped: () => "It was stopped before it sounded",
  scene_ended: () => "The scene ended before it sounded",
  not_loaded: () => "Its files did not load, or came too late",
  dropped: () => "The engine dropped it: its signal ran away, or the output had stalled",
  empty: () => "It played none of its sounds: none was due, in earshot and loaded",
  effects: ({ bus }) => `It reaches the bus ${bus}, whose effects leave too little of it`,
  quiet: () => "Nothing turns it down by 20 dB, but it gives too little sound",
};

/** The server leaves out the decibels of silence. */
const lowered = (db) => (db === undefined ? "off" : `down ${Math.round(-db)} dB`);

export const meaning = (reason) => REFUSALS[reason] ?? reason;

export function whyStolen(reason, thief = "another sound") {
  return `${LIMITS[reason] ?? "Its group, its choke or the engine's cap"} was full, so it gave its place to ${thief}`;
}

export function whyUnheard({ causes, peak }) {
  const sentences = causes.map((cause) => CAUSES[cause.reason](cause));
  if (peak !== undefined) sentences.push(`It peaks at −${Math.round(-peak)} dB`);
  return sentences.join(". ");
}
