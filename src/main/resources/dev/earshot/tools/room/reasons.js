// Why the engine refuses a play.

const MEANINGS = {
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

export const meaning = (reason) => MEANINGS[reason] ?? reason;
