// Messages that wait for the game's next frame.

/** @type {string[]} */
const messages = [];

export const wake = () => importObject.env.sapp_schedule_update();

/** @param {string} kind @param {string | number} [text] */
export function post(kind, text = '') {
  messages.push(`${kind} ${text}`);
  wake();
}

export const hasMessage = () => messages.length > 0;

export const take = () => messages.shift();
