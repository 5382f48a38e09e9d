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
)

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
	archive, err := tarred(files)
	check(t, err)
	plain, err := gzip.NewReader(bytes.NewReader(archive))
	check(t, err)
	r := tar.NewReader(plain)
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		data, err := io.ReadAll(r)
		check(t, err)
		got = append(got, member{header.Name, fs.FileMode(header.Mode), data})
	}
	return got
}

func unzipped(t *testing.T, files []member) (got []member) {
	archive, err := zipped(files)
	check(t, err)
	r, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)
	for _, f := range r.File {
		data, err := fs.ReadFile(r, f.Name)
		check(t, err)
		got = append(got, member{f.Name, f.Mode(), data})
	}
	return got
}
