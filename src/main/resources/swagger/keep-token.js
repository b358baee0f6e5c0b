// Runs after Swagger UI's own start, which it is appended to.
addEventListener("load", () => {
  const { ui } = window;
  // At a 401, the browser would forget the Basic password of a proxy in front.
  ui.getConfigs().requestInterceptor = (request) => ({ ...request, headers: { ...request.headers, Prefer: "no-401" } });
  const place = `swagger-ui ${location.pathname}`;
  let last;
  ui.getStore().subscribe(() => {
    // Swagger UI forgets every token when it begins to load the document.
    if (ui.specSelectors.loadingStatus() !== "success") return;
    const now = ui.authSelectors.authorized();
    const before = last;
    last = now;
    if (!before) ui.authActions.restoreAuthorization({ authorized: JSON.parse(sessionStorage.getItem(place) ?? "{}") });
    else if (now !== before) sessionStorage.setItem(place, JSON.stringify(now));
  });
});
