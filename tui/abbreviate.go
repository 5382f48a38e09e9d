package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

// shorten abbreviates a name to n cells, keeping the initial of a first word.
func shorten(title string, n int) string {
	if width(title) <= n {
		return title
	}
	return ansi.Truncate(contracted(title), n, "")
}

// contracted is a name's last word, after the initial of its first.
func contracted(title string) string {
	title = steady(title)
	if i := strings.LastIndex(title, " "); i > 0 {
		initial, _ := ansi.FirstGraphemeCluster(title, ansi.GraphemeWidth)
		return initial + title[i+1:]
	}
	return title
}

// kind is a kind of unit in one set of rules.
type kind struct {
	book *rules.Book
	unit board.Unit
}

// unitName is a unit's name in n cells, or in as many more as tell it from every other kind.
func (s *scene) unitName(u board.Unit, n int) string {
	title, k := s.at.Units[u].Title, kind{s.at.Book, u}
	if width(title) <= n {
		return title
	}
	if s.shortest[k] == 0 {
		s.shortest[k] = s.fewestCells(title)
	}
	return shorten(title, max(n, s.shortest[k]))
}

// fewestCells is the length from which a unit's short name is the start of no other's name.
func (s *scene) fewestCells(title string) int {
	var others []string
	for i := range s.at.Units {
		if other := s.at.Units[i].Title; other != title {
			others = append(others, names.Bare(other), names.Bare(contracted(other)))
		}
	}
	for n := 1; n < width(title); n++ {
		short := names.Bare(shorten(title, n))
		if !slices.ContainsFunc(others, func(other string) bool { return strings.HasPrefix(other, short) }) {
			return n
		}
	}
	return width(title)
}
