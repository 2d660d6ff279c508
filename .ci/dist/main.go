// Command dist builds the release archives and their checksums into dist.
// Run it from the project's root, as make dist does.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

func main() {
	if err := release("dist"); err != nil {
		log.Fatal(err)
	}
}

func release(dir string) error {
	if err := errors.Join(os.RemoveAll(dir), os.Mkdir(dir, 0o755)); err != nil {
		return err
	}
	var checksums []byte
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			name, archive, err := target{goos, goarch}.archive()
			if err == nil {
				err = os.WriteFile(filepath.Join(dir, name), archive, 0o644)
			}
			if err != nil {
				return err
			}
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
			fmt.Println(filepath.Join(dir, name))
		}
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), checksums, 0o644)
}

type target struct{ goos, goarch string }

func (t target) runGo(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.goos, "GOARCH="+t.goarch)
	command.Stderr = os.Stderr
	return command.Output()
}

// archive builds the target's release archive. It holds one folder, with the program, its manual and the licences.
func (t target) archive() (name string, content []byte, err error) {
	stagingDir, err := os.MkdirTemp("", "casino-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stagingDir)
	name = "casino-" + t.goos + "-" + t.goarch
	if err := t.buildInto(filepath.Join(stagingDir, name)); err != nil {
		return "", nil, err
	}
	if t.goos == "windows" {
		content, err = zipArchive(os.DirFS(stagingDir))
		return name + ".zip", content, err
	}
	content, err = tarGzArchive(os.DirFS(stagingDir))
	return name + ".tar.gz", content, err
}

func (t target) buildInto(folder string) error {
	if _, err := t.runGo(
		"build",
		"-trimpath",
		"-ldflags=-s -w",
		"-o",
		folder+string(filepath.Separator),
		"./cmd/casino",
	); err != nil {
		return err
	}
	licences, err := t.licences()
	if err != nil {
		return err
	}
	readme, err := os.ReadFile("README.md")
	return errors.Join(err,
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt"), licences, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")))
}

func zipArchive(files fs.FS) ([]byte, error) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return content.Bytes(), err
}

func tarGzArchive(files fs.FS) ([]byte, error) {
	var content bytes.Buffer
	compressor := gzip.NewWriter(&content)
	archive := tar.NewWriter(compressor)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressor.Close())
	return content.Bytes(), err
}
