package dev.typeathon.infra.node;

import com.vaadin.flow.spring.annotation.EnableVaadin;
import dev.typeathon.command.CommandResource;
import dev.typeathon.command.Commands;
import dev.typeathon.command.catalogue.AggregateCatalogue;
import dev.typeathon.command.players.Accounts;
import dev.typeathon.events.Envelope;
import dev.typeathon.events.EventLog;
import dev.typeathon.infra.store.Store;
import dev.typeathon.ui.access.Secrets;
import dev.typeathon.ui.access.Site;
import java.security.SecureRandom;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;

/** Hands the store to the two sides. Each feature wires its own parts, in its own package. */
@SpringBootApplication(
        scanBasePackages = {"dev.typeathon.ui", "dev.typeathon.infra"},
        proxyBeanMethods = false)
@EnableVaadin("dev.typeathon.ui")
class Wiring {
    @Bean
    Clock clock(Store store) {
        return MonotonicClock.install(Clock.systemUTC(), store.log());
    }

    @Bean
    RandomGenerator random() {
        return new SecureRandom();
    }

    @Bean
    EventLog log(Store store) {
        return store.log();
    }

    @Bean
    Envelope envelope(Store store) {
        return new Envelope(store.installation());
    }

    @Bean
    Accounts accounts(Store store) {
        return store.accounts();
    }

    @Bean
    Commands commands(Store store, Clock clock, RandomGenerator random, ObjectProvider<CommandResource> others) {
        var resources = new ArrayList<Object>(List.of(clock, random, store.accounts()));
        others.forEach(resources::add);
        return AggregateCatalogue.commands(store.events(), store.shared(), resources);
    }

    @Bean
    Secrets secrets(Store store) {
        return new Secrets(
                store.notes().once("signing-key", Secrets::random),
                store.notes().once("operator-token", Secrets::random));
    }

    @Bean
    Site site(Settings settings, Environment environment) {
        String first = Addresses.of(settings.host()).get(0);
        return new Site(
                () -> Objects.requireNonNullElseGet(
                        settings.publicUrl(),
                        () -> "http://%s:%s".formatted(first, environment.getProperty("local.server.port"))),
                settings.membersOnly());
    }
}
