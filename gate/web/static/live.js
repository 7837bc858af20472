// Keeping a page up to date. Rows stay where they are, and no button changes what it decides.

import { updateBoard } from "./board.js";
import { countTicks, hasTyping } from "./keys.js";

const EVERY_MS = 5000;
const MOST_ROWS = 100; // as many as one decision can cover
const CLOCK = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

const byId = (id, page = document) => page.getElementById(id);
const each = (selector, root = document) => [...root.querySelectorAll(selector)];

// As the server wrote them, since `dress` and `countDown` change them afterwards.
const written = new WeakMap(each("[data-live]").map((part) => [part, part.innerHTML]));

function dress() {
  for (const time of each("time")) {
    const local = CLOCK.format(new Date(time.dateTime));
    if ("local" in time.dataset) time.textContent = local;
    else time.title = local;
  }
  countTicks();
  countDown();
}

const deadlines = new WeakMap();

function countDown() {
  for (const span of each("[data-seconds]")) {
    if (!deadlines.has(span)) deadlines.set(span, Date.now() + 1000 * span.dataset.seconds);
    const left = Math.round((deadlines.get(span) - Date.now()) / 1000);
    span.setAttribute("aria-live", "off");
    if (left < 120) span.textContent = left > 0 ? `in ${left} second${left > 1 ? "s" : ""}` : "now";
  }
}

function updateParts(fresh) {
  for (const part of each("[data-live]")) {
    const twin = each("[data-live]", fresh).find((it) => it.dataset.live === part.dataset.live);
    if (twin && twin.innerHTML !== written.get(part)) {
      written.set(part, twin.innerHTML);
      part.replaceChildren(...twin.childNodes);
    }
  }
}

function retire(row, words) {
  row.classList.add("stale");
  each("input", row).forEach((box) => Object.assign(box, { checked: false, disabled: true }));
  const pill = Object.assign(document.createElement("span"), { className: "pill" });
  pill.append(words);
  row.querySelector(".status").replaceChildren(pill);
}

function updateList(list, fresh) {
  const rows = each(".row", list);
  const arrivals = new Map(each(".row", fresh).map((row) => [row.dataset.id, row]));
  if (!rows.length) return arrivals.size && list.replaceChildren(...fresh.childNodes);
  for (const row of rows) {
    const twin = arrivals.get(row.dataset.id);
    arrivals.delete(row.dataset.id);
    if (twin?.dataset.reference === row.dataset.reference) {
      row.classList.remove("stale");
      row.querySelector(".how").replaceWith(twin.querySelector(".how"));
      const box = row.querySelector("input");
      if (box) box.disabled = !twin.querySelector("input");
    } else if (twin) retire(row, "Changed");
    else if ("grows" in list.dataset) retire(row, "No longer waiting");
    // Off a full page of the newest, a row also drops with nothing having happened to it.
    else if (!fresh.ownerDocument.querySelector('[rel="next"]')) retire(row, "Changed");
  }
  const fits = "grows" in list.dataset && rows.length + arrivals.size <= MOST_ROWS;
  if (fits) list.querySelector(".rows").append(...arrivals.values());
  byId("news").hidden = !list.querySelector(".stale") && (fits || !arrivals.size);
  return fits || !arrivals.size;
}

function updateAction(shown, fresh) {
  if (fresh.dataset.version === shown.dataset.version) return;
  // A button that sends something must never turn up under the pointer.
  const staysAsRead = Boolean(fresh.querySelector("button.primary")) || hasTyping();
  byId("changed").hidden = !staysAsRead;
  if (!staysAsRead) shown.replaceWith(fresh);
}

async function refresh() {
  const shown = document.querySelector("[data-source]");
  const address = new URL(shown.dataset.source, location);
  const done = new URLSearchParams(location.search).get("done");
  if (done) address.searchParams.set("done", done);
  const answer = await fetch(address, { redirect: "error" }).catch(() => null);
  const text = answer?.ok && (await answer.text().catch(() => null));
  byId("offline").hidden = Boolean(text);
  if (!text) return;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (shown.id === "action") updateAction(shown, byId("action", fresh));
  else if (shown.id === "board") updateBoard(shown, fresh);
  // The next page starts after the last row that is shown, or those between would be skipped.
  else if (!updateList(shown, byId("list", fresh))) fresh.querySelector(".pager").remove();
  updateParts(fresh);
  dress();
}

let isRefreshing = false;

async function refreshIfSeen() {
  if (document.hidden || isRefreshing || !document.querySelector("[data-source]")) return;
  isRefreshing = true;
  await refresh().finally(() => (isRefreshing = false));
}

document.querySelector(".dismiss")?.addEventListener("click", (event) => {
  event.preventDefault();
  byId("done").remove();
});
document.addEventListener("visibilitychange", refreshIfSeen);
setInterval(refreshIfSeen, EVERY_MS);
setInterval(countDown, 1000);
dress();
