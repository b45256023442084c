// Changing a photograph's patient, eye or visit.
import { useState } from "./vendor/preact-hooks.js";
import { Ask } from "./keypad.js";
import { Heading, Thumbnail, VisitRow, eyeName, html, usePage, useReply, whoIs } from "./parts.js";
import { call } from "./service.js";

// Makes a correction, and offers to undo it. Resolves to the visit, or to nothing if it was refused.
export function useCorrection() {
  const { attempt, say } = usePage();
  return (message, path, options) => attempt(async () => {
    const { change, visit } = await call("POST", path, options);
    say(message, () => call("DELETE", `corrections/${change}`));
    return visit;
  });
}

export function PutRight({ number }) {
  const { open, replace } = usePage();
  const correct = useCorrection();
  const { reply: visit, error } = useReply(`visits/${number}`);
  const [leftOut, setLeftOut] = useState([]);
  if (!visit) return html`<section><${Heading}>${error}<//></section>`;

  const images = visit.photographs.map(({ image }) => image).filter((image) => !leftOut.includes(image));
  const toggle = (image) => setLeftOut(leftOut.includes(image) ? leftOut.filter((one) => one !== image) : [...leftOut, image]);
  const setEye = (image, eye) => correct(`Image ${image} is now the ${eye} eye.`, "corrections", { body: { images: [image], eye } });
  const askPatient = () => open(Ask, {
    title: "Whose are they?",
    label: "Patient ID",
    action: "Go on",
    onDone: (patient) => replace(ChooseVisit, { patient, images, from: visit.visit }),
  });
  return html`
    <section>
      <${Heading}>Put right: <bdi>${whoIs(visit)}</bdi><//>
      <div class="photographs grows">
        ${visit.photographs.map((photograph) => html`
          <div class="photograph" key=${photograph.image}>
            <button class="picture" role="checkbox" aria-checked=${images.includes(photograph.image)}
              aria-label="Image ${photograph.image}" onClick=${() => toggle(photograph.image)}>
              <${Thumbnail} photograph=${photograph} />
            </button>
            <div class="actions">
              ${["right", "left"].map((eye) => html`
                <button aria-pressed=${photograph.eye === eye} onClick=${() => photograph.eye !== eye && setEye(photograph.image, eye)}>
                  ${eyeName(eye)}
                </button>`)}
            </div>
          </div>`)}
      </div>
      <p>Move the ${images.length} ticked to:</p>
      <div class="actions">
        <button class="main" disabled=${!images.length} onClick=${askPatient}>${visit.patient ? "Another patient" : "A patient"}</button>
        <button class="main" disabled=${!images.length || !visit.patient}
          onClick=${() => open(ChooseVisit, { patient: visit.patient, images, from: visit.visit })}>Another visit</button>
      </div>
    </section>`;
}

function ChooseVisit({ patient, images, from }) {
  const { showVisit } = usePage();
  const correct = useCorrection();
  const { reply, error } = useReply("visits", { patient });
  const others = reply?.filter((visit) => visit.visit !== from);
  const move = async (where) => {
    const visit = await correct(`Moved to ${patient}.`, "corrections", { body: { images, patient, ...where } });
    if (visit) showVisit(images[0]);
  };
  return html`
    <section>
      <${Heading}>Which visit of <bdi>${patient}</bdi>?<//>
      <ul class="list grows">
        ${others?.map((visit) => html`<${VisitRow} key=${visit.visit} visit=${visit} onClick=${() => move({ visit: visit.visit })} />`)}
        <li>${error ?? (others?.length === 0 && "This ID has no other visit.")}</li>
      </ul>
      <div class="actions"><button class="main" disabled=${!others} onClick=${() => move({ new_visit: true })}>A new visit</button></div>
    </section>`;
}
