package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"invader/internal/game"
	"invader/internal/textfile"
	"invader/packs"
)

// MaxSaveSize is some hundred thousand steps.
const MaxSaveSize = 256 << 20

// Read opens a save to look at or to play on from in memory. It never changes the file.
func Read(path string) (*History, error) {
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err == nil && (!info.Mode().IsRegular() || info.Size() > MaxSaveSize) {
		return nil, textfile.Problem{File: path, What: fmt.Sprintf("is not a file of at most %d MB", MaxSaveSize>>20), Fix: "name a save"}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, textfile.Unreadable(path, err)
	}
	return text, nil
}

// Parse reads a save's text. Lines that are torn or damaged are passed over, and Notice says so.
func Parse(path string, text []byte) (*History, error) {
	first, rest, _ := bytes.Cut(bytes.TrimLeft(text, "\uFEFF \r\n"), []byte("\n"))
	h, err := parseHeader(path, first)
	if err != nil {
		return nil, err
	}
	byID, damaged, number := map[int]*step{}, 0, 1
	for line := range bytes.Lines(rest) {
		if number++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		if l, body, ok := parseLine(line); (!ok || !h.follow(l, body, byID)) && damaged == 0 {
			damaged = number
		}
	}
	for ; h.at >= 0; h.at-- {
		if err = h.head().restore(h.Game); err == nil {
			break
		}
		damaged = max(damaged, 1)
	}
	if h.at < 0 {
		return nil, textfile.Problem{File: path, What: "the save holds no step that can be read", Fix: "use a copy of it, if you have one"}
	}
	if damaged > 0 {
		h.Notice = textfile.Problem{File: path, Line: damaged, What: fmt.Sprintf("the save is damaged here, and opens at its last good step, number %d", h.head().id)}.Error()
	}
	return h, nil
}

func parseHeader(path string, line []byte) (*History, error) {
	l, body, whole := parseLine(line)
	problem := textfile.Problem{File: path, Line: 1}
	var head header
	switch {
	case l.Format != formatName:
		problem.What, problem.Fix = "this is not an invader save", "name a .save file; scripts go to `invader run`"
	case l.Version > Version:
		problem.What, problem.Fix = fmt.Sprintf("this save has format %d, from a newer version of invader", l.Version), "upgrade to open it; it has not been changed"
	case !whole || json.Unmarshal(body, &head) != nil:
		problem.What, problem.Fix = "the save's copy of the rules is damaged", "use a copy of the save, if you have one"
	}
	if problem.What != "" {
		return nil, problem
	}
	r, err := packs.Compile(head.Recipe, head.Files)
	if err != nil {
		return nil, fmt.Errorf("%s:1: the save's rules do not load:\n%w", path, err)
	}
	h := newHistory(r)
	c, err := h.Game.ParseText(head.Opening)
	if _, starts := c.Move.(*game.Start); err == nil && starts {
		err = h.Game.Apply(c)
	}
	if h.narrator.Take(); err != nil || h.Game.Sides == 0 {
		problem.What = "the save's set-up cannot be read"
		return nil, problem
	}
	return h, nil
}

// follow adds a saved line to the history, and tells whether it fitted.
func (h *History) follow(l link, body []byte, byID map[int]*step) bool {
	if l.Step == 0 {
		found := h.seek(l.At)
		if found {
			h.journal = append(h.journal, record{link: l})
		}
		return found
	}
	if l.Step <= h.steps || body == nil {
		return false
	}
	s := &step{id: l.Step, parent: byID[l.Parent], body: body}
	byID[s.id], h.steps = s, s.id
	h.journal = append(h.journal, record{l, s})
	if l.Head {
		h.seek(l.After)
		h.heads = append(h.heads[:h.at+1], s)
		h.at++
	}
	return true
}

// seek moves to a head by its id, if it is there. Heads' ids rise.
func (h *History) seek(id int) bool {
	i, found := slices.BinarySearchFunc(h.heads, id, func(s *step, id int) int { return s.id - id })
	if found {
		h.at = i
	}
	return found
}
