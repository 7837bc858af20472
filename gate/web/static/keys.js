// The keyboard, and ticking. No key here decides anything: at most it moves to a button.

export const all = (selector) => [...document.querySelectorAll(selector)];
export const one = (selector) => document.querySelector(selector);
export const boxes = () => all('input[type="checkbox"][name^="action"]:enabled');

function step(by) {
  const links = all(".row:not(.stale) .what, [data-item] a");
  const here = document.activeElement.closest(".row, article");
  const onward = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const ahead = links.filter(
    (link) => !here || (!here.contains(link) && here.compareDocumentPosition(link) & onward),
  );
  (here && by < 0 ? ahead.at(-1) : ahead[0])?.focus();
}

function tick() {
  document.activeElement.closest(".row, article")?.querySelector('[name^="action"]')?.click();
}

const help = () => one("#shortcuts").showModal();
const KEYS = { j: () => step(1), k: () => step(-1), x: tick, "?": help };

function commandFor(key) {
  const withKey = (name) => all(`[data-${name}-key]`).find((it) => it.dataset[`${name}Key`] === key);
  const target = withKey("focus") ?? (key === "r" ? one("#reason") : null);
  if (target) return () => target.focus();
  // Leaving would lose what was typed.
  if (withKey("go") && !hasTyping()) return () => withKey("go").click();
  return KEYS[key];
}

export const hasTyping = () =>
  all("main textarea, main input:not([type=checkbox], [type=radio])").some(
    (field) => field.value !== field.defaultValue || (field.name === "reason" && field.value),
  );

const useShortcuts = one("#use-shortcuts");
useShortcuts.checked = localStorage.getItem("outbox-shortcuts") !== "off";
useShortcuts.addEventListener("change", () =>
  localStorage.setItem("outbox-shortcuts", useShortcuts.checked ? "on" : "off"),
);
one("#show-shortcuts").hidden = false;
one("#show-shortcuts").addEventListener("click", help);

document.addEventListener("keydown", (event) => {
  // An Enter that is still held down must not press what has just come under it.
  if (event.repeat && event.key === "Enter" && event.target.matches("button")) {
    return event.preventDefault();
  }
  const isTyping = event.target.matches("textarea, select, input:not([type=checkbox])");
  if (isTyping && event.key === "Escape") return event.target.blur();
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const command = useShortcuts.checked && !one("dialog[open]") && commandFor(event.key);
  if (command) {
    event.preventDefault();
    command();
  }
});

// The second half of a double click can land on the next page, where Approve may be. The
// stylesheet guards a page's first moment, before this has loaded.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});

// A second press while the answer is on its way would be refused, and hide that the first worked.
const ANSWER_MS = 10_000;
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if ((event.submitter?.formMethod || event.target.method) !== "post") return;
  if (event.timeStamp - sentAt < ANSWER_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});
addEventListener("pageshow", () => (sentAt = -Infinity));

// Assigning loads the page again, so it takes along the reason that is being typed.
document.addEventListener("submit", ({ target }) => {
  const draft = target.elements.namedItem("draft");
  if (draft) draft.value = one("#reason")?.value ?? "";
});

export function countTicks() {
  const ticked = boxes().filter((box) => box.checked).length;
  const [sum, every] = [one("#ticked"), one("#tick-all")];
  if (sum) sum.textContent = `${ticked} ticked`;
  if (every) {
    every.parentElement.hidden = !boxes().length;
    every.checked = ticked > 0 && ticked === boxes().length;
    every.indeterminate = ticked > 0 && !every.checked;
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "tick-all") boxes().forEach((box) => (box.checked = target.checked));
  countTicks();
});
addEventListener("pageshow", countTicks);
countTicks();
