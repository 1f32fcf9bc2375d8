package dev.typeathon.ui.boards;

/**
 * How a reader has narrowed a board. An empty text narrows nothing.
 *
 * @param pack a word list, or a pack that has a board of its own
 * @param group a class's id
 */
record Filters(String mode, String pack, String group, boolean thisWeek) {
    static final Filters NONE = new Filters("", "", "", false);

    /** The one value of {@code week} in an address. */
    static final String THIS_WEEK = "this";

    Filters withMode(String chosen) {
        return new Filters(chosen, pack, group, thisWeek);
    }

    Filters withPack(String chosen) {
        return new Filters(mode, chosen, group, thisWeek);
    }

    Filters withGroup(String chosen) {
        return new Filters(mode, pack, chosen, thisWeek);
    }

    Filters withWeek(boolean chosen) {
        return new Filters(mode, pack, group, chosen);
    }

    /** Without a mode or a week that this board does not have. */
    Filters suiting(Board board) {
        return new Filters(board.mode(mode).isPresent() ? mode : "", pack, group, thisWeek && board.weekly());
    }
}
