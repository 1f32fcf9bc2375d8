package dev.typeathon.infra.readmodels;

import com.mongodb.MongoException;
import dev.typeathon.events.LogPage;
import dev.typeathon.infra.reading.PageSubscriber;
import dev.typeathon.query.projecting.Upkeep;
import dev.typeathon.query.store.ReadModels;
import dev.typeathon.query.store.RebuildProgress;
import java.util.OptionalLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Fills a new generation of read models from the top of the log, while the old one serves. It works only on the node
 * that runs the {@link LiveProjector}, with which it takes turns. A rebuild that is cut off begins again.
 */
final class Rebuilder implements PageSubscriber {
    private static final Logger LOG = LoggerFactory.getLogger(Rebuilder.class);

    private final Upkeep upkeep;
    private final ReadModels models;
    private volatile boolean allowed;

    Rebuilder(Upkeep upkeep, ReadModels models) {
        this.upkeep = upkeep;
        this.models = models;
    }

    void allow(boolean projectorIsHere) {
        allowed = projectorIsHere;
    }

    @Override
    public String name() {
        return "rebuilder";
    }

    @Override
    public TokenHome tokenHome() {
        return TokenHome.MEMORY;
    }

    @Override
    public long position(OptionalLong token) {
        // With no rebuild under way it is never behind, however fast the log grows.
        return models.latestRebuild()
                .filter(RebuildProgress::underWay)
                .map(RebuildProgress::position)
                .orElse(Long.MAX_VALUE);
    }

    @Override
    public OptionalLong resumeAt(OptionalLong reached, long head) {
        synchronized (upkeep) {
            return allowed ? upkeep.rebuildPosition(head) : OptionalLong.empty();
        }
    }

    @Override
    public void accept(LogPage page) {
        synchronized (upkeep) {
            if (allowed) {
                upkeep.rebuild(page);
            }
        }
    }

    @Override
    public void failed(Exception cause) {
        synchronized (upkeep) {
            try {
                if (allowed) {
                    upkeep.abandonRebuild(cause);
                }
            } catch (MongoException e) {
                LOG.debug("The failure cannot be noted, so the rebuild begins again.", e);
            }
        }
    }
}
