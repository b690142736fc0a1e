// What every tab shares: the evidence pane, suggested questions, flags and keys.
import "./picture.js";
import { notice, request } from "./server.js";
import { toggleRecording } from "./voice.js";

// Gradio turns off the scrolling of a Space's frame and stretches it, which would carry the question box out of sight.
if (window.parent !== window) {
  document.documentElement.style.overflow = "hidden";
  Object.assign(document.body.style, { height: "100dvh", overflow: "auto", display: "block" });
}

function closePanes() {
  for (const pane of document.querySelectorAll(".kg-pane.open")) pane.classList.remove("open");
}

// `from` is any element of the card whose pane is meant. `load` gives the evidence as HTML.
async function showEvidence(from, load) {
  const pane = from.closest(".kg-scope")?.querySelector(".kg-pane");
  if (!pane) return;
  const body = pane.querySelector(".kg-pane-body");
  const ticket = (pane.ticket = {});
  closePanes();
  pane.classList.add("open", "loading");
  const result = await load().catch((error) => error);
  // A slow reply must not put its passage under a citation that was chosen after it.
  if (pane.ticket !== ticket) return;
  if (result instanceof Error) body.replaceChildren(notice(result.message));
  else body.innerHTML = result;
  pane.classList.remove("loading");
  body.scrollTop = 0;
  const { top } = pane.getBoundingClientRect();
  if (top < 0 || top > innerHeight * 0.6) pane.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

function markCitation(from, number) {
  for (const button of from.closest(".kg-scope")?.querySelectorAll("[data-cite]") ?? []) {
    button.classList.toggle("current", button.dataset.cite === number);
  }
}

const fetched = (address) => async () => (await request(address)).text();
const sourceOf = (from, number) => from.closest(".kg-scope").querySelector(`.kg-source[data-cite="${number}"]`);

function showCitation(button) {
  const source = sourceOf(button, button.dataset.cite);
  const { address } = source.dataset;
  markCitation(button, button.dataset.cite);
  const flag = button.closest(".kg-scope").querySelector(".kg-flag");
  if (flag && address) flag.citation.value = button.dataset.cite;
  showEvidence(button, address ? fetched(address) : async () => source.querySelector("template").innerHTML);
}

function showFacts(from, ids) {
  markCitation(from, null);
  showEvidence(from, fetched(`parts/evidence?${new URLSearchParams(ids.map((id) => ["fact", id]))}`));
}

async function flag(form) {
  const query = new URL(sourceOf(form, form.citation.value).dataset.address, document.baseURI).searchParams;
  const place = { source: query.get("source"), start: query.get("start") };
  const body = JSON.stringify({ facts: query.getAll("fact"), ...place, note: form.note.value });
  form.querySelector(".kg-notice")?.remove();
  try {
    await request("parts/flag", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    form.reset();
    form.append(notice(form.dataset.sent, false));
  } catch (error) {
    form.append(notice(error.message));
  }
}

// On a narrow screen Gradio moves the last tabs into a menu, where they have only their names.
const TABS = '#kg-tabs > .tab-wrapper :is([role="tab"], .overflow-dropdown button)';
const openTab = (name) => [...document.querySelectorAll(TABS)].find((tab) => tab.textContent.trim() === name).click();

// All tabs share the page's scroll position.
function showStartOfTab() {
  const turn = document.querySelector(".kg-turn:last-child");
  (turn?.offsetParent ? turn : document.querySelector(".kg-header")).scrollIntoView({ block: turn?.offsetParent ? "start" : "end" });
}

// A picture that fails says nothing of why; the same request as a fetch does.
async function explainPicture(image) {
  const problem = await request(image.src).then(() => null, (error) => error);
  if (problem) image.closest(".kg-page").replaceWith(notice(problem.message));
}

const CLICKS = {
  "[data-cite]": showCitation,
  "[data-facts]": (button) => showFacts(button, button.dataset.facts.split(" ")),
  [TABS]: () => requestAnimationFrame(showStartOfTab),
  "[data-tab]": (button) => openTab(button.dataset.tab),
  "[data-against]": (button) => button.parentElement.querySelector(".kg-text .against")?.scrollIntoView({ behavior: "smooth" }),
  "[data-close]": closePanes,
  "[data-microphone]": toggleRecording,
  "[data-ask]": (button) => {
    const turn = button.closest(".kg-turn");
    if (!turn) document.querySelector('[role="tab"][data-tab-id="chat"]').click();
    window.kgChat.ask(button.dataset.ask, turn?.questions);
  },
  "[data-language]": (link) => {
    document.cookie = `kgqa_language=${link.dataset.language}; path=/; max-age=31536000; samesite=lax`;
  },
};

document.addEventListener("click", (event) => {
  if (!event.target.closest(".kg-pane, kg-picture")) closePanes();
  for (const [selector, act] of Object.entries(CLICKS)) {
    const element = event.target.closest(selector);
    if (element) return void act(element);
  }
});

document.addEventListener("kg-facts", (event) => showFacts(event.target, event.detail));

document.addEventListener("error", ({ target }) => target.matches?.(".kg-page img") && explainPicture(target), true);

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".kg-flag")) return;
  event.preventDefault();
  flag(event.target);
});

// A visible button of class kg-key-x is pressed by the key x.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") return closePanes();
  const typing = event.target.closest("textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = document.getElementsByClassName(`kg-key-${event.key.toLowerCase()}`);
  const button = [...buttons].find((candidate) => candidate.offsetParent);
  if (button) {
    event.preventDefault();
    button.click();
  }
});
