// The conversation. It lives in this page alone; each question goes to the server with those before it.
import { notice, request } from "./server.js";

export class Chat {
  turns = [];
  waiting = []; // the first is with the server
  count = 0;

  constructor(element, longestHistory, send) {
    this.root = element.querySelector(".kg-chat");
    this.list = element.querySelector(".kg-turns");
    this.longestHistory = longestHistory;
    this.send = send;
    this.root.addEventListener("click", ({ target }) => {
      if (target.closest("[data-restart]")) this.restart();
    });
    window.kgChat = this;
    this.restart();
  }

  async restart() {
    this.turns = [];
    this.list.replaceChildren();
    const welcome = this.root.querySelector(".kg-welcome");
    try {
      welcome.innerHTML = await (await request("parts/welcome")).text();
    } catch (error) {
      welcome.replaceChildren(notice(error.message));
    }
  }

  ask(text) {
    const question = text.trim();
    if (!question) return;
    const section = this.list.appendChild(document.createElement("section"));
    section.className = "kg-turn";
    section.innerHTML = '<p class="kg-question"></p><div><p class="kg-waiting"></p></div>';
    section.firstChild.textContent = question;
    section.querySelector(".kg-waiting").textContent = this.root.dataset.waiting;
    section.scrollIntoView({ block: "start", behavior: "smooth" });
    const history = this.turns.slice(-this.longestHistory).map((turn) => turn.question);
    const turn = { number: ++this.count, question, history, section };
    this.turns.push(turn);
    // One at a time: every reply arrives as the value of one component.
    if (this.waiting.push(turn) === 1) this.sendNext();
  }

  sendNext() {
    if (!this.waiting.length) return;
    const [{ number, question, history }] = this.waiting;
    this.send({ turn: number, question, history });
  }

  settle() {
    this.waiting.shift()?.section.querySelector(".kg-waiting")?.replaceWith(notice(this.root.dataset.failed));
    this.sendNext();
  }

  show(reply) {
    const turn = this.turns.find(({ number }) => number === reply?.turn);
    if (!turn) return;
    const { section } = turn;
    if (turn.html !== reply.html) {
      section.lastChild.innerHTML = turn.html = reply.html;
      section.querySelector('.kg-cite[data-cite="1"]')?.classList.add("current");
      section.scrollIntoView({ block: "start", behavior: "smooth" });
    }
    const worded = section.querySelector(".kg-worded");
    if (worded) {
      worded.textContent = reply.worded ?? "";
      worded.hidden = !reply.worded;
    }
  }
}
