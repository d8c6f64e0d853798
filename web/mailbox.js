// Messages that wait for the game's next frame.

/** @type {string[]} */
const messages = [];

let frameIsDue = false;

/** Asks for one more frame. miniquad's own way cancels and asks again, at twice the cost. */
export function wake() {
  if (frameIsDue) return;
  frameIsDue = true;
  requestAnimationFrame(() => {
    frameIsDue = false;
    animation();
  });
}

/** @param {string} kind @param {string | number} [text] */
export function post(kind, text = '') {
  messages.push(`${kind} ${text}`);
  wake();
}

export const hasMessage = () => messages.length > 0;

export const take = () => messages.shift();
