package dev.typeathon.infra.store;

import dev.typeathon.infra.harness.Scratch;

class SqliteStoreTest extends StoreContract {
    @Override
    StoreLocation emptyLocation() {
        return new StoreLocation(Scratch.folder("store #1 ü").resolve("data"), null);
    }
}
