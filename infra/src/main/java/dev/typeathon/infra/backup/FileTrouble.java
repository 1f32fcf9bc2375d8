package dev.typeathon.infra.backup;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Why a file cannot be used. The commonest exceptions give only its path as their message. */
final class FileTrouble {
    private FileTrouble() {}

    static String of(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        return failure instanceof AccessDeniedException ? "permission is denied" : String.valueOf(failure.getMessage());
    }
}
