// Views are plain descriptions, and `patch` brings the document into line with one. Elements
// that stay are kept, with their focus and typed text. A string only ever becomes a text node.

/** @typedef {{tag: string, props: Record<string, unknown>, children: (Tag | string)[]}} Tag */
/** @typedef {Tag | string | number | false | null | undefined | Views} View */
/** @typedef {View[]} Views */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Tag>} */
const shownAs = new WeakMap();

/**
 * @param {string} selector a tag name with any classes, such as `button.primary`
 * @param {Record<string, unknown>} props attributes, `on...` handlers, an optional `key`, and
 *   `reveal` to scroll to it when it first appears
 * @param {Views} children
 * @returns {Tag}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flat(children) };
}

/** @param {View} view @returns {(Tag | string)[]} */
function flat(view) {
  if (Array.isArray(view)) return view.flatMap(flat);
  if (typeof view === "number") return [String(view)];
  // What is left out keeps its place, so that its neighbours keep their elements.
  return [view || ""];
}

/** The words that a view shows, and the ids that its `data-names` stand for. @param {View} view @returns {string} */
export function wordsOf(view) {
  const words = flat(view).map((child) => {
    if (typeof child === "string") return child;
    const { tag, props, children } = child;
    if (tag === "select" || (tag === "details" && !props.open)) return "";
    return `${props["data-names"] ?? ""} ${wordsOf(children)}`;
  });
  return words.join(" ");
}

/** @param {Element} parent @param {View} view */
export function patch(parent, view) {
  const wanted = flat(view);
  wanted.forEach((child, index) => {
    const keyed = typeof child !== "string" && child.props.key;
    const candidates = [...parent.childNodes].slice(index, keyed ? undefined : index + 1);
    const node = candidates.find((each) => fits(each, child)) ?? create(child, parent);
    const here = parent.childNodes[index];
    if (node !== here && node.parentNode) {
      while (parent.childNodes[index] !== node) parent.childNodes[index].remove();
    } else if (node !== here) {
      if (here && !shownAs.get(here)?.props.key) here.replaceWith(node);
      else parent.insertBefore(node, here ?? null);
    }
    const isNew = !shownAs.has(node);
    if (isNew && typeof child !== "string" && child.props.reveal) {
      queueMicrotask(() => /** @type {Element} */ (node).scrollIntoView({ block: "nearest" }));
    }
    if (typeof child !== "string") update(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {Tag | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const old = shownAs.get(node);
  return old?.tag === child.tag && old.props.key === child.props.key;
}

/** @param {Tag | string} child @param {Element} parent @returns {Node} */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawn = child.tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** Whether it is a switch or a menu that acts as soon as it is changed. @param {Tag} tag */
function isSwitch({ tag, props }) {
  return Boolean(props.onchange) && (tag === "select" || props.type === "checkbox");
}

/** @param {Element} element @param {Tag} tag */
function update(element, tag) {
  const old = shownAs.get(element)?.props ?? {};
  shownAs.set(element, tag);
  patch(element, tag.children);
  for (const name of Object.keys({ ...old, ...tag.props })) {
    const value = tag.props[name];
    // A switch that was flipped in vain goes back, though the view has not changed.
    const isSetBack = (name === "checked" || name === "value") && isSwitch(tag);
    const before = isSetBack ? Reflect.get(element, name) : old[name];
    if (name === "key" || name === "reveal" || value === before) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (name === "value" || name === "checked") Reflect.set(element, name, value ?? "");
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else element.setAttribute(name, String(value));
  }
}
