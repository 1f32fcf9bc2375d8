package dev.typeathon.ui.contests;

import dev.typeathon.command.classes.Classes;
import dev.typeathon.events.EventLog;
import dev.typeathon.query.contests.LiveContests;
import java.time.InstantSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class ContestParts {
    @Bean
    LiveContests liveContests(EventLog log, InstantSource clock, Classes classes) {
        return new LiveContests(log, clock, classes::keptFromVisitors);
    }
}
