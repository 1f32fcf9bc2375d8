package dev.typeathon.query.export;

/** What a row of a CSV export stands for. */
public enum Dataset {
    GAMES,
    KEYS;

    Rows rows() {
        return switch (this) {
            case GAMES -> new GameRows();
            case KEYS -> new KeyRows();
        };
    }
}
