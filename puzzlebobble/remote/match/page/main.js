import { Controls } from "./controls.js";
import { Painter } from "./draw.js";
import { Feel } from "./feel.js";
import { Link } from "./link.js";
import { paintMarbles } from "./marbles.js";
import { Match } from "./match.js";
import { Round } from "./round.js";
import { plates, status } from "./words.js";

const find = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

const feel = new Feel();
export const match = new Match((what, about) => {
  if (Number(about.board) === (match.board ?? 0)) feel.play(what, about);
});
let link = null;
let shown = "";

function enter(role) {
  sessionStorage.role = role;
  localStorage.name = find("name").value;
  find("door").hidden = true;
  link = new Link({ role, name: find("name").value, code: find("code").value }, (type, value) => {
    if (type === "end_session") leave("The host has ended the game.");
    else if (value.detail === "resumed elsewhere") leave("Your game goes on in another tab.");
    else if (type === "request_rejected" && !link.connected) leave(`Not let in: ${value.detail ?? value.reason}.`);
    else match.hear(type, value);
  });
}

function leave(why) {
  link.close();
  link = null;
  sessionStorage.clear();
  match.seats.clear();
  find("refusal").textContent = why;
  find("door").hidden = find("code").hidden = false;
}

function write() {
  const words = { ...(link && status(match, link.connected)), plates: plates(match) };
  if (JSON.stringify(words) === shown) return;
  shown = JSON.stringify(words);
  Object.assign(find("status"), { textContent: words.text, hidden: !words.text });
  Object.assign(find("start"), { textContent: words.button, hidden: !words.button });
  find("seats").replaceChildren(...words.plates.map(({ own, name, line, alarm }) => {
    const plate = make("div", { className: own ? "own" : "" });
    plate.append(make("b", { textContent: name }), make("span", { textContent: line, className: alarm ? "alarm" : "" }));
    return plate;
  }));
}

find("name").value = localStorage.name ?? "";
find("code").value = new URLSearchParams(location.search).get("code") ?? "";
find("code").hidden = Boolean(find("code").value);
find("door").onsubmit = (event) => {
  event.preventDefault();
  feel.start();
  enter(event.submitter?.value ?? "player");
};
find("start").onclick = () => {
  if (match.plays) return link.send("submit_move", { move: "fire" });
  link.joining.role = sessionStorage.role = "player";
  link.send("join_game", { ...link.joining, protocol: 1 });
};
find("mute").onclick = () => find("mute").setAttribute("aria-pressed", (feel.muted = !feel.muted));
addEventListener("pointerup", () => link && feel.start());
if (sessionStorage.resume) enter(sessionStorage.role);

const look = await (await fetch("look.json")).json();
const painter = new Painter(find("table"), look.themes, await paintMarbles(look.colours));
const controls = new Controls(find("table"), {
  locate: (x, y) => painter.locate(match, x, y),
  angle: () => Number(match.seats.get(match.seat)?.angle ?? 0),
  move: (move) => match.seat && link?.send("submit_move", move),
});

const round = new Round(find("round"), find("timer"), (location) => link?.send("submit_move", { move: "click", location }));

requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame);
  controls.tick(now);
  painter.draw(match, now);
  round.show(link && match.session?.bonus);
  write();
});
