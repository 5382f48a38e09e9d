package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"invader/internal/game"
	"invader/internal/notation"
	"invader/internal/textfile"
	"invader/packs"
)

// MaxSaveSize is some 80,000 steps, or 30,000 with headquarters.
const MaxSaveSize = 256 << 20

// Read opens a save to look at or to play on from in memory. It never changes the file.
func Read(path string) (*History, error) {
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// checkKind refuses what cannot be a save, before opening it could hang or fill the memory.
func checkKind(path string) error {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > MaxSaveSize) {
		what := fmt.Sprintf("is not a file of at most %d MB", MaxSaveSize>>20)
		return textfile.Problem{File: path, What: what, Fix: "name a save"}
	}
	return nil
}

func readFile(path string) ([]byte, error) {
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
func Parse(path string, text []byte) (*History, error) {
	if !bytes.HasPrefix(text, []byte(sumOpen)) { // an editor may have saved it in its own way
		text, _ = io.ReadAll(textfile.Decode(bytes.NewReader(text))) // memory cannot fail
	}
	h, err := parseHeader(path, text)
	if err == nil {
		err = h.readSteps(path, text)
	}
	if err != nil {
		return nil, err
	}
	return h, nil
}

// readSteps follows a save's lines, and stands the game at the last step that can be read.
func (h *History) readSteps(path string, text []byte) error {
	byID, damaged := map[int]*step{}, 0
	for number, line := range pieces(text) {
		if l, body, ok := parseLine(line); !ok || l.Format == "" && !h.follow(number, l, body, byID) {
			damaged = cmp.Or(damaged, number)
		}
	}
	last := h.head()
	// Only the last head is worth playing again, which keeps a hopeless save quick to refuse.
	for h.head() != nil && !h.stand(h.head() == last) {
		damaged, h.heads.at = h.head().line, h.heads.here().back
	}
	if h.head() == nil {
		return textfile.Problem{File: path, What: "the save holds no step that can be read", Fix: "use a copy of it, if you have one"}
	}
	if h.head() != last {
		h.journal = append(h.journal, record{link: link{At: h.head().id}})
	}
	if damaged > 0 {
		h.Notice = textfile.Problem{File: path, Line: damaged, What: fmt.Sprintf("the save is damaged here, and opens at its last good step, number %d", h.head().id)}.Error()
	}
	return nil
}

// stand puts the game where the head left it, if it can.
func (h *History) stand(mayReplay bool) bool {
	if !mayReplay {
		return h.head().restore(h.Game) == nil
	}
	g, err := h.gameAt(h.head())
	if err == nil {
		h.head().state = new(g.State())
		h.Game.Restore(h.head().state)
	}
	return err == nil
}

// findHeader is the body of the first whole header.
func findHeader(path string, text []byte) ([]byte, error) {
	problem := textfile.Problem{File: path, Line: 1, What: "this is not an invader save", Fix: "name a .save file; scripts go to `invader run`"}
	if len(text) == 0 {
		problem.What, problem.Fix = "the file is empty", "use a copy of the save, if you have one"
	}
	for _, line := range pieces(text) {
		switch l, body, whole := parseLine(line); {
		case l.Format == formatName && l.Version > Version: // its sums may be of another kind
			problem.What, problem.Fix = fmt.Sprintf("this save has format %d, from a newer version of invader", l.Version), "upgrade to open it; it has not been changed"
			return nil, problem
		case l.Format == formatName && whole:
			return body, nil
		case l.Format == formatName || whole:
			problem.What, problem.Fix = "the save's copies of the rules are both damaged", "use a copy of the save, if you have one"
		}
	}
	return nil, problem
}

func parseHeader(path string, text []byte) (*History, error) {
	body, err := findHeader(path, text)
	if err != nil {
		return nil, err
	}
	unreadable := textfile.Problem{File: path, Line: 1, What: "the save's set-up cannot be read", Fix: "use a copy of the save, if you have one"}
	var head header
	if json.Unmarshal(body, &head) != nil {
		return nil, unreadable
	}
	defuse(&head.Pack)
	defuseAll(head.With, head.Commanders)
	r, err := packs.Compile(head.Recipe, head.Files)
	if err != nil {
		return nil, fmt.Errorf("%w\n%w", textfile.Problem{File: path, Line: 1, What: "the save's rules do not load"}, err)
	}
	h := newHistory(r)
	c, err := notation.ParseText(h.Game, head.Opening)
	if _, starts := c.Move.(*game.Start); err != nil || !starts || h.Game.Apply(c) != nil {
		return nil, unreadable
	}
	h.narrator.Take()
	h.header = body
	return h, nil
}

// follow adds a saved line to the history, and tells whether it fitted.
func (h *History) follow(number int, l link, body []byte, byID map[int]*step) bool {
	if l.Step == 0 {
		found := h.heads.seek(l.At)
		if found {
			h.journal = append(h.journal, record{link: l})
		}
		return found
	}
	if l.Step <= h.steps || l.Step > MaxSaveSize || body == nil {
		return false
	}
	s := &step{id: l.Step, line: number, parent: byID[l.Parent], body: body}
	byID[s.id], h.steps = s, s.id
	h.journal = append(h.journal, record{l, s})
	if l.Head {
		h.heads.seek(l.After)
		h.heads.add(s)
	}
	return true
}
