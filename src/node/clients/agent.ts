// Calls every tool with the official MCP client, which holds each result to its tool's output schema.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const [revision = "", token, challenge] = process.argv.slice(2);
const client = new Client(
  { name: "agent", version: "1" },
  { versionNegotiation: { mode: revision === "2026-07-28" ? "auto" : "legacy" } },
);
const requestInit = { headers: { Authorization: `Bearer ${token}` } };
await client.connect(new StreamableHTTPClientTransport(new URL(`${process.env.PARLOUR_URL}/mcp`), { requestInit }));
console.log(`Revision ${client.getNegotiatedProtocolVersion()}`);

const notCalled = new Set((await client.listTools()).tools.map((tool) => tool.name));

async function call(name: string, given: Record<string, unknown>, isError = false) {
  const result = await client.callTool({ name, arguments: given });
  const text = result.content[0]?.type === "text" ? result.content[0].text : "";
  if (result.isError !== isError) throw new Error(`${name}: ${text}`);
  notCalled.delete(name);
  return { text, ...(result.structuredContent as { id: string; status: string }) };
}

const board = await call("start_hangman", { word: "detective" });
const hangman = { game: "hangman", id: board.text.match(/\/hangman\/\S+/)?.[0] };
await call("hint", hangman);
await call("get_advice", hangman);
console.log(`Hangman: ${(await call("guess", { ...hangman, guess: "detective" })).status}`);
console.log((await call("guess", { ...hangman, guess: "e" }, true)).text);

const mastermind = { game: "mastermind", id: (await call("start_mastermind", { code: "3613" })).id };
await call("guess", { ...mastermind, guess: "1122" });
console.log(`Mastermind: ${(await call("give_up", mastermind)).status}`);

for (const played of [hangman, mastermind]) {
  await call("get_game", played);
  await call("review_game", played);
  await call("get_rules", { game: played.game });
  await call("start_daily", { game: played.game });
}
await call("solve_hangman", { progress: "gard_n", misses: ["o"] });
await call("solve_mastermind", { guesses: [{ guess: "1122", exact: 1, misplaced: 0 }] });
await call("next_round", { game: "mastermind", challenge });
await call("get_standings", { game: "mastermind", challenge });
console.log(`Tools not called: ${notCalled.size}`);
await client.close();
