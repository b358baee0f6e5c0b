package parlour.rules;

public enum Status {
    PLAYING,
    WON,
    LOST;

    public boolean isOver() {
        return this != PLAYING;
    }
}
