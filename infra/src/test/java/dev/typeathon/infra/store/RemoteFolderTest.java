package dev.typeathon.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RemoteFolderTest {
    @ParameterizedTest
    @CsvSource({
        "/home/ada/data, nfs4, nfs4",
        "/Volumes/staff/data, smbfs, smbfs",
        "\\\\school\\staff\\data, NTFS, network share",
        "\\\\?\\UNC\\school\\staff, NTFS, network share",
        "C:\\Users\\ada\\OneDrive - Hill School\\Desktop\\data, NTFS, OneDrive",
        "/home/ada/Dropbox, ext4, Dropbox",
        "/Users/ada/Library/Mobile Documents/com~apple~CloudDocs/data, apfs, Mobile Documents",
        "G:\\My Drive\\data, FAT32, My Drive"
    })
    void aNetworkOrSyncedFolderIsRecognised(String path, String fileSystem, String sign) {
        assertThat(RemoteFolder.sign(path, fileSystem).orElseThrow()).contains(sign);
    }

    @ParameterizedTest
    @CsvSource({"/srv/typeathon, ext4", "/data, overlay", "\\\\?\\C:\\data, NTFS", "/home/ada/dropbox-notes, btrfs"})
    void aLocalFolderIsNot(String path, String fileSystem) {
        assertThat(RemoteFolder.sign(path, fileSystem)).isEmpty();
    }
}
