// The link to the program: frames come in, and answers go out.

import { byId } from "./dom.js";

const SILENCE = 25_000; // the program's pulse comes more than twice in this time
const RETRY = 1500;
const SETTLING = 350; // the second half of a double tap comes sooner than this

let listener; // takes each outcome: a frame, and anything that there is to say with it
let shown = { token: -1 };
let source;
let watchdog;
let settled;
let answering = false;
let ended = false;

function report(trouble) {
  byId("link").textContent = trouble;
  document.body.classList.toggle("adrift", trouble !== "");
}

// take passes an outcome on. Replies and the stream race each other, so an older frame is dropped.
function take(outcome) {
  if (outcome.frame.token >= shown.token) {
    if (shown.prompt && outcome.frame.prompt.serial !== shown.prompt.serial) settle();
    shown = outcome.frame;
  }
  listener({ ...outcome, frame: shown });
}

// settle ignores answers for a moment, as a tap that comes so soon was meant for what was there before.
export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settled);
  settled = setTimeout(() => document.body.classList.remove("settling"), SETTLING);
}

function hangUp() {
  source?.close();
  clearTimeout(watchdog);
}

function reconnectIn(time) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, time);
}

// connect follows the game afresh. A page that is out of sight holds no connection.
function connect() {
  hangUp();
  if (document.hidden || ended) return;
  source = new EventSource("frames");
  reconnectIn(SILENCE);
  source.addEventListener("pulse", () => reconnectIn(SILENCE));
  source.addEventListener("frame", (event) => {
    reconnectIn(SILENCE);
    report("");
    take({ frame: JSON.parse(event.data) });
  });
  source.addEventListener("end", () => {
    ended = true;
    hangUp();
    report("The program has stopped sharing. Every step is saved.");
  });
  source.addEventListener("error", () => {
    const refused = source.readyState === EventSource.CLOSED;
    hangUp();
    report(refused ? "Turned away: too many pages are open, or the address is an old one." : "Reconnecting…");
    reconnectIn(RETRY);
  });
}

export function follow(takeOutcome) {
  listener = takeOutcome;
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}

// ask sends a request, and gives its reply, or null if none came. Nothing is ever sent twice.
export async function ask(path, request) {
  try {
    const response = await fetch(path, {
      method: "POST",
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(SILENCE),
    });
    if (response.ok) return await response.json();
    listener({ frame: shown, refusal: await response.text() });
  } catch {
    if (!ended) report("Reconnecting…");
    connect();
  }
  return null;
}

// send asks for a change to what the page shows now, and shows the outcome.
export async function send(path, request) {
  const outcome = await ask(path, { token: shown.token, ...request });
  if (outcome) take(outcome);
  return outcome;
}

// answer answers the question on the page, unless an answer is on its way or has only just come back.
export async function answer(request) {
  if (answering || document.body.classList.contains("settling")) return null;
  answering = true;
  document.body.classList.add("answering");
  const outcome = await send("answer", request);
  if (request.do === "act") settle(); // the same button may now do something else
  answering = false;
  document.body.classList.remove("answering");
  return outcome;
}
