package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"reflect"
	"testing"
	"testing/fstest"
	"time"
)

var made = time.Date(2027, 1, 2, 3, 4, 6, 0, time.UTC)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestArchivesHoldOneFolderWithARunnableProgram(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, fstest.MapFS{"invader": {Data: []byte("program")},
		"man/invader.1": {Data: []byte("page")}}))
	files, err := gather(dir, "top")
	check(t, err)
	want := []member{{"top/invader", 0o755, []byte("program")}, {"top/man/invader.1", 0o644, []byte("page")}}
	for name, got := range map[string][]member{"tar": untarred(t, files), "zip": unzipped(t, files)} {
		if !reflect.DeepEqual(got, want) {
			t.Errorf("the %s holds %v, want %v", name, got, want)
		}
	}
}

func untarred(t *testing.T, files []member) (got []member) {
	archive, err := tarred(files, made)
	check(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(archive))
	check(t, err)
	r := tar.NewReader(plain)
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		data, err := io.ReadAll(r)
		check(t, err)
		if !header.ModTime.Equal(made) {
			t.Errorf("%s is dated %v", header.Name, header.ModTime)
		}
		got = append(got, member{header.Name, fs.FileMode(header.Mode), data})
	}
	return got
}

func unzipped(t *testing.T, files []member) (got []member) {
	archive, err := zipped(files, made)
	check(t, err)
	r, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)
	for _, f := range r.File {
		data, err := fs.ReadFile(r, f.Name)
		check(t, err)
		if !f.Modified.Equal(made) {
			t.Errorf("%s is dated %v", f.Name, f.Modified)
		}
		got = append(got, member{f.Name, f.Mode(), data})
	}
	return got
}

func TestNoticesCoverGoAndEachLibrary(t *testing.T) {
	t.Chdir("../..")
	all, err := libraries([]string{"GOOS=windows"})
	check(t, err)
	text, err := notices(all)
	check(t, err)
	for _, want := range []string{"go1.", "github.com/spf13/cobra v", "github.com/inconshreveable/mousetrap v"} {
		if !bytes.Contains(text, []byte("==== "+want)) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if _, err := notices([]library{{name: "bare", root: t.TempDir()}}); err == nil {
		t.Error("a library with no licence was let through")
	}
}
