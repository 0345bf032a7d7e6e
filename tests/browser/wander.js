// Presses every kind of button on the page, depth first, and checks whatever is newly drawn.
(() => {
  const LEAVES = "dialog > header > button, dialog form > .row.end > button, .notice button";
  const ONE_OF_MANY = "li, tr, article, .gallery, .action, .figure, .acting, .chip, .stepper, " +
    ".rulings, .facings, .palette, .pad";
  const FRAMES = "html, .stage, main, .panel, .prompt, dialog, dialog > .body";
  const TARGETS = "button, .button, a[href], input:not(.unseen), select, textarea, summary";
  const ALLOWED_WRITES = /api\/(seats|advice)\?/;
  const CONTRAST = "color-contrast";
  const THEMES = ["light", "dark"];
  const TOUCH = 43.5;
  const DISCARD = "Descartarlos";
  const MOST_STEPS = 2000;

  // Nothing is played, so that every screen stays as it was set up.
  const fetchForReal = fetch;
  let fetching = 0;
  window.print = () => {};
  window.fetch = async (url, options = {}) => {
    if (options.method && options.method !== "GET" && !ALLOWED_WRITES.test(url)) {
      return Response.json({ error: { message: "No.", overridable: true } }, { status: 409 });
    }
    if (url.includes("api/updates")) return fetchForReal(url, options);
    fetching++;
    try {
      const response = await fetchForReal(url, options);
      const body = await response.json();
      return Object.assign(response, { json: () => Promise.resolve(body) });
    } finally {
      fetching--;
    }
  };

  // Effects wait for a frame, and hundreds of frames would be most of the test's time.
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()));
  window.cancelAnimationFrame = clearTimeout;
  async function settle() {
    for (let calm = 0; calm < 4; calm = fetching || !document.querySelector("main") ? 0 : calm + 1) {
      await new Promise((done) => setTimeout(done));
    }
  }

  const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...front().querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const look = (element) => [element?.localName, ...element?.classList ?? []].join(".");
  const placed = (element) => `${look(element.parentElement)} ${look(element)}`;
  const named = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 40);

  /** One button of each kind is pressed. */
  function kind(element) {
    if (element.matches(".piece")) return look(element);
    if (element.matches(".square")) return `${placed(element)} ${element.innerHTML.length}`;
    if (element.closest(ONE_OF_MANY)) return placed(element);
    return `${placed(element)} ${named(element).replace(/\d/g, "")}`;
  }

  const [met, pressed] = [new Map(), new Set()];
  let step = 0;

  /** The button that came into view last goes first. With none left, a dialog is closed. */
  function nextButton(pressable) {
    const fresh = shown(pressable).filter((each) =>
      !each.matches(`:disabled, [inert] *, ${LEAVES}`) && !pressed.has(kind(each))
    );
    step++;
    for (const each of fresh) met.set(kind(each), met.get(kind(each)) ?? step);
    const next = fresh.sort((a, b) => met.get(kind(a)) - met.get(kind(b))).at(-1);
    if (step > MOST_STEPS) throw new Error(`The walk goes round in circles at ${front().ariaLabel}`);
    const discard = shown("button").find((each) => named(each) === DISCARD);
    return discard ?? next ?? front().querySelector("dialog > header button");
  }

  async function press(button) {
    const [tab, isTab] = [location.hash, button.matches("a")];
    pressed.add(kind(button));
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    await settle();
    const screen = (hash) => hash.split("/")[0];
    if (isTab || screen(location.hash) === screen(tab)) return;
    location.hash = tab;
    await settle();
  }

  const known = new Set();

  /** Those elements that no walk has met before, going by what `seen` says of them. */
  function unmet(elements, seen) {
    const fresh = elements.filter((each) => !known.has(seen(each)));
    for (const each of fresh) known.add(seen(each));
    return fresh;
  }

  const shape = (each) => `${placed(each)} ${each.ariaPressed} ${look(each.closest("dialog, .paper"))}`;
  const hasText = (each) => [...each.childNodes].some((node) => node.nodeValue?.trim());

  function colours(element) {
    const { color, fontSize } = getComputedStyle(element);
    const layers = new Set([color, parseFloat(fontSize) < 18]);
    for (let layer = element; layer; layer = layer.parentElement) {
      const { backgroundColor, opacity } = getComputedStyle(layer);
      layers.add(backgroundColor).add(opacity);
    }
    return [...layers].join();
  }

  const violations = (parts, rules) => parts.length ? audit([...new Set(parts)], rules) : [];

  /** A run of axe costs the same for any part of the page, so it is spared where nothing is new. */
  async function inaccessible(rules) {
    const fresh = unmet(shown(":not(svg *)"), shape);
    const holders = fresh.map((each) => each.closest("form, dialog") ?? each.parentElement);
    const told = (where) => ([id, [html]]) => `${id}${where}: ${html}`;
    const found = (await violations(holders, rules)).map(told(""));
    const texts = fresh.filter(hasText);
    // A change of theme restyles the page, so the one that is on goes first.
    if (texts.length) THEMES.reverse();
    for (const theme of texts.length ? THEMES : []) {
      document.documentElement.dataset.theme = theme;
      const faint = await violations(unmet(texts, colours), [CONTRAST]);
      found.push(...faint.map(told(` in ${theme}`)));
    }
    return found;
  }

  function misfits() {
    const overflows = (each) => each.scrollWidth > each.clientWidth + 1;
    // A link in running text is as tall as its line.
    const targets = shown(TARGETS).filter((each) => !each.matches("p a, [inert] *"));
    const isSmall = (each) => {
      const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
      return Math.min(width, height) < TOUCH;
    };
    const told = (fault) => (each) => `${fault}: ${look(each.parentElement?.parentElement)} ${placed(each)}`;
    return [
      ...[...document.querySelectorAll(FRAMES)].filter(overflows).map(told("scrolls sideways")),
      ...targets.filter(isSmall).map(told("under 44 px")),
      ...targets.filter((each) => each.matches("button") && overflows(each)).map(told("spills")),
    ];
  }

  window.wander = async ({ pressable, looks }) => {
    const [places, faults] = [[], {}];
    pressed.clear();
    for (const each of looks) known.add(each);
    const serious = seriousRules.filter((id) => id !== CONTRAST);
    await settle();
    for (let after = "";;) {
      const place = { tab: location.hash, dialog: front().ariaLabel, after };
      const found = [...misfits(), ...await inaccessible(serious)];
      for (const fault of found) faults[fault] ??= Object.values(place).filter(Boolean).join(", ");
      places.push(place);
      const button = nextButton(pressable);
      if (!button) return { places, faults, looks: [...known] };
      after = named(button);
      await press(button);
    }
  };
})();
