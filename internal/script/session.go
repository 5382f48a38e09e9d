// Package script runs the script language, for files and for commands that are typed.
// A session runs lines on one game at a time; a command is a move, or else works on the history or only looks.
package script

import (
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/packs"
	"invader/rules"
)

// Session runs commands on one game at a time.
type Session struct {
	History *history.History // nil before the first `new`
	// Started, if set, is told of each new game before it replaces the last one, and may refuse it.
	Started func(*history.History) error
	Checks  int // how many `expect` and `!` lines of scripts have held
	// Seed, if set, serves a `new` that states none.
	Seed *uint64

	loaded map[string]*game.Rules // by recipe, since testers start many games
	told   []narrate.Entry        // by the last command, for `expect said`
	toldOf *history.History       // the game that it was told of
}

// ErrNoGame refuses a command that comes before any `new`.
var ErrNoGame = &rules.Refusal{What: "there is no game yet", Fix: "start one with `new player=FACTION`"}

// Exec runs one line, and gives what the player would be told. A line that fails changes nothing.
func (s *Session) Exec(text string) ([]narrate.Entry, error) {
	line, err := notation.Cut(text)
	if err != nil || line.Blank() {
		return nil, err
	}
	return s.ExecLine(line)
}

// ExecLine is Exec for a line that has been cut.
func (s *Session) ExecLine(line notation.Line) ([]narrate.Entry, error) {
	entries, err := s.dispatch(line)
	if err == nil && !slices.Contains([]string{"expect", "show", "!"}, line.Verb()) {
		s.told, s.toldOf = entries, s.History
	}
	return entries, err
}

func (s *Session) dispatch(line notation.Line) ([]narrate.Entry, error) {
	verb := line.Verb()
	c, own := find(verb)
	switch {
	case verb == "new":
		return s.start(line)
	case !own && !slices.Contains(notation.Verbs(), verb):
		return nil, checkSpelling(line)
	case s.History == nil && c.scope != needsNone:
		return nil, ErrNoGame
	case !own:
		return s.move(line)
	case c.Usage == verb && !line.Rest().Blank():
		return nil, &rules.Refusal{
			What: fmt.Sprintf("`%s` takes nothing after it", verb), Fix: "write one command a line",
		}
	}
	return c.run(s, line.Rest())
}

func (s *Session) move(line notation.Line) ([]narrate.Entry, error) {
	c, err := notation.Parse(s.History.Game, line)
	if err != nil {
		return nil, err
	}
	return s.Do(c)
}

// Do carries out a command on the game.
func (s *Session) Do(c game.Command) ([]narrate.Entry, error) {
	entries, err := s.History.Do(c)
	if err == nil {
		s.told, s.toldOf = entries, s.History
	}
	return entries, err
}

// OnlyLooks tells whether a line's command is one that changes nothing.
func OnlyLooks(line notation.Line) bool {
	c, _ := find(line.Verb())
	return c.scope != changes
}

func (s *Session) start(line notation.Line) ([]narrate.Entry, error) {
	if slices.ContainsFunc(line.Options, func(o notation.Option) bool { return o.Key == "code" }) {
		return s.startByCode(line)
	}
	if s.Seed != nil && line.Values("seed") == nil {
		line = line.With("seed", fmt.Sprint(*s.Seed))
	}
	r, err := s.load(notation.RecipeOf(line))
	if err != nil {
		return nil, err
	}
	c, err := notation.Parse(game.New(r), line)
	if err != nil {
		return nil, err
	}
	return s.Start(r, c)
}

// Start begins a game in place of the last one.
func (s *Session) Start(r *game.Rules, c game.Command) ([]narrate.Entry, error) {
	h, entries, err := history.Start(r, c)
	if err == nil && s.Started != nil {
		err = s.Started(h)
	}
	if err != nil {
		return nil, err
	}
	err = s.Close()
	s.History = h
	return entries, err
}

func (s *Session) load(recipe game.Recipe) (*game.Rules, error) {
	key := fmt.Sprintf("%q", recipe)
	if r, ok := s.loaded[key]; ok {
		return r, nil
	}
	r, err := packs.Load(recipe)
	if err == nil {
		if s.loaded == nil {
			s.loaded = map[string]*game.Rules{}
		}
		s.loaded[key] = r
	}
	return r, err
}

// Close closes the game's save, if it has one.
func (s *Session) Close() error {
	if s.History == nil {
		return nil
	}
	return s.History.Close()
}
