// The screen's shortcuts. Each does just what a click on its control would.
document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox]), textarea");
  const key = event.key.toLowerCase();
  let use;
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    // A box that holds text, or belongs to a form in a dialog, has an undo of its own.
    if (isTyping && (event.target.value || event.target.closest(".q-dialog"))) return;
    use = () => document.getElementById(key === "y" || event.shiftKey ? "redo" : "undo").click();
  } else if (key === "/" && !isTyping) {
    use = () => document.getElementById("dice-bar").focus();
  } else {
    // A digit goes to the roll that is wanted, wherever the keyboard was.
    const isFree = !isTyping && !event.target.closest(".q-dialog");
    if (isFree && /^\d$/.test(key)) document.querySelector("input[name=roll]")?.focus();
    return;
  }
  event.preventDefault();
  if (!event.repeat) use();
});
