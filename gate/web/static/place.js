// Coming back to a page as it was left. What is remembered belongs to an action's id and
// revision, never to a position, since rows come and go meanwhile.

import { all, boxes, countTicks, one } from "./keys.js";

const PREFIX = "outbox-place ";
const list = one("#list");
const draft = one("[data-draft]");

// A page that answered a form can't be fetched again, so history gets an address that can.
if (document.body.dataset.address) history.replaceState(null, "", document.body.dataset.address);

const key = PREFIX + (list?.dataset.source ?? location.pathname + location.search);
const markOf = (box) => `${box.value} ${box.dataset.why ?? ""}`;
const recall = (name = key) => JSON.parse(sessionStorage.getItem(name));
const remember = (more, name = key) =>
  sessionStorage.setItem(name, JSON.stringify({ ...recall(name), ...more }));

function rememberTicks() {
  const ticks = boxes().filter((box) => box.checked);
  remember({ ticks: ticks.map(markOf) });
}

function restoreTicks(ticks) {
  const done = new URLSearchParams(location.search).get("done")?.split(".") ?? [];
  for (const box of boxes()) {
    box.checked = ticks.includes(markOf(box)) && !done.includes(box.value.split("@")[0]);
  }
}

// The row that was opened comes first, then those that would take its place.
function rememberRow(row) {
  const rows = all(".row");
  const [earlier, later] = [rows.slice(0, rows.indexOf(row)), rows.slice(rows.indexOf(row))];
  const ids = [...later, ...earlier.reverse()].map((it) => it.dataset.id);
  remember({ place: { ids, top: row.getBoundingClientRect().top } });
}

function restoreRow({ ids, top }) {
  const rows = new Map(all(".row").map((row) => [row.dataset.id, row]));
  const row = rows.get(ids.find((id) => rows.has(id)));
  remember({ place: null });
  if (!row) return;
  scrollBy(0, row.getBoundingClientRect().top - top);
  row.querySelector(".what")?.focus({ preventScroll: true });
}

const draftFields = () => [...draft.elements].filter((it) => it.matches(":not(button, [type=hidden])[name]"));
const partOf = (field) => (field.type === "checkbox" ? "checked" : "value");

function rememberDraft({ target }) {
  const fields = { ...history.state?.[draft.dataset.draft], [target.name]: target[partOf(target)] };
  history.replaceState({ [draft.dataset.draft]: fields }, "");
}

function restoreDraft() {
  const fields = history.state?.[draft.dataset.draft] ?? {};
  for (const field of draftFields().filter((it) => Object.hasOwn(fields, it.name))) {
    field[partOf(field)] = fields[field.name];
    field.closest("details")?.setAttribute("open", "");
  }
}

function restore() {
  const { ticks, place } = recall() ?? {};
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (ticks && (list || (isReturn && !document.body.dataset.address))) restoreTicks(ticks);
  if (place) restoreRow(place);
  if (draft) restoreDraft();
  if (boxes().length) rememberTicks();
  countTicks();
}

document.addEventListener("change", () => (list || boxes().length) && rememberTicks());
// The edit form has typed text too, which stays with this entry of the history.
draft?.addEventListener("change", rememberDraft);
draft?.addEventListener("submit", () => draftFields().forEach((target) => rememberDraft({ target })));
list?.addEventListener("click", ({ target }) => {
  if (target.closest(".row a")) rememberRow(target.closest(".row"));
});
list?.addEventListener("submit", () => {
  const row = one(".row:has(:checked)");
  if (row) rememberRow(row);
});
// A decision uses up the list's ticks, or one that was left out of it would be ticked still.
one("#together")?.addEventListener("submit", () => {
  for (const name of Object.keys(sessionStorage)) {
    if (name.startsWith(PREFIX) && name !== key) remember({ ticks: [] }, name);
  }
});
addEventListener("pagehide", () => list && rememberTicks());
if (recall()?.place) history.scrollRestoration = "manual";
restore();
