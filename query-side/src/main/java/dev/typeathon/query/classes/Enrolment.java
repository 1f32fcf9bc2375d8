package dev.typeathon.query.classes;

import dev.typeathon.query.store.Documents;
import dev.typeathon.query.store.Shelf;
import java.util.Collection;

/** A pupil who has made an attempt in a class or been given an allowance, also if they have left it. */
record Enrolment(String classId, String pupil) {
    private static final String CLASS = "classId";
    private static final String PUPIL = "pupil";

    static final Shelf<Enrolment> SHELF = Shelf.of("class-pupils", Enrolment.class)
            .indexedBy(CLASS, Enrolment::classId)
            .indexedBy(PUPIL, Enrolment::pupil);

    static Collection<Enrolment> inClass(Documents documents, String classId) {
        return documents.where(SHELF, CLASS, classId).values();
    }

    static Collection<Enrolment> ofPupil(Documents documents, String pupil) {
        return documents.where(SHELF, PUPIL, pupil).values();
    }

    String id() {
        return Marks.idOf(classId, pupil);
    }
}
