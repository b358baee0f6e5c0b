// Runs after Swagger UI's own start, which it is appended to.
addEventListener("load", () => {
  const { ui } = window;
  // At a 401, the browser would forget the Basic password of a proxy in front.
  ui.getConfigs().requestInterceptor = (request) => ({ ...request, headers: { ...request.headers, Prefer: "no-401" } });
  // Its own filter looks only at the sections' names, and minds their case.
  ui.fn.opsFilter = (sections, typed) => {
    const words = typed.toLowerCase().split(/\s+/);
    const fits = (section) => (entry) => {
      const text = [section, entry.get("method"), entry.get("path"), entry.getIn(["operation", "summary"])].join(" ");
      return words.every((word) => text.toLowerCase().includes(word));
    };
    return sections
      .map((section, name) => section.update("operations", (all) => all.filter(fits(name))))
      .filter((section) => section.get("operations").size > 0);
  };
  // The token lasts as long as the tab. Swagger UI's own setting would keep it for the next person at a shared computer.
  const place = `swagger-ui ${location.pathname}`;
  let last;
  const keep = () => {
    // Swagger UI forgets every token when it begins to load the document.
    if (ui.specSelectors.loadingStatus() !== "success") {
      last = undefined;
      return;
    }
    const now = ui.authSelectors.authorized();
    const before = last;
    last = now;
    if (!before) ui.authActions.restoreAuthorization({ authorized: JSON.parse(sessionStorage.getItem(place) ?? "{}") });
    else if (now !== before) sessionStorage.setItem(place, JSON.stringify(now));
  };
  // A moment later, when it shows whether the tokens went because another document was chosen.
  ui.getStore().subscribe(() => queueMicrotask(keep));
});
