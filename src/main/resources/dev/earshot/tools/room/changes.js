// Changes on their way to an engine.

/** Reports that were on their way do not pull back a control for this long after it was moved. */
export const SETTLE_MILLIS = 600;

/**
 * Gives a function that sends changes one by one, in order. Of those of one kind that wait, as from a dragged slider, only
 * the latest goes. A failure is left to `send`; the next report puts the control back.
 */
export function inOrder(send) {
  const waiting = new Map();
  let sent = Promise.resolve();
  const sendOldest = () => {
    const [[kind, change]] = waiting;
    waiting.delete(kind);
    return send(change);
  };
  return (kind, change) => {
    if (!waiting.delete(kind)) sent = sent.then(sendOldest).catch(() => {});
    waiting.set(kind, change);
  };
}
