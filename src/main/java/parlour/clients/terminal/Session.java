package parlour.clients.terminal;

import parlour.platform.text.Sentence;

/** One game at the prompt, whichever side guesses. */
interface Session {
    /** False if the player leaves first. */
    boolean playToTheEnd();

    /** Asks what comes after the game. */
    boolean wantsMore(Sentence question);
}
