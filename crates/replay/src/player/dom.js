// Small helpers for the document. Text only ever goes in as text.

/** Milliseconds: less than a move at the top speed, and within what most browsers allow. */
const ADDRESS_INTERVAL = 60;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {ParentNode} parent
 * @param {Tag} tag
 * @param {string} [className]
 * @param {string | number} [text]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, className = "", text = "") {
  const child = document.createElement(tag);
  if (className) child.className = className;
  child.textContent = `${text}`;
  return parent.appendChild(child);
}

/**
 * Returns a function that replaces the address. Browsers limit how often that may be done, so in a
 * rush only the latest is written.
 * @returns {(address: string) => void}
 */
export function addressWriter() {
  let written = -Infinity;
  let timer = 0;
  return function write(address) {
    clearTimeout(timer);
    const wait = written + ADDRESS_INTERVAL - performance.now();
    const later = (/** @type {number} */ delay) => {
      // By then the visitor may have gone to another address.
      const { hash } = location;
      timer = setTimeout(() => location.hash === hash && write(address), delay);
    };
    if (wait > 0) return later(wait);
    try {
      history.replaceState(history.state, "", address);
      written = performance.now();
    } catch {
      // Safari allows fewer changes than other browsers, and throws past its limit.
      later(1000);
    }
  };
}
