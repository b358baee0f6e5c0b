package parlour.game.engine;

public enum Status {
    PLAYING,
    WON,
    LOST;

    public boolean isOver() {
        return this != PLAYING;
    }
}
