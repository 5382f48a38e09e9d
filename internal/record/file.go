package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"invader/internal/names"
	"invader/internal/textfile"
)

const (
	maxSize   = 16 << 20
	lineStart = `{"game":"`
)

// Path is the file that it is kept in.
func Path() string { return filepath.Join(xdg.DataHome, "invader", "record.jsonl") }

// file is the record as it stands on the disk.
type file struct {
	Record
	text    []byte
	wide    bool // an editor has saved it as UTF-16
	damaged int  // the first line that cannot be read
}

func read() (f file, err error) {
	info, err := os.Stat(Path())
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	foreign := textfile.Problem{
		File: Path(), What: "is not a record of invader's, so no game is counted", Fix: "move it elsewhere",
	}
	if err == nil && (!info.Mode().IsRegular() || info.Size() > maxSize) {
		return f, foreign
	}
	raw, err := os.ReadFile(Path())
	if err != nil {
		return f, textfile.Unreadable(Path(), err)
	}
	f.wide = bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff"))
	f.text, _ = io.ReadAll(textfile.Decode(bytes.NewReader(raw))) // memory cannot fail
	f.parse()
	if f.Record == nil && f.damaged > 0 && !bytes.HasPrefix(f.text, []byte(lineStart)) {
		return file{}, foreign
	}
	return f, nil
}

func (f *file) parse() {
	seen := map[string]bool{}
	for i, line := range slices.Backward(slices.Collect(bytes.Lines(f.text))) {
		var r Result
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case json.Unmarshal(line, &r) != nil || r.Game == "" || r.Pack.ID == "":
			f.damaged = i + 1
		case !seen[r.Game]:
			seen[r.Game] = true
			for _, name := range []*Name{&r.Pack, &r.Faction, &r.Level} {
				name.Title = names.Printable(names.Clip(cmp.Or(name.Title, name.ID), names.MaxLength))
				name.ID = names.Fold(name.ID)
			}
			f.Record = append(f.Record, r)
		}
	}
	slices.Reverse(f.Record)
}

func (f *file) fault() error {
	if f.damaged == 0 {
		return nil
	}
	return textfile.Problem{File: Path(), Line: f.damaged, What: "this result cannot be read", Fix: "mend or delete it"}
}

// Load gives all of the record that can be read, and says what cannot.
func Load() (Record, error) {
	f, err := read()
	return f.Record, cmp.Or(err, f.fault())
}

// Add counts a result in place of any other of that game, and is then Load.
func Add(r Result) (Record, error) {
	f, err := read()
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(f.Record, func(old Result) bool { return old.Game == r.Game && old.Won == r.Won }) {
		return f.Record, f.fault()
	}
	if err := f.add(r); err != nil {
		return f.Record, textfile.Unwritable(Path(), err)
	}
	return Load()
}

func (f *file) add(r Result) error {
	line, _ := json.Marshal(r) // plain strings cannot fail
	line = append(line, '\n')
	if len(f.text) > 0 && !bytes.HasSuffix(f.text, []byte("\n")) {
		line = slices.Insert(line, 0, '\n')
	}
	if f.wide {
		return textfile.Replace(Path(), append(f.text, line...))
	}
	if err := os.MkdirAll(filepath.Dir(Path()), 0o750); err != nil {
		return err
	}
	out, err := os.OpenFile(Path(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, textfile.Mode)
	if err != nil {
		return err
	}
	_, err = out.Write(line)
	return cmp.Or(err, out.Close())
}
