// The form for a new case. Its markup is in the page, so a change of language keeps what was typed.

import { isEmergency } from "../answer/emergency.js";
import { call, isPassing, path, Problem, run } from "../api.js";
import { byCropName } from "../conditions.js";
import { button, fill, h } from "../dom.js";
import { attempt, problemView } from "../forms.js";
import { chosenLanguage, t } from "../i18n.js";
import { cropName } from "../names.js";
import { bodyOf, discard } from "../outbox.js";
import { read } from "../saved.js";
import { announce, me } from "../shell.js";
import { holdAnswer } from "./case.js";
import { addPhotos, chosenPhotos, photoRemover, showPhotos } from "./photos.js";
import { showPlots } from "./plot-choice.js";
import { answerOf, sendWithProgress } from "./progress.js";
import { showRecent } from "./recent.js";

const form = document.getElementById("case-form");
const alert = document.getElementById("form-alert");
let crops = [];

/** A crop named in the page's language goes as its id; any other name goes as typed. */
const cropId = (name) =>
  crops.find(({ id }) => cropName(id).toLowerCase() === name.trim().toLowerCase())?.id ?? name;

async function entered() {
  const [body, values] = [new FormData(), new FormData(form)];
  for (const photo of await chosenPhotos()) body.append("photos", photo);
  for (const [name, value] of values) {
    if (value instanceof File ? value.name : value.trim())
      body.append(name, name === "crop" ? cropId(value) : value);
  }
  if (me.case_subjects.every((name) => !body.has(name))) throw new Problem({ code: "empty" });
  if (chosenLanguage()) body.append("language", chosenLanguage());
  return body;
}

function send(body) {
  const count = body.getAll("photos").length;
  const crop = body.has("crop") && cropName(body.get("crop"));
  const plot = body.has("plot") && form.elements.plot.selectedOptions[0].text;
  const parts = [plot, crop, count && t("outbox.photos", { count }), body.get("ask")?.slice(0, 100)];
  const title = parts.filter(Boolean).join(" · ") || t("case.new");
  const request = { kind: "case", route: "/assessments", body, title };
  return sendWithProgress(document.getElementById("form-progress"), request);
}

/** A bad value or a large file must not hold back first aid, so the words go alone. Any other answer to them is dropped. */
async function firstAid(body) {
  const words = new FormData();
  for (const name of ["ask", "crop", "condition"]) if (body.has(name)) words.append(name, body.get(name));
  if (!body.has("ask") && !body.has("condition")) return null;
  const result = await run("/assessments", words, {}).catch((error) => {
    if (error.code !== "bad_input" && !isPassing(error)) throw error;
  });
  if (!result) return null;
  if (isEmergency(answerOf(result))) return result;
  await call("DELETE", path`/cases/${result.case_id}`);
  return null;
}

/** The result, or null once the case waits in the outbox. */
async function assess(body) {
  const bytes = [...body.values()].reduce((sum, value) => sum + (value.size ?? 0), 0);
  // The server checks every value that is sent. A half-typed date or number is not sent, so it is caught here.
  const unreadable = [...form.elements].find((control) => control.validity?.badInput);
  if (bytes <= me.limits.upload_bytes && !unreadable) return send(body);
  const urgent = await firstAid(body);
  if (urgent) return urgent;
  if (!unreadable) throw new Problem({ code: "too_large" });
  unreadable.reportValidity();
  throw new DOMException("", "AbortError");
}

const valueOf = (control) =>
  control.type === "checkbox" ? control.checked : (control.files?.[0] ?? control.value);

/** Returns a function that empties the form of what it holds now. What is changed in between stays. */
function emptier() {
  const sent = [...form.elements].filter(({ name }) => name).map((control) => [control, valueOf(control)]);
  const removePhotos = photoRemover();
  return () => {
    removePhotos();
    for (const [control] of sent.filter(([control, value]) => valueOf(control) === value)) {
      if (control.type === "hidden") control.parentNode.remove();
      else if (control.type === "checkbox") control.checked = false;
      else control.value = "";
    }
  };
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, alert, async () => {
    const [empty, from] = [emptier(), location.hash];
    const result = await assess(await entered());
    empty();
    if (!result) return scrollTo(0, 0);
    // Someone who has moved on meanwhile finds it among their cases.
    if (location.hash !== from && !isEmergency(answerOf(result))) return announce(t("outbox.arrived"));
    holdAnswer(result);
    location.hash = path`#/cases/${result.case_id}`;
  });
});

function holdSigns(signs) {
  const node = h(
    "div.actions",
    null,
    signs.map((value) => h("input", { type: "hidden", name: "sign", value })),
    h("span", null, t("key.carried", { count: signs.length })),
    button(".link", t("key.drop"), () => node.remove()),
  );
  fill(document.getElementById("carried"), signs.length > 0 && node);
}

/** Starts a case from the guided key's answers. */
export function carrySigns(crop, answers) {
  form.elements.crop.value = cropName(crop);
  holdSigns(Object.entries(answers).map((pair) => pair.join("=")));
  location.hash = "#/";
}

// Answers about one crop say nothing of another.
form.elements.crop.addEventListener("change", () => holdSigns([]));

/** Puts a case that the server refused back in the form, unless that would mix it with another. */
export async function mendCase(entry) {
  location.hash = "#/";
  const busy = (await chosenPhotos()).length || form.elements.ask.value.trim();
  if (busy) return announce(t("outbox.form_in_use"));
  const body = bodyOf(entry);
  form.reset();
  addPhotos(body.getAll("photos"));
  holdSigns(body.getAll("sign"));
  for (const [name, value] of body) {
    const control = name !== "sign" && form.elements[name];
    if (!control) continue;
    if (value instanceof File) {
      const picked = new DataTransfer();
      picked.items.add(value);
      control.files = picked.files;
    } else if (control.type === "checkbox") control.checked = true;
    else control.value = value;
    control.closest("details")?.setAttribute("open", "");
  }
  await discard(entry);
  fill(alert, problemView(new Problem(entry.refused)));
  alert.scrollIntoView({ block: "nearest" });
}

// A browser cannot point at a bad value inside a closed group.
form.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);

document.getElementById("locate").addEventListener("click", () =>
  navigator.geolocation.getCurrentPosition(
    ({ coords }) =>
      (form.elements.location.value = `${coords.latitude.toFixed(3)},${coords.longitude.toFixed(3)}`),
    () => announce(t("form.no_location")),
  ),
);

export async function showForm() {
  showPhotos();
  document.getElementById("fetch-choice").hidden = !me.fetch_allowed;
  document.getElementById("locate").hidden = !isSecureContext;
  document.getElementById("kept").textContent = t("form.kept", {
    count: me.limits.keep_days,
    photos: me.limits.photos,
    megabytes: Math.floor(me.limits.upload_bytes / 2 ** 20),
  });
  form.elements.ask.maxLength = me.limits.question_characters;
  const lists = async () => {
    [crops] = await Promise.all([read("/crops"), showPlots().catch(() => {})]);
    const names = (list) =>
      list
        .map(({ id }) => id)
        .sort(byCropName)
        .map(cropName);
    fill(
      document.getElementById("crops"),
      names(crops).map((value) => h("option", { value })),
    );
    const covered = names(crops.filter((crop) => crop.references > 0));
    fill(
      document.getElementById("covered"),
      covered.map((name) => h("li", null, name)),
    );
    await showRecent(alert);
  };
  // The form works without these, and the strip above it says that there is no link.
  await lists().catch((error) => isPassing(error) || fill(alert, problemView(error)));
}
