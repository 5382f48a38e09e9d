package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"time"
)

// member is a file in an archive. It takes no owner or mode from the machine that builds it.
type member struct {
	name string
	mode fs.FileMode
	data []byte
}

// gather reads a folder's files, to be unpacked into a folder called top.
func gather(dir, top string) (files []member, err error) {
	fsys := os.DirFS(dir)
	err = fs.WalkDir(fsys, ".", func(name string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() {
			return err
		}
		m := member{name: path.Join(top, name), mode: 0o644}
		if name == "invader" || name == "invader.exe" {
			m.mode = 0o755
		}
		m.data, err = fs.ReadFile(fsys, name)
		files = append(files, m)
		return err
	})
	return files, err
}

func tarred(files []member, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	w := tar.NewWriter(zipper)
	for _, m := range files {
		err := w.WriteHeader(&tar.Header{
			Name: m.name, Mode: int64(m.mode), Size: int64(len(m.data)), ModTime: made,
		})
		if err == nil {
			_, err = w.Write(m.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), zipper.Close())
	return out.Bytes(), err
}

func zipped(files []member, made time.Time) ([]byte, error) {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, m := range files {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: made}
		header.SetMode(m.mode)
		f, err := w.CreateHeader(header)
		if err == nil {
			_, err = f.Write(m.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return out.Bytes(), err
}
