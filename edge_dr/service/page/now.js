// The patient in the chair.
import { Ask } from "./keypad.js";
import { NOTICE, eyeName, html, usePage, whenOf } from "./parts.js";
import { call } from "./service.js";
import { Banner, PrintButton, PutRightButton, VisitButton, VisitPanel } from "./visit.js";

const CLOSED = {
  complete: "both eyes are done",
  idle: "no photograph came for five minutes",
  by_hand: "new photographs are not filed under it",
};

export function Now() {
  const { now, lost, open, back, attempt, addFiles } = usePage();
  const { visit, seat } = now ?? {};
  const isSeated = Boolean(seat && !seat.closed);
  const isWaiting = Boolean(seat?.waiting);
  const shown = isWaiting ? null : visit;

  const takeSeat = (patient, eye) => attempt(async () => {
    await call("PUT", "seat", { body: { patient, eye } });
    return true;
  });
  const askPatient = () => open(Ask, {
    title: "Open a visit",
    label: "Patient ID",
    action: "Open the visit",
    onDone: async (patient) => (await takeSeat(patient)) && back(),
  });
  const choose = async (event) => {
    const files = [...event.target.files];
    event.target.value = ""; // so that the same file can be chosen again
    await addFiles(files);
  };

  return html`
    <section>
      ${shown && html`<${VisitPanel} visit=${shown} stale=${lost ? "This may be out of date." : now.stale} detail=${whenOf(shown)} />`}
      ${isWaiting && html`
        <${Banner} who=${seat.patient} kind="waiting" headline=${isSeated ? `Photograph the ${seat.eye} eye` : "Not photographed"} />`}
      ${!shown && html`<p class="grows hint">${!isWaiting && now && "No results yet. Photograph a patient, or add photographs."}</p>`}
      ${seat && html`<${Seat} seat=${seat} onEye=${(eye) => takeSeat(seat.patient, eye)} />`}
      <div class="actions">
        <button class="main" onClick=${askPatient}>Next patient</button>
        ${shown?.patient && shown.wanted_eye && !isSeated && html`
          <${VisitButton} visit=${shown} onTap=${({ patient, wanted_eye }) => takeSeat(patient, wanted_eye)}>Take ${shown.wanted_eye} eye<//>`}
        <label class="button">Add photos<input type="file" multiple onChange=${choose} /></label>
        ${shown && html`<${PutRightButton} key="put right" visit=${shown} /><${PrintButton} key="print" visit=${shown} />`}
      </div>
      <p class="notice">${NOTICE}</p>
    </section>`;
}

function Seat({ seat, onEye }) {
  const { attempt } = usePage();
  if (seat.closed) return html`<p class="seat closed">The visit of <b><bdi>${seat.patient}</bdi></b> is closed: ${CLOSED[seat.closed]}.</p>`;
  const left = `${Math.floor(seat.seconds_left / 60)}:${String(seat.seconds_left % 60).padStart(2, "0")}`;
  return html`
    <div class="seat">
      <p>Open for <b><bdi>${seat.patient}</bdi></b>, ${left} left. Next:</p>
      ${["right", "left"].map((eye) => html`<button aria-pressed=${seat.eye === eye} onClick=${() => onEye(eye)}>${eyeName(eye)}</button>`)}
      <button onClick=${() => attempt(() => call("DELETE", "seat"))}>Close</button>
    </div>`;
}
