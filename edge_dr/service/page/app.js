// The review page's frame: alarms, tabs, the latest result, and a stack of screens over each tab.
import { render } from "./vendor/preact.js";
import { useEffect, useRef, useState } from "./vendor/preact-hooks.js";
import { Day, Find, Referrals } from "./lists.js";
import { Now } from "./now.js";
import { Page, html, kindOf, whoIs } from "./parts.js";
import { ReadingDesk } from "./reading.js";
import { call, follow, request } from "./service.js";
import { VisitScreen } from "./visit.js";

const TABS = { Now, Find, Referrals, Day, Read: ReadingDesk };
const STAYS = { message: 4, undo: 30, lookedUp: 120 }; // seconds

let screens = 0;
const screenOf = (Screen, props = {}) => ({ Screen, props, key: ++screens });

function App() {
  const [{ now, lost }, setState] = useState({});
  const [stack, setStack] = useState([screenOf(Now)]);
  const [toast, setToast] = useState(null);
  useEffect(() => void follow((now, lost) => setState((last) => ({ now: now ?? last.now, lost }))), []);

  const top = stack.at(-1);
  const goTo = (Tab) => setStack([screenOf(Tab)]);
  const say = (text, undo) => setToast({ text, undo });
  const showVisit = (number) => setStack(([tab]) => [tab, screenOf(VisitScreen, { number })]);
  const attempt = async (action, failure = "") => {
    try {
      return await action();
    } catch (error) {
      setToast({ text: `${failure} ${error.message}`, failed: true });
    }
  };
  const addFiles = async (files) => {
    const failures = [];
    for (const file of files) {
      try {
        const { image, isLatest } = await addFile(file);
        if (isLatest) goTo(Now);
        else showVisit(image);
      } catch (error) {
        failures.push(`${file.name} WAS NOT ADDED. ${error.message}`);
        setToast({ text: failures.join(" "), failed: true });
      }
    }
  };

  useEffect(() => {
    if (!toast || toast.failed) return;
    const timer = setTimeout(() => setToast(null), 1000 * (toast.undo ? STAYS.undo : STAYS.message));
    return () => clearTimeout(timer);
  }, [toast]);

  // A visit that was looked up must not be taken for the next patient's, so it gives way to them.
  const latest = now?.visit && Math.max(...now.visit.photographs.map(({ record }) => record));
  const seen = useRef();
  const lookedUpAt = useRef();
  if (top.Screen === Now) seen.current = latest;
  useEffect(() => {
    if (!top.Screen.goesStale) return;
    lookedUpAt.current = latest;
    const timer = setTimeout(() => goTo(Now), 1000 * STAYS.lookedUp);
    return () => clearTimeout(timer);
  }, [top]);
  useEffect(() => {
    if (top.Screen.goesStale && latest > lookedUpAt.current) goTo(Now);
  }, [latest]);

  // Beside another patient or another job, Undo would seem to belong to that. A failure stays until it is read.
  const endOffer = () => setToast((toast) => (toast?.undo ? null : toast));
  const newest = useRef(0);
  useEffect(() => {
    if (!(latest > newest.current)) return;
    newest.current = latest;
    endOffer();
  }, [latest]);
  const changeTab = (Tab) => {
    endOffer();
    goTo(Tab);
  };

  const page = {
    now,
    lost,
    say,
    attempt,
    addFiles,
    showVisit,
    open: (Screen, props) => setStack((stack) => [...stack, screenOf(Screen, props)]),
    replace: (Screen, props) => setStack((stack) => [...stack.slice(0, -1), screenOf(Screen, props)]),
    back: () => setStack((stack) => stack.slice(0, Math.max(stack.length - 1, 1))),
  };
  const drop = (event) => {
    event.preventDefault();
    addFiles([...event.dataTransfer.files]);
  };
  const isBlind = stack[0].Screen.isBlind;
  return html`
    <${Page.Provider} value=${page}>
      <div class="app ${top.Screen.fillsScreen ? "full" : ""}" onDragOver=${(event) => event.preventDefault()} onDrop=${drop}>
        <${Alarms} now=${now} lost=${lost} attempt=${attempt} />
        <${Tabs} now=${now} current=${stack[0].Screen} goTo=${changeTab} />
        ${top.Screen !== Now && html`
          <${Latest} now=${now} lost=${lost} isNew=${latest > (seen.current ?? 0)} isBlind=${isBlind} onClick=${() => goTo(Now)} />`}
        ${stack.map(({ Screen, props, key }) => html`<main key=${key} hidden=${key !== top.key}><${Screen} ...${props} /></main>`)}
        ${toast && html`<${Toast} toast=${toast} attempt=${attempt} onClose=${() => setToast(null)} />`}
      </div>
    <//>`;
}

