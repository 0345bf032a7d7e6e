/** Keeps the focus somewhere useful for whoever plays by keyboard, as panels come and go. */

const CONTROLS = "button:enabled, a[href], input:enabled, select:enabled, textarea, [tabindex='0']";
/** Where play goes on, in order of urgency. */
const HOMES = [
  ".prompt .pad :is(button, input)",
  "main .board > svg",
  "main [data-name][aria-pressed='true']",
  "main [data-name]",
];

let byKeyboard = false;
let wanted = "";
/** The focused control and all that holds it, since a removed one forgets its parents. */
let trail: Element[] = [];

const isUsable = (element: Element) =>
  element.isConnected && element.getClientRects().length > 0 && !element.matches(":disabled");

const first = (selector: string, scope: ParentNode = document) =>
  [...scope.querySelectorAll<HTMLElement>(selector)].find(isUsable);

const home = () => HOMES.map((each) => first(each)).find(Boolean);

export const focusHome = () => home()?.focus();

/** Focuses it as soon as it is shown, unless another key comes first. */
function focusWhenShown(selector: string) {
  wanted = selector;
  mend();
}

export const focusFirstAction = () => focusWhenShown(".panel .action > button:enabled");

function mend() {
  if (!byKeyboard) return;
  const awaited = wanted && first(wanted);
  if (awaited) {
    wanted = "";
    return awaited.focus();
  }
  const { activeElement: focused, body } = document;
  if (!trail.length || (focused !== body && isUsable(focused!))) return;
  const holder = trail.find((each) => isUsable(each) && first(CONTROLS, each));
  const inPlay = trail.some((each) => each.matches(".panel, .prompt, .notice, .turn-bar"));
  const inDialog = holder?.closest("dialog");
  ((inPlay && !inDialog && home()) || (holder && first(CONTROLS, holder)))?.focus();
}

export function keepFocus() {
  addEventListener("keydown", () => (byKeyboard = true, wanted = ""), true);
  addEventListener("pointerdown", () => (byKeyboard = false, wanted = ""), true);
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each) => each instanceof Element);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(mend).observe(document.body, changes);
}
