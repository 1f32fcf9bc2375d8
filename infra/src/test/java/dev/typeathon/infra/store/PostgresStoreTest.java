package dev.typeathon.infra.store;

import dev.typeathon.infra.harness.Services;
import java.nio.file.Path;

class PostgresStoreTest extends StoreContract {
    @Override
    StoreLocation emptyLocation() {
        return new StoreLocation(Path.of("unused"), Services.postgres());
    }
}
