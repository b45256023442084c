// One visit: whose it is, its outcome, every photograph, and what can be done with it.
import { useRef } from "./vendor/preact-hooks.js";
import { PutRight, useCorrection } from "./correcting.js";
import { Thumbnail, eyeName, html, kindOf, usePage, useReply, whenOf, whoIs } from "./parts.js";
import { call, request } from "./service.js";
import { Viewer } from "./viewer.js";

// A button that acts on the visit that was on the screen when the finger came down, though another has come since.
export function VisitButton({ visit, onTap, children }) {
  const touched = useRef();
  const tap = (event) => onTap((event.detail && touched.current) || visit); // a key's click has no detail
  return html`<button onPointerDown=${() => (touched.current = visit)} onClick=${tap}>${children}</button>`;
}

export function Banner({ who, headline, kind, detail }) {
  return html`
    <header class="banner outcome ${kind}">
      <div>
        <h1 style="--letters: ${[...who].length}"><bdi>${who}</bdi></h1>
        <p>${detail}</p>
      </div>
      <p class="headline" role="status">${headline}</p>
    </header>`;
}

export function VisitPanel({ visit, stale, detail }) {
  const { open } = usePage();
  return html`
    <${Banner} who=${whoIs(visit)} headline=${visit.headline} kind="${kindOf(visit)} ${stale ? "stale" : ""}"
      detail=${html`${stale && html`<b>${stale}</b>`}${detail}`} />
    <div class="findings grows">
      ${visit.notes.length > 0 && html`
        <div class="notes">
          <${Question} visit=${visit} />
          ${visit.notes.map((note) => html`<p>${note}</p>`)}
        </div>`}
      <div class="photographs">
        ${visit.photographs.map((photograph, place) => html`
          <div class="photograph" key=${photograph.image}>
            <button class="picture" aria-label="Look at image ${photograph.image}" onClick=${() => open(Viewer, { visit, first: place })}>
              <${Thumbnail} photograph=${photograph} />
            </button>
            <p class=${photograph.action}><b>${eyeName(photograph.eye)}:</b> ${photograph.finding}</p>
          </div>`)}
      </div>
    </div>`;
}

// What only a person can settle.
function Question({ visit }) {
  const correct = useCorrection();
  if (visit.rival) {
    const images = visit.photographs.filter((photograph) => photograph.disputed).map(({ image }) => image);
    const give = (patient) => correct(`Filed under ${patient}.`, "corrections", { body: { images, patient } });
    return html`
      <div class="actions" key=${visit.version}>
        ${[visit.patient, visit.rival].map((patient) => html`<button class="main" onClick=${() => give(patient)}>It is <bdi>${patient}</bdi></button>`)}
      </div>`;
  }
  const confirm = ({ visit: number, version }) => correct("Both eyes are confirmed.", `visits/${number}/confirmation`, { query: { version } });
  return visit.both_look && html`
    <div class="actions"><${VisitButton} visit=${visit} onTap=${confirm}>I have checked: these are two eyes<//></div>`;
}

export function PutRightButton({ visit }) {
  const { open } = usePage();
  return html`<${VisitButton} visit=${visit} onTap=${({ visit: number }) => open(PutRight, { number })}>Put right<//>`;
}

export function PrintButton({ visit }) {
  const { attempt, say } = usePage();
  const print = (touched) => attempt(async () => {
    const { content } = await request("GET", `visits/${touched.visit}/page`, { query: { version: touched.version } });
    document.querySelector("iframe")?.remove();
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: await content.text() });
    frame.onload = () => frame.contentWindow.print();
    document.body.append(frame);
    say(`The slip of ${touched.patient} is ready to print.`);
  }, "Not printed.");
  return html`<${VisitButton} visit=${visit} onTap=${print}>Print<//>`;
}

// A row that is handed over gives its place to the next patient's, whom a double tap would hand over too.
const DOUBLE_TAP = 600; // milliseconds
let lastHandOver = -Infinity;

export function HandOverButton({ visit }) {
  const { attempt, say } = usePage();
  const takeBack = ({ visit: number }) => call("DELETE", `visits/${number}/hand-over`);
  const handOver = (touched) => attempt(async () => {
    if (performance.now() - lastHandOver < DOUBLE_TAP) return;
    lastHandOver = performance.now();
    await call("PUT", `visits/${touched.visit}/hand-over`, { query: { version: touched.version } });
    say(`${whoIs(touched)} is handed over.`, () => takeBack(touched));
  });
  if (visit.handed_over) {
    return html`<${VisitButton} visit=${visit} onTap=${(touched) => attempt(() => takeBack(touched))}>Undo hand-over<//>`;
  }
  return visit.on_referral_list && html`<${VisitButton} visit=${visit} onTap=${handOver}>Hand over<//>`;
}

// A visit that was looked up, and so is not the seated patient's.
export function VisitScreen({ number }) {
  const { back } = usePage();
  const { reply: visit, error } = useReply(`visits/${number}`);
  const detail = visit && html`<b>From the records</b>${whenOf(visit)}, visit ${visit.visit}`;
  return html`
    <section>
      ${visit ? html`<${VisitPanel} visit=${visit} detail=${detail} />` : html`<p class="grows">${error}</p>`}
      <div class="actions">
        <button onClick=${() => back()}>‹ Back</button>
        ${visit && html`<${PutRightButton} visit=${visit} /><${HandOverButton} visit=${visit} /><${PrintButton} visit=${visit} />`}
      </div>
    </section>`;
}
VisitScreen.goesStale = true;
