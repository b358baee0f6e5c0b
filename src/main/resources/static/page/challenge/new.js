import { create, get } from "../core/api.js";
import { go } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { KINDS } from "../games/kinds.js";
import { author } from "../lists/author.js";
import { listEditor } from "../lists/editor.js";
import { myLists } from "../lists/mine.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { checkbox, field, menu, radios } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { tabs } from "../ui/tabs.js";
import { showTrouble } from "../ui/trouble.js";
import { difficultyField } from "../views/difficulty.js";
import { signUp } from "../views/joining.js";
import { addressOf } from "./address.js";
import { myChallenges } from "./mine.js";
import { fromField } from "./times.js";

const STEPS = [
  "Paste your list, or let Parlour choose.",
  "Share the link. Each player joins with just a name.",
  "Everyone plays the same rounds in the same order, once.",
  "See which words were hard, and for whom.",
];

/** The id is that of a saved list to start from. @param {Visit} visit @returns {Promise<View>} */
export async function newChallengeView({ kind, id, signal }) {
  /** @type {Rules} */
  const rules = await get(`/${kind.name}/rules`);
  const player = currentPlayer();
  const [saved, groups, challenges, lists] = await Promise.all([
    id ? get(`/${kind.name}/lists/${id}`) : null,
    player && !player.group ? get("/groups") : { items: [] },
    myChallenges(),
    rules.lists && myLists(kind),
  ]);
  signal.throwIfAborted();
  const editor = listEditor(kind, rules, saved);

  /** @param {Options} values */
  async function getLink({ name, source, list: _, keep, closesAt, ...options }) {
    if (name) await signUp(name);
    const secrets = source === "own" ? editor.body() : {};
    /** @type {Challenge} */
    const made = await create(`/${kind.name}/challenges`, { ...options, ...secrets, closesAt: fromField(closesAt) });
    // Sending the form again would make a second challenge, so a list that cannot be saved has a retry of its own.
    const save = () => create(`/${kind.name}/lists`, { title: made.title, language: options.language, ...secrets });
    const failure = keep
      ? await save().then(
          () => null,
          (error) => error,
        )
      : null;
    editor.sent();
    go(made.race ? `/${kind.name}/races/${made.id}` : addressOf(kind, made));
    if (failure) addEventListener("hashchange", () => showTrouble(failure, save), { once: true });
  }

  const games = KINDS.map((other) => ({
    path: `/challenges/${other.name}`,
    label: other.title,
    current: other === kind,
  }));
  const own = [
    editor.content,
    kind.fields.ownList?.(rules),
    rules.lists && !saved && checkbox("Save the list too, to use it again", "keep"),
  ];
  const fields = [
    field("Title", h("input", { name: "title", placeholder: "Week 3 spellings", dir: "auto" })),
    secretFields(kind, own, kind.fields.drawn?.(rules)),
    difficultyField(kind, rules),
    kind.fields.challenge?.(rules),
    whoAndWhen(groups.items),
    author(signal),
  ];
  const steps = STEPS.map((step) => h("li", {}, step));
  const setter = h(
    "section",
    { class: "card" },
    tabs("Game", games),
    editor.follow(form("Get the link", getLink, fields)),
  );
  const beside = h(
    "div",
    { class: "stack" },
    challenges,
    lists,
    !challenges && h("section", { class: "baize rules" }, h("h2", {}, "How it goes"), h("ol", {}, steps)),
  );
  return {
    title: "Challenges",
    holdsInput: true,
    content: [
      h(
        "header",
        {},
        h("h1", {}, "Set a challenge"),
        h("p", {}, "One list for a whole class, club or chat."),
        challenges && !player?.group && button("Go to those you have", () => beside.scrollIntoView(), "link to-mine"),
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
function secretFields({ secret }, ownFields, drawnFields) {
  const rounds = h("input", { name: "rounds", type: "number", min: 1, max: 10_000, value: 5, required: true });
  const own = h("fieldset", { class: "stack" }, ownFields);
  const drawn = h("fieldset", { class: "pair", disabled: true }, field("Rounds", rounds), drawnFields);
  const sources = [
    { value: "own", label: "My own list" },
    { value: "drawn", label: "Parlour chooses" },
  ];
  const source = radios(`The ${secret}s`, "source", sources, "own");
  source.addEventListener("change", () => {
    own.disabled = source.querySelector("input:checked[value=own]") === null;
    drawn.disabled = !own.disabled;
  });
  return [source, own, drawn];
}

/** @param {Group[]} groups those that the player hosts */
function whoAndWhen(groups) {
  const choices = [
    { value: "", label: "Anyone with the link" },
    ...groups.map(({ id, title }) => ({ value: id, label: title })),
  ];
  return [
    groups.length > 0 && menu("Who plays", "group", choices),
    field("Closes (optional)", h("input", { name: "closesAt", type: "datetime-local" })),
    checkbox("A race: everyone starts together", "race"),
  ];
}
