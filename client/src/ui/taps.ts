/** A double click acts once, on every screen. Inside `data-repeats`, every tap counts. */
import { BOUNCE_MS, isBounce, reachOf, type Tap } from "./bounces.ts";

const CONTROLS = "button, a[href], summary, [role='button'], [role='application']";
const root = document.documentElement;

/** The last tap that acted, if it was on a control. */
let last: Tap & { control: Element } | null = null;
let touch = false;
let repeatable = false;
/** A rule of its own places the cover, since a variable on the root would restyle the whole map. */
let spot: CSSStyleDeclaration;

const repeats = (element: Element) => element.isConnected && !!element.closest("[data-repeats]");

/** Whether the last tap or key was one that people repeat on purpose. */
export const mayRepeat = () => repeatable;

function tapOf({ clientX: x, clientY: y, timeStamp: time, detail: count }: MouseEvent): Tap {
  return { x, y, time, count, touch };
}

function bounces(event: MouseEvent): boolean {
  if (!last || (repeats(last.control) && repeats(event.target as Element))) return false;
  // A mouse confirms a square by clicking it again, so there only the system's count tells.
  if (isOnMap(last.control) && !touch) return event.detail > 1;
  return isBounce(last, tapOf(event));
}

const isOnMap = (control: Element) => !!control.closest("[role='application']");

/** Covers the spot while a bounce may come, so that what appears there is not even pressed. */
function cover() {
  const left = last ? last.time + BOUNCE_MS - performance.now() : 0;
  const covers = left > 0 && !isOnMap(last!.control) && !repeats(last!.control);
  root.toggleAttribute("data-tapped", covers);
  // A control that needs no cover needs one if it goes, so only that is watched frame by frame.
  if (covers) setTimeout(cover, left + 1);
  else if (left > 0) requestAnimationFrame(cover);
}

function click(event: MouseEvent) {
  repeatable = repeats(event.target as Element);
  // A key presses a button with a click that has no count.
  if (!event.detail) return;
  if (bounces(event)) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  const control = (event.target as Element).closest(CONTROLS);
  last = control && { ...tapOf(event), control };
  if (last) {
    const reach = reachOf(last) + 1;
    spot.cssText = `left: ${last.x - reach}px; top: ${last.y - reach}px; padding: ${reach}px`;
  }
  cover();
}

function key(event: KeyboardEvent) {
  last = null;
  cover();
  const target = event.target as Element;
  repeatable = repeats(target) || event.ctrlKey || event.metaKey;
  const isHeld = event.repeat && event.key === "Enter" && !target.matches("textarea");
  if (isHeld && !repeats(target)) event.preventDefault();
}

export function guardTaps() {
  const sheet = document.styleSheets[0];
  const index = sheet.insertRule(
    "[data-tapped] :is(body, dialog)::after {}",
    sheet.cssRules.length,
  );
  spot = (sheet.cssRules[index] as CSSStyleRule).style;
  addEventListener("pointerdown", (event) => touch = event.pointerType !== "mouse", true);
  // Else the bounce would take the focus from a form that the first tap opened.
  addEventListener("mousedown", (event) => bounces(event) && event.preventDefault(), true);
  addEventListener("click", click, true);
  addEventListener("keydown", key, true);
}
