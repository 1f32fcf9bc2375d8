package dev.typeathon.infra.reading;

import dev.typeathon.infra.store.Store;
import java.time.Duration;
import java.time.Instant;
import org.axonframework.eventhandling.tokenstore.TokenStore;
import org.axonframework.eventhandling.tokenstore.UnableToClaimTokenException;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.TokenSchema;
import org.axonframework.serialization.json.JacksonSerializer;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionTemplate;

/** The right to run one reader. Nodes that share a store hold it in turn, through Axon's token store. */
final class Claim {
    private static final Duration LAPSES_AFTER = Duration.ofSeconds(10);
    private static final Duration RENEWED_EVERY = Duration.ofSeconds(2);
    private static final int SEGMENT = 0;

    private final String reader;
    private final Store store;
    private final TokenStore tokens;
    private final TransactionTemplate transactions;
    private Instant asked = Instant.MIN;
    private boolean held;

    Claim(String reader, String node, Store store) {
        this.reader = reader;
        this.store = store;
        // The token store commits nothing itself, and its row lock holds only inside a transaction.
        transactions = new TransactionTemplate(new DataSourceTransactionManager(store.connections()));
        tokens = JdbcTokenStore.builder()
                .connectionProvider(new TransactionAwareDataSourceProxy(store.connections())::getConnection)
                .schema(TokenSchema.builder().setTokenTable("claims").build())
                .serializer(JacksonSerializer.defaultSerializer())
                .claimTimeout(LAPSES_AFTER)
                .nodeId(node)
                .build();
    }

    /** Takes or renews the claim, and runs {@code gained} if another node may have held it meanwhile. */
    boolean hold(Runnable gained) {
        Instant now = Instant.now();
        if (now.isBefore(asked.plus(RENEWED_EVERY))) {
            return held;
        }
        boolean unbroken = held && (!store.shared() || now.isBefore(asked.plus(LAPSES_AFTER)));
        held = false;
        boolean taken = !store.shared() || take();
        if (taken && !unbroken) {
            gained.run();
        }
        held = taken;
        asked = now;
        return held;
    }

    static boolean anyIsHeld(Store store) {
        Instant lapsed = Instant.now().minus(LAPSES_AFTER);
        return store
                .sql()
                .sql("SELECT timestamp FROM claims WHERE owner IS NOT NULL")
                .query(String.class)
                .list()
                .stream()
                .anyMatch(renewed -> Instant.parse(renewed).isAfter(lapsed));
    }

    private boolean take() {
        try {
            transact(() -> {
                if (tokens.fetchSegments(reader).length == 0) {
                    tokens.initializeTokenSegments(reader, 1);
                }
                tokens.fetchToken(reader, SEGMENT);
            });
            return true;
        } catch (UnableToClaimTokenException e) {
            return false;
        }
    }

    void release() {
        if (held && store.shared()) {
            transact(() -> tokens.releaseClaim(reader, SEGMENT));
        }
    }

    private void transact(Runnable work) {
        transactions.executeWithoutResult(transaction -> {
            store.sql().sql(Store.LET_GO_IF_HUNG).query().singleValue();
            work.run();
        });
    }
}
