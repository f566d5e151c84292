// Builds elements, and brings the page into line with them. Strings only ever become text nodes.

/**
 * @param {string} selector a tag and its classes, as in "p.hint.small"; the tag defaults to div
 * @param {...Child} children
 */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");

  element.classList.add(...classes);
  append(element, children);
  return element;
}

/** @type {(parent: Element, child: Child) => void} */
function append(parent, child) {
  if (Array.isArray(child)) {
    child.forEach((each) => append(parent, each));
  } else if (child || child === 0) {
    parent.append(child instanceof Node ? child : String(child));
  }
}

/** @type {(element: HTMLElement, attributes: Record<string, string>) => HTMLElement} */
export function withAttributes(element, attributes) {
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  return element;
}

/** @type {(name: string, classes?: string, alt?: string) => HTMLElement} */
export function picture(name, classes = "", alt = "") {
  return withAttributes(el(`img${classes}`), { src: `/art/${name}.svg`, alt, draggable: "false" });
}

/**
 * A button carries its action as data, so that patch() can reuse it. With none, it is disabled.
 * @type {(classes: string, action: Action | false | undefined, ...children: Child[]) => HTMLElement}
 */
export function button(classes, action, ...children) {
  const attribute = action ? "data-action" : "disabled";

  return withAttributes(el(`button${classes}`, children), {
    type: "button",
    [attribute]: action ? JSON.stringify(action) : "",
  });
}

/**
 * Changes only what differs, so that news from the table never takes a button from under a thumb.
 * @type {(live: Element, wanted: Element) => void}
 */
export function patch(live, wanted) {
  for (const name of live.getAttributeNames().filter((each) => !wanted.hasAttribute(each))) {
    live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) {
      live.setAttribute(name, value);
    }
  }
  const children = [...wanted.childNodes];
  [...live.childNodes].slice(children.length).forEach((extra) => extra.remove());
  children.forEach((child, index) => {
    const old = live.childNodes[index];

    if (!old) {
      live.append(child);
    } else if (old instanceof Element && child instanceof Element && isAlike(old, child)) {
      patch(old, child);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
}

/** A reused image would show its old picture until the new one had loaded, and a field its text. */
const isAlike = (/** @type {Element} */ a, /** @type {Element} */ b) =>
  a.tagName === b.tagName &&
  ["src", "name"].every((key) => a.getAttribute(key) === b.getAttribute(key));
