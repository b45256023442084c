// Typing by touch. A keyboard or a barcode reader types into the same box.
import { useEffect, useRef, useState } from "./vendor/preact-hooks.js";
import { Heading, html } from "./parts.js";

const DIGITS = ["123", "456", "789"];
const LETTERS = ["1234567890", "QWERTYUIOP", "ASDFGHJKL-", "ZXCVBNM_./"];

export function Keypad({ label, value, onChange, onEnter, letters = false, onLetters }) {
  const box = useRef();
  useEffect(() => box.current.focus(), []);
  const key = (text, shown = text) => html`<button onClick=${() => onChange((typed) => typed + text)}>${shown}</button>`;
  const erase = html`<button aria-label="Erase" onClick=${() => onChange((typed) => [...typed].slice(0, -1).join(""))}>⌫</button>`;
  const shift = html`<button onClick=${() => onLetters(!letters)}>${letters ? "123" : "ABC"}</button>`;
  return html`
    <div class="keypad ${letters ? "letters" : ""}">
      <input ref=${box} aria-label=${label} placeholder=${label} value=${value} maxlength="200" dir="auto"
        inputmode="none" autocomplete="off" onInput=${(event) => onChange(event.target.value)}
        onKeyDown=${(event) => event.key === "Enter" && onEnter?.()} />
      <div class="keys" onMouseDown=${(event) => event.preventDefault() /* the box keeps the focus */}>
        ${(letters ? LETTERS : DIGITS).map((row) => html`<div>${[...row].map((letter) => key(letter))}</div>`)}
        <div>${shift}${letters ? key(" ", "Space") : key("0")}${erase}</div>
      </div>
    </div>`;
}

export function Ask({ title, label, action, onDone, startWithLetters = false }) {
  const [value, setValue] = useState("");
  const [letters, setLetters] = useState(startWithLetters);
  const done = () => value.trim() && onDone(value.trim());
  return html`
    <section class="ask">
      <${Heading}>${title}<//>
      <${Keypad} label=${label} value=${value} onChange=${setValue} onEnter=${done} letters=${letters} onLetters=${setLetters} />
      <div class="actions"><button class="main" disabled=${!value.trim()} onClick=${done}>${action}</button></div>
    </section>`;
}
