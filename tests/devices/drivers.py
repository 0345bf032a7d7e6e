"""Firefox and WebKit, driven by Selenium."""

import os
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

TOOLS = Path(__file__).parents[2] / "build" / "devices"
PATIENCE_SECONDS = 120
WATCH = """
window.problems = [];
addEventListener("error", (event) => problems.push(event.message));
addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
console.error = (...words) => problems.push(words.join(" "));
const plain = fetch;
window.unread = 0;
window.polls = 0;
window.fetch = (url, options) => {
    unread++;
    polls += String(url).includes("api/updates");
    return plain(url, options).finally(() => unread--);
};"""
UNCOVERED_CENTRE = """
const [selector, text] = arguments;
for (const each of document.querySelectorAll(selector)) {
    if (!each.textContent.includes(text)) continue;
    // On a phone the board stays over the top half of the screen, and the tabs over its foot.
    for (const [block, margin] of [["center", 0], ["end", 70], ["end", 220]]) {
        each.style.scrollMarginBottom = `${margin}px`;
        each.scrollIntoView({ block, inline: "nearest" });
        const { x, y, width, height } = each.getBoundingClientRect();
        const centre = [x + width / 2, y + height / 2];
        if (each.contains(document.elementFromPoint(...centre))) return centre;
    }
}"""
DIALOG_OUT_OF_SIGHT = """
const front = [...document.querySelectorAll("dialog[open]")].at(-1);
const { top, bottom, height } = front?.getBoundingClientRect() ?? {};
return top < 0 || bottom > innerHeight || height < 44;"""
SETTLE = """
const frame = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go, 20)));
(async () => {
    for (let quiet = 0; quiet < 4; quiet = unread ? 0 : quiet + 1) await frame();
    const ending = (each) => each.effect.getComputedTiming().endTime < Infinity;
    document.getAnimations().filter(ending).forEach((each) => each.finish());
})().then(arguments[0]);"""
# With its usual buttons and fields, MiniBrowser's window is never narrower than 447 px.
NARROW_CONTROLS = "* { min-width: 0; margin: 0; padding: 0; font-size: 6px; }"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = "/usr/bin/firefox-esr", True
    options.add_argument("-headless")
    service = webdriver.FirefoxService(str(TOOLS / "gecko" / "bin" / "geckodriver"))
    return webdriver.Firefox(options, service)


def webkit():
    (styles := TOOLS / "config" / "gtk-3.0").mkdir(parents=True, exist_ok=True)
    (styles / "gtk.css").write_text(NARROW_CONTROLS)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"XDG_CONFIG_HOME": str(styles.parent)}
    service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=environment)
    return webdriver.WebKitGTK(options, service)


class Browser:
    def __init__(self, name, driver):
        self.name, self.driver, self.faults = name, driver, []
        driver.set_script_timeout(PATIENCE_SECONDS)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, look):
        try:
            return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.2).until(lambda _: look())
        except TimeoutException:
            self.driver.save_screenshot(str(TOOLS / f"{self.name}-stuck.png"))
            raise

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def open(self, link, size):
        self.driver.get("about:blank")
        self.resize(**size)
        self.driver.get(link)
        self.until(lambda: self.all("main"))
        self.run(WATCH)

    def resize(self, width, height):
        """Firefox's window cannot be as narrow as a phone, but its page can."""
        if self.name == "firefox":
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle,
                viewport={"width": width, "height": height},
            )
        else:
            self.driver.set_window_size(
                width, height + self.run("return outerHeight - innerHeight")
            )
        self.until(lambda: self.run("return innerWidth") == width)

    def settle(self):
        self.driver.execute_async_script(SETTLE)

    def look(self, *place):
        self.until(lambda: self.run("return document.querySelector('main').children.length"))
        self.settle()
        name = "-".join([self.name, str(self.run("return innerWidth")), *place])
        self.driver.save_screenshot(str(TOOLS / "screenshots" / f"{name}.png"))
        self.faults += [f"{name}: {each}" for each in self.run("return problems.splice(0)")]
        if self.run("return document.documentElement.scrollWidth > innerWidth"):
            self.faults.append(f"{name}: it scrolls sideways")
        if self.run(DIALOG_OUT_OF_SIGHT):
            self.faults.append(f"{name}: its dialog is out of sight")

    def click(self, selector, text=""):
        """With the pointer, since the drivers misjudge what is fixed or part of an SVG."""
        self.click_at(self.until(lambda: self.run(UNCOVERED_CENTRE, selector, text)))

    def click_at(self, point):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*map(round, point)).click()
        actions.perform()
        self.settle()

    def click_square(self, x, y):
        centre = f"new DOMPoint({x + 0.5}, {y + 0.5})"
        world = "document.querySelector('.world').getScreenCTM()"
        self.click_at(
            self.run(f"const at = {centre}.matrixTransform({world}); return [at.x, at.y]")
        )

    def click_piece(self, name):
        [piece] = self.all(f'[data-name="{name}"]')
        self.click_square(*map(int, piece.get_dom_attribute("data-at").split(",")))

    def shows(self, text):
        self.until(lambda: text in self.run("return document.body.textContent"))
