package dev.typeathon.infra.store;

import dev.typeathon.infra.Failure;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfoService;
import org.springframework.core.NestedExceptionUtils;

/** Brings the tables up to this release, and leaves those of a later release untouched. */
final class Migrations {
    private Migrations() {}

    /** @param mayCreate whether a database without tables is given them, or is taken for the wrong one */
    static void apply(Database database, boolean mayCreate) {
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
            if (!mayCreate && migrations.applied().length == 0) {
                throw new Failure("No server has used this database. Check --data or --database-url.");
            }
            if (migrations.pending().length > 0) {
                flyway.migrate();
            }
        } catch (FlywayException e) {
            throw new Failure(
                    "Cannot prepare the store's tables for this release: "
                            + NestedExceptionUtils.getMostSpecificCause(e).getMessage(),
                    e);
        }
    }
}
