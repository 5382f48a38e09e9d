package dialogue

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/paths"
	"invader/rules"
)

// lexicon gives the id for each name as the narration says it, folded.
type lexicon map[string]string

// longestName is the most words that are tried as one name.
const longestName = 6

func (l lexicon) add(n factions.Name) { l[n.ID], l[names.Fold(n.Title)] = n.ID, n.ID }

// lenient also knows each name without its accents and apostrophes, where no other name reads so.
func (l lexicon) lenient() lexicon {
	all := lexicon{}
	for name, id := range l {
		bare := names.Bare(name)
		if other, taken := all[bare]; taken && other != id {
			id = ""
		}
		all[bare] = id
	}
	maps.Copy(all, l)
	return all
}

// join puts ids in place of the longest runs of words that name something, and drops the fillers.
func (l lexicon) join(words []string) (joined []string) {
	l = l.lenient()
	for len(words) > 0 {
		word, n := words[0], min(len(words), longestName)
		for ; n > 0; n-- {
			name := strings.Join(words[:n], "-")
			if id := cmp.Or(l[name], l[names.Bare(name)]); id != "" {
				word = id
				break
			}
		}
		joined, words = append(joined, word), words[max(n, 1):]
	}
	return slices.DeleteFunc(joined, filler)
}

// tileNames knows planets and their areas. In an area's name, any word that only one of the planets
// has will do for it. With alone, so will that word by itself, where it can be nothing but a planet.
func tileNames(tiles []*paths.Tile, alone bool) lexicon {
	l, owners := lexicon{}, map[string][]*paths.Tile{}
	areas := func(name string, tile *paths.Tile) {
		for i := range tile.Sites {
			id := fmt.Sprint(tile.ID, ".", i+1)
			l[fmt.Sprint(name, "-", i+1)], l[fmt.Sprint(name, ".", i+1)] = id, id
		}
	}
	for _, tile := range tiles {
		for word := range strings.SplitSeq(tile.ID+"-"+names.Fold(tile.Title), "-") {
			owners[word] = slices.Compact(append(owners[word], tile))
		}
	}
	for word, owners := range owners {
		if _, err := strconv.Atoi(word); len(owners) > 1 || err == nil || filler(word) {
			continue
		}
		areas(word, owners[0])
		if alone {
			l[word] = owners[0].ID
		}
	}
	for _, tile := range tiles {
		l.add(factions.Name{ID: tile.ID, Title: tile.Title})
		areas(names.Fold(tile.Title), tile)
		areas(tile.ID, tile)
	}
	return l
}

func filler(word string) bool { return word == "and" || word == "with" }

// ids reads names as they are said: "far hill 2 with a tank and 2 scouts" is "far-hill.2 tank scout*2".
func (d *Dialogue) ids(line notation.Line) notation.Line {
	t, words := d.Voice.Table, line.Words
	var tiles []*paths.Tile
	for p := range t.Planets.All() {
		tiles = append(tiles, t.Tile(p))
	}
	l, units := tileNames(tiles, len(words) == 1), map[string]bool{}
	for side := range t.Sides.All() {
		for _, b := range t.Faction(side).Buildings {
			l.add(b.Name)
		}
	}
	for p := range t.Paths.All() {
		l[names.Fold(t.Words.Say("{path} %d", int(p)+1))] = rules.PathID(p)
	}
	for side := range (t.Sides | board.Only(board.Player)).All() {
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
	line.Words = said
	return line
}
