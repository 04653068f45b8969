// The elements of index.html.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page lacks ${selector}`);
}
