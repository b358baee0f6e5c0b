package parlour.rules.kind;

/** The body of a request for a new game: a record of the game's own options, with the common ones unwrapped into it. */
public interface GameOptions {
    CommonOptions common();
}
