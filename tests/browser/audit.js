// Runs axe, with none of the work whose results the tests would throw away.
(() => {
  window.seriousRules = axe._audit.rules
    .filter(({ enabled, impact }) => enabled && ["serious", "critical"].includes(impact))
    .filter(({ tags }) => !tags.includes("experimental"))
    .map(({ id }) => id);

  /** Each rule that is broken, with the first elements that break it. */
  window.audit = async (parts, runOnly) => {
    // Axe knows a modal dialog by the backdrop beside its corner. If the dialog fills the screen,
    // it maps every element of the page instead.
    const dialogs = [...document.querySelectorAll("dialog[open]")];
    for (const { style } of dialogs) style.translate = "12px 12px";
    const options = { resultTypes: ["violations"], selectors: false, preload: false, runOnly };
    const { violations } = await axe.run(parts, options);
    for (const { style } of dialogs) style.translate = "";
    const start = ({ html }) => html.slice(0, 120);
    return violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map(start)]);
  };
})();
