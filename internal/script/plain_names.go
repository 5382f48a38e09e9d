package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"invader/factions"
	"invader/internal/event"
	"invader/internal/names"
	"invader/rules"
)

// lexicon gives the id for each name as the narration says it, folded.
type lexicon map[string]string

// longestName is the most words that are tried as one name.
const longestName = 6

func (l lexicon) add(n factions.Name) { l[n.ID], l[names.Fold(n.Title)] = n.ID, n.ID }

// join puts ids in place of the longest runs of words that name something.
func (l lexicon) join(words []string) (joined []string) {
	for len(words) > 0 {
		word, n := words[0], min(len(words), longestName)
		for ; n > 0; n-- {
			if id, ok := l[strings.Join(words[:n], "-")]; ok {
				word = id
				break
			}
		}
		joined, words = append(joined, word), words[max(n, 1):]
	}
	return joined
}

func tileNames(b *rules.Book) lexicon {
	l := lexicon{}
	for _, tile := range b.Tiles {
		l.add(factions.Name{ID: tile.ID, Title: tile.Title})
		for i := range tile.Sites {
			id := fmt.Sprint(tile.ID, ".", i+1)
			l[names.Fold(fmt.Sprint(tile.Title, " ", i+1))], l[fmt.Sprint(tile.ID, "-", i+1)] = id, id
		}
	}
	return l
}

// toIDs reads names as they are said: "far hill 2 with a tank and 2 scouts" is "far-hill.2 tank scout*2".
func toIDs(t rules.Table, words []string) []string {
	l, units := tileNames(t.Book), map[string]bool{}
	for p := range t.Paths.All() {
		l[names.Fold(t.Words.Say("{path} %d", int(p)+1))] = rules.PathID(p)
	}
	for side := range (t.Sides | event.Only(event.Player)).All() {
		l.add(t.Faction(side).Name)
		for _, u := range t.Faction(side).Units {
			unit := &t.Units[u]
			l.add(unit.Name)
			l[names.Fold(unit.Plural)], units[unit.ID] = unit.ID, true
		}
	}
	var said []string
	for _, word := range l.join(words) {
		if units[word] && len(said) > 0 {
			last := said[len(said)-1]
			if n, err := strconv.Atoi(last); err == nil {
				said, word = said[:len(said)-1], fmt.Sprint(word, "*", n)
			} else if last == "a" || last == "an" {
				said = said[:len(said)-1]
			}
		}
		said = append(said, word)
	}
	return slices.DeleteFunc(said, func(word string) bool { return word == "and" || word == "with" })
}
