// Finding and adding elements. Words only ever go in as text.

export const $ = (id) => document.getElementById(id);
export const all = (selector) => document.querySelectorAll(selector);

export function add(parent, tag, className = "", textContent = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent }));
}
