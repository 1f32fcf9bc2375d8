package dev.typeathon.infra.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Recognises folders in which SQLite is not safe. Its locks and its write-ahead log need one machine's file system,
 * and a program that syncs a folder copies or replaces the store's files one by one.
 */
final class RemoteFolder {
    private static final Logger LOG = LoggerFactory.getLogger(RemoteFolder.class);
    private static final Pattern NETWORK = Pattern.compile(
            "nfs4?|cifs|smb(fs|3)|afpfs|afs|webdav|davfs|9p|drvfs|vboxsf|ceph|lustre|fuse\\.(sshfs|rclone|glusterfs|s3fs|gcsfuse|gvfsd-fuse)");
    private static final Pattern UNC = Pattern.compile("\\\\\\\\(\\?\\\\UNC\\\\|[^?.]).*");
    private static final Pattern SYNCED = Pattern.compile(
            "[/\\\\](OneDrive( ?- ?[^/\\\\]+)?|Dropbox( \\([^/\\\\]+\\))?|iCloud ?Drive|Mobile Documents|CloudStorage"
                    + "|Google ?Drive|My Drive|Shared drives|Nextcloud)(?=[/\\\\]|$)",
            Pattern.CASE_INSENSITIVE);

    private RemoteFolder() {}

    static void warnOf(Path folder) {
        try {
            Path real = folder.toRealPath();
            sign(real.toString(), Files.getFileStore(real).type())
                    .ifPresent(sign -> LOG.warn(
                            "{} seems to be {}. SQLite can lose or damage its data there: choose a folder on a local disk with --data.",
                            folder,
                            sign));
        } catch (IOException e) {
            LOG.debug("The file system of {} is not known.", folder, e);
        }
    }

    static Optional<String> sign(String path, String fileSystem) {
        if (NETWORK.matcher(fileSystem).matches()) {
            return Optional.of("on a network file system (%s)".formatted(fileSystem));
        }
        if (UNC.matcher(path).matches()) {
            return Optional.of("on a network share");
        }
        return SYNCED.matcher(path)
                .results()
                .findFirst()
                .map(name -> "in a synced folder (%s)".formatted(name.group(1)));
    }
}
