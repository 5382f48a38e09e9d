package web

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/prefs"
)

// scene is a view, and the player's choice of how it looks.
type scene struct {
	*dialogue.View
	prefs *prefs.Preferences
}

func (s *Server) scene() scene { return scene{&s.talk.View, s.talk.Prefs} }

func (s scene) badge(side board.Side) badge {
	if side == board.Nobody {
		return badge{}
	}
	return dialogue.Badge(s.prefs, s.Voice.Table, side)
}

// figure is a unit as a counter shows it.
type figure struct {
	Name string `json:"name"`
	Sign string `json:"sign"`
}

func (s scene) figures(units []board.Unit, side board.Side) []figure {
	if len(units) == 0 {
		return []figure{}
	}
	kinds := s.Voice.Faction(side).Units
	signs := signsOf(each(kinds, func(u board.Unit) string { return s.Voice.Units[u].Title }))
	return each(units, func(u board.Unit) figure {
		name := s.Voice.Units[u].Title
		if signs[name] == "" { // it has changed sides
			return figure{name, signsOf([]string{name})[name]}
		}
		return figure{name, signs[name]}
	})
}

// signsOf gives each name two letters that no earlier one has, as far as it can:
// its initial, and then that of its last word, or else the next of its own.
func signsOf(titles []string) map[string]string {
	signs, taken := map[string]string{}, map[string]bool{"": true}
	for _, title := range titles {
		words := strings.Fields(title)
		letters := strings.Split(strings.Join(words, ""), "")
		if len(words) > 1 {
			letters = slices.Insert(letters, 1, string([]rune(words[len(words)-1])[0]))
		}
		signs[title] = strings.Join(letters[:min(2, len(letters))], "")
		for i := 2; i < len(letters) && taken[signs[title]]; i++ {
			signs[title] = letters[0] + letters[i]
		}
		taken[signs[title]] = true
	}
	return signs
}
