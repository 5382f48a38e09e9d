package web

import (
	"fmt"
	"strings"

	"invader/internal/board"
	"invader/internal/dialogue"
	"invader/internal/names"
	"invader/internal/prefs"
)

// site is a node of a pack's own map.
type site struct {
	Rows    int      `json:"rows"` // that it covers
	Colour  string   `json:"colour,omitempty"`
	Tags    []sign   `json:"tags"`
	Pieces  []pieces `json:"pieces"`
	Figures []pawn   `json:"figures"`
	Changed bool     `json:"changed,omitempty"`
}

type sign struct {
	Name   string `json:"name"`
	Symbol string `json:"symbol"`
	Colour string `json:"colour,omitempty"`
	About  string `json:"about,omitempty"`
}

type pieces struct {
	sign
	Count int `json:"count"`
}

// pawn is something that stands in one area at a time.
type pawn struct {
	sign
	Carries []pieces `json:"carries"`
}

func signOf(s dialogue.Sign) sign { return sign{s.Name, s.Symbol, s.Colour, s.About} }

func (s scene) sites(kept dialogue.Ledger) (nodes []node, links []link) {
	m := s.Voice.Program.Map
	for a, there := range kept.Map {
		spot := s.Grid.Spots[a]
		shown := siteOf(there)
		shown.Rows = spot.Rows
		nodes = append(nodes, node{
			ID: m.Areas[a], Name: there.Name, Says: shown.says(there.Name), Site: shown,
			Spot: prefs.Spot{X: spot.X * pitch, Y: spot.Y*pitch + (spot.Rows-1)*pitch/2},
		})
		for b := range (m.Links[a] & board.FirstN[board.Area](a)).All() {
			links = append(links, link{From: int(b), To: a})
		}
	}
	return nodes, links
}

func siteOf(there dialogue.Site) *site {
	shown := &site{Colour: there.Colour, Tags: each(there.Tags, signOf)}
	piecesOf := func(p dialogue.Pieces) pieces {
		shown.Changed = shown.Changed || p.Changed
		return pieces{signOf(p.Sign), p.Count}
	}
	shown.Pieces = each(there.Pieces, piecesOf)
	shown.Figures = each(there.Figures, func(f dialogue.Figure) pawn {
		shown.Changed = shown.Changed || f.Changed
		return pawn{signOf(f.Sign), each(f.Carries, piecesOf)}
	})
	return shown
}

// says is what the picture of a site shows, in words.
func (s *site) says(name string) string {
	counted := func(p pieces) string { return fmt.Sprint(p.Name, " ", p.Count) }
	parts := append([]string{name}, each(s.Tags, func(tag sign) string { return tag.Name })...)
	parts = append(parts, each(s.Pieces, counted)...)
	for _, f := range s.Figures {
		parts = append(parts, strings.TrimSuffix(f.Name+" with "+names.And(each(f.Carries, counted)), " with "))
	}
	return strings.Join(parts, ", ") + "."
}
