package dev.typeathon.infra.health;

import dev.typeathon.infra.reading.Readers;
import dev.typeathon.infra.store.Store;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Health counts the store and the readers. Readiness counts the store alone, since games need nothing else. */
@Configuration(proxyBeanMethods = false)
class HealthChecks {
    @Bean
    HealthIndicator storeHealthIndicator(Store store) {
        return () -> {
            try {
                store.log().head();
                return (store.writable() ? Health.up() : Health.down()).build();
            } catch (RuntimeException e) {
                return Health.down().build();
            }
        };
    }

    @Bean
    HealthIndicator readersHealthIndicator(Readers readers) {
        return () -> (readers.statuses().stream().allMatch(reader -> reader.fault() == null)
                        ? Health.up()
                        : Health.down())
                .build();
    }
}
