package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"invader/internal/textfile"
)

// MaxSize is some 70,000 steps, or 30,000 with headquarters.
const MaxSize = 256 << 20

const useACopy = "use a copy of the save, if you have one"

// checkKind refuses what cannot be a save, before opening it could hang or fill the memory.
func checkKind(path string) error {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > MaxSize) {
		what := fmt.Sprintf("is not a file of at most %d MB", MaxSize>>20)
		return textfile.Problem{File: path, What: what, Fix: "name a save"}
	}
	return nil
}

// ReadFile is a save's text.
func ReadFile(path string) ([]byte, error) {
	if err := checkKind(path); err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, textfile.Unreadable(path, err)
	}
	return text, nil
}

// Parse reads a save's text. Lines that are torn or damaged are passed over, and Notice says so.
func Parse(path string, text []byte) (*Log, error) {
	if !bytes.HasPrefix(text, []byte(sumOpen)) { // an editor may have saved it in its own way
		text, _ = io.ReadAll(textfile.Decode(bytes.NewReader(text))) // memory cannot fail
	}
	l := &Log{}
	if err := l.readHeader(path, text); err != nil {
		return nil, err
	}
	heads, last, at := map[int]bool{}, 0, 0
	for number, piece := range pieces(text) {
		link, body, whole := parseLine(piece)
		switch {
		case whole && link.Format != "":
			continue
		case whole && link.Step == 0 && heads[link.At]:
			at = link.At
		case whole && link.Step > last && link.Step <= MaxSize && body != nil:
			last, heads[link.Step] = link.Step, link.Head
			if link.Head {
				at = link.Step
			}
		default:
			l.damaged = cmp.Or(l.damaged, number)
			continue
		}
		l.Lines = append(l.Lines, &Line{Link: link, Number: number, body: body})
	}
	return l, l.OpensAt(path, at, 0)
}

// OpensAt settles the step that a save opens at, 0 for none, and tells of any damage.
// refused is the number of a whole line that the game could not stand at, or 0.
func (l *Log) OpensAt(path string, step, refused int) error {
	if step == 0 {
		return textfile.Problem{File: path, What: "the save holds no step that can be read", Fix: useACopy}
	}
	if line := cmp.Or(refused, l.damaged); line > 0 {
		what := fmt.Sprint("the save is damaged here, and opens at its last good step, number ", step)
		l.Notice = textfile.Problem{File: path, Line: line, What: what}.Error()
	}
	return nil
}

// BadHeader refuses a save whose set-up makes no sense.
func BadHeader(path string) error {
	return textfile.Problem{File: path, Line: 1, What: "the save's set-up cannot be read", Fix: useACopy}
}

// readHeader reads the first whole header.
func (l *Log) readHeader(path string, text []byte) error {
	what, fix := "this is not an invader save", "name a .save file; scripts go to `invader run`"
	if len(text) == 0 {
		what, fix = "the file is empty", useACopy
	}
	for _, piece := range pieces(text) {
		link, body, whole := parseLine(piece)
		isHeader := link.Format == formatName
		if isHeader && link.Version > Version { // its sums may be of another kind
			what = fmt.Sprintf("this save has format %d, from a newer version of invader", link.Version)
			fix = "upgrade to open it; it has not been changed"
			break
		}
		if isHeader && whole {
			if json.Unmarshal(body, &l.Header) != nil {
				return BadHeader(path)
			}
			defuse(&l.Header.Pack)
			defuseAll(l.Header.With, l.Header.Commanders)
			l.version = link.Version
			return nil
		}
		if isHeader || whole {
			what, fix = "the save's copies of the rules are both damaged", useACopy
		}
	}
	return textfile.Problem{File: path, Line: 1, What: what, Fix: fix}
}
