package dev.typeathon.query.export;

/** What a row of a CSV export stands for. */
public enum Dataset {
    GAMES,
    KEYS,
    ANSWERS;

    Rows rows() {
        return switch (this) {
            case GAMES -> new GameRows();
            case KEYS -> new KeyRows();
            case ANSWERS -> new AnswerRows();
        };
    }
}
