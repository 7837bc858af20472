// Keeping the overview and "Needs attention" up to date. A card never moves or changes what its
// buttons do: one that is out of date is disabled where it stands, and new ones go at the end.

const each = (selector, root) => [...root.querySelectorAll(selector)];
const byKey = (name, root) =>
  new Map(each(`[data-${name}]`, root).map((part) => [part.dataset[name], part]));

// As the server wrote them, since times are put into the reader's zone afterwards.
const written = new WeakMap(each("[data-figure]", document).map((part) => [part, part.innerHTML]));

function updateFigures(fresh) {
  const twins = byKey("figure", fresh);
  for (const [name, part] of byKey("figure", document)) {
    const twin = twins.get(name);
    if (!twin || twin.innerHTML === written.get(part)) continue;
    const focused = part.contains(document.activeElement) && document.activeElement.href;
    written.set(part, twin.innerHTML);
    part.replaceChildren(...twin.childNodes);
    if (focused) each("a", part).find((link) => link.href === focused)?.focus({ preventScroll: true });
  }
}

// Where only some are listed, a card also drops off with nothing having happened to it.
function mayOnlyHaveDroppedOff(card, fresh) {
  return card.dataset.list && fresh.querySelector(`[data-partial="${card.dataset.list}"]`);
}

export function updateBoard(board, fresh) {
  updateFigures(fresh);
  const arrivals = byKey("card", fresh);
  let isInDoubt = false;
  for (const [key, card] of byKey("card", board)) {
    if (arrivals.delete(key)) continue;
    if (mayOnlyHaveDroppedOff(card, fresh)) isInDoubt = true;
    else {
      card.classList.add("outdated");
      each("button", card).forEach((button) => (button.disabled = true));
    }
  }
  if (isInDoubt) return void (document.getElementById("changed").hidden = false);
  if (arrivals.size) board.querySelector("[data-empty]")?.remove();
  board.querySelector("[data-arrivals]").append(...arrivals.values());
}

const filter = document.getElementById("filter");
filter?.addEventListener("input", () => filter.classList.add("changed"));
