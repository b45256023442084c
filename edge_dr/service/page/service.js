// Talking to the service. Every error's message says what to do.
const token = new URLSearchParams(location.hash.slice(1)).get("token");
addEventListener("hashchange", () => location.reload());

const NO_ANSWER = "The service does not answer. If this lasts, start it again or restart the computer.";
const NO_TOKEN = "This page is locked. Open the whole address that edge-dr serve printed, with its #token.";
const FAILED = "The service could not do that. Try again, and restart the computer if it fails again.";

export const pause = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));

export async function request(method, path, { query = {}, body, seconds = 10 } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  const isForm = body && !(body instanceof Blob);
  if (isForm) headers["Content-Type"] = "application/json";
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value != null));
  let response, content;
  try {
    const signal = AbortSignal.timeout(1000 * seconds);
    response = await fetch(`v1/${path}?${given}`, { method, headers, signal, body: isForm ? JSON.stringify(body) : body });
    content = await response.blob();
  } catch {
    throw new Error(NO_ANSWER);
  }
  if (response.status === 503) {
    await pause(1);
    return request(method, path, { query, body, seconds });
  }
  if (response.status === 401) throw new Error(NO_TOKEN);
  if (response.ok || response.status === 422) return { headers: response.headers, content };
  const isExplained = content.type === "application/json";
  throw new Error(isExplained ? JSON.parse(await content.text()).detail : FAILED);
}

export async function call(method, path, options) {
  const { content } = await request(method, path, options);
  return JSON.parse(await content.text());
}

// Each reply comes as the store changes, so a result is shown without waiting for a poll.
export async function follow(show) {
  let after;
  for (;;) {
    try {
      const now = await call("GET", "now", { query: { after }, seconds: 4 });
      after = now.changes;
      show(now, null);
    } catch (error) {
      after = null;
      show(null, error.message);
      await pause(1);
    }
  }
}
