// What several screens share. Users' text reaches the document as text nodes only, never as markup.
import htm from "./vendor/htm.js";
import { createContext, h } from "./vendor/preact.js";
import { useContext, useEffect, useState } from "./vendor/preact-hooks.js";
import { call, request } from "./service.js";

export const html = htm.bind(h);
export const NOTICE = document.body.dataset.notice;
export const GRADES = document.body.dataset.grades.split(" ");

// { now, open(Screen, props), back(count), replace(...), say(message, undo), attempt(action) }
export const Page = createContext();
export const usePage = () => useContext(Page);

export const eyeName = (eye) => ({ right: "Right eye", left: "Left eye" })[eye] ?? "Eye unknown";
export const kindOf = (visit) => (visit.urgent ? "urgent" : visit.outcome);
export const whoIs = (visit) => visit.patient ?? "No patient";
export const whenOf = (visit) => visit.captured.slice(0, 16);

// A route's reply, asked for again whenever the store changes. An earlier question's reply is never shown.
export function useReply(path, query = {}) {
  const { now } = usePage();
  const question = JSON.stringify([path, query]);
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let wanted = true;
    call("GET", path, { query }).then(
      (reply) => wanted && setAnswer({ question, reply }),
      (error) => wanted && setAnswer({ question, error: error.message }),
    );
    return () => (wanted = false);
  }, [question, now?.changes]);
  return answer.question === question ? answer : {};
}

export function Picture({ record, evidence = false, onLoad }) {
  const wanted = `${record} ${evidence}`;
  const [shown, setShown] = useState({});
  useEffect(() => {
    const loading = request("GET", `pictures/${record}`, { query: { evidence } });
    const address = loading.then(({ content }) => URL.createObjectURL(content));
    let current = true;
    address.then(
      (url) => current && setShown({ wanted, url }),
      (error) => current && setShown({ wanted, error: error.message }),
    );
    return () => {
      current = false;
      address.then(URL.revokeObjectURL, () => {});
    };
  }, [wanted]);
  if (shown.wanted !== wanted) return html`<span class="blank"></span>`;
  if (shown.error) return html`<span class="blank">${shown.error}</span>`;
  return html`<img src=${shown.url} alt=${evidence ? "Evidence" : "Photograph"} draggable=${false} onLoad=${onLoad} />`;
}

export function Thumbnail({ photograph }) {
  return photograph.pictured ? html`<${Picture} record=${photograph.record} />` : html`<span class="blank">No picture</span>`;
}

export function Heading({ children }) {
  const { back } = usePage();
  return html`<div class="heading"><button onClick=${() => back()}>‹ Back</button><h2>${children}</h2></div>`;
}

export function VisitRow({ visit, onClick, children }) {
  return html`
    <li class="row">
      <button class="outcome ${kindOf(visit)}" onClick=${onClick}>
        <b><bdi>${whoIs(visit)}</bdi></b>
        <span class="headline">${visit.headline}</span>
        <small>${whenOf(visit)}, visit ${visit.visit}${visit.handed_over && ", handed over"}</small>
      </button>
      ${children}
    </li>`;
}
