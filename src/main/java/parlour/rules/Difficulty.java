package parlour.rules;

/** A preset. A game whose options depart from its preset has none. */
public enum Difficulty {
    EASY,
    MEDIUM,
    HARD
}
