// The Mixer view: the mixer, on this tab's live engine.

import { byId } from "./dom.js";
import * as live from "./live.js";
import { Mixer } from "./mixer.js";
import { onView, view } from "./views.js";

const mixer = new Mixer(byId("mixer"), live.monitor);

onView(() => view === "mixer" && live.open());
live.onState(({ buses }) => view === "mixer" && mixer.show(buses));
