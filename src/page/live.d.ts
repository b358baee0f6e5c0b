// What the API adds for shared games, watching and races.

interface Game {
  moveCount: number;
  shared: boolean;
  group: string | null;
}

interface PastMove {
  by: string | null;
}

type WatchedGame = Game & { kind: string };

type Runner = Standing & {
  seconds: number | null;
  progress: { percent: number; remaining: number; tries: number } | null;
};

interface Challenge {
  race: boolean;
}

interface Race extends Challenge {
  group: string | null;
  closed: boolean;
  startsAt: string | null;
  countdownMillis: number | null;
  players: number;
  standings: Runner[];
  you: Runner | null;
}
