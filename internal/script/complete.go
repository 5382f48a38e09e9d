package script

import (
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/notation"
)

// Complete lists the ways in which a half-typed command's last word can end, each as a whole line.
func (s *Session) Complete(text string) (lines []string) {
	cut := strings.LastIndexAny(text, " ,=") + 1
	done, word := text[:cut], names.Fold(text[cut:])
	for _, next := range s.next(done) {
		if strings.HasPrefix(next, word) && !slices.Contains(lines, done+next) {
			lines = append(lines, done+next)
		}
	}
	return lines
}

func (s *Session) next(done string) []string {
	line, err := notation.Cut(done)
	for err == nil && (line.Verb() == "slip" || line.Verb() == "!" || line.Verb() == "help") {
		line = line.Rest()
	}
	switch {
	case err != nil:
		return nil
	case line.Blank():
		return s.meaningful(Verbs(), boardlessVerbs)
	case s.History == nil || line.Verb() == "":
		return nil
	case line.Options != nil && !strings.HasSuffix(done, " "):
		return notation.Values(s.History.Game, line.Options[len(line.Options)-1].Key)
	case line.String() == "set":
		return s.meaningful(notation.Next(s.History.Game, line), boardlessFacts)
	case line.String() == "expect":
		return append(s.next("set "), notation.Said)
	case line.Verb() == "expect":
		line.Words[0] = "set"
	case line.String() == "redo":
		return []string{older}
	case line.String() == "look":
		return sightIDs(sights(s.voice()))
	case line.String() == "discards":
		return deckIDs(s.History.Game)
	case line.String() == "odds":
		line.Words[0] = "attack"
	}
	return notation.Next(s.History.Game, line)
}