async function addFile(file) {
  const { headers } = await request("POST", "grade", { query: { name: file.name, review: true }, body: file, seconds: 60 });
  const image = Number(headers.get("Edge-DR-Image"));
  if (!image) throw new Error("It is of a patient who was erased.");
  const { visit, seat } = await call("GET", "now");
  return { image, isLatest: !seat?.waiting && visit.photographs.some((photograph) => photograph.image === image) };
}

function Alarms({ now, lost, attempt }) {
  const forget = ({ id }) => attempt(() => call("DELETE", `watches/${id}`));
  const alarmed = lost ? [] : (now?.watches.filter((watch) => watch.alarm) ?? []);
  const warnings = !now || lost ? [] : [
    !now.store && "Results are not being saved. Start the service with --store to keep them.",
    now.store && now.watch === "never" && "No camera folder is watched. Add photographs by hand, or start the service with --watch.",
    now.fell_back_from && `Grading is slower than it should be: ${now.fell_back_from} failed, so the CPU grades. Run edge-dr doctor.`,
    ...now.faults,
  ];
  return html`
    <div class="alarms">
      ${lost && html`<p class="alarm" role="alert">${lost}</p>`}
      ${alarmed.map((watch) => html`
        <p class="alarm" role="alert">
          <span>${watch.alarm}</span>
          ${watch.state === "stopped" && html`<button onClick=${() => forget(watch)}>No longer used</button>`}
        </p>`)}
      ${warnings.filter(Boolean).map((warning) => html`<p class="warning">${warning}</p>`)}
    </div>`;
}

function Tabs({ now, current, goTo }) {
  const badges = { Referrals: now?.urgent ? `${now.urgent} urgent` : now?.listed, Read: now?.unread };
  return html`
    <nav>
      ${Object.entries(TABS).map(([name, Tab]) => html`
        <button aria-current=${Tab === current} onClick=${() => goTo(Tab)}>
          ${name}
          ${Boolean(badges[name]) && html`<small class=${name === "Referrals" && now.urgent ? "urgent" : ""}>${badges[name]}</small>`}
        </button>`)}
    </nav>`;
}

// In view on every other screen. It keeps its place when it is empty, so that nothing moves under a finger.
function Latest({ now, lost, isNew, isBlind, onClick }) {
  const visit = now?.visit;
  if (!visit || (now.seat?.waiting && !now.seat.closed)) {
    return html`<button class="latest" onClick=${onClick}>${now?.seat && html`Seated: <b><bdi>${now.seat.patient}</bdi></b>`}</button>`;
  }
  const look = isBlind ? "" : `outcome ${kindOf(visit)} ${lost || now.stale ? "stale" : ""}`;
  return html`
    <button class="latest ${look} ${isNew ? "new" : ""}" onClick=${onClick}>
      ${isNew ? "NEW" : "Latest"} <b><bdi>${whoIs(visit)}</bdi></b>
      ${!isBlind && html`<span class="headline">${visit.headline}</span>`}
    </button>`;
}

function Toast({ toast, attempt, onClose }) {
  const undo = () => {
    onClose();
    attempt(toast.undo, "Not undone.");
  };
  return html`
    <div class="toast ${toast.failed ? "failed" : ""}" role=${toast.failed ? "alert" : "status"}>
      <p>${toast.text}</p>
      ${toast.undo && html`<button onClick=${undo}>Undo</button>`}
      <button onClick=${onClose}>OK</button>
    </div>`;
}

render(html`<${App} />`, document.body);
