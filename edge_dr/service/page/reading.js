// A reader grades the worklist. The model's answer comes only in reply to the reader's own.
import { useLayoutEffect, useRef, useState } from "./vendor/preact-hooks.js";
import { Ask } from "./keypad.js";
import { GRADES, Picture, eyeName, html, usePage, useReply } from "./parts.js";
import { call } from "./service.js";
import { Zoom } from "./viewer.js";

const KEYS = { 0: 0, 1: 1, 2: 2, 3: 3, 4: 4, u: "ungradable" };

export function ReadingDesk() {
  const { now, open, replace } = usePage();
  const askName = () => open(Ask, {
    title: "Who is reading?",
    label: "Your name",
    action: "Start reading",
    startWithLetters: true,
    onDone: (reader) => replace(Reading, { reader }),
  });
  return html`
    <section>
      <h2>${now?.unread ?? 0} photographs wait for a reader</h2>
      <p class="grows hint">
        They are the eyes that were referred or could not be graded, and a random share of those that were cleared.
        You see the model's answer after you have given yours, and yours decides the visit.
      </p>
      <div class="actions"><button class="main" disabled=${!now?.unread} onClick=${askName}>Read them</button></div>
    </section>`;
}
ReadingDesk.isBlind = true;

function Reading({ reader }) {
  const { attempt, back } = usePage();
  const [passed, setPassed] = useState([]); // images that were skipped, or read a moment ago
  const [skipped, setSkipped] = useState(0);
  const [last, setLast] = useState(null);
  const [again, setAgain] = useState(null);
  const [loaded, setLoaded] = useState(null);
  const current = useRef(null); // it stays on show, whatever joins the list meanwhile
  const saving = useRef(false);
  const { reply, error } = useReply("worklist", { limit: skipped + 3 });

  if (!current.current || passed.includes(current.current.image)) {
    current.current = reply?.photographs.find(({ image }) => !passed.includes(image));
  }
  const photograph = again ?? current.current;
  const isSeen = Boolean(photograph) && loaded === photograph.record;

  const pass = () => {
    setPassed([...passed, photograph.image]);
    setAgain(null);
  };
  const give = async (grade) => {
    if (!isSeen || saving.current) return;
    saving.current = true;
    await attempt(async () => {
      const visit = await call("POST", `images/${photograph.image}/readings`, { body: { grade, by: reader } });
      setLast({ photograph, grade, model: visit.photographs.find(({ image }) => image === photograph.image).model_finding });
      pass();
    }, "Not saved.");
    saving.current = false;
  };
  const skip = () => {
    setSkipped(skipped + 1);
    pass();
  };
  useLayoutEffect(() => {
    const onKey = (event) => {
      const key = event.key.toLowerCase();
      if (Object.hasOwn(KEYS, key) && !(event.repeat || event.ctrlKey || event.altKey || event.metaKey)) give(KEYS[key]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return html`
    <section class="viewer reading">
      <${Zoom} key=${photograph?.record}>
        ${photograph
          ? html`<${Picture} record=${photograph.record} onLoad=${() => setLoaded(photograph.record)} />`
          : html`<span class="blank">${error ?? (reply && "Nothing is left to read.")}</span>`}
      <//>
      <aside>
        <div class="actions">
          <button onClick=${() => back()}>‹ Back</button>
          <button disabled=${!photograph} onClick=${skip}>Skip</button>
        </div>
        <p>${photograph && html`<b>${eyeName(photograph.eye)}</b>, image ${photograph.image}`}<br />${reply && `Still to read: ${reply.count}`}</p>
        <div class="grades">
          ${Object.entries(KEYS).map(([key, grade]) => html`
            <button disabled=${!isSeen} onClick=${() => give(grade)}><b>${key.toUpperCase()}</b> ${GRADES[grade] ?? grade}</button>`)}
        </div>
        <div class="about">
          ${last && !again && html`
            <p>Image ${last.photograph.image}. You: ${last.grade}. The model: ${last.model}.</p>
            <button onClick=${() => setAgain(last.photograph)}>Grade it again</button>`}
        </div>
      </aside>
    </section>`;
}
Reading.fillsScreen = true;
Reading.isBlind = true;
