// Plays both games with a client that knows only what openapi-typescript made of the OpenAPI document.
import createClient from "openapi-fetch";
import type { paths } from "../api.js";

const baseUrl = process.env.PARLOUR_URL ?? "http://localhost:8080";
const { data: player } = await createClient<paths>({ baseUrl }).POST("/players", {
  body: { name: "bot", numbered: true },
});
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${player?.token}` } });

const { data: hangman, error } = await api.POST("/hangman", { body: { word: "detective" } });
if (error) throw new Error(error.detail);
const guess = (guess: string) =>
  api.POST("/hangman/{id}/guesses", { params: { path: { id: hangman.id } }, body: { guess } });
console.log(`Hangman: ${(await guess("t")).data?.progress}`);
const { data: won } = await guess("detective");
console.log(`Hangman: ${won?.status}, word ${won?.word}`);
const { error: late } = await guess("e");
if (late?.code === "game-over" && late.game && "word" in late.game) {
  console.log(`Hangman: ${late.code}, word ${late.game.word}`);
}

let { data: mastermind } = await api.POST("/mastermind", { body: { code: "3613" } });
while (mastermind?.status === "playing") {
  const params = { path: { id: mastermind.id } };
  const { data: advice, error } = await api.POST("/mastermind/{id}/advice", { params });
  if (error) throw new Error(error.detail);
  mastermind = (await api.POST("/mastermind/{id}/guesses", { params, body: { guess: advice.suggestion } })).data;
}
console.log(`Mastermind: ${mastermind?.status}, code ${mastermind?.code}`);

const { data: records } = await api.GET("/players/me");
console.log(`Record: Hangman ${records?.hangman.won}, Mastermind ${records?.mastermind.won}`);
