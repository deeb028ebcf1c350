"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function select(explorer, index) {
  const near = new Set([index]);
  for (const path of all("[data-ends]", explorer)) {
    const ends = path.dataset.ends.split(" ");
    const touches = ends.includes(index);
    path.classList.toggle("faded", index !== null && !touches);
    path.classList.toggle("lit", touches);
    if (touches) ends.forEach((end) => near.add(end));
  }
  for (const node of all(".node", explorer)) {
    node.setAttribute("aria-pressed", node.dataset.node === index);
    node.classList.toggle("faded", index !== null && !near.has(node.dataset.node));
  }
  for (const profile of all(".profile", explorer)) profile.hidden = profile.dataset.node !== index;
}
const deselect = () => all(".explorer").forEach((explorer) => select(explorer, null));

for (const node of all(".explorer .node")) {
  const toggle = () =>
    select(node.closest(".explorer"), node.getAttribute("aria-pressed") === "true" ? null : node.dataset.node);
  node.addEventListener("click", toggle);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    toggle();
  });
}
addEventListener("keydown", (event) => event.key === "Escape" && deselect());

function unfold(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}
for (const link of all("a[href^='#']")) link.addEventListener("click", () => unfold(link.hash));
unfold(location.hash);

// Paper cannot unfold anything.
let folded = [];
addEventListener("beforeprint", () => {
  deselect();
  folded = all("details:not([open])");
  folded.forEach((part) => (part.open = true));
});
addEventListener("afterprint", () => folded.forEach((part) => (part.open = false)));

// On a phone a table's rows are stacked, so each cell needs its column's heading.
for (const cell of all("tbody td")) {
  cell.dataset.heading = cell.closest("table").tHead.rows[0].cells[cell.cellIndex].textContent;
}
