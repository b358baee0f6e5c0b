// These files refer to an earlier answer as VS Code's REST Client does: {{game.response.body.$.id}}.
// This has httpyac read that as its own {{game.id}}.
module.exports = {
  configureHooks(api) {
    api.hooks.replaceVariable.addHook(
      "restClientAnswers",
      (text) => (typeof text === "string" ? text.replaceAll(".response.body.$", "") : text),
      { before: ["name"] },
    );
  },
};
