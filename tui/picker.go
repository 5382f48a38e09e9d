package tui

import (
	"slices"

	"invader/internal/board"
	"invader/internal/dialogue"
)

// picker asks for a place on the board: by its key, or with the arrows.
type picker struct {
	*app
	ask dialogue.Prompt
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

func (k picker) keys() []binding {
	here, help := k.ask.Options[k.ask.Default], "pick this one"
	if here.Place == board.Nowhere {
		help = here.Label
	}
	return slices.Concat(
		k.optionKeys(k.ask, "pick"),
		[]binding{k.cursorKeys(k.ask), keyEnter.does(help, k.sends(here.Press))},
		k.bind(k.ask.Actions...),
		[]binding{k.back()})
}

func (k picker) legend() [][2]string { return k.sceneOf(k.ask).legend() }

func (k picker) view(w, h int) []string {
	s, here := k.sceneOf(k.ask), k.ask.Options[k.ask.Default]
	s.changed, s.marks = nil, map[board.Place]string{}
	for _, o := range k.ask.Options {
		s.marks[o.Place] = markOf(o.Place)
	}
	about := here.About
	if about != "" {
		about = "Enter for " + here.Label + ". " + about
	}
	if here.Place != board.Nowhere {
		s.focus, about = places{here.Place: true}, s.describe(here.Place)
	}
	return k.besideBoard(k.ask, s, w, h, func(w, _ int) []string {
		lines := paragraphs(w, s.dim.Render("Press the key beside it."), about)
		return append([]string{s.rule(k.ask.Title, w)}, lines...)
	})
}
