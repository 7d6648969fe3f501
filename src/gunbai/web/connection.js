// Locks the page while the server is away, since what is typed then would never be saved.
addEventListener("DOMContentLoaded", () => {
  const PATIENCE_MS = 5000;
  const notice = document.getElementById("popup"); // NiceGUI's "Connection lost"
  let focused = null;
  let unanswered = null;

  function answered() {
    clearTimeout(unanswered);
    unanswered = null;
  }

  new MutationObserver(() => {
    const away = notice.ariaHidden === "false";
    if (away) focused ??= document.activeElement;
    for (const part of document.body.children) part.inert = away && part !== notice;
    if (away) return;
    answered();
    focused?.focus();
    focused = null;
  }).observe(notice, { attributeFilter: ["aria-hidden"] });

  // A server that hangs, or a network that drops, closes no socket, and NiceGUI takes half a minute to notice.
  function check() {
    if (unanswered !== null) return;
    unanswered = setTimeout(() => (notice.ariaHidden = "false"), PATIENCE_MS);
    window.socket.emit("alive", () => (notice.ariaHidden = "true"));
  }
  addEventListener("input", check);
  addEventListener("click", (event) => event.target.closest(".dock") && check(), true);
});
