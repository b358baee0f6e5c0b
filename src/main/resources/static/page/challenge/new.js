import { freshPlayer } from "../core/account.js";
import { create, get } from "../core/api.js";
import { go } from "../core/router.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { listEditor } from "../lists/editor.js";
import { fetchList, myLists } from "../lists/mine.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { checkbox, field, radios } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { tabs } from "../ui/tabs.js";
import { showTrouble } from "../ui/trouble.js";
import { authorFields, settleAuthor } from "../views/author.js";
import { difficultyField } from "../views/difficulty.js";
import { timeLimitField } from "../views/time-limit.js";
import { addressOf, partsOf, raceAddress, setterAddress } from "./address.js";
import { myChallenges } from "./mine.js";
import { fromField } from "./times.js";
import { whoPlays } from "./who-plays.js";

const STEPS = [t("new.step-paste"), t("new.step-share"), t("new.step-play"), t("new.step-see")];

/** Its address is a `setterAddress`. @param {Visit} visit @returns {Promise<View>} */
export async function newChallengeView({ kind, id: last, signal }) {
  const { id, group, race } = partsOf(last);
  /** @type {[Rules, Player | null]} */
  const [rules, player] = await Promise.all([get(`/${kind.name}/rules`), freshPlayer()]);
  const [saved, who, challenges, lists] = await Promise.all([
    id ? fetchList(kind, id) : null,
    whoPlays(player, group),
    myChallenges(),
    rules.lists && myLists(kind),
  ]);
  signal.throwIfAborted();
  const editor = listEditor(kind, rules, saved, signal);

  /** @param {Options} values */
  async function getLink({ source, list: _, keep, closesAt, ...values }) {
    const secrets = source === "own" ? editor.body() : {};
    const options = await settleAuthor(values);
    /** @type {Challenge} */
    const made = await create(`/${kind.name}/challenges`, { ...options, ...secrets, closesAt: fromField(closesAt) });
    // Sending the form again would make a second challenge, so a list that cannot be saved has a retry of its own.
    const { language, strictAccents } = options;
    const save = () => create(`/${kind.name}/lists`, { title: made.title, language, strictAccents, ...secrets });
    const failure = keep
      ? await save().then(
          () => null,
          (error) => error,
        )
      : null;
    editor.sent();
    go(made.race ? raceAddress(kind, made) : addressOf(kind, made));
    if (failure) addEventListener("hashchange", () => showTrouble(failure, save), { once: true });
  }

  const games = KINDS.map((other) => ({
    path: setterAddress(other, { group, race }),
    label: other.title,
    current: other === kind,
  }));
  const own = [editor.content, kind.fields.ownList?.(rules), rules.lists && !saved && checkbox(t("new.keep"), "keep")];
  const asRace = checkbox(t("new.race"), "race");
  asRace.querySelector("input")?.toggleAttribute("checked", race);
  const fields = [
    field(t("new.title"), h("input", { name: "title", placeholder: t("new.example"), dir: "auto" })),
    secretFields(kind, own, kind.fields.drawn?.(rules)),
    difficultyField(kind, rules),
    kind.fields.challenge?.(rules),
    timeLimitField(undefined, t("new.time-limit")),
    who,
    field(t("new.closes"), h("input", { name: "closesAt", type: "datetime-local" })),
    asRace,
    authorFields(signal),
  ];
  const steps = STEPS.map((step) => h("li", {}, step));
  const setter = h(
    "section",
    { class: "card" },
    tabs(t("new.game"), games),
    editor.follow(form(t("new.get-link"), getLink, fields)),
  );
  const beside = h(
    "div",
    { class: "stack" },
    challenges,
    lists,
    !challenges && h("section", { class: "baize rules" }, h("h2", {}, t("new.how")), h("ol", {}, steps)),
  );
  return {
    title: t("challenges.title"),
    holdsInput: true,
    content: [
      h(
        "header",
        {},
        h("h1", {}, t("new.heading")),
        h("p", {}, t("new.pitch")),
        challenges && !player?.group && button(t("new.to-yours"), () => beside.scrollIntoView(), "link to-mine"),
      ),
      // A member of a group has come for what was set for them.
      h("div", { class: "columns" }, player?.group && challenges ? [beside, setter] : [setter, beside]),
    ],
  };
}

/**
 * The fields for a pasted list or for drawn rounds. A disabled set is neither shown nor sent.
 * @param {Kind} kind @param {Child} ownFields @param {Child} drawnFields
 */
function secretFields({ name }, ownFields, drawnFields) {
  const rounds = h("input", { name: "rounds", type: "number", min: 1, max: 10_000, value: 5, required: true });
  const own = h("fieldset", { class: "stack" }, ownFields);
  const drawn = h("fieldset", { class: "pair", disabled: true }, field(t("new.rounds"), rounds), drawnFields);
  const sources = [
    { value: "own", label: t("new.own") },
    { value: "drawn", label: t("new.drawn") },
  ];
  const source = radios(t("new.source", { game: name }), "source", sources, "own");
  source.addEventListener("change", () => {
    own.disabled = source.querySelector("input:checked[value=own]") === null;
    drawn.disabled = !own.disabled;
  });
  return [source, own, drawn];
}
