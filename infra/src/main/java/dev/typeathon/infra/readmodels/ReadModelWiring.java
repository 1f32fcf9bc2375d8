package dev.typeathon.infra.readmodels;

import com.github.benmanes.caffeine.cache.Ticker;
import dev.typeathon.command.typing.KeyHistory;
import dev.typeathon.events.EventLog;
import dev.typeathon.infra.node.Settings;
import dev.typeathon.infra.store.Store;
import dev.typeathon.query.boards.Leaderboards;
import dev.typeathon.query.classes.Gradebooks;
import dev.typeathon.query.players.Careers;
import dev.typeathon.query.registry.GameRegistry;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.typing.CorrectionWords;
import dev.typeathon.query.typing.DrillResults;
import dev.typeathon.query.typing.TypingCareers;
import java.time.InstantSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Starts the read models' database, and hands the queries to the UI. */
@Configuration(proxyBeanMethods = false)
class ReadModelWiring {
    @Bean
    ReadModelHome readModelHome(Settings settings, Store store) {
        return new ReadModelHome(settings.mongoUri(), settings.data(), store.installation(), store.log());
    }

    @Bean
    LiveProjector projector(ReadModelHome home, EventLog log, InstantSource clock) {
        return new LiveProjector(home, log, clock);
    }

    @Bean
    Rebuilder rebuilder(LiveProjector projector) {
        return projector.rebuilder();
    }

    @Bean
    ReadModels readModels(LiveProjector projector) {
        return projector.models();
    }

    @Bean
    Careers careers(ReadModels models) {
        return new Careers(models, GameRegistry.KINDS);
    }

    @Bean
    KeyHistory keyHistory(TypingCareers careers) {
        return careers::keyForms;
    }

    @Bean
    DrillResults drillResults(ReadModels models) {
        return new DrillResults(models);
    }

    @Bean
    TypingCareers typingCareers(Careers careers) {
        return new TypingCareers(careers);
    }

    @Bean
    Gradebooks gradebooks(ReadModels models, InstantSource clock) {
        return new Gradebooks(models, clock);
    }

    @Bean
    CorrectionWords correctionWords(ReadModels models, EventLog log) {
        return new CorrectionWords(models, log);
    }

    @Bean
    Leaderboards leaderboards(ReadModels models) {
        return new Leaderboards(models, Ticker.systemTicker());
    }
}
