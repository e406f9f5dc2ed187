// Changes the page in place, so that focus, scroll and half-typed text stay, and things can move.

/**
 * What tells an element from its siblings: its id, or for a group in a picture its name.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return "";
  return node.id || (node.nodeName === "g" && node.getAttribute("class")) || "";
}

/** The option that the engine marked, if this is a select. @param {Element} element */
function chosenIn(element) {
  return element.matches("select") ? element.querySelector("[selected]")?.getAttribute("value") : null;
}

/** @param {Element} old @param {Element} fresh */
function patchAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    // Whether a <details> is open is up to the reader.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 * @param {Record<string, string>} sent the fields, as the engine was told of them
 */
function patchElement(old, fresh, sent) {
  const isText = old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement;
  const textBefore = isText ? old.defaultValue : "";
  const typed = isText ? old.value : "";
  const wasTicked = old.hasAttribute("checked");
  const choiceBefore = chosenIn(old);

  patchAttributes(old, fresh);
  patchChildren(old, fresh, sent);

  if (old instanceof HTMLSelectElement) {
    const choice = chosenIn(old);
    if (old.dataset.act || choice !== choiceBefore) old.value = choice ?? old.options[0].value;
  } else if (old instanceof HTMLInputElement && ["checkbox", "radio"].includes(old.type)) {
    if (old.dataset.act || wasTicked !== old.defaultChecked) old.checked = old.defaultChecked;
  } else if (isText && old.type !== "file") {
    // An echo of what was sent must not undo what has been typed since.
    const isNews = old.defaultValue !== textBefore && old.defaultValue !== sent[old.name];
    const follows = old.type === "range" && !old.matches(":active") && typed === sent[old.name];
    const text = isNews || follows ? old.defaultValue : typed;
    if (old.value !== text) old.value = text;
  }
}

/** @param {Node} old @param {Node} fresh @param {Record<string, string>} sent */
function patchChildren(old, fresh, sent) {
  const unused = [...old.childNodes];
  const pairs = [...fresh.childNodes].map((child) => {
    const at = unused.findIndex((own) => own.nodeName === child.nodeName && keyOf(own) === keyOf(child));
    return { child, own: at < 0 ? null : unused.splice(at, 1)[0] };
  });

  // These go first. Otherwise the others would be moved past them, and lose the focus.
  for (const own of unused) own.remove();

  let next = old.firstChild;
  for (const { child, own } of pairs) {
    if (own !== null && own === next) next = next.nextSibling;
    else old.insertBefore(own ?? child, next);

    if (own instanceof Element && child instanceof Element) patchElement(own, child, sent);
    else if (own !== null && own.nodeValue !== child.nodeValue) own.nodeValue = child.nodeValue;
  }
}

/**
 * Where each thing that can travel now stands in its picture.
 * @param {Element} root
 */
function placesIn(root) {
  const things = /** @type {NodeListOf<SVGGElement>} */ (root.querySelectorAll("g.travels"));
  return new Map([...things].map((thing) => [thing, thing.getBBox()]));
}

/**
 * Lifts what has moved, carries it across and sets it down, if it has all moved as one piece.
 * @param {Map<SVGGElement, DOMRect>} before
 * @param {number} duration
 */
function travel(before, duration) {
  const trips = [...before]
    .filter(([thing]) => thing.isConnected)
    .map(([thing, from]) => ({ thing, from, to: thing.getBBox() }))
    .filter(({ from, to }) => Math.abs(from.x - to.x) > 1 && Math.abs(from.width - to.width) < 1)
    .map(({ thing, from, to }) => ({ thing, x: from.x - to.x, y: from.y - to.y, top: to.y }));
  if (trips.length === 0) return;

  const { x, y } = trips[0];
  if (trips.some((trip) => Math.hypot(trip.x - x, trip.y - y) > 1)) return;

  const lift = -Math.min(...trips.map((trip) => trip.top));
  const way = [[x, y], [x, lift], [0, lift], [0, 0]];
  const frames = way.map(([across, down]) => ({ transform: `translate(${across}px, ${down}px)` }));
  for (const { thing } of trips) {
    for (const earlier of thing.getAnimations()) earlier.cancel();
    thing.animate(frames, { duration, easing: "ease-in-out" });
  }
}

/** @param {Element} root */
function keepInView(root) {
  for (const element of root.querySelectorAll("[data-in-view]")) {
    const box = element.closest(".scrolls");
    if (box === null) continue;

    const inner = element.getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
  }
}

/**
 * @param {Element} root
 * @param {string} html
 * @param {Record<string, string>} sent
 * @param {number} duration of any motion, in milliseconds
 */
function patch(root, html, sent, duration) {
  const template = document.createElement("template");
  template.innerHTML = html;

  const before = placesIn(root);
  patchChildren(root, template.content, sent);
  keepInView(root);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) travel(before, duration);
}
