package dev.typeathon.infra.store;

import java.nio.file.Path;
import dev.typeathon.infra.harness.Services;

class PostgresStoreTest extends StoreContract {
    @Override
    StoreLocation emptyLocation() {
        return new StoreLocation(Path.of("unused"), Services.postgres());
    }
}
