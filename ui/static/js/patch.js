// The one patcher: makes the DOM match what `ui/app/html.py` describes. Crossing from Python is slow, so a whole
// redraw arrives as one JSON text, which names only what has changed.
import { attributesModule, init, styleModule, vnode } from "snabbdom";

const SVG = "http://www.w3.org/2000/svg";
const regions = new Map();
const playing = new WeakMap();
const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) target.dispatchEvent(new Event("measured", { bubbles: true }));
});
let typing = null;
let patching = false;

// Attributes give a field only its first state.
function fill(old, { elm, data: { attrs } }) {
  const value = attrs?.value;
  const typed = elm === typing || elm.isComposing;
  if (value !== old.data?.attrs?.value && !typed && elm.matches?.("input:not([type=file]), textarea")) {
    if (elm.value !== String(value ?? "")) elm.value = value ?? "";
  }
}

function choose() {
  for (const box of document.querySelectorAll("[type=checkbox], [type=radio]")) box.checked = box.defaultChecked;
  for (const list of document.querySelectorAll("select:not(:focus)")) {
    for (const option of list.options) option.selected = option.defaultSelected;
  }
}

const measured = { insert: ({ elm }) => sizes.observe(elm), destroy: ({ elm }) => sizes.unobserve(elm) };
const patch = init([attributesModule, styleModule, { create: fill, update: fill }]);

function build(key, selector, attributes, children, old, ns) {
  const sel = selector.startsWith(".") || !selector ? `div${selector}` : selector;
  const data = { attrs: {}, ns: sel.startsWith("svg") ? SVG : ns };
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") data.style = value ?? undefined;
    else if (name !== "key" && value !== null) data.attrs[name.replace(/_$/, "").replaceAll("_", "-")] = value;
  }
  if (data.attrs["data-size"]) data.hook = measured;
  const before = new Map(old?.children?.map((child) => [child.key, child]));
  const nodes = children.map((child) => {
    if (typeof child === "string") return vnode(undefined, undefined, undefined, child, undefined);
    return child.length === 1 ? before.get(child[0]) : build(...child, before.get(child[0]), data.ns);
  });
  return { ...vnode(sel, data, nodes, undefined, undefined), key };
}

// A region is an element of index.html. What that holds is shown until the first description arrives.
function draw(id, children) {
  const element = document.getElementById(id);
  const sel = element.localName;
  if (!regions.has(id)) {
    element.replaceChildren();
    regions.set(id, vnode(sel, { attrs: {} }, [], undefined, element));
  }
  regions.set(id, patch(regions.get(id), build(undefined, sel, {}, children, regions.get(id))));
}

// One at a time on a node: two at once would have to be run by the main thread.
function animate(selector, frames, options) {
  for (const node of document.querySelectorAll(selector)) {
    playing.get(node)?.cancel();
    if (frames.length) playing.set(node, node.animate(frames, options));
  }
}

function finish(selector) {
  for (const animation of document.querySelector(selector)?.getAnimations({ subtree: true }) ?? []) {
    if (!("animationName" in animation)) animation.finish();
  }
}

export function paint(text) {
  const { changes, animations } = JSON.parse(text);
  patching = true;
  try {
    for (const [id, children] of Object.entries(changes)) draw(id, children);
  } finally {
    patching = false;
  }
  choose();
  for (const [selector, frames, options] of animations) {
    if (frames) animate(selector, frames, options);
    else finish(selector);
  }
}

// Chromium sends "change" from a field that is removed while being edited, and the next screen has no action for it.
addEventListener("change", (event) => patching && event.stopPropagation(), true);

// A field is left alone while it answers its own keys, or the caret would jump; and while an input method composes.
addEventListener("input", ({ target }) => { typing = target; setTimeout(() => { typing = null; }); }, true);
addEventListener("submit", () => { typing = null; }, true);
addEventListener("compositionstart", ({ target }) => { target.isComposing = true; }, true);
addEventListener("compositionend", ({ target }) => { target.isComposing = false; }, true);
