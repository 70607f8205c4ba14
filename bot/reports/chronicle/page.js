"use strict";
// Without this script the page is still whole: every story in order, under the last picture.
const byId = (id) => document.getElementById(id);
const slider = byId("slider");
const chapters = [...document.querySelectorAll("article")];
const pictures = [...document.querySelectorAll("figure img")];
const caption = document.querySelector("figcaption");
const last = chapters.length - 1;

function show(wanted) {
  const index = Math.min(Math.max(wanted, 0), last);
  const title = chapters[index].querySelector("h2").textContent;
  chapters.forEach((chapter, n) => (chapter.hidden = n !== index));
  slider.value = index;
  slider.setAttribute("aria-valuetext", title);
  byId("now").textContent = title;
  byId("earlier").disabled = index === 0;
  byId("later").disabled = index === last;
  for (const end of ["x1", "x2"]) {
    byId("cursor").setAttribute(end, `${(100 * index) / Math.max(last, 1)}%`);
  }
  showPicture(index);
}

// A long game has no picture of every turn, so the latest one stands in.
function showPicture(index) {
  const shown = pictures.filter((picture) => picture.dataset.chapter <= index).pop() ?? pictures[0];
  if (!shown) return;
  pictures.forEach((picture) => (picture.hidden = picture !== shown));
  caption.textContent = chapters[shown.dataset.chapter].dataset.caption;
  caption.hidden = Number(shown.dataset.chapter) === index;
}

function follow(hash) {
  const index = chapters.findIndex((chapter) => `#${chapter.id}` === hash);
  show(index);
  if (index >= 0) byId("turns").scrollIntoView();
}

const move = (by) => show(slider.valueAsNumber + by);
slider.addEventListener("input", () => move(0));
byId("earlier").addEventListener("click", () => move(-1));
byId("later").addEventListener("click", () => move(1));
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== slider && !event.altKey && !event.metaKey) move(by);
});
addEventListener("hashchange", () => follow(location.hash));
for (const link of document.querySelectorAll(".by-turn a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    follow(link.hash);
  });
}

document.body.classList.add("live");
document.querySelector("nav").hidden = false;
follow(location.hash);
