// The conversation. It lives in this page alone; each question goes to the server with those before it.
import { notice, request } from "./server.js";

async function* jsonLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let held = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (held + piece.value).split("\n");
    held = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

export class Chat {
  questions = [];

  constructor(root) {
    this.root = root;
    this.list = root.querySelector(".kg-turns");
    this.blank = root.querySelector("template").content.firstElementChild;
    root.querySelector(".kg-restart").addEventListener("click", () => this.restart());
    this.welcome();
  }

  restart() {
    this.questions = [];
    this.list.replaceChildren();
    this.welcome();
  }

  async welcome() {
    if (this.questions.length) return;
    const welcome = this.root.querySelector(".kg-welcome");
    try {
      welcome.innerHTML = await (await request("parts/welcome")).text();
    } catch (error) {
      welcome.replaceChildren(notice(error.message));
    }
  }

  // `earlier` lets a suggestion, such as "Show all", follow its own answer even if others have come since.
  async ask(text, earlier = this.questions) {
    const question = text.trim();
    if (!question) return;
    const turn = this.list.appendChild(this.blank.cloneNode(true));
    const reveal = () => turn.scrollIntoView({ block: "start", behavior: "smooth" });
    turn.querySelector(".kg-question").textContent = question;
    reveal();
    const body = JSON.stringify({ question, history: earlier.slice(-this.root.dataset.longestHistory) });
    this.questions = turn.questions = [...earlier, question];
    try {
      const response = await request("parts/ask", { method: "POST", headers: { "Content-Type": "application/json" }, body });
      for await (const { html, sentence } of jsonLines(response)) {
        if (html) {
          turn.querySelector(".kg-waiting").outerHTML = html;
          turn.querySelector('.kg-cite[data-cite="1"]')?.classList.add("current");
          if (turn === this.list.lastChild) reveal();
        } else {
          turn.querySelector(".kg-worded").append(sentence);
        }
      }
    } catch (error) {
      turn.querySelector(".kg-waiting")?.replaceWith(notice(`${this.root.dataset.failed} (${error.message})`));
    }
  }
}
