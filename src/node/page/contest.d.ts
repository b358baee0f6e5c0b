// What the modules of challenges and races hand to each other.

type Stage = "lobby" | "countdown" | "running" | "over";

/** A name as a race shows it. For the host, it is the button that removes the player. */
type NameTag = (row: Standing) => HTMLElement;

interface Stored {
  /** This browser is their only way back, after another guest has taken over. `place` is a join code or an id. */
  "guests-without-pin": (Player & { place: string })[];
}
