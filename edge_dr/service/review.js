// The review page. Text reaches the document as text nodes only, never as markup.
const $ = (selector) => document.querySelector(selector);
const token = new URLSearchParams(location.hash.slice(1)).get("token");
const state = { visits: [], chosen: null, newest: null, evidence: false, stored: false, drawn: "", failed: "" };
const pictures = new Map(); // address → object URL, for the visit on show

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

async function call(path, options = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const response = await fetch(path, { signal: AbortSignal.timeout(options.body ? 60000 : 5000), ...options, headers });
  if (response.status === 503) {
    await new Promise((resume) => setTimeout(resume, 1000));
    return call(path, options);
  }
  if (!response.ok && response.status !== 422) throw new Error((await response.json()).detail);
  return response;
}

function age(time) {
  const minutes = Math.floor((Date.now() - new Date(time.replace(" ", "T"))) / 60000);
  if (minutes < 1) return "just now";
  return minutes < 120 ? `${minutes} min ago` : `${Math.floor(minutes / 60)} hours ago`;
}

function picture(eye) {
  const evidence = state.evidence && eye.result.status === "graded";
  const address = `v1/pictures/${eye.record}?evidence=${evidence}`;
  if (!pictures.has(address)) {
    pictures.set(address, call(address).then((response) => response.blob()).then(URL.createObjectURL));
  }
  const image = element("img", { alt: evidence ? "Evidence" : "Photograph" });
  pictures.get(address).then((url) => (image.src = url), () => image.remove());
  return image;
}

function eyePanel(eye) {
  const percent = (share) => `${Math.round(100 * share)}%`;
  const graded = eye.result?.probabilities;
  return element("div", {},
    element("h2", {}, `${{ right: "Right", left: "Left" }[eye.eye] ?? "Unknown"} eye: ${eye.finding}`),
    eye.result && eye.result.status !== "error" && picture(eye),
    graded && element("p", {}, `Probability of referable DR: ${percent(eye.result.p_referable)}`),
    graded && element("p", { className: "small" }, `Grades 0 to 4: ${graded.map(percent).join(", ")}`));
}

function draw() {
  const visit = state.visits.find((one) => one.visit === state.chosen) ?? state.visits[0];
  const drawn = JSON.stringify([state.visits, visit?.visit, state.evidence, visit && age(visit.graded)]);
  if (drawn === state.drawn) return;
  state.drawn = drawn;
  $("nav").replaceChildren(...state.visits.map((one) =>
    element("button", { ariaPressed: one === visit, onclick: () => { state.chosen = one.visit; draw(); } },
      element("b", {}, one.patient ?? "No patient"), element("small", {}, `${one.headline}, ${one.captured.slice(11, 16)}`))));
  for (const [address, url] of pictures) {
    if (!visit?.eyes.some((eye) => address.includes(`/${eye.record}?`))) {
      url.then(URL.revokeObjectURL, () => {});
      pictures.delete(address);
    }
  }
  if (!visit) return $("#visit").replaceChildren("No results yet. Drop photographs here, or press Add photos.");
  $("#visit").replaceChildren(
    element("h1", { className: `outcome ${visit.outcome}` }, visit.headline),
    element("p", { id: "whose" }, element("b", {}, visit.patient ?? "No patient"),
      `, taken ${visit.captured.slice(0, 16)}, graded ${age(visit.graded)}`),
    element("ul", { className: "notes" }, ...visit.notes.map((note) => element("li", {}, note))),
    element("div", { className: "eyes" }, ...visit.eyes.map(eyePanel)),
    element("p", { className: "small", hidden: !state.evidence }, "Blue is where the network looked. Rings are candidates, not findings."));
}

async function refresh() {
  let alarm = "";
  try {
    const health = await (await call("v1/health")).json();
    if (health.watch === "stopped") alarm = "GRADING HAS STOPPED: new camera files are not being graded.";
    state.stored = health.store;
    state.visits = await (await call("v1/visits")).json();
    const newest = JSON.stringify(state.visits[0]?.eyes);
    if (newest !== state.newest) Object.assign(state, { newest, chosen: null }); // follow the patient in the chair
  } catch (error) {
    alarm = `NO ANSWER FROM THE SERVICE: what is shown may be out of date. ${error.message}`;
  }
  $("main").classList.toggle("stale", Boolean(alarm));
  alarm = [alarm, state.failed].filter(Boolean).join(" ");
  if (!alarm && !state.stored) alarm = "Results are not being saved. Start the service with --store to keep them.";
  Object.assign($("#alarm"), { hidden: !alarm, textContent: alarm });
  draw();
}

async function add(files) {
  const stated = Object.entries({ patient: $("#patient").value.trim(), eye: $("#eye").value }).filter(([, value]) => value);
  $("#patient").value = $("#eye").value = state.failed = ""; // or the next patient's photographs would get them too
  for (const file of files) {
    try {
      await call(`v1/grade?${new URLSearchParams([...stated, ["name", file.name], ["review", true]])}`, { method: "POST", body: file });
    } catch (error) {
      state.failed += ` ${file.name} WAS NOT GRADED: ${error.message}`;
    }
    await refresh();
  }
}

async function print() {
  const visit = state.visits.find((one) => one.visit === state.chosen) ?? state.visits[0];
  if (!visit) return;
  $("iframe")?.remove();
  const frame = element("iframe", { srcdoc: await (await call(`v1/visits/${visit.visit}/page`)).text() });
  frame.onload = () => frame.contentWindow.print();
  document.body.append(frame);
}

$("#files").onchange = async (event) => { await add([...event.target.files]); event.target.value = ""; };
$("#evidence").onclick = (event) => { event.target.ariaPressed = state.evidence = !state.evidence; draw(); };
$("#print").onclick = print;
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => { event.preventDefault(); add([...event.dataTransfer.files]); };

for (;;) {
  await refresh();
  await new Promise((resume) => setTimeout(resume, 1000));
}
