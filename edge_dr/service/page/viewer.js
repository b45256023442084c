// A photograph that fills the screen and zooms.
import Panzoom from "./vendor/panzoom.js";
import { useEffect, useRef, useState } from "./vendor/preact-hooks.js";
import { GRADES, Picture, eyeName, html, usePage, whoIs } from "./parts.js";

export function Zoom({ children }) {
  const stage = useRef();
  const zoom = useRef();
  useEffect(() => {
    const options = { minScale: 1, maxScale: 10, step: 0.6, contain: "outside", cursor: "grab" };
    zoom.current = Panzoom(stage.current, options);
    return () => zoom.current.destroy();
  }, []);
  return html`
    <div class="zoom">
      <div class="window" onWheel=${(event) => zoom.current.zoomWithWheel(event)}>
        <div class="stage" ref=${stage}>${children}</div>
      </div>
      <div class="zoom-buttons">
        <button aria-label="Zoom in" onClick=${() => zoom.current.zoomIn({ animate: false })}>+</button>
        <button aria-label="Zoom out" onClick=${() => zoom.current.zoomOut({ animate: false })}>−</button>
      </div>
    </div>`;
}

const percent = (share) => `${Math.round(100 * share)}%`;

function Figures({ result }) {
  const atLeast = (grade) => result.probabilities.slice(grade).reduce((sum, share) => sum + share);
  return html`
    <table>
      <caption>Chance of at least</caption>
      ${[1, 2, 3, 4].map((grade) => html`<tr><td>${grade} ${GRADES[grade]}</td><td>${percent(atLeast(grade))}</td></tr>`)}
    </table>
    <p>The model's grade is the highest whose chance is over 50%. It refers at lower chances too.</p>
    ${result.p_oedema != null && html`
      <p>Hard exudates near the fovea: ${percent(result.p_oedema)}. This is a sign in a photograph; oedema itself needs OCT.</p>`}`;
}

export function Viewer({ visit, first }) {
  const { back } = usePage();
  const [place, setPlace] = useState(first);
  const [evidence, setEvidence] = useState(false);
  const count = visit.photographs.length;
  const photograph = visit.photographs[place];
  const graded = photograph.result.status === "graded";
  return html`
    <section class="viewer">
      <${Zoom} key=${photograph.record}>
        ${photograph.pictured
          ? html`<${Picture} record=${photograph.record} evidence=${evidence && graded} />`
          : html`<span class="blank">No picture was kept.</span>`}
      <//>
      <aside>
        <button onClick=${() => back()}>‹ Back</button>
        <div class="about">
          <h2><bdi>${whoIs(visit)}</bdi></h2>
          <p><b>${eyeName(photograph.eye)}:</b> ${photograph.finding}</p>
          ${photograph.reading && html`<p>The model: ${photograph.model_finding}</p>`}
          ${photograph.result.message && html`<p>${photograph.result.message}</p>`}
          ${graded && html`<${Figures} result=${photograph.result} />`}
          <p>Image ${photograph.image}${photograph.name && `, ${photograph.name}`}</p>
        </div>
        <button aria-pressed=${evidence && graded} disabled=${!graded} onClick=${() => setEvidence(!evidence)}>Evidence</button>
        ${count > 1 && html`<button onClick=${() => setPlace((place + 1) % count)}>${place + 1} of ${count}: next ›</button>`}
      </aside>
    </section>`;
}
Viewer.fillsScreen = true;
