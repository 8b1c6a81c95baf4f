// The pad on which a sound is placed, as seen from above.

import { blank, byId, colour } from "./dom.js";

export const FARTHEST = 200;
const pad = byId("pad");
let place = { metres: 0, degrees: 0 };

// The radius grows as the cube root of the distance, so that the near metres have room.
const radius = () => pad.clientHeight / 2 - 6;
const onPad = (metres) => radius() * Math.cbrt(Math.min(metres / FARTHEST, 1));

/** The point at a distance, so many degrees to the right of straight ahead. */
export function spot(reach, degrees) {
  const angle = (degrees * Math.PI) / 180;
  return [reach * Math.sin(angle), 0, -reach * Math.cos(angle)];
}

/** The listener gets the metres and degrees to which the sound is dragged. */
export function startPad(listener) {
  const drag = (event) => {
    const x = event.offsetX - pad.clientWidth / 2;
    const y = event.offsetY - pad.clientHeight / 2;
    listener(+(FARTHEST * Math.min(Math.hypot(x, y) / radius(), 1) ** 3).toFixed(1), Math.round((Math.atan2(x, -y) * 180) / Math.PI));
  };
  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    drag(event);
  });
  pad.addEventListener("pointermove", (event) => pad.hasPointerCapture(event.pointerId) && drag(event));
  new ResizeObserver(draw).observe(pad);
}

export function showPlace(metres, degrees) {
  place = { metres, degrees };
  draw();
}

function draw() {
  const { pen, width, height } = blank(pad);
  if (!width) return;
  pen.translate(width / 2, height / 2);
  pen.strokeStyle = colour("line");
  pen.fillStyle = colour("dim");
  for (const metres of [10, 50, FARTHEST]) {
    pen.beginPath();
    pen.arc(0, 0, onPad(metres), 0, 2 * Math.PI);
    pen.stroke();
    pen.fillText(`${metres} m`, onPad(metres) * 0.72 + 4, onPad(metres) * 0.72 + 2);
  }
  pen.fill(new Path2D("M0 -8L6 6L0 3L-6 6Z"));
  const [x, , z] = spot(onPad(place.metres), place.degrees);
  pen.fillStyle = colour("voice");
  pen.beginPath();
  pen.arc(x, z, 4.5, 0, 2 * Math.PI);
  pen.fill();
}
