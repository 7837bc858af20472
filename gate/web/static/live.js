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
      const focused = part.contains(document.activeElement) && document.activeElement.href;
      written.set(part, twin.innerHTML);
      part.replaceChildren(...twin.childNodes);
      each("a", part).find((link) => link.href === focused)?.focus({ preventScroll: true });
    }
  }
}

function label(row, words, tone = "") {
  const pill = Object.assign(document.createElement("span"), { className: `pill ${tone}` });
  pill.append(words);
  row.querySelector(".status").replaceChildren(pill);
}

function allowTick(row, isAllowed) {
  for (const box of each("input", row)) {
    box.disabled = !isAllowed;
    box.checked &&= isAllowed;
  }
}

function retire(row, words, tone) {
  row.classList.add("stale");
  allowTick(row, false);
  label(row, words, tone);
}

// A row can drop off the page with nothing having happened to it, so only the database can say.
async function statesOfAbsent(list, fresh) {
  const present = new Set(each(".row", fresh).map((row) => row.dataset.id));
  const ids = each(".row", list).map((row) => row.dataset.id).filter((id) => !present.has(id));
  if (!ids.length) return {};
  return JSON.parse(await read(`${document.body.dataset.rowStates}?ids=${ids.join(".")}`));
}

function updateAbsent(row, now, isQueue) {
  if (!now) return retire(row, "Gone");
  const hasLeft = isQueue || row.matches(".stale") || !row.querySelector(`.pill.${now.state}`);
  if (hasLeft && !now.isUndecided) {
    // One action's end says nothing of the rest of its case.
    return "case" in row.dataset ? retire(row, "Changed") : retire(row, now.words, now.state);
  }
  if (now.reference !== row.dataset.reference) return retire(row, "Changed");
  if (!isQueue || row.matches(".stale")) label(row, now.words, now.state);
  row.classList.remove("stale");
  allowTick(row, now.isOpen);
}

// A case's row goes by its first action. Once that has left, the rest of the case takes its place.
function passOn(row, arrivals, rows) {
  const heir = [...arrivals.values()].find((it) => it.dataset.group === row.dataset.group);
  if (!heir || rows.some((it) => it.dataset.id === heir.dataset.id)) return false;
  const hadFocus = row.contains(document.activeElement);
  arrivals.delete(heir.dataset.id);
  row.replaceWith(heir);
  if (hadFocus) heir.querySelector("a").focus({ preventScroll: true });
  return true;
}

function updateList(list, fresh, states) {
  const rows = each(".row", list);
  const arrivals = new Map(each(".row", fresh).map((row) => [row.dataset.id, row]));
  if (!rows.length) return arrivals.size && list.replaceChildren(...fresh.childNodes);
  for (const row of rows) {
    const twin = arrivals.get(row.dataset.id);
    arrivals.delete(row.dataset.id);
    if (!twin && "case" in row.dataset && passOn(row, arrivals, rows)) continue;
    if (twin?.dataset.reference === row.dataset.reference) {
      row.classList.remove("stale");
      row.querySelector(".how").replaceWith(twin.querySelector(".how"));
      allowTick(row, Boolean(twin.querySelector("input")));
    } else if (twin) retire(row, "Changed");
    else updateAbsent(row, states[row.dataset.id], "grows" in list.dataset);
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

async function read(address) {
  const answer = await fetch(address, { redirect: "error" }).catch(() => null);
  return answer?.ok ? answer.text().catch(() => null) : null;
}

async function refresh() {
  const shown = document.querySelector("[data-source]");
  const address = new URL(shown.dataset.source, location);
  const done = new URLSearchParams(location.search).get("done");
  if (done) address.searchParams.set("done", done);
  const text = await read(address);
  const fresh = text && new DOMParser().parseFromString(text, "text/html");
  const states = fresh && (shown.id === "list" ? await statesOfAbsent(shown, fresh) : {});
  byId("offline").hidden = Boolean(states);
  if (!states) return;
  if (shown.id === "action") updateAction(shown, byId("action", fresh));
  else if (shown.id === "board") updateBoard(shown, fresh);
  // The next page starts after the last row that is shown, or those between would be skipped.
  if (shown.id === "list" && !updateList(shown, byId("list", fresh), states)) {
    fresh.querySelector(".pager").remove();
  }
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
