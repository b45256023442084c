// Finding a patient, the referral list, and a day's counts.
import { useState } from "./vendor/preact-hooks.js";
import { Keypad } from "./keypad.js";
import { VisitRow, html, usePage, useReply } from "./parts.js";
import { HandOverButton, VisitScreen } from "./visit.js";

const PAGE = 40; // visits

function Visits({ visits, error, empty, onMore, handOver = false }) {
  const { open } = usePage();
  return html`
    <ul class="list grows">
      ${visits?.map((visit) => html`
        <${VisitRow} key=${visit.visit} visit=${visit} onClick=${() => open(VisitScreen, { number: visit.visit })}>
          ${handOver && html`<${HandOverButton} visit=${visit} />`}
        <//>`)}
      ${visits?.length === 0 && html`<li class="hint">${empty}</li>`}
      ${error && html`<li class="hint">${error}</li>`}
      ${onMore && html`<li><button onClick=${onMore}>Show more</button></li>`}
    </ul>`;
}

// A list's reply, and what lengthens it if there may be more.
function usePaged(path, query, visitsOf) {
  const [limit, setLimit] = useState(PAGE);
  const { reply, error } = useReply(path, { ...query, limit });
  const visits = reply && visitsOf(reply);
  return { reply, list: { visits, error, onMore: visits?.length === limit && (() => setLimit(3 * limit)) } };
}

export function Find() {
  const [search, setSearch] = useState("");
  const [letters, setLetters] = useState(false);
  const { list } = usePaged("visits", { search: search.trim() }, (visits) => visits);
  return html`
    <section class="find ${letters ? "letters" : ""}">
      <${Keypad} label="Part of an ID" value=${search} onChange=${setSearch} letters=${letters} onLetters=${setLetters} />
      <${Visits} ...${list} empty="No patient has such an ID." />
    </section>`;
}

export function Referrals() {
  const { reply, list } = usePaged("referrals", {}, ({ visits }) => visits);
  return html`
    <section>
      <h2>${reply ? `${reply.count} to hand over, ${reply.urgent} urgent` : "Referral list"}</h2>
      <${Visits} ...${list} handOver empty="Everyone has been handed over." />
    </section>`;
}

const COUNTS = {
  visits: "visits",
  no_referable_dr: "no referable DR",
  refer: "refer",
  urgent: "urgent",
  incomplete: "incomplete",
  ungradable: "ungradable",
  unassigned: "no patient",
};

export function Day() {
  const [date, setDate] = useState(null);
  const { reply, list } = usePaged("day", { date }, ({ visits }) => visits);
  const step = (days) => setDate(new Date(Date.parse(reply.date) + days * 86_400_000).toISOString().slice(0, 10));
  return html`
    <section>
      <div class="heading">
        <h2>${reply?.date ?? date}</h2>
        <button disabled=${!reply} onClick=${() => step(-1)}>‹ Day before</button>
        <button disabled=${!reply} onClick=${() => step(1)}>Day after ›</button>
      </div>
      <dl class="counts">
        ${Object.entries(COUNTS).map(([name, words]) => html`<div><dd>${reply?.counts[name] ?? "–"}</dd><dt>${words}</dt></div>`)}
      </dl>
      <${Visits} ...${list} empty="No one was photographed on this day." />
    </section>`;
}
