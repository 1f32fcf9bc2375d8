package dev.typeathon.infra.store;

import dev.typeathon.infra.Failure;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfoService;

/** Brings the tables up to this release, and leaves those of a later release untouched. */
final class Migrations {
    private Migrations() {}

    static void apply(Database database) {
        try {
            Flyway flyway = Flyway.configure(Migrations.class.getClassLoader())
                    .dataSource(database.reading())
                    .placeholders(database.spellings())
                    .load();
            MigrationInfoService migrations = flyway.info();
            if (Arrays.stream(migrations.applied())
                    .anyMatch(applied -> !applied.getState().isResolved())) {
                throw new Failure("A newer release of Type-A-Thon wrote this store. Run that release, or a later one.");
            }
            if (migrations.pending().length > 0) {
                flyway.migrate();
            }
        } catch (FlywayException e) {
            throw new Failure("Cannot prepare the store's tables: " + e.getMessage(), e);
        }
    }
}
