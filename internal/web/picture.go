package web

import (
	"slices"
	"strings"

	"invader/internal/dialogue"
	"invader/internal/prefs"
)

// picture is the board: things that lie on the table, and what joins them.
type picture struct {
	Of    string `json:"of"` // tells this board from any other
	Nodes []node `json:"nodes"`
	Links []link `json:"links"`
	Moved bool   `json:"moved"` // the player has dragged some; until then, the page lays planets out
}

// node is a planet, or an area of a pack's own map.
type node struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Says string `json:"says"` // for a screen reader
	prefs.Spot
	Planet *planet `json:"planet,omitempty"`
	Site   *site   `json:"site,omitempty"`
}

// link joins two nodes, by their places in the list.
type link struct {
	From    int   `json:"from"`
	To      int   `json:"to"`
	Barred  bool  `json:"barred,omitempty"`
	Carrier badge `json:"carrier,omitzero"` // whose transport is on it
}

// A spot's units are hundredths of the room that a node takes.
const (
	pitch    = 100
	farthest = 100 * pitch
)

func (s scene) picture(kept dialogue.Ledger) *picture {
	p := &picture{}
	switch {
	case s.Voice.HasBoard():
		p.Nodes, p.Links = s.galaxy()
	case kept.Map != nil:
		p.Nodes, p.Links = s.sites(kept)
	default:
		return nil
	}
	p.Of = strings.Join(each(p.Nodes, func(n node) string { return n.ID }), ",")
	if laid := s.prefs.Table; laid.Of == p.Of && len(laid.Spots) == len(p.Nodes) {
		p.Moved = true
		for i, spot := range laid.Spots {
			p.Nodes[i].Spot = spot
		}
	}
	return p
}

// drag lays a board's nodes as they lie on the player's table. With no spots, they go back.
type drag prefs.Table

func (s *Server) drag(d drag) (out outcome) {
	shown := s.frame().Board
	strays := func(spot prefs.Spot) bool { return min(spot.X, spot.Y) < -farthest || max(spot.X, spot.Y) > farthest }
	if shown == nil || shown.Of != d.Of || slices.ContainsFunc(d.Spots, strays) {
		return outcome{Frame: s.refreshed(), Stale: true}
	}
	s.talk.Prefs.Table = prefs.Table(d)
	if err := s.talk.Prefs.Save(); err != nil {
		out.Refusal = sentence(err)
	}
	out.Frame = s.refreshed()
	return out
}
