package dev.typeathon.command.content.reading;

import dev.typeathon.command.content.items.Text;

/** An item that has no fault, but is of a kind that cannot be used here. */
final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String name;
    private final String kind;

    Unusable(String name, String kind) {
        super(kind, null, false, false);
        this.name = name;
        this.kind = kind;
    }

    Unusable named(String better) {
        return new Unusable(better, kind);
    }

    String reason() {
        return Text.quote(name) + " is " + kind + ", which cannot be used here.";
    }
}
