package dev.typeathon.infra.store;

import java.util.Optional;
import java.util.function.Supplier;

/** The few named values that an installation keeps beside its log. */
public final class Notes {
    private static final String INSERT = "INSERT INTO notes (name, value) VALUES (?, ?) ON CONFLICT (name) ";

    private final Store store;

    Notes(Store store) {
        this.store = store;
    }

    public Optional<String> get(String name) {
        return store.sql()
                .sql("SELECT value FROM notes WHERE name = ?")
                .param(name)
                .query(String.class)
                .optional();
    }

    public void put(String name, String value) {
        store.write(sql -> sql.sql(INSERT + "DO UPDATE SET value = excluded.value")
                .params(name, value)
                .update());
    }

    /** A value that is made once, by whichever node asks first. */
    public String once(String name, Supplier<String> make) {
        return get(name).orElseGet(() -> {
            store.write(sql ->
                    sql.sql(INSERT + "DO NOTHING").params(name, make.get()).update());
            return get(name).orElseThrow();
        });
    }
}
