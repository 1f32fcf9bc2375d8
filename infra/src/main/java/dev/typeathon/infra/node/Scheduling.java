package dev.typeathon.infra.node;

import dev.typeathon.command.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.task.ThreadPoolTaskSchedulerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Runs the {@code @Scheduled} methods. One that fails runs again at its next time. */
@Configuration(proxyBeanMethods = false)
@EnableScheduling
class Scheduling {
    private static final Logger LOG = LoggerFactory.getLogger(Scheduling.class);

    @Bean
    ThreadPoolTaskSchedulerCustomizer failedJobs() {
        return scheduler -> scheduler.setErrorHandler(Scheduling::report);
    }

    private static void report(Throwable failure) {
        if (failure instanceof DataAccessException
                || (failure instanceof Refusal refusal && refusal.kind() == Refusal.Kind.UNAVAILABLE)) {
            LOG.debug("A scheduled job found the store away, which health reports.", failure);
        } else {
            LOG.error("A scheduled job failed, and will run again.", failure);
        }
    }
}
