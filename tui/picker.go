package tui

import (
	"slices"

	"invader/internal/board"
	"invader/rules"
	"invader/rules/headquarters"
)

// picker asks for a place on the board: by its key, or with the arrows.
type picker struct {
	*app
	table  rules.Table
	hq     *headquarters.Headquarters
	layout func(s *scene, w, h int, panel func(w, h int) []string) []string
	title  string
	places []board.Place
	at     int
	none   string // what Nowhere means, if it is among the places
	verb   string // and what choosing it does
	picked func(board.Place)
	more   []binding
}

func placesOf(areas board.Areas, paths board.Paths) (all []board.Place) {
	for a := range areas.All() {
		all = append(all, a.Place())
	}
	for p := range paths.All() {
		all = append(all, p.Place())
	}
	return all
}

func (p *play) pick(title string, among []board.Place, picked func(board.Place)) *picker {
	k := &picker{app: p.app, table: p.Table, hq: p.HQ, layout: p.layout, title: title, places: among, picked: picked}
	slices.SortStableFunc(among, func(a, b board.Place) int { return int(p.Under(a)) - int(p.Under(b)) })
	p.push(k)
	return k
}

func (p *play) pickArea(title string, areas board.Areas, picked func(board.Area)) {
	if areas == 0 {
		p.inform(p.Say("There is no {area} for that now."))
		return
	}
	p.pick(title, placesOf(areas, 0), func(place board.Place) {
		a, _ := place.Area()
		picked(a)
	})
}

// orNowhere adds an answer that is no place, and makes it the default.
func (k *picker) orNowhere(verb, meaning string) {
	k.verb, k.none, k.places = verb, meaning, slices.Insert(k.places, 0, board.Nowhere)
}

// markOf is a place's key, which is the same all game: a letter for an area, and its number for a path.
func markOf(place board.Place) string {
	if a, ok := place.Area(); ok {
		return mark(letterMarks, int(a))
	}
	if p, ok := place.Path(); ok {
		return mark(digitMarks, int(p))
	}
	return ""
}

func (k *picker) keys() []binding {
	var marks []string
	for _, place := range k.places {
		marks = append(marks, markOf(place))
	}
	return slices.Concat(
		marked(marks, "pick", func(i int) { k.at = i; k.picked(k.places[i]) }),
		[]binding{
			keyUpDown.steps("move", func(by int) { k.at = around(k.at, by, len(k.places)) }),
			keyEnter.does(either(k.places[k.at] == board.Nowhere, k.verb, "pick this one"), func() { k.picked(k.places[k.at]) }),
		},
		k.more, []binding{k.back()})
}

func (k *picker) legend() [][2]string { return k.look.scene(k.table).legend() }

func (k *picker) view(w, h int) []string {
	s, here := k.look.scene(k.table), k.places[k.at]
	s.HQ = k.hq
	s.marks = map[board.Place]string{}
	for _, place := range k.places {
		s.marks[place] = markOf(place)
	}
	about := k.none
	if here != board.Nowhere {
		s.focus, about = places{here: true}, s.describe(here)
	}
	return k.layout(s, w, h, func(w, _ int) []string {
		return append([]string{s.rule(k.title, w)}, paragraphs(w, s.dim.Render("Press the key beside it."), about)...)
	})
}
