package history

import (
	"cmp"
	"errors"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/internal/save"
	"invader/internal/textfile"
)

// KeepNew saves a game under a new name in the user's folder, and every step from now on.
func (h *History) KeepNew() error {
	t := h.Game.Table()
	switch name := names.Bare(t.Name); {
	case t.HasBoard():
		return h.KeepAs(t.Faction(board.Player).ID)
	case names.Valid(name):
		return h.KeepAs(name)
	}
	return h.KeepAs("game")
}

// Open opens a save to play on, saving every step. Close it when done.
func Open(path string) (h *History, err error) {
	err = save.Open(path, func(log *save.Log) error {
		h, err = load(path, log)
		return err
	})
	if err != nil {
		return nil, err
	}
	return h, nil
}

// Read opens a save to look at or to play on from in memory. It never changes the file.
func Read(path string) (*History, error) {
	text, err := save.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse is Read for a save's text.
func Parse(path string, text []byte) (*History, error) {
	log, err := save.Parse(path, text)
	if err != nil {
		return nil, err
	}
	return load(path, log)
}

func load(path string, log *save.Log) (*History, error) {
	r, err := rulesOf(log.Header)
	if err != nil {
		return nil, errors.Join(textfile.Problem{File: path, Line: 1, What: "the save's rules do not load"}, err)
	}
	log.Header.Files = r.Files // an older save gains the rules that it inherits, once it is written anew
	return follow(path, log, r)
}

// follow builds the tree of a log's steps, and stands the game at the last head that can be read.
func follow(path string, log *save.Log, r *game.Rules) (*History, error) {
	h := newHistory(r)
	c, err := notation.ParseText(h.Game, log.Header.Opening)
	if err != nil || !starts(c) || h.Game.Apply(c) != nil {
		return nil, save.BadHeader(path)
	}
	h.narrator.Take()
	h.marker.take()
	h.Log = log
	byID := map[int]*step{}
	for _, line := range log.Lines {
		if line.Step == 0 {
			h.heads.seek(line.At)
			continue
		}
		s := &step{id: line.Step, parent: byID[line.Parent], saved: line}
		byID[s.id], h.steps = s, s.id
		if line.Head {
			h.heads.seek(line.After)
			h.heads.add(s)
		}
	}
	if newest := byID[h.steps]; newest != nil {
		body, _ := newest.saved.Read() // a step that cannot be read is reported below, if it is needed
		h.NoBoard = body.NoBoard
	}
	if g, err := h.gameAt(h.head()); err == nil {
		h.head().state = new(g.State())
		h.Game.Restore(h.head().state)
		return h, nil
	}
	// Only the last head is worth playing again, which keeps a hopeless save quick to refuse.
	for {
		refused := h.head().saved.Number
		h.heads.at = h.heads.here().back
		s := h.head()
		if s == nil {
			return nil, log.OpensAt(path, 0, refused)
		}
		if s.restore(h.Game) == nil {
			log.Lines = append(log.Lines, &save.Line{Link: save.Link{At: s.id}})
			return h, log.OpensAt(path, s.id, refused)
		}
	}
}

// read fills in a saved step's words.
func (s *step) read() (err error) {
	if s.Exact != "" || s.saved == nil {
		return nil
	}
	s.Step, err = s.saved.ReadWords()
	return err
}

// parse fills in a saved step's commands, given the game before it.
func (s *step) parse(before *game.Game) error {
	if err := s.read(); err != nil || s.exact.Move != nil {
		return err
	}
	given, givenErr := notation.ParseText(before, s.Typed)
	exact, err := notation.ParseText(before, s.Exact)
	if starts(exact) {
		err = errSecondStart
	}
	if err := cmp.Or(err, givenErr); err != nil {
		return s.saved.Unreadable(err)
	}
	s.given, s.exact = given, exact
	return nil
}

// restore gives a game a saved step's state.
func (s *step) restore(g *game.Game) error {
	body, err := s.saved.Read()
	if err != nil {
		return err
	}
	if err := notation.Restore(g, &body.State); err != nil {
		return s.saved.Unreadable(err)
	}
	return nil
}

// compose is a new step as it is saved.
func (h *History) compose(s *step) (save.Body, error) {
	g, err := h.gameAt(s)
	if err != nil {
		return save.Body{}, err
	}
	// A long script is saved in order, so handing the state on spares a replay for each step.
	if s.state == nil {
		if h.composed != nil {
			h.composed.state = nil
		}
		s.state, h.composed = new(g.State()), s
	}
	state, err := notation.RecordOf(g)
	return save.Body{Words: s.Step, NoBoard: h.NoBoard, State: state}, err
}
