// @ts-check
"use strict";

const PLAY_INTERVAL_MS = 600;

/** @type {(tag: string, className: string, text?: string) => HTMLElement} */
const make = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const all = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * Draws rows of letters, with `/` between the rows and `.` for a gap.
 * @type {(picture: HTMLElement, frame: string) => void}
 */
const draw = (picture, frame) => {
  picture.style.setProperty("--columns", String(frame.indexOf("/")));
  picture.replaceChildren(
    ...[...frame.replaceAll("/", "")].map((letter) => {
      const cell = make("span", "", letter === "." ? "" : letter);
      cell.dataset.cell = letter;
      return cell;
    }),
  );
};

/** @type {(figure: HTMLElement) => { length: number, show: (step: number) => void }} */
const track = (figure) => {
  const { frames = "", moves = "", ending = "" } = figure.dataset;
  const pictures = frames.split(" ");
  const names = moves.split(" ").filter(Boolean).map((name) => make("span", "", name));
  const picture = make("div", "picture");
  const list = make("p", "moves", names.length ? "" : "no moves");
  const status = make("p", "status");
  list.append(...names);
  figure.append(picture, list, status);
  return {
    length: names.length,
    show(step) {
      const played = Math.min(step, names.length);
      draw(picture, pictures[played]);
      names.forEach((name, index) => name.setAttribute("aria-current", String(index + 1 === played)));
      status.textContent = played === names.length ? ending : "";
    },
  };
};

/** @type {(replay: HTMLElement) => void} */
const setUp = (replay) => {
  for (const target of all(replay, ".target")) {
    draw(target.appendChild(make("div", "picture")), target.dataset.picture ?? "");
  }
  const tracks = all(replay, ".track").map(track);
  const last = Math.max(...tracks.map(({ length }) => length));
  replay.append(/** @type {HTMLTemplateElement} */ (all(document, "#controls")[0]).content.cloneNode(true));
  let step = 0;
  let timer = 0;

  /** @type {(wanted: number, playing?: boolean) => void} */
  const go = (wanted, playing = false) => {
    step = Math.max(0, Math.min(wanted, last));
    clearTimeout(timer);
    timer = playing && step < last ? setTimeout(() => go(step + 1, true), PLAY_INTERVAL_MS) : 0;
    tracks.forEach(({ show }) => show(step));
    all(replay, "output")[0].textContent = `Move ${step} of ${last}`;
    all(replay, "[data-key=' ']")[0].textContent = timer ? "Pause" : "Play";
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    Home: () => go(0),
    ArrowLeft: () => go(step - 1),
    " ": () => (timer ? go(step) : go(step === last ? 0 : step + 1, true)),
    ArrowRight: () => go(step + 1),
    End: () => go(last),
  };
  for (const button of all(replay, "button")) {
    button.addEventListener("click", actions[button.dataset.key ?? ""]);
  }
  replay.addEventListener("keydown", (event) => {
    // Space on a button presses that button, and Alt with an arrow is the browser's.
    const isOurs = !event.altKey && (event.key !== " " || event.target === replay);
    if (isOurs && event.key in actions) {
      event.preventDefault();
      actions[event.key]();
    }
  });
  go(0);
};

// A class can fail thousands of tests, so a replay is drawn only when it is first opened.
for (const section of all(document, "section")) {
  all(section, ".failure").forEach((failure, index) => {
    const drawReplay = () => all(failure, ".replay").forEach(setUp);
    if (index === 0) {
      failure.toggleAttribute("open");
      drawReplay();
    } else {
      failure.addEventListener("toggle", drawReplay, { once: true });
    }
  });
}
