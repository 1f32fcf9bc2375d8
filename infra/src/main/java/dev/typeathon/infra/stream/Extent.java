package dev.typeathon.infra.stream;

import java.util.Map;

/**
 * How far one topic reaches. A topic that is deleted and made again has a new id; one whose broker lost its last
 * records has lower ends.
 *
 * @param ends for each partition, the offset that its next record gets
 */
record Extent(String topicId, Map<Integer, Long> ends) {
    long end(int partition) {
        return ends.getOrDefault(partition, 0L);
    }

    /** Whether this is the same topic, with nothing lost from its end since. */
    boolean covers(Extent earlier) {
        return topicId.equals(earlier.topicId)
                && earlier.ends.keySet().stream().allMatch(partition -> end(partition) >= earlier.end(partition));
    }
}
